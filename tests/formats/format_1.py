"""A campaign with every kind of record and every optional part, as format 1 wrote it."""

from pathlib import Path

SQL, EXPORT = (Path(__file__).with_name(f"format-1.{suffix}") for suffix in ("sql", "json"))
