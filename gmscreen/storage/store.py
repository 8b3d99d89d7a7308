"""The one write path. Records, their journal entry and their log go in one transaction."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic_core import from_json
from sqlalchemy import Connection

from gmscreen.model.character import Summary
from gmscreen.model.kind import KINDS, Changes, Key, Kind
from gmscreen.model.log import Logged
from gmscreen.model.records import CHARACTER
from gmscreen.rules.values import Value, first_fault
from gmscreen.storage import checksums, history, log, records, soundness, unreadable
from gmscreen.storage.errors import DamagedError
from gmscreen.storage.history import Edit
from gmscreen.storage.open_file import OpenFile
from gmscreen.storage.proving import proved_json
from gmscreen.storage.tables import table
from gmscreen.storage.unreadable import Unreadable
from gmscreen.text import Message, Text, UserError, msg

V = TypeVar("V", bound=Value)
_READING_ERRORS = (ValueError, KeyError, TypeError, RecursionError, UserError)


class Saved(NamedTuple):
    """What one transaction did. `restruck` maps log entries to whether they are now undone."""

    changes: Changes
    logged: Sequence[Logged] = ()
    restruck: dict[int, bool] = {}


class Store:
    def __init__(self, path: Path, *, write: bool, create: bool = False) -> None:
        self._is_verified = False
        # What a check of a copy has found. From then on, nothing is written.
        self.damage: Text | None = None
        # The records of the last write, which are known to read back.
        self._proved: Changes = {}
        self.unreadable: dict[Key, Unreadable] = {}
        self.on_unreadable: Callable[[Key], None] = lambda _: None
        self.file = OpenFile(path, write=write, create=create)
        self.path, self._database = self.file.path, self.file.database
        try:
            with self._transaction() as connection:
                self.undo_step = history.last_done(connection)
                self.redo_step = history.first_undone(connection)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.file.close()

    def verify(self, *, past_is_sound: bool = False) -> None:
        """Checks every row, once. Opening checks only the structure, so as to be quick."""
        if self.damage is not None:
            raise DamagedError(self.path, self.damage)
        if not self._is_verified:
            if not past_is_sound:
                soundness.require_unaltered_past(self._database)
            self._find_altered_records()
            self._is_verified = True

    def _find_altered_records(self) -> None:
        with self._transaction() as connection:
            for kind in KINDS.values():
                for key in list(checksums.altered_rows(connection, table(kind.name))):
                    body = records.read_body(connection, kind, key)
                    self._note(kind, key, body, records.AlteredError())

    def read(self, kind: Kind[V], record_id: str) -> V | None:
        """A record, or None if it is missing or can't be read. The latter joins `unreadable`."""
        with self._transaction() as connection:
            row = records.read_row(connection, kind, record_id)
        return None if row is None else self._value(kind, row)

    def read_all(self, *kinds: Kind[V]) -> list[dict[str, V]]:
        with self._transaction() as connection:
            tables = [(kind, records.read_rows(connection, kind)) for kind in kinds]
        return [
            {row["id"]: value for row in rows if (value := self._value(kind, row)) is not None}
            for kind, rows in tables
        ]

    def bodies(self, kind: Kind[Any]) -> dict[str, str]:
        with self._transaction() as connection:
            return records.read_bodies(connection, kind)

    def ids(self, kind: Kind[Any]) -> list[str]:
        with self._transaction() as connection:
            return records.read_ids(connection, kind)

    def summaries(self) -> dict[str, Summary]:
        with self._transaction() as connection:
            found = records.read_summaries(connection)
        for kind, key in self.unreadable:
            if kind is CHARACTER:
                found.pop(key, None)
        return found

    def games_of_characters(self) -> set[str]:
        """The games of the characters outside the bin."""
        with self._transaction() as connection:
            return records.games_of_characters(connection)

    def kinds_in_use(self, kinds: Sequence[Kind[Any]]) -> list[Kind[Any]]:
        """Those that have a record outside the bin."""
        with self._transaction() as connection:
            return [kind for kind in kinds if records.has_any(connection, kind)]

    def has_lost(self, *kinds: Kind[Any]) -> bool:
        """Whether any record of these kinds is unreadable, or was and has been set aside."""
        with self._transaction() as connection:
            lost = unreadable.kinds_set_aside(connection)
        return not lost.union(kind.name for kind, _ in self.unreadable).isdisjoint(
            kind.name for kind in kinds
        )

    def steps(self, limit: int) -> list[history.Step]:
        with self._transaction() as connection:
            return history.latest(connection, limit)

    def log(self, query: str = "", limit: int | None = None) -> list[Logged]:
        with self._transaction() as connection:
            return log.latest(connection, query, limit)

    def marked_log(self) -> list[Logged]:
        with self._transaction() as connection:
            return log.marked(connection)

    def write(
        self,
        label: Message,
        changes: Changes,
        entries: Sequence[Logged],
        *,
        merge: bool,
        always: bool,
    ) -> Saved:
        """Saves changes as an undo step. If no record changes, there is none unless `always`."""
        self.verify()
        bodies = {
            key: None if value is None else proved_json(key[0], value, self._proved.get(key))
            for key, value in changes.items()
        }
        self._proved = dict(changes)
        step = None
        with self._transaction(write=True) as connection:
            edits, changed = [], {}
            self._set_aside(connection, bodies)
            for (kind, record_id), after in bodies.items():
                before = records.read_body(connection, kind, record_id)
                if before != after:
                    changed[kind, record_id] = value = changes[kind, record_id]
                    records.write(connection, kind, record_id, value, after)
                    edits.append(Edit(kind.name, record_id, before, after))
            if edits and merge and self.undo_step:
                step = history.merge(connection, self.undo_step, edits)
            elif edits or always:
                step = history.append(connection, label, edits, self.undo_step)
            logged = log.append(connection, entries, step.id if step else None)
        self._forget_unreadable(bodies)
        if step:
            self.undo_step, self.redo_step = step, None
        return Saved(changed, logged)

    def travel(self, step_id: int) -> Saved:
        """Undoes or redoes, all at once, until that step is the last done. 0 undoes them all."""
        self.verify()
        bodies: dict[Key, str | None] = {}
        changes: dict[Key, Value | None] = {}
        restruck: dict[int, bool] = {}
        with self._transaction(write=True) as connection:
            way, undo = history.way_to(connection, step_id)
            for each in way:
                for edit in history.edits_of(connection, each):
                    key = KINDS[edit.kind], edit.id
                    body = bodies[key] if key in bodies else records.read_body(connection, *key)
                    if (moved := edit.applied_to(body, undo=undo)) != body:
                        bodies[key] = moved
                history.mark(connection, each, undone=undo)
                restruck |= dict.fromkeys(log.mark(connection, each, undone=undo), undo)
            self._set_aside(connection, bodies)
            for (kind, record_id), body in bodies.items():
                changes[kind, record_id] = value = None if body is None else kind.from_json(body)
                records.write(connection, kind, record_id, value, body)
            steps = history.last_done(connection), history.first_undone(connection)
        self.undo_step, self.redo_step = steps
        self._proved = dict(changes)
        self._forget_unreadable(bodies)
        return Saved(changes, (), restruck)

    def undone_steps(self) -> list[dict[Key, tuple[Any, Any]]]:
        """What each step that can be redone does to its records' plain data, the oldest first."""
        bodies: dict[Key, str | None] = {}
        steps = []
        with self._transaction() as connection:
            for step_id in history.undone_ids(connection):
                step = {}
                for edit in history.edits_of(connection, step_id):
                    key = KINDS[edit.kind], edit.id
                    if key not in self.unreadable:
                        old = bodies[key] if key in bodies else records.read_body(connection, *key)
                        bodies[key] = new = edit.applied_to(old, undo=False)
                        before, after = (from_json(b) if b else None for b in (old, new))
                        step[key] = before, after
                steps.append(step)
        return steps

    def check(self) -> None:
        """Reads everything, history included. Raises `DamagedError`, or adds to `unreadable`."""
        soundness.require_sound(self._database)
        self.read_all(*KINDS.values())
        self.log()
        with self._transaction() as connection:
            for step_id in history.all_ids(connection):
                for edit in history.edits_of(connection, step_id):
                    # A patch is held by its checksums to bodies that were valid when written.
                    for body in filter(None, edit[2:] if isinstance(edit, Edit) else ()):
                        KINDS[edit.kind].from_json(body)

    def _value(self, kind: Kind[V], row: Mapping[Any, Any]) -> V | None:
        try:
            return records.value_of(kind, row)
        except _READING_ERRORS as error:
            self._note(kind, row["id"], row["body"], error)
            return None

    def _note(self, kind: Kind[Any], record_id: str, body: object, error: Exception) -> None:
        if (kind, record_id) not in self.unreadable:
            self.unreadable[kind, record_id] = unreadable.described(kind, record_id, body, error)
            self.on_unreadable((kind, record_id))

    def _set_aside(self, connection: Connection, replaced: Mapping[Key, object]) -> None:
        for key in self.unreadable.keys() & replaced.keys():
            unreadable.set_aside(connection, *key)

    def _forget_unreadable(self, replaced: Mapping[Key, object]) -> None:
        for key in self.unreadable.keys() & replaced.keys():
            del self.unreadable[key]

    @contextmanager
    def _transaction(self, *, write: bool = False) -> Iterator[Connection]:
        with self.file.writing() if write else self._database.transaction() as connection:
            try:
                yield connection
            except _READING_ERRORS as error:
                detail = msg("a record can't be read: {detail}", detail=first_fault(error))
                raise DamagedError(self.path, detail) from error
