"""Unit lists typed as lines, and the titles, resources and notes around any list."""

import re
from typing import NamedTuple

from gmscreen.model.house import MAX_RESOURCE
from gmscreen.readers.unit_lists import words
from gmscreen.readers.unit_lists.description import Description, described
from gmscreen.readers.unit_lists.listing import UnitList
from gmscreen.rules.army import tables
from gmscreen.rules.fields import whole_number
from gmscreen.text import fold

_BULLET = re.compile(r"^(?:[-–—*•·‣▪>]+\s*|[0-9]{1,4}[.)º]\s+)")
_COMMENT = re.compile(r"#+\s|//")
_BETWEEN_UNITS = re.compile(r"[,;\t|](?![^()]{0,40}\))")
_AFTER_A_NAME = re.compile(r"\s[-–—=]\s|[—\t,;|(]")
_COUNT_FIRST = re.compile(r"([0-9]+)\s*[x×]\s+", re.IGNORECASE)
_COUNT_LAST = re.compile(r"\s\(?[x×]\s?([0-9]+)\)?$", re.IGNORECASE)
_RESOURCE = re.compile(r"\s*([^\W\d_]+)[\s:=,;\"]*([0-9]+)(?:\.0)?\b[\s,;.·|\"]*")
_LONGEST_LINE, _LONGEST_NAME = 2000, 250
# How many unknown words a line may have and still be a mistyped unit.
_FEW_WORDS, _SEVERAL_WORDS = 2, 4


class Entry(NamedTuple):
    name: str
    description: Description


def read_line(line: str, number: int, listing: UnitList) -> None:
    if entries := entries_in(line, may_be_a_title=not listing.units):
        resource = _RESOURCE.match(_bare(line))
        if resource and fold(resource[1]) in words.resources():
            take_resources(resource[0], listing)
        for name, description in entries:
            listing.add(description.cost(), name=name, **description.values())
    else:
        read_aside(line, number, listing)


def read_aside(line: str, number: int, listing: UnitList) -> None:
    """A line that is no unit."""
    text = _bare(line.strip().lstrip("#")).strip("=_ ")
    label, _, rest = text.partition(":")
    is_heading = words.key_of(text) in words.group("headings")
    if not any(map(str.isalnum, text)) or is_heading or take_resources(text, listing):
        return
    if words.key_of(label) in words.group("mottos") and not listing.motto:
        listing.motto = rest.strip().strip('"“”«»')
    elif not (listing.title or listing.units or _is_remark(line)) and len(text) <= _LONGEST_NAME:
        is_labelled = rest.strip() and words.key_of(label) in words.group("titles")
        listing.title = " ".join((rest if is_labelled else text).split()).rstrip(":")
    else:
        listing.unread.append((number, line.strip()))


def entries_in(line: str, *, may_be_a_title: bool = False) -> list[Entry]:
    """The units that the line describes, rightly or wrongly. None, if it is something else."""
    if len(line) > _LONGEST_LINE or _is_remark(line) or _COMMENT.match(line.lstrip()):
        return []
    text = _bare(line)
    entries = _entries(text)
    if not all(entry.description.is_whole for entry in entries):
        first_word = words.key_of(text).partition(" ")[0]
        is_a_title = may_be_a_title and first_word in words.group("titles") and ":" not in text
        if is_a_title or not any(_is_meant_as_a_unit(entry.description) for entry in entries):
            return []
    return entries


def _bare(line: str) -> str:
    """Without its bullet, emphasis, or the quotes that a spreadsheet puts round a whole line."""
    text = line.replace("**", "").strip().rstrip(",;\t ")
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    return _BULLET.sub("", text)


def _is_remark(line: str) -> bool:
    return words.key_of(line[:40].partition(":")[0]) in words.group("remarks")


