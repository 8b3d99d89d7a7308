"""What a weapon rolls and deals in someone's hands."""

from gmscreen.rules.chronicle import kit
from gmscreen.rules.chronicle.abilities import ability_name, specialty_name
from gmscreen.rules.chronicle.effects import weapon_tags
from gmscreen.rules.chronicle.gear import FORGED, TRAINING, Weapon, printed_test, weapon_table
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt, hindered, qualified
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.events import Modifier, total_of
from gmscreen.text import msg

LEAST_BASE_DAMAGE = 1


def arms(sheet: ChronicleSheet) -> dict[str, Weapon]:
    """What they can attack with, by id. The one in hand is first, and bare fists last."""
    held = sheet.place_held()
    in_order = sorted(kit.whole_weapons(sheet).items(), key=lambda item: item[0] != held)
    carried = {f"weapon:{place}": weapon for place, weapon in in_order}
    return {**carried, "unarmed": weapon_table()["fist"]}


def wielded(sheet: ChronicleSheet, weapon_id: str) -> tuple[int, Weapon]:
    """The weapon with that id, or else the one in hand, as it is in their hands, and its place."""
    weapons = arms(sheet)
    key = weapon_id if weapon_id in weapons else next(iter(weapons))
    return int(key.partition(":")[2] or len(sheet.weapons)), sheet.armed(weapons[key])


def weapon_attempt(
    sheet: ChronicleSheet,
    weapon: Weapon,
    tags: tuple[str, ...] = (),
    target: ChronicleSheet | None = None,
) -> Attempt:
    """`tags` and `target` are the situation, for the qualities of both."""
    own = weapon_tags(weapon)
    if not weapon.test:
        ability, specialty = weapon.ability, weapon.specialty
        attempt = ability_attempt(sheet, ability, specialty, weapon.name, (*own, *tags), target)
        attempt = attempt.with_bonus(TRAINING, -sheet.armed(weapon).training)
        return attempt.plus(FORGED, 1) if weapon.castle_forged else attempt
    test, modifier = printed_test(weapon.test)
    attempt = (
        Attempt(weapon.name, test.rank)
        .with_bonus(weapon.name, test.bonus)
        .with_penalty(weapon.name, test.penalty)
        .plus(weapon.name, modifier)
    )
    attempt = qualified(attempt, sheet, (*own, *tags), target, printed=own)
    return hindered(attempt, sheet, weapon.ability)


def base_damage(sheet: ChronicleSheet, weapon: Weapon) -> tuple[Modifier, ...]:
    """A fixed damage is taken to include Powerful and any benefit, and may be 0, as a net's is."""
    if not weapon.damage_ability:
        return (Modifier(weapon.name, max(weapon.damage, 0)),)
    parts = [
        Modifier(ability_name(weapon.damage_ability), sheet.rank(weapon.damage_ability)),
        Modifier(weapon.name, weapon.damage),
        *sheet.effects("damage", *weapon_tags(weapon)),
    ]
    if sheet.armed(weapon).powerful:
        strength = sheet.bonus_dice("athletics", "strength")
        parts.append(Modifier(specialty_name("athletics", "strength"), strength))
    if (shortfall := LEAST_BASE_DAMAGE - total_of(parts)) > 0:
        parts.append(Modifier(msg("up to the minimum"), shortfall))
    return tuple(parts)
