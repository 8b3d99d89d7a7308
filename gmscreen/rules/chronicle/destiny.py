"""Destiny points and Glory on a test: what each buys, and how it is paid for."""

from gmscreen.rules.chronicle.effects import EVERY_DIE, Boon, Change, Cost
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.text import Message, Text, UserError, msg

BURNT_BONUS = 5
POINTS = ("spend", "burn")
_SPENT, _BURNT = msg("destiny spent"), msg("destiny burnt")


def _boon(boon_id: str, name: Text, cost: Cost, on: str, amount: int) -> Boon:
    return Boon(boon_id, name, (Change(on, _BURNT if cost == "burn" else _SPENT, amount),), cost)


BOONS = {
    boon.id: boon
    for boon in (
        _boon("bonus", "+1B", "spend", "extra_bonus", 1),
        _boon("turn", "1B → 1D", "spend", "bonus_to_dice", 1),
        _boon("steady", msg("Cancel −1D"), "spend", "penalty", -1),
        _boon("hinder", msg("−1D to the foe"), "spend", "penalty", 1),
        _boon("all", msg("All B → D"), "burn", "bonus_to_dice", EVERY_DIE),
        _boon("five", f"+{BURNT_BONUS}", "burn", "result", BURNT_BONUS),
        _boon("succeed", msg("Succeed with one degree"), "burn", "outcome", 1),
        _boon("foil", msg("Make the foe fail"), "burn", "outcome", -1),
    )
}
# These are for the test of somebody else.
AGAINST = ("hinder", "foil")
GLORY = Boon("glory", msg("Glory"), (Change("extra_bonus", msg("Glory"), 1),), "glory")

# The tester's house pays for this one, and their sheet nothing.
INFLUENCE = Boon(
    "influence", msg("Influence"), (Change("bonus", msg("Influence"), 1),), "influence"
)
INFLUENCE_A_BONUS_DIE = 2


def cancelling(cost: Cost) -> Boon:
    """A point of the same kind undoes another's."""
    name = msg("Cancel their burning") if cost == "burn" else msg("Cancel their spending")
    return Boon("cancel", name, (), cost)


def chosen(option: str) -> Boon | None:
    """The boon that an action's option names. After a colon comes who pays, if not its maker."""
    boon_id, _, payer = option.partition(":")
    return BOONS[boon_id]._replace(payer=payer) if boon_id in BOONS else None


def can_pay(sheet: ChronicleSheet, cost: Cost, boon_id: str = "") -> bool:
    if cost in POINTS:
        return sheet.destiny_left > 0
    return sheet.glory > 0 if cost == "glory" else not cost or boon_id not in sheet.used_today


def paid(sheet: ChronicleSheet, cost: Cost, boon_id: str = "", name: str = "") -> ChronicleSheet:
    """The sheet once a boon is paid for. A point that is spent can't be burnt until it returns."""
    if not can_pay(sheet, cost, boon_id):
        if cost == "daily":
            raise UserError(msg("{name} can use that only once a day, on one test.", name=name))
        what = GLORY.name if cost == "glory" else msg("Destiny points")
        raise UserError(msg("{name} has too few to pay for it: {what}.", name=name, what=what))
    match cost:
        case "spend":
            return sheet.evolve(destiny_spent=sheet.destiny_spent + 1)
        case "burn":
            return sheet.evolve(destiny_points=sheet.destiny_points - 1)
        case "glory":
            return sheet.evolve(glory=sheet.glory - 1)
        case "influence":
            return sheet
    return sheet.having_used(boon_id) if cost else sheet


def told(name: str, cost: Cost, what: Text) -> Message:
    match cost:
        case "spend":
            return msg("{name} spends a destiny point: {what}", name=name, what=what)
        case "burn":
            return msg("{name} burns a destiny point: {what}", name=name, what=what)
        case "glory":
            return msg("{name} spends a point of Glory: +1B", name=name)
        case "influence":
            return msg("{name} spends 2 of their house's Influence: +1B", name=name)
    return msg("{name} uses {what}", name=name, what=what)
