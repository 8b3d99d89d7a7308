"""The plain geometric figures, and those of the sky."""

import cmath
import math

from PySide6.QtGui import QPainterPath

from gmscreen.drawing.figures.pen import (
    around,
    box,
    cut,
    disc,
    flipped,
    line,
    over,
    paired,
    placed,
    ring,
    scaled,
    shape,
    symmetric,
    turned,
    union,
)


def placeholder() -> QPainterPath:
    return line(box(-90, -90, 90, 90), 20)


def roundel() -> QPainterPath:
    return disc(100)


def annulet() -> QPainterPath:
    return ring(100, 30)


def lozenge() -> QPainterPath:
    return symmetric("M0-100 70 0 0 100")


def mascle() -> QPainterPath:
    return cut(lozenge(), scaled(lozenge(), 0.56))


def rustre() -> QPainterPath:
    return cut(lozenge(), disc(29))


def fusil() -> QPainterPath:
    return symmetric("M0-100 40 0 0 100")


def billet() -> QPainterPath:
    return box(-54, -100, 54, 100)


def delf() -> QPainterPath:
    return box(-100, -100, 100, 100)


def triangle() -> QPainterPath:
    return symmetric("M0-87 100 87H0")


def escutcheon() -> QPainterPath:
    return symmetric("M0-100H84V-22C84 40 48 80 0 100")


def drop() -> QPainterPath:
    return shape(
        "M2-100C-12-72 4-58-14-28C-26-8-48 16-48 52A48 48 0 0 0 48 52"
        "C48 18 24 0 18-28C12-56 16-72 2-100Z"
    )


def heart() -> QPainterPath:
    return symmetric("M0-52C12-104 96-102 96-34C96 14 30 50 0 98")


def fountain() -> QPainterPath:
    wave = "M-120 0q20-16 40 0t40 0t40 0t40 0t40 0t40 0"
    waves = (line(wave, 26).translated(20, y) for y in (-54, 0, 54))
    return union(cut(disc(96), *waves), ring(100, 9))


def fret() -> QPainterPath:
    frame = turned(cut(box(-56, -56, 56, 56), box(-36, -36, 36, 36)), 45)
    band = turned(box(-10, -130, 10, 130), 45)
    return over(band, over(frame, flipped(band)))


def ermine_spot() -> QPainterPath:
    tail = symmetric("M0-48C4 0 22 44 56 68Q34 70 22 58Q26 76 32 88Q16 82 10 68Q8 88 0 102")
    return union(tail, disc(15, 0, -82), paired(disc(15, 27, -50)))


def chess_rook() -> QPainterPath:
    return symmetric(
        "M0-62C14-108 86-108 84-38C70-64 36-62 26-28H40V-12H22C20 24 30 52 52 66V78H68V98H0"
    )


def star(points: int = 0) -> QPainterPath:
    """Of five points unless told, and from 3 to 16."""
    points = min(max(points or 5, 3), 16)
    waist = {3: 24, 4: 32, 5: 40, 6: 46}.get(points, 48)
    corners = (
        cmath.rect(waist if corner % 2 else 100, math.pi * (corner / points - 0.5))
        for corner in range(2 * points)
    )
    return shape("M" + " ".join(f"{corner.real} {corner.imag}" for corner in corners) + "Z")


def spur_rowel() -> QPainterPath:
    return cut(star(6), disc(20))


def _wavy_ray() -> QPainterPath:
    return shape("M-14 0C-24-26-4-36-11-56C-16-72 0-80 0-100C12-80 0-72 7-56C18-34 4-24 15 0Z")


def estoile() -> QPainterPath:
    return around(_wavy_ray(), 6)


def comet() -> QPainterPath:
    tail = (placed(_wavy_ray(), 0, -44, degrees=180 + lean, size=1.2) for lean in (-19, 19))
    longest = placed(_wavy_ray(), 0, -44, degrees=180, size=1.5)
    return over(placed(star(8), 0, -56, size=0.5), union(longest, *tail))


def sun() -> QPainterPath:
    straight = around(symmetric("M0-100 11-46H0"), 8)
    wavy = turned(around(placed(_wavy_ray(), 0, -40, size=0.6), 8), 22.5)
    face = union(
        paired(line("M28-15Q16-24 7-15", 3)),
        paired(disc(4.5, 17, -9)),
        line("M-6 9Q0 13 6 9", 3),
        line("M-13 22Q0 29 13 22", 3.5),
    )
    return cut(union(straight, wavy, disc(52)), ring(46, 3), face)


def crescent() -> QPainterPath:
    return cut(disc(100), disc(78, 0, -30))


def increscent() -> QPainterPath:
    return turned(crescent(), -90)


def decrescent() -> QPainterPath:
    return turned(crescent(), 90)


def lunel() -> QPainterPath:
    return around(placed(crescent(), 0, -68, degrees=180, size=0.42), 4)


def rose() -> QPainterPath:
    petals = union(around(symmetric("M0-80C14-100 50-92 47-66C44-46 20-22 0 0"), 5), disc(60))
    partings = turned(around(box(-2, -90, 2, 0), 5), 36)
    barbs = turned(around(symmetric("M0-112Q15-98 13-84L0-80"), 5), 36)
    inner = turned(scaled(cut(petals, partings), 0.56), 36)
    outer = cut(petals, partings, turned(scaled(petals, 0.61), 36))
    return union(over(outer, barbs), cut(inner, disc(22)), disc(17.5))


def escallop() -> QPainterPath:
    rib = symmetric("M0 0 19 128C21 160 4 164 0 164")
    ribs = (placed(rib, 0, 0, degrees=15 * k, size=1 - 0.024 * k * k) for k in range(-3, 4))
    groove = symmetric("M0 44 3 124 0 150")
    grooves = (
        placed(groove, 0, 0, degrees=15 * k, size=1 - 0.024 * k * k)
        for k in (-2.5, -1.5, -0.5, 0.5, 1.5, 2.5)
    )
    ears = paired(shape("M19 11 58 4Q48 24 54 38L49 39Z"))
    return union(cut(union(*ribs, disc(15, 0, 14)), *grooves), ears)


def saltire_couped() -> QPainterPath:
    return turned(around(box(-19, -100, 19, 100), 4), 45)


DRAWINGS = (
    roundel, annulet, lozenge, mascle, rustre, fusil, billet, delf, triangle, escutcheon, drop,
    heart, fountain, fret, ermine_spot, chess_rook, spur_rowel, estoile, comet, sun, crescent,
    increscent, decrescent, lunel, rose, escallop, saltire_couped,
)  # fmt: skip
