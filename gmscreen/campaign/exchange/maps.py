"""A text map as a bundle to import."""

import hashlib

from gmscreen.model.bundle import Bundle
from gmscreen.model.records import DUNGEON
from gmscreen.readers.maps import read_map_and_warnings
from gmscreen.text import Message


def map_bundle(text: str, untitled: str = "") -> tuple[Bundle, list[Message]]:
    """The id follows from the contents, so that a second import is recognised."""
    dungeon, warnings = read_map_and_warnings(text, untitled)
    digest = hashlib.sha256(dungeon.model_dump_json().encode()).hexdigest()[:12]
    return Bundle({(DUNGEON, digest): dungeon.evolve(id=digest)}), warnings
