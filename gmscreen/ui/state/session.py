"""What the panels share: the campaign, what the GM has picked, and how an operation is run."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from gmscreen.campaign.characters.sheets import Subject, subject_of
from gmscreen.campaign.core.campaign import Campaign, Dice, Done, Update
from gmscreen.campaign.core.errors import ChangedElsewhereError, DamagedError, UnusableError
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.fight.table import END, Table
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import CHARACTER, COMBATANT, PAGE
from gmscreen.rules.combat import Combatant, Request, Side
from gmscreen.rules.combat.acting import action_of
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.dice.sources import DiceNeeded, read_answer
from gmscreen.rules.fields import Choice
from gmscreen.rules.real_dice import NO_SIDE, Answer, RealDice
from gmscreen.text import Text, UserError, msg, render
from gmscreen.ui.state import typed
from gmscreen.ui.state.draft_keeper import DraftKeeper
from gmscreen.ui.state.drafts import Drafts, Opened

if TYPE_CHECKING:
    from gmscreen.model.encounter import Encounter

Operation: TypeAlias = Callable[[Campaign, Dice], Done]
Sequel: TypeAlias = Callable[[Done], object]
RETRY_MILLISECONDS = 4000
DICE_MODES = (
    Choice("never", msg("The app rolls")),
    Choice("party", msg("Real dice for the party")),
    Choice("always", msg("Real dice for everyone")),
)
_SIDES_WITH_REAL_DICE = {"party": ("party",), "always": ("party", "enemy", NO_SIDE)}


class Question(NamedTuple):
    """An operation that is waiting for real dice. `sides` use them, and `seed` rolls the rest."""

    operation: Operation
    then: Sequel | None
    sides: tuple[str, ...]
    seed: int
    answers: tuple[Answer, ...]
    needed: DiceNeeded

    @property
    def asker(self) -> object:
        """The panel or dialog that is waiting for the outcome, if any."""
        return getattr(self.then, "__self__", None)


class Session(QObject):
    """What the panels share: the campaign, what is selected, and the running of operations.

    `selection` is picked at the table and `shelf` in the library. `subject` is on the sheet.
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
    # The kind and id of a record to show.
    record_wanted = Signal(object)
    # The id of a page that has just been shown, and the `#Heading` or `#^block` to go to in it.
    section_wanted = Signal(str, str)
    # By id: an encounter to start, and a page, character or house whose public part is to be shown.
    encounter_wanted = Signal(str)
    reading_wanted = Signal(str)
    # Paths to import, which a panel has been given.
    files_given = Signal(object)
    recap_wanted = Signal()
    fight_ended = Signal(object)
    # A `Request`, for the Action panel to be filled in with.
    action_proposed = Signal(object)
    # The spell that the Action panel is aiming, for the board to show.
    aim: Request | None = None
    aim_changed = Signal()
    notice = Signal(str, str)
    # A control may be showing a change that the file would not take.
    not_saved = Signal()
    # The ids of the commands that may put the last notice right.
    remedies = Signal(tuple)

    def __init__(
        self,
        campaign: Campaign,
        preferences: Preferences,
        actions: dict[str, QAction],
        draft_keeper: DraftKeeper,
    ) -> None:
        super().__init__()
        self.campaign = campaign
        self.preferences = preferences
        self.actions = actions
        self.draft_keeper = draft_keeper
        self.selection: tuple[str, ...] = ()
        self.shelf: tuple[str, ...] = ()
        self.subject: Subject | None = None
        self.question: Question | None = None
        self.typed_faces = ""
        self.drafts = Drafts()
        self._encounter_id = ""
        self._typing_step: object = None
        self.retry_timer = QTimer(self, interval=RETRY_MILLISECONDS)
        self.retry_timer.timeout.connect(self.retry_typing)
        with suppress(
            AttributeError, LookupError, TypeError, ValueError
        ):  # from a damaged file of drafts
            self._take_picks(draft_keeper.saved_picks)
        draft_keeper.picks = self._picks
        campaign.listeners.append(self._hear)
        campaign.alarms.append(self._tell_of_unreadable_soon)
        if campaign.unreadable:
            self._tell_of_unreadable_soon()
        if campaign.unsaved_typing:
            self.retry_timer.start()

    def carry_on_from(self, earlier: "Session") -> None:
        """Takes over the GM's place, when the window is rebuilt for a new look or language."""
        self._take_picks(earlier._picks())
        self.drafts = earlier.drafts

    def ask_again(self, question: Question, typed_faces: str) -> None:
        self.question, self.typed_faces = question, typed_faces
        self.question_changed.emit()

    def detach(self) -> None:
        for timer in self.findChildren(QTimer):
            timer.stop()
        self.campaign.listeners.remove(self._hear)
        self.campaign.alarms.remove(self._tell_of_unreadable_soon)

    def selected(self) -> list[Combatant]:
        return [self.campaign.fight.combatants[key] for key in self.selection]

    def select(self, ids: Iterable[str]) -> None:
        ids = tuple(key for key in ids if key in self.campaign.fight.combatants)
        if ids != self.selection and not self.draft_keeper.is_restoring:
            self.selection = ids
            self.selection_changed.emit()
            if len(ids) == 1:
                self.look_at(subject_of(self.campaign, self.selected()[0]))

    def shelve(self, character_ids: tuple[str, ...]) -> None:
        if character_ids != self.shelf:
            self.shelf = character_ids
            self.shelf_changed.emit()

    def look_at(self, subject: Subject) -> None:
        if subject != self.subject and not self.draft_keeper.is_restoring:
            self.subject = subject
            self.subject_changed.emit()

    def show_sheet(self, subject: Subject) -> None:
        self.look_at(subject)
        self.panel_wanted.emit("sheet")

    def open_record(self, key: Key) -> None:
        self.record_wanted.emit(key)

    @property
    def encounter(self) -> "Encounter | None":
        """The encounter that is open, or else the first."""
        from gmscreen.campaign.encounters import encounters  # kept off the start

        prepared = encounters.prepared(self.campaign)
        return next(
            (e for e in prepared if e.id == self._encounter_id), prepared[0] if prepared else None
        )

    def plan(self, encounter_id: str) -> None:
        self._encounter_id = encounter_id
        self.encounter_changed.emit()

    def enlist(self, characters: Sequence[Character]) -> bool:
        """Adds characters to the open encounter, or to a new one if there is none."""
        from gmscreen.campaign.encounters import encounters  # kept off the start

        encounter = self.encounter or encounters.blank(self.campaign)
        return self.run(lambda c: encounters.enlist(c, encounter, characters))

    def set_dice_mode(self, mode: str) -> None:
        self.preferences.real_dice = mode
        self.dice_mode_changed.emit()

    def uses_real_dice(self, side: Side | None = None) -> bool:
        return self.preferences.real_dice in ("always", side)

    def say(self, text: Text, role: str = "muted") -> None:
        if role == "danger":
            typed.note_rejection()
        self.notice.emit(render(text), role)

    def report(self, error: UserError) -> None:
        self.campaign.heed(error)
        problem: Text = self.campaign.scope.fitted(error.message)
        if self.campaign.unsaved_typing and isinstance(error, DamagedError | UnusableError):
            problem = msg(
                "{problem} What you type is kept, and will be saved as soon as it can be.",
                problem=problem,
            )
        self.say(problem, "danger")
        if isinstance(error, ChangedElsewhereError):
            self.remedies.emit(("choose_version",))
        elif isinstance(error, DamagedError) and error.path == self.campaign.path:
            self.remedies.emit(("save_elsewhere", "backups"))
        elif isinstance(error, UnusableError) and error.path == self.campaign.path:
            self.remedies.emit(("save_elsewhere",))

    def run(self, operation: Callable[[Campaign], Done], then: Sequel | None = None) -> bool:
        """Like `roll`, for an operation that has no dice."""
        return self.roll(lambda campaign, _: operation(campaign), then)

    def take_up(self, request: Request) -> None:
        """Takes an action at once or, if it has yet to be aimed, hands it to the Action panel."""
        if request.target or action_of(request.action, self.campaign.system).target == "none":
            self.play(lambda table: table.act(request))
        else:
            self.panel_wanted.emit("action")
            self.action_proposed.emit(request)

    def play(self, operation: Callable[[Table], Done], then: Sequel | None = None) -> bool:
        """Like `roll`, for an operation on the fight."""
        return self.roll(lambda campaign, dice: operation(Table(campaign, dice)), then)

    def roll(
        self, operation: Operation, then: Sequel | None = None, *, real_dice: bool = False
    ) -> bool:
        """Runs an operation. Returns whether it was done: if not, the GM is told why, or asked.

        Every roll heeds the dice mode, or is asked for whatever the mode with `real_dice`. So an
        operation that may roll can be done later, and what must follow it goes in `then`. If that
        is a method of a panel or dialog, it goes to the new one when the window is rebuilt.
        """
        if self.draft_keeper.is_restoring:
            return False  # filling a form in again must not change the campaign
        sides = _SIDES_WITH_REAL_DICE.get("always" if real_dice else self.preferences.real_dice, ())
        seed = self.campaign.chance.getrandbits(64) if sides else 0
        return self._attempt(operation, then, sides, seed, ())

    def answer(self, faces: str) -> UserError | None:
        """Gives the roll that was asked for, or says why not. With nothing typed, the app rolls."""
        assert self.question
        seed, answers = self.question.seed, self.question.answers
        expression = self.question.needed.expression
        try:
            if faces.strip():
                roll = read_answer(expression, faces)
            else:
                roll = RandomDice(Random(f"{seed} {len(answers)}")).roll(expression)
        except UserError as error:
            self.say(self.campaign.scope.fitted(error.message), "danger")
            return error
        self._attempt_with((*answers, Answer(expression, roll)))
        return None

    def undo(self) -> None:
        """Undoes a step or, while real dice are being asked for, only the last answer."""
        if self.question is None:
            self.run(lambda c: c.undo())
        elif self.question.answers:
            self._attempt_with(self.question.answers[:-1])
        else:
            self.cancel_question()

    def cancel_question(self) -> None:
        if self.question:
            self.question = None
            self.question_changed.emit()

    def retry_typing(self) -> None:
        """Tries again to write the typing that the file refused. The GM already knows of that."""
        with suppress(UserError):
            self.campaign.save_typing()

    def _attempt_with(self, answers: tuple[Answer, ...]) -> None:
        assert self.question
        asked = self.question
        self._attempt(asked.operation, asked.then, asked.sides, asked.seed, answers)

    def _attempt(
        self,
        operation: Operation,
        then: Sequel | None,
        sides: tuple[str, ...],
        seed: int,
        answers: tuple[Answer, ...],
    ) -> bool:
        campaign, dice = self.campaign, RealDice(sides, answers, seed)
        before, held = campaign.fight, campaign.unsaved_typing.records
        # Whatever else is done meanwhile leaves a question open, unless it changes its facts.
        is_asked = self.question is not None and self.question.operation is operation
        if (step := typed.current_step()) is not self._typing_step:
            self._typing_step = step
            campaign.end_step()
        if sides:
            campaign.chance.seed(f"{seed} draws")  # so that each run comes to the same rolls
        campaign.is_typing = typed.is_saving()
        try:
            done = campaign.taping(operation, dice if sides else None)
        except DiceNeeded as needed:
            self.say("")
            self.ask_again(Question(operation, then, sides, seed, tuple(dice.used), needed), "")
            return False
        except UserError as error:
            if is_asked:
                self.cancel_question()
            self.report(error)
            is_held = bool(campaign.unsaved_typing) and campaign.unsaved_typing.records is not held
            if isinstance(error, UnusableError | DamagedError) and not is_held:
                self.not_saved.emit()
            if is_held and then:
                then(Done(error.message))
            return is_held
        finally:
            campaign.is_typing = False
        if is_asked:
            self.cancel_question()
        if done.warnings:
            self.say("  ·  ".join(map(render, done.warnings)), "warning")
        else:
            is_a_step = done.label == campaign.undo_label
            label = msg("Done: {step}", step=done.label) if is_a_step else done.label
            self.say("  ·  ".join(render(event.message) for event in done.events[-3:]) or label)
        if then:
            then(done)
        if done.label is END:
            self.fight_ended.emit(before)
        return True

    def _picks(self) -> dict[str, Any]:
        """What is open and selected, as JSON."""
        return {
            "selection": list(self.selection),
            "subject": self.subject and [self.subject.kind.name, self.subject.id],
            "encounter": self._encounter_id,
            "open": asdict(self.drafts.opened),
        }

    def _take_picks(self, picks: dict[str, Any]) -> None:
        here = self.campaign.fight.combatants
        self.selection = tuple(key for key in picks["selection"] if key in here)
        self._encounter_id = str(picks["encounter"])
        self.drafts.opened = Opened(**{k: v for k, v in picks["open"].items() if type(v) is str})
        if picks["subject"]:
            kind, key = picks["subject"]
            self.subject = Subject({k.name: k for k in (CHARACTER, COMBATANT)}[kind], str(key))

    def _tell_of_unreadable_soon(self) -> None:
        """Reports an unreadable record later, so that the running action can't hide it."""
        QTimer.singleShot(0, self, self._tell_of_unreadable)

    def _tell_of_unreadable(self) -> None:
        if found := self.campaign.unreadable:
            more = msg("{problem} There are {n} like it.", problem=found[0], n=len(found))
            self.say(more if found[1:] else found[0], "danger")
            self.remedies.emit(("backups", "check"))

    def _hear(self, update: Update) -> None:
        combatants = self.campaign.fight.combatants
        self.selection = tuple(key for key in self.selection if key in combatants)
        if not update.is_typing and any(kind is not PAGE for kind, _ in update.changed):
            self.cancel_question()  # it was asked about a campaign that has since changed
        if self.campaign.unsaved_typing:
            self.retry_timer.start()
            self.draft_keeper.save_soon()
        elif self.retry_timer.isActive():
            self.retry_timer.stop()
            self.draft_keeper.save_soon()
            self.say(msg("What you typed has now been saved."))
        if update.changed or update.logged or update.restruck:
            self.updated.emit(update)
