"""Drives the real window with keys and clicks."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent, QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.demo.opening import open_demo
from gmscreen.text import current_language
from gmscreen.ui.shell.application import open_window

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


@cache
def demo_file(_language):
    """Made once in each language, as that takes longer than most tests."""
    with TemporaryDirectory() as folder:
        open_demo(path := Path(folder, "demo.gmscreen"), seed=1).close()
        return path.read_bytes()


class Screen:
    def __init__(self, qtbot, path):
        self.qtbot, self.path, self.window = qtbot, path, None
        self.seconds = 0

    def open(self, demo=False):
        if demo and not self.path.exists():
            self.path.write_bytes(demo_file(current_language()))
        self.show(open_window(Preferences.load(), self.path, demo=demo, seed=1))

    def show(self, window):
        self.window = window
        window.showNormal()
        window.resize(1366, 745)  # less a title bar
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.settle()

    def close(self):
        if self.window:
            if not self.window.close():  # it has warned that typing would be lost
                self.window.close()
            self.window.deleteLater()
            self.window = None
            self.settle()

    def reopen(self):
        self.close()
        self.open()

    def crash_and_reopen(self):
        """The window is given its moment to put drafts away, and none to close."""
        keeper = self.window.session.draft_keeper
        self.qtbot.waitUntil(lambda: not keeper.timer.isActive())
        keeper.drafts.save = lambda _: None
        self.window._put_typing_away = lambda: None
        for box in self.window.findChildren(QLineEdit):
            box.setModified(False)
        self.reopen()

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @property
    def campaign(self):
        return self.window.campaign

    @property
    def notice(self):
        return self.window.desk.footer.news.text()

    def panel(self, panel_id):
        panel = self.window.desk.reveal(panel_id)
        self.settle()
        return panel

    def menu(self, command_id):
        action = self.window.menus.actions[command_id]
        assert action.isEnabled()
        action.trigger()
        self.settle()

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            combination = QKeySequence(shortcut)[0]
            QTest.keyClick(
                self.window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.settle()

    def press_in(self, box, *shortcuts):
        """Whichever window the box is in."""
        for shortcut in shortcuts:
            combination = QKeySequence(shortcut)[0]
            handle = box.window().windowHandle()
            QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text, into=None):
        """Replaces what `into` holds. A newline is Enter."""
        if into is not None:
            assert into.isVisible()
            into.setFocus()
            into.selectAll()
        for character in text:
            key = Qt.Key.Key_Return if character == "\n" else Qt.Key.Key_unknown
            target = QApplication.focusWidget() or into
            assert target
            QApplication.sendEvent(
                target, QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, character.replace("\n", "\r"))
            )
        self.settle()

    def command(self, *lines):
        for line in lines:
            self.press("Ctrl+K")
            self.type(f"{line}\n")
            assert self.window.desk.command_bar.text() == "", self.notice
            self.press("Esc")

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        QTest.mouseClick(widget, LEFT)
        self.settle()

    def drop(self, *paths, on=None):
        """Files, as the system gives them to the window. Returns once they have been read."""
        on = on or self.window
        data, place = QMimeData(), on.mapTo(on.window(), on.rect().center()).toPointF()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(place, actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
            QApplication.sendEvent(on.window().windowHandle(), event)
            assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
        self.settle()
        self.wait_for_files()

    def wait_for_files(self):
        importer = self.window.importer
        self.qtbot.waitUntil(lambda: not (importer and importer.isVisible()), timeout=60_000)
        self.settle()

    def cell(self, view, text, column=0):
        row = next(
            n for n, cells in enumerate(self.cells(view)) if any(c.startswith(text) for c in cells)
        )
        view.scrollTo(view.model().index(row, column))
        return view.visualRect(view.model().index(row, column)).center()

    def pick(self, view, text, column=0, modifier=PLAIN):
        QTest.mouseClick(view.viewport(), LEFT, modifier, self.cell(view, text, column))
        if view.state() != view.State.EditingState:
            view.setFocus()
        self.settle()

    def choose(self, chooser, text):
        assert chooser.isVisible()
        place = chooser.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert place >= 0, text
        chooser.setCurrentIndex(place)
        chooser.activated.emit(place)
        self.settle()

    def dialog(self, kind):
        (found,) = self.window.findChildren(kind)
        return found

    @staticmethod
    def cells(view):
        model = view.model()
        columns = range(model.columnCount())
        return [
            [model.index(row, column).data() for column in columns]
            for row in range(model.rowCount())
        ]

    def row(self, name):
        """A combatant's health, state, defence, armour and conditions, as shown."""
        return next(
            cells[1:] for cells in self.cells(self.panel("combatants").table) if cells[0] == name
        )

    @property
    def order(self):
        return [name for _, name in self.cells(self.panel("initiative").order)]
