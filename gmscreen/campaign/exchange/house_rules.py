"""Merges what a GM can change of the games: settings, catalogues of gear, and tables."""

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.exchange.merger import Merger
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.records import CATALOGUE, FIND_TABLE, ONLY, SETTINGS
from gmscreen.rules.chronicle.houses.catalogue import standard
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg

KINDS = (SETTINGS, CATALOGUE, FIND_TABLE)


def merge(merger: Merger) -> None:
    """Joins the file's gear, holdings and favourite rolls to ours. An empty campaign takes all."""
    campaign, bundle = merger.campaign, merger.bundle
    changes, warnings = merger.changes, merger.warnings
    theirs = {key: value for key, value in bundle.records.items() if key[0] in KINDS}
    if not theirs or campaign.is_empty:
        changes |= theirs
        if (settings := bundle.of(SETTINGS).get(ONLY)) and campaign.settings.scope:
            changes[SETTINGS, ONLY] = settings.evolve(scope=campaign.settings.scope)
        return
    for key, catalogue in bundle.of(CATALOGUE).items():
        changes[CATALOGUE, key] = _joined(campaign, catalogue)
    if settings := bundle.of(SETTINGS).get(ONLY):
        ours = campaign.settings
        favourites = tuple(dict.fromkeys(ours.favourites + settings.favourites))
        own = {k: row for k, row in settings.holdings.items() if k not in standard()}
        if (joined := ours.evolve(favourites=favourites, holdings=own | ours.holdings)) != ours:
            changes[SETTINGS, ONLY] = joined
        if any(joined.holdings.get(key) != row for key, row in settings.holdings.items()):
            warnings.append(
                msg("The file has other prices of holdings. This campaign keeps its own.")
            )
        if set(settings.house_rules) != set(ours.house_rules):
            warnings.append(msg("The file has other house rules. This campaign keeps its own."))
        if settings.unit_costs != ours.unit_costs:
            warnings.append(msg("The file has other unit costs. This campaign keeps its own."))
    if any(campaign.get(FIND_TABLE, key) != each for key, each in bundle.of(FIND_TABLE).items()):
        warnings.append(msg("The file has other treasure or trap tables. These are kept."))


def _joined(campaign: Campaign, theirs: Catalogue) -> Catalogue:
    game, _, slot = theirs.id.partition(":")
    if any(kind.slot == slot for kind in SYSTEMS[game].other_catalogues):
        own = (campaign.get(CATALOGUE, theirs.id) or theirs).items
        ids = [row.get("id") for row in own]
        return theirs.evolve(items=own + tuple(i for i in theirs.items if i.get("id") not in ids))
    ours = campaign.get(CATALOGUE, theirs.id) or Catalogue.of(
        theirs.id, SYSTEMS[game].sheets.starting_gear(slot)
    )
    return ours.evolve(items=ours.items + tuple(i for i in theirs.items if i not in ours.items))
