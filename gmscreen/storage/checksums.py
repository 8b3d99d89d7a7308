"""A checksum in every row. SQLite's own checks don't notice a changed letter or digit."""

import zlib
from collections.abc import Mapping
from functools import cache

from sqlalchemy import Boolean, Connection, Integer, Table
from sqlmodel import SQLModel


@cache
def _text_columns(table: Table) -> tuple[str, ...]:
    return tuple(sorted(c.name for c in table.columns if not isinstance(c.type, Integer | Boolean)))


def sealed(table: Table, row: Mapping[str, object]) -> dict[str, object]:
    text = "".join(str(row[name]) for name in _text_columns(table))
    return {**row, "checksum": zlib.crc32(text.encode())}


def first_altered_table(connection: Connection) -> str | None:
    for table in SQLModel.metadata.sorted_tables:
        text = " || ".join(f'"{name}"' for name in _text_columns(table))
        rows = connection.exec_driver_sql(
            f'SELECT CAST({text} AS BLOB), checksum FROM "{table.name}"'
        )
        with rows:
            if any(data is None or zlib.crc32(data) != checksum for data, checksum in rows):
                return table.name
    return None
