"""Lines of partition, such as wavy or embattled, and the plain figures that they bound."""

import cmath
import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from gmscreen.drawing.shield.frame import Frame
from gmscreen.drawing.shield.geometry import CLOCKWISE, Polygon, dot, sweep, unit

Start = Literal["crest", "trough", "middle"]


class _Style(NamedTuple):
    """One repeat, from the middle of a crest: x runs from 0 to 1, and y from 0.5 on the crest to
    -0.5 in the trough. Sizes are in thousandths of the girth. The two edges of a band either run
    `parallel` or mirror each other."""

    profile: Polygon
    period: float
    height: float
    parallel: bool = False


def _steps(count: int) -> list[float]:
    return [step / count for step in range(count)]


def _wave(overhang: float, steps: int) -> Polygon:
    return tuple(
        complex(t + overhang * math.sin(2 * math.tau * t), math.cos(math.tau * t) / 2)
        for t in _steps(steps)
    )


def _battlements(lean: float = 0, flare: float = 0) -> Polygon:
    falling = [complex(0.25 + (lean + flare) * y, y) for y in (0.5, 0, -0.5)]
    rising = [complex(0.75 + (lean - flare) * y, y) for y in (-0.5, 0.5)]
    return (0.5j, *falling, 0.5 - 0.5j, *rising)


_SCALLOP = tuple(
    complex(0.5 - math.cos(math.pi * t) / 2, 0.5 - math.sin(math.pi * t)) for t in _steps(16)
)
_LOBE = tuple(complex((p.real + 0.5) % 1, -p.imag) for p in (*_SCALLOP[8:], *_SCALLOP[:8]))
_ZIGZAG = (0.5j, 0.25, 0.5 - 0.5j)
_FLAME = tuple(
    complex(t + 0.15 * math.sin(math.tau * abs(1 - 2 * t)), abs(1 - 2 * t) - 0.5)
    for t in _steps(24)
)
_CRUTCH = (0.5j, 0.375 + 0.5j, 0.375, 0.125, 0.125 - 0.5j, 0.5 - 0.5j)
_STYLES = {
    "wavy": _Style(_wave(0, 24), 286, 68, parallel=True),
    "embattled": _Style(_battlements(), 222, 80),
    "engrailed": _Style(_SCALLOP, 143, 54),
    "invected": _Style(_LOBE, 143, 54),
    "indented": _Style(_ZIGZAG, 125, 68, parallel=True),
    "dancetty": _Style(_ZIGZAG, 333, 140, parallel=True),
    "nebuly": _Style(_wave(0.17, 32), 182, 112, parallel=True),
    "raguly": _Style(_battlements(lean=0.26), 222, 74),
    "potenty": _Style((*_CRUTCH, 0.875 - 0.5j, 0.875, 0.625, 0.625 + 0.5j), 222, 100),
    "dovetailed": _Style(_battlements(flare=0.22), 200, 72),
    "rayonny": _Style(_FLAME, 125, 135),
}


