"""What can be wrong with a campaign's file, for the layers that offer a way out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmscreen.storage import backups
from gmscreen.storage.errors import DamagedError, UnusableError
from gmscreen.text import msg

__all__ = ["DamagedError", "UnusableError", "backup_offered"]


@contextmanager
def backup_offered(path: Path) -> Iterator[None]:
    try:
        yield
    except DamagedError as error:
        if backup := backups.latest_sound(path):
            error.message = msg(
                "{problem} Its last good backup is {path}.", problem=error.message, path=str(backup)
            )
        raise
