"""Keeps text that was undone only on the way back to something else, before redo forgets it."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from gmscreen.model.kind import Changes, Key, Records
from gmscreen.model.page import Page
from gmscreen.model.records import PAGE, new_id

_TYPED_FIELDS = ("text", "public", "notes", "public_notes")


def as_binned_notes(records: Records, undone: Iterable[Mapping[Key, tuple[Any, Any]]]) -> Changes:
    """Keeps the text of undone steps, as notes in the bin.

    `undone` are the steps that can be redone, the oldest first: each record's old and new data.

    Typing that was the last thing to be undone was meant to go, and is not kept.
    """
    typed: dict[Key, Any] = {}
    is_on_the_way = False
    for step in undone:
        is_typing = bool(step) and all(_is_typing(key, *change) for key, change in step.items())
        is_on_the_way = is_on_the_way or not is_typing
        for key, (before, after) in step.items() if is_on_the_way else ():
            was_kept = key[0] is PAGE and not before and after["in_bin"]
            if is_typing or was_kept:
                typed[key] = after
    texts = dict.fromkeys(
        text
        for key, data in typed.items()
        for text, kept in zip(_prose(data), _prose(dict(records.get(*key) or ())), strict=True)
        if text not in kept
    )
    now = datetime.now().astimezone()
    notes = (Page(id=new_id(), created=now, text=text, in_bin=True) for text in texts)
    return {(PAGE, note.id): note for note in notes}


def _prose(data: Mapping[str, Any]) -> list[str]:
    return [data.get(name, "") for name in _TYPED_FIELDS]


def _is_typing(key: Key, before: Any, after: Any) -> bool:
    if before is None or after is None:
        return key[0] is PAGE and after is not None
    changed = {name for name, value in after.items() if value != before.get(name, value)}
    return changed <= set(_TYPED_FIELDS)
