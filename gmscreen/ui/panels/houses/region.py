"""Generating a region of houses, a few at a time."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.houses import new_houses
from gmscreen.campaign.houses.whole_houses import Generated
from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.rules.fields import Choice
from gmscreen.text import msg
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser, NumberBox
from gmscreen.ui.widgets.layouts import column, form, row
from gmscreen.ui.widgets.plain import button, label
from gmscreen.ui.widgets.progress import Progress

_MOST_BANNERS = 6


class Region(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Generate a region"), parent)
        self._session = session
        self._made: list[Generated] = []
        places = (Choice(key, realm.name) for key, realm in realms().items())
        self.realm = Chooser(msg("Realm"), (Choice("", msg("At random")), *places))
        self.count = NumberBox(msg("Great houses"), 1, new_houses.MOST_LIEGES, 3)
        self.banners = NumberBox(msg("Banner houses of each"), 0, _MOST_BANNERS, 2)
        self.progress, self.work = Progress(self._stop), Slices(self)
        self.start = button(msg("Generate"), self._start, "primary", "dice-multiple")
        self.start.setDefault(True)
        about = msg(
            "Each comes with its history, holdings, family, arms and army. "
            "They are allies, rivals and kin of one another."
        )
        answers = row((self.progress, 1), self.start, button(msg("Close"), self.reject))
        choices = form(self.realm, self.count, self.banners)
        self.lay_out(column(label(about, "muted", wrap=True), choices, answers, gap=10), 460)
        self.work.finished.connect(self._save)

    def done(self, result: int) -> None:
        self.work.cancel()
        super().done(result)

    def _start(self) -> None:
        for box in (self.count, self.banners):
            box.interpretText()
        self._made = []
        self.start.setEnabled(False)
        self.work.start(self._steps(self.count.value()))

    def _steps(self, count: int) -> Iterator[None]:
        campaign = self._session.campaign
        for made in new_houses.region(campaign, self.realm.choice, count, self.banners.value()):
            self._made.append(made)
            self.progress.show_work(made.house.name, len(self._made) / count)
            yield

    def _stop(self) -> None:
        self.work.cancel()
        self.progress.show_result("")
        self.start.setEnabled(True)

    def _save(self) -> None:
        self._stop()
        if self._session.run(lambda c: new_houses.settle(c, self._made)):
            OpenHouse.of(self._session).open(self._made[0].house.id)
            self.accept()
