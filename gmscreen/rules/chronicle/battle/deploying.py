"""Automatic deployment: battle lines that face each other, and garrisons on their walls."""

from collections.abc import Iterator

from gmscreen.rules.chronicle.battle import ground, steps, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.pieces import LONG_RANGE, Piece
from gmscreen.rules.chronicle.battle.state import Space

# Between the front lines, where the field allows: just out of bowshot.
GAP = LONG_RANGE + 2
NORTH, EAST, SOUTH, WEST = range(4)


def deploy(fray: Fray, side: str = "") -> list[Piece]:
    """Places all of a side, or of every side, that is not yet on the field.

    It returns the units for which there is no room, such as ships with no water.
    """
    left: list[Piece] = []
    waiting = steps.next_to_place(fray)
    for key, facing in _facings(fray).items():
        if side in ("", key):
            own = [each for each in waiting if each.side == key]
            units = [each for each in own if isinstance(each, Piece)]
            fleet = [each for each in units if each.stats.gait.sails]
            left += _line(fray, fleet, facing)
            for ships in fleet:
                steps.embark(fray, ships)
            ashore = [each for each in units if not (each.stats.gait.sails or each.now.aboard)]
            left += _line(fray, _garrison(fray, ashore, facing), facing)
            posts = _posts(fray, key, facing)
            for person in (each for each in own if not isinstance(each, Piece)):
                person.set(at=next(posts, None))
    return left


def _facings(fray: Fray) -> dict[str, int]:
    """The way that each side looks. One that is already there, or its stronghold, keeps its end."""
    field, found = fray.battle.field, dict[str, int]()
    for key, side in sorted(fray.sides.items(), key=lambda each: not each[1].defends):
        held = [p.now.at for p in fray.armies[key] if p.now.at]
        held = held or (_strongpoints(fray) if side.defends else [])
        if held:
            across = sum(x + 0.5 for x, _ in held) / len(held) / field.width - 0.5
            down = sum(y + 0.5 for _, y in held) / len(held) / field.height - 0.5
            sideways, lengthways = WEST if across > 0 else EAST, NORTH if down > 0 else SOUTH
            found[key] = sideways if abs(across) > abs(down) else lengthways
    for key, side in sorted(fray.sides.items(), key=lambda each: not each[1].defends):
        if key not in found:
            taken = list(found.values())
            ways = [(way + 2) % 4 for way in taken]
            ways += (EAST, WEST, SOUTH, NORTH) if side.defends else (WEST, EAST, SOUTH, NORTH)
            found[key] = min(ways, key=taken.count)
    return found


def _strongpoints(fray: Fray) -> list[Space]:
    return [
        s for s, terrain in fray.ground.spaces.items() if terrain.barrier or s in fray.ground.works
    ]


def _frame(fray: Fray, facing: int, space: Space) -> tuple[float, int]:
    """A space as an army sees it: how far to the side of the middle, and how far from its edge."""
    field, (x, y) = fray.battle.field, space
    if facing in (NORTH, SOUTH):
        return x - (field.width - 1) / 2, y if facing == SOUTH else field.height - 1 - y
    return y - (field.height - 1) / 2, x if facing == EAST else field.width - 1 - x


def _garrison(fray: Fray, units: list[Piece], facing: int) -> list[Piece]:
    """Mans the fortifications, or else the walls, archers first. It returns those left over."""
    if not units or not units[0].stats.gait.holds:
        return units
    waiting = sorted(units, key=lambda p: (p.stats.gait.rides, -p.stats.range))
    walls = [s for s in _strongpoints(fray) if s not in fray.ground.works]
    places = [
        (w.spaces, tables.WORKS[w.kind].units) for w in fray.battle.field.works if fray.work(w.id)
    ]
    for spaces, room in (*places, (tuple(walls), len(walls))):
        room -= sum(space in fray.occupied for space in spaces)
        middle = sum(_frame(fray, facing, s)[0] for s in spaces) / max(len(spaces), 1)
        front = sorted(
            spaces,
            key=lambda s: (-_frame(fray, facing, s)[1], abs(_frame(fray, facing, s)[0] - middle)),
        )
        for piece in list(waiting):
            passable = fray.ground.open_to(piece.stats.gait)
            free = (s for s in front if s in passable and s not in fray.occupied)
            if room > 0 and (space := next(free, None)):
                fray.put(piece, space, facing=facing)
                waiting.remove(piece)
                room -= 1
    return [piece for piece in units if piece in waiting]


def _front(fray: Fray, facing: int, holds: bool) -> int:
    """How far from its edge an army's front line stands."""
    field = fray.battle.field
    depth = field.height if facing in (NORTH, SOUTH) else field.width
    front = max((depth - GAP) // 2, min(2, depth // 2 - 1))
    walls = [_frame(fray, facing, space)[1] for space in _strongpoints(fray)]
    if walls and not holds:
        return max(min(front, min(walls) - GAP), min(front, 2))
    return front


def _line(fray: Fray, units: list[Piece], facing: int) -> list[Piece]:
    """Foot in the middle, horse on the wings, and archers and engines behind."""
    if not units:
        return []
    front, left = _front(fray, facing, units[0].stats.gait.holds), []
    framed = {s: _frame(fray, facing, s) for s in fray.ground.spaces if s not in fray.ground.works}
    ranks = [
        sorted(framed, key=lambda s: (_from_post(framed[s], row), framed[s]))
        for row in (front, max(front - 1, 0))
    ]
    for piece in sorted(units, key=lambda p: p.stats.gait.rides):
        passable = fray.ground.open_to(piece.stats.gait)
        is_behind = piece.stats.range == LONG_RANGE or bool(piece.stats.troop.engines)
        free = (s for s in ranks[is_behind] if s in passable and s not in fray.occupied)
        if space := next((s for s in free if not fray.ground.spaces[s].barrier), None):
            fray.put(piece, space, facing=facing)
        else:
            left.append(piece)
    return left


def _from_post(framed: tuple[float, int], row: int) -> float:
    """A line grows wide before it grows deep, and backwards before forwards."""
    aside, depth = framed
    return abs(aside) + (8 * (row - depth) if depth <= row else 24 * (depth - row))


def _posts(fray: Fray, side: str, facing: int) -> Iterator[Space]:
    """Free spaces for characters, from just behind the middle of their army outwards."""
    army = [p.now.at for p in fray.armies[side] if p.now.at]
    if not army:
        return
    army = [s for s in army if s in fray.ground.works] or army
    across, down = ground.STEPS[facing]
    x, y = (sum(each) / len(army) for each in zip(*army, strict=True))
    x, y = x - 2 * across, y - 2 * down
    taken = {*fray.occupied, *(person.now.at for person in fray.people.values())}
    dry = (
        s for s, t in fray.ground.spaces.items() if s not in taken and not (t.blocks or t.barrier)
    )
    yield from sorted(dry, key=lambda s: (s[0] - x) ** 2 + (s[1] - y) ** 2)
