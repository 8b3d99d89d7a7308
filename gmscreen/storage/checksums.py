"""A checksum in every row. SQLite's own checks don't notice a changed letter or digit."""

import zlib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from sqlalchemy import Boolean, Connection, Integer, Table


@cache
def _text_columns(table: Table) -> tuple[str, ...]:
    return tuple(sorted(c.name for c in table.columns if not isinstance(c.type, Integer | Boolean)))


def _checksum(table: Table, row: Mapping[Any, object]) -> int:
    return zlib.crc32("".join([str(row[name]) for name in _text_columns(table)]).encode())


def sealed(table: Table, row: Mapping[str, object]) -> dict[str, object]:
    return {**row, "checksum": _checksum(table, row)}


def is_intact(table: Table, row: Mapping[Any, object]) -> bool:
    return _checksum(table, row) == row["checksum"]


def altered_rows(connection: Connection, table: Table) -> Iterator[Any]:
    """Their ids."""
    text = " || ".join(f'"{name}"' for name in _text_columns(table))
    statement = f'SELECT id, CAST({text} AS BLOB), checksum FROM "{table.name}"'
    with connection.exec_driver_sql(statement) as rows:
        for key, data, checksum in rows:
            if data is None or zlib.crc32(data) != checksum:
                yield key
