"""Making all the players' characters together, one step at a time."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from gmscreen.campaign.characters import library, party
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.commands.adding import GENDER
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.records import CHARACTER
from gmscreen.rules import odds
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.dice.sources import read_answer
from gmscreen.rules.fields import Choice, whole_number
from gmscreen.rules.preparation import PartyRules
from gmscreen.rules.sheets import Sheet
from gmscreen.text import Gender, Text, UserError, msg, render, tr
from gmscreen.ui.look import icons
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.typed import tell_of_change
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, label, tooltip
from gmscreen.ui.widgets.text import ShortLabel

SEATS = 8
_STEPS = (
    (msg("Players"), msg("One line for each player. Leave the rest empty.")),
    (
        msg("Scores"),
        msg("Type each score, or the faces of its dice (6 5 3 2), or roll those left empty."),
    ),
    (msg("Classes"), msg("Each player picks a class and a duty. A broken rule only warns.")),
)


class Seat:
    """One player's inputs, over the three steps."""

    def __init__(self, rules: PartyRules[Sheet]) -> None:
        self._rules = rules
        self.player, self.name = LineEdit(msg("Player")), LineEdit(msg("Character"))
        self.gender = Chooser(GENDER.hint, GENDER.choices)
        self.scores = {score.id: LineEdit(score.label, "") for score in rules.scores()}
        self.class_ = Chooser(msg("Class"), rules.classes())
        duties = {duty.id: duty for each in rules.classes() for duty in rules.duties(each.id)}
        self.duty = Chooser(msg("Duty"), duties.values(), characters=10)
        self.objection = label(role="warning", wrap=True)
        self.summary = label(role="caption", wrap=True)
        self._notes = boxed(column(self.summary, self.objection, gap=0))
        self.titles = (ShortLabel(role="strong"), ShortLabel(role="strong"))

    @property
    def title(self) -> str:
        return self.name.text().strip() or self.player.text().strip()

    def clear(self) -> None:
        for edit in (self.player, self.name, *self.scores.values()):
            edit.clear()
        for chooser in (self.gender, self.class_, self.duty):
            chooser.show_choice("")

    def rows(self) -> tuple[list[QWidget], ...]:
        return (
            [self.player, self.name, self.gender],
            [self.titles[0], *self.scores.values()],
            [self.titles[1], self.class_, self.duty, self._notes],
        )

    def read_scores(self) -> dict[str, int]:
        dice, read = self._rules.score_dice(), {}
        for score in self._rules.scores():
            what = msg("{name}, {roll}", name=self.title, roll=score.label)
            typed = self.scores[score.id].text()
            if not typed.strip():
                raise UserError(msg("{what}: type it or roll it.", what=what))
            totals = odds(dice.notation())
            read[score.id] = whole_number(
                read_answer(dice, typed).total, what, min(totals), max(totals)
            )
        return read

    def recruit(self) -> party.Recruit:
        gender: Gender = "feminine" if self.gender.choice == "feminine" else "masculine"
        return party.Recruit(
            self.player.text(),
            self.title,
            gender,
            self.read_scores(),
            self.class_.choice,
            self.duty.choice,
        )


