"""How a game describes a sheet for a printed card that is laid out in columns."""

from typing import NamedTuple

from gmscreen.text import Text


class Attack(NamedTuple):
    name: Text
    traits: Text
    test: str
    damage: int


class Ability(NamedTuple):
    name: Text
    test: str
    specialties: tuple[Text, ...] = ()


class Track(NamedTuple):
    """Boxes to tick, of which some are `gone`. A small card leaves out a blank `minor` one."""

    name: Text
    boxes: int
    gone: int
    minor: bool = False


class CardContents(NamedTuple):
    """`qualities` and `goods` are paragraphs, each with its name."""

    figures: list[tuple[Text, int]]
    initiative: Text
    attacks: list[Attack]
    abilities: list[Ability]
    qualities: list[tuple[Text, Text]]
    goods: list[tuple[Text, Text]]
    tracks: list[Track]