def _entries(text: str) -> list[Entry]:
    """Tries the ways in which a name may stand before its unit, the plainest first."""
    plain = _named("", text)
    if all(entry.description.is_whole for entry in plain) and ":" not in text:
        return plain
    readings = [_between_colons(text)] if ":" in text else []
    if text.count(":") > 1:
        readings.append(_named(*text.rsplit(":", 1)))
    marks = list(_AFTER_A_NAME.finditer(text))[:_SEVERAL_WORDS] if ":" not in text else []
    readings += [
        _named(text[: mark.start()], text[mark.end() :])
        for mark in marks
        if not _is_a_unit_itself(text[: mark.start()], mark[0])
    ]
    for entries in (*readings, plain):
        if all(entry.description.is_whole for entry in entries):
            return entries
    meant = (each for each in readings if any(_is_meant_as_a_unit(e.description) for e in each))
    return next(meant, readings[0] if ":" in text else plain)


def _is_a_unit_itself(text: str, mark: str) -> bool:
    """Before a comma, `Trained Dragons` is a mistake to report and not the next unit's name."""
    return mark in ",;" and any(each.trainings for each in described(text))


def _between_colons(text: str) -> list[Entry]:
    """In `A: trained archers, B: green cavalry`, each name begins after the last comma."""
    name, *parts = text.split(":")
    entries: list[Entry] = []
    before, _, last = name.rpartition(",")
    if before and all(entry.description.is_whole for entry in _named("", before)):
        entries, name = _named("", before), last
    for part in parts[:-1]:
        *units, following = _BETWEEN_UNITS.split(part)
        entries += _named(name, ",".join(units))
        name = following
    return entries + _named(name, parts[-1])


def _named(name: str, text: str) -> list[Entry]:
    """The name is that of the first unit in the text."""
    first, *others = _grouped(text)
    name = " ".join(name.split())
    for pattern in (_COUNT_FIRST.match, _COUNT_LAST.search):
        if found := pattern(name):
            first.counts.append(found[1])
            name = name[: found.start()] + name[found.end() :]
    resource = _RESOURCE.fullmatch(name)
    if words.key_of(name) in words.group("headings") or (
        resource and fold(resource[1]) in words.resources()
    ):
        name = ""
    return [Entry(name, first), *(Entry("", other) for other in others)]


def _grouped(text: str) -> list[Description]:
    """A comma begins another unit only where what follows has, or awaits, its own training."""
    pieces = [each for piece in _BETWEEN_UNITS.split(text) for each in described(piece)]
    units = [pieces[0]]
    for place, piece in enumerate(pieces[1:], 1):
        unit, later = units[-1], pieces[place + 1 : place + 2]
        awaits = unit.order.endswith("t") and bool(later) and later[0].order == "t"
        is_a_unit = piece.trainings or "?" in piece.order or (piece.order and piece.counts)
        if unit.trainings and unit.order != "t" and (is_a_unit or (piece.types and awaits)):
            units.append(piece)
        else:
            unit.extend(piece)
    return units


def _is_meant_as_a_unit(description: Description) -> bool:
    unknown = list(map(fold, description.unknown))
    if len(unknown) > _SEVERAL_WORDS or not description.order:
        return False
    is_prose = not words.group("prose").isdisjoint(unknown)
    if description.is_counted_plainly or description.order[0] == "t":
        return not is_prose or len(unknown) <= _FEW_WORDS
    if is_prose:
        return False
    if description.trainings or description.types:
        return len(unknown) <= _FEW_WORDS or description.order[-1] == "t"
    return len(unknown) == _FEW_WORDS and any(map(words.nearest, unknown))


def take_resources(text: str, listing: UnitList) -> bool:
    """Such as `Poder: 45`, or several on one line."""
    found, place = {}, 0
    while place < len(text) <= _LONGEST_LINE:
        match = _RESOURCE.match(text, place)
        if match is None or (key := words.resources().get(fold(match[1]))) is None:
            return False
        found[key] = whole_number(match[2], tables.resources()[key], 0, MAX_RESOURCE)
        place = match.end()
    if not found or found.keys() & listing.resources.keys():
        return False
    listing.resources |= found
    return True
