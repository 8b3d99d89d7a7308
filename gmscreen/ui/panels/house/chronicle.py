"""A house's chronicle, the latest first, under a chart of its resources over time."""

from collections.abc import Sequence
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

_BAND, _NAME, _FIGURES = 24, 70, 62
# A line is drawn to at least this many points, so that a small change looks small.
_LEAST_RANGE = 6


class Chart(QWidget):
    """A line for each resource, each to its own scale, as seven on one would hide each other."""

    def __init__(self) -> None:
        super().__init__()
        self.course: list[tuple[int, tuple[int, ...]]] = []
        self._dates = "", ""
        self.setAccessibleName(tr("Chart of the resources"))
        self.setFixedHeight(px(_BAND) * len(resources()) + px(18))

    def show_course(
        self, course: list[tuple[int, tuple[int, ...]]], dates: tuple[str, str]
    ) -> None:
        self.course, self._dates = course, dates
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        small, plot = theme.font(12), self.rect().adjusted(px(_NAME), 0, -px(_FIGURES), 0)
        with QPainter(self) as painter:
            for place, name in enumerate(resources().values() if self.course else ()):
                band = QRect(0, place * px(_BAND), self.width(), px(_BAND))
                line = [(at, totals[place]) for at, totals in self.course]
                first, last = line[0][1], line[-1][1]
                ink = "good" if last > first else "danger" if last < first else "muted"
                draw_text(painter, band, render(name), font=small)
                draw_text(painter, band, f"{first} → {last}", ink, small, RIGHT)
                _paint_line(
                    painter, QRectF(band.intersected(plot)).adjusted(0, 3, 0, -2), line, ink
                )
            plot.setTop(self.height() - px(18))
            draw_text(painter, plot, self._dates[0], "muted", small)
            draw_text(painter, plot, self._dates[1], "muted", small, RIGHT)


def _paint_line(painter: QPainter, area: QRectF, line: Sequence[tuple[int, int]], ink: str) -> None:
    totals, start = [total for _, total in line], line[0][0]
    low, length = min(totals) - 1, max(line[-1][0] - start, 1)
    step = area.height() / max(max(totals) - low, _LEAST_RANGE)
    spots = [
        QPointF(
            area.left() + area.width() * (at - start) / length, area.bottom() - step * (total - low)
        )
        for at, total in line
    ]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(ink, 0.14))
    painter.drawPolygon([area.bottomLeft(), *spots, area.bottomRight()])
    painter.setPen(QPen(theme.colour(ink), 1.5))
    painter.drawPolyline(spots)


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
        self.setLayout(column(self.chart, (self.list, 1), self.working, self.story, gap=4))
        self.list.picked.connect(self._show_line)
        self.story.textEdited.connect(self._tell)

    def show_house(self, house: House) -> None:
        calendar, parts = self.campaign.calendar, annals.parts(self.campaign, house.id)
        rows = [_Row(f"{a.id} {n}", a.id, n, e) for a in parts for n, e in enumerate(a.entries)]
        is_longer = len(rows) != len(self.list.rows_model.rows)
        self.list.show_rows(rows[::-1], () if is_longer else None)
        course = annals.course(house, [row.entry for row in rows], calendar)
        first, last = (render(month_text(calendar, course[n][0])) for n in (1, -1))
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
