"""What the panels share: the campaign, what the GM has picked, and how an operation is run."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from gmscreen.campaign import encounters
from gmscreen.campaign.campaign import Campaign, Done, Update
from gmscreen.campaign.people import Subject, subject_of
from gmscreen.campaign.preferences import Preferences
from gmscreen.campaign.table import END, Table
from gmscreen.campaign.trouble import DamagedError, UnusableError
from gmscreen.model.character import Character
from gmscreen.model.encounter import Encounter
from gmscreen.rules.combat import Combatant, Side
from gmscreen.rules.dice import RandomDice, Roll
from gmscreen.rules.dice.sources import AnsweredDice, DiceNeeded, read_answer
from gmscreen.rules.fields import Choice
from gmscreen.text import Text, UserError, msg, render

Operation: TypeAlias = Callable[[Table], Done]
DICE_MODES = (
    Choice("never", msg("The app rolls")),
    Choice("party", msg("Real dice for the party")),
    Choice("always", msg("Real dice for everyone")),
)


class Question(NamedTuple):
    """An operation that is waiting for real dice."""

    operation: Operation
    answers: tuple[Roll, ...]
    needed: DiceNeeded


class Session(QObject):
    """`selection` is picked at the table and `shelf` in the library. `subject` is on the sheet.

    `drafts` holds the panels' unfinished work, by panel, which is not part of the campaign.
    """

    updated = Signal(Update)
    selection_changed = Signal()
    question_changed = Signal()
    dice_mode_changed = Signal()
    workspace_changed = Signal()
    subject_changed = Signal()
    shelf_changed = Signal()
    encounter_changed = Signal()
    panel_wanted = Signal(str)
    # Like `panel_wanted`, but it never covers a panel that holds its place.
    panel_suggested = Signal(str)
    naming_wanted = Signal()
    fight_ended = Signal(object)
    # A `Request`, for the Action panel to be filled in with.
    action_proposed = Signal(object)
    notice = Signal(str, str)
    # A control may be showing a change that the file would not take.
    not_saved = Signal()
    # The ids of the commands that may put the last notice right.
    remedies = Signal(tuple)

    def __init__(
        self, campaign: Campaign, preferences: Preferences, actions: dict[str, QAction]
    ) -> None:
        super().__init__()
        self.campaign = campaign
        self.preferences = preferences
        self.actions = actions
        self.selection: tuple[str, ...] = ()
        self.shelf: tuple[str, ...] = ()
        self.subject: Subject | None = None
        self.question: Question | None = None
        self.drafts: dict[str, Any] = {}
        self._encounter_id = ""
        campaign.listeners.append(self._hear)
        campaign.alarms.append(self._tell_of_unreadable_soon)
        if campaign.unreadable:
            self._tell_of_unreadable_soon()

    def carry_on_from(self, earlier: "Session") -> None:
        """The window is rebuilt for a new look or language, and the GM's place in it is kept."""
        here = self.campaign.fight.combatants
        self.selection = tuple(key for key in earlier.selection if key in here)
        self.subject = earlier.subject
        self._encounter_id, self.drafts = earlier._encounter_id, earlier.drafts

    def detach(self) -> None:
        self.campaign.listeners.remove(self._hear)
        self.campaign.alarms.remove(self._tell_of_unreadable_soon)

    def selected(self) -> list[Combatant]:
        return [self.campaign.fight.combatants[key] for key in self.selection]

    def select(self, ids: Iterable[str]) -> None:
        ids = tuple(key for key in ids if key in self.campaign.fight.combatants)
        if ids != self.selection:
            self.selection = ids
            self.selection_changed.emit()
            if len(ids) == 1:
                self.look_at(subject_of(self.campaign, self.selected()[0]))

    def shelve(self, character_ids: tuple[str, ...]) -> None:
        if character_ids != self.shelf:
            self.shelf = character_ids
            self.shelf_changed.emit()

    def look_at(self, subject: Subject) -> None:
        if subject != self.subject:
            self.subject = subject
            self.subject_changed.emit()

    def show_sheet(self, subject: Subject) -> None:
        self.look_at(subject)
        self.panel_wanted.emit("sheet")

    @property
    def encounter(self) -> Encounter | None:
        """The one that is open, or else the first."""
        prepared = encounters.prepared(self.campaign)
        return next(
            (e for e in prepared if e.id == self._encounter_id), prepared[0] if prepared else None
        )

    def plan(self, encounter_id: str) -> None:
        self._encounter_id = encounter_id
        self.encounter_changed.emit()

    def enlist(self, characters: Sequence[Character]) -> bool:
        """Into the open encounter, or a new one if there is none."""
        encounter = self.encounter or encounters.blank(self.campaign)
        return self.run(lambda table: encounters.enlist(table.campaign, encounter, characters))

    def set_dice_mode(self, mode: str) -> None:
        self.preferences.real_dice = mode
        self.dice_mode_changed.emit()

    def uses_real_dice(self, side: Side | None = None) -> bool:
        return self.preferences.real_dice in ("always", side)

    def say(self, text: Text, role: str = "muted") -> None:
        self.notice.emit(render(text), role)

    def report(self, error: UserError) -> None:
        self.campaign.heed(error)
        self.say(error.message, "danger")
        if isinstance(error, DamagedError) and error.path == self.campaign.path:
            self.remedies.emit(("save_elsewhere", "backups"))
        elif isinstance(error, UnusableError) and error.path == self.campaign.path:
            self.remedies.emit(("save_elsewhere",))

    def run(self, operation: Operation, *, real_dice: bool = False) -> bool:
        """Returns whether it was done. If not, the GM is told why, or asked for the dice."""
        return self._attempt(operation, () if real_dice else None)

    def run_by_side(self, operation: Operation) -> bool:
        """For an operation in which both sides may roll, each as the dice mode says."""
        sides: tuple[Side, ...] = ("party", "enemy")
        spared = [side for side in sides if not self.uses_real_dice(side)]
        seed = self.campaign.chance.getrandbits(64)
        return self.run(lambda table: operation(table.sparing(spared, seed)), real_dice=True)

    def answer(self, typed: str) -> UserError | None:
        """Gives the roll that was asked for, or says why not. With nothing typed, the app rolls."""
        assert self.question
        operation, answers, needed = self.question
        try:
            if typed.strip():
                roll = read_answer(needed.expression, typed)
            else:
                roll = RandomDice(self.campaign.chance).roll(needed.expression)
        except UserError as error:
            self.say(error.message, "danger")
            return error
        self._attempt(operation, (*answers, roll))
        return None

    def undo(self) -> None:
        """While real dice are being asked for, it takes back the last answer and nothing more."""
        if self.question is None:
            self.run(lambda table: table.campaign.undo())
        elif self.question.answers:
            self._attempt(self.question.operation, self.question.answers[:-1])
        else:
            self.cancel_question()

    def cancel_question(self) -> None:
        if self.question:
            self.question = None
            self.question_changed.emit()

    def _attempt(self, operation: Operation, answers: tuple[Roll, ...] | None) -> bool:
        before = self.campaign.fight
        try:
            dice = None if answers is None else AnsweredDice(answers)
            done = operation(Table(self.campaign, dice, players_roll=self.uses_real_dice("party")))
        except DiceNeeded as needed:
            self.question = Question(operation, answers or (), needed)
            self.say("")
            self.question_changed.emit()
            return False
        except UserError as error:
            self.cancel_question()
            self.report(error)
            if isinstance(error, UnusableError) and not self.campaign.unsaved_typing:
                self.not_saved.emit()
            return False
        self.cancel_question()
        if done.warnings:
            self.say(" ".join(map(render, done.warnings)), "warning")
        else:
            is_a_step = done.label == self.campaign.undo_label
            label = msg("Done: {step}", step=done.label) if is_a_step else done.label
            self.say("  ·  ".join(render(event.message) for event in done.events[-3:]) or label)
        if done.label is END:
            self.fight_ended.emit(before)
        return True

    def _tell_of_unreadable_soon(self) -> None:
        """It is found in the middle of something else, whose own notice would replace this."""
        QTimer.singleShot(0, self, self._tell_of_unreadable)

    def _tell_of_unreadable(self) -> None:
        if found := self.campaign.unreadable:
            more = msg("{problem} There are {n} like it.", problem=found[0], n=len(found))
            self.say(more if found[1:] else found[0], "danger")
            self.remedies.emit(("backups", "check"))

    def _hear(self, update: Update) -> None:
        combatants = self.campaign.fight.combatants
        self.selection = tuple(key for key in self.selection if key in combatants)
        if update.changed:
            self.cancel_question()  # it was asked about a campaign that has since changed
        self.updated.emit(update)
