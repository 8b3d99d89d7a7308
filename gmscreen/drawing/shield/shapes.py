"""The outlines of shields, about 1,000 units wide, with the top of their axis at the origin."""

import cmath
from functools import cache

from gmscreen.drawing.shield.geometry import Polygon, bezier, mirrored, tidied

_STEPS_PER_CURVE = 36
# The sinister half, from the top of the axis to its foot: a point, or a curve's three.
_HALVES: dict[str, tuple[tuple[complex, ...], ...]] = {
    "heater": ((0,), (500,), (500 + 430j,), (500 + 820j, 290 + 1075j, 1200j)),
    "spanish": ((0,), (490,), (490 + 690j,), (490 + 961j, 271 + 1180j, 1180j)),
    "french": (
        (0,),
        (490,),
        (490 + 990j,),
        (490 + 1075j, 440 + 1120j, 360 + 1120j),
        (170 + 1120j,),
        (90 + 1120j, 35 + 1145j, 1205j),
    ),
    "lozenge": ((0,), (570 + 680j,), (1360j,)),
    "banner": ((0,), (500,), (500 + 1100j,), (1100j,)),
    "swiss": (
        (0,),
        (140 + 85j, 340 + 95j, 500 + 25j),
        (500 + 450j,),
        (500 + 850j, 290 + 1100j, 1240j),
    ),
    "kite": ((0,), (260, 440 + 160j, 440 + 420j), (440 + 780j, 230 + 1170j, 1440j)),
    "german": (
        (0,),
        (130 + 55j, 290 + 55j, 410),
        (520 + 130j,),
        (440 + 260j, 440 + 420j, 480 + 600j),
        (550 + 930j, 290 + 1110j, 1210j),
    ),
}
_ELLIPSES = {"round": (560, 560), "oval": (490, 630)}


@cache
def outline_of(shape: str) -> Polygon:
    if shape in _ELLIPSES:
        across, down = _ELLIPSES[shape]
        steps = 4 * _STEPS_PER_CURVE
        turns = (cmath.rect(1, cmath.tau * step / steps) for step in range(steps))
        return tuple(complex(across * turn.imag, down * (1 - turn.real)) for turn in turns)
    half: list[complex] = []
    for *controls, end in _HALVES[shape]:
        if controls:
            half += bezier(half.pop(), controls[0], controls[1], end, _STEPS_PER_CURVE)
        half.append(complex(end))
    return tidied([*half, *map(mirrored, half[-2:0:-1])])
