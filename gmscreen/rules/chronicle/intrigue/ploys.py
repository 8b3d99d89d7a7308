"""The actions other than Influence that prepare, weaken or soothe."""

from collections.abc import Callable

from gmscreen.rules.chronicle.intrigue import attempts, composure, dispositions, memos, techniques
from gmscreen.rules.chronicle.intrigue.menu import BY_ID
from gmscreen.rules.chronicle.intrigue.parts import OBJECTIVE, exchange, label_of, objective_of
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Context, Fight, Outcome, Request
from gmscreen.rules.combat.health import with_sheet
from gmscreen.rules.dice import Verdict
from gmscreen.rules.events import Event
from gmscreen.text import Message, Text, msg

# The degrees that an action needs, where one is not enough.
DEGREES_NEEDED = {"fast_talk": 2}
GREAT_BREEDING_DEGREES = 3
# What is spent on the one try, even if it fails.
ONCE = {"shield": memos.HAS_SHIELDED, "breeding": memos.HAS_TRIED_BREEDING}


def tested(fight: Fight, request: Request, context: Context) -> Outcome:
    """Rolls an action's test against its target, and applies what it does."""
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target or ""]
    attempt, against = attempts.attempt(fight, request), attempts.difficulty(fight, request)
    test = attempt.roll(speaker.name, context)
    verdict = attempt.verdict(test, against.total, context)
    message = msg(
        "{name} to {target}, {action}: {total} against {difficulty}, {result}",
        name=speaker.name,
        target=target.name,
        action=BY_ID[request.action].label,
        total=test.total,
        difficulty=against.total,
        result=verdict.label,
    )
    fight = attempts.used_up(fight, request)
    if request.action in ONCE:
        fight = fight.replacing(memos.noting(fight.combatants[speaker.id], ONCE[request.action]))
    secret = attempts.TESTS[request.action].may_lie and attempts.is_telling(speaker, target)
    rolled = Outcome(
        fight, (Event(message, (test,), about=(speaker.id, target.id), secret=secret),)
    )
    if request.action == "request":
        return rolled.then(_request(fight, request, verdict))
    if verdict.degrees < DEGREES_NEEDED.get(request.action, 1):
        return rolled
    if request.action == "mollify":
        return rolled.then(_mollify(fight, request, verdict.degrees, context))
    speaker, target = fight.combatants[speaker.id], fight.combatants[target.id]
    return rolled.then(_EFFECTS[request.action](fight, speaker, target, request, verdict.degrees))


def consider(fight: Fight, request: Request, context: Context) -> Outcome:
    speaker = memos.noting(fight.combatants[request.actor], memos.CONSIDERED, exchange(fight) + 1)
    message = msg(
        "{name} considers: +{n}B on a test in the next exchange",
        name=speaker.name,
        n=attempts.CONSIDER_BONUS_DICE,
    )
    return told(fight, speaker, message)


def withdraw(fight: Fight, request: Request, context: Context) -> Outcome:
    name = fight.combatants[request.actor].name
    test = attempts.attempt(fight, request).roll(name, context)
    speaker = attempts.used_up(fight, request).combatants[request.actor]
    speaker = memos.noting(speaker, memos.WITHDRAWN, exchange(fight) + 1)
    speaker = memos.noting(speaker, memos.WITHDRAWN_DEFENCE, test.total)
    message = msg(
        "{name} withdraws: defence {n} until the next exchange ends", name=name, n=test.total
    )
    return Outcome(fight.replacing(speaker), (Event(message, (test,), about=(speaker.id,)),))


def shift(fight: Fight, request: Request, context: Context) -> Outcome:
    holder, other_id = fight.combatants[request.actor], request.target or ""
    fight = fight.replacing(memos.noting(holder, memos.SHIFTED + other_id, fight.tracker.round))
    return dispositions.moved(fight, holder.id, other_id, step_of(request))


def step_of(request: Request) -> int:
    return dispositions.WORSE if request.flag("worse") else dispositions.BETTER


def soothed(speaker: Combatant, degrees: int) -> int:
    """The Composure that Mollify gives back."""
    return sheet_of(speaker).rank("persuasion") + degrees - 1 if degrees else 0


def told(fight: Fight, changed: Combatant, message: Message) -> Outcome:
    return Outcome(fight.replacing(changed), (Event(message, about=(changed.id,)),))


