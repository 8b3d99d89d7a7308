"""The campaign's catalogue of CHFJR's benefits and drawbacks: the game's, with its own changes."""

from typing import cast

from gmscreen.campaign.characters import sheets
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.records import CATALOGUE
from gmscreen.rules.chronicle.effects import CharacterQuality
from gmscreen.rules.chronicle.qualities import character_qualities, quality_named
from gmscreen.rules.chronicle.quality_words import needs_text, unmet
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.text import UserError, labelled, msg, render

QUALITIES = "chronicle:qualities"


def own(campaign: Campaign) -> tuple[CharacterQuality, ...]:
    saved = campaign.get(CATALOGUE, QUALITIES)
    return cast(tuple[CharacterQuality, ...], saved.gear() if saved else ())


def catalogue(campaign: Campaign) -> dict[str, CharacterQuality]:
    return character_qualities() | {row.id: row for row in own(campaign)}


def save(campaign: Campaign, row: CharacterQuality) -> Done:
    """Adds or changes a row, on every sheet that has it too. Its old names go on being known."""
    old, rows = catalogue(campaign).get(row.id), own(campaign)
    if old is None or old.name != row.name:
        twin = quality_named(row.name.es, rows)
        if (
            twin
            and twin.id != row.id
            and row.name.es.casefold() in map(str.casefold, twin.spellings)
        ):
            raise UserError(msg("The catalogue already has “{name}”.", name=row.name))
        also = dict.fromkeys(old.spellings if old and old.effects else ())
        row = row.evolve(also=tuple(also))
    others = tuple(each for each in rows if each.id != row.id)
    return _commit(campaign, others if row == character_qualities().get(row.id) else (*others, row))


def discard(campaign: Campaign, row_id: str) -> Done:
    """Takes one of the campaign's own away, or puts a row back as the game has it."""
    return _commit(campaign, tuple(row for row in own(campaign) if row.id != row_id))


def give(campaign: Campaign, subject: sheets.Subject, row: CharacterQuality) -> Done:
    """Writes it on a sheet. A need that is not met is only a warning."""
    sheet = getattr(subject.person(campaign), "sheet", None)
    if not isinstance(sheet, ChronicleSheet):
        raise UserError(msg("Open a CHFJR character's sheet first."))
    if not row.subject and any(taken.quality.id == row.id for taken in sheet.taken()):
        raise UserError(msg("The sheet already has “{name}”.", name=row.name))
    slot = "drawbacks" if row.is_drawback else "qualities"
    given = sheet.evolve(**{slot: (*getattr(sheet, slot), render(row.name))})
    done = sheets.edit(campaign, subject, sheet=given)
    if lacking := unmet(sheet, row):
        warning = labelled(row.name, msg("Needs {what}", what=needs_text(lacking)))
        return done._replace(warnings=(warning,))
    return done


def _commit(campaign: Campaign, rows: tuple[CharacterQuality, ...]) -> Done:
    label = msg("Edit the catalogue: {kind}", kind=msg("Benefits and drawbacks"))
    changed = Catalogue.of(QUALITIES, rows) if rows else None
    return campaign.commit(label, {(CATALOGUE, QUALITIES): changed})
