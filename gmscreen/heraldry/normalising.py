"""The canonical form of arms: only what applies, and only what a blazon can tell apart."""

from gmscreen.heraldry.arms import COUNTERCHANGED, PROPER, Arms, Field, Group, Ordinary, Paint
from gmscreen.heraldry.figures import catalogue
from gmscreen.heraldry.vocabulary import (
    arrangements,
    divisions,
    lines,
    ordinaries,
    patterns,
    places,
    shapes,
    tinctures,
)
from gmscreen.text import Message, UserError, msg

MOST_FIELDS = 16
MOST_ORDINARIES = 3
MOST_GROUPS = 3
MOST_FIGURES = 16
USUAL_POINTS = 5
STAR_POINTS = range(3, 17)
SIZES = range(25, 101)


def normalised(arms: Arms) -> Arms:
    field = _field(arms.field)
    if field_count(field) > MOST_FIELDS:
        raise UserError(too_many_fields())
    return Arms(
        field=field,
        shape=arms.shape if arms.shape in shapes() else Arms().shape,
        motto=" ".join(arms.motto.split()),
    )


def too_many_fields() -> Message:
    return msg("A shield can have at most {most} fields.", most=MOST_FIELDS)


def field_count(field: Field) -> int:
    return sum(map(field_count, field.parts)) or 1


def plain(tincture: str) -> Field:
    return Field(paint=Paint(tinctures=(tincture,)))


def divided(division: str, first: Field, second: Field, line: str = "") -> Field:
    """Two fields in as many parts as the division has. Quarters are 1 and 4, then 2 and 3."""
    parts = {2: (first, second), 3: (first, second, first), 4: (first, second, second, first)}
    return Field(division=division, line=line, parts=parts[divisions()[division].parts])


def has_points(figure: str) -> bool:
    return figure in catalogue() and catalogue()[figure].source == "geometric:star"


def can_face(figure: str) -> bool:
    return figure not in catalogue() or catalogue()[figure].faces


def divides_ordinary(pattern: str) -> bool:
    """Whether it is a division that two tinctures can fill."""
    return pattern in divisions() and divisions()[pattern].parts != 3


def _field(field: Field) -> Field:
    paint = field.paint or Paint()
    if field.division in divisions():
        ground = _divided(field.division, field.line, field.parts or _halves(paint))
    elif paint.pattern in divisions():
        ground = _divided(paint.pattern, paint.line, _halves(paint))
    elif field.paint is None and field.parts:
        return _field(field.evolve(paint=_field(field.parts[0]).paint, parts=()))
    else:
        if paint.pattern in patterns() and not patterns()[paint.pattern].on_field:
            paint = paint.evolve(pattern="chequy")
        ground = Field(paint=_paint(paint))
    return ground.evolve(
        semy=field.semy and _unplaced(field.semy, 1),
        ordinaries=tuple(
            _ordinary(ordinary) for ordinary in field.ordinaries if ordinary.kind in ordinaries()
        )[:MOST_ORDINARIES],
        groups=tuple(map(_group, field.groups[:MOST_GROUPS])),
    )


def _divided(division: str, line: str, given: tuple[Field, ...]) -> Field:
    kind = divisions()[division]
    parts = tuple(map(_field, given[: kind.parts]))
    if len(parts) == 1:
        parts += (plain(_two_tinctures(parts[0].paint or Paint())[1]),)
    line = line if kind.takes_line and line in lines() else ""
    parts += divided(division, parts[0], parts[1]).parts[len(parts) :]
    return Field(division=division, line=line, parts=parts)


def _halves(paint: Paint) -> tuple[Field, ...]:
    return tuple(map(plain, _two_tinctures(paint)))


def _two_tinctures(paint: Paint) -> tuple[str, ...]:
    known = [tincture for tincture in paint.tinctures if tincture in tinctures()] or ["argent"]
    contrast = "argent" if tinctures()[known[0]].kind == "colour" else "gules"
    return (*known, contrast)[:2]


def _paint(paint: Paint) -> Paint:
    pair = _two_tinctures(paint)
    line = paint.line if paint.line in lines() else ""
    if divides_ordinary(paint.pattern):
        line = line if divisions()[paint.pattern].takes_line else ""
        return Paint(tinctures=pair, pattern=paint.pattern, line=line)
    if paint.pattern not in patterns():
        return Paint(tinctures=pair[:1])
    kind = patterns()[paint.pattern]
    count = min(kind.counts, key=lambda allowed: abs(allowed - paint.count), default=0)
    return Paint(
        tinctures=pair,
        pattern=paint.pattern,
        count=0 if paint.count <= 0 or count == kind.usual else count,
        line=line if kind.takes_line else "",
    )


def _ordinary(ordinary: Ordinary) -> Ordinary:
    kind = ordinaries()[ordinary.kind]
    count = _within(ordinary.count, range(1, kind.most + 1))
    counterchanged = ordinary.paint.tinctures[:1] == (COUNTERCHANGED,)
    charges = ordinary.charges if kind.bears and count == 1 else None
    return Ordinary(
        kind=ordinary.kind,
        paint=Paint(tinctures=(COUNTERCHANGED,)) if counterchanged else _paint(ordinary.paint),
        line=ordinary.line if ordinary.line in kind.lines else "",
        count=count,
        charges=charges and _unplaced(charges, kind.bears),
    )


def _unplaced(group: Group, most: int) -> Group:
    return _group(group.evolve(count=min(group.count, most), arrangement="", place=""))


def _group(group: Group) -> Group:
    count = _within(group.count, range(1, MOST_FIGURES + 1))
    arrangement = arrangements().get(group.arrangement)
    fits = arrangement is not None and arrangement.fewest <= count <= arrangement.most
    pointed = has_points(group.figure) and group.points > 0 and group.points != USUAL_POINTS
    known = group.tincture in tinctures() or group.tincture == COUNTERCHANGED
    return Group(
        figure=group.figure,
        tincture=group.tincture if known else PROPER,
        count=count,
        arrangement=group.arrangement if fits else "",
        place=group.place if group.place in places() else "",
        points=_within(group.points, STAR_POINTS) if pointed else 0,
        contourny=group.contourny and can_face(group.figure),
        inverted=group.inverted,
        size=_within(group.size, SIZES),
    )


def _within(number: int, allowed: range) -> int:
    return max(allowed[0], min(number, allowed[-1]))
