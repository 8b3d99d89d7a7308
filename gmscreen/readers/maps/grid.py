"""Finds the grid among the lines of a text, and checks it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.rules.board.drafting.edits import TOO_LARGE
from gmscreen.rules.board.dungeon import FLOOR, MAX_SIDE, SYMBOLS, WALL, Square
from gmscreen.text import Message, UserError, msg

FIGURE_LINE = re.compile(r"(?:[-*•] +)?([^\W\d_])\s*[:=]\s*(.*)")
_HEADING = re.compile(r"#{1,6} +\S\S")
# As a spreadsheet saves a grid, or as it is typed to look square.
_SPACED = re.compile(r"\S([ \t,;])\S(?:\1\S)+")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_LINES_TO_TELL = 400


class Grid(NamedTuple):
    """`lines` has each row's index among the lines of the text."""

    rows: list[str]
    lines: list[int]

    def fault(self, square: Square, problem: Message) -> UserError:
        x, y = square
        return UserError(
            msg(
                "Row {row}, column {column} (line {line}): {problem}",
                row=y + 1,
                column=x + 1,
                line=self.lines[y] + 1,
                problem=problem,
            )
        )


def lines_of(text: str) -> list[str]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    return [line.strip() for line in re.split(r"\r+\n|\r|\n", text)]


def looks_like_map(text: str) -> bool:
    """True for a faulty map too, so that the fault is reported as a map's."""
    lines = lines_of(text)[:_LINES_TO_TELL]
    rows = _find(lines).rows
    if any(WALL in row and len(set(row)) > 1 for row in rows) and len(rows) > 1:
        return True
    letters = {found[1] for line in lines if (found := FIGURE_LINE.fullmatch(line))}
    is_plain = all(SYMBOLS.issuperset(row) for row in rows)
    return any(letter in row for row in rows for letter in letters) or (is_plain and len(rows) > 2)


def read_grid(lines: Sequence[str]) -> Grid:
    grid = _find(lines)
    if not grid.rows:
        raise UserError(
            msg("There is no map here: a map is a grid of # for walls and . for floor.")
        )
    width = Counter(map(len, grid.rows)).most_common(1)[0][0]
    if max(width, len(grid.rows)) > MAX_SIDE:
        raise UserError(TOO_LARGE)
    for y, row in enumerate(grid.rows):
        for x, symbol in enumerate(row[: width + 1]):
            if not _is_known(symbol):
                raise grid.fault(
                    (x, y), msg("“{symbol}” is not a symbol of the map.", symbol=symbol)
                )
        if len(row) != width:
            problem = msg(
                "this row is {length} long, and the map is {width} wide.",
                length=len(row),
                width=width,
            )
            raise grid.fault((min(len(row), width), y), problem)
    return grid


def is_row(line: str) -> bool:
    """Surely a row, whatever is around it."""
    row = _squares(line)
    if not row or _HEADING.match(row) or FIGURE_LINE.match(row) or row.startswith(">"):
        return False
    is_walled = row[0] == row[-1] == WALL and " " not in row
    return is_walled or 2 * sum(map(row.count, SYMBOLS)) >= len(row)


def _find(lines: Sequence[str]) -> Grid:
    """The longest run of rows, since a title may be underlined with dots or hashes."""
    best, start = Grid([], []), 0
    while start < len(lines) and len(best.rows) <= MAX_SIDE:
        if is_row(lines[start]) or _is_crowded_row(lines[start]):
            grid = _run_from(lines, start)
            start = grid.lines[-1]
            best = max(best, grid, key=lambda run: len(run.rows))
        start += 1
    return best


def _run_from(lines: Sequence[str], start: int) -> Grid:
    width, taken = len(_squares(lines[start])), [start]
    while (above := taken[0] - 1) >= 0 and _fits(lines[above], width):
        if not SYMBOLS.intersection(lines[above][:-1]) and _is_a_word(lines[above]):
            break
        taken.insert(0, above)
    for index in range(start + 1, len(lines)):
        line, follows = lines[index], index == taken[-1] + 1
        if not line:
            continue
        is_between_rows = index + 1 < len(lines) and is_row(lines[index + 1])
        if follows:
            belongs = is_row(line) or _fits(line, width) or (is_between_rows and " " not in line)
        else:
            belongs = is_row(line) and (len(taken) > 1 or len(_squares(line)) == width)
        if not belongs or len(taken) > MAX_SIDE:
            break
        taken.append(index)
    return Grid([_squares(lines[index]) for index in taken], taken)


def _is_crowded_row(line: str) -> bool:
    """Mostly figures, as in `A.g`, which is not how a sentence ends."""
    has_terrain = WALL in line or FLOOR in line[:-1]
    return has_terrain and all(map(_is_known, line)) and not re.search(r"[^\W\d_]{3}", line)


def _fits(line: str, width: int) -> bool:
    row = _squares(line)
    return len(row) == width and all(map(_is_known, row))


def _is_a_word(line: str) -> bool:
    return len(line) > 3


def _squares(line: str) -> str:
    return line[::2] if _SPACED.fullmatch(line) else line


def _is_known(symbol: str) -> bool:
    return symbol in SYMBOLS or symbol.isalpha()
