"""Counters. Sides differ in shade and corners, and each state has a sign, so none needs colour."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from gmscreen.drawing.board.strokes import letters, outlined, pen, pixels_to_a_square
from gmscreen.drawing.board.tokens import picture_of
from gmscreen.drawing.figures.pen import disc, shape, turned
from gmscreen.drawing.fonts import icon_outline
from gmscreen.model.war_map import Bearing, Host, Pennant, Token, WarMap


class _Livery(NamedTuple):
    ground: str
    ink: str


_DARK, _PALE, _GOLD = "#1d1a16", "#fffaf0", "#f2c14e"
_LIVERIES = (
    _Livery("#1f4f8a", _PALE),
    _Livery("#fdeee0", "#8f1d16"),
    _Livery("#27592f", _PALE),
    _Livery("#f7dc7a", "#3d2f05"),
    _Livery("#5a2d7a", _PALE),
    _Livery("#cdeeee", "#0d4747"),
)
_INK_SAVING = _Livery("#ffffff", "#000000")
_LEAST_FOR_DETAIL, _LEAST_FOR_TYPE = 21, 15
TYPE_ICONS = {
    "support": "tent",
    "archers": "bow-arrow",
    "warships": "sail-boat",
    "scouts": "eye",
    "cavalry": "chess-knight",
    "criminals": "knife-military",
    "crusaders": "star-four-points",
    "special": "creation",
    "personal_guard": "shield-crown",
    "garrison": "chess-rook",
    "guerrillas": "pine-tree",
    "raiders": "axe-battle",
    "infantry": "sword",
    "engineers": "hammer",
    "peasant_levies": "pitchfork",
    "sailors": "anchor",
    "mercenaries": "sack",
}
STANDING_ICONS = {
    "attack": "sword-cross",
    "carry_on": "repeat",
    "fall_back": "arrow-u-left-top-bold",
    "wait": "timer-sand",
}
STATE_ICONS = {
    "disorganised": "exclamation-thick",
    "routed": "run-fast",
    "destroyed": "skull",
    "surrendered": "flag-outline",
    "left": "exit-run",
    "merged": "call-merge",
}
_ROLE_ICONS = {"commander": "crown", "sub_commander": "flag-variant", "hero": "star"}
_LOAD_ICONS = {"character": "star", "engines": "cog", "unit": "account-group"}
_TILTS = {"disorganised": -9, "routed": 20}


def paint_forces(painter: QPainter, war_map: WarMap, *, saves_ink: bool = False) -> None:
    """Paints all who are on the field, each on their space."""
    for token in war_map.tokens:
        if token.at:
            paint_token(painter, token, QRectF(*token.at, 1, 1), saves_ink=saves_ink)
    paint_pennants(painter, war_map, saves_ink=saves_ink)


def paint_pennants(painter: QPainter, war_map: WarMap, *, saves_ink: bool = False) -> None:
    """A character who shares a space keeps to one of its corners."""
    taken = Counter(token.at for token in war_map.tokens)
    for pennant in war_map.pennants:
        if pennant.at:
            area = QRectF(0.1, 0.1, 0.8, 0.8)
            if before := taken[pennant.at]:
                area = QRectF(before % 2 * 0.8 - 0.2, (before - 1) // 2 % 2 * 0.8 - 0.2, 0.6, 0.6)
            taken[pennant.at] += 1
            paint_pennant(painter, pennant, area.translated(*pennant.at), saves_ink=saves_ink)


def paint_token(painter: QPainter, token: Token, area: QRectF, *, saves_ink: bool = False) -> None:
    """Paints a counter in a square. Its facing and what it carries stick out a little."""
    livery = _begin(painter, area, token.side, saves_ink)
    if token.condition in STATE_ICONS and token.condition not in _TILTS:
        painter.setOpacity(painter.opacity() * 0.55)
    if token.facing is not None:
        nose = turned(shape("M0-.66L.22-.44H-.22Z"), 90 * token.facing)
        outlined(painter, nose, livery.ink if token.side % 2 else livery.ground, _DARK, 0.035)
    painter.rotate(_TILTS.get(token.condition, 0))
    _paint_body(painter, token.side, livery, saves_ink, is_hidden=token.is_hidden)
    pixels = pixels_to_a_square(painter) / painter.device().devicePixelRatioF()
    if pixels < _LEAST_FOR_DETAIL:
        _paint_small_face(painter, token, livery, has_room=pixels >= _LEAST_FOR_TYPE)
    else:
        _paint_face(painter, token, livery, saves_ink)
    if token.health or token.condition == "damaged":
        _paint_health(painter, token, livery)
    for place, load in enumerate(token.carries):
        x = 0.4 - 0.3 * place
        outlined(painter, disc(0.16, x, -0.46), livery.ground if saves_ink else _GOLD, _DARK, 0.03)
        _icon(painter, _LOAD_ICONS[load], x, -0.46, 0.28, _DARK)
    painter.restore()


def paint_pennant(
    painter: QPainter, pennant: Pennant, area: QRectF, *, saves_ink: bool = False
) -> None:
    livery = _begin(painter, area, pennant.side, saves_ink)
    if saves_ink and not pennant.side % 2:  # as the rims of its side's counters are the heavy ones
        livery = _Livery(livery.ink, livery.ground)
    rim = _body(pennant.side) if saves_ink and pennant.side > 1 else disc(0.46)
    outlined(painter, rim, _INK_SAVING.ground if saves_ink else _GOLD, _DARK, 0.05)
    outlined(painter, disc(0.37), livery.ground, _DARK, 0.02)
    _icon(painter, _ROLE_ICONS[pennant.role], 0, -0.01, 0.58, livery.ink)
    painter.restore()


def paint_host(painter: QPainter, host: Host, area: QRectF, *, saves_ink: bool = False) -> None:
    """A side's blank counter with its shield, to go beside its name."""
    livery = _begin(painter, area, host.side, saves_ink)
    _paint_body(painter, host.side, livery, saves_ink)
    if host.bearing:
        _paint_shield(painter, host.bearing, QRectF(-0.34, -0.35, 0.68, 0.72), livery)
    else:
        _icon(painter, "flag-variant", 0, 0, 0.66, livery.ink)
    painter.restore()


