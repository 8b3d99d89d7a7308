"""Writes a sheet as the lines of a stat block that reads back the same."""

import re
from collections.abc import Iterator

from gmscreen.readers.stat_blocks.chronicle.mounts import write_mount
from gmscreen.readers.stat_blocks.chronicle.naming import catalogue
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.readers.stat_blocks.quoting import quote
from gmscreen.rules.chronicle.abilities import LANGUAGE, abilities, languages
from gmscreen.rules.chronicle.arms import base_damage, weapon_attempt
from gmscreen.rules.chronicle.gear import Armour, Weapon, qualities
from gmscreen.rules.chronicle.intrigue.dispositions import Repute, reputes
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, INDIFFERENT, ChronicleSheet
from gmscreen.rules.events import total_of
from gmscreen.text import sort_key

_DERIVED_LINES = (
    ("health", "combat_defence", "guarded_defence", "protection"),
    ("composure", "intrigue_defence", "passive_awareness"),
    ("movement", "sprint"),
)
_PLAIN_TEST = re.compile(r"[0-9]{1,2}D?(?:\+[0-9]{1,2}B)?(?:-[0-9]D)?(?:[+-][0-9])?")


def lines(sheet: ChronicleSheet, pen: Pen) -> Iterator[str]:
    for ability in sorted(abilities(), key=lambda key: sort_key(pen.label("ability", key))):
        yield from _ability(sheet, ability, pen)
    yield f"{pen.label('count', 'others')} {DEFAULT_RANK}"
    for keys in _DERIVED_LINES:
        shown = (key for key in keys if key != "guarded_defence" or _guards(sheet))
        yield ", ".join(pen.derived(sheet, key, sheet.value(key)) for key in shown)
    for weapon in sheet.weapons:
        yield f"{pen.label('attack')}: {_weapon(sheet, weapon, pen)}"
    for armour in sheet.armour:
        yield f"{pen.label('worn', 'armour')}: {_armour(armour, pen)}"
    if sheet.size != "medium":
        yield f"{pen.label('size')}: {pen.label('sized', sheet.size)}"
    for mount in sheet.mounts:
        yield f"{pen.label('mount')}: {write_mount(mount, pen)}"
    yield pen.listed("qualities", "benefits", map(pen.own, sheet.qualities))
    yield pen.listed("qualities", "drawbacks", map(pen.own, sheet.drawbacks))
    flaws = (f"{pen.label('ability', key)} -{dice}D" for key, dice in sheet.flaws.items())
    yield pen.listed("qualities", "flaws", flaws)
    counts = {key: getattr(sheet, key) for key in ("destiny_points", "glory", "coin")}
    yield ", ".join(f"{pen.label('count', key)} {n}" for key, n in counts.items() if n)
    if sheet.disposition != INDIFFERENT:
        yield f"{pen.label('disposition')}: {pen.label('mood', str(sheet.disposition))}"
    yield pen.listed("repute", "label", (pen.say(r.name) for r in _known_as(sheet)))
    if sheet.belongings:
        yield f"{pen.label('equipment')}: {pen.own(sheet.belongings)}"


def _known_as(sheet: ChronicleSheet) -> list[Repute]:
    return [reputes()[key] for key in sheet.repute if key in reputes()]


def _guards(sheet: ChronicleSheet) -> bool:
    return "guarded_defence" in sheet.overrides or bool(sheet.parrying())


def _ability(sheet: ChronicleSheet, ability: str, pen: Pen) -> Iterator[str]:
    label = pen.label("ability", ability)
    line = f"{label} {sheet.rank(ability)}" if ability in sheet.abilities else ""
    known = abilities()[ability].specialties
    specialties = ", ".join(
        f"{pen.say(known[key]) if key in known else pen.own(key)} {dice}B"
        for key, dice in sheet.specialties.get(ability, {}).items()
    )
    yield f"{line or label} ({specialties})" if specialties else line
    for key, rank in sheet.languages.items() if ability == LANGUAGE else ():
        name = pen.say(languages()[key]) if key in languages() else pen.own(key)
        yield f"{label} ({name}) {rank}"


def _weapon(sheet: ChronicleSheet, weapon: Weapon, pen: Pen) -> str:
    """One from the catalogue shows what it does in these hands, and any other how it is made."""
    listed = weapon in catalogue()["weapons"].values()
    if weapon.test:
        test = pen.fixed(weapon.test if _PLAIN_TEST.fullmatch(weapon.test) else quote(weapon.test))
    else:
        test = weapon_attempt(sheet.evolve(flaws={}, drawbacks=()), weapon).expression.notation()
    if listed:
        damage = str(total_of(base_damage(sheet, weapon)))
    elif weapon.damage_ability:
        bonus = f"{weapon.damage:+d}" if weapon.damage else ""
        damage = pen.label("ability", weapon.damage_ability) + bonus
    else:
        damage = pen.fixed(weapon.damage)
    name = pen.gear(weapon, catalogue()["weapons"].values())
    traits = ", ".join(_traits(weapon, pen, listed))
    return f"{name} {test}, {pen.label('damage')} {damage}" + (f"; {traits}" if traits else "")


def _traits(weapon: Weapon, pen: Pen, listed: bool) -> Iterator[str]:
    if weapon.specialty and not listed:
        yield pen.label("specialty", weapon.specialty)
    if weapon.training and not listed:
        yield f"{pen.label('trait', 'training')} {weapon.training}B"
    for quality in qualities():
        if value := getattr(weapon, quality.id):
            yield pen.say(quality.name) + ("" if value is True else f" {value}")
    if weapon.notes:
        yield quote(weapon.notes)


def _armour(armour: Armour, pen: Pen) -> str:
    figures = (
        f"{pen.label('derived', 'protection')} {armour.rating}",
        f"{pen.label('count', 'penalty')} {armour.penalty}",
        f"{pen.label('count', 'bulk')} {armour.bulk}",
    )
    return f"{pen.gear(armour, catalogue()['armour'].values())} ({', '.join(figures).lower()})"
