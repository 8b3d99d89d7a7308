"""What a combatant has in their hands, and whom they hold."""

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.conditions import (
    DISARMED,
    ENTANGLED,
    GUARD_DOWN,
    HOLDING,
    HOLDS,
    IMPALED,
    UNLOADED,
    for_the_fight,
)
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Condition, Fight

# Keys of `Combatant.memo`. Without `_HELD`, the sheet says which weapon is in hand. `_GRIP` is 1
# for two hands on an Adaptable weapon, and -1 for one on a Two-handed weapon.
_HELD, _GRIP, _PAIRED, _DROPPED, _SHOT, _TIED = (
    *("held", "both_hands", "paired", "dropped", "shot", "tied"),
)
_NONE = -1


def held(combatant: Combatant) -> int:
    """The place of the weapon in their main hand."""
    return sheet_of(combatant).place_held(combatant.memo.get(_HELD))


def must_draw(combatant: Combatant, place: int) -> bool:
    """Only if their sheet says what is in hand. A fist is always ready."""
    weapons = sheet_of(combatant).weapons
    if place >= len(weapons) or not any(weapon.held for weapon in weapons):
        return False
    is_beside = weapons[place].held and (_HELD not in combatant.memo or weapons[place].off_hand)
    return not (is_beside or place == held(combatant))


def other_weapon(combatant: Combatant, place: int) -> tuple[int, Weapon] | None:
    """The best Off-hand weapon to pair with the one at `place`, and its own place."""
    whole = kit.whole_weapons(sheet_of(combatant))
    if place in whole and (whole[place].two_handed or whole[place].ranged):
        return None
    others = [
        (at, weapon)
        for at, weapon in whole.items()
        if at not in (place, dropped(combatant)) and weapon.off_hand
    ]
    return max(others, key=lambda other: other[1].off_hand, default=None)


def parrying(combatant: Combatant) -> dict[int, Weapon]:
    """The weapons in hand that have some Defensive left, with as much as that is."""
    sheet, main, grip = sheet_of(combatant), held(combatant), combatant.memo.get(_GRIP, 0)
    whole = kit.whole_weapons(sheet)
    is_free = grip < 0 or main not in whole or main == dropped(combatant)
    in_hand = sheet.parrying(len(sheet.weapons) if is_free else main, both_hands=grip > 0)
    return {
        place: weapon.evolve(defensive=left)
        for place, weapon in in_hand.items()
        if place in whole and place != dropped(combatant)
        if (left := weapon.defensive - kit.lost(sheet, kit.WORN, weapon)) > 0
    }


def on_guard(combatant: Combatant) -> list[Weapon]:
    """Those of them that have not just attacked."""
    down = (held(combatant), combatant.memo.get(_PAIRED)) if combatant.has(GUARD_DOWN) else ()
    return [weapon for place, weapon in parrying(combatant).items() if place not in down]


def after_attacking(attacker: Combatant, place: int, grip: int, paired: int | None) -> Combatant:
    """They go on holding that weapon, and the `paired` one if it struck too."""
    now = {_HELD: place, _GRIP: grip, _PAIRED: _NONE if paired is None else paired}
    return attacker if now.items() <= attacker.memo.items() else attacker.remembering(**now)


def dropped(combatant: Combatant) -> int | None:
    """The place of the weapon that they have lost, if any."""
    return combatant.memo.get(_DROPPED, held(combatant)) if combatant.has(DISARMED) else None


def dropping(combatant: Combatant, place: int) -> Combatant:
    return for_the_fight(combatant, DISARMED).remembering(**{_DROPPED: place})


def is_unloaded(combatant: Combatant, place: int) -> bool:
    return combatant.has(UNLOADED) and combatant.memo.get(_SHOT, place) == place


def unloading(combatant: Combatant, place: int) -> Combatant:
    return for_the_fight(combatant, UNLOADED).remembering(**{_SHOT: place})


def to_reload(combatant: Combatant) -> Weapon | None:
    sheet = sheet_of(combatant)
    armed = ((place, sheet.armed(weapon)) for place, weapon in sheet.at_hand().items())
    empty = (weapon for place, weapon in armed if is_unloaded(combatant, place))
    return next((w for w in empty if w.reload_greater or w.reload_lesser), None)


def holding(fight: Fight, holder_id: str, victim_id: str, hold: str, place: int = _NONE) -> Fight:
    """One holds the other, and so lets go of anyone else. `place` is the weapon that does it."""
    fight = released(fight, holder_id)
    holder, victim = fight.combatants[holder_id], fight.combatants[victim_id]
    tied = place if hold in (IMPALED, ENTANGLED) else _NONE
    holder = holder.under(Condition(id=HOLDING, source=victim_id)).remembering(**{_TIED: tied})
    return fight.replacing(holder, victim.under(Condition(id=hold, source=holder_id)))


def tied(holder: Combatant) -> int | None:
    """The place of the weapon that is stuck in or around a foe."""
    place = holder.memo.get(_TIED, _NONE) if holder.has(HOLDING) else _NONE
    return None if place == _NONE else place


def captive_of(fight: Fight, holder: Combatant) -> Combatant | None:
    hold = holder.condition(HOLDING)
    return fight.combatants.get(hold.source or "") if hold else None


def holder_of(fight: Fight, victim: Combatant) -> Combatant | None:
    sources = (c.source or "" for c in victim.conditions if c.id in HOLDS)
    return next(filter(None, map(fight.combatants.get, sources)), None)


def released(fight: Fight, holder_id: str) -> Fight:
    """They let go of whoever they hold."""
    holder = fight.combatants[holder_id]
    if victim := captive_of(fight, holder):
        kept = (c for c in victim.conditions if not (c.id in HOLDS and c.source == holder_id))
        fight = fight.replacing(victim.evolve(conditions=tuple(kept)))
    return fight.replacing(holder.without(HOLDING)) if holder.has(HOLDING) else fight


def freed(fight: Fight, victim_id: str) -> Fight:
    """Nobody holds them any more."""
    for hold in fight.combatants[victim_id].conditions:
        if hold.id in HOLDS and hold.source and hold.source in fight.combatants:
            fight = released(fight, hold.source)
    victim = fight.combatants[victim_id]
    kept = tuple(c for c in victim.conditions if c.id not in HOLDS)
    return fight if kept == victim.conditions else fight.replacing(victim.evolve(conditions=kept))


def state(combatant: Combatant) -> tuple[int | None, ...]:
    """All that their memo says of what is in their hands, for whatever is worked out from it."""
    return tuple(map(combatant.memo.get, (_HELD, _GRIP, _PAIRED, _DROPPED)))
