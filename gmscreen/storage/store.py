"""The one write path. Records, their journal entry and their log go in one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from gmscreen.model.character import Summary
from gmscreen.model.log import Logged
from gmscreen.model.records import KINDS, Changes, Key, Kind
from gmscreen.rules.values import Value, first_fault
from gmscreen.storage import checksums, database, journal, log, records
from gmscreen.storage.errors import DamagedError, explained
from gmscreen.storage.journal import Edit
from gmscreen.text import Message, UserError, msg

V = TypeVar("V", bound=Value)


class Saved(NamedTuple):
    """What one transaction did. `restruck` maps log entries to whether they are now undone."""

    changes: Changes
    logged: Sequence[Logged] = ()
    restruck: dict[int, bool] = {}


class Store:
    def __init__(self, path: Path, *, write: bool, create: bool = False) -> None:
        """With `create`, a file that does not exist is made; one that does is never replaced."""
        self.path = path
        self._is_verified = False
        if not create or _is_there(path):
            database.require_campaign(path)
        with ExitStack() as opened:
            if write:
                from gmscreen.storage.lock import take_writer_lock  # slow to import

                opened.callback(take_writer_lock(path).release)
            self.is_new = create and not _is_there(path)
            if self.is_new:
                database.create(path)
            self._database = database.Database(path)
            opened.callback(self._database.close)
            self._database.verify()
            with self._transaction() as connection:
                self.undo_step = journal.last_done(connection)
                self.redo_step = journal.first_undone(connection)
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    def verify(self) -> None:
        """Opening checks only the structure. This reads every row, so it waits until needed."""
        if not self._is_verified:
            with self._database.transaction() as connection:
                altered = checksums.first_altered_table(connection)
            if altered:
                raise DamagedError(
                    self.path, msg("a row of “{table}” has been altered", table=altered)
                )
            self._is_verified = True

    def copy_to(self, path: Path) -> None:
        self._database.copy_to(path)

    def read(self, kind: Kind[V], record_id: str) -> V | None:
        with self._transaction() as connection:
            body = records.read_body(connection, kind, record_id)
            return None if body is None else kind.from_json(body)

    def read_all(self, *kinds: Kind[V]) -> list[dict[str, V]]:
        """Reads the kinds together, so that a writer elsewhere can't come between them."""
        with self._transaction() as connection:
            return [
                {
                    key: kind.from_json(body)
                    for key, body in records.read_bodies(connection, kind).items()
                }
                for kind in kinds
            ]

    def summaries(self) -> dict[str, Summary]:
        with self._transaction() as connection:
            return records.read_summaries(connection)

    def log(self, query: str = "", limit: int | None = None) -> list[Logged]:
        with self._transaction() as connection:
            return log.latest(connection, query, limit)

    def write(
        self,
        label: Message,
        changes: Changes,
        entries: Sequence[Logged],
        *,
        merge: bool,
        always: bool,
    ) -> Saved:
        """If no record really changes, no step is added unless `always`."""
        self.verify()
        bodies = {key: _validated_json(key, value) for key, value in changes.items()}
        step = None
        with self._transaction(write=True) as connection:
            edits, changed = [], {}
            for (kind, record_id), after in bodies.items():
                before = records.read_body(connection, kind, record_id)
                if before != after:
                    changed[kind, record_id] = value = changes[kind, record_id]
                    records.write(connection, kind, record_id, value, after)
                    edits.append(Edit(kind.name, record_id, before, after))
            if edits and merge and self.undo_step:
                step = journal.merge(connection, self.undo_step, edits)
            elif edits or always:
                step = journal.append(connection, label, edits, self.undo_step)
            logged = log.append(connection, entries, step.id if step else None)
        if step:
            self.undo_step, self.redo_step = step, None
        return Saved(changed, logged)

    def replay(self, step: journal.Step, *, undo: bool) -> Saved:
        self.verify()
        changes: dict[Key, Value | None] = {}
        with self._transaction(write=True) as connection:
            for edit in journal.edits_of(connection, step.id):
                kind, body = KINDS[edit.kind], edit.before if undo else edit.after
                changes[kind, edit.id] = value = None if body is None else kind.from_json(body)
                records.write(connection, kind, edit.id, value, body)
            journal.mark(connection, step.id, undone=undo)
            restruck = dict.fromkeys(log.mark(connection, step.id, undone=undo), undo)
            steps = journal.last_done(connection), journal.first_undone(connection)
        self.undo_step, self.redo_step = steps
        return Saved(changes, (), restruck)

    def check(self) -> None:
        """Reads everything, history included. Raises `DamagedError` at the first fault."""
        self._database.verify(thorough=True)
        self.verify()
        self.read_all(*KINDS.values())
        self.log()
        with self._transaction() as connection:
            for step_id in journal.all_ids(connection):
                for edit in journal.edits_of(connection, step_id):
                    for body in filter(None, (edit.before, edit.after)):
                        KINDS[edit.kind].from_json(body)

    @contextmanager
    def _transaction(self, *, write: bool = False) -> Iterator[Connection]:
        with self._database.transaction(write=write) as connection:
            try:
                yield connection
            except (ValueError, KeyError, TypeError, UserError) as error:
                detail = msg("a record can't be read: {detail}", detail=first_fault(error))
                raise DamagedError(self.path, detail) from error


def _is_there(path: Path) -> bool:
    with explained(path):
        try:
            path.stat()
        except FileNotFoundError:
            return False
    return True


def _validated_json(key: Key, value: Value | None) -> str | None:
    """Copies skip validation, so prove that the record reads back before it is stored."""
    if value is None:
        return None
    body = value.model_dump_json()
    key[0].from_json(body)
    return body
