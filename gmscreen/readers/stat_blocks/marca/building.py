"""Makes the sheet."""

from itertools import groupby, islice

from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.gear import PLAIN_WEAPON
from gmscreen.readers.stat_blocks.marca.arms import Arm
from gmscreen.rules.marca.classes import MONSTER, all_classes
from gmscreen.rules.marca.gear import MAX_ATTACKS, Weapon
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.sheet import DEFAULT_MORALE, METRES_PER_SQUARE, MarcaSheet
from gmscreen.text import msg

_USUAL_CLASS = "fighter"


def build(draft: Draft) -> MarcaSheet:
    sheet = MarcaSheet(
        class_id=_class_id(draft),
        level=draft.get("count:level", 1),
        scores=draft.of_kind("ability"),
        hit_dice=draft.get("hit_dice:label", HitDice()),
        hit_rolls=draft.get("hit_rolls:label", ()),
        morale=draft.get("count:morale", DEFAULT_MORALE),
        specials=draft.get("count:specials", max(draft.pile("stars"), default=0)),
        saves_as=draft.get("saves:class", _USUAL_CLASS),
        intelligent=bool(draft.pile("intelligent")),
        weapons=_weapons(draft),
    ).evolve(armour=draft.worn("armour"), shield=draft.worn("shield"))
    if (level := draft.facts.get("saves:level")) and (level.fixed or level.value != sheet.rank):
        sheet = sheet.evolve(save_level=level.value)
    return draft.with_printed_values(_moving(draft, _armoured(draft, sheet)))


def _class_id(draft: Draft) -> str:
    has_hit_dice = "hit_dice:label" in draft.facts
    for class_id, level, text in draft.pile("maybe_class"):
        if not draft.name:
            draft.name = text
        elif has_hit_dice or "class:id" in draft.facts:
            draft.keep(text)
        if not has_hit_dice and "class:id" not in draft.facts:
            draft.facts.setdefault("count:level", Fact("count:level", level))
            draft.facts["class:id"] = Fact("class:id", class_id)
    if class_id := draft.get("class:id"):
        return str(class_id)
    if has_hit_dice:
        return MONSTER
    if draft.of_kind("ability") or "count:level" in draft.facts:
        name = all_classes()[_USUAL_CLASS].name
        draft.remark(msg("No class is given, so it is taken as {name}.", name=name))
        return _USUAL_CLASS
    draft.remark(msg("No hit dice are given, so they are taken as 1."))
    return MONSTER


def _armoured(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """A monster's armour class is its own, unless what it wears accounts for it."""
    natural = draft.get("natural_armour:label")
    sheet = sheet if natural is None else sheet.evolve(natural_armour=natural)
    printed = [fact for fact in draft.facts.values() if fact.kind == "armour_class"]
    if not printed:
        return sheet
    value, fixed = printed[0].value, printed[0].fixed
    if printed[-1].value != value:
        draft.remark(msg("The two armour classes disagree, and the first stands."))
    draft.facts["derived:armour_class"] = Fact("derived:armour_class", value, fixed)
    if not sheet.is_monster or fixed or natural is not None:
        return sheet
    own = sheet.evolve(natural_armour=value + sum(shield.bonus for shield in sheet.shield))
    return (
        own
        if sheet.by_formula("armour_class") != value == own.by_formula("armour_class")
        else sheet
    )


def _moving(draft: Draft, sheet: MarcaSheet) -> MarcaSheet:
    """A monster's movement is its own too, while a character's has a formula."""
    movement = draft.facts.get("pace:movement")
    own = draft.get("pace:own")
    if movement and sheet.is_monster and not movement.fixed and own is None:
        own = movement.value
    if movement:
        distance, unit = movement.value
        squares = max(distance // METRES_PER_SQUARE, 1) if unit == "metres" else distance
        draft.facts["derived:movement"] = Fact("derived:movement", squares, movement.fixed)
    return sheet.evolve(pace=own.distance, pace_unit=own.unit) if own else sheet


def _weapons(draft: Draft) -> tuple[Weapon, ...]:
    """Pairs the line of attacks with the line of damage."""
    stated = {arm.weapon.name for arm in draft.pile("weapon") if arm.stated}
    arms: list[Arm] = [a for a in draft.pile("weapon") if a.stated or a.weapon.name not in stated]
    damages: list[str] = draft.pile("damage")
    if damages and all(arm.stated for arm in arms):
        known = {arm.weapon.damage for arm in arms}
        damages = [dice for dice in damages if dice not in known]
        arms += [Arm(Weapon(name=PLAIN_WEAPON), False, False) for _ in damages]
    shares = iter(_shares(draft, [arm for arm in arms if not arm.stated], damages))
    weapons: list[Weapon] = []
    for arm in arms:
        weapons += [arm.weapon] if arm.stated else _with_damage(draft, arm, next(shares))
    return tuple(weapons)


def _shares(draft: Draft, arms: list[Arm], damages: list[str]) -> list[list[str]]:
    """The damage for each attack: one for all its blows, one for each blow, or none."""
    blows = [arm.weapon.attacks for arm in arms]
    if len(damages) == sum(blows):
        rest = iter(damages)
        return [list(islice(rest, count)) for count in blows]
    if len(damages) > len(arms):
        draft.remark(msg("There is more damage than there are attacks. Check them."))
        draft.keep("/".join(damages))
    return [damages[place : place + 1] for place in range(len(arms))]


def _with_damage(draft: Draft, arm: Arm, damages: list[str]) -> list[Weapon]:
    weapon = arm.weapon
    if not damages and not arm.listed:
        draft.remark(
            msg(
                "{name} has no damage, so it is taken as {dice}.",
                name=weapon.name,
                dice=weapon.damage,
            )
        )
    if len(set(damages)) <= 1:
        return [weapon.evolve(damage=damages[0]) if damages else weapon]
    # Blows that differ become attacks apart, and only natural ones are made in the same turn.
    runs = ((dice, min(len(list(run)), MAX_ATTACKS)) for dice, run in groupby(damages))
    return [weapon.evolve(damage=dice, attacks=count, natural=True) for dice, count in runs]
