"""The tests against a foe that are no blow: felling, disarming, holding and getting free."""

from collections.abc import Callable
from typing import NamedTuple

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.abilities import full_name
from gmscreen.rules.chronicle.arms import base_damage
from gmscreen.rules.chronicle.circumstances import fight_attempt, having_tested
from gmscreen.rules.chronicle.conditions import (
    DISTRACTED,
    ENTANGLED,
    OFF_BALANCE,
    PINNED,
    PRONE,
    for_the_fight,
)
from gmscreen.rules.chronicle.fight import hands, harming, strokes
from gmscreen.rules.chronicle.rolls import Attempt, situation
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Purpose, Verdict, judge, parse
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.text import Message, Text, msg

DISARM_DEGREES = 2
UNTANGLE_DIFFICULTY = 9
PULL_OUT_DIFFICULTY = 3


class Contest(NamedTuple):
    """A test, and the difficulty or the rival's test that it must beat by `degrees`."""

    attempt: Attempt
    against: int | Attempt
    rival: Combatant | None = None
    note: Text = ""
    degrees: int = 1


def contest(fight: Fight, request: Request) -> Contest:
    actor, target = fight.combatants[request.actor], fight.combatants.get(request.target or "")
    if target is None:
        found = (
            _pulling_out(fight, actor) if request.action == "pull_out" else _escape(fight, actor)
        )
    elif request.action == "pin":
        found = _wrestling(fight, actor, target)
    else:
        own, ability, specialty = _AGAINST_PASSIVE[request.action]
        note = msg(
            "passive value of {rival} in {ability}",
            rival=target.name,
            ability=full_name(ability, specialty),
        )
        passive = sheet_of(target).passive(ability, specialty, *situation(fight, target))
        degrees = DISARM_DEGREES if request.action == "disarm" else 1
        if own == "fighting":  # a stroke has the request's adjustments already
            attempt = strokes.stroke_of(fight, actor, target, request).attempt
            return Contest(attempt, passive, target, note, degrees)
        found = Contest(fight_attempt(fight, actor, own), passive, target, note)
    return found._replace(attempt=found.attempt.adjusted(request))


def resolve(fight: Fight, request: Request, context: Context) -> Outcome:
    actor, trial = fight.combatants[request.actor], contest(fight, request)
    test = trial.attempt.roll(actor.name, context)
    working, rules = [test], context.rules
    if isinstance(difficulty := trial.against, Attempt):
        assert trial.rival
        theirs = difficulty.roll(trial.rival.name, context, "opposed")
        working.append(
            theirs._replace(label=msg("{name}, {roll}", name=trial.rival.name, roll=theirs.label))
        )
        difficulty, rules = theirs.total, rules | {TIES_FAIL}  # a tie changes nothing
    assert test.roll
    verdict = judge(trial.attempt.expression, test.roll, difficulty, rules)
    event = check_event(actor.name, test, difficulty, verdict, actor.id)
    if trial.note:
        event = event._replace(message=msg("{what} · {note}", what=event.message, note=trial.note))
    about = (actor.id, trial.rival.id) if trial.rival else (actor.id,)
    fight = fight.replacing(having_tested(actor))
    outcome = Outcome(fight, (event._replace(working=tuple(working), about=about),))
    if verdict.degrees >= trial.degrees:
        return outcome.then(_SUCCESSES[request.action](_Win(fight, about, verdict, context)))
    if request.action == "disarm" and verdict.critical and trial.rival:
        place = strokes.stroke_of(fight, actor, trial.rival, request).place
        return outcome.then(_drop(fight, actor.id, place or 0, context))
    return outcome


class _Win(NamedTuple):
    fight: Fight
    about: tuple[str, ...]
    verdict: Verdict
    context: Context

    @property
    def actor(self) -> Combatant:
        return self.fight.combatants[self.about[0]]

    @property
    def rival(self) -> Combatant:
        return self.fight.combatants[self.about[-1]]

    @property
    def names(self) -> dict[str, str]:
        return {"name": self.actor.name, "target": self.rival.name}

    def told(self, message: Message, after: Fight | Combatant) -> Outcome:
        fight = after if isinstance(after, Fight) else self.fight.replacing(after)
        return Outcome(fight, (Event(message, about=self.about),))


def _wrestling(fight: Fight, actor: Combatant, rival: Combatant) -> Contest:
    theirs = fight_attempt(fight, having_tested(rival), "athletics")
    return Contest(fight_attempt(fight, actor, "athletics"), theirs, rival)


