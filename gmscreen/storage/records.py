"""Reading and writing the rows of records."""

from functools import cache
from typing import Any

from sqlalchemy import Connection, Executable, bindparam, select

from gmscreen.model.character import Character, Summary
from gmscreen.model.records import CHARACTER, Kind
from gmscreen.rules.values import Value
from gmscreen.storage.checksums import sealed
from gmscreen.storage.tables import table


@cache
def _statements(name: str) -> tuple[Executable, Executable, Executable]:
    rows = table(name)
    is_wanted = rows.c.id == bindparam("wanted")
    return (
        select(rows.c.body).where(is_wanted),
        rows.insert().prefix_with("OR REPLACE"),
        rows.delete().where(is_wanted),
    )


def read_body(connection: Connection, kind: Kind[Any], record_id: str) -> str | None:
    body: str | None = connection.scalar(_statements(kind.name)[0], {"wanted": record_id})
    return body


def read_bodies(connection: Connection, kind: Kind[Any]) -> dict[str, str]:
    rows = table(kind.name)
    return {row.id: row.body for row in connection.execute(select(rows.c.id, rows.c.body))}


def read_summaries(connection: Connection) -> dict[str, Summary]:
    columns = table(CHARACTER.name).c
    rows = connection.execute(select(*(columns[name] for name in Summary._fields)))
    return {row[0]: Summary._make(row) for row in rows}


def write(
    connection: Connection, kind: Kind[Any], record_id: str, value: Value | None, body: str | None
) -> None:
    _, put, erase = _statements(kind.name)
    if body is None:
        connection.execute(erase, {"wanted": record_id})
    else:
        columns = value.summary()._asdict() if isinstance(value, Character) else {}
        connection.execute(
            put, sealed(table(kind.name), {**columns, "id": record_id, "body": body})
        )
