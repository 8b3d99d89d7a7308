"""The terms of heraldry, by id. The dictionaries are shared between callers: don't change them."""

from functools import cache
from typing import Any, Literal, NamedTuple

from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual


class Tincture(NamedTuple):
    """A fur is `made_of` a ground and its spots or bells, and its `rgb` is the ground's."""

    name: Bilingual
    kind: Literal["metal", "colour", "fur"]
    rgb: str
    meaning: Bilingual
    made_of: tuple[str, ...]


class Division(NamedTuple):
    name: Bilingual
    parts: int
    takes_line: bool


class Pattern(NamedTuple):
    """`counts` is empty for a pattern that is never counted."""

    name: Bilingual
    usual: int
    counts: tuple[int, ...]
    takes_line: bool
    on_field: bool


class OrdinaryKind(NamedTuple):
    """There can be `most` of it, and one alone `bears` so many charges. Figures go around one
    that stands `between` them, and otherwise in the room that it leaves."""

    name: Bilingual
    several: Bilingual
    feminine: bool
    pair: bool
    lines: tuple[str, ...]
    most: int
    bears: int
    between: bool


class Line(NamedTuple):
    name: Bilingual


class Arrangement(NamedTuple):
    name: Bilingual
    fewest: int
    most: int


class Place(NamedTuple):
    """One of the shield's nine points, counted from the viewer's top left."""

    name: Bilingual
    column: int
    row: int


class Shape(NamedTuple):
    name: Bilingual


def _rows(table: str) -> list[tuple[str, dict[str, Any]]]:
    return list(game_table("heraldry/vocabulary.toml")[table].items())


@cache
def tinctures() -> dict[str, Tincture]:
    return {
        key: Tincture(
            name_of(row),
            row["kind"],
            row["rgb"],
            name_of(row["meaning"]),
            tuple(row.get("made_of", ())),
        )
        for key, row in _rows("tinctures")
    }


@cache
def divisions() -> dict[str, Division]:
    return {
        key: Division(name_of(row), row["parts"], row["takes_line"])
        for key, row in _rows("divisions")
    }


@cache
def patterns() -> dict[str, Pattern]:
    return {
        key: Pattern(
            name_of(row),
            row["usual"],
            tuple(row["counts"]),
            row["takes_line"],
            row.get("on_field", True),
        )
        for key, row in _rows("patterns")
    }


@cache
def ordinaries() -> dict[str, OrdinaryKind]:
    return {
        key: OrdinaryKind(
            name=name_of(row),
            several=name_of(row.get("several", row)),
            feminine=row["gender"] == "f",
            pair=row.get("pair", False),
            lines=tuple(lines() if row.get("takes_line") else row.get("lines", ())),
            most=row.get("most", 1),
            bears=row.get("bears", 0),
            between=row.get("between", False),
        )
        for key, row in _rows("ordinaries")
    }


@cache
def lines() -> dict[str, Line]:
    return {key: Line(name_of(row)) for key, row in _rows("lines")}


@cache
def arrangements() -> dict[str, Arrangement]:
    return {
        key: Arrangement(name_of(row), row["fewest"], row["most"])
        for key, row in _rows("arrangements")
    }


@cache
def places() -> dict[str, Place]:
    return {key: Place(name_of(row), row["column"], row["row"]) for key, row in _rows("places")}


@cache
def shapes() -> dict[str, Shape]:
    return {key: Shape(name_of(row)) for key, row in _rows("shapes")}
