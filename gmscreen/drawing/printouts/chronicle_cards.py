"""The parts of a CHFJR character's card: attacks and abilities in columns, and boxes to tick."""

from collections.abc import Iterator
from functools import partial

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import (
    MIDDLE,
    Box,
    backed,
    beside,
    padded,
    share,
    stack,
    within,
    wrapped,
)
from gmscreen.drawing.pages.cards import entry, figures, tick_boxes, track
from gmscreen.drawing.pages.lettering import GLUE, label, mixed, text
from gmscreen.drawing.pages.prose import in_columns
from gmscreen.drawing.pages.style import CAPTION, LEAD_IN, PLAIN, STRONG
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
from gmscreen.text import Text, listing, msg, render, sort_key

_FIGURES = (
    "combat_defence",
    "guarded_defence",
    "protection",
    "intrigue_defence",
    "passive_awareness",
    "movement",
)
_TEST, _DAMAGE, _GAP, _NARROWEST_COLUMN = 16, 11, 4, 38
# Four to a page leaves no room for the boxes that are seldom ticked.
_WIDEST_CARD = 120


def body(sheet: ChronicleSheet, width: float) -> list[Box]:
    return [
        figures([(LABELS[key], sheet.value(key)) for key in _FIGURES], width),
        _attacks(sheet, width),
        _abilities(sheet, width),
        stack((entry(name, words, width) for name, words in _entries(sheet)), 0.2),
    ]


def tracks(sheet: ChronicleSheet, width: float) -> Box:
    """Boxes for all that a scene uses up, with what is already gone crossed out."""
    health, composure = sheet.value("health"), sheet.value("composure")
    endurance = sheet.rank("endurance")
    counts: list[tuple[Text, int, int]] = [
        (LABELS["health"], health, health - sheet.health_left),
        *((MARK_LABELS[m], endurance, sheet.mark(m)) for m in (INJURIES, WOUNDS)),
        (LABELS["composure"], composure, composure - sheet.composure_left),
        *(
            (MARK_LABELS[mark], most, sheet.mark(mark))
            for mark, most in ((FRUSTRATION, sheet.rank("will")), (FATIGUE, endurance))
            if width > _WIDEST_CARD or sheet.mark(mark)
        ),
        (msg("Destiny"), sheet.destiny_points, sheet.destiny_spent),
    ]
    if mount := sheet.mount:
        counts.append((mount.name, mount.health, mount.health - sheet.mount_health_left))
    for name, weapon in {w.name: w for w in sheet.weapons if w.shots}.items():
        supply = sum(each.shots for each in sheet.weapons if each.name == name)
        counts.append((name, supply, supply - kit.shots_left(sheet, weapon)))
    each = (
        track(name, partial(tick_boxes, count, gone), width)
        for name, count, gone in counts
        if count > 0
    )
    return wrapped(each, width, 3, 0.8)


def _attacks(sheet: ChronicleSheet, width: float) -> Box:
    room = width - _TEST - _DAMAGE

    def line(name: Box, test: Box, damage: Box) -> Box:
        return backed(padded(beside((name, test, damage)), 0, 0.15), marks.level(1))

    def attack(weapon: gear.Weapon) -> Box:
        traits = ", ".join(map(render, sheet.armed(weapon).evolve(bulk=0).quality_names()))
        return line(
            mixed(((weapon.name, STRONG), (f" {traits}", CAPTION)), room),
            text(arms.weapon_attempt(sheet, weapon).notation, STRONG, _TEST, MIDDLE),
            text(str(total_of(arms.base_damage(sheet, weapon))), STRONG, _DAMAGE, MIDDLE),
        )

    initiative = gear.named_value(msg("Initiative"), attempt_of(sheet, "initiative:").notation)
    head = line(
        text(initiative, LEAD_IN, room),
        text(msg("Attack"), CAPTION, _TEST, MIDDLE),
        within(label(msg("Damage"), CAPTION), _DAMAGE),
    )
    return stack((head, *map(attack, sheet.weapons or (gear.weapon_table()["fist"],))))


def _abilities(sheet: ChronicleSheet, width: float) -> Box:
    """Those that are not as everyone has them, each with its roll and its specialties."""
    count = max(int((width + _GAP) // (_NARROWEST_COLUMN + _GAP)), 1)
    each, usual = share(width, count, _GAP), f"{DEFAULT_RANK}D"

    def line(name: Text, roll: str, *specialties: str) -> Box:
        dice = label(roll, STRONG)
        words = ((name, PLAIN), (" " + ", ".join(specialties), CAPTION))
        return beside((mixed(words, each - dice.width - 1), dice), 1)

    lines = []
    for key in sorted(abilities(), key=lambda key: sort_key(render(ability_name(key)))):
        roll, known = attempt_of(sheet, key).notation, sheet.specialties.get(key, {})
        if roll != usual or known:
            named = (f"{render(specialty_name(key, k))}{GLUE}{n}B" for k, n in known.items())
            lines.append(line(ability_name(key), roll, *named))
    for key in sheet.languages:
        roll = attempt_of(sheet, f"{LANGUAGE}:{key}").notation
        lines.append(line(full_name(LANGUAGE, key), roll))
    return in_columns([*lines, line(msg("All others"), usual)], count, _GAP, 0)


def _entries(sheet: ChronicleSheet) -> Iterator[tuple[Text, Text]]:
    flaws = (
        gear.named_value(msg("Flaw: {ability}", ability=ability_name(key)), f"−{dice}D")
        for key, dice in sheet.flaws.items()
    )
    yield msg("Benefits"), listing(*sheet.qualities)
    yield msg("Drawbacks"), listing(*sheet.drawbacks, *flaws)
    yield msg("Armour"), listing(*(armour.name for armour in sheet.armour))
    if mount := sheet.mount:
        yield mount.name, gear.summary(mount)
    held = ((msg("Gold dragons"), sheet.coin), (msg("Glory"), sheet.glory))
    goods = (gear.named_value(name, n) for name, n in held if n)
    yield msg("Belongings"), listing(*filter(None, [sheet.belongings]), *goods)
