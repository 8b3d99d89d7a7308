"""Exports a campaign, or some of its characters, to JSON or to another campaign."""

from collections.abc import Collection
from pathlib import Path

from gmscreen import atomic
from gmscreen.campaign.characters import library
from gmscreen.campaign.core import unused_pictures
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.exchange.merging import merge
from gmscreen.model.bundle import Bundle
from gmscreen.model.kind import KINDS, Key, dependencies, owners_of
from gmscreen.model.records import CHARACTER
from gmscreen.rules.values import Value
from gmscreen.text import UserError, labelled, msg


def everything(campaign: Campaign) -> Bundle:
    """The whole campaign as a bundle, but for its undo history and any unused pictures."""
    records = {
        (kind, key): value for kind in KINDS.values() for key, value in campaign.all(kind).items()
    }
    for key in unused_pictures.unused(campaign):
        records.pop(key, None)
    return Bundle(records, campaign.log(), campaign.calendar.day)


def selection(campaign: Campaign, character_ids: Collection[str]) -> Bundle:
    """Some characters, with what they need and own, such as their portraits.

    A relation goes only if both its sides do.
    """
    chosen: dict[Key, Value] = {
        (CHARACTER, key): library.character(campaign, key) for key in character_ids
    }

    def goes(key: Key) -> bool:
        if key[0].is_a_tie:
            return all(owner in chosen for owner in owners_of(campaign.get(*key)))
        return not key[0].is_at_table

    needs = dependencies(campaign, chosen, goes, loose=False)
    return Bundle(chosen | needs, day=campaign.calendar.day)


def to_json(campaign: Campaign, bundle: Bundle, path: Path) -> Done:
    if path.exists() and path.samefile(campaign.path):
        raise UserError(msg("{path} is the campaign itself. Choose another name.", path=str(path)))
    atomic.write_text(path, bundle.to_json())
    return Done(msg("Saved as {path}", path=str(path)))


def to_campaign(bundle: Bundle, path: Path) -> Done:
    """Adds to the other campaign, creating it if need be."""
    with Campaign(path, create=True) as other:
        done = merge(other, bundle)
    return done._replace(label=labelled(other.path.stem, done.label))
