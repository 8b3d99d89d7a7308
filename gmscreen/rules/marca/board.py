"""What the board needs to know of a sheet."""

from itertools import product

from gmscreen.rules.combat import Combatant, Condition, Context, Fight, Request
from gmscreen.rules.combat.board_rules import Blow, Outline, Placing, Profile, Reach, Sought, Spread
from gmscreen.rules.combat.fight import Move
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.events import Event
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca import form, gear, healing, menu, missiles, morale, turn
from gmscreen.rules.marca.abilities import acts_with_an_ability, all_abilities
from gmscreen.rules.marca.advancement import split as split
from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.effects import states, wards
from gmscreen.rules.marca.effects.states import overlooks as overlooks
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.scores import HIGHEST_SCORE, LOWEST_SCORE, score_modifier
from gmscreen.rules.marca.sheet import (
    BASE_MOVEMENT,
    FEARLESS,
    METRES_PER_SQUARE,
    SAVE_PREFIX,
    MarcaSheet,
    sheet_of,
)
from gmscreen.rules.marca.turn import is_attack as is_attack
from gmscreen.text import Message, msg

_ACTIONS: dict[Blow, str] = {
    "single": "attack",
    "every": "all_attacks",
    "charge": "charge",
    "free": "free_attack",
    "back": "backstab",
}
_CHECKS: dict[Sought, str] = {"treasure": "secret_doors", "traps": "traps"}


def profile(combatant: Combatant) -> Profile:
    sheet = sheet_of(combatant)
    weapons: dict[Reach, str] = {}
    for key, weapon in turn.arms(sheet).items():
        if not missiles.is_proposed(sheet, weapon):
            continue
        if weapon is not gear.UNARMED or "long" not in weapons:
            weapons.setdefault(_reach(weapon), key)
    if "long" not in weapons:
        weapons = {_lengthened(way, combatant): key for way, key in weapons.items()}
    intelligent = sheet.intelligent or not sheet.is_monster
    flees, holds_back = (bool(states.having(combatant, key)) for key in ("flees", "no_attack"))
    pace = states.scaled(combatant, "movement", 100)
    ranges = "shot" in weapons and missiles.ranges_of(sheet, turn.arms(sheet)[weapons["shot"]])
    return Profile(
        sheet.value("movement"),
        weapons,
        intelligent,
        flees,
        holds_back,
        pace,
        "large" in sheet.traits,
        bool(states.having(combatant, "gone")),
        ranges[-1] // METRES_PER_SQUARE if ranges else None,
    )


def movement_for(dexterity: int) -> int:
    return BASE_MOVEMENT + score_modifier(_in_range(dexterity))


def sheet_for(outline: Outline) -> MarcaSheet:
    """A first-level fighter with the usual kit, or a monster of one hit die."""
    if outline.side == "party":
        sheet = MarcaSheet(morale=FEARLESS, hit_rolls=(all_classes()["fighter"].hit_die,))
        for slot, ids in all_classes()[sheet.class_id].kit.items():
            sheet = sheet.with_gear(slot, tuple(gear.catalogue(slot)[key] for key in ids))
        if outline.dexterity is not None:
            sheet = sheet.evolve(scores={"dexterity": _in_range(outline.dexterity)})
    else:
        sheet = form.quick({}).evolve(intelligent=outline.intelligent)
        if outline.dexterity is not None:
            sheet = sheet.evolve(pace=movement_for(outline.dexterity))
    if outline.has_long_reach:
        sheet = sheet.with_gear("weapons", (gear.catalogue("weapons")["spear"], *sheet.weapons[1:]))
    return sheet.overridden("movement", outline.movement)


def request(blow: Blow, actor_id: str, target_id: str, weapon_id: str) -> Request:
    return Request(actor_id, _ACTIONS[blow], target_id, weapon_id)


def blow_of(fight: Fight, request: Request) -> tuple[Blow, Reach] | None:
    for blow, action in _ACTIONS.items():
        if action == request.action:
            actor = fight.combatants[request.actor]
            weapon = turn.arms(sheet_of(actor))[turn.chosen_weapon(fight, request)]
            return blow, _lengthened(_reach(weapon), actor)
    return None


def touch_of(fight: Fight, request: Request) -> Request | None:
    if request.action == "be_cured":
        return healing.casting_for(fight, request)
    return request if request.action in ("cure", "lay_on_hands", "pick_pockets") else None


