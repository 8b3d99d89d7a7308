"""Time going by within one undo step, whichever operation makes it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.calendar import Clock, Exertion, SharedTime
from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import CALENDAR, CHARACTER, ONLY, REMINDER
from gmscreen.rules.calendar.reckoning import in_reach
from gmscreen.rules.calendar.units import TURN
from gmscreen.rules.combat import Action, Combatant, Fight, Outcome, Request, Tracker, conditions
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.combat.periods import ACTIVITIES, Activity, Period
from gmscreen.rules.events import Event
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Message, labelled, msg


class Lapse(NamedTuple):
    """The time that an operation takes.

    With an `action`, it is taken by the combatants `by`, and others may take it in the same time.
    """

    minutes: int
    activity: Activity = "resting"
    action: str = ""
    by: Sequence[str] = ()


NO_TIME = Lapse(0)
EXPLORING = Lapse(TURN, "toiling")


def of_action(action: Action, request: Request, by: Sequence[str]) -> Lapse:
    return Lapse(action.minutes * request.number("days", 1), action=action.id, by=by)


def of_ending(campaign: Campaign, after: Fight) -> Lapse:
    """The time of a fight, counted when it ends: its rounds, or whole turns in a dungeon."""
    before = campaign.fight
    if not before.started or (after.started and after.tracker.scene == before.tracker.scene):
        return NO_TIME
    minutes = ceil(before.tracker.round / campaign.system.scene.rounds_a_minute)
    if campaign.board and not campaign.board.is_plain:
        return EXPLORING._replace(minutes=ceil(minutes / TURN) * TURN)
    return Lapse(minutes)


def left_unmended(campaign: Campaign, after: Fight) -> list[Message]:
    """A warning for a fight that begins with healing due, which a blow would lose."""
    if campaign.fight.started or not (after.started and campaign.calendar.clocks):
        return []
    passage = PassageOfTime(campaign, after)
    due = (
        passage.patients[clock.patient]
        for clock, period in passage.running()
        if period.harm and any(passage.ends(clock, period))
    )
    names = {c.name: None for c in due if c.side == "party" and c.id in after.combatants}
    warning = msg(
        "Healing is still due for {names}. Undo and resolve it first, as new harm cancels it.",
        names=tuple(names),
    )
    return [warning] if names else []


def keepers(campaign: Campaign) -> list[str]:
    """The ids of the player characters, and of the unique NPCs who have wounds to heal."""
    kept = (s for s in campaign.summaries().values() if s.keeps_wounds and not s.in_bin)
    found = (s for s in kept if s.is_player or (s.is_hurt and not s.is_dead))
    return [summary.id for summary in sorted(found, key=lambda summary: summary.sort_key)]


def _awaits_a_roll(combatant: Combatant) -> bool:
    periods = SYSTEMS[combatant.sheet.system].periods
    return any(each.is_for_anyone and each.harm and each.harm(combatant) for each in periods)


class PassageOfTime:
    """A working copy of the calendar and of those whom time affects. It saves nothing itself."""

    def __init__(self, campaign: Campaign, fight: Fight) -> None:
        self.campaign, self.fight, self.calendar = campaign, fight, campaign.calendar
        self.records: dict[Key, Value] = {}
        self.logged: list[tuple[int, Event]] = []
        self.warnings: list[Message] = []

    @property
    def outcome(self) -> Outcome:
        events = tuple(event for _, event in self.logged)
        return Outcome(self.fight, events, tuple(dict.fromkeys(self.warnings)))

    @property
    def changes(self) -> Changes:
        return {**self.records, (CALENDAR, ONLY): self.calendar}

    @cached_property
    def patients(self) -> dict[str, Combatant]:
        """The living who keep their wounds, and the party's companions at the table.

        Each is under their character's id, or else their own. One who is away is a stand-in.
        """
        away, found = dict.fromkeys(keepers(self.campaign)), {}
        for combatant in self.fight.in_order():
            if (person := self.campaign.person_behind(combatant)) and not person.in_bin:
                away.pop(person.id, None)
                found[person.id] = combatant
            elif combatant.side == "party" or _awaits_a_roll(combatant):
                found[combatant.id] = combatant
        for key in away:
            if character := self.campaign.get(CHARACTER, key):
                found[key] = character.in_person(key, character.name)
        return {k: c for k, c in found.items() if not is_dead(c, SYSTEMS[c.sheet.system])}

    def treat(self, key: str, patient: Combatant) -> None:
        """Takes a change to one of the `patients`."""
        self.patients[key] = patient
        if patient.id in self.fight.combatants:
            self.fight = self.fight.replacing(patient)
        elif isinstance(character := self.campaign.get(CHARACTER, key), Character):
            self.records[CHARACTER, key] = character.evolve(sheet=patient.sheet)

    def log(self, moment: int, *events: Event) -> None:
        self.logged += [(moment, event) for event in events]

    def running(self) -> Iterator[tuple[Clock, Period]]:
        """A clock for each period that runs for a patient. A new one starts now."""
        known = {(clock.patient, clock.action): clock for clock in self.calendar.clocks}
        for key, patient in self.patients.items():
            for period in SYSTEMS[patient.sheet.system].periods:
                harm = period.harm(patient) if period.harm else 0
                if harm > 0 or (not period.harm and patient.side == "party"):
                    old = known.get((key, period.action))
                    since = old.since if old and harm <= old.harm else self.calendar.now
                    yield Clock(patient=key, action=period.action, since=since, harm=harm), period

    def ends(self, clock: Clock, period: Period) -> Iterator[tuple[int, Activity]]:
        """The end of each whole period of a clock, with the hardest thing done in it.

        Journeys and toil are the party's, so anyone else has been resting.
        """
        exertions = self.calendar.exertions if self.patients[clock.patient].side == "party" else ()
        start = clock.since
        while (end := start + period.minutes) <= self.calendar.now:
            during = [each for each in exertions if each.start < end and each.end > start]
            if during and period.needs_rest:
                start = during[-1].end
                continue
            spent = {"resting", *(each.activity for each in during)}
            yield end, next(activity for activity in reversed(ACTIVITIES) if activity in spent)
            start = end

    def spend(self, lapse: Lapse) -> None:
        """Moves the calendar by an operation's time, less what its action has already covered."""
        if not lapse.action:
            self.advance(self.calendar.now + lapse.minutes, lapse.activity)
            return
        shared = self.calendar.shared
        if shared is None or shared.action != lapse.action:
            shared = SharedTime(action=lapse.action, start=self.calendar.now)
        names = [self.fight.combatants[key].name for key in lapse.by]
        taken = shared.taken | {name: shared.taken.get(name, 0) + lapse.minutes for name in names}
        self.advance(shared.start + max(taken.values(), default=0), lapse.activity)
        clocks = tuple(self._after_taking(clock, lapse) for clock in self.calendar.clocks)
        self.calendar = self.calendar.evolve(clocks=clocks, shared=shared.evolve(taken=taken))

    def advance(self, end: int, activity: Activity) -> None:
        """Goes on to a moment. Conditions that run out end, and reminders that come are told."""
        start = self.calendar.now
        if in_reach(end) <= start:
            return
        self._end_conditions(end)
        for reminder in sorted(self.campaign.all(REMINDER).values(), key=lambda each: each.at):
            if reminder.is_open and start < reminder.at <= end:
                self.warnings.append(message := labelled(REMINDER.label, reminder.name))
                self.log(reminder.at, Event(message, secret=True))
        # A hardship that the GM did not call for while it was on offer never happened.
        clocks = tuple(
            c if period.harm else c.evolve(since=start - (start - c.since) % period.minutes)
            for c, period in self.running()
        )
        exertions = list(self.calendar.exertions)
        if exertions and (exertions[-1].end, exertions[-1].activity) == (start, activity):
            exertions[-1] = exertions[-1].evolve(end=end)
        elif activity != "resting":
            exertions.append(Exertion(start=start, end=end, activity=activity))
        oldest = min((clock.since for clock in clocks), default=end)
        kept = tuple(each for each in exertions if each.end > oldest)
        self.calendar = self.calendar.evolve(now=end, clocks=clocks, exertions=kept, shared=None)
        self._play_the_automatic()

    def _play_the_automatic(self) -> None:
        for clock, period in list(self.running()):
            if period.is_automatic and (ended := next(self.ends(clock, period), None)):
                patient = self.patients[clock.patient]
                context = self.campaign.context(SYSTEMS[patient.sheet.system])
                alone = Fight(Tracker(order=(patient.id,)), {patient.id: patient})
                outcome = context.system.actions.resolve(
                    alone, Request(patient.id, period.action), context
                )
                self.treat(clock.patient, outcome.fight.combatants[patient.id])
                is_secret = patient.side != "party" or patient.hidden
                self.log(ended[0], *(event._replace(secret=is_secret) for event in outcome.events))
                others = tuple(each for each in self.calendar.clocks if each != clock)
                self.calendar = self.calendar.evolve(clocks=others)

    def _after_taking(self, clock: Clock, lapse: Lapse) -> Clock:
        """What was just played by hand does not also fall due, nor does healing in a hardship."""
        patient = self.patients.get(clock.patient)
        if patient is None or patient.id not in lapse.by:
            return clock
        periods = SYSTEMS[patient.sheet.system].periods
        is_hardship = any(each.action == lapse.action and not each.harm for each in periods)
        if clock.action != lapse.action and not is_hardship:
            return clock
        return clock.evolve(since=min(clock.since + lapse.minutes, self.calendar.now))

    def _end_conditions(self, end: int) -> None:
        ended = conditions.after_time(self.fight, self.calendar.now, end, self.campaign.system)
        self.fight = ended.fight
        for key, patient in self.patients.items():
            self.patients[key] = self.fight.combatants.get(patient.id, patient)
        self.log(end, *ended.events)
