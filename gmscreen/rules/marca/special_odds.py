"""The exact odds of attacks that bring a special with them, by following each way they can go."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.combat import Combatant, HealthState, Request
from gmscreen.rules.combat.action_odds import Mean, Odds
from gmscreen.rules.combat.chances import MAX_LIVE_WORK, MEAN_DAMAGE, NEVER
from gmscreen.rules.dice import HouseRules
from gmscreen.rules.dice.odds import require_prompt
from gmscreen.rules.marca import attack, health, specials
from gmscreen.rules.marca.effects import blows, states
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Text, labelled, listing
from gmscreen.text.language import percent

# A case here costs about as much as this many steps of a distribution.
_WORK_OF_A_CASE = 60


class _Case(NamedTuple):
    """How things stand after some of the blows. `held` names the specials that have taken hold."""

    attacker: Combatant
    target: Combatant
    has_hit: bool = False
    held: frozenset[Text] = frozenset()

    @property
    def key(self) -> Hashable:
        sheet = sheet_of(self.target)
        borne = [(c.id, c.amount) for c in (*self.attacker.conditions, *self.target.conditions)]
        return self.left, sheet.rank, sheet.harm.dead, self.has_hit, self.held, *borne

    @property
    def left(self) -> int:
        return sheet_of(self.target).hit_points + self.target.sheet.harm.temporary


def of(
    attacker: Combatant,
    target: Combatant,
    weapons: Sequence[str],
    request: Request,
    rules: HouseRules,
) -> Odds:
    """The mean is of the hit points lost, so a poison that kills counts for all that were left."""
    first, work = _Case(attacker, target), 0
    cases: dict[Hashable, tuple[_Case, float]] = {first.key: (first, 1.0)}
    for weapon_id in weapons:
        before, cases = cases, {}
        dice = attack.stroke_of(attacker, target, weapon_id, request).damage
        for case, one in before.values():
            for later, other in _after(case, weapon_id, request, rules):
                key, work = later.key, work + _WORK_OF_A_CASE
                cases[key] = later, cases.get(key, (later, 0.0))[1] + one * other
            require_prompt(work, dice, MAX_LIVE_WORK)
    ends: dict[HealthState, float] = defaultdict(float)
    held: dict[Text, float] = defaultdict(float)
    hits = lost = hampered = 0.0
    for case, chance in cases.values():
        ends[health.state(sheet_of(case.target))] += chance
        hits, lost = hits + chance * case.has_hit, lost + chance * (first.left - case.left)
        hampered += chance * case.left * (len(case.target.conditions) > len(target.conditions))
        for name in case.held:
            held[name] += chance
    possible = sorted(
        ((s, min(p, 1.0)) for s, p in ends.items() if p > NEVER), key=lambda e: e[0].severity
    )
    shares = [labelled(name, percent(chance)) for name, chance in held.items()]
    caveat = listing(*shares) if shares else ""
    return Odds(
        min(hits, 1.0), Mean(MEAN_DAMAGE, lost), tuple(possible), caveat=caveat, hampers=hampered
    )


def _after(
    case: _Case, weapon_id: str, request: Request, rules: HouseRules
) -> Iterator[tuple[_Case, float]]:
    attacker, target = case.attacker, case.target
    if sheet_of(target).hit_points <= 0:
        yield case, 1.0
        return
    stroke, daring = (
        attack.stroke_of(attacker, target, weapon_id, request),
        blows.daring(attacker, target),
    )
    case = case._replace(attacker=states.after(attacker, "attack"))
    if doubles := states.having(target, "doubles"):
        yield case._replace(target=states.with_one_fewer(target, doubles.id)), 1.0
        return
    hits = stroke.aim.chance * (daring.chance if daring else 1)
    yield case, 1 - hits
    for amount, one in attack.amounts(stroke, target).items():
        struck = target.evolve(sheet=health.hit(target, amount, rules))
        hit = case._replace(target=states.after(struck, "hurt") if amount else struck, has_hit=True)
        if not stroke.weapon.special or sheet_of(struck).hit_points <= 0:
            yield hit, hits * one
            continue
        name = specials.power_for(stroke.weapon).name
        for user, victim, holds, other in specials.prospects(*hit[:2], stroke.weapon, rules):
            yield (
                _Case(user, victim, True, hit.held | {name} if holds else hit.held),
                hits * one * other,
            )
