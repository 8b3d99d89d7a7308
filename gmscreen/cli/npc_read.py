"""`npc read`, which loads neither Qt nor SQLModel."""

from argparse import Namespace
from pathlib import Path

from gmscreen.cli.output import report, warn
from gmscreen.readers import decoding
from gmscreen.text import UserError, labelled, msg


def read(options: Namespace) -> None:
    # Imported here, as it brings in all three games and every other subcommand would wait.
    from gmscreen.readers.stat_blocks import read_stat_blocks, sheet_json, write_stat_block

    text = decoding.decode(decoding.read_bytes_or_input(Path(options.file)))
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
