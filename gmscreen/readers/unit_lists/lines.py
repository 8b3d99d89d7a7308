"""Unit lists typed as lines, and the titles, resources and notes around any list."""

import re
from typing import NamedTuple

from gmscreen.readers.unit_lists import words
from gmscreen.readers.unit_lists.description import Description, described
from gmscreen.readers.unit_lists.listing import UnitList
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses.settings import MAX_RESOURCE
from gmscreen.rules.fields import whole_number
from gmscreen.text import fold

_BULLET = re.compile(r"^(?:[-–—*•·‣▪>]+\s*|[0-9]{1,4}(?:[.)]|º(?!\s+\S+:))\s+)")
_EMPHASIS = re.compile(r"(?<!\S)\*([^\s*][^*]{0,250})\*")
_COMMENT = re.compile(r"#+\s|//")
_BETWEEN_UNITS = re.compile(r"[,;\t|](?![^()]{0,40}\))")
_AFTER_A_NAME = re.compile(r"\s[-–—=]\s|[—\t,;|(]")
_COUNT_FIRST = re.compile(r"([0-9]+)\s*[xX×](?:\s+|(?=[A-Z]))")
_COUNT_LAST = re.compile(r"\s\(?[x×]\s?([0-9]+)\)?$", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\s*\(([^()]*)\)\.?$")
_BEFORE_A_NAME = re.compile(r"[,;\t|/]|\.\s|\s(?:and|y|e|\+)\s")
_RESOURCE = re.compile(r"\s*([^\W\d_]+)[\s:=,;\"]*([0-9]+)(?:\.0)?\b(?![.,][0-9])[\s,;.·|\"]*")
_LONGEST_LINE, _LONGEST_NAME = 2000, 250
# How many unknown words a line may have and still be a mistyped unit.
_FEW_WORDS, _SEVERAL_WORDS = 2, 4


class Entry(NamedTuple):
    name: str
    description: Description
    notes: str = ""


def read_line(line: str, number: int, listing: UnitList) -> None:
    if entries := entries_in(line, may_be_a_title=not (listing.units or listing.title)):
        take_resources(_leading_resource(_bare(line))[0], listing)
        for name, description, notes in entries:
            listing.add(description.cost(), name=name, notes=notes, **description.values())
            if notes:
                listing.note_of_the_last(notes)
    else:
        read_aside(line, number, listing)


def read_aside(line: str, number: int, listing: UnitList) -> None:
    """A line that is no unit."""
    text = _bare(line.strip().lstrip("#")).strip("=_ ")
    label, _, rest = text.partition(":")
    is_heading = words.key_of(text) in words.group("headings")
    if not any(map(str.isalnum, text)) or is_heading or take_resources(text, listing):
        return
    if (comment := _comment_on_resources(text)) and take_resources(text[: -len(comment)], listing):
        listing.unread.append((number, line.strip()))
    elif words.key_of(label) in words.group("mottos") and not listing.motto:
        listing.motto = rest.strip().strip('"“”«»')
    elif not (listing.title or listing.units or _is_remark(line)) and _could_be_a_title(text):
        is_labelled = rest.strip() and words.key_of(label) in words.group("titles")
        listing.title = " ".join((rest if is_labelled else text).split()).rstrip(":")
    else:
        listing.unread.append((number, line.strip()))


def entries_in(line: str, *, may_be_a_title: bool = False) -> list[Entry]:
    """The units that the line describes, rightly or wrongly. None, if it is something else."""
    if len(line) > _LONGEST_LINE or _is_remark(line) or _COMMENT.match(line.lstrip()):
        return []
    if _comment_on_resources(_bare(line)):
        return []
    text = _leading_resource(_bare(line))[1]
    entries = _entries(text)
    if _are_whole(entries):
        return entries
    if (aside := _IN_BRACKETS.search(text)) and not any(
        d.trainings or d.types for d in described(aside[1])
    ):
        *others, last = _entries(text[: aside.start()])
        if _are_whole([*others, last]) and not any(map(str.isdecimal, aside[1])):
            return [*others, last._replace(notes=aside[1].strip())]
    if may_be_a_title and _reads_as_a_title(text, entries[0]):
        return []
    label, _, rest = text.partition(":")
    # With no known word, only this tells “Pikes: regular pikemen” from “Cook: Mother Ona”.
    is_a_detail = words.key_of(label) in words.group("details") | words.group("mottos")
    is_common_noun = rest.islower() and not is_a_detail
    meant = (_is_meant_as_a_unit(e.description, bool(e.name), is_common_noun) for e in entries)
    return entries if any(meant) else []


def is_a_named_unit(line: str) -> bool:
    """Such as `Guard: trained infantry`, which nobody would call a character."""
    return ":" in line and any(e.name and e.description.is_whole for e in entries_in(line))


def _leading_resource(text: str) -> tuple[str, str]:
    """`Power 45` and the rest, in `Power 45: trained archers`."""
    found = _RESOURCE.match(text)
    if found and words.resources().get(fold(found[1])) == "power":
        return found[0], text[found.end() :].lstrip(":-–— ")
    return "", text


def _are_whole(entries: list[Entry]) -> bool:
    return all(entry.description.is_whole for entry in entries)


def _could_be_a_title(text: str) -> bool:
    """`Name: something` is more likely a unit gone wrong, which must not pass unreported."""
    label, _, rest = text.partition(":")
    is_announced = words.key_of(label).partition(" ")[0] in words.group("titles")
    return len(text) <= _LONGEST_NAME and (is_announced or not rest.strip())


def _reads_as_a_title(text: str, entry: Entry) -> bool:
    """Such as `House Archer`, `Garrison of the Ford` or `Tropas de élite`."""
    description = entry.description
    first, *rest = words.key_of(text).split() or [""]
    if ":" in text or description.is_counted_plainly:
        return first in words.group("titles") and not (description.trainings or description.types)
    is_mistyped = description.trainings and (description.unknown or description.types)
    if entry.name and len(description.order) > 1 and (description.trainings or description.types):
        return first in words.group("titles") and not is_mistyped
    return first in words.group("titles") or (
        bool({"de", "del", "of"} & {*rest}) and not is_mistyped
    )


def _bare(line: str) -> str:
    """Without its bullet, emphasis, or the quotes that a spreadsheet puts round a whole line."""
    text = _EMPHASIS.sub(r"\1", line.replace("**", "")).strip().rstrip(",;\t ")
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        text = text[1:-1].replace('""', '"')
    return _BULLET.sub("", text)


def _is_remark(line: str) -> bool:
    return words.key_of(line[:40].partition(":")[0]) in words.group("remarks")


def _entries(text: str) -> list[Entry]:
    """Tries the ways in which a name may stand before its unit, the plainest first."""
    plain = _named("", text)
    if _are_whole(plain) and ":" not in text:
        return plain
    readings = [_between_colons(text)] if ":" in text else []
    if text.count(":") > 1 and not any(d.trainings for d in described(text.rsplit(":", 1)[0])):
        readings.append(_named(*text.rsplit(":", 1)))
    marks = list(_AFTER_A_NAME.finditer(text))[:_SEVERAL_WORDS] if ":" not in text else []
    readings += [
        _named(text[: mark.start()], text[mark.end() :])
        for mark in marks
        if not _is_a_unit_itself(text[: mark.start()], mark[0])
    ]
    for entries in (*readings, plain):
        if _are_whole(entries):
            return entries
    meant = (each for each in readings if any(_is_meant_as_a_unit(e.description) for e in each))
    return next(meant, readings[0] if ":" in text else plain)


def _is_a_unit_itself(text: str, mark: str) -> bool:
    """Before a comma, `Trained Dragons` is a mistake to report and not the next unit's name."""
    return mark in ",;" and any(each.trainings for each in described(text))


def _between_colons(text: str) -> list[Entry]:
    """In `A: trained archers, B: green cavalry`, each name begins where the units before it end."""
    name, *parts = text.split(":")
    entries: list[Entry] = []
    before, _, last = name.rpartition(",")
    if before and _are_whole(_named("", before)):
        entries, name = _named("", before), last
    for part in parts[:-1]:
        marks = list(_BEFORE_A_NAME.finditer(part))
        ends = [mark for mark in marks if _are_whole(_named("", part[: mark.start()]))] or marks
        start, end = ends[-1].span() if ends else (len(part), len(part))
        entries += _named(name, part[:start])
        name = part[end:]
    return entries + _named(name, parts[-1])


def _named(name: str, text: str) -> list[Entry]:
    """The name is that of the first unit in the text."""
    first, *others = _grouped(text)
    name = " ".join(name.split())
    for pattern in (_COUNT_FIRST.match, _COUNT_LAST.search):
        if found := pattern(name):
            first.counts.append(found[1])
            name = name[: found.start()] + name[found.end() :]
    if (
        (aside := _IN_BRACKETS.search(name))
        and (inside := described(aside[1])[0]).is_counted_plainly
        and not inside.order
    ):
        first.extend(inside)
        name = name[: aside.start()]
    if words.key_of(name) in words.group("headings"):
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


def _is_meant_as_a_unit(
    description: Description, is_named: bool = False, is_common_noun: bool = False
) -> bool:
    unknown = list(map(fold, description.unknown))
    if description.order[:2] in ("ty", "yt") or (is_named and description.order[:1] in ("t", "y")):
        return True
    if len(unknown) > _SEVERAL_WORDS or not description.order:
        return False
    is_prose = not words.group("prose").isdisjoint(unknown)
    if description.is_counted_plainly or description.order[0] == "t":
        return not is_prose or len(unknown) <= _FEW_WORDS
    if is_prose:
        return False
    if description.trainings or description.types:
        return len(unknown) <= _FEW_WORDS or description.order[-1] == "t"
    return len(unknown) == _FEW_WORDS and (
        (is_named and is_common_noun) or any(map(words.nearest, unknown))
    )


def take_resources(text: str, listing: UnitList) -> bool:
    """Takes a line that is only resources, such as `Poder: 45`. Returns whether it is one."""
    found, rest = _resources(text)
    if not found or rest or found.keys() & listing.resources.keys():
        return False
    for key, digits in found.items():
        listing.resources[key] = whole_number(digits, tables.resources()[key], 0, MAX_RESOURCE)
    return True


def _resources(text: str) -> tuple[dict[str, str], str]:
    """The figure of each resource that a line begins with, and the rest of the line."""
    found, place = {}, 0
    while len(text) <= _LONGEST_LINE and (match := _RESOURCE.match(text, place)):
        if (key := words.resources().get(fold(match[1]))) is None or key in found:
            break
        found[key], place = match[2], match.end()
    return found, text[place:]


def _comment_on_resources(text: str) -> str:
    """What follows them in `Power: 30. Spent on the garrison.`, if that is no list of units."""
    found, rest = _resources(text)
    is_set_apart = re.search(r"[.;,] $", text[: len(text) - len(rest)]) or rest[:1] in "(-–—"
    if not (found and is_set_apart) or any(each.trainings for each in described(rest)):
        return ""
    return rest
