"""Using an ability of abilities.toml: what forbids it, its odds and its resolution."""

from collections.abc import Iterator

from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, Request, conditions
from gmscreen.rules.combat.acting import spend
from gmscreen.rules.combat.action_odds import Mean, Odds
from gmscreen.rules.combat.board_rules import Placing, Spread, catching, caught_by
from gmscreen.rules.combat.chances import MEAN_DAMAGE, healing_odds, states_after
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.events import Event
from gmscreen.rules.marca import health, specials, turn, turning
from gmscreen.rules.marca.abilities import (
    BREATHE,
    TURN_UNDEAD,
    Ability,
    all_abilities,
    breath_of,
)
from gmscreen.rules.marca.classes import SEARCH_DIE
from gmscreen.rules.marca.effects import applying, states
from gmscreen.rules.marca.effects.applying import Use
from gmscreen.rules.marca.effects.powers import SELF, Effect, Power, power_of
from gmscreen.rules.marca.figures import number_of, rolled
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.rolls import Trial
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.rules.marca.spells import casting, chances, choosing
from gmscreen.rules.values import name_of
from gmscreen.text import Message, labelled, msg

_USED = "used_"
_WORTH_TURNING = 0.4
_MOST_AIMS = 8


def cannot_use(fight: Fight, request: Request) -> Message | None:
    ability, user = all_abilities()[request.action], fight.combatants[request.actor]
    if not ability.belongs_to(sheet_of(user)):
        return msg("{name} does not have {ability}.", name=user.name, ability=ability.name)
    if ability.kind in ("turning", "breath") and (bar := states.having(user, "no_attack")):
        return msg("{name} does not attack: {why}.", name=user.name, why=bar.label)
    used = user.condition(_USED + ability.id)
    if used and (used.amount or _daily(ability, user)) >= _daily(ability, user):
        return msg("{name} has no uses of {spell} left.", name=user.name, spell=ability.name)
    if ability.kind == "turning":
        if user.memo.get(turning.FAILED):
            return msg("{name} has failed to turn undead in this fight.", name=user.name)
        return None if turning.undead(fight, request) else turning.NO_UNDEAD
    patient = fight.combatants.get(request.target or "") if ability.target == "ally" else None
    if patient and patient.sheet.harm.dead:
        return msg("{name} has already died.", name=patient.name)
    if patient and not patient.sheet.harm.damage:
        return msg("{name} has no wounds to heal.", name=patient.name)
    return None


def use(fight: Fight, request: Request, context: Context) -> Outcome:
    ability = all_abilities()[request.action]
    fight = fight if ability.is_free else spend(fight, request, turn.SPELL)
    resolvers = {"skill": _skill, "turning": turning.turn}
    return resolvers.get(ability.kind, _power)(fight, request, context)


