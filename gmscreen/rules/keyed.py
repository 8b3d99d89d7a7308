"""Tuples are quick to make, but they are stored with keys, so that the format can grow."""

from typing import Any

from pydantic import PlainSerializer


def _with_keys(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    items = map(_with_keys, value)
    names = getattr(value, "_fields", None)
    return dict(zip(names, items, strict=True)) if names else list(items)


# For a named tuple, and all those inside it. Pydantic reads them back from keys by itself.
KEYED = PlainSerializer(_with_keys)
