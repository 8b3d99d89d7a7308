"""A unit list, pasted or opened, with a preview of what it would add."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.exchange import merging, unit_lists
from gmscreen.model.records import HOUSE
from gmscreen.readers import documents
from gmscreen.readers.documents import Document
from gmscreen.readers.unit_lists import UnitList, likeness, read_unit_list
from gmscreen.text import UserError, labelled, msg, tr
from gmscreen.ui.panels.army.roster_table import RosterTable
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.background import Background, Steps
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.drops import Drops
from gmscreen.ui.widgets.findings import show_findings
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.plain import button, label, set_role
from gmscreen.ui.widgets.progress import Progress
from gmscreen.ui.widgets.text import TextBox

_EXAMPLE = msg(
    "One unit a line, or a table copied from a spreadsheet:\n\n"
    "Ford Guard: trained infantry + archers\n2x green peasant levies"
)


class Pasting(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Paste a unit list"), parent)
        self._session, self._open_house = session, OpenHouse.of(session)
        self._listing: UnitList | None = None
        # The file that the list on show comes from, until it is typed over.
        self._path: Path | None = None
        self._file_name = ""
        self._reading, self._opening, self._drops = Background(self), Steps(self), Drops(self)
        self.progress = Progress(self._cancel)
        self.text = TextBox(msg("Unit list"), _EXAMPLE)
        self.preview = RosterTable()
        self.preview.empty_text = msg("The units appear here as they are read.")
        self.total = label(role="strong", wrap=True)
        self.findings = label(role="warning", wrap=True)
        self.browse = button(msg("Open a file…"), self._ask_for_a_file, icon="folder-open-outline")
        self.found = button(msg("As a new house"), partial(self._take, is_new=True))
        self.add = button(msg("Add to the house"), partial(self._take, is_new=False), "primary")
        self.lay_out(
            column(
                (row((self.text, 1), (self.preview, 1), gap=10), 1),
                self.findings,
                self.progress,
                row(
                    self.browse,
                    (self.total, 1),
                    button(msg("Close"), self.reject),
                    self.found,
                    self.add,
                ),
            ),
            920,
            500,
        )
        self.text.edited.connect(self._read_the_text)
        self._drops.dropped.connect(lambda paths: self._open(paths[0]))
        self._opening.advanced.connect(self._show_progress)
        self._opening.finished.connect(self._take_document)
        self._reading.finished.connect(self._show_reading)
        self._show(None)

    def showEvent(self, event: QShowEvent) -> None:
        """Starts from a unit list on the clipboard, unless one was left unfinished here."""
        super().showEvent(event)
        self._drops.watch()
        is_untouched = not (event.spontaneous() or self.text.toPlainText() or self._path)
        if is_untouched and likeness(copied := QGuiApplication.clipboard().text()):
            self.text.setPlainText(copied)

    def keep(self) -> str | None:
        """A file that has no text to keep in the box, such as a workbook."""
        return str(self._path) if self._path and not self.text.toPlainText() else None

    def restore(self, kept: str) -> None:
        self._open(Path(kept))

    def _read_the_text(self, text: str) -> None:
        self._opening.cancel()
        self._path = None
        self._read(text if text.strip() else None)

    def _read(self, source: str | Document | None) -> None:
        self._listing = None
        self.progress.hide()
        self._enable()
        if source is not None:
            self._reading.start(partial(read_unit_list, source))
        else:
            self._reading.cancel()
            self._show(None)

    def _ask_for_a_file(self) -> None:
        path = file_dialogs.ask_to_open(self, msg("Import"), msg("Unit lists"), documents.PATTERNS)
        if path:
            self._open(path)

    def _open(self, path: Path) -> None:
        self._path = path
        self._read(None)
        self._show_progress(documents.Progress(0, msg("Reading…")))
        self._opening.run(_opening_steps(path))

    def _show_progress(self, progress: documents.Progress) -> None:
        assert self._path
        self.progress.show_work(labelled(self._path.name, progress.label), progress.share)
        self.progress.show()

    def _cancel(self) -> None:
        self._read_the_text(self.text.toPlainText())

    def _take_document(self, opened: Future[Document]) -> None:
        try:
            document = opened.result()
        except UserError as error:
            self._path = None
            self._refuse(error)
            return
        assert self._path
        self._file_name = self._path.stem
        self.text.put_quietly(document.plain or "")
        self._read(document)

    def _show_reading(self, reading: Future[UnitList]) -> None:
        try:
            self._show(reading.result())
        except UserError as error:
            self._refuse(error)

    def _refuse(self, error: UserError) -> None:
        self._show(None)
        set_role(self.findings, "danger")
        self.findings.setText(str(error))
        self.findings.show()

    def _show(self, listing: UnitList | None) -> None:
        self.progress.hide()
        self._listing, costs = listing, self._session.campaign.settings.unit_costs
        listing = listing or UnitList()
        army = unit_lists.roster_of(listing, costs).army
        self.preview.show_army(army)
        total = tr("{name}: {n} Power", name=listing.title or msg("Army"), n=army.unit_power)
        faults = army.faults
        if house := self._open_house.house:
            joined = unit_lists.army_with(self._session.campaign, house, listing)
            new = (f for f in joined.faults if f.unit is None or not f.unit.house)
            faults, power = tuple(new), joined.budgets[0].text
            total += "\n" + tr("Added to {house}: {power}", house=house.name, power=power)
        self.total.setText(total if listing.units else "")
        set_role(self.findings, "warning")
        show_findings(
            self.findings, [f.text for f in (*listing.findings(costs), *faults) if listing.units]
        )
        self._enable()

    def _enable(self) -> None:
        is_ready = bool(self._listing and self._listing.units)
        self.found.setEnabled(is_ready)
        self.add.setEnabled(is_ready)
        self.add.setVisible(self._open_house.house is not None)

    def _take(self, *, is_new: bool) -> None:
        listing, house = self._listing, self._open_house.house
        assert listing
        bundle = unit_lists.bundle_of(listing, self._file_name)
        (house_id,) = bundle.of(HOUSE) if is_new or house is None else (house.id,)

        def take(campaign: Campaign) -> Done:
            if is_new or house is None:
                return merging.merge(campaign, bundle)
            return unit_lists.add_to_house(campaign, house, listing)

        if self._session.run(take):
            self._open_house.open(house_id)
            self.accept()


def _opening_steps(path: Path) -> documents.Steps[Document]:
    return (yield from documents.opening(documents.file_bytes(path)))
