"""Game notes."""

from datetime import datetime

from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.model.note import Note
from gmscreen.model.records import NOTE, new_id
from gmscreen.text import fold, msg
from gmscreen.text.matching import matches


def search(campaign: Campaign, query: str = "") -> list[Note]:
    """Newest first."""
    notes = (note for note in campaign.all(NOTE).values() if not note.in_bin)
    found = [note for note in notes if not query or matches(query, fold(note.text))]
    return sorted(found, key=lambda note: note.created, reverse=True)


def blank() -> Note:
    return Note(id=new_id(), created=datetime.now().astimezone())


def write(campaign: Campaign, note: Note, text: str) -> Done:
    changes = {(NOTE, note.id): note.evolve(text=text)}
    return campaign.commit(msg("Write a note"), changes, merge_key=note.id)
