"""What figures are drawn with. They are about 200 units across, around the origin, y downwards."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QTransform

from gmscreen.readers.figures.path_data import Segment, parse_path

# Qt flattens curves to within half a unit, so they are magnified first.
_MAGNIFICATION = 8


def traced(segments: Iterable[Segment]) -> QPainterPath:
    path = QPainterPath()
    for kind, points in segments:
        places = [QPointF(point.real, point.imag) for point in points]
        if kind == "M":
            path.moveTo(places[0])
        elif kind == "L":
            path.lineTo(places[0])
        elif kind == "C":
            path.cubicTo(*places)
        else:
            path.closeSubpath()
    return path


def shape(data: str) -> QPainterPath:
    """From SVG path data, filled even-odd."""
    return traced(parse_path(data))


def symmetric(right_half: str) -> QPainterPath:
    """A line that starts and ends on the upright axis, closed by its own reflection."""
    path = shape(right_half)
    path.connectPath(flipped(path).toReversed())
    path.closeSubpath()
    return path


def disc(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def ring(radius: float, width: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = disc(radius, x, y)
    path.addPath(disc(radius - width, x, y))
    return path


def box(left: float, top: float, right: float, bottom: float) -> QPainterPath:
    return shape(f"M{left} {top}H{right}V{bottom}H{left}Z")


def line(data: str | QPainterPath, width: float) -> QPainterPath:
    return stroked(shape(data) if isinstance(data, str) else data, width)


def stroked(
    path: QPainterPath,
    width: float,
    cap: Qt.PenCapStyle = Qt.PenCapStyle.RoundCap,
    join: Qt.PenJoinStyle = Qt.PenJoinStyle.RoundJoin,
) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width * _MAGNIFICATION)
    stroker.setCapStyle(cap)
    stroker.setJoinStyle(join)
    stroker.setMiterLimit(4)
    outline = stroker.createStroke(scaled(path, _MAGNIFICATION))
    return solid(scaled(outline, 1 / _MAGNIFICATION))


def flipped(path: QPainterPath) -> QPainterPath:
    return QTransform.fromScale(-1, 1).map(path)


def turned(path: QPainterPath, degrees: float) -> QPainterPath:
    """Clockwise, about the origin."""
    return QTransform().rotate(degrees).map(path)


def scaled(path: QPainterPath, factor: float) -> QPainterPath:
    return QTransform.fromScale(factor, factor).map(path)


def fitted(path: QPainterPath, side: float) -> QPainterPath:
    """Centred on the origin, with that longer side."""
    bounds = path.boundingRect()
    return scaled(path.translated(-bounds.center()), side / max(bounds.width(), bounds.height()))


def placed(
    path: QPainterPath, x: float, y: float, *, degrees: float = 0, size: float = 1
) -> QPainterPath:
    return turned(scaled(path, size), degrees).translated(x, y)


def paired(path: QPainterPath) -> QPainterPath:
    return union(path, flipped(path))


def around(path: QPainterPath, copies: int) -> QPainterPath:
    return union(*(turned(path, 360 * copy / copies) for copy in range(copies)))


def union(*parts: QPainterPath) -> QPainterPath:
    """Joins halves, as adding one part at a time takes quadratic time."""
    if len(parts) == 1:
        return _flattened(parts[0])
    middle = len(parts) // 2
    return union(*parts[:middle]).united(union(*parts[middle:]))


def cut(path: QPainterPath, *holes: QPainterPath) -> QPainterPath:
    return _flattened(path).subtracted(union(*holes))


def over(top: QPainterPath, bottom: QPainterPath, gap: float = 3) -> QPainterPath:
    """One part lying on another, with a thin gap so that both can be told apart."""
    margin = stroked(top, 2 * gap, join=Qt.PenJoinStyle.BevelJoin)
    return union(cut(bottom, top, margin), top)


def solid(path: QPainterPath) -> QPainterPath:
    """The same area with no edges inside it."""
    return _flattened(path).simplified()


def _flattened(path: QPainterPath) -> QPainterPath:
    """Qt's own flattening in set operations ignores curvature, and is too coarse or too heavy."""
    flat = QPainterPath()
    flat.setFillRule(path.fillRule())
    for polygon in path.toSubpathPolygons(QTransform.fromScale(_MAGNIFICATION, _MAGNIFICATION)):
        flat.addPolygon(polygon)
        flat.closeSubpath()
    return scaled(flat, 1 / _MAGNIFICATION)
