"""Work that takes longer than a blink, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

_POLL_MILLISECONDS = 30


class Background(QObject):
    """Runs one job at a time, and reports only the latest that was asked for.

    The thread touches no Qt object, so the window can close while it works.
    """

    finished = Signal(Future)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: Future[object] | None = None
        self._waiting: Callable[[], object] | None = None
        self._wanted = False
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    def start(self, job: Callable[[], object]) -> None:
        self._waiting, self._wanted = job, False
        self._timer.start()
        self._poll()

    def cancel(self) -> None:
        self._waiting, self._wanted = None, False

    def _poll(self) -> None:
        if self._running and not self._running.done():
            return
        done, self._running = self._running, None
        if self._waiting:
            self._running, self._wanted = Future(), True
            Thread(target=_work, args=(self._waiting, self._running), daemon=True).start()
            self._waiting = None
            return
        self._timer.stop()
        if done and self._wanted:
            self.finished.emit(done)


def _work(job: Callable[[], object], future: Future[object]) -> None:
    try:
        future.set_result(job())
    except Exception as error:
        future.set_exception(error)
