"""The cells of a table beyond training and types: how each is written, and read back."""

import re
from collections.abc import Iterable

from gmscreen.readers.documents.cells import number
from gmscreen.readers.unit_lists import words
from gmscreen.rules.chronicle.army.remarks import UPGRADE_NAMES
from gmscreen.rules.chronicle.army.tables import ability_choices, training_name, trainings
from gmscreen.rules.chronicle.army.unit import MAX_RANK, Unit
from gmscreen.rules.fields import Choice, choose, whole_number
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Text, UserError, fold, msg, render, tr

FLAGS = ("away", "dismounted")
MOUNTS = ("mount_athletics", "mount_endurance")
# Only a roster that battles have changed is written with these.
FROM_BATTLES = ("paid_as", "extra_ranks")
TEXTS = ("name", "terrain", "carries", "commander", "notes")
# A spreadsheet takes a cell that begins with one of these for a formula.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def column_name(column: str) -> Text:
    return name_of(game_table(words.TABLE)["columns"][column])


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def read_cell(column: str, text: str) -> object:
    name = column_name(column)
    if column in TEXTS:
        return unguarded(text if column == "notes" else " ".join(text.split()))
    if column in FLAGS:
        if fold(text) not in words.group("yes") | words.group("no"):
            raise UserError(msg("{field} is yes or no, not “{text}”.", field=name, text=text[:40]))
        return fold(text) in words.group("yes")
    if column in MOUNTS:
        return whole_number(number(text), name, 1, MAX_RANK)
    if column == "extra_ranks":
        return whole_number(number(text), name, 0, 99)
    if column == "paid_as":
        return choose(text, [Choice(key, training_name(key)) for key in trainings()], name)
    if column == "damage":
        return tuple(whole_number(number(each), name, 0, 999) for each in text.split())
    if column == "ranks":
        return dict(map(_rank, _items(text)))
    choices = _upgrades() if column == "upgrades" else ability_choices()
    return tuple(dict.fromkeys(choose(item, choices, name) for item in _items(text)))


def written_cell(column: str, unit: Unit) -> str:
    """Empty where the unit has what every unit starts with."""
    value = getattr(unit, column)
    if value == Unit.model_fields[column].default:
        return ""
    if column in FLAGS:
        return tr("yes")
    if column == "damage":
        return " ".join(map(str, value))
    if column == "paid_as":
        return render(training_name(value))
    if column in (*TEXTS, *MOUNTS, "extra_ranks"):
        return str(value)
    names = dict(_upgrades() if column == "upgrades" else ability_choices())
    ranks = value if column == "ranks" else dict.fromkeys(value, "")
    return " + ".join(
        f"{render(names.get(key, key))} {rank}".strip() for key, rank in ranks.items()
    )


def _upgrades() -> list[Choice]:
    return [Choice(*each) for each in UPGRADE_NAMES.items()]


def _items(text: str) -> Iterable[str]:
    return filter(None, map(str.strip, re.split(r"[+,;\n]", text)))


def _rank(item: str) -> tuple[str, int]:
    name, column = item.rstrip("0123456789"), column_name("ranks")
    ability = choose(name.strip(" :="), ability_choices(), column)
    return ability, whole_number(item[len(name) :], name.strip(), 1, MAX_RANK)
