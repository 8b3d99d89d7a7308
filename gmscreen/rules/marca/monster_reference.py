"""The GM's screen for class abilities, special attacks and morale."""

from collections.abc import Iterator
from itertools import zip_longest

from gmscreen.rules.marca import gear, menu, turning
from gmscreen.rules.marca.abilities import TURN_UNDEAD, all_abilities
from gmscreen.rules.marca.board_reference import Source, row
from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.effects.states import trait_rows
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.rules.values import name_of
from gmscreen.text import Bilingual, Text, labelled, msg, signed

_LEVELS = range(1, 15)
_COLUMNS = (msg("Rule"), msg("Effect"))


def tables() -> tuple[ReferenceTable, ...]:
    return (
        ReferenceTable(msg("Class abilities"), _COLUMNS, tuple(_abilities())),
        _turning(),
        _thief(),
        ReferenceTable(msg("Special attacks and defences"), _COLUMNS, tuple(_specials())),
        _morale(),
    )


def _rows(source: Source, name: Text, line: Bilingual) -> Iterator[ReferenceRow]:
    """A row for each sentence, as the panel is narrow."""
    sentences = zip_longest(*(text.rstrip(".").split(". ") for text in (line.en, line.es)))
    for place, (english, spanish) in enumerate(sentences):
        yield row(source, "…" if place else name, Bilingual(english or "…", spanish or "…"))


def _abilities() -> Iterator[ReferenceRow]:
    for key, own in all_classes().items():
        if levels := tuple(map(str, own.more_attacks_at)):
            yield row("public", own.name, msg("One more attack at levels {levels}", levels=levels))
        if line := trait_rows().get(key, {}).get("line"):
            yield from _rows("public", own.name, name_of(line))
        if own.backstabs:
            stab = menu.BY_ID["backstab"]
            yield row("public", labelled(own.name, stab.label), stab.hint)
        for each in (each for each in all_abilities().values() if key in each.classes):
            who = msg("{name}, level {level}", name=own.name, level=each.classes[key])
            name = labelled(who if each.classes[key] > 1 else own.name, each.name)
            if len(each.chances) == 1:
                name = msg("{what} ({why})", what=name, why=f"{each.chances[0]}/{each.die}")
            yield from _rows("public", name, each.line)


def _turning() -> ReferenceTable:
    hit_dice = turning.MOST_HIT_DICE
    rows = tuple(
        row("public", signed(more), turning.needed_text(turning.needed(hit_dice + more, hit_dice)))
        for more in range(-3, 6)
    )
    title = all_abilities()[TURN_UNDEAD].name
    return ReferenceTable(title, (msg("Level − hit dice"), str(turning.DICE)), rows)


def _thief() -> ReferenceTable:
    skills = [each for each in all_abilities().values() if each.classes == {"thief": 1}]
    thieves = [MarcaSheet(class_id="thief", level=level) for level in _LEVELS]
    rows = (
        row("public", skill.name, ", ".join(str(skill.trial(thief).target) for thief in thieves))
        for skill in skills
    )
    return ReferenceTable(msg("Thief skills"), (msg("Skill"), msg("Levels 1 to 14")), tuple(rows))


def _specials() -> Iterator[ReferenceRow]:
    for key, each in gear.special_rows().items():
        line = gear.special_line(key, each.get("figure", ""))
        yield from _rows(each.get("source", "public"), name_of(each), line)
    for key, each in trait_rows().items():
        if "line" in each and key not in all_classes():
            yield from _rows(each.get("source", "public"), name_of(each), name_of(each["line"]))
    yield row("public", msg("Resistance"), msg("No damage, or half after the save"))
    ignores = msg("The percentage with which it ignores a spell")
    yield row("public", msg("Magic resistance"), ignores)


def _morale() -> ReferenceTable:
    rows = (
        row("public", msg("When"), msg("At the enemies' first death, and when half have fallen")),
        row("own", msg("The routed"), msg("They run, and leave the map once out of sight")),
        row("own", msg("Cornered"), msg("An intelligent one surrenders")),
    )
    return ReferenceTable(msg("Morale"), _COLUMNS, rows)
