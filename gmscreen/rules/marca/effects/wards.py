"""What stands between someone and harm: armour class, saves, immunities and resistances."""

from collections.abc import Collection

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, conditions
from gmscreen.rules.combat.chances import live
from gmscreen.rules.combat.health import hit
from gmscreen.rules.dice import Expression, Pool, Roll
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.events import Modifier, Working, total_of
from gmscreen.rules.marca import health
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.figures import number_of
from gmscreen.rules.marca.rolls import Trial, trial_of
from gmscreen.rules.marca.settings import HURT_CASTERS_FAIL
from gmscreen.rules.marca.sheet import SAVE_PREFIX, MarcaSheet, sheet_of
from gmscreen.text import Text, labelled, msg

HALF = msg("half")
# In the memo of one who regenerates: the round of its first hurt, and the damage that stays.
FIRST_HURT, BURNT = "first_hurt", "burnt"
_BURNING = frozenset({"fire", "acid"})


def armour_changes(target: Combatant, *, is_shot: bool = False) -> tuple[Modifier, ...]:
    """What their states add to the sheet's armour class, which is better when lower."""
    sheet, changes = sheet_of(target), []
    worn = sheet.armour_parts()[0].value if states.having(target, "base_armour") else 0
    for state in states.borne(target):
        better = state.number(
            "armour_shots" if is_shot and "armour_shots" in state.row else "armour"
        )
        if "base_armour" in state.row and state.number("base_armour") < worn:
            better, worn = better + worn - state.number("base_armour"), state.number("base_armour")
        if state == states.having(target, "no_dexterity"):
            better -= max(sheet.modifier("dexterity").value, 0)
        changes += [Modifier(state.label, -better)] if better else []
    return tuple(changes)


def trial(combatant: Combatant, check: str, tags: Collection[str] = ()) -> Trial:
    """A save or a morale check, with what their states add against harm of these kinds."""
    plain = trial_of(sheet_of(combatant), check)
    if check == "morale":
        bonuses = states.modifiers(combatant, "morale")
        return plain._replace(modifiers=tuple(Modifier(name, -n) for name, n in bonuses))
    if not check.startswith(SAVE_PREFIX):
        return plain
    special = (
        Modifier(state.label, number_of(bonus, state.level))
        for state in states.against(combatant, "saves_against", tags)
        for tag, bonus in state.row["saves_against"].items()
        if tag in tags
    )
    added = (*states.modifiers(combatant, "saves"), *special)
    return plain._replace(modifiers=(*plain.modifiers, *added))


def innate_trial(sheet: MarcaSheet, check: str) -> Trial:
    """A roll from the sheet alone, with what its traits add to a save, as a paladin's aura does."""
    plain = trial_of(sheet, check)
    own = states.innate(sheet) if check.startswith(SAVE_PREFIX) else ()
    added = (Modifier(s.label, s.number("saves")) for s in own if "saves" in s.row)
    return plain._replace(modifiers=(*plain.modifiers, *added))


def immunity(target: Combatant, tags: Collection[str]) -> Text:
    """The name of what makes them immune to harm of these kinds, or ""."""
    for state in states.against(target, "immune", tags):
        if not any(tag in tags for tag in state.row.get("except", ())):
            return state.label
    return ""


def per_die(target: Combatant, tags: Collection[str]) -> tuple[Text, ...]:
    """The names of what takes 1 off each die of such damage."""
    return tuple(state.label for state in states.against(target, "per_die", tags))


def cut_from_dice(
    target: Combatant, tags: Collection[str], roll: Roll | None
) -> tuple[Modifier, ...]:
    """What such a ward takes off this roll. No die goes below 1."""
    if roll and (names := per_die(target, tags)):
        return (Modifier(names[0], -sum(face > 1 for face in roll.faces)),)
    return ()


def less_one_a_die(dice: Expression) -> Distribution:
    """The totals that such a ward leaves."""
    amounts = Distribution.certain(dice.modifier)
    for pool in (term for term in dice.terms if isinstance(term, Pool)):
        die = live(Expression((Pool(1, pool.sides),))).mapped(lambda face: max(face - 1, 1))
        for _ in range(pool.number):
            amounts = amounts.plus(die)
    return amounts


def lessened(
    target: Combatant,
    amount: int,
    tags: Collection[str],
    roll: Roll | None = None,
    *,
    saved: bool = False,
) -> tuple[int, tuple[Modifier, ...]]:
    """The damage that gets through, and each cut by name. Halves round down, to at least 1."""
    if name := immunity(target, tags):
        return 0, (Modifier(name, -amount),)
    cuts = list(cut_from_dice(target, tags, roll))
    halves = [labelled(state.label, HALF) for state in states.against(target, "halves", tags)]
    for name in [HALF] * saved + halves:
        left = amount + total_of(cuts)
        cuts.append(Modifier(name, min(max(left // 2, 1), left) - left))
    return amount + total_of(cuts), tuple(cuts)


def hurt(
    fight: Fight,
    target_id: str,
    amount: int,
    tags: Collection[str],
    context: Context,
    working: tuple[Working, ...] = (),
) -> Outcome:
    """Deals final damage of these kinds. All weapons and powers hurt through here."""
    target = fight.combatants[target_id]
    if amount and not _BURNING.isdisjoint(tags) and states.having(target, "regenerates"):
        is_last = amount >= sheet_of(target).hit_points + target.sheet.harm.temporary
        burnt = target.sheet.value("health") if is_last else target.memo.get(BURNT, 0) + amount
        fight = fight.replacing(target := target.remembering(**{BURNT: burnt}))
    if not context.narrates:
        struck = target.evolve(sheet=health.hit(target, amount, context.rules))
        return Outcome(after_damage(fight.replacing(struck), target_id, amount, context))
    outcome = hit(fight, target_id, amount, context, working)
    for condition in target.conditions:
        if not outcome.fight.combatants[target_id].has(condition.id):
            outcome = outcome.then(
                conditions.lift(outcome.fight, target_id, condition.id, context.system)
            )
    return outcome


def after_damage(fight: Fight, target_id: str, amount: int, context: Context) -> Fight:
    """Ends the conditions that a hurt ends. By a house rule, it also stops a caster this round."""
    before = fight.combatants[target_id]
    hurt = states.after(before, "hurt")
    if hurt.is_neutral:
        hurt = hurt.evolve(is_neutral=False)
    if FIRST_HURT not in hurt.memo and states.having(hurt, "regenerates"):
        hurt = hurt.remembering(**{FIRST_HURT: max(fight.tracker.round, 1)})
    if HURT_CASTERS_FAIL in context.rules and fight.started and sheet_of(hurt).prepared:
        hurt = hurt.under(Condition(id="shaken", ends_round=fight.tracker.round + 1))
    return fight.replacing(hurt) if amount and hurt is not before else fight