def _begin(painter: QPainter, area: QRectF, side: int, saves_ink: bool) -> _Livery:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(area.center())
    painter.scale(area.width(), area.height())
    return _INK_SAVING if saves_ink else _LIVERIES[side % len(_LIVERIES)]


@cache
def _body(side: int) -> QPainterPath:
    """Square, round or cut at the corners."""
    if side % 3 == 2:
        return shape("M-.33-.46H.33L.46-.33V.33L.33.46H-.33L-.46.33V-.33Z")
    path, radius = QPainterPath(), 0.17 if side % 3 else 0.02
    path.addRoundedRect(QRectF(-0.46, -0.46, 0.92, 0.92), radius, radius)
    return path


def _paint_body(
    painter: QPainter, side: int, livery: _Livery, saves_ink: bool, *, is_hidden: bool = False
) -> None:
    body = _body(side)
    if not saves_ink:
        painter.fillPath(body.translated(0.03, 0.05), QColor(0, 0, 0, 80))
    painter.fillPath(body, QColor(livery.ground))
    rim = pen(livery.ink if side % 2 else _DARK, 0.07 if saves_ink and not side % 2 else 0.04)
    painter.strokePath(body, rim)
    if is_hidden:
        dashes = pen(_DARK, 0.06)
        dashes.setDashPattern([1.2, 2])
        painter.strokePath(QTransform.fromScale(1.18, 1.18).map(body), dashes)
        painter.setOpacity(painter.opacity() * 0.7)


def _paint_small_face(painter: QPainter, token: Token, livery: _Livery, *, has_room: bool) -> None:
    """Its number, with its type beside it if it `has_room`. A state takes the place of both."""
    if token.number and token.condition not in STATE_ICONS and has_room:
        _icon(painter, TYPE_ICONS.get(token.kind, "sword"), -0.17, -0.19, 0.56, livery.ink)
        number = letters(token.number, 0.36, 0.5).translated(
            0.25 - 0.08 * (len(token.number) > 1), 0.1
        )
        painter.strokePath(number, pen(livery.ground, 0.14))
        outlined(painter, number, livery.ink, livery.ink, 0.02)
    elif token.number and token.condition not in STATE_ICONS:
        number = letters(token.number, 0.5, 0.76).translated(0, -0.08)
        outlined(painter, number, livery.ink, livery.ink, 0.03)
    else:
        sign = STATE_ICONS.get(token.condition) or TYPE_ICONS.get(token.kind, "sword")
        _icon(painter, sign, 0, -0.06, 0.72, livery.ink)


def _paint_face(painter: QPainter, token: Token, livery: _Livery, saves_ink: bool) -> None:
    """The shield and the type above, and the number and the state or standing order below."""
    sign = STATE_ICONS.get(token.condition) or STANDING_ICONS.get(token.standing)
    y = -0.2 if token.number or sign else -0.04
    if token.bearing:
        shield = QRectF(-0.41, y - 0.21, 0.39, 0.43)
        _paint_shield(painter, token.bearing, shield, livery)
    kind = TYPE_ICONS.get(token.kind, "sword")
    _icon(painter, kind, 0.21 if token.bearing else 0, y, 0.46, livery.ink)
    number = letters(token.number, 0.25, 0.42).translated(-0.2 if sign else 0, 0.165)
    outlined(painter, number, livery.ink, livery.ink, 0.018)
    if sign and token.condition in STATE_ICONS:
        outlined(painter, disc(0.22, 0.25, 0.2), livery.ground if saves_ink else _GOLD, _DARK, 0.03)
        _icon(painter, sign, 0.25, 0.2, 0.36, _DARK)
    elif sign:
        _icon(painter, sign, 0.22, 0.16, 0.3, livery.ink)
    if token.has_acted:
        outlined(painter, disc(0.14, -0.46, 0.42), _PALE, _DARK, 0.025)
        _icon(painter, "check-bold", -0.46, 0.42, 0.24, _DARK)


def _paint_health(painter: QPainter, token: Token, livery: _Livery) -> None:
    """Where Health is known only in words, a damaged unit has half a bar."""
    share = token.health[0] / max(token.health[1], 1) if token.health else 0.5
    if token.condition not in STATE_ICONS:
        bar = QRectF(-0.34, 0.33, 0.68, 0.09)
        is_plain = livery is _INK_SAVING
        painter.fillRect(bar, QColor(livery.ground if is_plain else _DARK))
        ink = livery.ink if is_plain else "#7fd68a" if share > 0.5 else _GOLD
        painter.fillRect(bar.adjusted(0, 0, (share - 1) * bar.width(), 0), QColor(ink))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(_DARK, 0.015))
        painter.drawRect(bar)


def _paint_shield(painter: QPainter, bearing: Bearing, area: QRectF, livery: _Livery) -> None:
    picture = picture_of(*bearing)  # at this size, hatching would close up into black
    painter.strokePath(picture.transform(area).map(picture.edge), pen(livery.ink, 0.035))
    picture.paint(painter, area)


def _icon(painter: QPainter, name: str, x: float, y: float, size: float, ink: str) -> None:
    place = QTransform(size, 0, 0, size, x - size / 2, y - size / 2)
    painter.fillPath(place.map(icon_outline(name)), QColor(ink))
