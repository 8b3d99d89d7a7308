"""The campaign's arms, and the imported figures that they use."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from gmscreen.campaign.core import lookup
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.kind import Key
from gmscreen.model.records import FIGURE, HOUSE, SHIELD, new_id
from gmscreen.model.shield import Shield
from gmscreen.rules.combat.roster import clean_name, free_names
from gmscreen.rules.links import links_of
from gmscreen.rules.values import Value
from gmscreen.text import msg


def shields(campaign: Campaign) -> list[Shield]:
    return lookup.by_name(campaign, SHIELD)


def taken(campaign: Campaign) -> Sequence[Arms]:
    return [shield.arms for shield in shields(campaign)]


def fresh(campaign: Campaign, name: str, arms: Arms) -> Shield:
    (name,) = free_names(clean_name(name[:100]), 1, (shield.name for shield in shields(campaign)))
    return Shield(id=new_id(), name=name, arms=arms)


@lru_cache(maxsize=512)
def own_figures_of(arms: Arms) -> frozenset[str]:
    return frozenset(link.id for link in links_of(arms))


def save(
    campaign: Campaign, shield: Shield, imported: Mapping[str, OwnFigure], typing_in: str = ""
) -> Done:
    """Saves a shield, with the imported figures that it uses. Its houses take a new motto too."""
    changes: dict[Key, Value | None] = {(SHIELD, shield.id): shield}
    for key in own_figures_of(shield.arms) & imported.keys() - campaign.all(FIGURE).keys():
        changes[FIGURE, key] = imported[key]
    before = campaign.get(SHIELD, shield.id)
    if before and before.arms.motto != shield.arms.motto:
        bearers = (house for house in campaign.all(HOUSE).values() if house.shield == shield.id)
        changes |= {(HOUSE, h.id): h.evolve(motto=shield.arms.motto) for h in bearers}
    label = msg("Edit the arms of {name}", name=shield.name)
    return campaign.commit(label, changes, merge_key=(shield.id, typing_in) if typing_in else None)


def rename_figure(campaign: Campaign, figure: OwnFigure) -> Done:
    changes = {(FIGURE, figure.id): figure} if figure.id in campaign.all(FIGURE) else {}
    return campaign.commit(msg("Rename the figure {name}", name=figure.name), changes)
