"""A whole text map into a dungeon."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from gmscreen.readers.maps.figures import names_a_side, read_figure
from gmscreen.readers.maps.grid import FIGURE_LINE, Grid, lines_as_typed, lines_of, read_grid
from gmscreen.readers.maps.rooms import read_room
from gmscreen.rules.board.dungeon import (
    FLOOR,
    MAX_FIGURES,
    MAX_SIDE,
    Box,
    Dungeon,
    Figure,
    Remark,
    Square,
    area_of,
)
from gmscreen.rules.combat.roster import MAX_NAME_LENGTH
from gmscreen.text import Message, UserError, msg, nmsg, tr

TITLE_PREFIX = re.compile(r"^(#{1,6} +|(map|mapa|title|t[ií]tulo) *: *)", re.IGNORECASE)
_REMARK = re.compile(r"\( *([0-9]{1,3}) *[,;] *([0-9]{1,3}) *\) *: *(.*)")
_RULING = re.compile(r"(```|~~~)\w*|[-=_*.#]{3,}")
_LETTER = re.compile(r"[^#.+/?^$]")
_MOST_WARNINGS = 20


class MapReading(NamedTuple):
    dungeon: Dungeon
    warnings: list[Message]


def read_map(text: str) -> Dungeon:
    """The dungeon's id is "map", and a figure's is its letter.

    Namesakes get no numbers, which would tell the players of those still unseen.
    """
    return read_map_and_warnings(text).dungeon


def read_map_and_warnings(text: str, untitled: str = "") -> MapReading:
    lines = lines_of(text)
    grid = read_grid(lines)
    margins = _Margins(grid)
    rows = set(grid.lines)
    others = [
        (n, line) for n, line in enumerate(lines_as_typed(text)) if lines[n] and n not in rows
    ]
    margins.read(others)
    dungeon = Dungeon(
        id="map",
        name=" ".join((margins.title or untitled).split())[:MAX_NAME_LENGTH] or tr("Unnamed"),
        rows=tuple(_LETTER.sub(FLOOR, row) for row in grid.rows),
        figures=tuple(margins.figures()),
        remarks=tuple(Remark(at=at, text="\n".join(text)) for at, text in margins.remarks.items()),
        rooms=tuple(margins.rooms),
        notes="\n".join(margins.notes),
    )
    warnings = margins.warnings[:_MOST_WARNINGS]
    if more := len(margins.warnings) - len(warnings):
        warnings.append(
            nmsg(
                "{n} more line is kept in the notes.", "{n} more lines are kept in the notes.", more
            )
        )
    return MapReading(dungeon, warnings)


class _Margins:
    """What is written above and below the grid."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._squares: dict[str, list[Square]] = defaultdict(list)
        for y, row in enumerate(grid.rows):
            for found in _LETTER.finditer(row):
                self._squares[found[0]].append((found.start(), y))
        if sum(map(len, self._squares.values())) > MAX_FIGURES:
            raise UserError(
                msg("The map has more figures than the limit of {limit}.", limit=MAX_FIGURES)
            )
        self._fields: dict[str, dict[str, Any]] = {}
        self.title = ""
        self.notes: list[str] = []
        self.remarks: dict[Square, list[str]] = defaultdict(list)
        self.rooms: list[tuple[Box, ...]] = []
        self._marked = 0
        self.warnings: list[Message] = []

    def read(self, lines: list[tuple[int, str]]) -> None:
        written = {found[1] for _, line in lines if (found := FIGURE_LINE.fullmatch(line))}
        for index, line in lines:
            is_above = index < self._grid.lines[0]
            figure, remark = FIGURE_LINE.fullmatch(line), _REMARK.fullmatch(line)
            letter = self._on_the_grid(figure[1], written) if figure else ""
            if figure and letter and self._is_its_line(letter, figure[2], is_above):
                self._add_figure(letter, figure[2], index + 1)
            elif remark and self._has(square := (int(remark[1]), int(remark[2]))):
                self.remarks[square].append(remark[3])
            elif (boxes := read_room(line)) and all(self._has(end) for _, end in boxes):
                self._add_room(boxes, index + 1)
            elif line.startswith(">"):
                self.notes.append(line[1:].removeprefix(" "))
            elif is_above and not self.title and not _RULING.fullmatch(line):
                self.title = TITLE_PREFIX.sub("", line)
                if len(self.title) > MAX_NAME_LENGTH:
                    self._keep(line, index + 1)
            elif not _RULING.fullmatch(line):
                self._keep(line, index + 1)

    def figures(self) -> Iterator[Figure]:
        for letter, squares in self._squares.items():
            if letter not in self._fields:
                problem = msg(
                    "the figure “{letter}” has no line under the grid, such as "
                    "“{letter}: Goblin, enemy”.",
                    letter=letter,
                )
                raise self._grid.fault(squares[0], problem)
        for letter, fields in self._fields.items():
            # A large figure's letter may be on all four of its squares.
            covered: set[Square] = set()
            for number, square in enumerate(
                (s for s in self._squares[letter] if s not in covered), 1
            ):
                figure = Figure(id=letter + str(number) * (number > 1), at=square, **fields)
                covered.update(figure.squares)
                yield figure

    def _on_the_grid(self, letter: str, written: set[str]) -> str:
        """Case tells two figures apart, but does not matter where there is only one."""
        if letter in self._squares:
            return letter
        other = letter.swapcase()
        return other if other in self._squares and other not in written else ""

    def _is_its_line(self, letter: str, text: str, is_above: bool) -> bool:
        return names_a_side(text) or not (is_above or letter in self._fields)

    def _add_figure(self, letter: str, text: str, line: int) -> None:
        if letter in self._fields:
            problem = msg(
                "the figure “{letter}” has a second line, line {line}.", letter=letter, line=line
            )
            raise self._grid.fault(self._squares[letter][0], problem)
        self._fields[letter], unread = read_figure(text, line)
        if unread:
            self._keep(f"{self._fields[letter]['name']}: {', '.join(unread)}", line)

    def _add_room(self, boxes: tuple[Box, ...], line: int) -> None:
        self.rooms.append(boxes)
        self._marked += sum(map(area_of, boxes))
        if self._marked > MAX_SIDE**2:
            problem = msg("the rooms cover more than {limit} squares.", limit=MAX_SIDE**2)
            raise UserError(msg("Line {line} of the map: {problem}", line=line, problem=problem))

    def _has(self, square: Square) -> bool:
        return square[0] < len(self._grid.rows[0]) and square[1] < len(self._grid.rows)

    def _keep(self, text: str, line: int) -> None:
        self.notes.append(text)
        self.warnings.append(
            msg("Line {line} of the map is kept in its notes: {text}", line=line, text=text[:80])
        )
