"""The sheet as the GM fills it in."""

from collections.abc import Mapping

from gmscreen.rules.dice import Position
from gmscreen.rules.events import Modifier
from gmscreen.rules.fields import Choice, Field, FieldValue
from gmscreen.rules.ryf import gear
from gmscreen.rules.ryf.checks import attempt_of
from gmscreen.rules.ryf.gear import Weapon
from gmscreen.rules.ryf.sheet import BASE_DEFENCE, COIN, HEALTH_PER_PHYSIQUE, SKILL_BEHIND, RyfSheet
from gmscreen.rules.ryf.skills import attributes, standard_skills
from gmscreen.rules.sheets import Derived, Gear, GearKind, Item, Row, Section, items
from gmscreen.rules.sheets.form import MOST_HIGHLIGHTS, derive, purse, sum_text
from gmscreen.text import Bilingual, Text, UserError, fold, msg, signed
from gmscreen.text.matching import spellings

_LABELS = {
    "health": msg("Hit points"),
    "defence": msg("Defence"),
    "initiative": msg("Initiative"),
    "melee": msg("Melee attack"),
    "ranged": msg("Ranged attack"),
    "absorption": msg("Absorption"),
    "encumbrance": msg("Encumbrance"),
}
_PLAIN_WEAPON = Weapon(name=Bilingual("Weapon", "Arma"), damage="2d6")
_POSITION_MARKS = {Position.LOW: " ↓", Position.MIDDLE: "", Position.HIGH: " ↑"}
_MAX_SKILL_NAME = 40


def blank() -> RyfSheet:
    return RyfSheet()


def quick_fields() -> tuple[Field, ...]:
    weapons = (Choice(key, weapon.name) for key, weapon in gear.catalogue("weapons").items())
    return (
        Field(
            "physique", attributes()["physique"], "number", 5, 1, 999, words=("physique", "físico")
        ),
        Field(
            "defence",
            _LABELS["defence"],
            "number",
            12,
            0,
            999,
            words=("defence", "defensa", "defense"),
        ),
        Field("attack", msg("Attack"), "number", 9, -99, 999, words=("attack", "ataque")),
        Field("damage", msg("Damage"), "dice", "2d6", words=("damage", "daño")),
        Field(
            "absorption",
            _LABELS["absorption"],
            "number",
            0,
            0,
            999,
            words=("absorption", "absorción"),
        ),
        Field(
            "initiative",
            _LABELS["initiative"],
            "number",
            7,
            -99,
            999,
            words=("initiative", "iniciativa"),
        ),
        Field("encumbrance", _LABELS["encumbrance"], "number", words=("encumbrance", "estorbo")),
        Field(
            "weapon",
            msg("Weapon"),
            "choice",
            "",
            choices=(Choice("", msg("Any melee weapon")), *weapons),
            words=("weapon", "arma"),
        ),
    )


def quick(values: Mapping[str, FieldValue]) -> RyfSheet:
    """Dexterity is whatever gives that Defence, so that dodging matches it."""
    given = {field.id: field.value for field in quick_fields()} | dict(values)
    weapon = gear.catalogue("weapons").get(str(given["weapon"]), _PLAIN_WEAPON)
    weapon = weapon.evolve(damage=values["damage"]) if "damage" in values else weapon
    fixed = {key: int(given[key]) for key in ("absorption", "encumbrance") if given[key]}
    fixed |= {key: int(given[key]) for key in ("defence", "initiative")}
    fixed |= dict.fromkeys(("melee", "ranged"), int(given["attack"]))
    return RyfSheet(
        attributes={
            "physique": int(given["physique"]),
            "dexterity": max(int(given["defence"]) - BASE_DEFENCE, 0),
        },
        weapons=(Weapon.model_validate(weapon.model_dump()),),
        overrides=fixed,
        rough=True,
    )


def derived(sheet: RyfSheet) -> tuple[Derived, ...]:
    return tuple(_derived(sheet, key) for key in _LABELS)


def at_a_glance(sheet: RyfSheet) -> tuple[Derived, Derived, Derived]:
    return _derived(sheet, "health"), _derived(sheet, "defence"), _derived(sheet, "absorption")


def highlights(sheet: RyfSheet) -> tuple[Text, ...]:
    if sheet.rough:
        physique = Modifier(attributes()["physique"], sheet.attribute("physique"))
        totals = (Modifier(_LABELS[key], sheet.value(key)) for key in ("melee", "initiative"))
        return tuple(map(sum_text, (physique, *totals)))
    trained = (skill for skill in sheet.all_skills().values() if sheet.points(skill.id))
    best = sorted(trained, key=sheet.skill_total, reverse=True)[:MOST_HIGHLIGHTS]
    return (
        *(sum_text(Modifier(name, sheet.attribute(key))) for key, name in attributes().items()),
        *(sum_text(Modifier(skill.name, sheet.points(skill.id))) for skill in best),
    )