def odds(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    ability, user = all_abilities()[request.action], fight.combatants[request.actor]
    target = fight.combatants.get(request.target or "")
    if ability.kind == "turning":
        return turning.odds(fight, request)
    if ability.kind == "skill":
        return Odds(_trial(fight, request).chance)
    if target is None or (ability.kind == "power" and not ability.belongs_to(sheet_of(user))):
        return None
    using = _use_of(ability, user, request)
    if ability.kind == "power":
        healed = rolled(using.power.effects[0].dice, using.level)
        return healing_odds(None, healed, target.sheet, health)
    damage, saved = _breath_damage(using, target)
    after = states_after(damage, lambda amount: health.state(health.hit(target, amount, rules)))
    return Odds(1 - saved, Mean(MEAN_DAMAGE, damage.mean), after)


def spread_of(fight: Fight, request: Request) -> Spread | None:
    ability, user = all_abilities()[request.action], fight.combatants[request.actor]
    if ability.kind == "breath" and not breath_of(sheet_of(user)):
        return None
    power = _use_of(ability, user, request).power
    return casting.spread(power, user, 1) if power.area else None


def best(fight: Fight, user_id: str, placing: Placing | None) -> Request | None:
    """A breath that does more harm to foes than to friends, or a turning with a fair chance."""
    user = fight.combatants[user_id]
    if breath_of(sheet_of(user)) and not cannot_use(fight, Request(user_id, BREATHE)):
        aims = _breaths(fight, user, placing)
        worth, request = max(aims, key=lambda aim: aim[0], default=(0.0, None))
        return request if worth > 0 else None
    plain = Request(user_id, TURN_UNDEAD)
    if cannot_use(fight, plain) or not (request := placing(plain) if placing else plain):
        return None
    return request if (turning.odds(fight, request).success or 0) >= _WORTH_TURNING else None


def from_the_sheet(name: str, sheet: MarcaSheet, ability: Ability, context: Context) -> Event:
    """For someone who is not at the table, so that nothing changes."""
    if ability.kind == "turning":
        return turning.from_the_sheet(name, sheet, context)
    if ability.kind == "skill":
        trial = ability.trial(sheet)
        return _tried(
            name, ability, trial if ability.belongs_to(sheet) else _untrained(trial), context
        )[1]
    return Event(msg("{name}, {roll}: {total}", name=name, roll=ability.name, total=ability.line))


def _untrained(trial: Trial) -> Trial:
    """The whole party may be asked for a roll. Anyone has 1 in 6, but no chance at a percentage."""
    return trial._replace(target=int(trial.dice.sides == SEARCH_DIE))


def _trial(fight: Fight, request: Request) -> Trial:
    victim = fight.combatants.get(request.target or "")
    sheet = sheet_of(fight.combatants[request.actor])
    trial = all_abilities()[request.action].trial(sheet, sheet_of(victim) if victim else None)
    return trial.helped_by(request.number("modifier"))


def _tried(name: str, ability: Ability, trial: Trial, context: Context) -> tuple[bool, Event]:
    verdict, working = trial.roll(name, context)
    event = check_event(name, working, trial.target, verdict, or_less=True)
    note = name_of(ability.row["failure"]) if "failure" in ability.row else None
    is_noticed = ability.harder_over and working.total > 2 * trial.target
    if not verdict.success and (said := msg("The victim notices") if is_noticed else note):
        event = event._replace(message=msg("{what} · {note}", what=event.message, note=said))
    return verdict.success, event


def _skill(fight: Fight, request: Request, context: Context) -> Outcome:
    ability, user = all_abilities()[request.action], fight.combatants[request.actor]
    succeeded, event = _tried(user.name, ability, _trial(fight, request), context)
    outcome = Outcome(fight, (event._replace(about=(user.id,)),))
    if ability.sets and succeeded:
        return outcome.then(conditions.impose(fight, user.id, ability.sets, None, context.system))
    if user.has(ability.sets):
        return outcome.then(conditions.lift(fight, user.id, ability.sets, context.system))
    dice = ability.metres_to_a_die and request.number("height") // 2 // ability.metres_to_a_die
    if succeeded or not dice:
        context.dice.waive_rest()
        return outcome
    fall = Power(msg("Fall"), (Effect("damage", f"{dice}d6"),), range=SELF)
    return outcome.then(applying.apply(fight, Use(fall, user), [user.id], context))


def _power(fight: Fight, request: Request, context: Context) -> Outcome:
    ability, user = all_abilities()[request.action], fight.combatants[request.actor]
    using = _use_of(ability, user, request)
    if _daily(ability, user):
        used = user.condition(_USED + ability.id)
        used = used or Condition(id=_USED + ability.id, ends_at=context.now + DAY)
        fight = fight.replacing(user.under(used.evolve(amount=used.amount + 1)))
    ids = [key for key in caught_by(request) if key != user.id or ability.target == "ally"]
    told = labelled(user.name, using.power.name)
    if not using.power.effects:
        told = msg("{what} · {note}", what=told, note=ability.line)
    outcome = Outcome(fight, (Event(told, about=(user.id,)),))
    if ability.target == "foe":
        outcome = outcome.then(states.ending_on(fight, user.id, "attack", context))
    return outcome.then(applying.apply(outcome.fight, using, ids, context))


def _use_of(ability: Ability, user: Combatant, request: Request) -> Use:
    sheet, power = sheet_of(user), power_of(ability.row)
    if ability.kind == "breath":
        # One who has no breath can still be made to, by the GM.
        breath = breath_of(sheet) or Weapon(name=ability.name, damage="", special="breath")
        power = specials.power_for(breath)
        damage = Effect("damage", breath.damage or str(max(sheet.hit_points, 1)), on_save="half")
        tags = (*power.tags, breath.harm)
        power = power._replace(name=breath.name, effects=(damage,), tags=tags)
    return Use(power, user, sheet.rank, request.number("modifier"))


def _daily(ability: Ability, user: Combatant) -> int:
    breath = breath_of(sheet_of(user)) if ability.kind == "breath" else None
    return max(number_of(breath.special_figure), 1) if breath else ability.daily


def _breath_damage(using: Use, target: Combatant) -> tuple[Distribution, float]:
    """What gets through, and the chance of the save."""
    if using.spares(target):
        return Distribution.certain(0), 1.0
    damage = chances.damage(using, target, 1.0, is_alone=False)
    return damage, chances.saves(using, target, is_alone=False)


def _breaths(
    fight: Fight, user: Combatant, placing: Placing | None
) -> Iterator[tuple[float, Request]]:
    """Each way to aim it, with the mean damage to foes less twice that to friends."""
    standing = {key: c for key, c in fight.combatants.items() if sheet_of(c).hit_points > 0}
    foes = [c.id for c in standing.values() if c.side != user.side and choosing.is_a_mark(user, c)]
    aims = (Request(user.id, BREATHE, key) for key in foes)
    if placing:
        requests = list(filter(None, map(placing, aims)))[:_MOST_AIMS]
    else:
        requests = [catching(aim, foes[: choosing.MOST_CAUGHT_OFF_THE_BOARD]) for aim in aims][:1]
    for request in requests:
        using = _use_of(all_abilities()[BREATHE], user, request)
        caught = (standing[key] for key in caught_by(request) if key in standing and key != user.id)
        means = ((c.side == user.side, _breath_damage(using, c)[0].mean) for c in caught)
        yield sum(-2 * mean if is_friend else mean for is_friend, mean in means), request
