"""Birds, beasts and their heads."""

from PySide6.QtGui import QPainterPath

from gmscreen.drawing.figures.artwork import artwork
from gmscreen.drawing.figures.pen import (
    cut,
    disc,
    fitted,
    line,
    over,
    paired,
    ring,
    shape,
    symmetric,
    union,
)


def martlet() -> QPainterPath:
    body = shape(
        "M-100-44-80-52C-70-76-36-70-30-42C0-36 40-8 78 4L44 12 102 34 62 34 92 60 20 34"
        "Q8 38 0 38L-4 58-14 48-22 58-24 36-32 52-38 42-48 48-46 26C-74 8-74-20-80-36Z"
    )
    wing = line("M-44-18C-46 14 0 20 44 12M-18-4Q6 6 34 2", 3)
    return cut(body, wing, disc(4, -64, -50))


def dove() -> QPainterPath:
    body = shape(
        "M-100-4-84-14C-78-34-54-32-44-14C-50-50-20-80 30-94Q32-78 18-68Q34-70 44-74"
        "Q42-56 24-48Q36-46 44-48Q38-32 20-28Q28-24 34-24Q26-10 12-4Q40 16 100 12"
        "Q100 26 88 30Q96 42 84 48Q86 62 72 66Q50 44 28 44C-20 62-70 42-82 0Z"
    )
    feathers = line(
        "M18-68Q-10-58-22-34M24-48Q-2-42-14-22M20-28Q2-24-6-12M88 30 46 28M84 48 48 36", 2.5
    )
    return cut(body, feathers, disc(3.5, -70, -14))


def swan() -> QPainterPath:
    body = shape(
        "M-96-52-76-72C-74-104-22-102-24-62C-26-34-56-12-48 12C-36-30 10-52 70-52"
        "Q66-36 54-30L80-28Q74-12 60-8L80-2Q74 10 62 14Q82 16 100 4C94 56 56 78 4 78"
        "C-56 78-82 52-78 14C-74-22-42-44-42-66C-44-80-56-76-58-64Q-66-58-74-60Z"
    )
    wing = line("M-48 12C-40 62 36 56 62 14M54-30Q10-24-14 8M60-8Q26-4 2 20M62 14Q40 16 20 30", 3)
    return cut(body, wing, disc(3, -62, -79))


def owl() -> QPainterPath:
    body = symmetric(
        "M0-82Q26-84 48-102Q46-84 48-72Q56-50 46-30C68 0 58 50 26 76L34 90H14L10 80 0 104"
    )
    wings = paired(line("M44-26C22 0 24 44 34 68", 3))
    face = union(paired(ring(18, 10, 22, -54)), symmetric("M0-44 7-38 0-20"))
    down = (
        line("M-5 0 0 7 5 0", 3).translated(x, y)
        for x, y in ((-11, 0), (11, 0), (0, 18), (-11, 36), (11, 36))
    )
    return union(cut(body, wings, face, *down), line("M-52 88H-14M14 88H52", 7))


def bee() -> QPainterPath:
    abdomen = symmetric("M0-8C40-4 36 62 0 96")
    stripes = (line(f"M-32 {y}Q0 {y + 10} 32 {y}", 5) for y in (14, 34, 54))
    wing = shape("M18-34C50-48 104-30 98-2C90 20 46 0 18-22Z")
    limbs = line("M6-68Q10-90 26-94M14-42 36-56 40-74M22 10 46 28 48 56", 5)
    sides = paired(union(cut(wing, line("M34-28Q62-24 84-8", 3)), limbs))
    return union(cut(abdomen, *stripes), disc(22, 0, -26), disc(15, 0, -58), sides)


def crab() -> QPainterPath:
    shell = symmetric("M0-26H8L12-38 20-36 20-24C66-16 62 44 0 56")
    claw = shape("M70-34C92-58 70-96 30-92Q50-82 52-70Q40-66 26-74C30-48 50-38 70-34Z")
    legs = line("M46 4 80-4 98 12M46 18 78 22 92 44M38 32 66 46 72 70M24 44 44 64 42 86", 8)
    return union(shell, paired(union(claw, line("M38-10Q68-16 68-42", 13), legs)))


def stag_head() -> QPainterPath:
    head = symmetric(
        "M0-6Q14-8 22 2C36-12 56-10 66-6C58 12 42 20 28 20C28 48 16 62 14 86Q12 100 0 100"
    )
    antler = union(
        line("M14 0C24-26 66-30 70-72", 9),
        shape("M66-70Q70-90 62-106Q82-90 74-68Z"),
        shape("M20-14Q8-28 12-48Q18-30 32-22Z"),
        shape("M40-28Q28-48 34-70Q40-48 50-34Z"),
        shape("M58-44Q46-64 50-88Q56-66 66-54Z"),
        shape("M62-42Q88-50 96-76Q82-58 66-56Z"),
    )
    features = paired(shape("M22 26Q10 28 10 40Q20 38 22 26Z")), line("M-7 82Q0 92 7 82", 3)
    return union(cut(head, *features), paired(antler))


def bull_head() -> QPainterPath:
    head = symmetric(
        "M0-52Q20-56 34-46C60-46 76-62 64-100C104-62 84-24 44-22Q68-24 86-8Q66 10 44 0"
        "C44 28 28 42 28 58C42 84 20 96 0 96"
    )
    features = union(
        shape("M36-8Q18-6 16 10Q32 8 36-8Z"), disc(6, 14, 72), line("M0 52Q14 52 24 60", 3)
    )
    return cut(head, paired(features))


def boar_head() -> QPainterPath:
    head = shape(
        "M-100-10-86-20C-56-18-34-42-6-50L8-56 34-84 42-56 58-66 62-52 80-56 78-42 98-38"
        "Q84-20 100-6Q82 6 96 24Q76 30 84 54C40 70 0 56-30 46L-78 40-82 28-36 18-90 12Z"
    )
    tusk = shape("M-44 32C-66 22-70-4-58-30C-56-8-48 6-32 16Z")
    features = (
        shape("M-22-20Q-10-34 4-26Q-8-16-22-20Z"),
        line("M16-40 31-66 32-38M14 8Q36 20 30 44", 3),
    )
    return over(tusk, cut(head, *features, disc(3.5, -88, -6)))


def horse_head() -> QPainterPath:
    head = shape(
        "M-90 4C-74-20-56-52-34-68L-36-100-14-78C20-90 52-76 72-56L58-54Q82-40 88-16L74-22"
        "Q94 0 94 26L82 16Q96 40 92 66L82 56 84 96Q20 106-40 92C-36 60-4 40-4 6"
        "Q-22 22-44 16L-62 34Q-72 36-76 30L-66 16-82 24Q-92 18-90 4Z"
    )
    mane = line("M-6-68C50-58 70 0 70 80M-4 6Q6-8 2-26", 3)
    return cut(head, mane, shape("M-46-36Q-38-50-26-46Q-32-34-46-36Z"), disc(4, -77, 2))


def unicorn_head() -> QPainterPath:
    horn = shape("M-54-42-112-116-38-60Z")
    beard = shape("M-56 24Q-58 44-46 56Q-46 38-34 14Z")
    return union(horse_head(), horn, beard)


def unicorn() -> QPainterPath:
    horn = shape("M-52-74-86-116-45-81Z")
    beard = shape("M-60-49Q-61-40-55-35Q-55-44-50-52Z")
    return union(fitted(artwork("horse"), 200), horn, beard)


DRAWINGS = (
    martlet, dove, swan, owl, bee, crab, stag_head, bull_head, boar_head,
    horse_head, unicorn_head, unicorn,
)  # fmt: skip
