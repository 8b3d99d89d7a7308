"""Weapons, upright and with their edge to dexter."""

from PySide6.QtGui import QPainterPath

from gmscreen.drawing.figures.pen import (
    around,
    cut,
    disc,
    flipped,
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


def sword() -> QPainterPath:
    blade = cut(symmetric("M0-104 11-82 12 44H0"), _fuller())
    guard = symmetric("M0 44H26Q34 44 42 38V60Q34 54 26 54H6V86H0")
    return over(union(guard, disc(11, 0, 92)), blade, 2)


def _fuller() -> QPainterPath:
    return symmetric("M0-74 2 34H0")


def spear() -> QPainterPath:
    head = symmetric("M0-104C6-84 18-66 18-54Q16-44 6-38V-32H11V-24H5V104H0")
    return cut(head, symmetric("M0-84 2-54 0-44"))


def arrow() -> QPainterPath:
    """Point downwards, as arms bear it unless they say otherwise."""
    shaft = symmetric("M0-94 5-102V58L26 46 0 104")
    feather = cut(
        shape("M7.5-84 25-100V-52L7.5-32Z"), *(line(f"M7 {y}l20-20", 2) for y in (-66, -49))
    )
    return union(shaft, paired(feather))


def pheon() -> QPainterPath:
    return symmetric(
        "M0-92H17L10 22Q26 18 24 0Q42-2 38-22Q56-24 52-44Q70-50 80-84C80-10 44 50 0 100"
    )


def axe() -> QPainterPath:
    head = shape("M24-72H-2Q-26-72-42-98C-72-70-72-26-42 0Q-30-38-2-42H24Z")
    return over(cut(head, line("M-46-80Q-64-48-46-18", 2.5)), line("M8-90V98", 12), 2)


def halberd() -> QPainterPath:
    blade = shape("M0-52Q-22-50-32-68C-54-48-54-18-32 2Q-22-22 0-22Q14-34 38-22Q28-48 0-52Z")
    return union(symmetric("M0-106 10-72 5-58V106H0"), cut(blade, disc(5, -26, -35)))


def mace() -> QPainterPath:
    head = union(disc(27), around(symmetric("M0-46 9-22H0"), 8))
    haft = symmetric("M0-40H6V52H13V59H8V92H0")
    return union(cut(head, ring(9, 3)).translated(0, -58), haft, disc(11, 0, 95))


def bow() -> QPainterPath:
    limb = shape("M-30 0C-32-54 24-62 26-92L21-102 29-103 33-90C32-54-18-46-17 0Z")
    stave = union(limb, turned(flipped(limb), 180), line("M-23-10V10", 17))
    return union(stave, line("M29-90V90", 3.5), placed(arrow(), -16, 0, degrees=90, size=0.7))


def caltrop() -> QPainterPath:
    spike = symmetric("M0-100 19 0H0")
    return over(placed(spike, 0, -4, degrees=180, size=0.7), around(spike, 3))


DRAWINGS = (
    sword, spear, arrow, pheon, axe, halberd, mace, bow, caltrop,
)  # fmt: skip
