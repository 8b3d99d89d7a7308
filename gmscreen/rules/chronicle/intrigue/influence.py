"""Influence, which wears down Composure, and the frustration that absorbs it."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import health
from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.degrees import times_degrees
from gmscreen.rules.chronicle.intrigue import (
    attempts,
    blows,
    composure,
    dispositions,
    memos,
    results,
    techniques,
)
from gmscreen.rules.chronicle.intrigue.blows import Blow
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE, SIMPLE, exchange, kind_of
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import FRUSTRATION, LOST_COMPOSURE, sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.events import Event, Modifier, Tone, Working, total_of
from gmscreen.text import Message, UserError, listing, msg, nmsg


def force(fight: Fight, request: Request, degrees: int) -> Working:
    """The Composure that a success takes, which may be below 0."""
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target or ""]
    own, technique = sheet_of(speaker), techniques.asked(fight, request)
    added = own.effects("technique", f"persuasion:{technique.id}")
    value = own.rank(technique.ability) + total_of(added)
    rating = int(request.text("disposition") or 0) or dispositions.rating(target, speaker)
    parts = (times_degrees(value, degrees), Modifier(msg("disposition"), -rating))
    causes = (ability_name(technique.ability), *(cause for cause, _ in added))
    return Working(msg("Influence"), None, parts, listing(*causes))


def influence(fight: Fight, request: Request, context: Context) -> Outcome:
    """One test for each target, all made as things stood before the first."""
    technique, arguments = techniques.asked(fight, request), attempts.arguments(fight, request)
    after = attempts.used_up(fight, request)
    speaker = after.combatants[request.actor]
    if fight.tracker.scene == INTRIGUE and speaker.part.get(techniques.TECHNIQUE) != technique.id:
        part = {**speaker.part, techniques.TECHNIQUE: technique.id}
        after = after.replacing(speaker.evolve(part=part))
    outcome = Outcome(after)
    for each, attempt in arguments:
        each = each._replace(options={**each.options, techniques.TECHNIQUE: technique.id})
        outcome = outcome.then(_argue(outcome.fight, each, attempt, context))
    return outcome


def _argue(fight: Fight, request: Request, attempt: Attempt, context: Context) -> Outcome:
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target or ""]
    test, defence = attempt.roll(speaker.name, context), attempts.difficulty(fight, request)
    verdict = attempt.verdict(test, defence.total, context)
    message = msg(
        "{name} tries to sway {target} ({technique}): {total} against {defence}, {result}",
        name=speaker.name,
        target=target.name,
        technique=techniques.asked(fight, request).name,
        total=test.total,
        defence=defence.total,
        result=verdict.label,
    )
    working = (test, defence) if len(defence.modifiers) > 1 else (test,)
    secret = attempts.is_telling(speaker, target)
    spoken = Outcome(
        fight, (Event(message, working, about=(speaker.id, target.id), secret=secret),)
    )
    if not verdict.success:
        return spoken
    fight = fight.replacing(memos.noting(target, memos.BEATEN_BY + speaker.id, exchange(fight)))
    if kind_of(fight) == SIMPLE:
        return spoken.then(won_outright(fight, request))
    amount = force(fight, request, verdict.degrees)
    blow = _blow(fight, request, max(amount.total, 0))
    message = msg("{name} loses {amount} Composure", name=target.name, amount=blow.amount)
    if not composure.is_in(target):  # overruled: nobody is defeated twice
        return spoken.then(_reported(blow.landed(fight), target.id, message, (amount,)))
    return spoken.then(_suffered(fight, blow, message, (amount,)))


def won_outright(fight: Fight, request: Request) -> Outcome:
    """Defeats the target with the request's technique, whatever their Composure."""
    blow = _blow(fight, request, 0)
    loser = composure.put_out(fight.combatants[blow.victim], health.DEFEATED)
    fight = blows.opened(fight.replacing(loser), blow)
    return results.of_defeat(fight, blow.victim, blow.victor, blow.technique, blow.price)


def take_frustration(fight: Fight, request: Request, context: Context) -> Outcome:
    """With nothing to absorb, which the GM has to force, the points are only added."""
    victim, count = fight.combatants[request.actor], request.number("count", 1)
    blow, sheet = blows.on(fight, victim.id), sheet_of(victim)
    frustrated = sheet.with_mark(FRUSTRATION, sheet.mark(FRUSTRATION) + count)
    fight = fight.replacing(victim.evolve(sheet=frustrated))
    message = nmsg(
        "{name} takes {n} point of frustration",
        "{name} takes {n} points of frustration",
        count,
        name=victim.name,
    )
    if blow is None or not blow.amount:
        return _reported(fight, victim.id, message)
    left = max(blow.amount - count * sheet.rank("will"), 0)
    return _suffered(fight, blow.evolve(amount=left), message)


def turn_against(fight: Fight, request: Request, context: Context) -> Outcome:
    """After a defeat by Incite, the victor names the third party."""
    loser, third = request.target or "", request.text("against")
    if third == loser or third not in fight.combatants:
        raise UserError(msg("Say whom they turn against."))
    return results.incited(blows.closed(fight, loser), loser, request.actor, third)


def remedies(blow: Blow, victim: Combatant) -> Iterator[tuple[Request, int]]:
    """The least frustration that keeps the victim going, and the most that is of any use.

    Each comes with the Composure that it leaves.
    """
    sheet = sheet_of(victim)
    will, had = sheet.rank("will"), sheet.value("composure") - blow.before
    counts: dict[int, int] = {}
    for count in range(1, will - sheet.mark(FRUSTRATION) + 1) if blow.amount else ():
        if (left := had - max(blow.amount - count * will, 0)) > 0:
            counts.setdefault(left, count)
    for left in sorted({min(counts), max(counts)}) if counts else ():
        yield Request(victim.id, "frustration", options={"count": counts[left]}), left


def _blow(fight: Fight, request: Request, amount: int) -> Blow:
    target = fight.combatants[request.target or ""]
    return Blow(
        victim=target.id,
        victor=request.actor,
        technique=techniques.asked(fight, request).id,
        before=sheet_of(target).mark(LOST_COMPOSURE),
        amount=amount,
        regard=dispositions.regard_of(target, request.actor),
        price=request.number("price"),
    )


def _suffered(
    fight: Fight, blow: Blow, what_happened: Message, working: tuple[Working, ...] = ()
) -> Outcome:
    fight = blows.opened(blow.landed(fight), blow)
    outcome = _reported(fight, blow.victim, what_happened, working)
    if composure.is_in(fight.combatants[blow.victim]):
        return outcome
    return outcome.then(
        results.of_defeat(fight, blow.victim, blow.victor, blow.technique, blow.price)
    )


def _reported(
    fight: Fight, combatant_id: str, what_happened: Message, working: tuple[Working, ...] = ()
) -> Outcome:
    sheet = sheet_of(fight.combatants[combatant_id])
    message = msg(
        "{what} (Composure {left}/{maximum})",
        what=what_happened,
        left=sheet.composure_left,
        maximum=sheet.value("composure"),
    )
    tone: Tone = "grave" if health.is_outargued(sheet) else "harm"
    return Outcome(fight, (Event(message, working, tone, (combatant_id,), kind="health"),))
