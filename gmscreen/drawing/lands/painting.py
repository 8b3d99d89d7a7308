"""A house's domains as a honeycomb, each with its terrain, features, stronghold and name."""

from collections.abc import Callable, Mapping
from math import ceil, cos, hypot, pi, sin, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPolygonF

from gmscreen.drawing import fonts
from gmscreen.drawing.lands import signs
from gmscreen.drawing.lands.signs import INK, PAPER, SHORE, WATER, curve, pen, placed
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.chronicle.houses.catalogue import COMMUNITY, Catalogue, standard
from gmscreen.rules.chronicle.houses.estate import Estate, Holding
from gmscreen.text import Text, msg, render

_RADIUS, _ACROSS, _MARGIN, _UNBUILT = 100, 100 * sqrt(3), 4, 0.4
_TERRAINS: Mapping[str, tuple[str, Callable[[QPainter], None]]] = {
    "wetlands": ("#bfd0b0", signs.reeds),
    "plains": ("#dfe0a6", signs.field),
    "hills": ("#d8cd96", signs.hill),
    "mountains": ("#cfc8b4", signs.mountain),
}
_BARE = ("#dcd9ae", signs.grass)
_RELIEF = ((0, -64), (-30, -48), (30, -47), (-60, -29))
_OPEN_GROUND = ((-12, -10), (10, 8))
_TREES = ((-66, -2), (-52, 2), (-71, 13), (-59, 16), (-45, 17), (-41, -8), (-55, -12))
_COTTAGES = ((46, 26), (61, 30), (33, 36), (51, 42), (68, 15), (54, 12), (67, 44), (38, 50))
_MEDALS = ((-32, -27), (32, -27), (-20, 36), (4, 38))
_HEXAGON = QPolygonF(
    [QPointF(_RADIUS * sin(n * pi / 3), -_RADIUS * cos(n * pi / 3)) for n in range(6)]
)


class _Tile(NamedTuple):
    """A domain, or the ground around a seat that has none, and all that stands on it."""

    domain: Holding
    name: Text
    things: list[Holding]


def paint_lands(
    painter: QPainter, area: QRectF, estate: Estate, catalogue: Catalogue, chosen: int = 0
) -> None:
    """Fits the picture in an area. Projects are faint, and the `chosen` domain is outlined."""
    tiles, seat = _tiles(estate, catalogue), holdings.seat(estate, catalogue)
    scale, centres = _layout(len(tiles), area)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for tile, centre in sorted(
        zip(tiles, centres, strict=True), key=lambda pair: pair[0].domain.id == chosen
    ):
        with placed(painter, centre.x(), centre.y(), scale):
            groups = (catalogue[each.kind].group for each in tile.things)
            _ground(painter, tile, is_held="stronghold" in groups)
            _buildings(painter, tile, catalogue, seat)
            is_chosen = bool(chosen) and tile.domain.id == chosen
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(pen(signs.GOLD, 4) if is_chosen else pen(INK, 1.8))
            painter.drawPolygon(_HEXAGON)
            _ribbon(painter, render(tile.name))
    painter.restore()


def domain_at(point: QPointF, area: QRectF, estate: Estate, catalogue: Catalogue) -> int:
    """The id of the domain that is painted at a point, or 0."""
    tiles = _tiles(estate, catalogue)
    scale, centres = _layout(len(tiles), area)
    for tile, centre in zip(tiles, centres, strict=True):
        if hypot(point.x() - centre.x(), point.y() - centre.y()) <= scale * _ACROSS / 2:
            return tile.domain.id
    return 0


def _tiles(estate: Estate, catalogue: Catalogue) -> list[_Tile]:
    tiles = {
        domain.id: _Tile(domain, holdings.domain_name(estate, domain, catalogue), [])
        for domain in holdings.of_group(estate, catalogue, "terrain")
    }
    seat, ground = holdings.seat(estate, catalogue), _Tile(Holding(id=0, kind=""), msg("Seat"), [])
    for holding, row in holdings.known(estate, catalogue):
        if row.stands_in_a_domain:
            tiles.get(holding.domain, ground).things.append(holding)
    found = [ground, *tiles.values()] if ground.things or not tiles else list(tiles.values())
    home = next((tile for tile in found if seat in tile.things), found[0])
    home.things.extend(Holding(id=0, kind=water) for water in estate.waters if water in catalogue)
    return found


def _layout(count: int, area: QRectF) -> tuple[float, list[QPointF]]:
    """The scale and the centres, in as many columns as makes the domains largest."""
    best: tuple[float, list[QPointF]] = 0, [area.center()] * count
    for columns in range(1, min(count, 2 * ceil(sqrt(count)) + 2) + 1):
        places = (divmod(n, columns) for n in range(count))
        spots = [QPointF((col + row % 2 / 2) * _ACROSS, row * _RADIUS * 1.5) for row, col in places]
        box = QPolygonF(spots).boundingRect()
        width, height = box.width() + _ACROSS + _MARGIN, box.height() + 2 * _RADIUS + _MARGIN
        if (scale := min(area.width() / width, area.height() / height)) > best[0]:
            best = scale, [area.center() + (spot - box.center()) * scale for spot in spots]
    return best


