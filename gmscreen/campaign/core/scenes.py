"""Giving the table to a scene that has a record of its own, and back to the fight."""

from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.kind import Changes, Key, Kind, V
from gmscreen.model.records import ONLY, SCENE
from gmscreen.model.scene import OpenScene
from gmscreen.text import UserError, msg


def on_table(campaign: Campaign, kind: Kind[V]) -> V | None:
    """The scene that has the table, if it is of this kind."""
    key = campaign.scene
    return campaign.get(kind, key[1]) if key and key[0] is kind else None


def opening(key: Key, *, waits: bool = False) -> Changes:
    """The change that puts a scene on the table, to go in the step of whatever is played in it."""
    return {(SCENE, ONLY): OpenScene.model_validate({key[0].name: key[1], "waits": waits})}


def put_on_table(campaign: Campaign, key: Key) -> Done:
    label = msg("Put {name} on the table", name=lookup.name_of(campaign, key))
    return campaign.commit(label, opening(key))


def leave(campaign: Campaign) -> Done:
    """The scene keeps its place, and can be put on the table again."""
    if campaign.scene is None:
        raise UserError(msg("Only the fight is on the table."))
    label = msg("Take {name} off the table", name=lookup.name_of(campaign, campaign.scene))
    return campaign.commit(label, {(SCENE, ONLY): None})