@dataclass(frozen=True)
class Line:
    """A style at a size. The default is straight."""

    profile: Polygon = ()
    period: float = 0
    height: float = 0
    parallel: bool = False

    @staticmethod
    def styled(name: str, girth: float) -> "Line":
        return Line(*_STYLES[name]).scaled(girth / 1000) if name in _STYLES else Line()

    def scaled(self, factor: float) -> "Line":
        return replace(self, period=self.period * factor, height=self.height * factor)

    def within(self, height: float) -> "Line":
        return self.scaled(height / self.height) if self.height > height else self

    def for_band(self, thickness: float) -> "Line":
        """Small enough to leave a band its body."""
        return self.within(thickness * (0.75 if self.parallel else 0.42))

    def ray(
        self, origin: complex, direction: complex, length: float, crests: complex, start: Start
    ) -> list[complex]:
        """At least `length` long, with its crests on the side that `crests` points to."""
        if not self.profile:
            return [origin, origin + direction * length]
        middle = min(self.profile, key=lambda point: abs(point.imag))
        trough = min(self.profile, key=lambda point: point.imag + abs(point.real - 0.5))
        first = {"crest": self.profile[0], "trough": trough, "middle": middle}[start]
        along, across = direction * self.period, crests * self.height
        repeat = [origin + along * (p.real - first.real) + across * p.imag for p in self.profile]
        repeats = range(math.ceil(length / self.period) + 2)
        points = [point + along * count for count in repeats for point in repeat]
        return points[self.profile.index(first) :]

    def across(
        self, frame: Frame, through: complex, direction: complex, crests: complex
    ) -> list[complex]:
        """From out of sight to out of sight, with a crest at `through`."""
        half = frame.reach(through)
        if self.profile:
            half = math.ceil(half / self.period + 0.5) * self.period
        return self.ray(through - direction * half, direction, 2 * half, crests, "crest")

    def angle(
        self, frame: Frame, apex: complex, first: complex, second: complex, *, solid: bool
    ) -> list[complex]:
        """In along one direction and out along another, clockwise from it. The crests point out
        of a `solid` angle, and into a hollow one."""
        half = sweep(first, second) / 2
        limbs = []
        for direction, inwards in ((first, first * CLOCKWISE), (second, second / CLOCKWISE)):
            if solid:
                # A straight stretch keeps the point sharp, and the first troughs apart.
                origin = apex + direction * self.height * (0.4 + 0.5 / math.tan(half))
                limbs.append(
                    [apex, *self.ray(origin, direction, frame.reach(apex), -inwards, "middle")]
                )
            else:
                # The first crests meet, and from there the limbs can only move apart.
                origin = apex + direction * self.height / 2 / math.tan(half)
                limbs.append(self.ray(origin, direction, frame.reach(apex), inwards, "crest"))
        return limbs[0][:0:-1] + limbs[1]

    def spoke(self, frame: Frame, hub: complex, direction: complex) -> list[complex]:
        """One of several lines from a hub. A blocky one begins straight, to clear the others."""
        lead = 0 if self.parallel and self.period > 2.3 * self.height else self.height * 0.8
        origin = hub + direction * lead
        ray = self.ray(origin, direction, frame.reach(hub), direction / CLOCKWISE, "middle")
        return [hub, *ray[1:]] if lead == 0 else [hub, *ray]

    def tapering(self, tip: complex, direction: complex, length: float, crests: complex) -> Polygon:
        """A ray that fades to nothing at the tip of a sharp point."""
        points = []
        for point in self.ray(tip, direction, length, crests, "trough"):
            strength = min(1, dot(point - tip, direction) / (4 * self.height + 1))
            points.append(point - crests * dot(point - tip, crests) * (1 - strength))
        return tuple(points)


def closed(frame: Frame, chain: list[complex], origin: complex) -> Polygon:
    """A chain that comes from out of sight and leaves again, closed so as to hold what lies on
    its left: for an angle, the inside."""
    first, last = chain[0] - origin, chain[-1] - origin
    radius, turn = 1.2 * max(abs(first), abs(last)), sweep(first, last)
    far = (origin + unit(last) * cmath.rect(radius, -turn * step / 6) for step in range(7))
    return (*chain, *far)


def half_plane(frame: Frame, line: Line, through: complex, side: complex) -> Polygon:
    """All that lies on one `side` of a line, whose crests point away from it."""
    return closed(frame, line.across(frame, through, side * CLOCKWISE, -side), through)


def wedge(frame: Frame, apex: complex, first: complex, second: complex) -> Polygon:
    return closed(frame, Line().angle(frame, apex, first, second, solid=True), apex)


def sectors(frame: Frame, line: Line, hub: complex, directions: list[complex]) -> list[Polygon]:
    """What lies between each direction and the next, clockwise."""
    spokes = [line.spoke(frame, hub, unit(direction)) for direction in directions]
    pairs = zip(spokes, [*spokes[1:], spokes[0]], strict=True)
    return [closed(frame, first[:0:-1] + second, hub) for first, second in pairs]