def _ground(painter: QPainter, tile: _Tile, *, is_held: bool) -> None:
    """The terrain with its waters, roads and woods. One that `is_held` has room for a castle."""
    has = {each.kind: _UNBUILT if each.months else 1.0 for each in tile.things}
    tint, relief = _TERRAINS.get(tile.domain.kind, _BARE)
    land = QPainterPath()
    land.addPolygon(_HEXAGON)
    painter.save()
    painter.setClipPath(land, Qt.ClipOperation.IntersectClip)
    painter.fillPath(land, QColor(PAPER if tile.domain.months else tint))

    def shows(*kinds: str) -> bool:
        painter.setOpacity(opacity := max(has.get(kind, 0) for kind in kinds))
        return bool(opacity)

    if shows("road"):
        road = curve(-90, 36, -50, 22, -25, 34, 0, 22, 25, 10, 50, -8, 90, -6)
        painter.strokePath(road, pen("#9c8357", 5.5))
        painter.strokePath(road, pen("#efe2bb", 3.6))
    for kind, width, course in (
        ("river", 6, curve(62, -70, 40, -40, 56, -22, 36, -4, 14, 16, 28, 50, 4, 100)),
        ("stream", 2.4, curve(-16, -46, -36, -30, -22, -12, -32, 6, -40, 24, -26, 44, -44, 80)),
    ):
        if shows(kind):
            painter.strokePath(course, pen(SHORE, width + 1.8))
            painter.strokePath(course, pen(WATER, width))
    if shows("coast", "island"):
        _sea(painter, is_all_round="island" in has)
    for kind, area in (("lake", QRectF(-58, 25, 44, 20)), ("pond", QRectF(-12, 36, 22, 11))):
        if shows(kind):
            signs.pool(painter, area)
    if shows("grassland"):
        _scatter(
            painter, signs.grass, ((-22, 26), (12, 33), (-6, -42), (72, -4), (20, 48), (-74, 28))
        )
    painter.setOpacity(_UNBUILT if tile.domain.months else 1)
    _scatter(painter, relief, _RELIEF if is_held else (*_RELIEF, *_OPEN_GROUND))
    if shows("light_woods", "dense_woods"):
        _scatter(painter, signs.tree, _TREES if "dense_woods" in has else _TREES[:3])
    if shows("ruin"):
        _scatter(painter, signs.ruin, ((66, -18),))
    painter.restore()


def _sea(painter: QPainter, *, is_all_round: bool) -> None:
    shore = curve(
        -92, 34, -70, 56, -52, 46, -30, 56, -8, 66, 14, 52, 36, 60, 56, 66, 70, 52, 92, 44
    )
    sea = QPainterPath(shore)
    sea.lineTo(92, 110)
    sea.lineTo(-92, 110)
    if is_all_round:
        sea = curve(-80, 0, -92, -50, -52, -52, -36, -70, -20, -96, 22, -92, 38, -70)
        sea.connectPath(curve(38, -70, 56, -50, 90, -52, 80, 0, 84, 60, 56, 58, 30, 62))
        sea.connectPath(curve(30, 62, 0, 74, -20, 58, -44, 56, -80, 54, -76, 24, -80, 0))
        sea.addRect(-110, -110, 220, 220)
    painter.setPen(pen(SHORE, 1.4))
    painter.setBrush(QColor(WATER))
    painter.drawPath(sea)
    signs.line(painter, -9, 88, -4, 86, 0, 88, 4, 86, 9, 88, colour=PAPER)


def _buildings(painter: QPainter, tile: _Tile, catalogue: Catalogue, seat: Holding | None) -> None:
    """Strongholds and communities, an enlargement behind what it replaces; then the medallions."""
    things = [(each, catalogue[each.kind]) for each in tile.things]
    things.sort(key=lambda pair: (not pair[0].months, pair[0] is seat))
    medals = 0
    for holding, row in things:
        painter.setOpacity(_UNBUILT if holding.months else 1)
        if row.group == "stronghold":
            with placed(painter, 0, 18, 1.05):
                signs.stronghold(painter, row.cost // 10, is_the_seat=holding is seat)
        elif row.series == COMMUNITY:
            _scatter(painter, signs.cottage, _COTTAGES[: max(row.cost * 3 // 20 + 1, 2)])
        elif row.group == "wealth" or holding.kind not in standard():
            with placed(painter, *_MEDALS[medals % len(_MEDALS)]):
                signs.wealth(painter, holding.kind)
            medals += 1
    painter.setOpacity(1)


def _scatter(
    painter: QPainter, sign: Callable[[QPainter], None], spots: tuple[tuple[int, int], ...]
) -> None:
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        with placed(painter, x, y):
            sign(painter)


def _ribbon(painter: QPainter, name: str) -> None:
    """The name as outlines, which scale alike on the screen and on paper."""
    fonts.load(fonts.SERIF, "Bold")
    font = QFont(fonts.SERIF, weight=QFont.Weight.Bold)
    font.setPixelSize(44)
    text = QPainterPath()
    text.addText(0, 0, font, QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, 480))
    width = text.boundingRect().right()
    scale = min(0.25, 92 / max(width, 1))
    half = width * scale / 2 + 5
    signs.shape(
        painter,
        PAPER,
        -half - 4,
        55,
        half + 4,
        55,
        half,
        63,
        half + 4,
        71,
        -half - 4,
        71,
        -half,
        63,
    )
    with placed(painter, 5 - half, 66.6, scale):
        painter.fillPath(text, QColor(INK))
