"""The steps that undo and redo replay: each record's JSON before and after."""

import json
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, Row, bindparam, false, select, true

from gmscreen.storage.checksums import sealed
from gmscreen.storage.tables import table
from gmscreen.text import Message

MAX_BYTES = 64 * 1024 * 1024

_STEPS = table("step")
_LABEL = TypeAdapter(Message)
_HEAD = select(_STEPS.c.id, _STEPS.c.label, _STEPS.c.start, _STEPS.c.size).limit(1)
_LAST_DONE = _HEAD.where(_STEPS.c.undone == false()).order_by(_STEPS.c.id.desc())
_FIRST_UNDONE = _HEAD.where(_STEPS.c.undone == true()).order_by(_STEPS.c.id)
_FORGET_UNDONE = _STEPS.delete().where(_STEPS.c.undone == true())
_FORGET_OLD = _STEPS.delete().where(_STEPS.c.start < bindparam("oldest"))


class Edit(NamedTuple):
    kind: str
    id: str
    before: str | None
    after: str | None


class Step(NamedTuple):
    id: int
    label: Message
    start: int
    size: int


def last_done(connection: Connection) -> Step | None:
    return _step(connection.execute(_LAST_DONE).first())


def first_undone(connection: Connection) -> Step | None:
    return _step(connection.execute(_FIRST_UNDONE).first())


def all_ids(connection: Connection) -> list[int]:
    return list(connection.scalars(select(_STEPS.c.id)))


def edits_of(connection: Connection, step_id: int) -> list[Edit]:
    changes = connection.scalars(select(_STEPS.c.changes).where(_STEPS.c.id == step_id)).one()
    return [Edit(*edit) for edit in json.loads(changes)]


def append(
    connection: Connection, label: Message, edits: list[Edit], previous: Step | None
) -> Step:
    """Adds a step after `previous`. That ends redo, and may push the oldest steps out."""
    connection.execute(_FORGET_UNDONE)
    start = previous.start + previous.size if previous else 0
    contents = _contents(label, edits)
    size = len(str(contents["changes"]))
    result = connection.execute(
        _STEPS.insert(), {**contents, "undone": False, "start": start, "size": size}
    )
    if (oldest := min(start + size - MAX_BYTES, start)) > 0:
        connection.execute(_FORGET_OLD, {"oldest": oldest})
    return Step(result.lastrowid, label, start, size)


def merge(connection: Connection, step: Step, edits: list[Edit]) -> Step:
    """Folds later edits into the last step, which keeps its first `before` of each record."""
    merged = {(edit.kind, edit.id): edit for edit in edits_of(connection, step.id)}
    for edit in edits:
        merged[edit.kind, edit.id] = merged.get((edit.kind, edit.id), edit)._replace(
            after=edit.after
        )
    contents = _contents(step.label, list(merged.values()))
    size = len(str(contents["changes"]))
    connection.execute(_STEPS.update().where(_STEPS.c.id == step.id).values(size=size, **contents))
    return step._replace(size=size)


def mark(connection: Connection, step_id: int, *, undone: bool) -> None:
    connection.execute(_STEPS.update().where(_STEPS.c.id == step_id).values(undone=undone))


def _contents(label: Message, edits: list[Edit]) -> dict[str, object]:
    changes = json.dumps(edits, ensure_ascii=False)
    return sealed(_STEPS, {"label": _LABEL.dump_json(label).decode(), "changes": changes})


def _step(row: Row[int, str, int, int] | None) -> Step | None:
    return (
        None if row is None else Step(row.id, _LABEL.validate_json(row.label), row.start, row.size)
    )
