"""Reference tables as rich text, with only the rows that match a search."""

from collections.abc import Iterable
from html import escape

from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, msg, render
from gmscreen.text.matching import matches, spellings
from gmscreen.ui.look import theme

MARKS = {"ruling": "*", "public": "†", "own": "‡"}
_LEGEND = {
    "ruling": msg("Our ruling, where the game's text is unclear or silent."),
    "public": msg("From public fan references, not checked against the book."),
    "own": msg("Our own table or default."),
}


def found(tables: Iterable[ReferenceTable], query: str) -> list[ReferenceTable]:
    """The tables cut down to the rows that match, in either language whichever is shown."""

    def is_match(table: ReferenceTable, line: ReferenceRow) -> bool:
        return matches(
            query, " ".join(s for text in (table.title, *line.cells) for s in spellings(text))
        )

    kept = (
        t._replace(rows=tuple(r for r in t.rows if not query or is_match(t, r))) for t in tables
    )
    return [table for table in kept if table.rows]


def as_html(tables: list[ReferenceTable]) -> str:
    sources = {line.source for table in tables for line in table.rows}
    legend = (
        f"{mark} {_plain(_LEGEND[source])}" for source, mark in MARKS.items() if source in sources
    )
    foot = f'<p style="color: {theme.colours.muted}">{"<br>".join(legend)}</p>'
    return "".join(map(_table, tables)) + foot if tables else ""


def _plain(text: Text) -> str:
    return escape(render(text))


def _table(table: ReferenceTable) -> str:
    colours = theme.colours
    heading = f"font-family: '{theme.SERIF}'; color: {colours.accent}; margin: 8px 0 1px 0"
    titles = "".join(f'<td style="color: {colours.muted}">{_plain(c)}</td>' for c in table.columns)
    lines = [f"<tr>{titles}</tr>"]
    for number, line in enumerate(table.rows):
        first, *others = map(_plain, line.cells)
        if number and others and line.cells[0] == table.rows[number - 1].cells[0]:
            first = ""  # it goes on from the line above
        mark = ""
        if line.source in MARKS:
            mark = f'<span style="color: {colours.accent}">&nbsp;{MARKS[line.source]}</span>'
        cells = "".join(f"<td>{cell}</td>" for cell in (f"<b>{first}</b>{mark}", *others))
        lines.append(
            f'<tr bgcolor="{colours.panel if number % 2 else colours.window}">{cells}</tr>'
        )
    body = f'<table width="100%" cellspacing="0" cellpadding="2">{"".join(lines)}</table>'
    return f'<p style="{heading}"><b>{_plain(table.title)}</b></p>{body}'
