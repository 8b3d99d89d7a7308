"""Regalia, tools, buildings and other things that people make."""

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
    scaled,
    shape,
    symmetric,
    turned,
    union,
)


def crown() -> QPainterPath:
    fleuron = union(
        symmetric("M0-40Q18-22 5-6L7 22H0"),
        paired(placed(symmetric("M0-28Q18-14 0 2"), 0, 0, degrees=74)),
    )
    rim = symmetric("M0-14H6Q10 10 24 10Q34 8 38-14Q42 10 52 10Q62 8 66-8L72-14 77.5-4 68 30H0")
    jewels = (symmetric("M0 38 12 46 0 54").translated(x, 0) for x in (-46, 0, 46))
    band = cut(symmetric("M0 33H70L66 59H0"), *jewels, paired(disc(4.5, 23, 46)))
    sides = paired(placed(fleuron, 77, -24, degrees=16, size=0.9))
    return union(rim, fleuron.translated(0, -32), sides, paired(disc(7, 38, -20)), band)


def orb() -> QPainterPath:
    cross = around(symmetric("M0-34H16Q6-20 5 0H0"), 4).translated(0, -66)
    bands = paired(line("M70 24H11V-40", 4)), line("M-70 46H70", 4)
    return union(cut(disc(66, 0, 34), *bands), cross, box(-9, -40, 9, -20))


def mitre() -> QPainterPath:
    cap = symmetric("M0-100C24-80 60-52 58-14L46 44H0")
    ribbons = paired(shape("M12 48H32Q34 76 56 92L36 104Q14 82 12 48Z"))
    cross = symmetric("M0-60H6V-38H26V-26H6V12H0")
    return union(cut(cap, cross, line("M-60 25H60", 4)), ribbons)


def crozier() -> QPainterPath:
    crook = line("M0 104V-26C0-44 20-50 20-72C20-108-40-108-40-70C-40-46-6-46-6-68Q-8-78-18-74", 10)
    return union(crook, disc(11, 0, -14), disc(8, -17, -73))


def bell() -> QPainterPath:
    body = symmetric("M0-72C40-72 44-44 46-14C48 24 60 44 80 58V72H0")
    bands = line("M-80 52H80", 4), line("M-60-38H60", 4)
    return union(over(cut(body, *bands), disc(17, 0, 82)), ring(19, 9, 0, -84))


def chalice() -> QPainterPath:
    cup = symmetric("M0-100H60C60-44 42-16 9-8V12Q28 24 9 36C10 70 30 80 52 88V100H0")
    return cut(cup, line("M-64-82H64", 4))


def book() -> QPainterPath:
    page = shape("M2-52Q40-78 86-60V48Q40 32 2 54Z")
    writing = (line(f"M16 {y}Q42 {y - 13} 72 {y - 5}", 4) for y in (-34, -14, 6, 26))
    cover = symmetric("M0 59Q40 36 90 53V-46H100V62H16Q10 72 0 72")
    return union(paired(cut(page, *writing)), cover)


def hunting_horn() -> QPainterPath:
    horn = shape("M-100-24Q-78-44-56-36C-36 26 56 34 86-26L82-32 100-26 97-18C76 84-78 86-100-24Z")
    bands = line("M-42-18-82 28", 3.5), line("M-34-10-70 40", 3.5), line("M48 6 66 44", 3.5)
    strings = line("M-34 4Q-20-24 0-46C30-80-30-80 0-46Q24-22 42 16", 6)
    return union(cut(horn, *bands), strings)


def harp() -> QPainterPath:
    pillar = line("M-50-84C-86-30-64 50-8 92", 14)
    neck = line("M-58-92C-16-100 4-52 62-66", 17)
    soundbox = shape("M52-72 80-62 12 100H-22Z")
    strings = ((-40, -88, -4, 64), (-20, -82, 8, 44), (0, -72, 20, 20), (20, -66, 32, -10))
    return union(pillar, neck, soundbox, *(line("M{} {}L{} {}".format(*s), 4) for s in strings))


