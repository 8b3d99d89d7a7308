"""One connection to a campaign file, opened only once the file has proved to be one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine
from sqlmodel import SQLModel

from gmscreen import atomic
from gmscreen.storage.errors import DamagedError, explained
from gmscreen.storage.tables import APPLICATION_ID, FORMAT_VERSION
from gmscreen.text import UserError, msg

_SQLITE_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_VERSION_AT, _APPLICATION_AT = slice(60, 64), slice(68, 72)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # mode=rw never creates the file. Even a reader must be able to roll back after a crash.
        with explained(path):
            uri = f"{path.resolve().as_uri()}?mode=rw"
            self._driver = sqlite3.connect(uri, uri=True, isolation_level=None)
            try:
                self._driver.execute("PRAGMA synchronous=FULL")
                engine = create_engine(
                    "sqlite://", creator=lambda: self._driver, poolclass=NullPool
                )
                self._connection = engine.connect()
            except BaseException:
                self._driver.close()
                raise

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Connection]:
        """Left to itself, the driver would begin no transaction for reads or for CREATE TABLE."""
        with explained(self.path):
            try:
                self._connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self._connection
                self._connection.commit()
            except BaseException:
                self._connection.rollback()
                self._driver.rollback()
                raise

    def verify(self, *, thorough: bool = False) -> None:
        with self.transaction() as connection:
            check = "integrity_check" if thorough else "quick_check"
            verdict = connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar_one()
            if verdict != "ok":
                raise DamagedError(self.path, verdict.splitlines()[-1])
            pages = connection.exec_driver_sql("PRAGMA page_count").scalar_one()
            page_size = connection.exec_driver_sql("PRAGMA page_size").scalar_one()
            if self.path.stat().st_size < pages * page_size:
                raise DamagedError(self.path, msg("its end is missing"))
            for table in SQLModel.metadata.sorted_tables:
                connection.execute(table.select().limit(0))

    def copy_to(self, path: Path) -> None:
        with (
            atomic.replacing(path) as scratch,
            explained(path),
            closing(sqlite3.connect(scratch)) as copy,
        ):
            self._driver.backup(copy)
            _drop_stale_journal(path)

    def close(self) -> None:
        self._connection.close()


def create(path: Path) -> None:
    """The file appears whole or not at all."""
    with (
        atomic.replacing(path) as scratch,
        closing(Database(scratch)) as database,
        database.transaction(write=True) as connection,
    ):
        SQLModel.metadata.create_all(connection)
        connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version={FORMAT_VERSION}")
        _drop_stale_journal(path)


def _drop_stale_journal(path: Path) -> None:
    """One left by a crash belongs to the file that was here, and would be replayed on the new."""
    Path(f"{path.resolve()}-journal").unlink(missing_ok=True)


def require_campaign(path: Path) -> None:
    """Reads only the header, so that SQLite never touches a file that is not ours."""
    with explained(path):
        if path.exists() and not (path.is_file() or path.is_dir()):
            header = b"?"  # a pipe or a device would block
        else:
            with path.open("rb") as file:
                header = file.read(_HEADER_SIZE)
    if len(header) < _HEADER_SIZE and _SQLITE_MAGIC.startswith(header[: len(_SQLITE_MAGIC)]):
        raise DamagedError(path, msg("its end is missing"))
    if (
        not header.startswith(_SQLITE_MAGIC)
        or int.from_bytes(header[_APPLICATION_AT]) != APPLICATION_ID
    ):
        raise UserError(
            msg("{path} is not a gmscreen campaign, and has been left untouched.", path=str(path))
        )
    version = int.from_bytes(header[_VERSION_AT])
    if version > FORMAT_VERSION:
        raise UserError(
            msg(
                "{path} is from a newer version of gmscreen (format {version}; this one reads up "
                "to {known}), and has been left untouched. Update gmscreen to open it.",
                path=str(path),
                version=version,
                known=FORMAT_VERSION,
            )
        )
    if version < 1:
        raise DamagedError(path, msg("it has no format version"))