def sections(sheet: RyfSheet) -> tuple[Section, ...]:
    rolls = [_rolled(sheet, msg("Initiative"), "initiative:")]
    for index, weapon in enumerate(sheet.weapons):
        rolls.append(_rolled(sheet, weapon.name, f"attack:{index}"))
        rolls.append(Row(msg("Damage"), (), f"damage:{index}", weapon.damage, "nested"))
    destiny = Field("destiny", msg("Destiny points"), "number", sheet.destiny_points)
    return (
        Section(msg("In a fight"), (*rolls, Row(destiny.label, (destiny,)))),
        *(_attribute_section(sheet, key) for key in attributes()),
        purse(COIN, sheet.coin),
    )


def edit(sheet: RyfSheet, field_id: str, value: FieldValue) -> RyfSheet:
    kind, _, key = field_id.partition(":")
    match kind:
        case "attribute":
            return sheet.evolve(attributes={**sheet.attributes, key: int(value)})
        case "skill":
            skills = {**sheet.skills, key: int(value)}
            return sheet.evolve(skills={skill: n for skill, n in skills.items() if n})
        case "specialty":
            others = tuple(skill for skill in sheet.specialties if skill != key)
            return sheet.evolve(specialties=(*others, key) if value else others)
        case "new_skill":
            return _with_own_skill(sheet, " ".join(str(value).split()), key)
        case "coin":
            return sheet.evolve(coin=int(value))
        case _:
            return sheet.evolve(destiny_points=int(value))


def gear_kinds() -> tuple[GearKind, ...]:
    return gear.KINDS


def inventory() -> GearKind:
    return items.INVENTORY


def starting_gear(slot: str) -> tuple[Gear, ...]:
    if slot == items.INVENTORY.slot:
        return items.everyday()
    return tuple(gear.catalogue(slot).values())


def gear_summary(item: Gear) -> Text:
    return items.summary(item) if isinstance(item, Item) else gear.summary(item)


def _derived(sheet: RyfSheet, key: str) -> Derived:
    lowest = 1 if key == "health" else -99
    return derive(sheet, key, _LABELS[key], sheet.by_formula(key), _formula(sheet, key), lowest)


def _formula(sheet: RyfSheet, key: str) -> Text:
    match key:
        case "health":
            return msg(
                "{attribute} {value} × {factor}",
                attribute=attributes()["physique"],
                value=sheet.attribute("physique"),
                factor=HEALTH_PER_PHYSIQUE,
            )
        case "defence":
            shields = (Modifier(shield.name, shield.defence) for shield in sheet.shield)
            agility = sheet.skill_parts(standard_skills()["agility"])
            return sum_text(*agility, Modifier("", BASE_DEFENCE), *shields)
        case "absorption":
            return sum_text(*(Modifier(armour.name, armour.absorption) for armour in sheet.armour))
        case "encumbrance":
            return sum_text(
                *(Modifier(armour.name, armour.encumbrance) for armour in sheet.armour),
                *(Modifier(shield.name, shield.encumbrance) for shield in sheet.shield),
            )
        case _:
            return sum_text(*sheet.skill_parts(standard_skills()[SKILL_BEHIND[key]]))


def _rolled(sheet: RyfSheet, label: Text, check: str, *fields: Field) -> Row:
    attempt = attempt_of(sheet, check)
    dice = signed(attempt.expression.modifier) + _POSITION_MARKS[attempt.position]
    return Row(label, fields, check, dice)


def _attribute_section(sheet: RyfSheet, key: str) -> Section:
    name = attributes()[key]
    lowest = int(key == "physique")
    score = Field(f"attribute:{key}", name, "number", sheet.attribute(key), lowest, 999)
    rows = [Row(name, (score,), style="title")]
    for skill in sheet.all_skills().values():
        if skill.attribute == key:
            points = Field(f"skill:{skill.id}", skill.name, "number", sheet.points(skill.id))
            special = skill.id in sheet.specialties
            specialty = Field(f"specialty:{skill.id}", msg("Specialty"), "flag", special)
            rows.append(_rolled(sheet, skill.name, skill.id, specialty, points))
    return Section("", tuple(rows), (Field(f"new_skill:{key}", msg("Add a skill"), "text", ""),))


def _with_own_skill(sheet: RyfSheet, name: str, attribute: str) -> RyfSheet:
    if not 0 < len(name) <= _MAX_SKILL_NAME or ":" in name:
        raise UserError(
            msg(
                "A skill's name has from 1 to {limit} characters, and no colon.",
                limit=_MAX_SKILL_NAME,
            )
        )
    if any(fold(name) in (s.id, *spellings(s.name)) for s in sheet.all_skills().values()):
        raise UserError(msg("The sheet already has “{name}”.", name=name))
    return sheet.evolve(
        own_skills={**sheet.own_skills, name: attribute}, skills={**sheet.skills, name: 1}
    )