def buckle() -> QPainterPath:
    frame = union(ring(82, 24), turned(around(disc(18, 0, -76), 4), 45))
    return over(turned(symmetric("M0-100 10-30V84Q0 98 0 92"), -90), frame, 4)


def wheel() -> QPainterPath:
    spokes = around(symmetric("M0-84H5L9-46 5-14H0"), 8)
    return cut(union(ring(100, 22), spokes, disc(25)), disc(10))


def catherine_wheel() -> QPainterPath:
    return union(scaled(wheel(), 0.74), around(shape("M-12-70Q-14-94 16-102Q4-88 12-70Z"), 8))


def chain() -> QPainterPath:
    link = line("M-17-10A17 17 0 0 1 17-10V10A17 17 0 0 1-17 10Z", 10)
    links = union(*(link.translated(0, y) for y in (-72, 0, 72)))
    return over(union(line("M0-58V-14", 10), line("M0 14V58", 10)), links, 2.5)


def millrind() -> QPainterPath:
    arm = symmetric("M0-52C16-100 66-108 82-66C54-82 28-64 28-24V1H0")
    return cut(union(arm, turned(arm, 180)), symmetric("M0-24 15 0 0 24"))


def water_bouget() -> QPainterPath:
    bag = shape("M4-34C64-40 74 10 72 40Q96 70 58 100Q22 70 48 40C50 6 40-16 4-14Z")
    yoke = union(line("M-76-58H76", 15), symmetric("M0-96 17-78 9-66V-6L0 8"))
    return union(yoke, paired(union(bag, disc(13, 78, -58))))


def tun() -> QPainterPath:
    cask = symmetric("M0-66Q56-66 92-44V44Q56 66 0 66")
    hoops = (paired(line(f"M{x}-70Q{x + 10} 0 {x} 70", 4)) for x in (44, 58))
    staves = (line(f"M-46 {y}Q0 {y * 1.25} 46 {y}", 3) for y in (-34, -12, 12, 34))
    return cut(cask, *hoops, *staves)


def column() -> QPainterPath:
    body = symmetric("M0-100H38V-88H30Q32-76 19-72L22 72Q34 74 32 86H40V100H0")
    flutes = (line(f"M{x}-60V60", 3.5) for x in (-10, 0, 10))
    return cut(body, *flutes, line("M-40-70H40M-40 70H40", 3))


def bridge() -> QPainterPath:
    merlons = (box(x - 10, -52, x + 10, -30) for x in range(-90, 91, 36))
    arches = (line(f"M{x} 14V70", 44) for x in (-62, 0, 62))
    return cut(union(box(-100, -38, 100, 52), *merlons), *arches, line("M-104-22H104", 3))


def well() -> QPainterPath:
    joints = (
        "M-70 46H70M-70 73H70M-22 22V46M22 22V46M0 46V73M-42 46V73M42 46V73M-22 73V100M22 73V100"
    )
    wall = cut(symmetric("M0 14H70V28H62V100H0"), line(joints, 3))
    frame = line("M-52 16V-36C-52-104 52-104 52-36V16", 9)
    bucket = union(line("M0-84V-30", 4), symmetric("M0-32H18L13 0H0"), ring(12, 6, 0, -70))
    return union(wall, frame, bucket)


def mount() -> QPainterPath:
    hill = symmetric("M0-40C24-40 36-20 36 6V50H0")
    return over(paired(hill.translated(38, 30)), symmetric("M0-74C26-74 38-54 38-26V40H0"))


def waves() -> QPainterPath:
    wave = line("M-90 0q15-20 30 0t30 0t30 0t30 0t30 0t30 0", 17)
    return union(*(wave.translated(0, y) for y in (-36, 0, 36)))


DRAWINGS = (
    crown, orb, mitre, crozier, bell, chalice, book, hunting_horn, harp, buckle, wheel,
    catherine_wheel, chain, millrind, water_bouget, tun, column, bridge, well, mount,
    waves,
)  # fmt: skip
