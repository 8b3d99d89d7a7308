"""Reads a file of any kind, and brings it into a campaign."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.exchange.maps import map_bundle
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.exchange.unit_lists import bundle_of
from gmscreen.model import bundle
from gmscreen.model.bundle import Bundle
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, new_id
from gmscreen.readers import decoding
from gmscreen.readers.maps import has_figures, looks_like_map
from gmscreen.readers.stat_blocks import Reading, read_stat_blocks
from gmscreen.readers.stat_blocks.reading import NoStatBlockError
from gmscreen.readers.unit_lists import (
    UnitList,
    is_workbook,
    likeness,
    plain_units,
    read_unit_list,
)
from gmscreen.rules.army.orders import GAME as ARMY_GAME
from gmscreen.rules.combat.roster import MAX_NAME_LENGTH
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Message, UserError, labelled, tr

# At the start of any line, as a title or a Markdown fence may come before it.
_JSON = re.compile(r'^[ \t]*(\{\s*["}]|\[\s*[\[{])', re.MULTILINE)
_ENOUGH_TO_TELL = 1024
_MOSTLY = 0.5


def character_from(reading: Reading) -> Character:
    return Character(
        id=new_id(),
        name=" ".join(reading.name.split())[:MAX_NAME_LENGTH] or tr("Unnamed"),
        sheet=reading.sheet,
        tier=SYSTEMS[reading.sheet.system].npcs.tier_of(reading.sheet),
        notes="\n".join(reading.unread),
    )


class Contents(NamedTuple):
    """What a file holds, and what the GM should know about the reading."""

    bundle: Bundle
    remarks: Sequence[Message] = ()
    listing: UnitList | None = None


def read_file(path: Path) -> Contents:
    if _JSON.search(decoding.peek(path, _ENOUGH_TO_TELL)):
        return Contents(Bundle.from_json(_bare_json(decoding.read_bytes(path, bundle.MAX_BYTES))))
    data = decoding.read_bytes(path)
    if not is_workbook(data) and (other := _unless_units(decoding.decode(data), path.stem)):
        return other
    listing = read_unit_list(data)
    return Contents(bundle_of(listing, path.stem), listing=listing)


def bring_in(campaign: Campaign, contents: Contents) -> Done:
    """A unit list's stated costs are checked against this campaign's table."""
    done = merge(campaign, contents.bundle)
    findings = contents.listing.findings(campaign.settings.unit_costs) if contents.listing else []
    return done._replace(warnings=(*contents.remarks, *(f.text for f in findings), *done.warnings))


def _unless_units(text: str, untitled: str) -> Contents | None:
    """A name such as “Veteran Mercenary” is a unit too, so a few such lines prove nothing."""
    if has_figures(text):
        return Contents(*map_bundle(text, untitled))
    like_units = likeness(text)
    if like_units > _MOSTLY:
        return None
    if looks_like_map(text):
        try:
            return Contents(*map_bundle(text, untitled))
        except UserError:
            if not like_units:
                raise
    try:
        readings = read_stat_blocks(text)
    except NoStatBlockError:
        if not like_units:
            raise
        return None
    # The abilities under each unit of a list read as a stat block too.
    are_units = all(each.sheet.system == ARMY_GAME for each in readings)
    return None if are_units and plain_units(text) >= len(readings) else _people(readings)


def _people(readings: Sequence[Reading]) -> Contents:
    characters = _known_by_contents(list(map(character_from, readings)))
    remarks = [
        labelled(character.name, remark)
        for character, reading in zip(characters, readings, strict=True)
        for remark in reading.remarks
    ]
    return Contents(Bundle({(CHARACTER, each.id): each for each in characters}), remarks)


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
