"""Ammunition, things that are thrown, and ranges."""

from gmscreen.rules.combat import Combatant, Fight, Outcome
from gmscreen.rules.events import Event, Modifier
from gmscreen.rules.marca import wares
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.settings import MISSILE_RANGES
from gmscreen.rules.marca.sheet import METRES_PER_SQUARE, MarcaSheet, sheet_of
from gmscreen.text import Message, msg

# Followed by an item's `use`, it is the id of that item as a weapon.
THROWN = "thrown:"
_BANDS = (
    Modifier(msg("short range"), 1),
    Modifier(msg("medium range"), 0),
    Modifier(msg("long range"), -1),
)


def thrown(sheet: MarcaSheet) -> dict[str, Weapon]:
    """Their lines stay when they run out, so that an id holds for the whole of a turn."""
    rows = wares.table("thrown")
    return {
        THROWN + item.use: Weapon(
            name=item.name,
            damage=rows[item.use]["damage"],
            ranged=True,
            harm=rows[item.use].get("harm", ""),
            magic="only" in rows[item.use],  # so that no immunity of the undead stops it
            ammunition=item.use,
        )
        for item in reversed(sheet.items)
        if item.use in rows and not item.stored
    }


def ammunition_of(weapon: Weapon) -> str:
    return str((weapon.ranged and (weapon.ammunition or wares.row_of(weapon).get("shoots"))) or "")


def shots_left(sheet: MarcaSheet, weapon: Weapon) -> int | None:
    """None if they are not counted, as the inventory has no line for them."""
    use = sheet.items and ammunition_of(weapon)
    lines = [item for item in sheet.items if item.use == use] if use else ()
    return sum(item.count for item in lines if not item.stored) if lines else None


def is_proposed(sheet: MarcaSheet, weapon: Weapon) -> bool:
    is_flask = wares.table("thrown").get(weapon.ammunition, {}).get("is_flask")
    return not is_flask and shots_left(sheet, weapon) != 0


def harms_only(weapon: Weapon) -> str:
    return str(wares.table("thrown").get(weapon.ammunition, {}).get("only", ""))


def shot(fight: Fight, shooter: Combatant, weapon: Weapon) -> Outcome:
    """Takes one from the first line that has any, and warns of the last."""
    sheet, use = sheet_of(shooter), ammunition_of(weapon)
    lines = [n for n, item in enumerate(sheet.items) if use and item.use == use and item.is_at_hand]
    if not lines:
        return Outcome(fight)
    sheet = sheet.using_up(lines[0])
    notes = (
        ()
        if shots_left(sheet, weapon)
        else (
            Event(_none_left(shooter, weapon), about=(shooter.id,), secret=shooter.side != "party"),
        )
    )
    return Outcome(fight.replacing(shooter.evolve(sheet=sheet)), notes)


def ranges_of(sheet: MarcaSheet, weapon: Weapon) -> list[int]:
    """In metres. There are none unless the house rule is on."""
    if not (weapon.ranged and MISSILE_RANGES in sheet.house_rules):
        return []
    row = wares.table("thrown").get(weapon.ammunition) or wares.row_of(weapon)
    return list(row.get("ranges", ()))


def metres_between(shooter: Combatant, target: Combatant) -> int | None:
    """A diagonal counts as one square."""
    if not (shooter.token and target.token):
        return None
    (x, y), (to_x, to_y) = shooter.token.at, target.token.at
    return max(abs(to_x - x), abs(to_y - y)) * METRES_PER_SQUARE


def range_modifiers(shooter: Combatant, target: Combatant, weapon: Weapon) -> tuple[Modifier, ...]:
    ranges, metres = ranges_of(sheet_of(shooter), weapon), metres_between(shooter, target)
    if not ranges or metres is None:
        return ()
    return (_BANDS[min(sum(metres > limit for limit in ranges), len(_BANDS) - 1)],)


def cannot_shoot(shooter: Combatant, target: Combatant | None, weapon: Weapon) -> Message | None:
    sheet = sheet_of(shooter)
    if shots_left(sheet, weapon) == 0:
        return _none_left(shooter, weapon)
    ranges, metres = ranges_of(sheet, weapon), target and metres_between(shooter, target)
    if ranges and metres and metres > ranges[-1]:
        return msg(
            "The target is {metres} m away, and the range is {limit} m.",
            metres=metres,
            limit=ranges[-1],
        )
    return None


def _none_left(shooter: Combatant, weapon: Weapon) -> Message:
    return msg("{name} has no shots left: {weapon}.", name=shooter.name, weapon=weapon.name)
