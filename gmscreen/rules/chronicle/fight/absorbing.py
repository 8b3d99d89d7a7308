"""Injuries and wounds, taken in exchange for what has just been lost."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.fight import offers
from gmscreen.rules.chronicle.fight.offers import Offer
from gmscreen.rules.chronicle.sheet import INJURIES, WOUNDS, ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import with_sheet
from gmscreen.text import Message, Text, msg, nmsg

# The mark that each action takes.
MARKS = {"injury": INJURIES, "wound": WOUNDS}


def offer_for(fight: Fight, request: Request) -> Offer | None:
    """The standing offer, if this request can still absorb some of it."""
    offer = offers.standing(fight).get(request.actor)
    return offer if offer and offer.amount else None


def absorb(fight: Fight, request: Request, context: Context) -> Outcome:
    """With nothing to absorb, which the GM has to force, the marks are only added."""
    victim, mark = fight.combatants[request.actor], MARKS[request.action]
    count = request.number("count", 1)
    sheet = sheet_of(victim)
    sheet = sheet.with_mark(mark, sheet.mark(mark) + count)
    if offer := offer_for(fight, request):
        offer = _absorbed(offer, sheet, mark, count)._replace(stagger=0)
        fight, sheet = offers.opened(fight, offer), offer.applied(sheet)
    if not context.narrates:
        return Outcome(fight.replacing(fight.combatants[victim.id].evolve(sheet=sheet)))
    message = health.taking_marks(victim.name, mark, count)
    return with_sheet(fight, victim.id, sheet, message, context.system)


def choices(offer: Offer, victim: Combatant) -> Iterator[tuple[Text, Request]]:
    for request, left in remedies(offer, victim):
        yield _label(victim.name, MARKS[request.action], request.number("count", 1), left), request


def remedies(offer: Offer, victim: Combatant) -> Iterator[tuple[Request, int]]:
    """For each mark, the fewest that keep the victim going, and as many as are of any use.

    Each comes with the Health that it leaves.
    """
    sheet = sheet_of(victim)
    if not offer.amount or sheet.mark(WOUNDS) >= health.fatal_wounds(sheet):
        return
    had = sheet.value("health") - offer.before
    for action, mark in MARKS.items():
        # The smallest count that leaves each amount of Health.
        counts: dict[int, int] = {}
        for count in range(1, health.room_for(sheet, mark) + 1):
            if (left := had - sum(_absorbed(offer, sheet, mark, count).hits)) > 0:
                counts.setdefault(left, count)
        if (
            mark == WOUNDS
            and not counts
            and offer.second
            and (room := health.room_for(sheet, mark)) > 0
        ):
            # Not enough alone, but injuries may then absorb what is left of the other hits.
            rest = _absorbed(offer, sheet, mark, room)
            if had > sum(_absorbed(rest, sheet, INJURIES, health.room_for(sheet, INJURIES)).hits):
                counts[0] = room
        for left in sorted({min(counts), max(counts)}) if counts else ():
            options = {} if (mark, counts[left]) == (WOUNDS, 1) else {"count": counts[left]}
            yield Request(victim.id, action, options=options), left


def _absorbed(offer: Offer, sheet: ChronicleSheet, mark: str, count: int) -> Offer:
    """Each mark is taken against one hit, the worst that is left."""
    rank = sheet.rank("endurance")
    for _ in range(count):
        offer = offer.less(offer.amount if mark == WOUNDS else rank)
    return offer


def _label(name: str, mark: str, count: int, left: int) -> Message:
    if mark == WOUNDS and count > 1:
        return msg("{name}: {n} wounds (Health {left})", name=name, n=count, left=left)
    if mark == WOUNDS:
        return msg("{name}: a wound (Health {left})", name=name, left=left)
    return nmsg(
        "{name}: {n} injury (Health {left})",
        "{name}: {n} injuries (Health {left})",
        count,
        name=name,
        left=left,
    )
