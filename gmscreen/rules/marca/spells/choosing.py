"""Which spell to cast, and on whom: the one that is worth the most hit points, roughly."""

from collections.abc import Iterator
from functools import lru_cache

from gmscreen.rules.combat import Combatant, Fight, Request, helpless
from gmscreen.rules.combat.board_rules import ALONE, Placing, catching, caught_by
from gmscreen.rules.dice import Pool
from gmscreen.rules.marca import attack, turn
from gmscreen.rules.marca.effects import applying, states, wards
from gmscreen.rules.marca.effects.applying import Use
from gmscreen.rules.marca.effects.powers import SELF, Effect
from gmscreen.rules.marca.figures import dice_of, number_of
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.rules.marca.spells import casting, chances, stock
from gmscreen.rules.marca.spells.catalogue import Spell
from gmscreen.rules.values import game_table

# With no board, an area takes one more target for each square of its size, up to this many.
MOST_CAUGHT_OFF_THE_BOARD = 4
# Only the likeliest targets are tried as the centre of an area.
_MOST_CENTRES = 8
_FRIENDS_COUNT = 2
_USUAL_CHANCE_TO_HIT = 0.5
_ROUNDS_THAT_MATTER = 3
# What a point of each is worth, in hit points over a fight.
_WORTH = {
    "to_hit": 0.8,
    "damage": 0.8,
    "armour": 0.8,
    "saves": 0.2,
    "hit_at": -0.8,
    "strength": 0.4,
}
_FLAT_WORTH = {"doubles": 4, "damage_dice": 4, "base_armour": 1, "attackers_save": 1}


def best(fight: Fight, caster_id: str, placing: Placing | None = None) -> Request | None:
    """The best casting, if it is worth more than their weapons."""
    caster = fight.combatants[caster_id]
    spells = stock.castable(caster)
    if not spells or states.having(caster, "no_casting") or helpless.cause(caster):
        return None
    options = (
        option
        for spell in spells
        if spell.power.effects and (not spell.waits or stock.is_at_hand(caster, spell))
        for option in _Chooser(
            fight, Request(caster_id, casting.ACTION, weapon=spell.id), spell, placing
        ).options()
    )
    worth, request = max(options, key=lambda option: option[0], default=(0.0, None))
    return request if worth > _weapons_worth(caster) else None


def completed(fight: Fight, request: Request, placing: Placing | None = None) -> Request:
    """A casting with a target, if it had none, and with all the others whom it would take."""
    spell = casting.spell_of(fight, request)
    if spell is None:
        return request._replace(target=request.target or request.actor)
    chooser = _Chooser(fight, request, spell, placing)
    if request.target and (spell.power.range != SELF or not spell.power.effects):
        return chooser.on(request.target) or request
    options = list(chooser.options()) or list(_Chooser(fight, request, spell, None).options())
    chosen = max(options, key=lambda option: option[0], default=(0.0, None))[1]
    if chosen and placing and not chooser.on(chosen.target or ""):
        return request._replace(target=chosen.target)
    return chosen or request._replace(target=request.actor)


def is_a_mark(user: Combatant, foe: Combatant) -> bool:
    """Whether a power is aimed at that foe unasked: one who is noticed, and still in the fight."""
    is_out = foe.hidden or foe.stands_aside or states.having(foe, "gone")
    return not (is_out or states.overlooks(user, foe))


