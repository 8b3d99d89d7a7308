"""How a combatant fights in a forecast."""

from collections.abc import Hashable

from gmscreen.rules.combat import Combatant, Context, Fight, Request
from gmscreen.rules.marca import actions, attack, missiles, turn
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.sheet import sheet_of
from gmscreen.text import Text, msg


def summary() -> Text:
    return msg(
        "Everyone makes all their attacks, and a caster uses any spell that is worth more. "
        "An area or a breath catches up to four foes. Special attacks count, clerics turn undead, "
        "and whatever regenerates is burnt when it falls."
    )


def knows_morale() -> bool:
    return True


def morale_check(combatant: Combatant) -> Request | None:
    return Request(combatant.id, "morale") if sheet_of(combatant).is_monster else None


def has_left(combatant: Combatant) -> bool:
    for_good = tuple(c for c in combatant.conditions if c.ends_round is None)
    return bool(for_good and states.having(combatant.evolve(conditions=for_good), "no_attack"))


def strike(actor: Combatant) -> str:
    return "all_attacks"


def matchup(actor: Combatant, target: Combatant, blow: Request) -> Hashable:
    """Several attacks stop when the target falls, so then its hit points count too."""
    keys = turn.routine(actor, blow.weapon)
    strokes = [attack.stroke_of(actor, target, key, blow) for key in keys]
    theirs = sheet_of(target)
    hit_points = theirs.hit_points + theirs.harm.temporary if len(strokes) > 1 else None
    wards = tuple(state.id for state in states.borne(target))
    if any(stroke.weapon.special for stroke in strokes):
        return target.id, actor.id, blow.weapon
    return hit_points, wards, *[(s.needed - s.dice.modifier, s.damage, s.tags) for s in strokes]


def settle(fight: Fight, context: Context) -> Fight:
    return fight


def play_turn(fight: Fight, blow: Request, context: Context) -> Fight:
    """Attacks that are left when the target falls are not made."""
    actor = fight.combatants[blow.actor]
    if (sheet := sheet_of(actor)).items:
        loaded = [k for k, arm in turn.arms(sheet).items() if missiles.is_proposed(sheet, arm)]
        blow = blow if blow.weapon in loaded else blow._replace(weapon=loaded[0])
    if actor.conditions or fight.tracker.spent:
        if turn.attacks_left(fight, blow.actor):
            blow = blow._replace(weapon="")
        if actions.objection(fight, blow):
            return fight
    return actions.resolve(fight, blow, context).fight
