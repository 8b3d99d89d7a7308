"""The rows of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from gmscreen.readers.unit_lists.listing import require_room
from gmscreen.readers.unit_lists.tables import Row
from gmscreen.text import UserError, msg

MAX_UNPACKED = 50 * 1024 * 1024
_MOST_COLUMNS = 60
# Titles, headers and totals are rows too.
_SPARE_ROWS = 200
_LONGEST_GAP = 10_000
_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
# As a script writes one. It would be read as an empty cell.
_NEVER_CALCULATED = re.compile(rb'<c r="(\w+)"(?: s="\d+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold something, by the name of each sheet that is not hidden."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise UserError(
                    msg("The workbook unpacks to more than {limit} MB.", limit=MAX_UNPACKED >> 20)
                )
            for name in filter(_SHEET.fullmatch, archive.namelist()):
                if found := _NEVER_CALCULATED.search(archive.read(name)):
                    raise UserError(
                        msg(
                            "The formula in {cell} has no result yet. Open the workbook in a "
                            "spreadsheet, and save it.",
                            cell=found[1].decode(),
                        )
                    )
        # openpyxl warns of every style and extension that it does not know.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook,
        ):
            visible = (each for each in workbook.worksheets if each.sheet_state == "visible")
            return {sheet.title: list(_rows(sheet)) for sheet in visible}
    except UserError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise UserError(
            msg("This is not a workbook that can be read. Save it as xlsx or CSV.")
        ) from error


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record them wrongly
    count = last = 0
    for number, values in enumerate(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), 1):
        if any(value is not None for value in values):
            count, last = count + 1, number
            require_room(count - _SPARE_ROWS)
            yield number, ["" if value is None else str(value) for value in values]
        elif number - last > _LONGEST_GAP:
            return
