"""An open campaign: what is in memory, and the single way to change it."""

import random
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias, TypeVar, cast

from gmscreen.campaign.core import scoping
from gmscreen.campaign.core.errors import DamagedError, UnusableError
from gmscreen.campaign.core.index import Index
from gmscreen.campaign.core.marked_log import MarkedLog
from gmscreen.campaign.core.renaming import with_links_kept
from gmscreen.campaign.core.tape import Take, Tape, Taped
from gmscreen.campaign.core.unsaved_typing import RefusedStep, UnsavedTyping
from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Character, Summary
from gmscreen.model.kind import KINDS, Changes, Key, Kind, kinds_at_table, target_of
from gmscreen.model.log import LogEntry, Logged
from gmscreen.model.records import (
    CALENDAR,
    CHARACTER,
    COMBATANT,
    DELVE,
    DUNGEON,
    ONLY,
    SCENE,
    SETTINGS,
    TRACKER,
    Settings,
)
from gmscreen.model.same_person import person_behind
from gmscreen.rules.combat import AnySystem, Combatant, Context, Fight, Tracker
from gmscreen.rules.combat.mending import mended
from gmscreen.rules.dice import DiceSource, HouseRules, RandomDice
from gmscreen.rules.events import Event, Mark
from gmscreen.rules.links import links_of
from gmscreen.rules.registry import GAMES, SYSTEMS
from gmscreen.rules.scope import Scope
from gmscreen.rules.values import Value
from gmscreen.storage.history import Step
from gmscreen.storage.store import Saved, Store
from gmscreen.text import Message, UserError, msg

if TYPE_CHECKING:
    from gmscreen.rules.board.delve import Delve
    from gmscreen.rules.board.position import Board

V = TypeVar("V", bound=Value)
# The dice of an operation. With None, the app rolls.
Dice: TypeAlias = DiceSource | None
# Single records that are kept in memory, of the kinds that are too many to load whole.
_MOST_RECENT = 200
_MOST_TAKES = 20
_usual_settings = cache(Settings)
_KEPT_IN_THE_BIN = msg("The text that you undid on the way is in the bin.")


class Done(NamedTuple):
    """What an operation reports once it is saved. `copied` is an import's, by name."""

    label: Message
    events: tuple[Event, ...] = ()
    warnings: tuple[Message, ...] = ()
    copied: tuple[str, ...] = ()


class Update(NamedTuple):
    """What listeners hear after each transaction."""

    changed: frozenset[Key]
    logged: Sequence[Logged]
    restruck: Mapping[int, bool]
    is_typing: bool = False

    def ids(self, kind: Kind[Any]) -> set[str]:
        return {record_id for changed, record_id in self.changed if changed is kind}

    def touches(self, *kinds: Kind[Any]) -> bool:
        return any(kind in kinds for kind, _ in self.changed)

    @property
    def touches_fight(self) -> bool:
        return self.touches(TRACKER, COMBATANT)

    @property
    def touches_board(self) -> bool:
        return self.touches(DUNGEON, DELVE, *kinds_at_table())


