"""The joust: its draw, each pass, and each result with its ransom."""

from collections.abc import Sequence

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.tourneys import entrants
from gmscreen.campaign.tourneys.step import Step
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney import draw, prizes
from gmscreen.rules.chronicle.tourney.joust import MOST_PASSES, Decision, Lists
from gmscreen.rules.chronicle.tourney.state import (
    ENDINGS,
    MOST_DRAGONS,
    Joust,
    Result,
    Tactic,
)
from gmscreen.rules.events import Event
from gmscreen.rules.fields import whole_number
from gmscreen.text import UserError, labelled, msg, nmsg

# With no judges, some pairs would ride for ever.
_ENDLESS = 1000


def ready(tourney: Tourney) -> list[int]:
    """The matches that have both riders and no winner, the earlier rounds first."""
    places = tourney.places
    matches = range(1, len(tourney.draw))
    waiting = (n for n in matches if places[2 * n] and places[2 * n + 1] and not places[n])
    return sorted(waiting, key=lambda match: (-match.bit_length(), match))


def riders_of(tourney: Tourney, match: int) -> list[str]:
    return tourney.places[2 * match : 2 * match + 2]


def in_the_lists(campaign: Campaign, tourney: Tourney) -> Lists | None:
    if tourney.joust is None:
        return None
    pair = map(tourney.entrant, riders_of(tourney, tourney.joust.match))
    knights = [entrants.knight(campaign, each) for each in pair]
    return Lists(tourney.joust, knights, campaign.house_rules)


def make_draw(campaign: Campaign, tourney_id: str) -> Done:
    """Draws the bracket, or draws it again if nobody has ridden yet."""
    step = _before_riding(campaign, tourney_id)
    statuses = {knight.id: draw.status(knight) for knight in step.contenders()}
    step.tourney = step.tourney.evolve(draw=draw.drawn(statuses, campaign.chance), joust=None)
    _call_the_next(step)
    step.announce()
    return step.save(msg("Make the draw"))


def reopen(campaign: Campaign, tourney_id: str) -> Done:
    """Forgets a draw that nobody has ridden in, so that others can be entered."""
    step = _before_riding(campaign, tourney_id)
    step.tourney = step.tourney.evolve(draw=(), joust=None)
    return step.save(msg("Reopen the entries"))


def call(campaign: Campaign, tourney_id: str, match: int) -> Done:
    """Brings another pair to the lists, out of their turn."""
    step = Step(campaign, None, tourney_id, "joust")
    if _lists(step).passes:
        raise UserError(msg("Finish the joust that is being ridden first."))
    if match not in ready(step.tourney):
        raise UserError(msg("That joust is over, or still lacks a rider."))
    step.tourney = step.tourney.evolve(joust=Joust(match=match))
    return step.save(msg("Call {names} to the lists", names=_names(_lists(step))))


def ride(campaign: Campaign, dice: Dice, tourney_id: str, tactics: Sequence[Tactic]) -> Done:
    step = Step(campaign, dice, tourney_id, "joust")
    lists = _lists(step)
    lists.ride(tactics, step.context)
    _take_in(step, lists)
    return step.save(labelled(msg("Pass {n}", n=lists.passes), _names(lists)))


def absorb(campaign: Campaign, tourney_id: str, side: int, mark: str, count: int = 1) -> Done:
    """Trades the last pass's damage for injuries or a wound."""
    step = Step(campaign, None, tourney_id, "joust")
    lists = _lists(step)
    lists.absorb(side, mark, count, step.context)
    _take_in(step, lists)
    return step.save(lists.events[-1].message)


def conclude(
    campaign: Campaign, tourney_id: str, ransom: int | None = None, winner: int | None = None
) -> Done:
    """Records the result, and calls the next pair. With a `winner`'s side, the judges decide.

    The `ransom` is by default what the loser's horse and armour are worth.
    """
    step = Step(campaign, None, tourney_id, "joust")
    lists = _lists(step)
    decision = lists.decision
    if winner is not None and not (decision and decision.side == winner):
        decision = Decision(winner, "judged")
    if decision is None:
        raise UserError(msg("The joust is not decided yet: ride another pass."))
    _record(step, lists, decision, ransom)
    return step.save(msg("{name} wins the joust", name=lists.knights[decision.side].name))


def usual_ransom(lists: Lists, decision: Decision) -> int:
    """Someone who never rode has staked nothing."""
    return prizes.ransom(lists.knights[1 - decision.side]) if lists.passes else 0


