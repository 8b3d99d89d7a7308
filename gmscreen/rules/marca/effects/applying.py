"""Applies a power to its targets.

Dice are rolled in this order: how many it takes, any attack, the amounts, the saves, the durations.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.calendar.units import length_text
from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Outcome, conditions
from gmscreen.rules.combat.health import heal, is_dead, set_temporary
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Expression, Pool, Purpose
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.rules.marca.effects import blows, draining, states, wards
from gmscreen.rules.marca.effects.powers import SPELL, THE_FIGHT, TOUCH, Effect, Power
from gmscreen.rules.marca.figures import dice_of, duration_of
from gmscreen.rules.marca.rolls import D20, GM_MODIFIER, Trial
from gmscreen.rules.marca.sheet import SAVE_PREFIX, sheet_of
from gmscreen.text import Message, Text, labelled, msg, nmsg

BRIGHT = 13
DISPEL_FAILS_A_LEVEL = 5
_D100 = Pool(1, 100)
_AMOUNTS = {
    "damage": msg("Damage"),
    "drain": msg("Damage"),
    "heal": msg("Healing"),
    "temporary": msg("Temporary hit points"),
}


class Use(NamedTuple):
    """A power as someone uses it: at a `level`, and with the GM's `bonus` to its rolls."""

    power: Power
    user: Combatant
    level: int = 1
    bonus: int = 0
    centre: str = ""

    def effects_on(self, target: Combatant) -> list[Effect]:
        side = "friends" if target.side == self.user.side else "foes"
        return [
            effect
            for effect in self.power.effects
            if effect.side in ("any", side)
            and effect.place in ("any", "centre" if target.id == self.centre else "edge")
            and (not effect.only or states.is_any(target, effect.only))
            and not states.is_any(target, effect.unless)
        ]

    def spares(self, target: Combatant) -> Text:
        """Why it does nothing to them, or ""."""
        power, sheet = self.power, sheet_of(target)
        if name := wards.immunity(target, power.tags):
            return msg("immune ({why})", why=name)
        if power.most_hit_dice and strength_of(target) > (power.most_hit_dice, 0):
            return msg("too many hit dice")
        if power.most_wisdom and sheet.score("wisdom") > power.most_wisdom:
            return msg("too wise")
        if sheet.hit_points <= 0 and power.aim == "foe":
            return msg("already down")
        return "" if self.effects_on(target) else msg("not a creature that it affects")

    def attack_on(self, target: Combatant) -> blows.Aim | None:
        """The roll to hit, if it needs one."""
        power = self.power
        is_touch = power.range == TOUCH and not power.area and target.side != self.user.side
        if power.to_hit is None and not (is_touch and self._is_unwelcome(target)):
            return None
        own = (Modifier(power.name, power.to_hit or 0), Modifier(GM_MODIFIER, self.bonus))
        return blows.aim(self.user, target, own, is_shot=power.range != TOUCH)

    def save_of(self, target: Combatant, *, is_alone: bool) -> Trial | None:
        power, sheet = self.power, sheet_of(target)
        stopping = states.against(target, "save_stops", power.tags)
        is_dull = sheet.rank < power.saves_from and sheet.score("intelligence") < BRIGHT
        if not (power.save or stopping) or is_dull or states.is_any(target, power.unsaving):
            return None
        is_willing = power.aim == "friend" and target.side == self.user.side
        if is_alone if power.is_sure_alone else is_willing:
            return None
        trial = wards.trial(target, SAVE_PREFIX + (power.save or "spells"), power.tags)
        own = Modifier(power.name, power.save_bonus + power.lone_save_bonus * is_alone)
        # The GM's bonus is the user's, and goes to the attack if there is one.
        given = Modifier(GM_MODIFIER, 0 if self.attack_on(target) else -self.bonus)
        return trial._replace(modifiers=(*trial.modifiers, own, given))

    def resistance_of(self, target: Combatant) -> int:
        """The percentage with which they ignore it."""
        is_hostile = SPELL in self.power.tags and self._is_unwelcome(target)
        return sheet_of(target).magic_resistance if is_hostile else 0

    def _is_unwelcome(self, target: Combatant) -> bool:
        """A power meant for friends can also be turned on foes, as a prayer is."""
        power = self.power
        has_an_edge = bool(power.save) or any(each.side == "foes" for each in power.effects)
        return power.aim == "foe" or (has_an_edge and target.side != self.user.side)


def strength_of(combatant: Combatant) -> tuple[int, int]:
    """Hit dice or level, and then any plus."""
    sheet = sheet_of(combatant)
    return (sheet.hit_dice.number, sheet.hit_dice.bonus) if sheet.is_monster else (sheet.level, 0)


def taken(power: Power, able: Sequence[Combatant], most: int, hit_dice: int) -> list[Combatant]:
    """Those whom a power takes, given its rolls for how many. Hit dice go to the weakest first."""
    if not power.hit_dice:
        return list(able[:most])
    chosen = []
    for target in sorted(able, key=strength_of)[:most]:
        if (hit_dice := hit_dice - sheet_of(target).rank) >= 0:
            chosen.append(target)
    return chosen


