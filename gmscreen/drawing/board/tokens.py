"""A figure's token: round for heroes, square for neutrals and eight-sided for enemies."""

import base64
import cmath
import math
import re
from contextlib import suppress
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF

from gmscreen.drawing.board.looks import Look
from gmscreen.drawing.board.strokes import letters, outlined, pen, pixels_to_a_square
from gmscreen.drawing.figures.pen import disc, shape, turned
from gmscreen.drawing.shield import Picture, compose
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.diagram import Piece
from gmscreen.rules.combat import Severity, helpless

_DEGREES = {"north": 0, "east": 90, "south": 180, "west": 270}
_RIM, _GAUGE, _FACE = 0.41, 0.36, 0.315
_LEAST_FOR_DETAIL = 12
_NEUTRAL_INK = "#5f6b52"
_NUMBERED = re.compile(r"(.*\S)\s+([0-9]{1,4})")
# Where health is known only in words.
_SHARES = {Severity.WHOLE: 1.0, Severity.HURT: 2 / 3, Severity.CRITICAL: 1 / 3}

# Drawn in a badge: a Z, a bolt, two links and a flag.
_HELPLESS = {
    helpless.ASLEEP.id: "M-.09-.1H.09L-.09.1H.09",
    helpless.PARALYSED.id: "M.04-.13L-.07.02H.07L-.04.13",
    helpless.HELD.id: "M-.12-.02H.02V.11H-.12Z M-.02-.11H.12V.03H-.02Z",
    helpless.SURRENDERED.id: "M-.07.13V-.12L.11-.05L-.07.02",
}
_DAZED = "M-.11 0Q-.055-.13 0 0Q.055.13.11 0"


def paint_token(painter: QPainter, piece: Piece, look: Look, area: QRectF | None = None) -> None:
    """In `area`, which is square, or else on the piece's own square."""
    area = QRectF(*piece.at, piece.span, piece.span) if area is None else area
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(area.center())
    painter.scale(area.width(), area.height())
    ink = _ink(piece, look)
    if piece.is_hidden or piece.severity >= Severity.DOWN:
        painter.setOpacity(painter.opacity() * (0.45 if piece.severity == Severity.DEAD else 0.7))
    if piece.is_active:
        outlined(painter, _body(_outline(piece), 0.49), look.active, look.active, 0.07)
    if pixels_to_a_square(painter) < _LEAST_FOR_DETAIL:
        painter.fillPath(_body(_outline(piece), 0.48), QColor(ink).lighter(125))
    else:
        _paint_base(painter, piece, look, ink)
        _paint_face(painter, piece, look)
        _paint_marks(painter, piece, look)
    painter.restore()


def paint_badge(painter: QPainter, piece: Piece, look: Look, area: QRectF) -> None:
    """The token alone, with no facing, health or number, to go beside a name."""
    painter.save()
    painter.translate(area.center())
    painter.scale(area.width(), area.height())
    painter.setOpacity(0.5 if piece.severity >= Severity.DOWN else 1)
    bare = piece._replace(health=None, severity=Severity.WHOLE)
    _paint_base(painter, bare, look, _ink(piece, look))
    _paint_face(painter, bare, look)
    painter.restore()


def initials(name: str) -> tuple[str, str]:
    """What stands for a name, and its closing number or ""."""
    numbered = _NUMBERED.fullmatch(name)
    words = re.findall(r"[^\W_]+", numbered[1] if numbered else name) or [name.strip()[:1]]
    if len(words) > 1:
        short = words[0][0].upper() + words[-1][0].upper()
    else:
        short = words[0][:2].capitalize()
    return short, numbered[2] if numbered else ""


@lru_cache(64)
def decoded(portrait: str) -> QImage:
    """A null image where it can't be read."""
    with suppress(ValueError):
        return QImage.fromData(base64.b64decode(portrait))
    return QImage()


@lru_cache(64)
def picture_of(arms: Arms, own_figures: tuple[OwnFigure, ...], hatch: bool = False) -> Picture:
    return compose(arms, {figure.id: figure for figure in own_figures}, hatch=hatch)


def _outline(piece: Piece) -> str:
    return "neutral" if piece.is_neutral and piece.side != "party" else piece.side


def _ink(piece: Piece, look: Look) -> str:
    neutral = look.party if look.saves_ink else _NEUTRAL_INK
    return {"party": look.party, "enemy": look.enemy, "neutral": neutral}[_outline(piece)]


@cache
def _body(outline: str, radius: float) -> QPainterPath:
    if outline == "party":
        return disc(radius)
    if outline == "neutral":
        square = QPainterPath()
        square.addRoundedRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), 0.1, 0.1)
        return square
    corners = (cmath.rect(radius * 1.06, math.pi * (n + 0.5) / 4) for n in range(8))
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(corner.real, corner.imag) for corner in corners]))
    path.closeSubpath()
    return path