def _escape(fight: Fight, actor: Combatant) -> Contest:
    holder = hands.holder_of(fight, actor)
    if holder and not actor.has(ENTANGLED):
        return _wrestling(fight, actor, holder)
    # Were the snare's own penalty to count, most people could never get out of it.
    loose = actor.without(ENTANGLED)
    best = max(("athletics", "agility"), key=sheet_of(actor).rank)
    return Contest(fight_attempt(fight, loose, best), UNTANGLE_DIFFICULTY)


def _pulling_out(fight: Fight, actor: Combatant) -> Contest:
    victim = hands.captive_of(fight, actor)
    difficulty = PULL_OUT_DIFFICULTY + (kit.protection(sheet_of(victim)) if victim else 0)
    return Contest(fight_attempt(fight, actor, "athletics"), difficulty, victim)


def _knock_down(win: _Win) -> Outcome:
    return win.told(
        msg("{name} knocks {target} down", **win.names), for_the_fight(win.rival, PRONE)
    )


def _unhorse(win: _Win) -> Outcome:
    fallen = for_the_fight(win.rival.evolve(sheet=sheet_of(win.rival).in_saddle(False)), PRONE)
    return win.told(msg("{name} unhorses {target}", **win.names), fallen)


def _disarm(win: _Win) -> Outcome:
    told = win.told(msg("{name} disarms {target}", **win.names), win.fight)
    return told.then(_drop(win.fight, win.rival.id, hands.held(win.rival), win.context))


def _drop(fight: Fight, loser_id: str, place: int, context: Context) -> Outcome:
    loser = fight.combatants[loser_id]
    weapon = sheet_of(loser).at_hand().get(place)
    if weapon is None:
        return Outcome(fight)
    label = msg("Distance (m)")
    distance = Working(label, context.dice.roll(parse("1d6"), Purpose("distance", label)))
    message = msg(
        "{item} of {name}: falls {n} m away", item=weapon.name, name=loser.name, n=distance.total
    )
    event = Event(message, (distance,), about=(loser_id,))
    return Outcome(fight.replacing(hands.dropping(loser, place)), (event,))


def _manoeuvre(win: _Win) -> Outcome:
    pushed = win.rival.under(Condition(id=OFF_BALANCE, until="next_turn_end"))
    return win.told(msg("{name} forces {target} back 1 m", **win.names), pushed)


def _distract(win: _Win) -> Outcome:
    distracted = win.rival.under(Condition(id=DISTRACTED, until="next_turn_end"))
    return win.told(msg("{name} distracts {target}", **win.names), distracted)


def _pin(win: _Win) -> Outcome:
    pinned = hands.holding(win.fight, win.actor.id, win.rival.id, PINNED)
    return win.told(msg("{name} pins {target}", **win.names), pinned)


def _break_free(win: _Win) -> Outcome:
    message = msg("{name} breaks free", name=win.actor.name)
    return win.told(message, hands.freed(win.fight, win.actor.id))


def pulling_damage(actor: Combatant, degrees: int) -> int:
    """The base damage of the weapon that is stuck, for each degree after the first."""
    sheet, place = sheet_of(actor), hands.tied(actor)
    weapon = None if place is None else sheet.at_hand().get(place)
    return total_of(base_damage(sheet, weapon)) * max(degrees - 1, 0) if weapon else 0


def _pull_out(win: _Win) -> Outcome:
    message = msg("{name} pulls the weapon out", name=win.actor.name)
    outcome = win.told(message, hands.released(win.fight, win.actor.id))
    if amount := pulling_damage(win.actor, win.verdict.degrees):
        working = (Working(msg("Damage"), None, (Modifier(msg("further degrees"), amount),)),)
        hurt = harming.hurt(outcome.fight, win.rival.id, win.actor.id, amount, win.context, working)
        return outcome.then(hurt)
    return outcome


# The ability that is rolled, then the passive value that it is against.
_AGAINST_PASSIVE = {
    "knock_down": ("athletics", "agility", ""),
    "disarm": ("fighting", "fighting", ""),
    "manoeuvre": ("fighting", "fighting", ""),
    "unhorse": ("fighting", "animal_handling", "ride"),
    "distract": ("cunning", "will", ""),
}
_SUCCESSES: dict[str, Callable[[_Win], Outcome]] = {
    "knock_down": _knock_down,
    "disarm": _disarm,
    "manoeuvre": _manoeuvre,
    "unhorse": _unhorse,
    "distract": _distract,
    "pin": _pin,
    "break_free": _break_free,
    "pull_out": _pull_out,
}
IDS = tuple(_SUCCESSES)
