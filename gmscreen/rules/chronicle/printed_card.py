"""What a character's printed card says."""

from collections.abc import Iterator

from gmscreen.rules.chronicle import arms, gear, kit
from gmscreen.rules.chronicle.abilities import (
    LANGUAGE,
    abilities,
    ability_name,
    full_name,
    specialty_name,
)
from gmscreen.rules.chronicle.checks import attempt_of
from gmscreen.rules.chronicle.derived import LABELS
from gmscreen.rules.chronicle.form import IN_PLAY
from gmscreen.rules.chronicle.gear import named_value
from gmscreen.rules.chronicle.health import MARK_LABELS
from gmscreen.rules.chronicle.sheet import (
    DEFAULT_RANK,
    FATIGUE,
    FRUSTRATION,
    INJURIES,
    WOUNDS,
    ChronicleSheet,
)
from gmscreen.rules.events import total_of
from gmscreen.rules.sheets.card import Ability, Attack, CardContents, Track
from gmscreen.rules.sheets.items import with_count
from gmscreen.text import Text, listing, msg, render, sort_key


def contents(sheet: ChronicleSheet) -> CardContents:
    """Harm is shown only in the boxes, so the dice stay right as those are ticked or erased."""
    tracks, sheet = [track for track in _tracks(sheet) if track.boxes > 0], sheet.harmed(marks={})
    flaws = (
        named_value(msg("Flaw: {ability}", ability=ability_name(key)), f"−{dice}D")
        for key, dice in sheet.flaws.items()
    )
    return CardContents(
        [(LABELS[key], sheet.value(key)) for key in IN_PLAY if key != "composure"],
        named_value(msg("Initiative"), attempt_of(sheet, "initiative:").notation),
        [_attack(sheet, weapon) for weapon in sheet.weapons or (gear.weapon_table()["fist"],)],
        list(_abilities(sheet)),
        [
            (msg("Benefits"), listing(*sheet.qualities)),
            (msg("Drawbacks"), listing(*sheet.drawbacks, *flaws)),
        ],
        list(_goods(sheet)),
        tracks,
    )


def _attack(sheet: ChronicleSheet, weapon: gear.Weapon) -> Attack:
    """Its Bulk is left out, as Movement counts it already."""
    return Attack(
        weapon.name,
        listing(*sheet.armed(weapon).evolve(bulk=0, shots=0).quality_names()),
        arms.weapon_attempt(sheet, weapon).notation,
        total_of(arms.base_damage(sheet, weapon)),
    )


def _abilities(sheet: ChronicleSheet) -> Iterator[Ability]:
    """Those that are not as everyone has them, and then one line for the rest."""
    usual = f"{DEFAULT_RANK}D"
    for key in sorted(abilities(), key=lambda key: sort_key(render(ability_name(key)))):
        test, known = attempt_of(sheet, key).notation, sheet.specialties.get(key, {})
        if test != usual or known:
            named = (named_value(specialty_name(key, k), f"{n}B") for k, n in known.items())
            yield Ability(ability_name(key), test, tuple(named))
    for key in sheet.languages:
        yield Ability(full_name(LANGUAGE, key), attempt_of(sheet, f"{LANGUAGE}:{key}").notation)
    yield Ability(msg("All others"), usual)


def _goods(sheet: ChronicleSheet) -> Iterator[tuple[Text, Text]]:
    yield msg("Armour"), listing(*(armour.name for armour in sheet.armour))
    if mount := sheet.mount:
        yield mount.name, gear.summary(mount)
    counted = ((msg("Gold dragons"), sheet.coin), (msg("Glory"), sheet.glory))
    held = (named_value(name, n) for name, n in counted if n)
    yield (
        msg("Belongings"),
        listing(*filter(None, [sheet.belongings]), *map(with_count, sheet.items), *held),
    )


def _tracks(sheet: ChronicleSheet) -> Iterator[Track]:
    def marks(mark: str, ability: str) -> Track:
        return Track(MARK_LABELS[mark], sheet.rank(ability), sheet.mark(mark))

    def gauge(name: Text, full: int, left: int) -> Track:
        return Track(name, full, full - left)

    yield gauge(LABELS["health"], sheet.value("health"), sheet.health_left)
    yield marks(INJURIES, "endurance")
    yield marks(WOUNDS, "endurance")
    yield gauge(LABELS["composure"], sheet.value("composure"), sheet.composure_left)
    yield marks(FRUSTRATION, "will")._replace(minor=True)
    yield marks(FATIGUE, "endurance")._replace(minor=True)
    yield Track(msg("Destiny"), sheet.destiny_points, sheet.destiny_spent)
    if mount := sheet.mount:
        yield gauge(mount.name, mount.health, sheet.mount_health_left)
    for weapon in {weapon.name.en: weapon for weapon in sheet.weapons}.values():
        yield gauge(weapon.name, kit.supply(sheet, weapon), kit.shots_left(sheet, weapon))
