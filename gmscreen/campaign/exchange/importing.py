"""Reads a file into a bundle, whatever kind of file it is."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from gmscreen.model import bundle
from gmscreen.model.bundle import Bundle
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, new_id
from gmscreen.readers import decoding
from gmscreen.readers.stat_blocks import Reading, read_stat_blocks
from gmscreen.rules.combat.roster import MAX_NAME_LENGTH
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Message, labelled, tr

# At the start of any line, as a title or a Markdown fence may come before it.
_JSON = re.compile(r'^[ \t]*(\{\s*["}]|\[\s*[\[{])', re.MULTILINE)
_ENOUGH_TO_TELL = 1024


def character_from(reading: Reading) -> Character:
    return Character(
        id=new_id(),
        name=" ".join(reading.name.split())[:MAX_NAME_LENGTH] or tr("Unnamed"),
        sheet=reading.sheet,
        tier=SYSTEMS[reading.sheet.system].npcs.tier_of(reading.sheet),
        notes="\n".join(reading.unread),
    )


def read_file(path: Path) -> tuple[Bundle, list[Message]]:
    """A JSON export or stat blocks, and what the GM should know about the reading."""
    if _JSON.search(decoding.peek(path, _ENOUGH_TO_TELL)):
        return Bundle.from_json(_bare_json(decoding.read_bytes(path, bundle.MAX_BYTES))), []
    readings = read_stat_blocks(decoding.read_text(path))
    characters = _known_by_contents(list(map(character_from, readings)))
    remarks = [
        labelled(character.name, remark)
        for character, reading in zip(characters, readings, strict=True)
        for remark in reading.remarks
    ]
    return Bundle({(CHARACTER, character.id): character for character in characters}), remarks


def _bare_json(data: bytes) -> str:
    """The lines before it are kept, empty, so that an error still names the right one."""
    text = decoding.decode(data)
    start = found.start() if (found := _JSON.search(text)) else 0
    return "\n" * text.count("\n", 0, start) + text[start:].rstrip().removesuffix("```")


def _known_by_contents(characters: Sequence[Character]) -> list[Character]:
    """Ids that follow from the text, so that a second import of it is recognised."""
    seen: Counter[str] = Counter()
    known = []
    for character in characters:
        contents = character.model_dump_json(exclude={"id"})
        seen[contents] += 1
        digest = hashlib.sha256(f"{seen[contents]}{contents}".encode()).hexdigest()
        known.append(character.evolve(id=digest[:12]))
    return known
