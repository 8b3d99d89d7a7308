"""The number that an attack must reach."""

from gmscreen.rules.chronicle.conditions import CAUTIOUS, CAUTIOUS_DEFENCE, DODGING, GUARD_DOWN
from gmscreen.rules.chronicle.gear import Weapon
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet, sheet_of
from gmscreen.rules.combat import Combatant, Condition, Request
from gmscreen.rules.events import Modifier, Working
from gmscreen.text import msg

CAUTION = msg("caution")
_DEFENCE, DODGE = msg("Defence"), msg("Dodge")
# Keys of `Combatant.memo`. With none of them, the first weapon is held.
_HELD, _BOTH_HANDS, _DODGE_TOTAL = "held", "both_hands", "dodge"


def defence(target: Combatant) -> Working:
    sheet = sheet_of(target)
    if (fixed := sheet.overrides.get("guarded_defence")) is not None:
        parts = [Modifier(_DEFENCE, fixed)]
    else:
        parts = [Modifier(_DEFENCE, sheet.value("combat_defence")), *_parries(target)]
    if target.has(CAUTIOUS):
        parts.append(Modifier(CAUTION, CAUTIOUS_DEFENCE))
    return Working(_DEFENCE, None, tuple(parts))


def after_attacking(attacker: Combatant, place: int, weapon: Weapon, both_hands: bool) -> Combatant:
    """They go on holding that weapon, which parries nothing until their next turn."""
    memo = attacker.memo
    if (memo.get(_HELD, 0), memo.get(_BOTH_HANDS, 0)) != (place, both_hands):
        attacker = attacker.remembering(**{_HELD: place, _BOTH_HANDS: int(both_hands)})
    if weapon.defensive:
        return attacker.under(Condition(id=GUARD_DOWN, until="turn_start"))
    return attacker.without(GUARD_DOWN)


def dodge_attempt(sheet: ChronicleSheet) -> Attempt:
    return ability_attempt(sheet, "agility", "dodge", DODGE)


def dodging(combatant: Combatant, total: int) -> Combatant:
    condition = Condition(id=DODGING, until="turn_start")
    return combatant.under(condition).remembering(**{_DODGE_TOTAL: total})


def opposition(target: Combatant, request: Request) -> Working | Attempt:
    """Their defence, the result of their Dodge action, or a dodge that is still to be rolled."""
    condition = target.condition(DODGING)
    if condition and condition.until and _DODGE_TOTAL in target.memo:
        return Working(DODGE, None, (Modifier("", target.memo[_DODGE_TOTAL]),))
    sheet = sheet_of(target)
    if condition or request.flag("dodge"):
        return dodge_attempt(sheet)
    hands = (target.memo.get(_HELD), target.memo.get(_BOTH_HANDS))
    return sheet.remembered(
        (defence, hands, *[c.id for c in target.conditions]), lambda: defence(target)
    )


def _parries(target: Combatant) -> list[Modifier]:
    held = sheet_of(target).place_held(target.memo.get(_HELD))
    in_hand = sheet_of(target).parrying(held, both_hands=bool(target.memo.get(_BOTH_HANDS)))
    return [
        Modifier(weapon.name, weapon.defensive)
        for place, weapon in in_hand.items()
        if not (place == held and target.has(GUARD_DOWN))
    ]