class Campaign:
    """An open campaign file, with its records cached in memory. Every change goes through `commit`.

    Only the campaign layer may use its `store`.
    """

    def __init__(
        self, path: Path, *, write: bool = True, create: bool = False, seed: int | None = None
    ) -> None:
        self.chance = random.Random(seed)
        self.listeners: list[Callable[[Update], None]] = []
        # Told whenever another record turns out to be unreadable.
        self.alarms: list[Callable[[], None]] = []
        self.writes = 0
        self._tape: Tape | None = None
        self._takes: deque[Take] = deque(maxlen=_MOST_TAKES)
        self.unsaved_typing = UnsavedTyping()
        # Set by the window while an operation saves what was typed in a box.
        self.is_typing = False
        self._has_gaps = False
        self._loaded: dict[Kind[Any], dict[str, Any]] = {}
        self._recent: dict[Key, Value | None] = {}
        self._summaries: dict[str, Summary] | None = None
        self.index = Index(self)
        self._rolls: Sequence[Event] = ()
        self._merge_key: object = None
        self._board: Board | None = None
        self._judged: Scope | None = None
        self.store = Store(path, write=write, create=create)
        # Not the path that was asked for, if that is a backup's: it opens as a copy.
        self.path, self.is_copy_of_backup = self.store.path, self.store.path != path
        self._marked = MarkedLog(self.store)
        self.store.on_unreadable = self._note_unreadable
        try:
            self.identity = self.store.file.database.about.identity
            self._load_the_table()
            self.scope = self._scope_now()
        except BaseException:
            self.store.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    @property
    def is_new(self) -> bool:
        return self.store.file.is_new

    @property
    def is_empty(self) -> bool:
        """Whether it has nothing but, at most, a choice of games."""
        kinds = (kind for kind in KINDS.values() if kind not in (TRACKER, SETTINGS))
        is_unset = self.settings.evolve(scope=()) == Settings()
        return is_unset and not any(map(self.store.bodies, kinds))

    @property
    def unreadable(self) -> list[Message]:
        """What is wrong with each record that has been found unreadable so far."""
        return [each.text for each in self.store.unreadable.values()]

    @property
    def fight(self) -> Fight:
        return Fight(self.all(TRACKER).get(ONLY) or Tracker(), self.all(COMBATANT))

    @property
    def system(self) -> AnySystem:
        """The `game`, with its rules for the kind of scene that is on the table."""
        return self.game.for_scene(self.fight.tracker.scene)

    @property
    def game(self) -> AnySystem:
        """The fight's game or, with nobody at the table, the campaign's first."""
        return SYSTEMS.get(self.fight.tracker.system or "") or SYSTEMS[self.scope.games[0]]

    @property
    def examples(self) -> Mapping[str, Message]:
        """Typed commands in the words of the present game, by verb."""
        return GAMES[self.system.id].EXAMPLES

    @property
    def scene(self) -> Key | None:
        """The record of the scene that has the table in place of the fight, if any."""
        scene = self.all(SCENE).get(ONLY)
        keys = map(target_of, links_of(scene)) if scene and not scene.waits else ()
        return next((key for key in keys if not getattr(self.get(*key), "in_bin", True)), None)

    @property
    def delve(self) -> "Delve | None":
        """The play in the dungeon that is on the table, if any."""
        return next((delve for delve in self.all(DELVE).values() if delve.is_on_table), None)

    @property
    def board(self) -> "Board | None":
        """The dungeon on the table, if any. It is the same object until something changes."""
        delve = None if self._board else self.delve
        if delve and (dungeon := self.get(DUNGEON, delve.id)):
            from gmscreen.rules.board.position import Board  # kept off the start

            self._board = Board(dungeon, delve, self.fight, self.system)
        return self._board

    @property
    def settings(self) -> Settings:
        return self.all(SETTINGS).get(ONLY) or _usual_settings()

    @property
    def calendar(self) -> Calendar:
        return self.all(CALENDAR).get(ONLY) or Calendar()

    @property
    def house_rules(self) -> HouseRules:
        return frozenset(self.settings.house_rules)

    @property
    def undo_label(self) -> Message | None:
        return self.store.undo_step.label if self.store.undo_step else None

    @property
    def redo_label(self) -> Message | None:
        return self.store.redo_step.label if self.store.redo_step else None

    @property
    def start_of_history(self) -> Message:
        """What undoing everything leads back to."""
        if self.store.file.database.about.is_history_cut:
            return msg("The oldest point kept (earlier steps have been dropped)")
        return msg("The beginning")

    def context(self, system: AnySystem, dice: Dice = None) -> Context:
        dice = dice or RandomDice(self.chance)
        taped = Taped(self._tape, dice) if self._tape else dice
        return Context(system, taped, self.house_rules, self.chance, now=self.calendar.now)

    @property
    def last_take(self) -> Take | None:
        """The last operation with a test, if nothing has been done since that is still done."""
        return next((t for t in reversed(self._takes) if t.step == self.store.undo_step), None)

    def taping(
        self, operation: Callable[[Self, Dice], Done], dice: Dice, *, is_kept: bool = False
    ) -> Done:
        """Runs an operation, pays for the boons of its tests, and keeps it for a `retake`."""
        if self._tape and not is_kept:
            return operation(self, dice)
        base, chance = self.store.undo_step, self.chance.getstate()
        outer, tape = self._tape, Tape()
        self._tape = tape
        try:
            done = operation(self, dice)
        finally:
            self._tape = outer
        if tape.has_tests or is_kept:
            step, base_id = self.store.undo_step, base.id if base else 0
            self._takes.append(Take(operation, tape, done.events, base_id, step, chance))
        return done

    def retake(self, take: Take, tape: Tape, dice: Dice) -> Done:
        """Plays a take again from the campaign as it was before, and saves the difference.

        That is a step of its own, so undoing it brings back the first result.
        """
        if take.step != self.store.undo_step:
            raise UserError(msg("Something else has been done since that roll. Undo it first."))
        self.save_typing()
        undone: set[Key] = set()
        outer, listeners, chance = self._tape, self.listeners, self.chance.getstate()
        # Nobody hears of the way there and back, as it leaves everything as it was.
        self.listeners = [lambda update: undone.update(update.changed)]
        try:
            self._travel(take.base)
            try:
                changes = {key: self.get(*key) for key in undone}
                self._tape = tape
                self.chance.setstate(take.chance)
                done = take.operation(self, dice)
            finally:
                self._tape = None
                self._travel(take.step.id if take.step else 0)
            self.listeners = listeners
            events: list[Event] = []
            for _, more, told in tape.rehearsed:
                changes |= more
                events += told
            saved = self.commit(tape.label or done.label, changes, events, always_a_step=True)
        finally:
            self._tape, self.listeners = outer, listeners
            self.chance.setstate(chance)
        self._takes.append(take._replace(tape=tape, events=events, step=self.store.undo_step))
        return saved._replace(warnings=done.warnings)

    def all(self, kind: Kind[V]) -> Mapping[str, V]:
        """Every record of a kind, by id. A commit replaces this mapping, and never changes it."""
        if kind not in self._loaded:
            (self._loaded[kind],) = self.store.read_all(kind)
            for (each, record_id), value in self.unsaved_typing.records.items():
                if each is kind:
                    _put(self._loaded[kind], record_id, value)
        return self._loaded[kind]

    def get(self, kind: Kind[V], record_id: str) -> V | None:
        if (kind, record_id) in self.unsaved_typing.records:
            return cast(V | None, self.unsaved_typing.records[kind, record_id])
        if kind in self._loaded:
            return self.all(kind).get(record_id)
        if (kind, record_id) not in self._recent:
            if len(self._recent) >= _MOST_RECENT:
                self._recent.clear()
            self._recent[kind, record_id] = self.store.read(kind, record_id)
        return cast(V | None, self._recent[kind, record_id])

    def summaries(self) -> Mapping[str, Summary]:
        if self._summaries is None:
            self._summaries = self.store.summaries()
        return self._summaries

    def bodies(self, kind: Kind[Any]) -> Mapping[str, str]:
        """The JSON of every record of a kind, by id, unchecked."""
        bodies = self.store.bodies(kind)
        for (each, record_id), value in self.unsaved_typing.records.items():
            if each is kind:
                _put(bodies, record_id, value and value.model_dump_json())
        return bodies

    def backlinks(self, targets: set[Key], strength: str = "") -> Iterator[Key]:
        return self.index.linking_to(targets, strength)

    def person_behind(self, combatant: Combatant) -> Character | None:
        return person_behind(self, combatant)

    def log(self, query: str = "", limit: int | None = None) -> list[Logged]:
        return self.store.log(query, limit)

    def marked(self) -> Mapping[int, Logged]:
        """The log's entries that have marks, by number. A change to them replaces this mapping."""
        return self._marked.entries()

    def commit(
        self,
        label: Message,
        changes: Changes,
        events: Sequence[Event] = (),
        *,
        merge_key: object = None,
        always_a_step: bool = False,
        earlier: Sequence[Logged] = (),
        moments: Sequence[int] = (),
    ) -> Done:
        """Saves one undo step; only then does memory change and do listeners hear.

        Commits in a row with the same `merge_key` make one step, as typing should. One that
        changes no record is only logged, unless it is `always_a_step`, as a missed attack is.
        `earlier` are imported log entries, which keep their own times. `moments` are the world's
        times of the events, if they did not all happen when the step ends.
        """
        from gmscreen.model.follow_ups import with_follow_ups  # kept off the start
        from gmscreen.model.marks import marks_of

        if self._tape and not self._tape.is_paid and self._tape.has_tests:
            from gmscreen.campaign.core.payment import settled  # kept off the start

            self._tape.is_paid = True
            changes, told = settled(self, self._tape, changes, events)
            moments, events = [*[*moments[:1]] * (len(told) - len(events)), *moments], told
        from gmscreen.campaign.core.sheet_upkeep import with_sheets_kept_up  # as is this

        changes = with_sheets_kept_up(self, changes)
        changes = with_follow_ups(self, changes)
        if self._tape and self._tape.fresh:
            self._tape.rehearsed.append((label, changes, events))
            return Done(label, tuple(events))
        kept = self._undone_typing(changes, always_a_step)
        marks = marks_of(self, changes, is_play=always_a_step)
        entries = [*earlier, *self._log_entries(label, changes, events, moments, marks)]
        changes = {**with_links_kept(self, self.index, changes), **kept}
        changes = scoping.with_scope_widened(self, changes)
        merge = merge_key is not None and merge_key == self._merge_key
        try:
            self.save_typing()
            saved = self.store.write(label, changes, entries, merge=merge, always=always_a_step)
        except (DamagedError, UnusableError):
            if merge_key is not None or self.is_typing:
                before = {key: self.get(*key) for key in changes}
                self.unsaved_typing.hold(RefusedStep(label, changes, entries, merge), before)
                self._merge_key = merge_key
                self._apply(Saved(dict(changes), ()))
            raise
        if saved.changes or always_a_step:
            self._merge_key = merge_key
            # A new step may have the id and the label of one that was undone.
            for stale in [take for take in self._takes if take.step == self.store.undo_step]:
                self._takes.remove(stale)
        self._apply(saved)
        return Done(label, tuple(events), (_KEPT_IN_THE_BIN,) * bool(kept))

    @contextmanager
    def after_rolling(self, rolls: Sequence[Event]) -> Iterator[None]:
        """Logs the rolls that gave an operation its amounts with its step, to be undone with it."""
        self._rolls = rolls
        try:
            yield
        finally:
            self._rolls = ()

    def end_step(self) -> None:
        """Ends the undo step being typed: the next commit begins one, whatever its `merge_key`."""
        self._merge_key = None

    def save_typing(self) -> None:
        """Writes the typing that the file refused, or raises as any write does."""

        def write(step: RefusedStep) -> Sequence[Logged]:
            label, changes, entries, merge = step
            return self.store.write(label, changes, entries, merge=merge, always=False).logged

        if self.unsaved_typing:
            logged = self.unsaved_typing.write_with(write)
            self._summaries = None
            self._apply(Saved({}, logged))

    def put_back(self, label: Message, changes: Changes) -> Done:
        """Restores records as one undo step, skipping the follow-ups that `commit` derives."""
        self.save_typing()
        self._merge_key = None
        changes = {**changes, **self._undone_typing(changes, always_a_step=False)}
        changes = scoping.with_scope_widened(self, changes)
        self._apply(self.store.write(label, changes, (), merge=False, always=False))
        return Done(label)

    def undo(self) -> Done:
        self.save_typing()
        step = self.store.undo_step
        if step is None:
            if self.store.file.database.about.is_history_cut:
                raise UserError(msg("The undo history ends here: earlier steps have been dropped."))
            raise UserError(msg("There is nothing to undo."))
        self._travel(step.id - 1)
        return Done(msg("Undone: {step}", step=step.label))

    def redo(self) -> Done:
        self.save_typing()
        step = self.store.redo_step
        if step is None:
            raise UserError(msg("There is nothing to redo."))
        self._travel(step.id)
        return Done(msg("Redone: {step}", step=step.label))

    def history(self, limit: int) -> list[Step]:
        """The steps, newest first: every one that is undone, and so many of the rest."""
        return self.store.steps(limit)

    def jump_to(self, step_id: int) -> Done:
        """Undoes or redoes until that step is the last done. 0 undoes them all."""
        self.save_typing()
        self._travel(step_id)
        last = self.undo_label or self.start_of_history
        return Done(msg("The campaign is now as it was after: {step}", step=last))

    def verify(self, *, past_is_sound: bool = False) -> None:
        """Checks that the history and the log are unaltered. Until this passes, nothing is written.

        A backup that has just passed its own check shows that the `past_is_sound`.
        """
        self.store.verify(past_is_sound=past_is_sound)

    def heed(self, error: UserError) -> None:
        """Stops all writing, if the error is that this file is damaged."""
        if isinstance(error, DamagedError) and error.path == self.path:
            self.store.damage = error.detail

    def _log_entries(
        self,
        label: Message,
        changes: Changes,
        events: Sequence[Event],
        moments: Sequence[int],
        marks: tuple[Mark, ...],
    ) -> list[Logged]:
        """A step's entries: the rolls that wait for it, then its events. The last has its marks."""
        told, rolled, self._rolls = [*self._rolls, *events], len(self._rolls), ()
        if marks:
            last = told.pop() if told else Event(label, secret=True)
            told.append(last._replace(marks=last.marks + marks))
        end = cast(Calendar, changes.get((CALENDAR, ONLY)) or self.calendar).now
        moments = [self.calendar.now] * rolled + [*moments] if moments else [end] * len(told)
        now = datetime.now().astimezone().replace(microsecond=0)
        return [
            Logged(0, LogEntry.model_construct(time=now, event=event, moment=moment))
            for event, moment in zip(told, moments, strict=True)
        ]

    def _undone_typing(self, changes: Changes, always_a_step: bool) -> Changes:
        """Notes for the bin that keep undone typing, when these changes put an end to redo."""
        from gmscreen.campaign.core import undone_typing  # kept off the start

        if not self.store.redo_step or self.unsaved_typing:
            return {}
        is_a_step = always_a_step or any(self.get(*key) != new for key, new in changes.items())
        return undone_typing.as_binned_notes(self, self.store.undone_steps()) if is_a_step else {}

    def _travel(self, step_id: int) -> None:
        self._merge_key = None
        self._apply(self.store.travel(step_id))

    def _note_unreadable(self, key: Key) -> None:
        if key[0] is CHARACTER:
            self._summaries = None
        self.index.follow({key: None})
        for listener in self.alarms:
            listener()

    def _load_the_table(self) -> None:
        kinds: tuple[Kind[Any], ...] = (SETTINGS, CALENDAR, SCENE, DELVE, *kinds_at_table())
        self._loaded = dict(zip(kinds, self.store.read_all(*kinds), strict=True))
        self._has_gaps = self.store.has_lost(TRACKER, COMBATANT)
        if self._has_gaps:
            self._close_gaps()
        elif not self.fight.is_consistent():
            raise DamagedError(self.path, msg("the order of play does not match the combatants"))

    def _scope_now(self) -> Scope:
        """The GM's choice. With none, the contents decide, and that only grows while it is open."""
        settings = self.all(SETTINGS).get(ONLY)
        if settings and (chosen := Scope.of(settings.scope)).games:
            return chosen
        self._judged = self._judged or scoping.judged(self)
        return self._judged

    def _close_gaps(self) -> None:
        """Lets the fight go on without its unreadable records, in memory only."""
        self._loaded[TRACKER] = {ONLY: mended(self.fight)}

    def _apply(self, saved: Saved) -> None:
        for kind in {kind for kind, _ in saved.changes} & self._loaded.keys():
            self._loaded[kind] = dict(self._loaded[kind])
        for (kind, record_id), value in saved.changes.items():
            self._recent.pop((kind, record_id), None)
            if kind in self._loaded:
                _put(self._loaded[kind], record_id, value)
            if kind is CHARACTER and self._summaries is not None:
                summary = value.summary() if isinstance(value, Character) else None
                _put(self._summaries, record_id, summary)
        self.index.follow(saved.changes)
        self._marked.follow(saved)
        if self._has_gaps:
            self._close_gaps()
        if self._judged:
            self._judged = self._judged.with_(scoping.needed_by(saved.changes))
        self.scope = self._scope_now()
        self.writes += 1
        is_typing = self.is_typing or self._merge_key is not None
        update = Update(frozenset(saved.changes), saved.logged, saved.restruck, is_typing)
        if update.touches_board:
            self._board = None
        for listener in self.listeners:
            listener(update)


def _put(records: dict[str, Any], record_id: str, value: object) -> None:
    if value is None:
        records.pop(record_id, None)
    else:
        records[record_id] = value
