"""The game's spells and the GM's own, by id and by name."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from gmscreen.rules.marca import own_spells
from gmscreen.rules.marca.effects.powers import SPELL, TOUCH, Effect, Power, power_of
from gmscreen.rules.marca.own_spells import OwnSpell
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, fold
from gmscreen.text.matching import spellings

LISTS = ("cleric", "magic_user")


class Spell(NamedTuple):
    """`levels` has its level in each list. The keys at the top of spells.toml explain the rest."""

    id: str
    power: Power
    levels: Mapping[str, int]
    line: Text
    lasts: str = ""
    reverses: str = ""
    sustains: str = ""
    charges: str = ""
    volley: int = 1
    waits: bool = False
    repeats: int = 1
    darts: str = ""

    @property
    def name(self) -> Text:
        return self.power.name

    @property
    def stays_at_hand(self) -> bool:
        return bool(self.sustains or self.charges or self.waits)

    def level(self, list_id: str = "") -> int:
        return self.levels.get(list_id) or min(self.levels.values())


@cache
def all_spells() -> dict[str, Spell]:
    rows = _rows()
    return {
        key: _spell(key, row, rows.get(row.get("reverses", ""), row)) for key, row in rows.items()
    }


def spells_of(sheet: MarcaSheet) -> Mapping[str, Spell]:
    """All that this sheet can name: the game's, and its own."""
    if not sheet.own_spells:
        return all_spells()
    return sheet.remembered(
        (spells_of,), lambda: all_spells() | {own.id: _own(own) for own in sheet.own_spells}
    )


def reverses_of(spell_id: str) -> list[Spell]:
    return [spell for spell in all_spells().values() if spell.reverses == spell_id]


def named(text: str, list_id: str = "", among: Iterable[str] = ()) -> str:
    """The id of the game's spell of that name, in either language, or "".

    Of namesakes, it is the one `among` those given, or else the one in that list.
    """
    held, spells = set(among), all_spells()
    found = _by_name().get(fold(text), [""])
    return max(found, key=lambda key: (key in held, bool(key) and list_id in spells[key].levels))


@cache
def _by_name() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    own = [(name, key) for key, row in _rows().items() for name in spellings(name_of(row))]
    other = [(fold(name), key) for key, row in _rows().items() for name in row.get("also", ())]
    for name, key in (*own, *other):
        found.setdefault(name, []).append(key)
    return found


def _rows() -> dict[str, Any]:
    return game_table("marca/spells.toml")


def _spell(key: str, row: dict[str, Any], upright: dict[str, Any]) -> Spell:
    power = power_of(row)
    aim = power.aim if power.effects else "none"
    power = power._replace(tags=(SPELL, *power.tags), aim=aim)
    levels = {each: upright[each] for each in LISTS if each in upright}
    others = {name: row[name] for name in Spell._field_defaults if name in row}
    return Spell(key, power, levels, name_of(row["line"]), **others)


def _own(own: OwnSpell) -> Spell:
    lasts = own.rounds and f"{own.rounds} r"
    effects = (
        *[Effect("damage", own.damage, on_save="half" if own.save == "half" else "none")]
        * bool(own.damage),
        *[Effect("heal", own.healing)] * bool(own.healing),
        *[Effect("condition", condition=own.condition, lasts=lasts)] * bool(own.condition),
    )
    is_help = own.for_friends or (own.healing and not own.damage)
    power = Power(
        own.name,
        tuple(effect._replace(side="friends") if is_help else effect for effect in effects),
        (SPELL, own.kind),
        "none" if not effects else "friend" if is_help else "foe",
        str(own.range or TOUCH),
        own.missile,
        "radius" if own.radius else "",
        str(own.radius),
        save="spells" if own.save else "",
    )
    line = own.line or own_spells.summary(own)
    return Spell(own.id, power, dict.fromkeys(LISTS, own.level), line, lasts)
