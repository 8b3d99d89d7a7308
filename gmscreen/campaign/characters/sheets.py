"""Editing and rolling from one sheet, whether its owner is in the library or at the table."""

import base64
import hashlib
from typing import Any, NamedTuple, TypeAlias

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character, Portrait
from gmscreen.model.kind import Key, Kind
from gmscreen.model.records import CHARACTER, COMBATANT, PORTRAIT
from gmscreen.rules.combat import AnySystem, Combatant, Request, Side
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Field, FieldValue, whole_number
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Gear, GearKind, Sheet
from gmscreen.rules.values import Value
from gmscreen.text import UserError, msg

Person: TypeAlias = Character | Combatant
_OLDEST = 999


class Subject(NamedTuple):
    kind: Kind[Any]
    id: str

    def person(self, campaign: Campaign) -> Person | None:
        found: Person | None = campaign.get(self.kind, self.id)
        return found


def subject_of(campaign: Campaign, combatant: Combatant) -> Subject:
    """Where a combatant's sheet is edited: in the library, unless they are a copy."""
    person = campaign.person_behind(combatant)
    return Subject(CHARACTER, person.id) if person else Subject(COMBATANT, combatant.id)


def side_of(person: Person) -> Side:
    if isinstance(person, Character):
        return "party" if person.is_player else "enemy"
    return person.side


def system_of(person: Person) -> AnySystem:
    return SYSTEMS[person.sheet.system]


def edit(campaign: Campaign, subject: Subject, typing_in: str = "", **changes: object) -> Done:
    """Changes a character or combatant. A run of edits `typing_in` one place is one undo step."""
    person = _present(campaign, subject)
    label = msg("Edit {names}", names=person.name)
    merge_key = (subject, typing_in) if typing_in else None
    return campaign.commit(label, {subject: person.evolve(**changes)}, merge_key=merge_key)


def rename(campaign: Campaign, subject: Subject, name: str) -> Done:
    person = _present(campaign, subject)
    here = (
        c for c in campaign.fight.in_order() if c is person or campaign.person_behind(c) == person
    )
    if combatant := next(here, None):
        return Table(campaign).rename(combatant.id, name)
    return edit(campaign, subject, name=clean_name(name))


def age_of(campaign: Campaign, character: Character) -> int | None:
    """Their years today. The dead have none to tell."""
    if character.born is None or character.is_dead:
        return None
    return campaign.calendar.age(character.born, campaign.calendar.now)


def set_age(campaign: Campaign, subject: Subject, typed: str) -> Done:
    """With nothing typed, they have no age."""
    born, calendar = None, campaign.calendar
    if typed.strip():
        born = calendar.birth(whole_number(typed, msg("Age"), 0, _OLDEST), calendar.now)
    return edit(campaign, subject, born=born)


def edit_field(campaign: Campaign, subject: Subject, field: Field, value: FieldValue) -> Done:
    person = _present(campaign, subject)
    sheet = system_of(person).sheets.edit(person.sheet, field.id, field.checked(value))
    return edit(campaign, subject, field.id if field.kind == "number" else "", sheet=sheet)


def override(campaign: Campaign, subject: Subject, derived_id: str, value: int | None) -> Done:
    """The health that is set for a group replaces that of each of its members."""
    person = _present(campaign, subject)
    changes: dict[str, object] = {"sheet": person.sheet.overridden(derived_id, value)}
    if derived_id == "health" and isinstance(person, Character):
        changes["hit_points"] = ()
    return edit(campaign, subject, "" if value is None else f"override {derived_id}", **changes)


def set_health(campaign: Campaign, subject: Subject, value: int) -> Done:
    person = _present(campaign, subject)
    sheet: Sheet = system_of(person).health.with_health(person.sheet, value)
    return edit(campaign, subject, "health", sheet=sheet)


def set_gear(campaign: Campaign, subject: Subject, kind: GearKind, items: tuple[Gear, ...]) -> Done:
    sheet = _present(campaign, subject).sheet
    return edit(
        campaign, subject, sheet=sheet.with_gear(kind.slot, items[-1:] if kind.only_one else items)
    )


def set_portrait(campaign: Campaign, character: Character, image: bytes | None) -> Done:
    portrait_id = hashlib.sha256(image).hexdigest()[:16] if image else ""
    changes: dict[Key, Value | None] = {
        (CHARACTER, character.id): character.evolve(portrait=portrait_id)
    }
    if image:
        changes[PORTRAIT, portrait_id] = Portrait(
            id=portrait_id, image=base64.b64encode(image).decode()
        )
    return campaign.commit(msg("Portrait of {name}", name=character.name), changes)


def portrait_of(campaign: Campaign, person: Person) -> Portrait | None:
    character = (
        person
        if isinstance(person, Character)
        else campaign.get(CHARACTER, person.character_id or "")
    )
    return campaign.get(PORTRAIT, character.portrait) if character and character.portrait else None


def at_the_table(campaign: Campaign, subject: Subject) -> Combatant | None:
    return next((c for c in campaign.fight.in_order() if subject_of(campaign, c) == subject), None)


def ability_request(campaign: Campaign, subject: Subject, check: str) -> Request | None:
    """The action that a click on the sheet stands for, if they are at the table and can take it."""
    fight, system = campaign.fight, campaign.system
    here = at_the_table(campaign, subject)
    if here is None or not any(
        a.id == check and a.kind == "ability" for a in system.actions.actions()
    ):
        return None
    request = Request(here.id, check)
    refusal = system.actions.objection(fight, request)
    return None if refusal and not (refusal.mild or fight.started) else request


def roll_check(
    campaign: Campaign, dice: Dice, subject: Subject, check: str, difficulty: int | None
) -> Done:
    """Rolls a check from a sheet. It is logged, but is no undo step."""
    person = _present(campaign, subject)
    system = system_of(person)
    context = campaign.context(system, dice).rolled_by(side_of(person))
    context = context._replace(roller=at_the_table(campaign, subject))
    event = system.checks.roll_check(person.name, person.sheet, check, difficulty, context)
    return campaign.commit(event.message, {}, [event._replace(about=(person.id,))])


def _present(campaign: Campaign, subject: Subject) -> Person:
    person = subject.person(campaign)
    if person is None:
        raise UserError(msg("That character is no longer in the library."))
    return person
