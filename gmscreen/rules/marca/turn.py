"""What a turn allows: one weapon's attacks, all the natural attacks, or a spell."""

from gmscreen.rules.combat import Combatant, Fight, Request
from gmscreen.rules.marca import missiles
from gmscreen.rules.marca.effects import states
from gmscreen.rules.marca.gear import UNARMED, Weapon
from gmscreen.rules.marca.sheet import MarcaSheet, sheet_of

# Entries of `Tracker.spent`. An attack's is followed by the weapon's id.
SPELL = "spell"
ATTACK = "attack:"


def arms(sheet: MarcaSheet) -> dict[str, Weapon]:
    """What they can attack with, by id, the default first."""
    carried = {f"weapon:{i}": w for i, w in enumerate(sheet.weapons) if not w.is_breath}
    carried["unarmed"] = UNARMED
    return carried | missiles.thrown(sheet) if sheet.items else carried


def routine(actor: Combatant, weapon_id: str) -> list[str]:
    """A weapon's id for each attack of a turn in which this weapon is used."""
    usual = _usual_routine(sheet_of(actor), weapon_id)
    count = states.scaled(actor, "attacks", len(usual))
    return [usual[n % len(usual)] for n in range(count)]


def _usual_routine(sheet: MarcaSheet, weapon_id: str) -> list[str]:
    weapons = arms(sheet)
    used = weapons[weapon_id]
    if not used.natural:
        own = sheet.character_class
        return [weapon_id] * max(used.attacks, own.attacks_at(sheet.level) if own else 1)
    together = {key: w for key, w in weapons.items() if w.natural and w.ranged == used.ranged}
    return [key for key, weapon in together.items() for _ in range(weapon.attacks)]


def is_attack(spent: str) -> bool:
    return spent == SPELL or spent.startswith(ATTACK)


def used_up(fight: Fight, actor_id: str) -> list[str]:
    """The actor's spells and attacks in this turn, which is none unless it is theirs."""
    turn = fight.tracker.active
    if turn is None or turn.combatant != actor_id:
        return []
    return [entry for entry in fight.tracker.spent if is_attack(entry)]


def attacks_left(fight: Fight, actor_id: str) -> list[str] | None:
    """What remains of the routine that this turn began, or None while the choice is open."""
    used = [entry.removeprefix(ATTACK) for entry in used_up(fight, actor_id)]
    if not used:
        return None
    sheet = sheet_of(fight.combatants[actor_id])
    if SPELL in used or used[0] not in arms(sheet):
        return []
    left = routine(fight.combatants[actor_id], used[0])
    for weapon_id in used:
        if weapon_id in left:
            left.remove(weapon_id)
    return left


def chosen_weapon(fight: Fight, request: Request) -> str:
    """With none named, the next of the routine: repeating an attack goes claw, claw, bite."""
    weapons = arms(sheet_of(fight.combatants[request.actor]))
    if request.weapon in weapons:
        return request.weapon
    return next(iter(attacks_left(fight, request.actor) or weapons))


def all_attacks(fight: Fight, request: Request) -> list[str]:
    """What remains of the chosen weapon's routine, or else the whole of it."""
    whole = routine(fight.combatants[request.actor], chosen_weapon(fight, request))
    left = attacks_left(fight, request.actor)
    return left if left and left[0] in whole else whole
