"""The sheet as the GM fills it in."""

from collections.abc import Mapping

from gmscreen.rules.dice import Expression, Pool, read_faces
from gmscreen.rules.dice.sources import roll_faces
from gmscreen.rules.events import Modifier, total_of
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.marca import gear, gifts_form, missiles, money, own_spells, wares
from gmscreen.rules.marca.attack import attack_modifiers, damage_text
from gmscreen.rules.marca.classes import MONSTER, MONSTER_NAME, CharacterClass, class_choices
from gmscreen.rules.marca.effects import wards
from gmscreen.rules.marca.formulas import explained, labels
from gmscreen.rules.marca.gear import Weapon
from gmscreen.rules.marca.hit_dice import HitDice
from gmscreen.rules.marca.progression import save_names
from gmscreen.rules.marca.rolls import MORALE, SEARCHES
from gmscreen.rules.marca.scores import HIGHEST_SCORE, LOWEST_SCORE, score_names, scores_text
from gmscreen.rules.marca.settings import ENCUMBRANCE
from gmscreen.rules.marca.sheet import (
    DEFAULT_MORALE,
    FEARLESS,
    LOWEST_MORALE,
    MAX_LEVEL,
    NATURAL_AC,
    SAVE_PREFIX,
    MarcaSheet,
)
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.sheets import Derived, Gear, GearKind, Row, Section
from gmscreen.rules.sheets.form import MOST_COIN, sum_text
from gmscreen.text import Bilingual, Text, labelled, msg, signed

_PLAIN_WEAPON = Bilingual("Weapon", "Arma")
_HIT_DICE = Field(
    "hit_dice", msg("Hit dice"), "text", "1", hint=msg("Such as 3, 2+1 or ½"), words=("hd", "dg")
)
_MORALE = Field(
    "morale", MORALE, "number", DEFAULT_MORALE, LOWEST_MORALE, FEARLESS, words=("morale", "moral")
)
_MONSTERS_MAIN_VALUES = ("armour_class", "movement")
_LEVEL = Field("level", msg("Level"), "number", 1, 1, MAX_LEVEL)
_UNITS = (Choice("squares", msg("squares")), Choice("metres", msg("metres")))


def blank() -> MarcaSheet:
    return MarcaSheet()


def quick_fields() -> tuple[Field, ...]:
    hint = msg("Leave it at 0 to follow the hit dice")
    health_words = ("hp", "pg", "health", "pv", "vida")
    return (
        _HIT_DICE,
        Field("health", labels()["health"], "number", 0, 0, 9999, hint=hint, words=health_words),
        gear.ARMOUR_CLASS,
        Field("thac0", labels()["thac0"], "number", hint=hint, words=("thac0", "gac0")),
        gear.DAMAGE,
        gear.ATTACKS,
        _MORALE,
    )


def quick(values: Mapping[str, FieldValue]) -> MarcaSheet:
    given = {field.id: field.value for field in quick_fields()} | dict(values)
    weapon = Weapon(name=_PLAIN_WEAPON, damage=str(given["damage"]), attacks=int(given["attacks"]))
    return MarcaSheet(
        class_id=MONSTER,
        hit_dice=HitDice.read(str(given["hit_dice"])),
        natural_armour=int(given["armour_class"]),
        morale=int(given["morale"]),
        weapons=(weapon,),
        overrides={key: int(given[key]) for key in ("health", "thac0") if given[key]},
    )


def derived(sheet: MarcaSheet) -> tuple[Derived, ...]:
    return tuple(explained(sheet, key) for key in labels())


def at_a_glance(sheet: MarcaSheet) -> tuple[Derived, Derived, Derived]:
    armour = explained(sheet, "armour_class")._replace(abbreviation=msg("AC"))
    return explained(sheet, "health"), explained(sheet, "thac0"), armour


def highlights(sheet: MarcaSheet) -> tuple[Text, ...]:
    own = sheet.character_class
    if own is None:
        values = (labelled(labels()[key], sheet.value(key)) for key in _MONSTERS_MAIN_VALUES)
        attacks = (
            labelled(_times(weapon), damage_text(sheet, weapon) or gear.NO_DAMAGE)
            for weapon in sheet.weapons
        )
        return (labelled(msg("Hit dice"), str(sheet.hit_dice)), *values, *attacks)
    scores = (Modifier(name, sheet.score(key)) for key, name in score_names().items())
    return tuple(map(sum_text, (Modifier(own.name, sheet.level), *scores)))


