"""What mentions a record, as a line of links."""

from html import escape

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QLabel, QMenu, QSizePolicy

from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Update
from gmscreen.model.kind import Key
from gmscreen.model.page import Page
from gmscreen.model.records import HOUSE, PAGE, RELATIVE, UNIT
from gmscreen.text import render, tr
from gmscreen.ui.look import icons, theme
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.plain import caption, set_role

_LONGEST_NAME, _MOST_IN_THE_MENU = 32, 200


class Mentions(QLabel):
    """It takes no room while nothing mentions the record. Past `most`, the rest are in a menu.

    Dated pages come first, from the earliest, so that the first link tells when it all began.
    """

    def __init__(self, session: Session, most: int = 4) -> None:
        super().__init__()
        self._session, self._most = session, most
        self._key: Key | None = None
        self.found: list[lookup.Listed] = []
        # A recap is dated by the day on which this record came into it.
        self._met: dict[str, int] = {}
        self.setWordWrap(True)
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        set_role(self, "muted")
        self.hide()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        self.linkActivated.connect(self._open, Qt.ConnectionType.QueuedConnection)
        session.updated.connect(self._hear)

    def show_key(self, key: Key | None) -> None:
        if key != self._key:
            self._key = key
            self._soon.start(0)

    def _hear(self, update: Update) -> None:
        if self._key and any(kind.has_bin for kind, _ in update.changed):
            self._soon.start(300 * update.is_typing)

    def _refresh(self) -> None:
        campaign = self._session.campaign
        found = lookup.linking_to(campaign, {self._key}) if self._key else []

        others = (each for each in found if each.kind.is_linkable and each[:2] != self._key)
        if self._key and self._key[0] is HOUSE:  # its army and its people are in sight already
            others = (each for each in others if each.kind not in (UNIT, RELATIVE))
        self._met = {}
        if self._key and any(page and page.date is not None for page in map(self._page, found)):
            from gmscreen.campaign.nights import timeline  # kept off the start

            self._met = timeline.meetings(campaign, self._key)
        self.found = sorted(others, key=self._order)
        names = list(map(self._title, self.found[: self._most]))
        if rest := len(self.found) - len(names):
            names.append(tr("{n} more…", n=rest))
        look = f"color: {theme.colours.party}"
        links = (f'<a href="{n}" style="{look}">{escape(name)}</a>' for n, name in enumerate(names))
        self.setText(f"{tr('Mentioned in:')} {' · '.join(links)}")
        self.setVisible(bool(names))

    def _open(self, anchor: str) -> None:
        if int(anchor) < min(self._most, len(self.found)):
            self._session.open_record(self.found[int(anchor)][:2])
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet("menu-scrollable: 1")
        for each in self.found[self._most :][:_MOST_IN_THE_MENU]:
            action = menu.addAction(icons.icon(each.kind.icon), caption(self._title(each)))
            action.triggered.connect(lambda _=False, key=each[:2]: self._session.open_record(key))
        menu.popup(QCursor.pos())

    def _page(self, record: lookup.Listed) -> Page | None:
        return self._session.campaign.get(PAGE, record.key) if record.kind is PAGE else None

    def _order(self, record: lookup.Listed) -> tuple[int, float]:
        if (page := self._page(record)) is None:
            return 2, 0
        return (1, page.created.timestamp()) if page.date is None else (0, page.date)

    def _title(self, record: lookup.Listed) -> str:
        name, page = record.name or tr("Untitled"), self._page(record)
        name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        if page is None or page.date is None:
            return name
        moment, calendar = self._met.get(page.id, page.date), self._session.campaign.calendar
        return f"{name} ({render(calendar.brief_text(moment))})"
