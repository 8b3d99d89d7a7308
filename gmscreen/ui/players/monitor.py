"""The players' window, and the monitor that it is on."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QWidget

from gmscreen.text import Message, msg
from gmscreen.ui.players.screen import PlayersScreen

_WINDOWED_SHARE = 0.7


class PlayersWindow(PlayersScreen):
    """Full screen on a monitor that is not the GM's, or else an ordinary window.

    If its monitor is unplugged it waits out of sight, rather than land on top of the GM's work.
    """

    closed = Signal()
    news = Signal(Message)

    def __init__(self, gm_window: QWidget) -> None:
        super().__init__()
        self._gm_window = gm_window
        self._monitor: QScreen | None = None
        self.is_open = False
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(320, 180)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self.plugged_in)
        application.screenRemoved.connect(self.unplugged)

    def open(self) -> None:
        self.is_open = True
        monitors = [s for s in QGuiApplication.screens() if s is not self._gm_window.screen()]
        if monitors:
            self._fill(monitors[-1])
            return
        self._monitor = None
        room = self._gm_window.screen().availableGeometry()
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, False)
        self.showNormal()
        self.resize(room.size() * _WINDOWED_SHARE)
        self.move(room.center() - self.rect().center())
        self.news.emit(msg("There is no second monitor. Double-click the window for full screen."))

    def plugged_in(self, monitor: QScreen) -> None:
        if self.is_open and self._monitor is None and monitor is not self._gm_window.screen():
            self._fill(monitor)

    def unplugged(self, monitor: QScreen) -> None:
        if self.is_open and monitor is self._monitor:
            self._monitor = None
            self.hide()
            self.news.emit(
                msg("The players' monitor is gone. Their window will come back with it.")
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._set_full_screen(not self.isFullScreen())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F):
            self._set_full_screen(not self.isFullScreen())
        elif event.key() == Qt.Key.Key_Escape:
            self._set_full_screen(False)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_open, self._monitor = False, None
        self.closed.emit()

    def _set_full_screen(self, wanted: bool) -> None:
        if wanted:
            self.showFullScreen()
        else:
            self.showNormal()
        is_elsewhere = self.screen() is not self._gm_window.screen()
        self._monitor = self.screen() if is_elsewhere else None

    def _fill(self, monitor: QScreen) -> None:
        self._monitor = monitor
        self.hide()
        # The GM's keys must go on reaching the GM's window.
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(monitor)
        self.setGeometry(monitor.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()
        self.news.emit(msg("The players' window is on {monitor}.", monitor=monitor.name()))