def sections(sheet: MarcaSheet) -> tuple[Section, ...]:
    saves = (_rolled(sheet, name, SAVE_PREFIX + key) for key, name in save_names().items())
    rolls = (_fighting(sheet), Section(msg("Saving throws"), tuple(saves)))
    if (own := sheet.character_class) is None:
        return (
            _monster(sheet),
            gifts_form.traits(sheet),
            *rolls,
            *gifts_form.abilities(sheet),
            *_spells(sheet),
            _purse(sheet),
        )
    searches = (_rolled(sheet, labels()[key], key) for key in SEARCHES)
    return (
        _character(sheet, own),
        _scores(sheet),
        *gifts_form.abilities(sheet),
        *_spells(sheet),
        *rolls,
        Section(msg("Searching"), tuple(searches)),
        gifts_form.traits(sheet),
        _purse(sheet),
    )


def edit(sheet: MarcaSheet, field_id: str, value: FieldValue) -> MarcaSheet:
    """Apart from the scores, each field's id is the attribute that it sets."""
    if field_id in score_names():
        return sheet.evolve(scores={**sheet.scores, field_id: int(value)})
    if field_id.startswith("spell:"):
        from gmscreen.rules.marca.spells import sections  # kept off the start

        return sections.edit(sheet, field_id, value)
    if field_id.startswith(gifts_form.PREFIX):
        return gifts_form.edit(sheet, field_id, value)
    if field_id.startswith("coin:"):
        return sheet.with_purse(sheet.purse | {field_id.removeprefix("coin:"): int(value)})
    match field_id:
        case "hit_dice":
            return sheet.evolve(hit_dice=HitDice.read(str(value)))
        case "hit_rolls":
            return sheet.evolve(hit_rolls=_hit_rolls(sheet, str(value)))
        case "save_level":
            return sheet.evolve(save_level=None if value == sheet.rank else value)
        case _:
            return sheet.evolve(**{field_id: value})


def gear_kinds() -> tuple[GearKind, ...]:
    return (*gear.kinds(), own_spells.kind())


def inventory() -> GearKind:
    return wares.kind()


def starting_gear(slot: str) -> tuple[Gear, ...]:
    if slot == "items":
        return tuple(wares.catalogue().values())
    return own_spells.EXAMPLES if slot == own_spells.SLOT else tuple(gear.catalogue(slot).values())


def gear_summary(item: Gear) -> Text:
    if isinstance(item, wares.Item):
        return wares.summary(item)
    return own_spells.summary(item) if isinstance(item, own_spells.OwnSpell) else gear.summary(item)


def load_text(sheet: MarcaSheet) -> Text:
    load = labelled(msg("Load"), wares.kilograms(sheet.load))
    if ENCUMBRANCE not in sheet.house_rules:
        return load
    return msg(
        "{what} · {note}", what=load, note=labelled(labels()["movement"], sheet.value("movement"))
    )


def _purse(sheet: MarcaSheet) -> Section:
    """A monster's shows gold, and any other coin that it has."""
    rows = [
        _row(
            Field(
                "coin" if key == "gold" else f"coin:{key}", coin.name, "number", count, 0, MOST_COIN
            )
        )
        for (key, coin), count in zip(money.COINS.items(), sheet.purse.values(), strict=True)
        if count or key == "gold" or not sheet.is_monster
    ]
    is_weighed = ENCUMBRANCE in sheet.house_rules and not sheet.is_monster
    load = [Row(labelled(msg("Load"), wares.kilograms(sheet.load)))] if is_weighed else []
    return Section(msg("Purse"), (*rows, *load))


def _spells(sheet: MarcaSheet) -> tuple[Section, ...]:
    if not (sheet.is_monster or sheet.prepared or sheet.own_spells or slots.slots_of(sheet)):
        return ()
    from gmscreen.rules.marca.spells import sections  # kept off the start

    return sections.sections(sheet)


def _row(field: Field) -> Row:
    return Row(field.label, (field,))


def _rolled(sheet: MarcaSheet, label: Text, check: str, *fields: Field) -> Row:
    return Row(label, fields, check, wards.innate_trial(sheet, check).caption)


def _class_row(sheet: MarcaSheet) -> Row:
    choices = (*class_choices(), Choice(MONSTER, MONSTER_NAME))
    return _row(Field("class_id", msg("Class"), "choice", sheet.class_id, choices=choices))


