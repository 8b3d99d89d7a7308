"""The one dialog for all that is printed."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.core.campaign import Update
from gmscreen.drawing.pages.document import Document, page_numbers
from gmscreen.drawing.pages.paper import Paper, usual_paper
from gmscreen.drawing.printouts.catalogue import PRINTOUTS, Layout, Printout
from gmscreen.drawing.printouts.job import Job, require_pdf
from gmscreen.drawing.printouts.press import Setup
from gmscreen.drawing.printouts.records import Listed
from gmscreen.rules.fields import Choice
from gmscreen.text import Message, Text, UserError, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.printing import printer as printers
from gmscreen.ui.printing.options import Options
from gmscreen.ui.printing.preview import Pager, Preview
from gmscreen.ui.printing.proposals import proposed_keys
from gmscreen.ui.printing.stepper import Stepper
from gmscreen.ui.printing.ticks import Ticks
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser, focus
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.plain import button
from gmscreen.ui.widgets.progress import Progress

_Output = Callable[[Document, Sequence[int]], Generator[int, None, None]]
# Milliseconds for the GM to finish a run of changes before the pages are set again.
_PAUSE = 60
_SENT = msg("Sent to the printer.")


class PrintDialog(Sidebox):
    """Choices and a preview, which follows them and the campaign unless pages are going out."""

    # A range of pages left from another day would print less than the GM expects.
    keeps_drafts = False

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Print"), parent)
        self._session = session
        self._job: Job | None = None
        # What to say once the pages that are going out have gone.
        self._outcome: Message | None = None
        self._is_stale = False
        self._stepper = Stepper(self)
        self._offered = [p for p in PRINTOUTS.values() if session.campaign.scope.has(p.needs)]
        self.what = Chooser(msg("What to print"), (Choice(p.id, p.label) for p in self._offered))
        self.how = Chooser(msg("Layout"))
        self.ticks = Ticks()
        self.options = Options(session.drafts.print_setup or Setup(Paper(usual_paper())))
        self.preview = Preview()
        self.progress = Progress(self._cancel)
        self.save = button(msg("Save as PDF…"), self._save, icon="file-pdf-box")
        self.send = button(msg("Print…"), self._print, "primary", "printer")
        self._choices = boxed(column(self.what, self.how, (self.ticks, 1), self.options))
        self._choices.setFixedWidth(px(310))
        self._close = button(msg("Close"), self.reject)
        right = column(
            (self.preview, 1),
            row(Pager(self.preview), (self.progress, 1), self.save, self.send, self._close),
        )
        self.lay_out(row(self._choices, (right, 1), gap=12), 1140, 700)
        self.what.chosen.connect(self.propose)
        for change in (self.how.chosen, self.ticks.changed, self.options.changed):
            change.connect(self._typeset)
        self.options.audience_changed.connect(self._change_audience)
        self.options.pages.textEdited.connect(self._forget_the_problem)
        session.updated.connect(self._follow)
        self._stepper.advanced.connect(self._show_growth)
        self._stepper.finished.connect(self._finish)
        self._stepper.failed.connect(self._fail)

    @property
    def is_busy(self) -> bool:
        return self._stepper.is_busy

    def propose(self, printout_id: str) -> None:
        """Opens on a printout, with whatever is open or selected already ticked."""
        if self._outcome is None:
            printout = PRINTOUTS[printout_id]
            self.what.show_choice(printout_id)
            self.options.settle_handout(None)
            self.options.offer_more(printout.more)
            self.options.offer_parts(printout.parts)
            listed = self._listed()
            layouts = (Choice(layout.id, layout.label) for layout in printout.layouts)
            self.how.offer(layouts, self._session.drafts.print_layouts.get(printout_id, ""))
            self.how.setVisible(len(printout.layouts) > 1)
            self.ticks.offer(listed, proposed_keys(self._session, printout, listed))
            self.options.pages.clear()
            self.preview.go_to(0)
            self._typeset()
        if not self.isActiveWindow():
            self.show()
            focus(self.send if self.send.isEnabled() else self.what)

    def keep(self) -> str | None:
        """The printout, once one has been proposed."""
        return self.what.choice if self.how.choice else None

    def restore(self, kept: str) -> None:
        self.propose(kept if PRINTOUTS[kept] in self._offered else self._offered[0].id)

    def done(self, result: int) -> None:
        """Closes the dialog or, if pages are going out, only stops them."""
        if self._outcome and self.is_busy:
            self._cancel()
        else:
            self._stepper.cancel()
            super().done(result)

    @property
    def _printout(self) -> Printout:
        return PRINTOUTS[self.what.choice]

    @property
    def _layout(self) -> Layout:
        return next(layout for layout in self._printout.layouts if layout.id == self.how.choice)

    def _listed(self) -> list[Listed]:
        return self._printout.on_offer(self._session.campaign, handout=self.options.setup.handout)

    def _change_audience(self) -> None:
        """Follows the handout box. Those whom the players haven't met lose their ticks."""
        listed, ticked = self._listed(), set(self.ticks.keys)
        self.ticks.offer(listed, ticked - {each.key for each in listed if each.unmet})
        self.options.reveal_nothing()
        self._typeset()

    def _follow(self, update: Update) -> None:
        self._is_stale |= bool(update.changed)
        if self._is_stale and self._outcome is None:
            self._catch_up()

    def _catch_up(self) -> None:
        self._is_stale = False
        self.ticks.offer(self._listed())
        self._typeset()

    def _typeset(self) -> None:
        drafts = self._session.drafts
        self.options.settle_handout(None)
        drafts.print_setup = self.options.setup
        drafts.print_layouts[self.what.choice] = self.how.choice
        self.options.settle_handout(self._layout.handout)
        setup = self.options.setup
        self.options.offer_cut_outs(
            "cutouts" in (setup.parts or ()) if self._printout.parts else self._layout.cuts_out
        )
        self._stepper.cancel()
        try:
            self._job = self._printout.job(
                self._session.campaign, self._layout, self.ticks.keys, setup
            )
        except UserError as error:
            self._fail(error.message)
            return
        self._stepper.start(self._job.typeset(), _PAUSE)
        self._enable()

    def _show_growth(self) -> None:
        if self._job and self._outcome is None:
            self.preview.show_growth(self._job.document)
            self.progress.show_work(msg("Setting page {number}…", number=self.preview.count + 1))

    def _finish(self) -> None:
        assert self._job
        if self._outcome:
            self._session.say(self._outcome)
        self.progress.show_result(self._outcome or "", "good")
        self.preview.show_document(self._job.document)
        self._wind_up()

    def _forget_the_problem(self) -> None:
        if not self.is_busy:
            self.progress.show_result("")

    def _fail(self, problem: Text) -> None:
        """Shows a problem. If saving or printing failed, the pages stay to be tried again."""
        self.progress.show_result(problem if self._outcome else "", "danger")
        if not (self._outcome and self._job and self._job.is_set):
            self._job = None
            self.preview.show_document(None, problem)
        self._wind_up()

    def _cancel(self) -> None:
        self._stepper.cancel()
        # Not every system can take back the pages that a printer has been given.
        unsure = msg("Stopped. The pages that were ready may still be printed.")
        self.progress.show_result(unsure if self._outcome is _SENT else msg("Stopped."))
        self.preview.show_document(self._job.document if self._job else None)
        self._wind_up()

    def _wind_up(self) -> None:
        was_going_out, self._outcome = self._outcome is not None, None
        self._enable()
        if was_going_out:
            self._close.setFocus()
        if self._is_stale:
            self._catch_up()

    def _enable(self) -> None:
        self._choices.setEnabled(self._outcome is None)
        for control in (self.save, self.send):
            control.setEnabled(self._job is not None and self._outcome is None)

    def _save(self) -> None:
        folder = self._session.drafts.print_folder or Path.home()
        name = file_dialogs.file_name(self._name())
        if path := file_dialogs.ask_to_save(
            self, msg("Save as PDF"), folder / f"{name}.pdf", "PDF"
        ):
            self.write(path)

    def _print(self) -> None:
        if not printers.has_a_dialog():
            self.progress.show_result(msg("No printer is installed. Save it as a PDF."), "danger")
            return
        paper = self.options.setup.paper
        printer = printers.ask_for_printer(self, self.options.setup, self._name())
        if printer is None:
            return
        if (loaded := printers.paper_in(printer, paper)) != paper:
            self.options.show_paper(loaded)
            self._typeset()
        if (file := printer.outputFileName()) == printers.FILE_TO_BE_NAMED:
            self._save()
        elif file:
            self.write(Path(file))
        else:
            self._put_out(partial(printers.send, printer), _SENT)

    def write(self, path: Path) -> None:
        def output(document: Document, numbers: Sequence[int]) -> Generator[int, None, None]:
            require_pdf(path)
            return document.save(path, numbers)

        self._session.drafts.print_folder = path.parent
        self._put_out(output, msg("Saved as {path}", path=str(path)))

    def _put_out(self, output: _Output, outcome: Message) -> None:
        if self._job:
            self._outcome = outcome
            self._stepper.start(self._steps(self._job, output))
            self._enable()

    def _steps(self, job: Job, output: _Output) -> Generator[None, None, None]:
        for count in job.typeset():
            self.progress.show_work(msg("Setting page {number}…", number=count + 1))
            yield
        numbers = page_numbers(self.options.pages.text(), len(job.document.pages))
        with closing(output(job.document, numbers)) as steps:
            for done in steps:
                doing = msg("Page {number} of {total}", number=done, total=len(numbers))
                self.progress.show_work(doing, done / len(numbers))
                yield

    def _name(self) -> str:
        ticked = set(self.ticks.keys)
        names = [each.printed_as or each.name for each in self._listed() if each.key in ticked]
        label = render(self._printout.label, self.options.setup.language)
        return f"{names[0] if len(names) == 1 else self._session.campaign.path.stem} – {label}"
