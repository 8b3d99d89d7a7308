"""The ground of a battle: its lands, waters, woods, towns, walls and fortifications."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from gmscreen.drawing.board.strokes import pen, pixels_to_a_square
from gmscreen.drawing.lands import signs
from gmscreen.model.war_map import Landscape
from gmscreen.rules.chronicle.battle import ground, tables
from gmscreen.rules.chronicle.battle.state import Space

PLAIN = "#d9dbb0"
_WHITE, _STONE, _MORTAR, _WOOD = "#ffffff", "#b9b2a2", "#57503f", "#a9763f"
# A space is this wide in the units of `signs`.
_SIGN_UNITS = 40
_SIGN_AREA = QRectF(-1, -1, 2, 2)
# Anything wider fills its spaces, and anything narrower runs through them.
_BROAD = 0.8
_WATERS = ("stream", "pond", "river", "lake", "coast", "bridge")


class _Look(NamedTuple):
    """A terrain spreads `width` wide, and flows into those that it `joins`.

    Its `sign` is drawn so many times on each space, at that `size`.
    """

    fill: str
    edge: str
    width: float = 1.0
    joins: tuple[str, ...] = ()
    sign: Callable[[QPainter], None] | None = None
    times: float = 1
    size: float = 1


def _dune(painter: QPainter) -> None:
    painter.strokePath(signs.curve(-12, -4, -6, -11, 2, -11, 12, -4), signs.pen("#a68a4e"))


def _wave(painter: QPainter) -> None:
    wave = signs.curve(-9, -6, -6, -10, -3, -10, 0, -6, 3, -2, 6, -2, 9, -6)
    painter.strokePath(wave, signs.pen(signs.SHORE))


_town = partial(_Look, "#dccba6", "#b39d70", sign=signs.cottage)
_city = partial(_Look, "#c9c0b0", "#7d7463", sign=signs.cottage)
_water = partial(_Look, signs.WATER, signs.SHORE, joins=_WATERS)
# From the lowest to the highest.
_LOOKS = {
    "desert": _Look("#ecdca8", "#dfcf98", sign=_dune, times=0.6),
    "wetlands": _Look("#b7cbb0", "#a3bba3", sign=signs.reeds, times=0.7, size=0.75),
    "hills": _Look("#d3c38b", "#a8975c", 1, ("mountains",), signs.hill, 0.55, 0.8),
    "mountains": _Look("#bdb3a0", "#857b68", sign=signs.mountain, size=1.05),
    "grassland": _Look("#c6d59a", "#c6d59a", sign=signs.grass, times=2),
    "light_woods": _Look("#b3c78c", "#9fb679", 1, ("dense_woods",), signs.tree, 2, 0.95),
    "dense_woods": _Look(
        "#86a56b", "#6c8c55", 1, (), partial(signs.tree, leaves="#4f7a46"), 4, 1.05
    ),
    "ruin": _Look("#cfc8b4", "#bab29c", 0.9, sign=signs.ruin, size=1.2),
    "hamlet": _town(size=1.2),
    "small_town": _town(times=2, size=1.1),
    "large_town": _town(times=3),
    "small_city": _city(times=3, size=1.1),
    "large_city": _city(times=4, size=1.1),
    "road": _Look("#e9d9b0", "#a58a58", 0.42, ("bridge", "gate")),
    "stream": _water(0.3),
    "pond": _water(0.92, joins=("stream",)),
    "river": _water(0.95, sign=_wave, times=0.3),
    "bridge": _water(0.95, joins=("river", "lake", "coast")),
    "lake": _water(1, sign=_wave, times=0.3),
    "coast": _Look("#8fb9cf", signs.SHORE, 1, (), _wave, 0.3),
}
_WATERY = [key for key in _LOOKS if key in _WATERS]
# Where the feet of one to four signs go in a space.
_SPOTS = (
    ((0.5, 0.78),),
    ((0.3, 0.55), (0.7, 0.92)),
    ((0.5, 0.45), (0.25, 0.9), (0.75, 0.92)),
    ((0.22, 0.42), (0.7, 0.48), (0.32, 0.9), (0.8, 0.96)),
)


def paint_field(
    painter: QPainter, landscape: Landscape, only: QRect | None = None, *, saves_ink: bool = False
) -> None:
    """Paints the whole field, or `only` those spaces. To save ink, the ground is left white."""
    field = landscape.field
    whole = QRect(0, 0, field.width, field.height)
    area = whole & (only or whole)
    spaces = _by_terrain(landscape, area.adjusted(-2, -2, 2, 2))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setClipRect(QRectF(area), Qt.ClipOperation.IntersectClip)
    painter.fillRect(QRectF(area).adjusted(-1, -1, 1, 1), QColor(_WHITE if saves_ink else PLAIN))
    # The waters' shores all go under their surfaces, so that they run together.
    for layer in (*([key] for key in _LOOKS if key not in _WATERS), _WATERY):
        for is_edge in (True, False):
            for key in (each for each in layer if spaces[each]):
                look = _LOOKS[key]
                ink = look.edge if is_edge else _WHITE if saves_ink else look.fill
                joined = spaces[key].union(*(spaces[other] for other in look.joins))
                draw = _spread if look.width > _BROAD else _wind
                draw(painter, spaces[key], joined, ink, look.width - 0.09 * (not is_edge))
    _paint_grid(painter, area)
    _paint_signs(painter, spaces, area.adjusted(-1, -1, 1, 1))
    _paint_works(painter, landscape, saves_ink)
    _paint_masonry(painter, spaces, saves_ink)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(signs.INK, 0.12))
    painter.drawRect(QRectF(whole))
    painter.restore()


def _by_terrain(landscape: Landscape, area: QRect) -> dict[str, set[Space]]:
    """Past the field's edge, all but walls go on as they were."""
    field, found = landscape.field, defaultdict(set)
    for y in range(area.top(), area.bottom() + 1):
        for x in range(area.left(), area.right() + 1):
            inside = min(max(x, 0), field.width - 1), min(max(y, 0), field.height - 1)
            land, feature = ground.terrain_at(field, inside)
            if inside in landscape.breached:
                feature = ground.BREACH
            elif inside != (x, y) and feature in ("wall", "gate"):
                feature = ""
            elif landscape.floods and feature:
                feature = tables.FEATURES[feature].floods or feature
            found[land].add((x, y))
            found[feature].add((x, y))
    return found


