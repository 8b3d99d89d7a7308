"""Leaving an intrigue, ending it, and the victory points of a complex one."""

from collections.abc import Iterator

from gmscreen.rules.chronicle.intrigue import attempts, composure, dispositions, memos, parts
from gmscreen.rules.chronicle.intrigue.parts import COMPLEX, GOAL, SIDE, label_of, side_of
from gmscreen.rules.chronicle.intrigue.ploys import told
from gmscreen.rules.chronicle.intrigue.techniques import at_place
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Context, Fight, Outcome, Request, rounds
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.events import Event, Mark
from gmscreen.text import Message, Text, labelled, listing, msg

ACCEPTED, REFUSED, NO_COUNTER = "accepted", "refused", "no_counter"
# Before a side, it is the key of its victory points in `Tracker.terms`.
POINTS = "points:"


def offer_terms(fight: Fight, request: Request, context: Context) -> Outcome:
    speaker, answer = fight.combatants[request.actor], request.text("answer", ACCEPTED)
    if answer == ACCEPTED:
        speaker = composure.put_out(speaker, composure.YIELDED)
        message = msg("{name} yields", name=speaker.name)
    elif answer == REFUSED:
        message = msg("{name} offers to yield, and is refused", name=speaker.name)
    else:
        speaker = memos.noting(speaker, memos.CANNOT_YIELD)
        message = msg("{name} refuses a counter-offer, and can no longer yield", name=speaker.name)
    if terms := request.text("terms"):
        message = msg("{what} · {note}", what=message, note=terms)
    return told(fight, speaker, message)


def walk_out(fight: Fight, request: Request, context: Context) -> Outcome:
    speaker = composure.put_out(fight.combatants[request.actor], composure.GONE)
    return told(fight, speaker, msg("{name} quits the intrigue", name=speaker.name))


def pull_rank(fight: Fight, request: Request, context: Context) -> Outcome:
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target or ""]
    message = msg(
        "{name} has their way with {target} by Status alone", name=speaker.name, target=target.name
    )
    if fight.started:
        fight = fight.replacing(composure.put_out(target, composure.YIELDED))
    return Outcome(fight, (Event(message, about=(speaker.id, target.id)),))


def draw_steel(fight: Fight, request: Request, context: Context) -> Outcome:
    """The same people go on as a fight."""
    speaker = fight.combatants[request.actor]
    drawn = told(fight, speaker, msg("{name} draws steel", name=speaker.name))
    turned = drawn.then(rounds.turn_into(fight, FIGHT, context))
    return turned.then(rounds.start(turned.fight, context))


def conclude(fight: Fight, request: Request, context: Context) -> Outcome:
    return rounds.end(fight, context)


def sides(fight: Fight) -> list[str]:
    present = set(map(side_of, fight.in_order()))
    return [choice.id for choice in SIDE.choices if choice.id in present]


def winner(fight: Fight) -> str | None:
    """The side that is left, once every other is out."""
    left = {side_of(each) for each in fight.in_order() if composure.is_in(each)}
    return left.pop() if len(left) == 1 and len(sides(fight)) > 1 else None


def points(fight: Fight, side: str) -> int:
    return _number(fight, POINTS + side, 0)


def goal(fight: Fight) -> int:
    return max(_number(fight, GOAL.id, int(GOAL.value)), 1)


def opening(fight: Fight) -> Fight:
    """A complex intrigue that has been won starts again from no points."""
    if all(points(fight, side.id) < goal(fight) for side in SIDE.choices):
        return fight
    terms = fight.tracker.terms.items()
    return fight.tracking(terms={key: n for key, n in terms if not key.startswith(POINTS)})


def closing(fight: Fight) -> Outcome:
    """Uses up what an earlier Charm gave, says who has won, and counts the victory points."""
    for holder in list(fight.in_order()):
        for key in holder.regards.keys() & fight.combatants.keys():
            if attempts.is_charmed(holder, fight.combatants[key]):
                holder = dispositions.with_regard(holder, key, is_charmed=False)
                fight = fight.replacing(holder)
    news = list(_fates(fight))
    if side := winner(fight):
        names = tuple(each.name for each in fight.in_order() if side_of(each) == side)
        news.append(msg("The intrigue is won by {names}", names=names))
    if side and parts.kind_of(fight) == COMPLEX:
        fight = fight.tracking(terms={**fight.tracker.terms, **dict(_scored(fight, side))})
        news += _standings(fight, side)
    return Outcome(fight, tuple(Event(each, marks=(Mark("outcome", each),)) for each in news))


def _fates(fight: Fight) -> Iterator[Message]:
    for each in filter(lambda c: not composure.is_in(c), fight.in_order()):
        fate: Text = composure.state(sheet_of(each)).label.of(each.gender)
        for victor in fight.in_order():
            if place := memos.of(each, memos.DEFEATED_BY + victor.id):
                how = listing(victor.name, at_place(place).name)
                fate = msg("{name} ({detail})", name=fate, detail=how)
        yield labelled(each.name, fate)


def _scored(fight: Fight, victor: str) -> Iterator[tuple[str, int]]:
    """A side that has all yielded loses no point."""
    for side in sides(fight):
        ends = {composure.state(sheet_of(c)) for c in fight.in_order() if side_of(c) == side}
        change = 1 if side == victor else 0 if ends == {composure.YIELDED} else -1
        yield POINTS + side, max(points(fight, side) + change, 0)


def _standings(fight: Fight, victor: str) -> Iterator[Message]:
    scores = tuple(
        msg("{name} {value}", name=label_of(SIDE, side), value=points(fight, side))
        for side in sides(fight)
    )
    yield msg("Victory points, out of {goal}: {scores}", goal=goal(fight), scores=scores)
    if points(fight, victor) >= goal(fight):
        yield msg("The complex intrigue is won: {side}", side=label_of(SIDE, victor))


def _number(fight: Fight, key: str, default: int) -> int:
    value = fight.tracker.terms.get(key)
    return value if isinstance(value, int) else default
