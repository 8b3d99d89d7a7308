"""A combatant made on the spot from a few numbers."""

from collections.abc import Mapping

from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.gear import Weapon, printed_test
from gmscreen.rules.chronicle.sheet import (
    DEFAULT_RANK,
    HEALTH_PER_ENDURANCE,
    MAX_DICE,
    ChronicleSheet,
)
from gmscreen.rules.fields import Field, FieldValue
from gmscreen.text import Bilingual, msg


def quick_fields() -> tuple[Field, ...]:
    return (
        Field("health", LABELS["health"], "number", 9, 1, 999, words=("health", "salud")),
        Field("defence", msg("Defence"), "number", 8, words=("defence", "defensa", "defense")),
        Field(
            "attack",
            msg("Attack"),
            "text",
            "3D",
            hint=msg("A test, such as 3 or 4+1B"),
            words=("attack", "ataque"),
        ),
        Field("damage", msg("Base damage"), "number", 4, words=("damage", "daño")),
        Field("protection", LABELS["protection"], "number", words=("protection", "protección")),
        Field(
            "agility",
            ability_name("agility"),
            "number",
            DEFAULT_RANK,
            1,
            hint=msg("The dice for initiative and dodging"),
            words=("agility", "agilidad"),
        ),
    )


def quick(values: Mapping[str, FieldValue]) -> ChronicleSheet:
    """Endurance is whatever comes nearest to that Health, so that injuries and wounds suit it."""
    given = {field.id: field.value for field in quick_fields()} | dict(values)
    attack, health = str(given["attack"]), int(given["health"])
    test, _ = printed_test(attack)
    weapon = Weapon(
        name=Bilingual("Weapon", "Arma"),
        test=attack,
        damage_ability="",
        damage=int(given["damage"]),
    )
    sheet = ChronicleSheet(
        abilities={
            "agility": int(given["agility"]),
            "endurance": min(max(round(health / HEALTH_PER_ENDURANCE), 1), MAX_DICE),
            "fighting": min(test.rank, MAX_DICE),
        },
        weapons=(weapon,),
        overrides={"combat_defence": int(given["defence"])},
    )
    for key, value in (("health", health), ("protection", int(given["protection"]))):
        if sheet.by_formula(key) != value:
            sheet = sheet.overridden(key, value)
    return sheet
