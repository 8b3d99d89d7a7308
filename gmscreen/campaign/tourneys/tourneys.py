"""The campaign's tourneys: making, finding and editing one."""

from collections.abc import Mapping

from gmscreen.campaign.core import lookup, scenes
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.records import ONLY, SCENE, TOURNEY, new_id
from gmscreen.model.tourney import Tourney
from gmscreen.rules.chronicle.tourney.state import Contest
from gmscreen.rules.combat.roster import clean_name, free_names
from gmscreen.text import UserError, msg, tr


def prepared(campaign: Campaign) -> list[Tourney]:
    return lookup.by_name(campaign, TOURNEY)


def on_table(campaign: Campaign) -> Tourney | None:
    return scenes.on_table(campaign, TOURNEY)


def in_play(campaign: Campaign) -> Tourney:
    """The tourney on the table, or the one that has lent it to its melee."""
    scene = campaign.all(SCENE).get(ONLY)
    if scene and scene.tourney:
        return required(campaign, scene.tourney)
    raise UserError(msg("No tourney is on the table. Type “tourney” and its name."))


def required(campaign: Campaign, tourney_id: str) -> Tourney:
    found = campaign.get(TOURNEY, tourney_id)
    if found is None or found.in_bin:
        raise UserError(msg("That tourney is no longer in the campaign."))
    return found


def planned(
    campaign: Campaign, name: str = "", host: str = "", prizes: Mapping[Contest, int] | None = None
) -> Tourney:
    """A new tourney, not yet saved. It opens on the first contest that has a prize, in dragons."""
    taken = (each.name for each in prepared(campaign))
    (name,) = free_names(clean_name(name or tr("Tourney")), 1, taken)
    contest = next(iter(prizes or ()), "joust")
    return Tourney(id=new_id(), name=name).checked_copy(
        host=host, prizes=dict(prizes or {}), contest=contest
    )


def add(campaign: Campaign, tourney: Tourney, *, to_table: bool = False) -> Done:
    key = TOURNEY, tourney.id
    label = msg("New tourney: {name}", name=tourney.name)
    return campaign.commit(label, {key: tourney, **(scenes.opening(key) if to_table else {})})


def edit(campaign: Campaign, tourney_id: str, typing_in: str = "", **changes: object) -> Done:
    """Changes its name, host, prizes or notes, or which contest is being played."""
    if "name" in changes:
        changes["name"] = clean_name(str(changes["name"]))
    tourney = required(campaign, tourney_id).checked_copy(**changes)
    label, merge_key = msg("Edit the tourney {name}", name=tourney.name), (tourney_id, typing_in)
    return campaign.commit(
        label, {(TOURNEY, tourney_id): tourney}, merge_key=merge_key if typing_in else None
    )
