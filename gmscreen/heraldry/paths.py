"""Reaching into arms. A path is attribute names and indexes, starting from a field."""

from collections.abc import Iterator
from typing import Any, TypeAlias, TypeVar

from gmscreen.heraldry.arms import Field, Group

Path: TypeAlias = tuple[str | int, ...]
T = TypeVar("T")


def at(value: Any, path: Path) -> Any:
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, step)
    return value


def replaced(whole: T, path: Path, new: Any) -> T:
    """A copy with something else at the end of the path."""
    value: Any = whole
    if not path:
        value = new
    elif isinstance(step := path[0], int):
        value = (*value[:step], replaced(value[step], path[1:], new), *value[step + 1 :])
    else:
        value = value.evolve(**{step: replaced(getattr(value, step), path[1:], new)})
    result: T = value
    return result


def fields(field: Field, path: Path = ()) -> Iterator[tuple[Path, Field]]:
    """The field, then its parts and theirs."""
    yield path, field
    for number, part in enumerate(field.parts):
        yield from fields(part, (*path, "parts", number))


def groups(outermost: Field) -> Iterator[tuple[Path, Group]]:
    """Every group anywhere: on a field, on an ordinary or in a semy."""
    for path, field in fields(outermost):
        for number, group in enumerate(field.groups):
            yield (*path, "groups", number), group
        for number, ordinary in enumerate(field.ordinaries):
            if ordinary.charges:
                yield (*path, "ordinaries", number, "charges"), ordinary.charges
        if field.semy:
            yield (*path, "semy"), field.semy