def _hit_rolls_row(sheet: MarcaSheet) -> Row:
    faces = ", ".join(map(str, sheet.hit_rolls))
    hint = msg("The face of each hit die. Those left out count as average.")
    field = Field("hit_rolls", msg("HD faces"), "text", faces, hint=hint)
    return Row(field.label, (field,), "hit_die:", f"d{sheet.hit_pool.sides}")


def _specials_row(sheet: MarcaSheet) -> Row:
    hint = msg("Special abilities, each of which adds to the XP value")
    return _row(Field("specials", msg("Specials"), "number", sheet.specials, hint=hint))


def _character(sheet: MarcaSheet, own: CharacterClass) -> Section:
    """A broken requirement is pointed out, and allowed."""
    rows = [_class_row(sheet)]
    if unmet := own.unmet_needs(sheet.scores):
        rows.append(Row(msg("Needs {scores}", scores=scores_text(unmet)), style="nested"))
    rows.append(_row(_LEVEL._replace(value=sheet.level)))
    if own.max_level and not own.reaches(sheet.level):
        rows.append(Row(msg("Up to level {level}", level=own.max_level), style="nested"))
    return Section(msg("Character"), (*rows, _hit_rolls_row(sheet), _specials_row(sheet)))


def _monster(sheet: MarcaSheet) -> Section:
    armour = gear.ARMOUR_CLASS._replace(
        id="natural_armour", label=NATURAL_AC, value=sheet.natural_armour
    )
    pace = Field("pace", msg("Pace"), "number", sheet.pace, 0, 999)
    unit = Field("pace_unit", msg("Measured in"), "choice", sheet.pace_unit, choices=_UNITS)
    saves_as = Field("saves_as", msg("Saves as"), "choice", sheet.saves_as, choices=class_choices())
    save_level = _LEVEL._replace(id="save_level", value=sheet.saving_as[1])
    hint = msg("Can open and close the doors that the heroes have opened")
    rows = (
        _class_row(sheet),
        _row(_HIT_DICE._replace(value=str(sheet.hit_dice))),
        _hit_rolls_row(sheet),
        _row(armour),
        Row(pace.label, (pace, unit)),
        _row(saves_as),
        _row(save_level)._replace(style="nested"),
        _specials_row(sheet),
        _row(Field("intelligent", msg("Intelligent"), "flag", sheet.intelligent, hint=hint)),
    )
    return Section(MONSTER_NAME, rows)


def _scores(sheet: MarcaSheet) -> Section:
    rows = []
    for key, name in score_names().items():
        field = Field(key, name, "number", sheet.score(key), LOWEST_SCORE, HIGHEST_SCORE)
        modifier = sheet.modifier(key).value
        label = msg("{score} {modifier}", score=name, modifier=signed(modifier))
        rows.append(_rolled(sheet, label if modifier else name, key, field))
    return Section(msg("Scores"), tuple(rows))


def _fighting(sheet: MarcaSheet) -> Section:
    rows = []
    for index, weapon in (each for each in enumerate(sheet.weapons) if not each[1].is_breath):
        to_hit = signed(total_of(attack_modifiers(sheet, weapon)))
        rows.append(Row(_times(weapon), (), f"attack:{index}", to_hit))
        if damage := damage_text(sheet, weapon):
            rows.append(Row(msg("Damage"), (), f"damage:{index}", damage, "nested"))
        if (shots := missiles.shots_left(sheet, weapon)) is not None:
            rows.append(Row(sum_text(Modifier(msg("Ammunition"), shots)), style="nested"))
        if weapon.special:
            rows.append(
                Row(gear.special_line(weapon.special, weapon.special_figure), style="nested")
            )
    morale = Row(MORALE, (_MORALE._replace(value=sheet.morale),), "morale", "2d6")
    return Section(msg("In a fight"), (*rows, morale))


def _times(weapon: Weapon) -> Text:
    several = msg("{count} × {weapon}", count=weapon.attacks, weapon=weapon.name)
    return several if weapon.attacks > 1 else weapon.name


def _hit_rolls(sheet: MarcaSheet, text: str) -> tuple[int, ...]:
    if not text.strip():
        return ()
    faces = read_faces(text)
    dice = Pool(min(len(faces), sheet.rank), sheet.hit_pool.sides)
    return roll_faces(Expression((dice,)), faces).faces