def _assist(
    fight: Fight, speaker: Combatant, ally: Combatant, _: Request, _degrees: int
) -> Outcome:
    aid = memos.of(ally, memos.AID) + sheet_of(speaker).rank("persuasion") // 2
    message = msg("{name} has +{n} on their next test against an opponent", name=ally.name, n=aid)
    return told(fight, memos.noting(ally, memos.AID, aid), message)


def _fast_talk(
    fight: Fight, _speaker: Combatant, target: Combatant, _: Request, _degrees: int
) -> Outcome:
    target = memos.noting(target, memos.FAST_TALKED, exchange(fight) + 1)
    defence = attempts.defence(fight, target).total
    message = msg(
        "{name} has defence {n} until the next exchange ends", name=target.name, n=defence
    )
    return told(fight, target, message)


def _manipulate(
    fight: Fight, _speaker: Combatant, target: Combatant, request: Request, _degrees: int
) -> Outcome:
    technique = techniques.techniques().get(request.text("imposed")) or worst_technique(target)
    place = techniques.place_of(technique.id)
    target = memos.noting(target, memos.MANIPULATED, exchange(fight) + 1)
    message = msg(
        "{name} must use {technique} in the next exchange",
        name=target.name,
        technique=technique.name,
    )
    return told(fight, memos.noting(target, memos.IMPOSED_TECHNIQUE, place), message)


def worst_technique(target: Combatant) -> techniques.Technique:
    sheet = sheet_of(target)
    return min(
        techniques.techniques().values(),
        key=lambda each: (sheet.rank(each.ability), sheet.bonus_dice("persuasion", each.id)),
    )


def _read_target(
    fight: Fight, speaker: Combatant, target: Combatant, _: Request, _degrees: int
) -> Outcome:
    message = msg(
        "{name} reads {target}: {disposition}, using {technique}, for {objective}",
        name=speaker.name,
        target=target.name,
        disposition=dispositions.named(dispositions.rating(target, speaker)),
        technique=techniques.present(fight, target).name,
        objective=label_of(OBJECTIVE, objective_of(target)),
    )
    event = Event(message, tone="good", about=(speaker.id, target.id))
    return Outcome(fight.replacing(memos.noting(speaker, memos.HAS_READ + target.id)), (event,))


def _shield(
    fight: Fight, speaker: Combatant, target: Combatant, _: Request, _degrees: int
) -> Outcome:
    return dispositions.forced(fight, target.id, speaker.id, dispositions.BETTER)


def _breeding(
    fight: Fight, speaker: Combatant, _target: Combatant, _: Request, degrees: int
) -> Outcome:
    pool = 2 if degrees >= GREAT_BREEDING_DEGREES else 1
    message = msg("{name} has {n}B to spend on Persuasion", name=speaker.name, n=pool)
    return told(fight, memos.noting(speaker, memos.BREEDING, pool), message)


def _mollify(fight: Fight, request: Request, degrees: int, context: Context) -> Outcome:
    target = fight.combatants[request.target or ""]
    before = sheet_of(target)
    sheet = composure.healed(before, soothed(fight.combatants[request.actor], degrees))
    regained = sheet.composure_left - before.composure_left
    message = msg("{name} recovers {amount}", name=target.name, amount=regained)
    return with_sheet(fight, target.id, sheet, message, context.system)


def _request(fight: Fight, request: Request, verdict: Verdict) -> Outcome:
    """The good will of a success lasts minutes, so it is not recorded."""
    speaker, target = fight.combatants[request.actor], fight.combatants[request.target or ""]
    if verdict.success:
        now = dispositions.clamped(dispositions.rating(target, speaker) - verdict.degrees)
        said: dict[str, Text] = {"name": target.name, "disposition": dispositions.named(now)}
        message = msg(
            "{name} feels {disposition} for a few minutes: not enough for a favour", **said
        )
        if now <= dispositions.AMIABLE:
            message = msg(
                "{name} feels {disposition} for a few minutes, and grants a small favour", **said
            )
        return Outcome(fight, (Event(message, about=(target.id,)),))
    fight = fight.replacing(memos.noting(speaker, memos.REFUSED_BY + target.id))
    if not verdict.critical:
        return Outcome(fight)
    return dispositions.moved(fight, target.id, speaker.id, dispositions.WORSE)


_EFFECTS: dict[str, Callable[[Fight, Combatant, Combatant, Request, int], Outcome]] = {
    "assist": _assist,
    "fast_talk": _fast_talk,
    "manipulate": _manipulate,
    "read_target": _read_target,
    "shield": _shield,
    "breeding": _breeding,
}
