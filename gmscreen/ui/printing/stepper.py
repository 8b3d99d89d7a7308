"""Long work on the window's own thread, a slice at a time, as pages need Qt and the campaign."""

from collections.abc import Generator
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from gmscreen.text import UserError

_SLICE = 0.02


class Stepper(QObject):
    """Runs one generator at a time. `failed` gives the message of a `UserError`."""

    stepped = Signal()
    finished = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Generator[object, None, None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Generator[object, None, None], delay: int = 0) -> None:
        self.stop()
        self._steps = steps
        self._timer.start(delay)

    def stop(self) -> None:
        self._timer.stop()
        steps, self._steps = self._steps, None
        if steps:
            steps.close()

    def _advance(self) -> None:
        steps, self._steps = self._steps, None
        assert steps
        until = monotonic() + _SLICE
        try:
            for _ in steps:
                if monotonic() > until:
                    self._steps = steps
                    self._timer.start(0)
                    self.stepped.emit()
                    return
        except UserError as error:
            self.failed.emit(error.message)
        else:
            self.finished.emit()