def settle(
    campaign: Campaign,
    dice: Dice,
    tourney_id: str,
    tactics: Sequence[Tactic] = (),
    *,
    only_this: bool = False,
) -> Done:
    """Rides the NPCs' jousts of the present round to their ends, or only the one in the lists.

    Those in the lists ride with these `tactics`, or else their last ones. Others ride plainly.
    Of a whole round, or a very long joust, the log gets only the pass that decides each.
    """
    step = Step(campaign, dice, tourney_id, "joust")
    present = _lists(step).joust
    this_round = (n for n in ready(step.tourney) if n.bit_length() == present.match.bit_length())
    matches = [present.match] if only_this else [n for n in this_round if _is_of_npcs(step, n)]
    if not matches:
        raise UserError(msg("Every joust left in this round has a player character in it."))
    for match in matches:
        step.tourney = step.tourney.evolve(
            joust=present if match == present.match else Joust(match=match)
        )
        lists, chosen = _lists(step), tactics if match == present.match else ()
        while (decision := lists.decision) is None:
            if lists.passes >= _ENDLESS:
                raise UserError(
                    msg(
                        "{names}: nobody wins in {n} passes. Name the winner of that joust.",
                        names=_names(lists),
                        n=_ENDLESS,
                    )
                )
            if not only_this or lists.passes >= MOST_PASSES:
                lists.events.clear()
            lists.ride(chosen or [rider.tactic for rider in lists.riders], step.context)
        _record(step, lists, decision, None)
    if present.match not in matches:
        step.tourney = step.tourney.evolve(joust=present)
    return step.save(nmsg("Settle {n} joust", "Settle {n} jousts", len(matches)))


def pay(campaign: Campaign, tourney_id: str, match: int) -> Done:
    """Pays what the loser's purse now allows of a ransom that they owe."""
    step = Step(campaign, None, tourney_id, "joust")
    debt = next((r for r in step.tourney.results if r.match == match and r.owed), None)
    if debt is None:
        raise UserError(msg("No ransom is owed for that joust."))
    loser = step.knight(loser_of(step.tourney, debt))
    owed = _pay(step, loser.id, debt.winner, debt.owed)
    if owed == debt.owed:
        raise UserError(msg("The purse of {name} is empty.", name=loser.name))
    results = tuple(
        each.evolve(owed=owed) if each is debt else each for each in step.tourney.results
    )
    step.tourney = step.tourney.evolve(results=results)
    return step.save(step.events[-1].message)


def loser_of(tourney: Tourney, result: Result) -> str:
    first, second = riders_of(tourney, result.match)
    return second if first == result.winner else first


def _before_riding(campaign: Campaign, tourney_id: str) -> Step:
    step = Step(campaign, None, tourney_id, "joust")
    if step.tourney.results or (step.tourney.joust and step.tourney.joust.passes):
        raise UserError(msg("The jousts have begun, so the draw stands."))
    return step


def _lists(step: Step) -> Lists:
    if step.tourney.joust is None:
        step.contenders()
        _call_the_next(step)
    if (joust := step.tourney.joust) is None:
        raise UserError(msg("Make the draw first."))
    knights = list(map(step.knight, riders_of(step.tourney, joust.match)))
    return Lists(joust, knights, step.campaign.house_rules)


def _names(lists: Lists) -> tuple[str, ...]:
    return tuple(knight.name for knight in lists.knights)


def _is_of_npcs(step: Step, match: int) -> bool:
    return all(step.knight(key).side != "party" for key in riders_of(step.tourney, match))


def _take_in(step: Step, lists: Lists) -> None:
    step.change(*lists.knights)
    step.events += lists.events
    step.tourney = step.tourney.evolve(joust=lists.joust)


def _call_the_next(step: Step) -> None:
    match = next(iter(ready(step.tourney)), None)
    step.tourney = step.tourney.evolve(joust=Joust(match=match) if match else None)


def _record(step: Step, lists: Lists, decision: Decision, ransom: int | None) -> None:
    ransom = usual_ransom(lists, decision) if ransom is None else ransom
    ransom = whole_number(ransom, msg("Ransom"), 0, MOST_DRAGONS)
    lists.rest()
    _take_in(step, lists)
    winner, loser = lists.knights[decision.side], lists.knights[1 - decision.side]
    told = msg("{name} beats {loser}", name=winner.name, loser=loser.name)
    told = msg("{what} ({why})", what=told, why=ENDINGS[decision.ending])
    about = winner.id, loser.id
    step.events.append(Event(told, tone="good", about=about, marks=step.marks(*about)))
    result = Result(
        match=lists.match,
        winner=winner.id,
        ending=decision.ending,
        passes=lists.passes,
        ransom=ransom,
        owed=_pay(step, loser.id, winner.id, ransom) if ransom else 0,
    )
    step.tourney = step.tourney.evolve(results=(*step.tourney.results, result))
    _call_the_next(step)
    if lists.match == 1:
        step.crown(winner.id)


def _pay(step: Step, loser_id: str, winner_id: str, amount: int) -> int:
    """Moves the coin, and gives what is still owed."""
    loser, winner, owed = prizes.payment(step.knight(loser_id), step.knight(winner_id), amount)
    step.change(loser, winner)
    names = {"name": loser.name, "winner": winner.name}
    if paid := amount - owed:
        told = msg("{name} pays {winner} a ransom of {sum}", sum=prizes.dragons(paid), **names)
        step.events.append(Event(told, about=(loser_id, winner_id)))
    if owed:
        told = msg("{name} owes {winner} {sum}", sum=prizes.dragons(owed), **names)
        step.events.append(Event(told, about=(loser_id, winner_id)))
    return owed
