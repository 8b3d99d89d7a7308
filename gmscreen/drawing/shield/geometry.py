"""Plane geometry. A point is a complex number, with y downwards, and polygons run clockwise."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

Polygon = tuple[complex, ...]

LEFT, RIGHT, UP, DOWN = complex(-1, 0), complex(1, 0), complex(0, -1), complex(0, 1)
# Multiplying by it turns a direction a quarter turn, as the viewer sees it.
CLOCKWISE = 1j


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


def cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def mirrored(vector: complex) -> complex:
    return -vector.conjugate()


def sweep(start: complex, end: complex) -> float:
    """The clockwise angle from one direction to another."""
    return cmath.phase(end / start) % cmath.tau


def from_qt(point: QPointF) -> complex:
    return complex(point.x(), point.y())


def to_qt(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def corners_of(box: QRectF) -> Polygon:
    return tuple(map(from_qt, (box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft())))


def box_of(points: Sequence[complex]) -> QRectF:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))


def path_of(*polygons: Iterable[complex]) -> QPainterPath:
    """Filled even-odd, so a polygon inside another is a hole."""
    path = QPainterPath()
    for polygon in polygons:
        path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in polygon]))
        path.closeSubpath()
    return path


def sides(polygon: Sequence[complex]) -> Iterator[tuple[complex, complex]]:
    return zip(polygon, (*polygon[1:], *polygon[:1]), strict=True)


def area(polygon: Sequence[complex]) -> float:
    return sum(cross(start, end) for start, end in sides(polygon)) / 2


def centroid(polygon: Sequence[complex]) -> complex:
    moment = sum((start + end) * cross(start, end) for start, end in sides(polygon))
    return moment / (6 * area(polygon))


def tidied(points: Sequence[complex]) -> Polygon:
    """Clockwise, and without the repeated points that leave a side with no direction."""
    kept = tuple(end for start, end in sides(points) if abs(end - start) > 0.2)
    return kept if area(kept) >= 0 else kept[::-1]


def cut(polygon: Polygon, through: complex, towards: complex) -> Polygon:
    """What lies on one side of a straight line."""
    kept = []
    for start, end in sides(polygon):
        before, after = dot(start - through, towards), dot(end - through, towards)
        if before >= 0:
            kept.append(start)
        if before * after < 0:
            kept.append(start + (end - start) * before / (before - after))
    return tidied(kept)


def shared(first: Polygon, second: Sequence[complex]) -> Polygon:
    """The largest piece that two polygons have in common."""
    pieces = path_of(first).intersected(path_of(second)).toSubpathPolygons()
    return max(
        (tidied([from_qt(p) for p in piece.toList()]) for piece in pieces), key=area, default=()
    )


def distance_to_edge(polygon: Polygon, origin: complex, direction: complex) -> float:
    distances = []
    for start, end in sides(polygon):
        before, after = cross(direction, start - origin), cross(direction, end - origin)
        if before * after <= 0 and before != after:
            crossing = start + (end - start) * before / (before - after)
            distances.append(dot(crossing - origin, direction))
    return min((distance for distance in distances if distance > 0), default=0)


def bezier(start: complex, first: complex, second: complex, end: complex, steps: int) -> Polygon:
    """Without its last point, which begins whatever follows."""
    times = ((step / steps, 1 - step / steps) for step in range(steps))
    return tuple(
        start * u**3 + first * 3 * u * u * t + second * 3 * u * t * t + end * t**3 for t, u in times
    )


@lru_cache(maxsize=256)
def inset(polygon: Polygon, depth: float) -> Polygon:
    """Every side moved inwards. Sides that shrink to nothing drop out, the soonest first."""
    lines = [(start, unit(end - start)) for start, end in sides(polygon)]

    def corner(index: int, moved: float) -> complex:
        (start, along), (later, onward) = lines[index - 1], lines[index % len(lines)]
        start, later = start + along * CLOCKWISE * moved, later + onward * CLOCKWISE * moved
        turn = cross(along, onward)
        return later if abs(turn) < 1e-6 else start + along * cross(later - start, onward) / turn

    def lifetime(index: int) -> float:
        along = lines[index][1]
        first = dot(corner(index + 1, 0) - corner(index, 0), along)
        last = dot(corner(index + 1, depth) - corner(index, depth), along)
        return first / (first - last) if last < min(first, 0) else 1

    lifetimes = [lifetime(index) for index in range(len(lines))]
    while len(lines) > 3 and (soonest := min(lifetimes)) < 1:
        index = lifetimes.index(soonest)
        del lines[index], lifetimes[index]
        for neighbour in ((index - 1) % len(lines), index % len(lines)):
            lifetimes[neighbour] = lifetime(neighbour)
    return tidied([corner(index, depth) for index in range(len(lines))])