def apply(fight: Fight, use: Use, target_ids: Iterable[str], context: Context) -> Outcome:
    """It checks no range, and spends nothing of the turn or the sheet."""
    targets = [fight.combatants[key] for key in dict.fromkeys(target_ids)]
    return _Application(fight, use, context).to(targets)


def _endurance(condition: Condition) -> tuple[int, int]:
    """Orders conditions by how long they last: rounds, the fight, a time, or until lifted."""
    if condition.ends_round is not None or condition.until:
        return 0, condition.ends_round or 0
    if condition.ends_at is not None:
        return 2, condition.ends_at
    return (1, 0) if condition.source else (3, 0)


class _Application:
    def __init__(self, fight: Fight, use: Use, context: Context) -> None:
        self._outcome, self._use, self._context = Outcome(fight), use, context
        self._rolled: dict[tuple[str, str], Working] = {}
        # Whether an amount is told once, ahead of the saves, and not with each target's harm.
        self._is_shared = False

    def to(self, targets: list[Combatant]) -> Outcome:
        use = self._use
        living = [t for t in targets if not is_dead(t, self._context.system)]
        chosen = self._chosen(list(self._able(living)) if use.power.effects else [])
        struck = [t for t in chosen if self._hits(t) and not self._resists(t)]
        self._is_shared = len(struck) > 1 or any(use.save_of(t, is_alone=True) for t in struck)
        for effect in (e for target in struck for e in use.effects_on(target) if e.dice):
            self._amount_of(effect)
        saves = [self._saves(target, is_alone=len(chosen) == 1) for target in struck]
        for target, saved in zip(struck, saves, strict=True):
            for effect in use.effects_on(target):
                is_up = not is_dead(self._now(target), self._context.system)
                if is_up and effect.on_save != ("none" if saved else "only"):
                    self._befall(self._now(target), effect, saved=saved)
        return self._outcome

    def _able(self, targets: list[Combatant]) -> Iterator[Combatant]:
        for target in targets:
            if why := self._use.spares(target):
                self._unaffected(target, why)
            else:
                yield target

    def _chosen(self, able: list[Combatant]) -> list[Combatant]:
        power, most, hit_dice = self._use.power, len(able), 0
        if power.targets and len(able) > 1:
            most = self._counted(power.targets, msg("Targets"))
        if power.hit_dice and able:
            hit_dice = self._counted(power.hit_dice, msg("Hit dice"))
        return taken(power, able, most, hit_dice)

    def _counted(self, formula: str, label: Text) -> int:
        return self._announced(self._roll(formula, label, "count")).total

    def _amount_of(self, effect: Effect) -> Working:
        is_new = ("damage", effect.dice) not in self._rolled
        working = self._roll(effect.dice or "0", _AMOUNTS.get(effect.does, msg("Amount")), "damage")
        is_apart = self._is_shared or effect.does in ("temporary", "condition")
        return self._announced(working) if is_new and is_apart else working

    def _announced(self, working: Working) -> Working:
        if working.roll:
            message = msg(
                "{name}, {roll}: {total}",
                name=self._use.power.name,
                roll=working.label,
                total=working.total,
            )
            self._tell(Event(message, (working,), about=(self._use.user.id,)))
        return working

    def _hits(self, target: Combatant) -> bool:
        aim = self._use.attack_on(target)
        if aim is None:
            return True
        user, name = self._use.user, self._use.power.name
        self._outcome, goes_on = blows.opening(self._outcome, user, target, self._context)
        if not goes_on or aim.is_sure:
            return goes_on
        purpose = Purpose("attack", labelled(user.name, name))
        roll = self._context.dice.roll(Expression((D20,), total_of(aim.modifiers)), purpose)
        self._tell(blows.report(user, target, name, aim, roll))
        lands = blows.connects(roll.total, roll.natural, aim.needed)
        if not lands and self._use.power.on_miss:
            self._befall(target, Effect("damage", self._use.power.on_miss), saved=False)
        return lands

    def _resists(self, target: Combatant) -> bool:
        chance = self._use.resistance_of(target)
        return chance > 0 and self._tries(
            target, Trial(msg("Magic resistance"), _D100, chance, True)
        )

    def _saves(self, target: Combatant, *, is_alone: bool) -> bool:
        trial = self._use.save_of(target, is_alone=is_alone)
        return self._tries(target, trial) if trial else self._use.power.is_sure_alone

    def _tries(self, who: Combatant, trial: Trial) -> bool:
        verdict, working = trial.roll(who.name, self._context)
        self._tell(
            check_event(who.name, working, trial.target, verdict, who.id, or_less=trial.under)
        )
        return verdict.success

    def _befall(self, target: Combatant, effect: Effect, *, saved: bool) -> None:
        working = self._amount_of(effect)
        fight, context, tags = self._outcome.fight, self._context, self._use.power.tags
        amount, shown = max(working.total, 0), [] if self._is_shared else [working]
        match effect.does:
            case "damage" | "drain":
                halved = saved and effect.on_save == "half"
                dealt, cuts = wards.lessened(target, amount, tags, working.roll, saved=halved)
                if cuts:
                    shown.append(Working(working.label, None, (Modifier("", amount), *cuts)))
                self._then(wards.hurt(fight, target.id, dealt, tags, context, tuple(shown)))
                if effect.does == "drain":
                    self._bolster(self._now(self._use.user), dealt)
            case "slay":
                left = sheet_of(target).hit_points + target.sheet.harm.temporary
                self._then(wards.hurt(fight, target.id, left, tags, context))
            case "levels":
                self._then(draining.drain(fight, target.id, amount, context))
            case "heal" if not self._lift(target, effect):
                self._then(heal(fight, target.id, amount, context, tuple(shown)))
            case "temporary":
                self._bolster(target, amount, effect.condition)
            case "condition":
                self._impose(target, effect, working.total)
            case "lift":
                if not self._lift(target, effect) and len(self._use.power.effects) == 1:
                    self._unaffected(target, msg("nothing to end"))
            case "dispel":
                self._dispel(target)

    def _bolster(self, target: Combatant, amount: int, condition_id: str = "") -> None:
        fight, had = self._outcome.fight, target.sheet.harm.temporary
        if amount >= had and (lender := target.condition(condition_id)):
            fight = fight.replacing(target.under(lender.evolve(lends=amount)))
        self._then(set_temporary(fight, target.id, max(amount, had), self._context))

    def _impose(self, target: Combatant, effect: Effect, amount: int) -> None:
        use, fight = self._use, self._outcome.fight
        level = use.level if SPELL in use.power.tags else 0
        condition = Condition(id=effect.condition, level=level, amount=amount)
        label = conditions.label_of(condition.id, target, self._context.system)
        message: Message = labelled(target.name, label)
        if effect.dice:
            message = msg("{what} ({n})", what=message, n=amount)
        shown: tuple[Working, ...] = ()
        if effect.lasts == THE_FIGHT:
            condition = condition.evolve(source=target.id)
        elif effect.lasts:
            working = self._roll(effect.lasts.rpartition(" ")[0], msg("Duration"), "duration")
            count, shown = working.total, (working,) if working.roll else ()
            if count <= 0:
                return
            if minutes := count * duration_of(effect.lasts, use.level).minutes:
                condition = condition.evolve(ends_at=self._context.now + minutes)
                message = msg("{what}, for {length}", what=message, length=length_text(minutes))
            else:
                anchor = fight.active.id if fight.active else None
                ends = max(fight.tracker.round, 1) + count
                condition = condition.evolve(ends_round=ends, anchor=anchor)
                message = nmsg(
                    "{what}, for {n} round", "{what}, for {n} rounds", count, what=message
                )
        if before := target.condition(condition.id):
            if _endurance(before) > _endurance(condition):
                self._unaffected(target, label)
                return
            condition = condition.evolve(lends=before.lends)
        event = Event(message, shown, about=(target.id,))
        self._then(Outcome(fight.replacing(states.put_under(target, condition)), (event,)))

    def _lift(self, target: Combatant, effect: Effect) -> bool:
        found = [c for c in target.conditions if states.id_of(c) in effect.lifts]
        for condition in found:
            self._end(target, condition)
        return bool(found)

    def _dispel(self, target: Combatant) -> None:
        for condition in (c for c in target.conditions if c.level):
            chance = 100 - DISPEL_FAILS_A_LEVEL * (condition.level - self._use.level)
            trial = Trial(self._use.power.name, _D100, chance, under=True)
            if chance >= 100 or self._tries(self._use.user, trial):
                self._end(target, condition)

    def _end(self, target: Combatant, condition: Condition) -> None:
        self._then(states.ended(self._outcome.fight, target.id, condition.id, self._context))

    def _roll(self, formula: str, label: Text, purpose_id: str) -> Working:
        """Each figure is rolled once, for all the targets."""
        if (purpose_id, formula) not in self._rolled:
            dice = dice_of(formula, self._use.level)
            purpose = Purpose(purpose_id, labelled(self._use.power.name, label))
            roll = self._context.dice.roll(dice, purpose) if dice.terms else None
            flat = () if roll else (Modifier("", dice.modifier),)
            self._rolled[purpose_id, formula] = Working(label, roll, flat)
        return self._rolled[purpose_id, formula]

    def _unaffected(self, target: Combatant, why: Text) -> None:
        sides = {effect.side for effect in self._use.power.effects}
        if sides == {"any"}:
            message = msg("{name} is unaffected: {why}", name=target.name, why=why)
            self._tell(Event(message, about=(target.id,)))

    def _now(self, combatant: Combatant) -> Combatant:
        return self._outcome.fight.combatants[combatant.id]

    def _tell(self, event: Event) -> None:
        if self._context.narrates:
            self._then(Outcome(self._outcome.fight, (event,)))

    def _then(self, later: Outcome) -> None:
        self._outcome = self._outcome.then(later)
