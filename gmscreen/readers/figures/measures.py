"""SVG's lengths, view boxes and transforms."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gmscreen.readers.figures.path_data import NUMBER, Segment

_LENGTH = re.compile(rf"\s*({NUMBER})\s*([a-z%]*)")
_PIXELS = {"pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
_TRANSFORM = re.compile(r"(matrix|translate|scale|rotate|skewX|skewY)\s*\(([^()]*)\)")


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def centre(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)


class Transform(NamedTuple):
    """Where the two unit vectors and the origin go."""

    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def point(self, point: complex) -> complex:
        return self.origin + self.across * point.real + self.down * point.imag

    def segments(self, segments: Iterable[Segment]) -> tuple[Segment, ...]:
        return tuple(Segment(kind, tuple(map(self.point, points))) for kind, points in segments)

    def around(self, inner: "Transform") -> "Transform":
        """`inner` first, and then this."""
        linear = self._replace(origin=0)
        return Transform(
            linear.point(inner.across), linear.point(inner.down), self.point(inner.origin)
        )

    @property
    def magnification(self) -> float:
        return math.sqrt(abs((self.across.conjugate() * self.down).imag))


def numbers(text: str) -> list[float]:
    return [_bounded(number) for number in re.findall(NUMBER, text)]


def length(text: str | None, default: float = 0, whole: float = 1) -> float:
    """In pixels. A percentage is of `whole`."""
    found = _LENGTH.match(text or "")
    if not found:
        return default
    return _bounded(found[1]) * (whole / 100 if found[2] == "%" else _PIXELS.get(found[2], 1))


def bounds(segments: Iterable[Segment]) -> Box:
    """Of the points and handles, so a curve may stay well inside it."""
    points = [point for segment in segments for point in segment.points]
    across, down = [point.real for point in points], [point.imag for point in points]
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))


def view_box(element: Element) -> Box | None:
    sides = numbers(element.get("viewBox", ""))
    return Box(*sides) if len(sides) == 4 and min(sides[2:]) > 0 else None


def fitting(content: Box, frame: Box) -> Transform:
    """Centres the content in the frame, as large as fits."""
    scale = min(frame.width / content.width, frame.height / content.height)
    return Transform(scale, scale * 1j, frame.centre - scale * content.centre)


def parse_transform(text: str) -> Transform:
    result = Transform()
    for name, arguments in _TRANSFORM.findall(text):
        if values := numbers(arguments):
            result = result.around(_step(name, values))
    return result


def _step(name: str, values: list[float]) -> Transform:
    first, second, third = (*values, 0, 0)[:3]
    angle = math.radians(first)
    if name == "matrix" and len(values) == 6:
        return Transform(*map(complex, values[::2], values[1::2]))
    if name == "scale":
        return Transform(first, values[-1] * 1j)
    turn, pivot = complex(math.cos(angle), math.sin(angle)), complex(second, third)
    return {
        "translate": Transform(origin=complex(first, second)),
        "rotate": Transform(turn, turn * 1j, pivot - turn * pivot),
        "skewX": Transform(down=complex(math.tan(angle), 1)),
        "skewY": Transform(across=complex(1, math.tan(angle))),
    }.get(name, Transform())


def _bounded(number: str) -> float:
    return min(max(float(number), -1e12), 1e12)
