"""Unfinished work, kept in the data folder from one opening of a campaign to the next."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

from gmscreen import atomic, paths
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.model.kind import KINDS, Key
from gmscreen.model.records import PAGE
from gmscreen.rules.values import Value
from gmscreen.storage.errors import DamagedError, UnusableError, explained
from gmscreen.text import Message, msg, tr

# A record, as it was and as it was typed.
_Edit: TypeAlias = tuple[Key, Value | None, Value | None]


class DraftsFile:
    """One campaign's file of drafts. `places` is the window's, and any JSON.

    It also holds the steps of typing that the campaign's own file refused. It follows a campaign
    that is moved, but a copy has its own.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._home = campaign, str(campaign.path.resolve())
        folder, whose = paths.data_folder() / "drafts", _digest(campaign.identity)
        self.path = folder / f"{whose}-{_digest(self._home)}.json"
        for other in () if self.path.exists() else folder.glob(f"{whose}-*.json"):
            with suppress(OSError, ValueError):
                if not Path(_read(other)["home"]).exists():
                    other.rename(self.path)
                    break
        self._written = _read(self.path)
        self.places: dict[str, Any] = self._written["places"]
        self._refused: list[Any] = self._written["refused"]

    def save(self, places: dict[str, Any]) -> None:
        """Writes the drafts and the unsaved typing. Raises `UserError` if it can't."""
        typing, refused = self._campaign.unsaved_typing, list(self._refused)
        states = dict(typing.saved)
        for step in typing.steps:
            edits = step.changes.items()
            refused.append([[k[0].name, k[1], _data(states[k]), _data(new)] for k, new in edits])
            states |= step.changes
        contents = {"home": self._home, "places": places, "refused": refused}
        if contents != self._written:
            with explained(self.path.parent):
                self.path.parent.mkdir(parents=True, exist_ok=True)
            atomic.write_text(self.path, json.dumps(contents))
            self.places, self._written = places, contents

    def recover_typing(self) -> Message | None:
        """Saves, step by step, what the file refused when it was last open, and says where.

        Nothing that has changed since is overwritten: the typing then goes into a note. If the
        file still refuses, the error is raised and the campaign holds the typing.
        """
        steps: list[list[_Edit]] = []
        with suppress(LookupError, TypeError, ValueError):
            steps = [[_edit(*each) for each in step] for step in self._refused]
        self._refused, campaign = [], self._campaign
        edits = [edit for step in steps for edit in step]
        if all(campaign.get(*key) == new for key, new in {k: new for k, _, new in edits}.items()):
            return None
        if all(campaign.get(*key) == old for key, old in {k: o for k, o, _ in edits[::-1]}.items()):
            wanted = [{key: new for key, _, new in step} for step in steps]
            news = msg("What you typed last time, and the file refused, has now been saved.")
        else:
            from gmscreen.campaign.journal import pages  # kept off the start

            typed = (text for _, old, new in edits for text in _new_texts(_data(old), _data(new)))
            text = "\n\n".join((tr("Typing that could not be saved"), *dict.fromkeys(typed)))
            note = pages.blank().evolve(text=text)
            wanted = [{(PAGE, note.id): note}]
            news = msg("What you typed last time, and the file refused, is now among the notes.")
        for changes in wanted:
            with suppress(DamagedError, UnusableError):  # the campaign then holds the step
                campaign.commit(msg("Recover unsaved typing"), changes, merge_key=object())
        campaign.save_typing()
        return news


def _digest(text: str) -> str:
    """Any text, such as an identity read from a file, as a safe part of a file name."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _edit(name: str, key: str, old: Any, new: Any) -> _Edit:
    kind = KINDS[name]
    return (kind, key), old and kind.from_data(old), new and kind.from_data(new)


def _read(path: Path) -> dict[str, Any]:
    """A file of drafts, with whatever is missing or damaged in it taken to be empty."""
    stored: object = None
    with suppress(OSError, ValueError, RecursionError):
        stored = json.loads(path.read_bytes())
    found = stored if isinstance(stored, dict) else {}
    parts = {"home": str, "places": dict, "refused": list}
    return {k: found[k] if isinstance(found.get(k), kind) else kind() for k, kind in parts.items()}


def _data(value: Value | None) -> Any:
    return None if value is None else json.loads(value.model_dump_json())


def _new_texts(old: Any, new: Any, name: str = "") -> Iterator[str]:
    """Each text or number of a record that differs from what it was, with its field's name."""
    if new == old:
        return
    if isinstance(new, dict):
        for key, each in new.items():
            yield from _new_texts(old.get(key) if isinstance(old, dict) else None, each, key)
    elif isinstance(new, list):
        earlier = dict(enumerate(old)) if isinstance(old, list) else {}
        for place, each in enumerate(new):
            yield from _new_texts(earlier.get(place), each, name)
    elif new not in (None, ""):
        yield f"{name}: {new}"
