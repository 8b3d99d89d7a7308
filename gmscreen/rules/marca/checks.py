"""Rolls made from a sheet, which change nothing."""

from gmscreen.rules.combat import Context
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.dice import Pool, Verdict
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca import attack, turn
from gmscreen.rules.marca.abilities import abilities_of, all_abilities
from gmscreen.rules.marca.effects import blows, wards
from gmscreen.rules.marca.gear import Weapon, both_ways
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.rolls import D20, SEARCHES, roll_with, trial_of
from gmscreen.rules.marca.scores import score_names
from gmscreen.rules.marca.sheet import SAVE_PREFIX, MarcaSheet
from gmscreen.text import Text, msg


def checks(sheet: MarcaSheet) -> tuple[Choice, ...]:
    ids = (*SEARCHES, *(SAVE_PREFIX + key for key in save_names()), *score_names(), "morale")
    usual = (Choice(check, trial_of(sheet, check).label) for check in ids)
    return (*usual, *(Choice(a.id, a.name) for a in abilities_of(sheet) if a.kind == "skill"))


def difficulties() -> tuple[tuple[int, Text], ...]:
    """The game has no scale of difficulty: each roll has its own number on the sheet."""
    return ()


def example_roll() -> str:
    return "d20+2 vs 14"


def common_rolls() -> tuple[Choice, ...]:
    return tuple(Choice(dice, dice) for dice in ("d20", "d4", "d6", "d8", "2d6", "d%"))


def roll_check(
    name: str, sheet: MarcaSheet, check: str, difficulty: int | None, context: Context
) -> Event:
    """Only an attack takes a difficulty, which is the target's armour class."""
    kind, _, index = check.partition(":")
    match kind:
        case "attack":
            return _attack(name, sheet, sheet.weapons[int(index)], difficulty, context)
        case "damage":
            weapon = sheet.weapons[int(index)]
            label = msg("{weapon}, damage", weapon=weapon.name)
            amount, working = attack.roll_damage(sheet, weapon, label, context)
            message = msg("{name}, {roll}: {total}", name=name, roll=label, total=amount)
            return Event(message, (working,))
        case "backstab":
            weapon = next(w for w in turn.arms(sheet).values() if not w.ranged)
            stab = weapon.evolve(to_hit=weapon.to_hit + attack.BACKSTAB_BONUS)
            event = _attack(name, sheet, stab, difficulty, context)
            return event._replace(
                message=msg("{what} · {note}", what=event.message, note=msg("double damage"))
            )
        case key if ability := all_abilities().get(key):
            from gmscreen.rules.marca import feats  # kept off the start

            return feats.from_the_sheet(name, sheet, ability, context)
        case "hit_die":
            die = Pool(1, sheet.hit_pool.sides)
            return check_event(name, roll_with(name, msg("Hit die"), die, (), context))
        case _:
            here = context.roller
            trial = wards.trial(here, check) if here else wards.innate_trial(sheet, check)
            verdict, working = trial.roll(name, context)
            return check_event(name, working, trial.target, verdict, or_less=trial.under)


def _attack(
    name: str, sheet: MarcaSheet, weapon: Weapon, armour_class: int | None, context: Context
) -> Event:
    working = roll_with(name, weapon.name, D20, attack.attack_modifiers(sheet, weapon), context)
    thac0 = sheet.value("thac0")
    if armour_class is not None:
        blow = blows.judged(working, thac0, armour_class)
        needed = thac0 - armour_class
        verdict = Verdict(blow.lands, working.total - needed)
        return check_event(name, blow.working, needed, verdict)
    reach = msg("hits AC {value} or worse", value=both_ways(thac0 - working.total))
    outright = blows.outright(working)
    note = outright.summary if outright else reach
    event = check_event(name, working)
    return event._replace(message=msg("{what} · {note}", what=event.message, note=note))
