"""A generated NPC's benefits, destiny, and the drawbacks of their birth and years."""

import random

from gmscreen.rules.chronicle.making.ages import age_at
from gmscreen.rules.chronicle.qualities import Taken, character_qualities, tag_name
from gmscreen.rules.chronicle.quality_words import unmet
from gmscreen.rules.chronicle.roles import Role, Tier
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.preparation import Person
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import render

_TABLE = "chronicle/roles.toml"
_SPARED_BY_AGE = ("fighting", "marksmanship")


def gifted(
    sheet: ChronicleSheet, level: Tier, calling: Role, person: Person, chance: random.Random
) -> ChronicleSheet:
    age = age_at(person.age or 0)
    others = chance.sample(calling.benefits, len(calling.benefits))
    for entry in (*calling.titles, *others):
        most = age.benefits if entry in calling.titles else min(level.benefits, age.benefits)
        key, _, subject = entry.partition("/")
        if len(sheet.qualities) < most and _suits(sheet, key):
            sheet = sheet.evolve(qualities=(*sheet.qualities, _line(key, subject)))
    if person.is_bastard:
        sheet = sheet.evolve(drawbacks=(_line("bastard_born"),))
    # Age takes first what they least rely on.
    frail = [key for key in age.flaws_in if key not in _SPARED_BY_AGE and sheet.rank(key) > 1]
    frail.sort(key=lambda key: (sheet.rank(key), chance.random()))
    destiny = min(chance.randint(*level.destiny), age.destiny - len(sheet.qualities))
    return sheet.evolve(flaws=dict.fromkeys(frail[: age.flaws], 1), destiny_points=destiny)


def _suits(sheet: ChronicleSheet, key: str) -> bool:
    ability, _, specialty = game_table(_TABLE)["useful_with"].get(key, "").partition(":")
    is_useful = not ability or sheet.bonus_dice(ability, specialty) > 0
    return is_useful and not unmet(sheet, character_qualities()[key])


def _line(key: str, subject: str = "") -> str:
    """As the GM would type it, in their language."""
    field = game_table(_TABLE)["fields"].get(subject)
    name = name_of(field) if field else subject and tag_name(subject)
    return render(Taken(character_qualities()[key], name).name)
