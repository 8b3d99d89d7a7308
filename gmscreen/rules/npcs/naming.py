"""Names that nobody else has, in the style of a realm of Westeros or of Castile."""

import random
from collections.abc import Iterable, Iterator
from functools import cache, partial

from gmscreen.rules.fields import Choice
from gmscreen.rules.npcs.dealing import dealt
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Gender, fold, msg, render

CASTILIAN = "castilian"
GENDERS: tuple[Gender, ...] = ("masculine", "feminine")
_WESTEROS = "npcs/westeros.toml"
_TRIES_PER_LENGTH = 10


def realms() -> tuple[str, ...]:
    return tuple(game_table(_WESTEROS))


def styles() -> tuple[Choice, ...]:
    """Where a name can be from."""
    names = game_table("army/houses.toml")["realms"]
    of_westeros = (Choice(realm, name_of(names[realm])) for realm in realms())
    return (*of_westeros, Choice(CASTILIAN, msg("Castilian names")))


@cache
def given_names(realm: str, gender: Gender) -> tuple[str, ...]:
    if realm == CASTILIAN:
        return tuple(game_table("npcs/names.toml")[gender])
    return tuple(game_table(_WESTEROS)[realm][gender].split())


@cache
def surnames(realm: str) -> tuple[str, ...]:
    """The names of a realm's houses and families."""
    if realm == CASTILIAN:
        table = game_table("npcs/names.toml")
        return (*table["patronymics"], *table["places"])
    row = game_table(_WESTEROS)[realm]
    return tuple(
        start + end.removeprefix(start[-1])
        for start in row["beginnings"].split()
        for end in row["endings"].split()
        if start.lower() != end
    )


def bastard_surname(realm: str) -> str:
    """In the GM's language. Castile has none."""
    return "" if realm == CASTILIAN else render(name_of(game_table(_WESTEROS)[realm]["bastard"]))


class Namer:
    """Deals names. In a small batch no part repeats, so a few letters tell NPCs apart."""

    def __init__(self, taken: Iterable[str], chance: random.Random) -> None:
        self._taken = set(map(fold, taken))
        self._deck = cache(partial(dealt, chance=chance))

    def draw(self, realm: str, gender: Gender, surname: str = "") -> str:
        """A free name, with that surname if one is given. As they grow scarce, they grow longer."""
        given: Iterator[str] = self._deck(given_names(realm, gender))
        family: Iterator[str] = self._deck(surnames(realm))
        between = given
        if realm == CASTILIAN:
            between = self._deck(tuple(game_table("npcs/names.toml")["patronymics"]))
        tries = 0
        while True:
            middle = [next(between) for _ in range(tries // _TRIES_PER_LENGTH)]
            name = " ".join([next(given), *middle, surname or next(family)])
            if (folded := fold(name)) not in self._taken:
                self._taken.add(folded)
                return name
            tries += 1
