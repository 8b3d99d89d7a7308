"""The roles, quirks and motives in `resources/npcs/`."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Gender


class RoleName(NamedTuple):
    masculine: Bilingual
    feminine: Bilingual

    def of(self, gender: Gender) -> Bilingual:
        return self.feminine if gender == "feminine" else self.masculine


class Role(NamedTuple):
    id: str
    name: RoleName
    game: str = ""
    gender: Gender | None = None

    @property
    def label(self) -> Bilingual:
        return self.name.of(self.gender or "masculine")


@cache
def roles() -> tuple[Role, ...]:
    return tuple(
        Role(
            key,
            RoleName(name_of(row["masculine"]), name_of(row["feminine"])),
            row.get("game", ""),
            row.get("gender"),
        )
        for key, row in game_table("npcs/roles.toml").items()
    )


def roles_in(game: str) -> tuple[Role, ...]:
    return tuple(role for role in roles() if role.game in ("", game))


@cache
def quirks() -> tuple[Bilingual, ...]:
    return tuple(map(name_of, game_table("npcs/quirks.toml")["quirks"]))


@cache
def motives() -> tuple[Bilingual, ...]:
    return tuple(map(name_of, game_table("npcs/motives.toml")["motives"]))