def _spread(
    painter: QPainter, spaces: Collection[Space], joined: Collection[Space], ink: str, width: float
) -> None:
    """Paints spaces as one rounded shape, from the middle of each to those of its neighbours."""
    lines, blocks, dots = [], [], []
    for x, y in spaces:
        around = [(x + dx, y + dy) in joined for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        if all(around):
            blocks.append(QRectF(x - 0.1, y - 0.1, 1.2, 1.2))
            continue
        dots.append(QPointF(x + 0.5, y + 0.5))
        for dx, dy in (*ground.STEPS, (1, 1), (1, -1), (-1, 1), (-1, -1)):
            if (other := (x + dx, y + dy)) not in joined:
                continue
            corners = ((x + dx, y) in joined) + ((x, y + dy) in joined) if dx and dy else 0
            if corners == 2:
                blocks.append(QRectF(x + 0.5, y + 0.5, dx, dy).normalized())
            elif (other > (x, y) or other not in spaces) and (not corners or width > _BROAD):
                lines.append(QLineF(x + 0.5, y + 0.5, x + 0.5 + dx, y + 0.5 + dy))
                if corners:
                    blocks.append(QRectF(x + 0.3 + dx / 2, y + 0.3 + dy / 2, 0.4, 0.4))
    painter.setPen(QPen(QColor(ink), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLines(lines)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawRects(blocks)
    for dot in dots:
        painter.drawEllipse(dot, width / 2, width / 2)


def _wind(
    painter: QPainter, spaces: Collection[Space], joined: Collection[Space], ink: str, width: float
) -> None:
    """Paints spaces as a way that curves round its bends. A loose end goes on to the far side."""
    path = QPainterPath()
    for x, y in spaces:
        middle = QPointF(x + 0.5, y + 0.5)
        ways = [QPointF(dx, dy) / 2 for dx, dy in ground.STEPS if (x + dx, y + dy) in joined]
        ways = ways or [QPointF(0.5, 0)]
        for start, end in zip(ways, [*ways[1:], ways[0]] if ways[1:] else [-ways[0]], strict=True):
            path.moveTo(middle + start)
            path.quadTo(middle, middle + end)
        if all(each in spaces for each in ((x + 1, y), (x, y + 1), (x + 1, y + 1))):
            painter.fillRect(QRectF(x + 0.5, y + 0.5, 1, 1), QColor(ink))
    painter.strokePath(path, pen(ink, width))


def _paint_grid(painter: QPainter, area: QRect) -> None:
    """Every fifth line is heavier, to count by."""
    left, top, right, bottom = area.left(), area.top(), area.right() + 1, area.bottom() + 1
    lines = [(x, QLineF(x, top, x, bottom)) for x in range(left, right + 1)]
    lines += [(y, QLineF(left, y, right, y)) for y in range(top, bottom + 1)]
    for number, line in lines:
        painter.setPen(pen("#264a3b28" if number % 5 else "#484a3b28", 0.03))
        painter.drawLine(line)


def _paint_signs(painter: QPainter, spaces: dict[str, set[Space]], area: QRect) -> None:
    found = []
    for key, look in _LOOKS.items():
        for x, y in spaces[key] if look.sign else ():
            if area.contains(x, y) and (key in tables.FEATURES or (x, y) in spaces[""]):
                chance = Random(x * 1009 + y)  # a space looks the same in every picture
                for across, down in _SPOTS[int(look.times) - 1 if look.times > 1 else 0]:
                    if chance.random() < look.times:
                        dx, dy = (chance.uniform(-0.07, 0.07) for _ in range(2))
                        found.append((y + down + dy, x + across + dx, key))
    pixels = pixels_to_a_square(painter)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for down, across, key in sorted(found):
        if math.isinf(pixels):
            _paint_sign(painter, key, across, down)
        else:
            painter.drawImage(_SIGN_AREA.translated(across, down), _sign_image(key, round(pixels)))


def _paint_sign(painter: QPainter, key: str, x: float, y: float) -> None:
    look = _LOOKS[key]
    assert look.sign
    with signs.placed(painter, x, y, look.size / _SIGN_UNITS):
        look.sign(painter)


@lru_cache(64)
def _sign_image(key: str, pixels: int) -> QImage:
    """For a screen, where a wood has hundreds of the same tree."""
    image = QImage((_SIGN_AREA.size() * pixels).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(image.width() / _SIGN_AREA.width(), image.height() / _SIGN_AREA.height())
        _paint_sign(painter, key, -_SIGN_AREA.left(), -_SIGN_AREA.top())
    return image


def _paint_works(painter: QPainter, landscape: Landscape, saves_ink: bool) -> None:
    """A fortification is a paved yard, with its picture on the space nearest to its middle."""
    for work in landscape.field.works:
        if work.spaces and work.kind in tables.WORKS:
            yard = set(work.spaces)
            _spread(painter, yard, yard, _MORTAR, 1)
            _spread(painter, yard, yard, _WHITE if saves_ink else "#d8d1c0", 0.86)
            middle = [sum(each) / len(yard) for each in zip(*yard, strict=True)]
            x, y = min(work.spaces, key=lambda s: (s[0] - middle[0]) ** 2 + (s[1] - middle[1]) ** 2)
            size = list(tables.WORKS).index(work.kind) + 1
            scale = (1 if len(yard) < 4 else 1.5) / _SIGN_UNITS
            with signs.placed(painter, x + 0.5, y + 0.88, scale):
                signs.stronghold(painter, size, is_the_seat=False)


def _paint_masonry(painter: QPainter, spaces: dict[str, set[Space]], saves_ink: bool) -> None:
    walls, stone = spaces["wall"] | spaces["gate"], _WHITE if saves_ink else _STONE
    wet = set[Space]().union(*(spaces[key] for key in _WATERS if key != "bridge"))
    _spread(painter, walls, walls, _MORTAR, 0.78)
    _spread(painter, walls, walls, stone, 0.66)
    for x, y in spaces["wall"]:
        north, east, south, west = (each in walls for each in ground.around((x, y)))
        is_straight = north == south != east == west
        with signs.placed(painter, x + 0.5, y + 0.5):
            painter.rotate(90 * north)
            painter.setPen(pen(_MORTAR, 0.06))
            if not is_straight:
                painter.setBrush(QColor(stone))
                painter.drawEllipse(QPointF(), 0.48, 0.48)
                painter.drawEllipse(QPointF(), 0.27, 0.27)
            for left in (-0.37, 0.13) if is_straight else ():
                for top in (-0.36, 0.2):
                    painter.fillRect(QRectF(left, top, 0.24, 0.16), QColor(_MORTAR))
    for key, banks in (("gate", walls), ("bridge", wet)):
        for x, y in spaces[key]:
            with signs.placed(painter, x + 0.5, y + 0.5):
                painter.rotate(90 * ((x - 1, y) in banks or (x + 1, y) in banks))
                painter.setPen(pen(signs.INK, 0.05))
                painter.setBrush(QColor(_WHITE if saves_ink else _WOOD))
                painter.drawRect(QRectF(-0.5, -0.36, 1, 0.72))
                painter.setPen(pen(signs.INK, 0.03))
                painter.drawLines([QLineF(n / 5, -0.36, n / 5, 0.36) for n in range(-2, 3)])
