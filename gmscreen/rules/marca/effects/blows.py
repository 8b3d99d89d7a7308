"""The roll to hit, for a weapon or a spell: THAC0 against armour class, with both sides' states."""

from typing import NamedTuple

from gmscreen.rules.combat import Combatant, Context, Outcome
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Roll
from gmscreen.rules.events import Event, Modifier, Working, total_of
from gmscreen.rules.marca.effects import states, wards
from gmscreen.rules.marca.gear import ARMOUR_CLASS
from gmscreen.rules.marca.rolls import D20, Trial
from gmscreen.rules.marca.scores import HIGHEST_SCORE, LOWEST_SCORE, score_modifier
from gmscreen.rules.marca.sheet import SAVE_AGAINST_SPELLS, sheet_of
from gmscreen.text import Message, Text, msg, pmsg

ALWAYS_HITS = 20
ALWAYS_MISSES = 1
ATTACK = msg("Attack")


class Blow(NamedTuple):
    lands: bool
    summary: Message
    working: Working


class Aim(NamedTuple):
    """`armour` adds up to the armour class. Where it `is_sure`, that names why any roll hits."""

    modifiers: tuple[Modifier, ...]
    thac0: int
    armour: tuple[Modifier, ...]
    is_sure: Text = ""

    @property
    def needed(self) -> int:
        return self.thac0 - total_of(self.armour)

    @property
    def chance(self) -> float:
        bonus, needed = total_of(self.modifiers), self.needed
        hits = sum(connects(face + bonus, face, needed) for face in range(1, D20.sides + 1))
        return 1.0 if self.is_sure else hits / D20.sides


def aim(attacker: Combatant, target: Combatant, own: tuple[Modifier, ...], *, is_shot: bool) -> Aim:
    """`own` are the modifiers of the weapon or the spell, and of the circumstances."""
    modifiers = (
        sheet_of(attacker).modifier("dexterity" if is_shot else "strength"),
        *own,
        *(() if is_shot else altered_strength(attacker)),
        *states.modifiers(attacker, "to_hit"),
        *(states.modifiers(attacker, "to_hit_shots") if is_shot else ()),
        *states.against_foe(attacker, "to_hit_against", target),
        *states.modifiers(target, "hit_at"),
    )
    sure = states.having(target, "always_hit")
    dodges = states.against_foe(target, "armour_against", attacker)
    armour = (*armour_of(target, is_shot=is_shot), *(Modifier(name, -n) for name, n in dodges))
    return Aim(modifiers, attacker.sheet.value("thac0"), armour, sure.label if sure else "")


def daring(attacker: Combatant, target: Combatant) -> Trial | None:
    """The save that an attacker must make in order to strike at all, if any."""
    if ward := states.having(target, "attackers_save") or states.veil(target, attacker):
        return wards.trial(attacker, SAVE_AGAINST_SPELLS)._replace(label=ward.label)
    return None


def chance_to_reach(attacker: Combatant, target: Combatant) -> float:
    """The chance that an attack gets past its `opening`."""
    if states.having(target, "doubles"):
        return 0.0
    trial = daring(attacker, target)
    return trial.chance if trial else 1.0


def opening(
    outcome: Outcome, attacker: Combatant, target: Combatant, context: Context
) -> tuple[Outcome, bool]:
    """What the target's wards do before the roll to hit, and whether the attack then goes on."""
    if trial := daring(attacker, target):
        verdict, working = trial.roll(attacker.name, context)
        event = check_event(attacker.name, working, trial.target, verdict, attacker.id)
        outcome = outcome.then(Outcome(outcome.fight, (event,)))
        if not verdict.success:
            return outcome, False
    if doubles := states.having(target, "doubles"):
        message = msg(
            "{attacker} strikes a double of {target}, which vanishes",
            attacker=attacker.name,
            target=target.name,
        )
        fewer = outcome.fight.replacing(states.with_one_fewer(target, doubles.id))
        return outcome.then(
            Outcome(fewer, (Event(message, about=(attacker.id, target.id)),))
        ), False
    return outcome, True


def armour_of(target: Combatant, *, is_shot: bool = False) -> tuple[Modifier, ...]:
    usual = Modifier(ARMOUR_CLASS.label, target.sheet.value("armour_class"))
    return (usual, *wards.armour_changes(target, is_shot=is_shot))


def altered_strength(combatant: Combatant) -> tuple[Modifier, ...]:
    """How each change to the score of Strength moves its modifier."""
    score, changes = sheet_of(combatant).score("strength"), []
    for name, change in states.modifiers(combatant, "strength"):
        altered = min(max(score + change, LOWEST_SCORE), HIGHEST_SCORE)
        changes.append(Modifier(name, score_modifier(altered) - score_modifier(score)))
        score = altered
    return tuple(changes)


def connects(total: int, face: int | None, needed: int) -> bool:
    """A 20 or a 1 on the die settles it. A typed total has no face, so it is neither."""
    return face == ALWAYS_HITS or (face != ALWAYS_MISSES and total >= needed)


def outright(working: Working) -> Blow | None:
    face = working.roll.natural if working.roll else None
    if face == ALWAYS_HITS:
        return Blow(True, msg("a natural {face} always hits", face=face), working)
    if face == ALWAYS_MISSES:
        return Blow(False, msg("a natural {face} always misses", face=face), working)
    return None


def judged(working: Working, thac0: int, armour_class: int) -> Blow:
    if blow := outright(working):
        return blow._replace(working=working._replace(note=blow.summary))
    needed = thac0 - armour_class
    note = msg("THAC0 {thac0} against AC {armour}", thac0=thac0, armour=armour_class)
    summary = pmsg("sum", "{total}, needing {needed}", total=working.total, needed=needed)
    return Blow(connects(working.total, None, needed), summary, working._replace(note=note))


def report(
    attacker: Combatant, target: Combatant, weapon: Text, aim: Aim, roll: Roll | None
) -> Event:
    working = Working(ATTACK, roll, aim.modifiers)
    if aim.is_sure:
        lands, how = True, msg("any roll hits ({why})", why=aim.is_sure)
    else:
        lands, how, working = judged(working, aim.thac0, total_of(aim.armour))
    shown = [working] if roll else []
    if roll and len(aim.armour) > 1:
        usual = aim.armour[0]
        shown.append(Working(usual.label, None, (usual._replace(label=""), *aim.armour[1:])))
    names: dict[str, Text] = {"attacker": attacker.name, "target": target.name, "how": how}
    if lands:
        message = msg("{attacker} hits {target} ({weapon}): {how}", weapon=weapon, **names)
    else:
        message = msg("{attacker} misses {target} ({weapon}): {how}", weapon=weapon, **names)
    return Event(message, tuple(shown), about=(attacker.id, target.id))
