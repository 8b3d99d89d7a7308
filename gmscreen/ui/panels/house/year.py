"""Playing a year for all the NPC houses, with its progress."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.stewardship.passing_months import Year
from gmscreen.text import UserError, msg, nmsg, render, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.background import Slices
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.progress import Progress


class NpcYear(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("A year for the NPC houses"), parent)
        self._session, self._year = session, Year(session.campaign, passes=False)
        self.passes = QCheckBox(caption(msg("Move the calendar a year on")))
        self.passes.setChecked(not self._year.is_behind)
        self.outlook = label(wrap=True)
        self.progress, self.work = Progress(self._stop), Slices(self)
        self.go = button(msg("Play the year"), self._play, "primary", "dice-multiple")
        advice = msg(
            "Each house but the players' has its projects, its fortune and now and then an action. "
            "The app rolls, and writes it in their chronicles."
        )
        buttons = row((self.progress, 1), button(msg("Close"), self.reject), self.go)
        self.passes.toggled.connect(self._stop)
        session.updated.connect(self._stop)
        self.work.advanced.connect(self._advance)
        self.work.finished.connect(self._finish)
        self._stop()
        self.lay_out(
            column(label(advice, "muted", wrap=True), self.passes, self.outlook, buttons), 480
        )
        self.go.setFocus()

    def done(self, result: int) -> None:
        self.work.cancel()
        super().done(result)

    def _stop(self) -> None:
        """Drops whatever has been played, as nothing is saved until the end."""
        self.work.cancel()
        self.progress.show_result("")
        try:
            year = self._year = Year(self._session.campaign, passes=self.passes.isChecked())
        except UserError as error:
            self.outlook.setText(render(error.message))
            self.go.setEnabled(False)
            return
        date = self._session.campaign.calendar.date_text(year.end)
        text = nmsg(
            "{n} house will play up to {date}.",
            "{n} houses will play up to {date}.",
            len(year.owed),
            date=date,
        )
        self.outlook.setText(render(text) if year.owed else tr("No NPC house has months to play."))
        self.go.setEnabled(bool(year.owed))

    def _play(self) -> None:
        self._stop()
        self.go.setEnabled(False)
        self.work.start(self._year.steps())

    def _advance(self) -> None:
        done, count = self._year.played, len(self._year.owed)
        self.progress.show_work(msg("House {n} of {count}", n=done, count=count), done / count)

    def _finish(self) -> None:
        year = self._year
        if self._session.run(lambda _: year.commit()):
            self.accept()
        else:
            self._stop()
