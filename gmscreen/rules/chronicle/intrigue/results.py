"""What a defeat brings, by the technique of the test that dealt it."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from gmscreen.rules.chronicle.intrigue import dispositions, memos
from gmscreen.rules.chronicle.intrigue.dispositions import (
    AMIABLE,
    BETTER,
    DISLIKE,
    FRIENDLY,
    MALICIOUS,
    UNFRIENDLY,
    WORSE,
)
from gmscreen.rules.chronicle.intrigue.techniques import place_of, techniques
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight, Outcome
from gmscreen.rules.events import Event
from gmscreen.text import Message, msg

LEAST_MAGNETIC_STEPS = 2
# What a loser at Bargain gives instead of a discount, by their rating.
IN_RETURN = (
    msg("nothing"),
    msg("a small service"),
    msg("a very easy service"),
    msg("a service"),
    msg("a service, from which they may back out if it is dangerous"),
    msg("a service of equal worth"),
    msg("a service, from which they back out if they safely can"),
)


class _Defeat(NamedTuple):
    """`rating` is the loser's towards the victor at that moment."""

    fight: Fight
    loser: Combatant
    victor: Combatant
    rating: int
    price: int

    @property
    def steps(self) -> int:
        return sheet_of(self.victor).rank("persuasion")

    def set_to(self, new: int, fades_to: int | None = None) -> Outcome:
        return dispositions.set_to(self.fight, self.loser.id, self.victor.id, new, fades_to)


def of_defeat(
    fight: Fight, loser_id: str, victor_id: str, technique: str, price: int = 0
) -> Outcome:
    loser, victor = fight.combatants[loser_id], fight.combatants[victor_id]
    loser = memos.noting(loser, memos.DEFEATED_BY + victor_id, place_of(technique))
    fight = fight.replacing(loser)
    defeat = _Defeat(fight, loser, victor, dispositions.rating(loser, victor), price)
    result, outcome = _RESULTS[technique](defeat)
    message = msg(
        "{victor} defeats {name} ({technique}): {result}",
        victor=victor.name,
        name=loser.name,
        technique=techniques()[technique].name,
        result=result,
    )
    event = Event(message, tone="grave", about=(victor_id, loser_id))
    return Outcome(fight, (event,)).then(outcome)


def discount(rating: int, cunning: int) -> int:
    """In per cent. The affectionate give it away whatever the victor's Cunning."""
    each = dispositions.figure(rating, "discount")
    return each if each == 100 else min(each * cunning, 100)


def incited(fight: Fight, loser_id: str, victor_id: str, third_id: str) -> Outcome:
    """The result of Incite, once the victor has named the third party."""
    loser, third = fight.combatants[loser_id], fight.combatants[third_id]
    now, steps = (
        dispositions.rating(loser, third),
        sheet_of(fight.combatants[victor_id]).rank("persuasion"),
    )
    usual = dispositions.regard_of(loser, third_id).fades_to or now
    outcome = dispositions.set_to(fight, loser_id, third_id, now + steps, usual)
    if now + steps < MALICIOUS:
        return outcome
    message = msg("{name} attacks {other}", name=loser.name, other=third.name)
    event = Event(message, tone="grave", about=(loser_id, third_id))
    return outcome.then(Outcome(outcome.fight, (event,)))


def _bargain(defeat: _Defeat) -> tuple[Message, Outcome]:
    off = discount(defeat.rating, sheet_of(defeat.victor).rank("cunning"))
    deal = msg("{n}% off", n=off) if off else msg("no discount")
    if defeat.price:
        paid = ceil(defeat.price * (100 - off) / 100)
        deal = msg("{deal}, so {price} becomes {paid}", deal=deal, price=defeat.price, paid=paid)
    if defeat.rating == MALICIOUS:
        deal = msg("{deal}, and the goods are faulty", deal=deal)
    other = IN_RETURN[defeat.rating - 1]
    return msg("{deal}; or a deal in return for {other}", deal=deal, other=other), Outcome(
        defeat.fight
    )


def _charm(defeat: _Defeat) -> tuple[Message, Outcome]:
    magnetic, victor_id = sheet_of(defeat.victor).effects("charm_steps"), defeat.victor.id
    steps = max(magnetic[0].value, LEAST_MAGNETIC_STEPS) if magnetic else 1
    loser = dispositions.with_regard(defeat.loser, victor_id, is_charmed=True)
    fight = defeat.fight.replacing(memos.noting(loser, memos.JUST_CHARMED_BY + victor_id))
    result = msg("thinks better of them, and the victor has +1D in their next intrigue")
    if magnetic:
        result = msg("{what} · {note}", what=result, note=magnetic[0].label)
    return result, dispositions.moved(fight, loser.id, victor_id, BETTER * steps)


def _convince(defeat: _Defeat) -> tuple[Message, Outcome]:
    return msg("agrees or helps in this one matter"), Outcome(defeat.fight)


def _incite(defeat: _Defeat) -> tuple[Message, Outcome]:
    return msg("turns against whoever the victor names"), Outcome(defeat.fight)


def _intimidate(defeat: _Defeat) -> tuple[Message, Outcome]:
    cowed = dispositions.clamped(min(AMIABLE, defeat.rating + BETTER))
    result = msg(
        "flees, or else obeys and counts as {disposition} while the victor is present",
        disposition=dispositions.named(cowed),
    )
    return result, defeat.set_to(max(defeat.rating, UNFRIENDLY))


def _seduce(defeat: _Defeat) -> tuple[Message, Outcome]:
    new = defeat.rating + BETTER * defeat.steps
    result = msg("warms to them for a time")
    if new <= FRIENDLY:
        is_feigned = defeat.rating >= DISLIKE
        result = msg("only feigns giving in") if is_feigned else msg("gives in, if attracted")
    return result, defeat.set_to(new, defeat.rating + WORSE)


def _taunt(defeat: _Defeat) -> tuple[Message, Outcome]:
    if defeat.rating >= UNFRIENDLY:
        return msg("attacks, or flees if that is impossible"), Outcome(defeat.fight)
    result = msg("does it") if defeat.rating <= AMIABLE else msg("does it, if the risk is small")
    return result, dispositions.moved(defeat.fight, defeat.loser.id, defeat.victor.id, WORSE)


_RESULTS: dict[str, Callable[[_Defeat], tuple[Message, Outcome]]] = {
    "bargain": _bargain,
    "charm": _charm,
    "convince": _convince,
    "incite": _incite,
    "intimidate": _intimidate,
    "seduce": _seduce,
    "taunt": _taunt,
}