def _paint_base(painter: QPainter, piece: Piece, look: Look, ink: str) -> None:
    if look.saves_ink:
        outlined(painter, _body(_outline(piece), _RIM - 0.015), ink, look.token_rim, 0.03)
        if _outline(piece) == "enemy":
            painter.strokePath(_body("enemy", _GAUGE - 0.015), pen(look.token_rim, 0.015))
    else:
        painter.fillPath(_body(_outline(piece), _RIM), QColor(look.token_rim))
        painter.fillPath(_body(_outline(piece), _RIM - 0.03), QColor(ink))
    is_gauged = piece.health is not None or piece.severity != Severity.WHOLE
    if is_gauged and piece.severity < Severity.DOWN and not look.saves_ink:
        _paint_gauge(painter, piece, look)


def _paint_gauge(painter: QPainter, piece: Piece, look: Look) -> None:
    share = _SHARES[piece.severity] if piece.health is None else max(0, min(1, piece.health))
    painter.strokePath(disc(_GAUGE), pen(look.token_rim, 0.09))
    ring, arc = QRectF(-_GAUGE, -_GAUGE, 2 * _GAUGE, 2 * _GAUGE), QPainterPath()
    arc.arcMoveTo(ring, 90)
    arc.arcTo(ring, 90, -360 * share)
    ink = pen(look.health[piece.severity], 0.045)
    ink.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(arc, ink)


def _paint_face(painter: QPainter, piece: Piece, look: Look) -> None:
    image = decoded(piece.portrait) if piece.portrait and not look.saves_ink else QImage()
    if not image.isNull():
        painter.save()
        painter.setClipPath(disc(_FACE - 0.02), Qt.ClipOperation.IntersectClip)
        painter.drawImage(QRectF(-_FACE, -_FACE, 2 * _FACE, 2 * _FACE), image)
        painter.restore()
        painter.strokePath(disc(_FACE - 0.02), pen(_ink(piece, look), 0.04))
    elif piece.arms:
        picture = picture_of(piece.arms.evolve(motto=""), piece.own_figures, look.saves_ink)
        area = QRectF(-0.24, -0.22, 0.48, 0.5)
        painter.strokePath(picture.transform(area).map(picture.edge), pen(look.on_token, 0.035))
        picture.paint(painter, area)
    else:
        painter.fillPath(letters(initials(piece.name)[0], 0.28, 0.5), QColor(look.on_token))


def _paint_marks(painter: QPainter, piece: Piece, look: Look) -> None:
    if piece.severity == Severity.DEAD:
        cross = shape("M-.27-.27L.27.27 M.27-.27L-.27.27")
        painter.strokePath(cross, pen(look.token_rim, 0.13))
        painter.strokePath(cross, pen(look.on_token, 0.06))
    elif piece.severity == Severity.DOWN:
        painter.strokePath(shape("M-.3.3L.3-.3"), pen(look.on_token, 0.06))
    else:
        nose = turned(shape("M0-.52L.16-.31Q0-.36-.16-.31Z"), _DEGREES[piece.facing])
        outlined(painter, nose, look.on_token, look.token_rim, 0.03)
    if piece.is_hidden:
        dashes = pen(look.secret, 0.045)
        dashes.setDashPattern([1.5, 2.2])
        painter.strokePath(disc(0.47), dashes)
    if piece.helpless and piece.severity < Severity.DOWN:
        outlined(painter, disc(0.2, -0.28, -0.28), look.gold, look.token_rim, 0.025)
        sign = shape(_HELPLESS.get(piece.helpless, _DAZED)).translated(-0.28, -0.28)
        painter.strokePath(sign, pen(look.token_rim, 0.045))
    others = piece.conditions - bool(piece.helpless)
    if others > 0 and piece.severity < Severity.DOWN:
        outlined(painter, disc(0.175, -0.3, 0.3), look.secret, look.token_rim, 0.025)
        count = letters(str(others) if others > 1 else "!", 0.22, 0.27)
        painter.fillPath(count.translated(-0.3, 0.3), QColor(look.ground))
    if piece.is_intelligent:
        spark = shape("M0-.17L.05-.05L.17 0L.05.05L0 .17L-.05.05L-.17 0L-.05-.05Z")
        outlined(painter, spark.translated(0.31, -0.31), look.gold, look.token_rim, 0.025)
    if number := initials(piece.name)[1]:
        pale = "#ffffff" if look.saves_ink else look.on_token
        outlined(painter, disc(0.175, 0.3, 0.3), pale, look.token_rim, 0.025)
        painter.fillPath(letters(number, 0.22, 0.27).translated(0.3, 0.3), QColor(look.token_rim))