def spread_of(fight: Fight, request: Request) -> Spread | None:
    if request.action in all_abilities():
        from gmscreen.rules.marca import feats  # kept off the start

        return feats.spread_of(fight, request)
    if request.action == "use":
        from gmscreen.rules.marca.loot import using  # kept off the start

        return using.spread_of(fight, request)
    if request.action != "cast":
        return None
    from gmscreen.rules.marca.spells import casting  # kept off the start

    return casting.spread_of(fight, request)


def completed(fight: Fight, request: Request, placing: Placing | None) -> Request:
    from gmscreen.rules.marca.loot import using  # kept off the start
    from gmscreen.rules.marca.spells import choosing  # as is this

    complete = using.completed if request.action == "use" else choosing.completed
    return complete(fight, request, placing)


def best_power(fight: Fight, actor_id: str, placing: Placing | None) -> Request | None:
    if acts_with_an_ability(sheet_of(fight.combatants[actor_id])):
        from gmscreen.rules.marca import feats  # kept off the start

        if request := feats.best(fight, actor_id, placing):
            return request
    if not menu.may_have_spells(fight.combatants[actor_id]):
        return None
    from gmscreen.rules.marca.spells import choosing  # kept off the start

    return choosing.best(fight, actor_id, placing)


def giving_up(fight: Fight, combatant_id: str, *, is_cornered: bool) -> Request | None:
    if not morale.is_routed(fight.combatants[combatant_id]):
        return None
    return Request(combatant_id, "surrender" if is_cornered else "escape")


def with_auras(fight: Fight) -> Fight:
    """Sets a paladin's aura on the friends around, and lifts it from those who have moved away."""
    everyone = fight.combatants.values()
    auras = {c.id: state for c in everyone if (state := states.having(c, "aura"))}
    changed = []
    for bearer, aura in ((fight.combatants[key], s.row["aura"]) for key, s in auras.items()):
        is_up = sheet_of(bearer).hit_points > 0
        for friend in (c for c in everyone if c.id not in auras):
            held = friend.condition(aura)
            is_near = is_up and friend.side == bearer.side and _are_neighbours(bearer, friend)
            if is_near and not held:
                changed.append(friend.under(Condition(id=aura, source=bearer.id)))
            elif held and held.source == bearer.id and not is_near:
                changed.append(friend.without(aura))
    return fight.replacing(*changed) if changed else fight


def _are_neighbours(one: Combatant, other: Combatant) -> bool:
    pairs = product(*(each.token.squares if each.token else () for each in (one, other)))
    return any(max(abs(x - to_x), abs(y - to_y)) <= 1 for (x, y), (to_x, to_y) in pairs)


def bars_moving(name: str, move: Move, *, has_attacked: bool) -> Message | None:
    """Why they can't move on, if so. A turn is an attack and one move, maybe in several goes."""
    if move.cost and has_attacked and not move.is_after_attack:
        return msg("{name} has moved and attacked: a turn is one move and one attack.", name=name)
    return None


def bars_attacking(name: str, move: Move) -> Message | None:
    if move.is_after_attack:
        return msg("{name} has attacked and moved: a turn is one move and one attack.", name=name)
    return None


def search(seeker: Combatant, sought: Sought, context: Context) -> tuple[bool, Event]:
    return _try(seeker, _CHECKS[sought], context)


def saves() -> tuple[Choice, ...]:
    return tuple(Choice(*each) for each in save_names().items())


def save(victim: Combatant, save_id: str, context: Context) -> tuple[bool, Event]:
    return _try(victim, SAVE_PREFIX + save_id, context)


def worth(combatant: Combatant) -> int:
    return combatant.sheet.value("xp")


def table(sought: Sought) -> str:
    return f"marca/{sought}.toml"


def _reach(weapon: gear.Weapon) -> Reach:
    return "shot" if weapon.ranged else "long" if weapon.polearm else "front"


def _lengthened(way: Reach, combatant: Combatant) -> Reach:
    """A weapon's reach, which is long for a hand weapon if the map says so of its figure."""
    is_long = way == "front" and combatant.token and combatant.token.has_long_reach
    return "long" if is_long else way


def _in_range(score: int) -> int:
    return min(max(score, LOWEST_SCORE), HIGHEST_SCORE)


def _try(combatant: Combatant, check: str, context: Context) -> tuple[bool, Event]:
    trial = wards.trial(combatant, check)
    verdict, working = trial.roll(combatant.name, context)
    event = check_event(
        combatant.name, working, trial.target, verdict, combatant.id, or_less=trial.under
    )
    return verdict.success, event
