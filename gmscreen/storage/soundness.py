"""What makes a file damaged: a broken structure, or an altered row of its history or log."""

from contextlib import closing
from pathlib import Path

from gmscreen.storage.checksums import altered_rows
from gmscreen.storage.database import Database
from gmscreen.storage.errors import DamagedError
from gmscreen.storage.tables import table
from gmscreen.text import msg


def require_sound(file: Database) -> None:
    file.verify(thorough=True)
    require_unaltered_past(file)


def require_unaltered_past(file: Database) -> None:
    with file.transaction() as connection:
        for name in ("step", "log"):
            if list(altered_rows(connection, table(name))):
                detail = msg("a row of “{table}” has been altered", table=name)
                raise DamagedError(file.path, detail)


def drop_altered_past(copy: Path) -> None:
    """For a copy only. Steps build on each other, so one that is altered takes them all."""
    log, steps = table("log"), table("step")
    with closing(Database(copy)) as file, file.transaction(write=True) as connection:
        for key in list(altered_rows(connection, log)):
            connection.execute(log.delete().where(log.c.id == key))
        if list(altered_rows(connection, steps)):
            connection.execute(steps.delete())
