"""Merges which scene has the table."""

from gmscreen.campaign.exchange.merger import Merger
from gmscreen.model.records import ONLY, SCENE

KINDS = (SCENE,)


def merge(merger: Merger) -> None:
    """The file's scene takes the table only if nothing is on it, and an import closes none."""
    campaign, theirs = merger.campaign, merger.bundle.of(SCENE).get(ONLY)
    if own := campaign.get(SCENE, ONLY):
        merger.changes[SCENE, ONLY] = own
    elif theirs and not campaign.fight.combatants:
        merger.changes[SCENE, ONLY] = merger.relinked(theirs)
