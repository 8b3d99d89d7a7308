"""Tells what form a unit list has, and reads it."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from gmscreen.readers import decoding
from gmscreen.readers.unit_lists import lines, tables, workbooks
from gmscreen.readers.unit_lists.listing import UnitList, require_room
from gmscreen.text import UserError, msg

_ZIP = b"PK\x03\x04"
_LINES_SAMPLED = 200


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP)


def read_unit_list(source: str | bytes) -> UnitList:
    decoding.require_within_limit(source)
    listing = UnitList()
    if isinstance(source, bytes) and is_workbook(source):
        _read_workbook(source, listing)
    else:
        text = decoding.decode(source) if isinstance(source, bytes) else decoding.tidied(source)
        if delimiter := tables.delimiter_of(text):
            tables.read_table(tables.rows_of(text, delimiter), listing)
            listing.require_no_mistakes()
            return listing  # a header alone is an army of none, as its export is
        _read_lines(enumerate(text.split("\n"), 1), listing)
    listing.require_no_mistakes()
    if not listing.units:
        raise UserError(
            msg("There is no unit here. Write one a line, such as “Ford Guard: trained infantry”.")
        )
    return listing


def likeness(text: str) -> float:
    """The share of the first lines that are units, of those that are not titles or resources."""
    if tables.delimiter_of(text):
        return 1.0
    units, asides = _sample(text)
    return len(units) / max(len(units) + len(asides.unread), 1)


def plain_units(text: str) -> int:
    """How many of the first lines are units, if the house's Power or a unit's name bears it out."""
    units, asides = _sample(text)
    is_plain = "power" in asides.resources or any(map(lines.is_a_named_unit, units))
    return len(units) * is_plain


def _sample(text: str) -> tuple[list[str], UnitList]:
    asides, units = UnitList(title="-"), []
    for number, line in enumerate(islice(filter(str.strip, text.split("\n")), _LINES_SAMPLED)):
        if lines.entries_in(line, may_be_a_title=not number):
            units.append(line)
        elif number and len(line) < _LINES_SAMPLED:
            with suppress(UserError):
                lines.read_aside(line, number, asides)
    return units, asides


def _read_lines(numbered: Iterable[tuple[int, str]], listing: UnitList) -> None:
    for number, line in numbered:
        if line.strip():
            with listing.on_line(number):
                lines.read_line(line, number, listing)
                require_room(len(listing.unread))


def _read_workbook(data: bytes, listing: UnitList) -> None:
    """Every sheet that has a header, or else the first that has anything."""
    sheets = {name: rows for name, rows in workbooks.sheets_of(data).items() if rows}
    headed = {name for name, rows in sheets.items() if any(tables.columns_of(r) for _, r in rows)}
    for place, (name, rows) in enumerate(sheets.items()):
        listing.sheet = name if len(sheets) > 1 else ""
        if name in headed:
            tables.read_table(rows, listing)
        elif not (headed or place):
            _read_lines(((n, "\t".join(filter(None, row))) for n, row in rows), listing)
        else:
            listing.unread += [(n, ", ".join(filter(None, row))) for n, row in rows]
