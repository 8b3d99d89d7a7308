"""Special attacks: what a hit brings with it, and the odds of that."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, conditions
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.events import Event
from gmscreen.rules.marca import health
from gmscreen.rules.marca.effects import applying, draining, wards
from gmscreen.rules.marca.effects.applying import Use
from gmscreen.rules.marca.effects.powers import SELF, Power, power_of
from gmscreen.rules.marca.figures import rolled
from gmscreen.rules.marca.gear import Weapon, special_rows
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import labelled


def power_for(weapon: Weapon) -> Power:
    return _power(weapon.special, weapon.special_figure, weapon.save, weapon.save_bonus)


def on_a_hit(
    fight: Fight, attacker_id: str, target_id: str, weapon: Weapon, context: Context
) -> Outcome:
    attacker, power = fight.combatants[attacker_id], power_for(weapon)
    if not power.effects:
        clinging = _clinging(attacker, target_id, weapon)
        if clinging is attacker:
            return Outcome(fight)
        label = conditions.label_of(clinging.conditions[-1].id, attacker, context.system)
        event = Event(labelled(attacker.name, label), about=(attacker_id, target_id))
        return Outcome(fight.replacing(clinging), (event,))
    use = Use(power, attacker, sheet_of(attacker).rank)
    if not use.effects_on(fight.combatants[target_id]):
        return Outcome(fight)
    named = Event(labelled(weapon.name, power.name), about=(attacker_id, target_id))
    return Outcome(fight, (named,)).then(applying.apply(fight, use, [target_id], context))


def prospects(
    attacker: Combatant, target: Combatant, weapon: Weapon, rules: HouseRules
) -> Iterator[tuple[Combatant, Combatant, bool, float]]:
    """What `on_a_hit` can leave: the attacker, the target, whether it took hold, and the chance."""
    use = Use(power_for(weapon), attacker, sheet_of(attacker).rank)
    if not use.power.effects or use.spares(target):
        yield _clinging(attacker, target.id, weapon), target, not use.power.effects, 1.0
        return
    trial, (effect,) = use.save_of(target, is_alone=True), use.power.effects
    saved = trial.chance if trial else 0.0
    yield attacker, target, False, saved
    if effect.does == "condition":
        yield attacker, target.under(Condition(id=effect.condition)), True, 1 - saved
        return
    left = sheet_of(target).hit_points + target.sheet.harm.temporary
    amounts: dict[int, float] = defaultdict(float)
    for amount, chance in rolled(effect.dice or str(left), use.level).items():
        amounts[max(amount, 0)] += chance
    for amount, chance in amounts.items():
        if effect.does == "levels":
            sheet = draining.drained(sheet_of(target), amount)
        elif effect.does == "damage":
            sheet = health.hit(target, wards.lessened(target, amount, use.power.tags)[0], rules)
        else:
            sheet = health.hit(target, amount, rules)
        yield attacker, target.evolve(sheet=sheet), True, (1 - saved) * chance


def _clinging(attacker: Combatant, target_id: str, weapon: Weapon) -> Combatant:
    key = special_rows()[weapon.special].get("clings")
    held = attacker.condition(key) if key else None
    if not key or (held and held.source == target_id):
        return attacker
    return attacker.under(Condition(id=key, source=target_id))


@lru_cache(maxsize=128)
def _power(special: str, figure: str, save: str, save_bonus: int) -> Power:
    power = power_of({"range": SELF} | special_rows()[special])
    effects = tuple(
        each._replace(dice=each.dice.replace("$", figure), lasts=each.lasts.replace("$", figure))
        for each in power.effects
    )
    return power._replace(effects=effects, save=save or power.save, save_bonus=save_bonus)
