"""The exact odds of a casting, for its main target, with a line for each of the others."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.combat.action_odds import Mean, Odds
from gmscreen.rules.combat.chances import MEAN_DAMAGE, healing_odds, states_after
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.dice.distribution import Distribution
from gmscreen.rules.marca import health
from gmscreen.rules.marca.effects import applying, blows, states, wards
from gmscreen.rules.marca.effects.applying import Use
from gmscreen.rules.marca.figures import dice_of, rolled
from gmscreen.rules.marca.spells import casting, stock, wording
from gmscreen.text import Text, labelled, listing
from gmscreen.text.language import percent

_NOTHING = Distribution.certain(0)
_MOST_NAMED = 12


def of(fight: Fight, request: Request, rules: HouseRules) -> Odds | None:
    spell, caster = casting.spell_of(fight, request), fight.combatants[request.actor]
    if spell is None:
        return None
    line = wording.in_full(spell, casting.level_of(fight, request))
    fault = None if stock.is_at_hand(caster, spell) else states.having(caster, "spells_fail")
    works = 1 - fault.number("spells_fail") / 100 if fault else 1.0
    uses = list(_in_turn(fight, casting.uses_of(fight, request, spell)))
    # For each target, the chance that nothing takes hold.
    escapes: dict[str, float] = {}
    for use, targets in uses:
        for target, chance, _ in _prospects(use, targets):
            escapes[target.id] = escapes.get(target.id, 1.0) * (1 - chance)
    if not escapes:
        return Odds(None, details=(line,))
    main = fight.combatants[request.target if request.target in escapes else next(iter(escapes))]
    success = works * (1 - escapes[main.id])
    shares = [
        labelled(fight.combatants[k].name, percent(works * (1 - p))) for k, p in escapes.items()
    ]
    caught: Text = listing(*shares[:_MOST_NAMED], *["…"] * (len(shares) > _MOST_NAMED))
    details = (line, caught) if len(shares) > 1 or main.id != request.target else (line,)
    effects = uses[0][0].effects_on(main)
    if heals := [e for e in effects if e.does == "heal" and not states.is_any(main, e.lifts)]:
        healed = Distribution.mixed(
            [(rolled(heals[0].dice, uses[0][0].level), works), (_NOTHING, 1 - works)]
        )
        return healing_odds(None if works == 1 else works, healed, main.sheet, health)._replace(
            details=details
        )
    if not any(effect.does in ("damage", "drain") for effect in effects):
        return Odds(success, details=details)
    total = _NOTHING
    for use, targets in uses:
        for target, _, is_taken in _prospects(use, targets):
            if target.id == main.id:
                total = total.plus(damage(use, target, is_taken, is_alone=len(targets) == 1))
    total = Distribution.mixed([(total, works), (_NOTHING, 1 - works)])
    after = states_after(total, lambda amount: health.state(health.hit(main, amount, rules)))
    return Odds(success, Mean(MEAN_DAMAGE, total.mean), after, details=details)


def _in_turn(
    fight: Fight, uses: Iterable[tuple[Use, list[str]]]
) -> Iterator[tuple[Use, list[Combatant]]]:
    """Each use with its targets, less the doubles that the attacks before it have struck."""
    for use, ids in uses:
        targets = [fight.combatants[key] for key in ids]
        yield use, targets
        for target in targets:
            doubles = states.having(target, "doubles")
            if doubles and use.attack_on(target) and not use.spares(target):
                fight = fight.replacing(states.with_one_fewer(target, doubles.id))


def lands(use: Use, target: Combatant) -> float:
    """The chance that it hits, and gets past any magic resistance."""
    aim = use.attack_on(target)
    hits = aim.chance * blows.chance_to_reach(use.user, target) if aim else 1.0
    return hits * (1 - use.resistance_of(target) / 100)


def saves(use: Use, target: Combatant, *, is_alone: bool) -> float:
    trial = use.save_of(target, is_alone=is_alone)
    return trial.chance if trial else float(use.power.is_sure_alone)


def _prospects(use: Use, targets: Sequence[Combatant]) -> Iterator[tuple[Combatant, float, float]]:
    """Each one concerned, with the chance of its full effect, and that of being taken at all."""
    living = [t for t in targets if not t.sheet.harm.dead]
    able = [target for target in living if not use.spares(target)]
    taken = _taken(use, able)
    is_for_a_side = any(effect.side != "any" for effect in use.power.effects)
    for target in (able if is_for_a_side else living) if use.power.effects else ():
        full = 0.0
        for is_alone in (False, True):
            if chance := taken[target.id, is_alone]:
                saved = saves(use, target, is_alone=is_alone)
                full += (
                    chance * lands(use, target) * (saved if use.power.is_sure_alone else 1 - saved)
                )
        yield target, full, taken[target.id, False] + taken[target.id, True]


def _taken(use: Use, able: Sequence[Combatant]) -> Counter[tuple[str, bool]]:
    """The chance that each is taken, alone or with others, over the rolls for how many."""
    power, chances = use.power, Counter[tuple[str, bool]]()
    counts = rolled(power.targets if power.targets and len(able) > 1 else str(len(able)), use.level)
    for most, one in counts.items():
        for hit_dice, other in rolled(power.hit_dice or "0", use.level).items():
            chosen = applying.taken(power, able, most, hit_dice)
            for target in chosen:
                chances[target.id, len(chosen) == 1] += one * other  # type: ignore[assignment]
    return chances


def damage(use: Use, target: Combatant, is_taken: float, *, is_alone: bool) -> Distribution:
    """What one target takes, given the chance that they are among those taken."""
    tags, saved = use.power.tags, saves(use, target, is_alone=is_alone)
    cases = []
    for has_saved, chance in ((False, 1 - saved), (True, saved)):
        total = _NOTHING
        for effect in use.effects_on(target):
            if effect.does in ("damage", "drain") and effect.on_save != (
                "none" if has_saved else "only"
            ):
                is_halved = has_saved and effect.on_save == "half"
                total = total.plus(_through(use, target, effect.dice, is_halved=is_halved))
        cases.append((total, is_taken * lands(use, target) * chance))
    aim = use.attack_on(target)
    if aim and use.power.on_miss and not wards.immunity(target, tags):
        misses = blows.chance_to_reach(use.user, target) * (1 - aim.chance)
        cases.append((_through(use, target, use.power.on_miss), is_taken * misses))
    return Distribution.mixed([*cases, (_NOTHING, max(1 - sum(chance for _, chance in cases), 0))])


def _through(use: Use, target: Combatant, formula: str, *, is_halved: bool = False) -> Distribution:
    """The damage that their wards let through."""
    tags, amounts = use.power.tags, rolled(formula, use.level)
    if wards.per_die(target, tags):
        amounts = wards.less_one_a_die(dice_of(formula, use.level))
    return amounts.mapped(lambda n: wards.lessened(target, max(n, 0), tags, saved=is_halved)[0])
