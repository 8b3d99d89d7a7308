"""One connection to a campaign file, opened only once the file has proved to be one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine
from sqlmodel import SQLModel

from gmscreen import atomic
from gmscreen.model import upgrades
from gmscreen.storage.errors import DamagedError, explained
from gmscreen.storage.tables import APPLICATION_ID
from gmscreen.text import UserError, msg

_SQLITE_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_PAGES_AT_A_TIME = 512
_VERSION_AT, _APPLICATION_AT = slice(60, 64), slice(68, 72)


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        with explained(path):
            self._driver = _connect(path)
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
            # An older format may lack tables, until it is migrated.
            if connection.exec_driver_sql("PRAGMA user_version").scalar_one() == upgrades.VERSION:
                for table in SQLModel.metadata.sorted_tables:
                    columns = ", ".join(f'"{table.name}"."{c.name}"' for c in table.columns)
                    connection.exec_driver_sql(
                        f'SELECT {columns} FROM "{table.name}" LIMIT 0'
                    ).close()

    def copy_to(self, path: Path) -> None:
        with (
            atomic.replacing(path) as scratch,
            explained(path),
            closing(sqlite3.connect(scratch)) as copy,
        ):
            self._driver.backup(copy)

    def close(self) -> None:
        self._connection.close()


def _connect(path: Path) -> sqlite3.Connection:
    """mode=rw never creates the file. Even a reader must be able to roll back after a crash."""
    driver = sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, isolation_level=None)
    # Bytes that are not text then fail their own row's checksum, and not the whole query.
    driver.text_factory = partial(str, errors="replace")
    return driver


def snapshot(source: Path, target: Path) -> None:
    """By a connection of its own and a little at a time, so that a writer hardly waits."""
    with explained(source), closing(_connect(source)) as original:
        original.execute("PRAGMA schema_version")
        try:
            with explained(target.parent), closing(sqlite3.connect(target)) as copy:
                original.backup(copy, pages=_PAGES_AT_A_TIME, sleep=0.01)
        except DamagedError as error:
            raise DamagedError(source, error.detail) from error


def create(path: Path) -> None:
    """The file appears whole or not at all."""
    with (
        atomic.replacing(path) as scratch,
        closing(Database(scratch)) as database,
        database.transaction(write=True) as connection,
    ):
        SQLModel.metadata.create_all(connection)
        connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version={upgrades.VERSION}")
        drop_stale_journal(path)


def drop_stale_journal(path: Path) -> None:
    """One left by a crash belongs to the file that was here, and would be replayed on the new."""
    Path(f"{path.resolve()}-journal").unlink(missing_ok=True)


def require_campaign(path: Path) -> int:
    """Gives its format. Reads only the header, so that SQLite never touches a file not ours."""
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
    if version > upgrades.VERSION:
        raise UserError(
            msg(
                "{path} is from a newer version of gmscreen (format {version}; this one reads up "
                "to {known}), and has been left untouched. Update gmscreen to open it.",
                path=str(path),
                version=version,
                known=upgrades.VERSION,
            )
        )
    if version < 1:
        raise DamagedError(path, msg("it has no format version"))
    return version
