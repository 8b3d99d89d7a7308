"""A random dungeon, with enemies that suit the party, and traps and treasure."""

import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gmscreen.rules.board.drafting.digging import Layout, Room, dig_dungeon
from gmscreen.rules.board.drafting.edits import framed
from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    FLOOR,
    TRAP,
    TREASURE,
    Dungeon,
    Figure,
    Square,
)
from gmscreen.rules.board.squares import sides, towards
from gmscreen.rules.values import game_table
from gmscreen.text import Bilingual


class Creature(NamedTuple):
    """A monster to stock a dungeon with. `figure` is copied for each one that is placed."""

    level: int
    figure: Figure


class Expedition(NamedTuple):
    """What a dungeon is made for. `size` counts the heroes, whether or not they have figures."""

    rooms: int
    level: int
    size: int


def random_name(chance: random.Random) -> Bilingual:
    names = game_table("dungeons.toml")["names"]
    place, owner = chance.choice(names["places"]), chance.choice(names["owners"])
    return Bilingual(f"{place['en']} {owner['en']}", f"{place['es']} {owner['es']}")


def generate(
    blank: Dungeon,
    expedition: Expedition,
    heroes: Sequence[Figure],
    bestiary: Sequence[Creature],
    chance: random.Random,
) -> Dungeon:
    """A stocked dungeon: the heroes in its first room, and the hardest fight in the farthest."""
    table = game_table("dungeons.toml")["stock"]
    layout = dig_dungeon(expedition.rooms, chance)
    others = layout.rooms[1:]
    last = max((room for room in others if not room.is_vault), key=lambda room: room.depth)
    _set_traps(layout, 1 + len(others) // table["rooms_to_a_trap"], chance)
    figures = list(_party(heroes, layout))
    for room in others:
        is_lair = room is last or (not room.is_vault and chance.random() < table["lairs"])
        if room is last or room.is_vault or (is_lair and chance.random() < table["treasure"]):
            layout.drawn[_from_the_entrance(room, layout)[-1]] = TREASURE
        if is_lair and bestiary:
            band = _band(
                table["last_room" if room is last else "lair"], expedition, bestiary, chance
            )
            free = _from_the_entrance(room, layout)
            back = free[len(free) // 3 :]
            places = chance.sample(back, min(len(band), len(free) // 3, table["most_in_a_room"]))
            figures += _posted(band, places, back, room.entrance)
    figures = [figure.evolve(id=str(number)) for number, figure in enumerate(figures, 1)]
    return framed(blank.evolve(figures=tuple(figures)), layout.drawn).dungeon


def _posted(
    band: Sequence[Figure], places: Sequence[Square], floor: Sequence[Square], door: Square
) -> Iterator[Figure]:
    """The band at its places, or else at the first with room. Any who fit nowhere are left out."""
    free = set(floor)
    for figure, place in zip(band, places, strict=False):
        tried = (figure.evolve(at=at) for at in (place, *floor))
        if posted := next((each for each in tried if free.issuperset(each.squares)), None):
            free.difference_update(posted.squares)
            yield posted.evolve(facing=towards(posted.at, door, figure.facing))


def _party(heroes: Sequence[Figure], layout: Layout) -> Iterator[Figure]:
    """The heroes' figures, gathered before a door of the first room."""
    room = layout.rooms[0]
    ways_out = (s for at in sorted(room.floor) for s in sides(at) if s not in room.floor)
    door = next(s for s in ways_out if layout.drawn.get(s) in (FLOOR, CLOSED_DOOR, TRAP))
    places = _from_the_entrance(room._replace(entrance=door), layout)
    for hero, at in zip(heroes, places[1:], strict=False):
        yield hero.evolve(at=at, facing=towards(at, door, hero.facing))


def _band(
    danger: dict[str, Any],
    expedition: Expedition,
    bestiary: Sequence[Creature],
    chance: random.Random,
) -> list[Figure]:
    """A room's enemies: a leader, and as many of one kind as the remaining strength pays for."""
    strength = max(1, round(danger["strength"] * expedition.level * expedition.size))

    def draw(most: int) -> Creature:
        able = [c for c in bestiary if c.level <= most] or [min(bestiary, key=lambda c: c.level)]
        best = max(creature.level for creature in able)
        return chance.choice([creature for creature in able if 2 * creature.level >= best])

    leader = draw(min(strength, expedition.level + danger["above"]))
    follower = draw(min(strength - leader.level, leader.level, expedition.level))
    return [leader.figure, *[follower.figure] * ((strength - leader.level) // follower.level)]


def _set_traps(layout: Layout, count: int, chance: random.Random) -> None:
    """Puts traps where feet must pass: in corridors, and just inside doors."""
    in_rooms = {square for room in layout.rooms for square in room.floor}
    places = [s for s, symbol in layout.drawn.items() if symbol == FLOOR and s not in in_rooms]
    places += [room.entrance for room in layout.rooms[1:]]
    layout.drawn.update(dict.fromkeys(chance.sample(places, min(count, len(places))), TRAP))


def _from_the_entrance(room: Room, layout: Layout) -> list[Square]:
    """The room's bare floor, the nearest first."""
    x, y = room.entrance
    bare = (square for square in sorted(room.floor) if layout.drawn[square] == FLOOR)
    return sorted(bare, key=lambda square: abs(complex(square[0] - x, square[1] - y)))
