"""A glance at what a campaign file holds, without checking it."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from gmscreen.storage import journal
from gmscreen.storage.database import Database
from gmscreen.storage.errors import DamagedError
from gmscreen.text import Message


class Contents(NamedTuple):
    """`counts` are by the name of a table."""

    counts: dict[str, int]
    last_step: Message | None


def contents_of(path: Path, tables: tuple[str, ...]) -> Contents:
    with closing(Database(path)) as file, file.transaction() as connection:
        counts = {
            name: connection.exec_driver_sql(f'SELECT count(*) FROM "{name}"').scalar_one()
            for name in tables
        }
        try:
            step = journal.last_done(connection)
        except ValueError as error:
            raise DamagedError(path, "step") from error
    return Contents(counts, step.label if step else None)
