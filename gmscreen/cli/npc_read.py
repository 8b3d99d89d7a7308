"""`npc read`, which loads neither Qt nor SQLModel."""

import sys
from argparse import Namespace
from pathlib import Path

from gmscreen.cli.output import report, warn
from gmscreen.readers import decoding
from gmscreen.text import UserError, labelled, msg


def read(options: Namespace) -> None:
    # Imported here, as it brings in all three games and every other subcommand would wait.
    from gmscreen.readers.stat_blocks import read_stat_blocks, sheet_json, write_stat_block

    text = _standard_input() if options.file == "-" else decoding.read_text(Path(options.file))
    try:
        readings = read_stat_blocks(text, options.system)
    except UserError as error:
        if options.file == "-":
            raise
        raise UserError(labelled(options.file, error.message)) from error
    for place, reading in enumerate(readings, 1):
        name = reading.name or msg("Block {n}", n=place)
        for remark in reading.remarks:
            warn(labelled(name, remark))
    if options.json:
        data = [sheet_json(r.name, r.sheet) | {"unread": r.unread} for r in readings]
        report(options, data, "")
    else:
        blocks = (write_stat_block(r.name, r.sheet, "\n".join(r.unread)) for r in readings)
        report(options, None, "\n\n".join(blocks))


def _standard_input() -> str:
    data = sys.stdin.buffer.read(decoding.MAX_BYTES + 1)
    if len(data) > decoding.MAX_BYTES:
        limit = decoding.MAX_BYTES >> 20
        raise UserError(msg("The text is larger than the limit of {n} MB.", n=limit))
    return decoding.decode(data)
