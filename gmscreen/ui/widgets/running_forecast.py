"""The base of a widget that shows a battle's forecast while it is being played."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.panel import is_in_sight

if TYPE_CHECKING:
    from gmscreen.rules.chronicle.battle.forecast import Forecast

SEED = 1
SECONDS_BETWEEN_ESTIMATES = 0.2


class Running(QWidget):
    """Plays a forecast between events while it is in sight, and shows it as it sharpens."""

    def __init__(self) -> None:
        super().__init__()
        self.forecast: Forecast | None = None
        self.work, self._shown_at = Slices(self), 0.0
        self.work.advanced.connect(self._sharpen)
        self.work.finished.connect(self.show_forecast)

    def show_forecast(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.work.resume()

    def hideEvent(self, event: QHideEvent) -> None:
        self.work.pause()

    def _sharpen(self) -> None:
        if not is_in_sight(self):
            self.work.pause()
        if (
            self.forecast
            and self.forecast.battles
            and monotonic() > self._shown_at + SECONDS_BETWEEN_ESTIMATES
        ):
            self._shown_at = monotonic()
            self.show_forecast()
