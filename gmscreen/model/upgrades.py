"""The format's version, which files and JSON exports share, and how older records reach it."""

from collections.abc import Callable
from typing import Any

VERSION = 1
# By the version that it starts from: takes a kind's name and a record's JSON, and gives the next's.
STEPS: dict[int, Callable[[str, Any], Any]] = {}


def upgraded(version: int, kind: str, data: Any) -> Any:
    for earlier in range(version, VERSION):
        data = STEPS[earlier](kind, data)
    return data
