"""The crosses that are borne as figures. Most are one upright arm, turned four ways."""

from PySide6.QtGui import QPainterPath

from gmscreen.drawing.figures.pen import (
    around,
    box,
    cut,
    disc,
    flipped,
    line,
    paired,
    placed,
    shape,
    symmetric,
    turned,
    union,
)


def _four_arms(right_half: str) -> QPainterPath:
    return around(symmetric(right_half), 4)


def _flory_arm() -> QPainterPath:
    return symmetric("M0-104Q19-86 9-66C22-86 50-72 35-46C32-60 14-60 11-44V0H0")


def cross_couped() -> QPainterPath:
    return around(box(-22, -100, 22, 0), 4)


def cross_latin() -> QPainterPath:
    return symmetric("M0-100H16V-54H64V-22H16V100H0")


def cross_patty() -> QPainterPath:
    return _four_arms("M0-100H52C26-76 12-44 10 0H0")


def cross_flory() -> QPainterPath:
    return around(_flory_arm(), 4)


def cross_calatrava() -> QPainterPath:
    bud = symmetric("M0-106Q17-88 7-70V0H0")
    scroll = line("M5-60C18-86 50-72 42-52C38-42 26-44 26-50", 8)
    inner_scroll = line("M5-56C18-54 22-40 15-33", 6)
    return around(union(bud, paired(scroll), paired(inner_scroll)), 4)


def cross_santiago() -> QPainterPath:
    blade = symmetric(
        "M0-108C8-94 26-88 24-74C22-62 11-64 8-70V-16Q10-8 17-4Q11 6 11 20L8 70 0 112"
    )
    return union(blade, paired(placed(_flory_arm(), 0, -32, degrees=90, size=0.72)))


def cross_moline() -> QPainterPath:
    return _four_arms("M0-76C12-104 46-106 52-74C36-88 15-76 15-46V0H0")


def cross_patonce() -> QPainterPath:
    return _four_arms("M0-104Q15-92 14-77Q28-90 46-84C22-68 13-44 11 0H0")


def cross_potent() -> QPainterPath:
    return _four_arms("M0-100H46V-74H13V0H0")


def cross_crosslet() -> QPainterPath:
    return _four_arms("M0-100H11V-76H35V-54H11V0H0")


def cross_crosslet_fitchy() -> QPainterPath:
    arm = symmetric("M0-66H8V-50H24V-34H8V0H0")
    return union(arm, paired(turned(arm, 90)), symmetric("M0-4H8V50L0 124"))


def cross_maltese() -> QPainterPath:
    return _four_arms("M0-68 44-100 3 0H0")


def cross_patriarchal() -> QPainterPath:
    return symmetric("M0-100H11V-72H40V-50H11V-26H60V-4H11V100H0")


def cross_tau() -> QPainterPath:
    return symmetric("M0-78Q56-78 88-92V-26Q60-42 19-42C19 20 22 60 42 96H0")


def cross_botonny() -> QPainterPath:
    return around(union(box(-12, -80, 12, 0), disc(17, 0, -85), paired(disc(17, 21, -62))), 4)


def cross_pommy() -> QPainterPath:
    return around(union(box(-12, -80, 12, 0), disc(25, 0, -76)), 4)


def cross_jerusalem() -> QPainterPath:
    small = around(placed(cross_couped(), 45, 45, size=0.22), 4)
    return union(_four_arms("M0-100H42V-81H10V0H0"), small)


def cross_toulouse() -> QPainterPath:
    arm = symmetric("M0-94Q12-72 35-66Q14-44 11 0H0")
    void = symmetric("M0-75Q7-66 18-62Q6-44 3 0H0")
    pommels = union(disc(9, 0, -96), paired(disc(9, 36, -67)))
    return cut(around(union(arm, pommels), 4), around(void, 4))


def cross_calvary() -> QPainterPath:
    return symmetric("M0-100H11V-66H50V-44H11V46H30V64H48V82H66V100H0")


def saltire_raguly() -> QPainterPath:
    stump = shape("M0 0 22-22 30-12 0 20Z")
    limb = union(box(-10, -116, 10, 0), stump.translated(0, -54), flipped(stump).translated(0, -82))
    return turned(around(limb, 4), 45)


def escarbuncle() -> QPainterPath:
    ray = union(placed(_flory_arm(), 0, -48, size=0.52), box(-4, -60, 4, 0), disc(8, 0, -44))
    return cut(union(around(ray, 8), disc(22)), disc(11))


DRAWINGS = (
    cross_couped, cross_latin, cross_patty, cross_flory, cross_calatrava, cross_santiago,
    cross_moline, cross_patonce, cross_potent, cross_crosslet, cross_crosslet_fitchy,
    cross_maltese, cross_patriarchal, cross_tau, cross_botonny, cross_pommy, cross_jerusalem,
    cross_toulouse, cross_calvary, saltire_raguly, escarbuncle,
)  # fmt: skip
