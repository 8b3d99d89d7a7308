"""A house's chronicle, the latest first, under a chart of its resources over time."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.houses import annals
from gmscreen.campaign.stewardship.months import month_text
from gmscreen.model.house import Entry, House
from gmscreen.rules.chronicle.army.tables import resources
from gmscreen.rules.chronicle.houses import points
from gmscreen.text import msg, render, tr
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import RIGHT, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.panels.house.page import HousePart
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import LineEdit
from gmscreen.ui.widgets.layouts import column
from gmscreen.ui.widgets.plain import label
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

# Each line is also named at its end, and those of like colours differ in their dashes.
_INKS = ("party", "accent", "good", "text", "muted", "danger", "warning")
_DASHED = ("population", "wealth", "power")
_LABEL, _LABELS = 14, 100


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.course: list[tuple[int, tuple[int, ...]]] = []
        self._dates = "", ""
        self.setAccessibleName(tr("Chart of the resources"))
        self.setMinimumHeight(px(_LABEL * (len(resources()) + 2)))

    def show_course(
        self, course: list[tuple[int, tuple[int, ...]]], dates: tuple[str, str]
    ) -> None:
        self.course, self._dates = course, dates
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.course:
            return
        area, small = (
            QRectF(self.rect()).adjusted(px(26), px(8), -px(_LABELS), -px(20)),
            theme.font(12),
        )
        most = max(max(totals) for _, totals in self.course)
        step = 10 * (most // 60 + 1)
        top, start, end = (most // step + 1) * step, self.course[0][0], self.course[-1][0]

        def spot(at: int, total: int) -> QPointF:
            across = area.width() * (at - start) / max(end - start, 1)
            return QPointF(area.left() + across, area.bottom() - area.height() * total / top)

        with QPainter(self) as painter:
            for total in range(0, top + 1, step):
                y = round(spot(start, total).y())
                painter.setPen(theme.colour("border"))
                painter.drawLine(round(area.left()), y, round(area.right()), y)
                draw_text(
                    painter, QRect(0, y - px(7), px(22), px(14)), str(total), "muted", small, RIGHT
                )
            foot = QRect(round(area.left()), self.height() - px(17), round(area.width()), px(16))
            draw_text(painter, foot, self._dates[0], "muted", small)
            draw_text(painter, foot, self._dates[1], "muted", small, RIGHT)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            last = self.course[-1][1]
            heights = _apart([spot(end, total).y() for total in last], px(_LABEL), area.bottom())
            for place, (key, name) in enumerate(resources().items()):
                style = Qt.PenStyle.DashLine if key in _DASHED else Qt.PenStyle.SolidLine
                painter.setPen(QPen(theme.colour(_INKS[place]), px(1.6), style))
                line = [spot(at, totals[place]) for at, totals in self.course]
                painter.drawPolyline([*line, QPointF(area.right() + px(12), heights[place])])
                tag = QRect(
                    round(area.right()) + px(15),
                    round(heights[place]) - px(7),
                    px(_LABELS - 15),
                    px(_LABEL),
                )
                draw_text(painter, tag, f"{render(name)} {last[place]}", _INKS[place], small)


def _apart(heights: Sequence[float], gap: int, lowest: float) -> list[float]:
    """The heights of the labels, moved so that none overlaps another."""
    order, placed = sorted(range(len(heights)), key=lambda n: heights[n]), list(heights)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + gap)
    for place in reversed(order):
        placed[place] = min(placed[place], lowest)
        lowest = placed[place] - gap
    return placed


class _Row(NamedTuple):
    key: str
    annal: str
    place: int
    entry: Entry


class _Model(RowsModel[_Row]):
    def __init__(self, session: Session) -> None:
        super().__init__(("",))
        self._campaign = session.campaign

    def text(self, row: _Row, column: int) -> str:
        entry = row.entry
        parts = (
            self._date(entry),
            entry.text,
            points.shift_text(entry.shift),
            entry.story,
            *entry.working,
        )
        return "\n".join(filter(None, map(render, parts)))

    def paint(self, painter: QPainter, cell: QRect, row: _Row, column: int) -> None:
        entry, small = row.entry, theme.font(12)
        first = padded(cell).adjusted(0, px(1), 0, -cell.height() // 2 + px(1))
        second = first.translated(0, px(17))
        balance = sum(entry.shift.values())
        ink = "good" if balance > 0 else "danger" if balance else "text"
        shift = render(points.shift_text(entry.shift))
        width = draw_text(
            painter, first.adjusted(cell.width() // 3, 0, 0, 0), shift, ink, align=RIGHT
        )
        draw_text(painter, first.adjusted(0, 0, -width - px(8), 0), render(entry.text))
        width = draw_text(painter, second, self._date(entry), "muted", small)
        draw_text(painter, second.adjusted(width + px(10), 0, 0, 0), entry.story, "text", small)

    def _date(self, entry: Entry) -> str:
        return render(month_text(self._campaign.calendar, entry.at))


class Chronicle(HousePart):
    """The line that is selected, or else the latest, shows its working and takes its story."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.chart = Chart()
        self.list = RowsView(_Model(session), msg("Chronicle"), (0,), 38)
        self.list.setSelectionMode(self.list.SelectionMode.SingleSelection)
        self.list.empty_text = msg("Every change to the house will be written here.")
        self.working = label(role="caption", wrap=True)
        self.story = LineEdit(msg("The story of this line"))
        self.setLayout(column((self.chart, 2), (self.list, 3), self.working, self.story, gap=4))
        self.list.picked.connect(self._show_line)
        self.story.textEdited.connect(self._tell)

    def show_house(self, house: House) -> None:
        calendar, parts = self.campaign.calendar, annals.parts(self.campaign, house.id)
        rows = [_Row(f"{a.id} {n}", a.id, n, e) for a in parts for n, e in enumerate(a.entries)]
        is_longer = len(rows) != len(self.list.rows_model.rows)
        self.list.show_rows(rows[::-1], () if is_longer else None)
        course = annals.course(house, [row.entry for row in rows], calendar)
        first, last = (render(month_text(calendar, course[n][0])) for n in (0, -1))
        self.chart.show_course(course, (first, last))
        self._show_line()

    @property
    def _line(self) -> _Row | None:
        rows, keys = self.list.rows_model.rows, self.list.selected_keys()
        return next((row for row in rows if row.key in keys or not keys), None)

    def _show_line(self) -> None:
        line = self._line
        self.working.setText("\n".join(map(render, line.entry.working if line else ())))
        self.story.show_text(line.entry.story if line else "")
        self.story.setEnabled(line is not None)

    def _tell(self, story: str) -> None:
        if line := self._line:
            self.session.run(lambda c: annals.tell(c, line.annal, line.place, story))
