"""Hit points, which stop at 0."""

from functools import partial

from gmscreen.rules.combat import Combatant, Gauge, HealthState
from gmscreen.rules.combat.health import DEAD, HEALTHY, HURT, UNCONSCIOUS
from gmscreen.rules.combat.system import HitRoll
from gmscreen.rules.dice import Expression, HouseRules, Roll
from gmscreen.rules.marca.settings import AVERAGE_HIT_POINTS, HEROES_FALL_UNCONSCIOUS
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of
from gmscreen.text import msg

# A state is read from the sheet alone, so the blow that the house rule softened leaves this mark.
_SPARED = "spared"
_HIT_POINTS = msg("Hit points")


def hit_roll(sheet: MarcaSheet, rules: HouseRules) -> HitRoll | None:
    """A monster's hit dice, unless its sheet has the hit points or any of the faces."""
    is_fixed = "health" in sheet.overrides or sheet.hit_rolls or AVERAGE_HIT_POINTS in rules
    if is_fixed or not sheet.is_monster:
        return None
    dice = Expression((sheet.hit_pool,), sheet.hit_dice.bonus)
    return HitRoll(dice, partial(_with_hit_roll, sheet))


def _with_hit_roll(sheet: MarcaSheet, roll: Roll) -> MarcaSheet:
    """The faces go on the sheet, where they show in the working. Each die gives at least 1."""
    if roll.faces:
        return sheet.evolve(hit_rolls=roll.faces)
    return sheet.overridden("health", max(roll.total, sheet.rank))


def states() -> tuple[HealthState, ...]:
    return (HEALTHY, HURT, UNCONSCIOUS, DEAD)


def state(sheet: MarcaSheet) -> HealthState:
    harm = sheet.harm
    if harm.dead:
        return DEAD
    if harm.damage == 0:
        return HEALTHY
    if harm.damage < sheet.value("health"):
        return HURT
    return UNCONSCIOUS if _SPARED in harm.marks else DEAD


def gauges(sheet: MarcaSheet) -> tuple[Gauge, ...]:
    return (Gauge(_HIT_POINTS, max(sheet.hit_points, 0), sheet.value("health")),)


def hit(combatant: Combatant, amount: int, rules: HouseRules) -> MarcaSheet:
    sheet, amount = sheet_of(combatant).soaking(amount)
    if amount < sheet.hit_points:
        return sheet.harmed(damage=sheet.harm.damage + amount)
    is_hero = combatant.side == "party"
    spared = is_hero and HEROES_FALL_UNCONSCIOUS in rules and state(sheet) is not DEAD
    return _fallen(sheet, spared=spared)


def healed(sheet: MarcaSheet, amount: int) -> MarcaSheet:
    return with_health(sheet, max(sheet.hit_points, 0) + amount)


def with_health(sheet: MarcaSheet, value: int) -> MarcaSheet:
    if value <= 0:
        return _fallen(sheet, spared=state(sheet) is UNCONSCIOUS)
    return sheet.harmed(
        damage=max(sheet.value("health") - value, 0), dead=False, marks=_others(sheet)
    )


def after_fight(sheet: MarcaSheet) -> MarcaSheet:
    return sheet


def _fallen(sheet: MarcaSheet, *, spared: bool) -> MarcaSheet:
    marks = _others(sheet) | ({_SPARED: 1} if spared else {})
    return sheet.harmed(damage=sheet.value("health"), dead=not spared, marks=marks)


def _others(sheet: MarcaSheet) -> dict[str, int]:
    """The marks that are not of health, such as spells spent."""
    return {mark: count for mark, count in sheet.harm.marks.items() if mark != _SPARED}
