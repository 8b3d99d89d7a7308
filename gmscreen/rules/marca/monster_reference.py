"""The GM's screen for class abilities, special attacks and morale."""

from gmscreen.rules.marca import gear, menu, turning
from gmscreen.rules.marca.abilities import all_abilities
from gmscreen.rules.marca.board_reference import row
from gmscreen.rules.marca.classes import all_classes
from gmscreen.rules.marca.effects.states import trait_rows
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.sheets import ReferenceTable
from gmscreen.rules.values import name_of
from gmscreen.text import labelled, msg, signed

_LEVELS = range(1, 15)
_RULE, _EFFECT = msg("Rule"), msg("Effect")


def tables() -> tuple[ReferenceTable, ...]:
    return _abilities(), _turning(), _thief(), _specials(), _morale()


def _abilities() -> ReferenceTable:
    classes, stab = all_classes(), menu.BY_ID["backstab"]
    rows = [
        row("public", labelled(tuple(classes[key].name for key in each.classes), each.name), each.line)
        for each in all_abilities().values()
        if each.classes
    ]
    rows.append(row("public", labelled(classes["thief"].name, stab.label), stab.hint))
    for key, own in classes.items():
        if levels := tuple(map(str, own.more_attacks_at)):
            rows.append(row("public", own.name, msg("One more attack at levels {levels}", levels=levels)))
        if line := trait_rows().get(key, {}).get("line"):
            rows.append(row("public", own.name, name_of(line)))
    return ReferenceTable(msg("Class abilities"), (_RULE, _EFFECT), tuple(rows))


def _turning() -> ReferenceTable:
    hit_dice = turning.MOST_HIT_DICE
    rows = tuple(
        row("public", signed(more), turning.needed_text(turning.needed(hit_dice + more, hit_dice)))
        for more in range(-3, 6)
    )
    title = all_abilities()["turn_undead"].name
    return ReferenceTable(title, (msg("Level − hit dice"), str(turning.DICE)), rows)


def _thief() -> ReferenceTable:
    skills = [each for each in all_abilities().values() if each.classes == {"thief": 1}]
    thieves = (MarcaSheet(class_id="thief", level=level) for level in _LEVELS)
    rows = tuple(
        row("public", str(thief.level), *(str(skill.trial(thief).target) for skill in skills))
        for thief in thieves
    )
    return ReferenceTable(msg("Thief skills"), (msg("Level"), *(s.name for s in skills)), rows)


def _specials() -> ReferenceTable:
    rows = [
        row(each.get("source", "public"), name_of(each), gear.special_line(key, each.get("figure", "")))
        for key, each in gear.special_rows().items()
    ]
    traits = (each for key, each in trait_rows().items() if key not in all_classes())
    rows += [row("public", name_of(each), name_of(each["line"])) for each in traits if "line" in each]
    rows.append(row("public", msg("Resistance"), msg("No damage, or half after the save")))
    rows.append(row("public", msg("Magic resistance"), msg("The percentage with which it ignores a spell")))
    return ReferenceTable(msg("Special attacks and defences"), (_RULE, _EFFECT), tuple(rows))


def _morale() -> ReferenceTable:
    rows = (
        row("public", msg("When"), msg("At the enemies' first death, and when half have fallen")),
        row("own", msg("The routed"), msg("They run, leave the map once out of sight, and surrender if cornered and intelligent")),
    )
    return ReferenceTable(msg("Morale"), (_RULE, _EFFECT), rows)
