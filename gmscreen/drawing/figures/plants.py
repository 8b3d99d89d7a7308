"""Flowers, leaves, fruit and trees."""

from PySide6.QtGui import QPainterPath

from gmscreen.drawing.figures.pen import (
    around,
    box,
    cut,
    disc,
    line,
    over,
    paired,
    placed,
    ring,
    shape,
    symmetric,
    turned,
    union,
)


def _leaf(length: float, width: float) -> QPainterPath:
    """Pointed, and growing upwards from the origin."""
    return symmetric(f"M0 {-length}Q{width} {-length * 0.45} 0 0")


def _foil() -> QPainterPath:
    return symmetric("M0-102C8-88 36-86 36-60C36-42 14-28 6 0H0")


def trefoil() -> QPainterPath:
    stalk = shape("M-6 0C-10 40 4 70-22 104C18 82 8 44 6 0Z")
    return union(_foil(), paired(turned(_foil(), 96)), stalk, disc(12))


def quatrefoil() -> QPainterPath:
    return cut(union(around(symmetric("M0-100C52-100 54-46 12-18L0 0"), 4), disc(32)), ring(19, 5))


def cinquefoil() -> QPainterPath:
    return cut(union(around(_foil(), 5), disc(34)), disc(14))


def panela() -> QPainterPath:
    return symmetric("M0-100H6L5-48C30-84 82-66 80-16C78 30 24 52 0 100")


def oak_leaf() -> QPainterPath:
    blade = symmetric(
        "M0-100C18-100 22-80 15-64C40-90 56-56 24-32C62-56 70-12 26 6C60-6 56 32 18 38"
        "C38 42 24 62 5 68L7 100H0"
    )
    veins = (
        paired(line(f"M0 {y}L{x} {y - x * 0.8}", 3)) for x, y in ((22, -36), (32, 2), (26, 34))
    )
    return cut(blade, line("M0-76V56", 3.5), *veins)


def fig_leaf() -> QPainterPath:
    lobe = symmetric("M0-100C34-84 36-58 15-38L20 0H0")
    lobes = ((0, 1.0), (54, 0.88), (-54, 0.88), (110, 0.62), (-110, 0.62))
    blade = union(*(placed(lobe, 0, 0, degrees=lean, size=size) for lean, size in lobes))
    veins = (turned(line(f"M0 0V{-76 * size}", 3), lean) for lean, size in lobes)
    return cut(union(blade, disc(24), line("M0 0Q-2 44 8 64", 9)), *veins)


def acorn() -> QPainterPath:
    nut = symmetric("M0-100 7-88C44-78 52-30 48 10H0")
    cup = symmetric("M0-4H56C66 30 42 62 8 66L11 100H0")
    scales = (
        line("M-9 0Q0 14 9 0", 3).translated(x, y)
        for y, row in ((12, (-36, -12, 12, 36)), (29, (-24, 0, 24)), (45, (-12, 12)))
        for x in row
    )
    return over(cut(cup, *scales), nut, 4)


def thistle() -> QPainterPath:
    tuft = symmetric("M0-104 7-84 18-101 20-80 36-92 31-72 48-78 18-44H0")
    lattice = (paired(line(f"M-34 {y}l68 60", 2.5)) for y in (-70, -50, -30))
    head = union(cut(disc(30, 0, -20), *lattice), ring(31, 4, 0, -20))
    leaf = shape(
        "M0 84Q14 50 22 28L32 40 38 12 50 24 58-4 68 8 88-20 86 14 96 16 78 36 88 44 60 56"
        " 68 68 38 70 40 84 16 80 0 96Z"
    )
    leaves = paired(cut(leaf, line("M18 70Q56 48 76 12", 3)))
    return union(over(head, tuft), box(-5, 8, 5, 104), leaves)


def pomegranate() -> QPainterPath:
    fruit = union(disc(54, 0, -20), symmetric("M0-104 9-88 26-98 15-66H0"))
    seeds = (
        disc(5.5, x, y) for x, y in ((0, -42), (-7, -29), (7, -29), (-7, -15), (7, -15), (0, -2))
    )
    split = cut(fruit, _leaf(82, 42).translated(0, 19))
    leaves = paired(placed(_leaf(84, 36), 0, 84, degrees=62))
    return union(split, *seeds, box(-5, 30, 5, 102), leaves)


def lily() -> QPainterPath:
    cup = symmetric("M0-104Q20-84 13-58C32-84 64-78 70-48C46-64 22-42 9 6H0")
    leaves = paired(placed(_leaf(76, 26), 0, 84, degrees=42))
    creases = paired(line("M13-58Q6-36 3-14", 3))
    return union(cut(cup, creases), box(-4, 0, 4, 104), leaves)


def cypress() -> QPainterPath:
    crown = symmetric(
        "M0-104Q12-84 16-64L12-62Q24-48 26-28L21-27Q32-12 32 8L27 8Q36 30 28 44Q22 62 6 66"
        "V86Q10 96 28 100H0"
    )
    tufts = ((0, -46), (-10, -14), (11, -6), (-12, 24), (10, 34))
    return cut(crown, *(_leaf(20, 5).translated(x, y + 10) for x, y in tufts))


def laurel_wreath() -> QPainterPath:
    pair = paired(placed(_leaf(40, 16), 0, 0, degrees=34))
    sprigs = (turned(placed(pair, 78, 0, degrees=-10), degrees) for degrees in range(-46, 70, 22))
    tip = turned(placed(_leaf(40, 16), 78, 0, degrees=-16), -54)
    return paired(union(line("M46-63A78 78 0 0 1 18 76Q0 82-22 100", 5), tip, *sprigs))


DRAWINGS = (
    trefoil, quatrefoil, cinquefoil, panela, oak_leaf, fig_leaf, acorn, thistle, pomegranate,
    lily, cypress, laurel_wreath,
)  # fmt: skip
