"""Bringing a file of an older format up to the present one."""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import Connection
from sqlmodel import SQLModel

from gmscreen.model import upgrades
from gmscreen.model.records import KINDS
from gmscreen.storage import checksums, database, journal, records, tables
from gmscreen.text import UserError

Rewrite: TypeAlias = Callable[[str, str | None], str | None]


def migrate(path: Path) -> None:
    """One transaction makes the tables that are new, and rewrites each record and undo step."""
    version = database.require_campaign(path)

    def rewrite(kind: str, body: str | None) -> str | None:
        if body is None:
            return None
        return _as_json(kind, upgrades.upgraded(version, kind, json.loads(body)))

    with closing(database.Database(path)) as file, file.transaction(write=True) as connection:
        SQLModel.metadata.create_all(connection)
        _rewrite_records(connection, rewrite)
        journal.rewrite(connection, rewrite)
        connection.exec_driver_sql(f"PRAGMA user_version={upgrades.VERSION}")


def _as_json(kind: str, data: Any) -> str:
    body: str = KINDS[kind].from_data(data).model_dump_json()
    return body


def _rewrite_records(connection: Connection, rewrite: Rewrite) -> None:
    """One that can't be read stays as it is, to be reported when the campaign opens."""
    for kind in KINDS.values():
        for row in records.read_rows(connection, kind):
            try:
                is_intact = checksums.is_intact(tables.table(kind.name), row)
                if is_intact and (body := rewrite(kind.name, row["body"])):
                    records.write(connection, kind, row["id"], kind.from_json(body), body)
            except (ValueError, KeyError, TypeError, UserError):
                continue
