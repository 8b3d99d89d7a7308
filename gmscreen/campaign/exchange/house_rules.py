"""Merges what a GM can change of the games: settings, catalogues of gear, and tables."""

from gmscreen.campaign.campaign import Campaign
from gmscreen.model.bundle import Bundle
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.records import CATALOGUE, FIND_TABLE, ONLY, SETTINGS, Key
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Message, msg

_KINDS = (SETTINGS, CATALOGUE, FIND_TABLE)


def merge_rules(
    campaign: Campaign, bundle: Bundle
) -> tuple[dict[Key, Value | None], list[Message]]:
    """Only an empty campaign takes the file's. Any other has its own, even if never edited."""
    theirs: dict[Key, Value | None] = {k: v for k, v in bundle.records.items() if k[0] in _KINDS}
    if not theirs or campaign.is_empty:
        return theirs, []
    changes: dict[Key, Value | None] = {
        (CATALOGUE, key): _joined(campaign, each) for key, each in bundle.of(CATALOGUE).items()
    }
    warnings = []
    if settings := bundle.of(SETTINGS).get(ONLY):
        ours = campaign.settings
        favourites = tuple(dict.fromkeys(ours.favourites + settings.favourites))
        if favourites != ours.favourites:
            changes[SETTINGS, ONLY] = ours.evolve(favourites=favourites)
        if set(settings.house_rules) != set(ours.house_rules):
            warnings.append(msg("The file has other house rules. This campaign keeps its own."))
        if settings.unit_costs != ours.unit_costs:
            warnings.append(msg("The file has other unit costs. This campaign keeps its own."))
    if any(campaign.get(FIND_TABLE, key) != each for key, each in bundle.of(FIND_TABLE).items()):
        warnings.append(msg("The file has other treasure or trap tables. These are kept."))
    return changes, warnings


def _joined(campaign: Campaign, theirs: Catalogue) -> Catalogue:
    game, _, slot = theirs.id.partition(":")
    ours = campaign.get(CATALOGUE, theirs.id) or Catalogue.of(
        theirs.id, SYSTEMS[game].sheets.starting_gear(slot)
    )
    return ours.evolve(items=ours.items + tuple(i for i in theirs.items if i not in ours.items))
