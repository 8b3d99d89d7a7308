"""SVG path data, reduced to absolute moves, lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_COMMAND = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE | re.ASCII)
_NUMBER = re.compile(rf"[\s,]*({NUMBER})")
# An arc's flags are single digits, and minifiers write them with nothing in between.
_FLAG = re.compile(r"[\s,]*([01])")
_ARGUMENTS = {
    "A": (_NUMBER, _NUMBER, _NUMBER, _FLAG, _FLAG, _NUMBER, _NUMBER),
    **{
        letter: (_NUMBER,) * count
        for letter, count in zip("MLHVCSQT", (2, 2, 1, 1, 6, 4, 4, 2), strict=True)
    },
}


class Segment(NamedTuple):
    """`M` or `L` with one point, `C` with three, or `Z` with none. A point is x + yj."""

    kind: str
    points: tuple[complex, ...] = ()


def parse_path(data: str) -> Iterator[Segment]:
    """Stops at the first fault, as a browser does."""
    start = here = control = 0j
    previous = ""
    for letter, numbers in _commands(data):
        kind = letter.upper()
        if not previous and kind != "M":
            return
        origin = here if letter.islower() else 0j
        points = _points(kind, numbers, origin, here) or [start]
        if kind in "ST":
            follows_its_like = previous in ("CS" if kind == "S" else "QT")
            points.insert(0, 2 * here - control if follows_its_like else here)
        if previous == "Z" and kind != "M":
            yield Segment("M", (start,))
        if kind == "A":
            yield from _arc(here, points[0], *numbers[:5])
        else:
            yield _segment(kind, here, points)
        here, previous = points[-1], kind
        control = points[-2] if len(points) > 1 else here
        if kind == "M":
            start = here


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    for command in _COMMAND.finditer(data):
        letter, text = command[1], command[2].rstrip(" \t\r\n,")
        if letter in "Zz":
            yield letter, []
            continue
        position = 0
        while position < len(text):
            numbers = []
            for pattern in _ARGUMENTS[letter.upper()]:
                found = pattern.match(text, position)
                if not found or not abs(float(found[1])) < 1e12:
                    return
                numbers.append(float(found[1]))
                position = found.end()
            yield letter, numbers
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _points(kind: str, numbers: list[float], origin: complex, here: complex) -> list[complex]:
    if kind == "H":
        return [complex(origin.real + numbers[0], here.imag)]
    if kind == "V":
        return [complex(here.real, origin.imag + numbers[0])]
    pairs = numbers[5:] if kind == "A" else numbers
    return [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]


def _segment(kind: str, here: complex, points: list[complex]) -> Segment:
    if kind in "QT":
        control, end = points
        return Segment("C", ((here + 2 * control) / 3, (end + 2 * control) / 3, end))
    if kind == "Z":
        return Segment("Z")
    return Segment({"M": "M", "C": "C", "S": "C"}.get(kind, "L"), tuple(points))


def _arc(start: complex, end: complex, *shape: float) -> Iterator[Segment]:
    """Worked out on the unit circle, and then stretched back into the ellipse."""
    width, height, degrees, large, sweep = abs(shape[0]), abs(shape[1]), *shape[2:]
    if min(width, height, abs(end - start)) < 1e-9:
        yield Segment("L", (end,))
        return
    tilt = cmath.rect(1, math.radians(degrees))
    half_chord = (start - end) / 2 / tilt
    half_chord = complex(half_chord.real / width, half_chord.imag / height)
    growth = max(1, abs(half_chord))
    half_chord /= growth
    to_centre = math.sqrt(max(0, 1 / abs(half_chord) ** 2 - 1))
    centre = half_chord * to_centre * (1j if large == sweep else -1j)
    radius = half_chord - centre
    angle = cmath.phase((-half_chord - centre) / radius) % math.tau - (0 if sweep else math.tau)
    pieces = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-6))
    handle = 4j / 3 * math.tan(angle / pieces / 4)

    def stretched(spoke: complex) -> complex:
        point = (centre + spoke) * growth
        return (start + end) / 2 + tilt * complex(point.real * width, point.imag * height)

    for piece in range(1, pieces + 1):
        following = radius * cmath.rect(1, angle / pieces)
        controls = stretched(radius * (1 + handle)), stretched(following * (1 - handle))
        yield Segment("C", (*controls, end if piece == pieces else stretched(following)))
        radius = following
