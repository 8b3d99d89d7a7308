"""Pays for the boons of an operation's tests, in that operation's own step."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from gmscreen.campaign.core import house_payment
from gmscreen.campaign.core.tape import Tape, Thrown
from gmscreen.model import bearers
from gmscreen.model.calendar import Calendar
from gmscreen.model.character import Summary
from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.records import CHARACTER, COMBATANT, TOURNEY
from gmscreen.model.same_person import person_behind
from gmscreen.rules.events import Event, Working
from gmscreen.rules.sheets import Sheet
from gmscreen.text import UserError, msg


class Library(Records, Protocol):
    @property
    def calendar(self) -> Calendar: ...

    def summaries(self) -> Mapping[str, Summary]: ...


def called(records: Library, name: str, events: Sequence[Event]) -> Key | None:
    """Whom a roll was made for: somebody whom its events are about, at the table, or unique."""

    def candidates() -> Iterator[Key]:
        ids = dict.fromkeys(key for event in events for key in event.about)
        for about in ids:
            yield from ((COMBATANT, about), (CHARACTER, about))
        for tourney in (each for each in records.all(TOURNEY).values() if not each.in_bin):
            named = (each for each in tourney.entrants if each.id in ids)
            yield from (key for key, _ in bearers.entrants_of(records, tourney, named))
        yield from ((COMBATANT, key) for key in records.all(COMBATANT))
        kept = (s for s in records.summaries().values() if s.keeps_wounds and not s.in_bin)
        yield from ((CHARACTER, summary.id) for summary in kept if summary.name == name)

    return next(
        (k for k in candidates() if getattr(bearers.at(records, k), "name", None) == name), None
    )


def with_sheet(records: Records, changes: Changes, key: Key, sheet: Sheet) -> Changes:
    """Gives somebody a new sheet, and their other record too if it is among the changes."""
    twins = {
        (COMBATANT, c.id): (CHARACTER, behind.id)
        for c in records.all(COMBATANT).values()
        if key[1] in (c.id, c.character_id) and (behind := person_behind(records, c))
    }
    twin = (twins | {character: seated for seated, character in twins.items()}).get(key)
    changes = bearers.with_sheet(records, changes, key, sheet)
    if twin and (other := changes.get(twin)):
        changes = {**changes, twin: other.evolve(sheet=sheet)}
    return changes


def settled(
    records: Library, tape: Tape, changes: Changes, events: Sequence[Event]
) -> tuple[Changes, list[Event]]:
    """The step with each boon paid for and told, and with the working of the tests as changed."""
    told = []
    is_secret = bool(events) and all(event.secret for event in events)
    for key, (_, purpose, _) in tape.thrown.items():
        for boon in purpose.test.taken if purpose.test else ():
            name = boon.payer or purpose.roller
            who = called(records, name, events)
            payer = bearers.at(records, who, changes) if who else None
            if boon.cost:
                if not (who and payer):
                    raise UserError(msg("Nobody at the table is called “{name}”.", name=name))
                sheet = purpose.test.paid(payer.sheet, boon, name)
                changes = with_sheet(records, changes, who, sheet)
                if bill := purpose.test.house_bill(boon):
                    price, why = bill
                    changes = house_payment.paid(
                        records, changes, who, price, why, records.calendar.now
                    )
            # A replay tells only of the last choice, as the log already has the others.
            if tape.chosen[-1:] == ((key, boon),) or (boon.cost and not tape.chosen):
                message = purpose.test.told(boon, name)
                if tape.chosen:
                    tape.label, message = message, msg("{what}. The result is now:", what=message)
                told.append(Event(message, about=(payer.id,) if payer else (), secret=is_secret))
    changed = [tape.thrown[key] for key, _ in tape.chosen if key in tape.thrown]
    if changed:
        events = [e._replace(working=tuple(_shown(w, changed) for w in e.working)) for e in events]
    return changes, [*told, *events]


def _shown(working: Working, changed: list[Thrown]) -> Working:
    for _, purpose, roll in changed:
        if working.roll is roll:
            anew: Working = purpose.test.working(roll)
            return anew._replace(label=working.label)
    return working