class _Chooser:
    """Weighs one spell. `placing` says whom it catches on a board, or that it can't reach."""

    def __init__(
        self, fight: Fight, request: Request, spell: Spell, placing: Placing | None
    ) -> None:
        self._fight, self._request, self._spell, self._placing = fight, request, spell, placing
        self._caster = fight.combatants[request.actor]
        level = casting.level_of(fight, request)
        self._times = spell.repeats * number_of(spell.darts or 1, level)
        self._use = Use(
            spell.power, self._caster, min(level, spell.volley) if spell.charges else level
        )
        self._worths: dict[str, float] = {}

    def options(self) -> Iterator[tuple[float, Request]]:
        power, tried = self._spell.power, 0
        is_set = self._spell.waits and not stock.is_at_hand(self._caster, self._spell)
        is_own = power.range == SELF or power.aim == "none" or is_set
        for target in [self._caster] if is_own else self._candidates():
            if request := self.on(target.id):
                yield self._worth_of(request), request
                tried += 1
                if tried >= (_MOST_CENTRES if power.area and self._placing else 1):
                    return

    def on(self, target_id: str) -> Request | None:
        power, request = self._spell.power, self._request._replace(target=target_id)
        if self._placing and (placed := self._placing(request)) is None:
            return None
        if self._placing and power.area:
            return placed
        if not power.takes_several or request.flag(ALONE):
            return request
        others = (c.id for c in self._candidates() if c.id != target_id and self._worth(c) > 0)
        if power.area:
            size = casting.spread(power, self._caster, self._use.level).size
            is_limited = power.aim == "foe" or size <= 1
            most = min(size + 1, MOST_CAUGHT_OFF_THE_BOARD) if is_limited else None
            return catching(request, [target_id, *others][:most])
        ids, most = [target_id], _highest(power.targets or "99", self._use.level)
        for key in others:
            if len(ids) < most and (
                not self._placing or self._placing(request._replace(target=key))
            ):
                ids.append(key)
        return catching(request, ids)

    def _candidates(self) -> list[Combatant]:
        """Those whom it is meant for, the most rewarding first, and the hidden not at all."""
        power, side = self._spell.power, self._caster.side
        sides = {effect.side for effect in power.effects}
        for_friends, for_foes = power.aim == "friend", power.aim == "foe" or "foes" in sides
        meant = (
            c
            for c in self._fight.combatants.values()
            if (for_friends if c.side == side else for_foes and is_a_mark(self._caster, c))
            if not c.sheet.harm.dead
        )
        return sorted(meant, key=lambda c: (-self._worth(c), c is not self._caster))

    def _worth_of(self, request: Request) -> float:
        power, level = self._spell.power, self._use.level
        caught = [self._fight.combatants[key] for key in caught_by(request)]
        if power.targets or power.hit_dice:
            able = [each for each in caught if self._worth(each)]
            most, hit_dice = (
                round(_mean(f or "99", level)) for f in (power.targets, power.hit_dice)
            )
            caught = applying.taken(power, able, most, hit_dice)
        return sum(map(self._worth, caught))

    def _worth(self, target: Combatant) -> float:
        if target.id not in self._worths:
            self._worths[target.id] = self._weighed(target)
        return self._worths[target.id]

    def _weighed(self, target: Combatant) -> float:
        use = self._use._replace(centre=target.id)
        if target.sheet.harm.dead or use.spares(target):
            return 0.0
        saved = chances.saves(use, target, is_alone=not use.power.takes_several)
        shares = {"none": 1 - saved, "half": 1 - saved / 2, "full": 1.0, "only": saved}
        good = sum(shares[e.on_save] * self._good(e, target) for e in use.effects_on(target))
        good *= chances.lands(use, target)
        if target.side == self._caster.side:
            return good if good > 0 else good * _FRIENDS_COUNT
        return -good

    def _good(self, effect: Effect, target: Combatant) -> float:
        """What it does for the target, in hit points. Harm is negative."""
        sheet, mean = sheet_of(target), _mean(effect.dice or "0", self._use.level)
        is_out = helpless.cause(target) or states.having(target, "no_attack")
        if states.is_any(target, effect.lifts):
            return sheet.hit_points
        match effect.does:
            case "damage" | "drain":
                dealt = wards.lessened(target, round(mean * self._times), self._use.power.tags)[0]
                return -min(dealt, 1.5 * sheet.hit_points) * (0.3 if is_out else 1)
            case "heal":
                is_urgent = sheet.harm.damage >= sheet.hit_points
                return min(mean, sheet.harm.damage) * (2 if is_urgent else 0.2)
            case "temporary":
                return max(mean - sheet.harm.temporary, 0) / 2
            case "condition" if not (is_out or target.has(effect.condition)):
                return self._condition(effect, target, round(mean))
        return 0.0

    def _condition(self, effect: Effect, target: Combatant, amount: int) -> float:
        row = game_table("marca/conditions.toml").get(effect.condition, {})
        state = states.State(effect.condition, "", row, self._use.level, amount)
        formula, _, unit = effect.lasts.rpartition(" ")
        rounds = _mean(formula, state.level) if unit == "r" else _ROUNDS_THAT_MATTER
        share, sheet = min(rounds / _ROUNDS_THAT_MATTER, 1), sheet_of(target)
        if "no_attack" in row or helpless.meant_by(effect.condition):
            return -share * (sheet.hit_points + 2)
        good = sum(worth * state.number(key) for key, worth in _WORTH.items())
        good += sum(worth for key, worth in _FLAT_WORTH.items() if key in row)
        good += (state.number("attacks", 100) - 100) / 25 - 3 * (state.number("movement", 1) == 0)
        good -= _mean(row.get("each_round", "0"), state.level) * _ROUNDS_THAT_MATTER
        return share * (good - 3 * len(sheet.prepared) * ("no_casting" in row))


def _weapons_worth(caster: Combatant) -> float:
    sheet = sheet_of(caster)
    weapons = turn.arms(sheet)
    blows = (
        attack.damage_roll(sheet, weapons[k])[0] for k in turn.routine(caster, next(iter(weapons)))
    )
    return _USUAL_CHANCE_TO_HIT * sum(
        max(_average(dice.terms) + dice.modifier, 1) for dice in blows
    )


@lru_cache(maxsize=512)
def _mean(formula: str, level: int) -> float:
    dice = dice_of(formula, level)
    return _average(dice.terms) + dice.modifier


def _highest(formula: str, level: int) -> int:
    dice = dice_of(formula, level)
    return sum(t.number * t.sides for t in dice.terms if isinstance(t, Pool)) + dice.modifier


def _average(terms: tuple[object, ...]) -> float:
    return sum(t.sign * t.kept * (t.sides + 1) / 2 for t in terms if isinstance(t, Pool))
