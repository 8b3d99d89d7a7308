"""The catalogue of holdings: the game's rows, with the GM's amendments and additions."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.rules.chronicle.houses.settings import Amendment, Group
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, listing, msg, nmsg, signed

RESOURCE_OF: dict[Group, str] = {
    "stronghold": "defence",
    "heir": "influence",
    "terrain": "lands",
    "feature": "lands",
    "wealth": "wealth",
    "power": "power",
}
GROUPS: dict[Group, Text] = {
    "terrain": msg("Domain"),
    "stronghold": msg("Stronghold"),
    "feature": msg("Feature of a domain"),
    "wealth": msg("Wealth holding"),
    "heir": msg("Heir"),
}
ARTISAN, GODSWOOD, MARKETPLACE, PORT = "artisan", "godswood", "marketplace", "port"
RECRUITS, BANNER, COMMUNITY, STRONGHOLD = "recruits", "banner", "community", "stronghold"
CRAFTS = {
    "fortune": msg("+1 to fortune rolls"),
    "weapons": msg("castle-forged weapons, +1 to hit"),
    "walls": msg("fortifications give +1 more"),
}
_EFFECTS = {
    GODSWOOD: msg("2d6−6 to fortune rolls"),
    "guilds": msg("the household pays 10% less on its lands"),
    MARKETPLACE: msg("a fortune that raises Wealth raises it 1 more"),
    PORT: msg("a marketplace gives 1d6"),
    "first_heir": msg("the eldest son, or in Dorne the eldest child"),
    "second_heir": msg("the second son or eldest daughter, or in Dorne the second child"),
}


class HoldingType(NamedTuple):
    """A row of the catalogue. One with no `realms` is found in all."""

    id: str
    group: Group
    name: Text
    cost: int
    months: int = 0
    dice: int = 0
    fortune: int = 0
    series: str = ""
    realms: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    influence: int = 0
    repeats: bool = False
    defence: int = 0
    units: int = 0

    @property
    def resource(self) -> str:
        return RESOURCE_OF[self.group]

    @property
    def stands_in_a_domain(self) -> bool:
        return self.group in ("stronghold", "feature", "wealth")

    @property
    def effect(self) -> Text:
        parts: list[Text] = []
        if self.units:
            parts.append(
                nmsg(
                    "+{bonus} Defence for {n} unit",
                    "+{bonus} Defence for {n} units",
                    self.units,
                    bonus=self.defence,
                )
            )
        if self.fortune:
            parts.append(msg("{bonus} to fortune rolls", bonus=signed(self.fortune)))
        if self.id in _EFFECTS:
            parts.append(_EFFECTS[self.id])
        return listing(*parts) if parts else ""

    @property
    def amendment(self) -> Amendment:
        name = self.name if isinstance(self.name, str) else ""
        return Amendment(
            **{key: getattr(self, key) for key in Amendment.model_fields} | {"name": name}
        )


Catalogue: TypeAlias = Mapping[str, HoldingType]


@cache
def standard() -> Catalogue:
    groups: Mapping[Any, Any] = game_table("houses/holdings.toml")
    return {
        key: _row(key, group, row) for group, rows in groups.items() for key, row in rows.items()
    }


def amended(amendments: Mapping[str, Amendment]) -> Catalogue:
    rows = dict(standard())
    for key, new in amendments.items():
        own = HoldingType(key, new.group, key, 0, dice=0 if new.group == "heir" else 2)
        row = rows.get(key, own)
        given = {field: value for field, value in new if value is not None}
        rows[key] = row._replace(**given)._replace(name=new.name or row.name, group=row.group)
    for key in amendments:  # a requirement goes with the row that it names
        rows[key] = rows[key]._replace(
            needs=tuple(each for each in rows[key].needs if each in rows)
        )
    return rows


def _row(key: str, group: Group, row: dict[str, Any]) -> HoldingType:
    plain = {name: value for name, value in row.items() if name in HoldingType._fields}
    found = [realm for realm in realms() if realm not in row["but"]] if "but" in row else ()
    plain |= {"realms": tuple(row.get("only", found)), "needs": tuple(row.get("needs", ()))}
    return HoldingType(key, group, name_of(row), **plain)
