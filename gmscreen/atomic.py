"""Writing a file so that a failure leaves what was there whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmscreen.text import UserError, msg
from gmscreen.text.errors import os_reason

SCRATCH_PREFIX = ".gmscreen-"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path, which takes the place of `path` if the block succeeds."""
    target = path.resolve()
    scratch = target.parent / f"{SCRATCH_PREFIX}{os.urandom(6).hex()}.part"
    try:
        try:
            scratch.touch()
            yield scratch
            with scratch.open("rb+") as written:
                os.fsync(written.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            msg("Can't write {path}: {cause}.", path=str(path), cause=os_reason(error))
        ) from error


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8")
