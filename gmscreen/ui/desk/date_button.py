"""The world's date, in sight in every workspace, with how much is due."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton

from gmscreen.campaign.core.campaign import Update
from gmscreen.model.records import CALENDAR, CHARACTER, HOUSE, RELATIVE, REMINDER
from gmscreen.rules.calendar.reckoning import clock_text
from gmscreen.text import listing, msg, nmsg, render
from gmscreen.ui.look import icons
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.plain import caption, describe, set_role, with_keys

# Milliseconds, so that working out what is due delays neither the start nor a blow.
_AT_THE_START, _AFTER_THE_REPAINT = 1500, 40
_NARROWEST, _WIDEST = 60, 300


class DateButton(QToolButton):
    # Time has moved, and something more is on offer.
    fell_due = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._counted_at = session.campaign.calendar.now
        self._due: set[str] = set()
        self._proposed = 0
        self.counting = QTimer(session, singleShot=True)  # which stops it when it is detached
        self.counting.timeout.connect(self._count)
        self.counting.start(_AT_THE_START)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # With very large text it gives way, or the window would outgrow the screen.
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(_NARROWEST))
        set_role(self, "flat")
        self.clicked.connect(session.actions["wait"].trigger)
        session.updated.connect(self._hear)
        self._show()

    def _hear(self, update: Update) -> None:
        if update.touches(CALENDAR):
            self._show()
        if update.touches(CALENDAR, REMINDER, CHARACTER, RELATIVE, HOUSE) or update.touches_fight:
            self.counting.start(_AFTER_THE_REPAINT)

    def _count(self) -> None:
        from gmscreen.campaign.calendar import due  # kept off the start

        campaign = self._session.campaign
        found = due.pending(campaign)
        keys, now = {each.key for each in found}, campaign.calendar.now
        if now > self._counted_at and keys - self._due:
            self.fell_due.emit()
        self._due, self._counted_at = keys, now
        self._proposed = sum(each.is_proposed or each.awaits_choices for each in found)
        self._show()

    def _show(self) -> None:
        calendar = self._session.campaign.calendar
        date = render(calendar.date_text(calendar.now))
        short = self.fontMetrics().elidedText(date, Qt.TextElideMode.ElideMiddle, px(_WIDEST))
        parts = [short, clock_text(calendar.now)]
        if self._proposed:
            parts.append(render(nmsg("{n} due", "{n} due", self._proposed)))
        self.setText(caption(" · ".join(parts)))
        self.setIcon(icons.icon(REMINDER.icon if self._proposed else CALENDAR.icon))
        whole = listing(calendar.moment_text(calendar.now), msg("day {n} of play", n=calendar.day))
        describe(self, whole, f"{render(whole)}\n{with_keys(self._session.actions['wait'])}")
