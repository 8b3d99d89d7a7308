"""A field made from a domain: its land, its features and its stronghold, which is to the west."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import ceil, sin, tau
from random import Random

from gmscreen.rules.chronicle.battle import ground, tables
from gmscreen.rules.chronicle.battle.state import Battlefield, Space, Work
from gmscreen.rules.chronicle.houses.estate import Estate

USUAL_WIDTH, USUAL_HEIGHT = 32, 22
# Width and depth. The castles have a wall around them, with a gate to the south.
_STRONGHOLDS = {
    "tower": (1, 1),
    "hall": (2, 1),
    "small_castle": (5, 4),
    "castle": (7, 5),
    "superior_castle": (11, 6),
}
# How many patches of a feature there are, and their radius as a share of the field's side.
_PATCHES = {
    "grassland": (3, 0.16),
    "light_woods": (4, 0.11),
    "dense_woods": (3, 0.11),
    "ruin": (2, 0.04),
    "pond": (1, 0.06),
    "lake": (1, 0.12),
    "hamlet": (1, 0.05),
    "small_town": (1, 0.09),
    "large_town": (1, 0.12),
    "small_city": (1, 0.16),
    "large_city": (1, 0.2),
}
_OF_LANDS = {
    "hills": (("hills", 5, 0.15),),
    "wetlands": (("wetlands", 7, 0.16),),
    "desert": (("desert", 9, 0.3),),
    "mountains": (("hills", 7, 0.2), ("mountains", 4, 0.12)),
}


def kinds_of(estate: Estate, domain: int = 0) -> list[str]:
    """The ids of a domain's terrain and of all that is finished on it.

    With no domain, it is the ground around the seat: whatever stands on no domain.
    """
    kinds = [h.kind for h in estate.holdings if not h.months and domain in (h.id, h.domain)]
    return kinds if domain else [*(k for k in kinds if k not in tables.LANDS), *estate.waters]


def generate(
    kinds: Sequence[str], chance: Random, width: int = USUAL_WIDTH, height: int = USUAL_HEIGHT
) -> Battlefield:
    """`kinds` are ids of lands, features and strongholds; any other is passed over.

    Whatever the dice, a way is left from the east edge to the west. Armies meet along that line
    because a screen is wider than it is tall.
    """
    upright = _from_the_north(kinds, chance, height, width)

    def turned(rows: tuple[str, ...]) -> tuple[str, ...]:
        columns = zip_longest(*rows, fillvalue=ground.NOTHING)
        return tuple("".join(column).rstrip(ground.NOTHING) for column in columns)

    works = (w.evolve(spaces=tuple((y, x) for x, y in w.spaces)) for w in upright.works)
    lands, features = turned(upright.lands), turned(upright.features)
    return Battlefield(
        width=width, height=height, lands=lands, features=features, works=tuple(works)
    )


def _from_the_north(kinds: Sequence[str], chance: Random, width: int, height: int) -> Battlefield:
    """The field before it is turned, with the stronghold at the top."""
    field, middle = Battlefield(width=width, height=height), width // 2
    for land in kinds:
        for terrain, count, radius in _OF_LANDS.get(land, ()):
            spaces = _patches(field, chance, count, radius, aside=terrain == "mountains")
            field = ground.painted(
                field,
                (s for s in spaces if terrain != "mountains" or abs(s[0] - middle) > 2),
                terrain,
            )
    for feature in (each for each in _PATCHES if each in kinds):
        is_cover = feature in ("grassland", "light_woods", "dense_woods", "ruin")
        spaces = _patches(field, chance, *_PATCHES[feature], aside=not is_cover)
        is_barred = tables.FEATURES[feature].blocks or tables.FEATURES[feature].bars_cavalry
        field = ground.painted(
            field, (s for s in spaces if not is_barred or abs(s[0] - middle) > 1), feature
        )
    if "road" in kinds:
        field = ground.painted(field, ((middle, y) for y in range(height)), "road")
    for feature, share, breadth in (("stream", 0.66, 1), ("river", 0.5, 2)):
        if feature in kinds and height > 4 * breadth:
            course = _course(chance, width, round(height * share), breadth, height / 16)
            field = ground.painted(field, course, feature)
            crossings = {middle, chance.choice((width // 5, width - 1 - width // 5))}
            if feature == "river":
                field = ground.painted(field, (s for s in course if s[0] in crossings), "bridge")
    if ("coast" in kinds or "island" in kinds) and width > 8:
        shore = _course(chance, height, 2, 1, 1)
        sea = [(x, y) for y, edge in shore for x in range(min(edge + 1, middle - 2))]
        sea += [(width - 1 - x, height - 1 - y) for x, y in sea if "island" in kinds]
        field = ground.painted(field, sea, "coast")
    strongest = next((each for each in reversed(_STRONGHOLDS) if each in kinds), "")
    return _fortified(field, strongest) if strongest else field


def _patches(
    field: Battlefield, chance: Random, count: int, radius: float, *, aside: bool
) -> list[Space]:
    """Rough blobs. Those `aside` keep to the flanks."""
    spaces = []
    for _ in range(count):
        share = chance.choice((0.14, 0.86)) if aside else chance.random()
        x, y = share * field.width, chance.uniform(0.1, 0.9) * field.height
        size = max(radius * min(field.width, field.height), 1)
        for _ in range(4):
            a, b, r = (
                x + chance.uniform(-0.6, 0.6) * size,
                y + chance.uniform(-0.5, 0.5) * size,
                size * chance.uniform(0.6, 0.9),
            )
            box = _block(int(a - r), int(b - r), ceil(2 * r) + 2, ceil(2 * r) + 2)
            spaces += [s for s in box if (s[0] - a) ** 2 + (s[1] - b) ** 2 <= r * r]
    return spaces


def _course(chance: Random, length: int, middle: int, breadth: int, swing: float) -> list[Space]:
    """A winding band from west to east, whose spaces touch by their sides."""
    phase, bends = chance.uniform(0, tau), chance.uniform(0.8, 1.4)
    rows = [
        middle + round(swing * sin(phase + tau * bends * x / length)) for x in range(length + 1)
    ]
    return [
        (x, y)
        for x in range(length)
        for y in range(min(rows[x : x + 2]), max(rows[x : x + 2]) + breadth)
    ]


def _block(left: int, top: int, width: int, height: int) -> Iterable[Space]:
    return ((x, y) for y in range(top, top + height) for x in range(left, left + width))


def _fortified(field: Battlefield, kind: str) -> Battlefield:
    width, depth = _STRONGHOLDS[kind]
    width, depth = min(width, field.width), min(depth, field.height // 2)
    left = (field.width - width + 1) // 2
    top = max(
        min((field.height - 22) // 2 + 1 - depth, field.height // 2 - depth),
        min(1, field.height // 2 - depth),
    )
    spaces = tuple(_block(left, top, width, depth))
    around = _block(left - 1, top - 1, width + 2, depth + 2)
    cleared = [s for s in around if min(s) >= 0 and s[0] < field.width and s[1] < field.height]
    field = ground.painted(
        field, (s for s in cleared if s in spaces or ground.terrain_at(field, s)[1] != "road"), ""
    )
    if min(width, depth) > 2:
        yard = set(_block(left + 1, top + 1, width - 2, depth - 2))
        field = ground.painted(field, (s for s in spaces if s not in yard), "wall")
        field = ground.painted(field, [(field.width // 2, top + depth - 1)], "gate")
    return field.evolve(works=(Work(id="w1", kind=kind, spaces=spaces),))
