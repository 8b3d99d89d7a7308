"""The Timeline panel: starting or ending the game night, and every dated event."""

from bisect import bisect_right

from PySide6.QtCore import QModelIndex, QRect
from PySide6.QtGui import QGuiApplication, QPainter

from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Update
from gmscreen.campaign.nights import timeline
from gmscreen.campaign.nights.timeline import Dated
from gmscreen.model.records import CALENDAR, CHARACTER, DUNGEON, ENCOUNTER, PAGE, REMINDER
from gmscreen.text import msg, render
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, describe
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

_LOOKS = {
    "night": ("weather-night", "accent"),
    "page": (PAGE.icon, "muted"),
    "reminder": (REMINDER.icon, "muted"),
    "scene": (ENCOUNTER.icon, "muted"),
    "meeting": (CHARACTER.icon, "muted"),
    "death": ("skull-outline", "danger"),
}


class _Events(RowsModel[Dated]):
    """Dates are worded as their rows are drawn, so thousands cost nothing."""

    def __init__(self, session: Session) -> None:
        super().__init__([""])
        self._campaign = session.campaign

    def text(self, row: Dated, column: int) -> str:
        return render(row.name)

    def hint(self, row: Dated, column: int) -> str:
        return f"{render(row.name)}\n{render(self._campaign.calendar.moment_text(row.moment))}"

    def paint(self, painter: QPainter, cell: QRect, row: Dated, column: int) -> None:
        area = padded(cell)
        area.setLeft(icons.draw(painter, *_LOOKS[row.what], area.left(), area) + px(8))
        half = area.height() // 2
        name, date = area.adjusted(0, px(2), 0, px(2) - half), area.adjusted(0, half, 0, -px(1))
        draw_text(painter, name, render(row.name), "text", theme.font(bold=row.what == "night"))
        when = render(self._campaign.calendar.date_text(row.moment))
        draw_text(painter, date, when, "muted", theme.font(12))


class TimelinePanel(Panel):
    follows = (CALENDAR, REMINDER, ENCOUNTER, DUNGEON)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.list = RowsView(_Events(session), msg("Timeline"), (0,), 38)
        self.list.setSelectionMode(self.list.SelectionMode.SingleSelection)
        self.list.empty_text = msg("Game nights, scenes, deaths and dated pages are listed here.")
        start, end = session.actions["start_night"], session.actions["end_night"]
        self.start = button(msg("Start the night"), start.trigger, icon="play")
        self.end = button(msg("End the night…"), end.trigger, icon="stop")
        describe(self.start, start.data())
        describe(self.end, end.data())
        self.lay_out(column(row((self.start, 1), (self.end, 1), gap=4), (self.list, 1), gap=4))
        self.setFocusProxy(self.list)
        self._pages: dict[str, tuple[str, int]] = {}
        self.list.clicked.connect(self._open)
        self.list.activated.connect(self._enter)

    def is_affected_by(self, update: Update) -> bool:
        """Typing in a page changes nothing here, unless it is the name of a dated one."""
        has_marks = any(logged.entry.event.marks for logged in update.logged)
        is_redated = any(self._dated(key) != self._pages.get(key) for key in update.ids(PAGE))
        return has_marks or is_redated or bool(update.restruck) or super().is_affected_by(update)

    def refresh(self) -> None:
        self._pages = {key: each for key in self.campaign.all(PAGE) if (each := self._dated(key))}
        events, count = timeline.events(self.campaign), len(self.list.rows_model.rows)
        self.list.show_rows(events)
        self.list.redraw()
        self.start.setEnabled(story.nights(self.campaign)[-1].began is None)
        if len(events) > count:
            today = bisect_right(events, self.campaign.calendar.now, key=lambda each: each.moment)
            self.list.scrollTo(self.list.rows_model.index(max(today - 1, 0), 0))

    def _dated(self, page_id: str) -> tuple[str, int] | None:
        page = self.campaign.get(PAGE, page_id)
        return (
            (page.name, page.date) if page and page.date is not None and not page.in_bin else None
        )

    def _open(self, index: QModelIndex) -> None:
        """What has no record, such as the night in play, is told by the log."""
        if record := self.list.rows_model.rows[index.row()].record:
            self.session.open_record(record)
        else:
            self.session.panel_wanted.emit("log")

    def _enter(self, index: QModelIndex) -> None:
        """Enter opens a row too. A click has done so already."""
        if not QGuiApplication.mouseButtons():
            self._open(index)