class Creation(QWidget):
    created = Signal()

    def __init__(self, session: Session, system: AnySystem) -> None:
        super().__init__()
        assert system.party
        self._session, self._system, self._rules = session, system, system.party
        self.seats = [Seat(self._rules) for _ in range(SEATS)]
        self.title, self.hint = label(role="title"), label(role="muted", wrap=True)
        self.roll = button(msg("Roll the empty scores"), self._roll, icon="dice-multiple")
        self.back = button(msg("Back"), lambda: self._show_step(self.pages.currentIndex() - 1))
        self.forward = button("", self._go_forward, "primary")
        self.shopping = button(
            msg("Roll gold and go shopping"),
            partial(self._create, with_gold=True),
            icon="storefront",
        )
        self.shopping.setToolTip(
            tooltip(
                msg("Creates the party with 3d8 × 10 gold each, in place of the classes' kits.")
            )
        )
        self.findings = column(gap=2)
        headings: tuple[list[Text], ...] = (
            [msg("Player"), msg("Character"), ""],
            ["", *(score.label for score in self._rules.scores())],
            ["", msg("Class"), msg("Duty"), ""],
        )
        below = (row(), row(self.roll, 1), self.findings)
        self.pages = QStackedWidget()
        for step, stretches in enumerate(
            ((1, 1, 0), (3, *[2] * len(headings[1][1:])), (2, 0, 0, 4))
        ):
            grid = QGridLayout()
            lines: tuple[list[QWidget], ...] = (
                [ShortLabel(text, "caption") for text in headings[step]],
                *(seat.rows()[step] for seat in self.seats),
            )
            for number, line in enumerate(lines):
                for place, widget in enumerate(line):
                    grid.addWidget(widget, number, place)
                    grid.setColumnStretch(place, stretches[place])
            self.pages.addWidget(boxed(column(grid, below[step], 1, gap=12)))
        for seat in self.seats:
            seat.class_.chosen.connect(self._reconsider)
            seat.duty.chosen.connect(self._reconsider)
            for edit in seat.scores.values():
                edit.finished.connect(partial(self._add_up, edit))
        pages = scrolling(self.pages)
        self.setLayout(
            column(
                self.title, self.hint, (pages, 1), row(1, self.back, self.shopping, self.forward)
            )
        )
        self._show_step(0)

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.title]

    def keep(self) -> int | None:
        return self.pages.currentIndex() or None

    def restore(self, kept: int) -> None:
        """Returns to the remembered step, or as near it as what has been typed allows."""
        if self.taken:
            self._show_step(1)
            if kept > 1:
                self._propose_classes()
                self._show_step(2)

    def _show_step(self, step: int) -> None:
        self.pages.setCurrentIndex(step)
        tell_of_change(self)
        name, hint = _STEPS[step]
        self.title.setText(
            tr("Step {n} of {steps}: {name}", n=step + 1, steps=len(_STEPS), name=name)
        )
        self.hint.setText(render(hint))
        self.back.setVisible(step > 0)
        self.shopping.setVisible(step == len(_STEPS) - 1)
        self.forward.setText(
            caption(msg("Create the party") if step == len(_STEPS) - 1 else msg("Continue"))
        )
        for seat in self.seats:
            for title in seat.titles:
                title.show_text(seat.title)
            for widget in seat.rows()[step]:
                widget.setVisible(step == 0 or bool(seat.title))

    def _add_up(self, edit: LineEdit, typed: str) -> None:
        try:
            if typed.strip():
                edit.setText(str(read_answer(self._rules.score_dice(), typed).total))
        except UserError as error:
            self._session.say(error.message, "danger")

    def _go_forward(self) -> None:
        step = self.pages.currentIndex()
        try:
            if not self.taken:
                raise UserError(msg("Type at least one player or character."))
            if step == 1:
                self._propose_classes()
        except UserError as error:
            self._session.say(error.message, "danger")
            return
        if step < len(_STEPS) - 1:
            self._session.say("")
            self._show_step(step + 1)
        else:
            self._create(with_gold=False)

    def _create(self, *, with_gold: bool) -> None:
        recruits = [seat.recruit() for seat in self.taken]
        self._session.roll(
            lambda c, dice: party.create(c, dice, self._system, recruits, with_gold=with_gold),
            self._go_shopping if with_gold else self._start_again,
        )

    def _go_shopping(self, done: Done) -> None:
        name = self.taken[0].title
        self._start_again(done)
        if first := next(
            (c for c in library.party(self._session.campaign) if c.name == name), None
        ):
            self._session.look_at(Subject(CHARACTER, first.id))
        self._session.actions["shop"].trigger()

    def _roll(self) -> None:
        empty = [
            (seat, s)
            for seat in self.taken
            for s in self._rules.scores()
            if not seat.scores[s.id].text().strip()
        ]

        def roll(campaign: Campaign) -> Done:
            done = party.roll_scores(campaign, self._system, [(seat.title, s) for seat, s in empty])
            for (seat, score), event in zip(empty, done.events, strict=True):
                seat.scores[score.id].setText(str(event.working[0].total))
                seat.scores[score.id].setToolTip(tooltip(event.working[0].text()))
            return done

        self._session.run(roll)

    def _propose_classes(self) -> None:
        classes = self._rules.classes()
        for seat in self.taken:
            scores = seat.read_scores()
            seat.summary.setText(
                ", ".join(f"{render(s.label)[:3]} {scores[s.id]}" for s in self._rules.scores())
            )
            open_to = [c.id for c in classes if not self._rules.class_objection(c.id, scores)]
            marked = (
                c if c.id in open_to else Choice(c.id, f"({render(c.label)})") for c in classes
            )
            is_settled = seat.class_.keep() is not None or seat.class_.choice in open_to
            seat.class_.offer(marked, None if is_settled else next(iter(open_to), ""))
        self._review()

    def _reconsider(self) -> None:
        if self.pages.currentIndex() == len(_STEPS) - 1:
            self._review()

    def _review(self) -> None:
        for seat in self.taken:
            seat.duty.offer(self._rules.duties(seat.class_.choice))
            seat.objection.setText(
                render(self._rules.class_objection(seat.class_.choice, seat.read_scores()) or "")
            )
        clear(self.findings)
        for text, satisfied in self._rules.review(
            [(s.class_.choice, s.duty.choice) for s in self.taken]
        ):
            icon, ink = ("check", "good") if satisfied else ("alert-outline", "warning")
            mark = label()
            mark.setPixmap(icons.icon(icon, ink).pixmap(px(16)))
            self.findings.addLayout(row(mark, (label(text, ink, wrap=True), 1)))

    def _start_again(self, _done: Done) -> None:
        for seat in self.seats:
            seat.clear()
        self._show_step(0)
        self.created.emit()
