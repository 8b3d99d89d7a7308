"""The command bar: table commands with completion, and a search of menus and records."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters.sheets import Subject, subject_of
from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import CHARACTER
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import fold, labelled, msg, render, tr
from gmscreen.text.matching import matches, spellings
from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.keys import keys_of
from gmscreen.ui.look.painting import RIGHT, draw_text
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.search_warmer import SearchWarmer
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.history_edit import HistoryEdit
from gmscreen.ui.widgets.rows import RowsModel, RowsView, padded

_MOST_SUGGESTIONS = 14
_SHORTEST_SEARCH = 2


class Suggestion(NamedTuple):
    """A row under the bar: with `run`, something to do; without, a longer line to type.

    One that opens a record has its folded `names`.
    """

    key: str
    hint: str
    icon: str = "console-line"
    run: Callable[[], object] | None = None
    names: tuple[str, ...] = ()


class _Suggestions(RowsModel[Suggestion]):
    def text(self, row: Suggestion, column: int) -> str:
        return row.key

    def paint(self, painter: QPainter, cell: QRect, row: Suggestion, column: int) -> None:
        area = padded(cell)
        area.setLeft(icons.draw(painter, row.icon, "muted", area.left(), area) + px(6))
        area.setLeft(area.left() + draw_text(painter, area, row.key) + px(12))
        draw_text(painter, area, row.hint, "muted", theme.font(13), RIGHT)


class CommandBar(HistoryEdit):
    dismissed = Signal()

    def __init__(self, session: Session, over: QWidget) -> None:
        """Makes the bar. Its suggestions lie on `over`, as a pop-up would take the focus."""
        placeholder = msg(
            "{keys}   Guard 2 -7, attack Guard 1, 2d6+1, or any menu entry",
            keys=keys_of(session.actions["command_bar"]),
        )
        super().__init__(msg("Command bar"), placeholder, [])
        self._session = session
        self.addAction(icons.icon("console-line", "muted"), self.ActionPosition.LeadingPosition)
        self.list = RowsView(_Suggestions([""]), msg("Suggestions"), (0,), 26)
        self.list.setParent(over)
        self.list.setObjectName("suggestions")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setFocusProxy(self)
        self.list.setSelectionMode(self.list.SelectionMode.SingleSelection)
        self.list.hide()
        self.list.clicked.connect(self._click)
        self.textEdited.connect(self._suggest)

    def event(self, event: QEvent) -> bool:
        is_tab = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Tab
        if is_tab and event.type() == QEvent.Type.KeyPress and self.list.isVisible():
            rows = self.list.rows_model.rows
            now = self._highlighted()
            choice = now if now and not now.run else rows[0]
            if choice.run:
                self.list.selectRow(rows.index(choice))
            else:
                self._accept(choice)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_open = event.key(), self.list.isVisible()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter()
        elif key == Qt.Key.Key_Escape:
            self._dismiss()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and is_open:
            rows, now = self.list.rows_model.rows, self._highlighted()
            place = rows.index(now) if now else -(key == Qt.Key.Key_Down)
            self.list.selectRow((place + (1 if key == Qt.Key.Key_Down else -1)) % len(rows))
        elif key == Qt.Key.Key_Down and not self.text():
            self._suggest()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        SearchWarmer.begin(self._session)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.list.hide()
        super().focusOutEvent(event)

    def _highlighted(self) -> Suggestion | None:
        keys = self.list.selected_keys() if self.list.isVisible() else ()
        return next((row for row in self.list.rows_model.rows if row.key in keys), None)

    def _enter(self) -> None:
        from gmscreen.campaign.commands.rewarding import bare_step
        from gmscreen.campaign.commands.verbs import run_command  # slow to import

        line = self.text().strip()
        if choice := self._highlighted():
            self._accept(choice)
        elif step := bare_step(line):
            self.remember(line)
            self._accept(Suggestion(line, "", run=self._session.actions[f"{step}_night"].trigger))
        elif line:
            self.list.hide()
            self.remember(line)
            self._session.drafts.dungeon_before_the_command = self._dungeon_id()
            self._session.play(lambda table: run_command(table, line), self._ran)

    def _ran(self, _done: Done) -> None:
        if [self.text().strip()] == self.history[:1]:  # it may have waited for real dice
            self.clear()
        if self._dungeon_id() not in ("", self._session.drafts.dungeon_before_the_command):
            self._session.panel_wanted.emit("board")
            self.setFocus()

    def _dungeon_id(self) -> str:
        delve = self._session.campaign.delve
        return delve.id if delve else ""

    def _click(self, index: QModelIndex) -> None:
        self._accept(self.list.rows_model.rows[index.row()])

    def _accept(self, choice: Suggestion) -> None:
        if choice.run:
            self.clear()
            self._dismiss()
            choice.run()
        else:
            self.setText(choice.key)
            self._suggest()

    def _dismiss(self) -> None:
        self.setText("")  # Ctrl+Z in the bar brings it back
        self.list.hide()
        self.dismissed.emit()

    def _suggest(self) -> None:
        from gmscreen.campaign.commands.completion import completions  # slow to import

        if self._session.draft_keeper.is_restoring:
            return
        typed, table = self.text(), Table(self._session.campaign)
        rows = [Suggestion(c.line, render(c.hint)) for c in completions(table, typed)]
        to_do = list(self._things_to_do(typed)) if len(typed.strip()) >= _SHORTEST_SEARCH else []
        to_do.sort(key=lambda row: _distance(fold(typed), row))
        rows = list({row.key: row for row in rows + to_do}.values())[:_MOST_SUGGESTIONS]
        self.list.show_rows(rows, [r.key for r in rows if r.run and _means(typed, r.key)][:1])
        over = self.list.parentWidget()
        assert over
        corner = self.mapTo(over, self.rect().bottomLeft())
        self.list.setGeometry(corner.x(), corner.y() + 2, self.width(), len(rows) * px(26) + 2)
        self.list.setVisible(bool(rows))
        self.list.raise_()

    def _things_to_do(self, typed: str) -> Iterator[Suggestion]:

        for action in self._session.actions.values():
            if action.isEnabled() and matches(typed, " ".join(spellings(action.data()))):
                keys = keys_of(action)
                yield Suggestion(action.text().replace("&&", "&"), keys, "menu", action.trigger)
        session = self._session
        for combatant in session.campaign.fight.in_order():
            if matches(typed, fold(combatant.name)):
                show = partial(session.show_sheet, subject_of(session.campaign, combatant))
                yield Suggestion(
                    tr("Sheet of {name}", name=combatant.name),
                    "",
                    "card-account-details-outline",
                    show,
                    (fold(combatant.name),),
                )
        yield from _told_apart(self._records(typed))

    def _records(self, typed: str) -> Iterator[Suggestion]:
        from gmscreen.campaign.characters import library  # kept off the start

        session, campaign = self._session, self._session.campaign
        found = library.search(session.campaign, library.Filter(typed))
        for summary in found[:_MOST_SUGGESTIONS]:
            show = partial(session.show_sheet, Subject(CHARACTER, summary.id))
            text = tr("Sheet of {name}", name=summary.name)
            yield Suggestion(
                text,
                render(SYSTEMS[summary.system].short_name),
                "card-account-details-outline",
                show,
                (fold(summary.name),),
            )
        for each in lookup.anything(session.campaign, typed, _MOST_SUGGESTIONS, but=CHARACTER):
            text = render(labelled(each.kind.label, each.name or tr("Untitled")))
            home, show = lookup.home_of(campaign, each[:2]), partial(session.open_record, each[:2])
            names = campaign.index.entries(each.kind)[each.key].keys
            yield Suggestion(text, home, each.kind.icon, show, names)


def _told_apart(rows: Iterable[Suggestion]) -> Iterator[Suggestion]:
    """Numbers the namesakes, as rows that read the same are taken for one."""
    seen = Counter[str]()
    for row in rows:
        seen[row.key] += 1
        yield row._replace(key=f"{row.key} ({seen[row.key]})") if seen[row.key] > 1 else row


def _means(typed: str, entry: str) -> bool:
    """Whether Enter takes a menu entry: if the text is no command, or is its first words."""
    from gmscreen.campaign.commands.verbs import could_be_a_command

    several_words = len(typed.split()) > 1
    return not could_be_a_command(typed) or (several_words and fold(entry).startswith(fold(typed)))


def _distance(typed: str, row: Suggestion) -> int:
    """Ranks a match: the very words, what begins with them, what has a word that does, the rest."""
    names = (fold(row.key).rstrip("."), *row.names)
    if typed in names:
        return 0
    if any(name.startswith(typed) for name in (fold(row.key), *row.names)):
        return 1
    return 2 if re.search(rf"\b{re.escape(typed)}", " ".join(names)) else 3
