"""One writer to a file. The system lets go of the lock if its holder dies."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from gmscreen.storage.errors import explained
from gmscreen.text import UserError, msg


def take_writer_lock(path: Path) -> BaseFileLock:
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"))
    with explained(path):
        # filelock would make the missing folders of a mistyped path.
        real.parent.stat()
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UserError(
                msg(
                    "{path} is already open in another window or command. Close that one first.",
                    path=str(path),
                )
            ) from None
    return lock
