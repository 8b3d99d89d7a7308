"""What the players know of the tourney on the table."""

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.tourneys import entrants, standings
from gmscreen.campaign.tourneys.tourneys import on_table
from gmscreen.model.standings import Standings


def public_standings(campaign: Campaign) -> Standings | None:
    tourney = on_table(campaign)
    return standings.of(campaign, tourney, tourney.contest, is_public=True) if tourney else None


def competitors(campaign: Campaign, *, only_party: bool = False) -> dict[str, str]:
    """The public name of each entrant whose rolls may be shown, by id."""
    tourney = on_table(campaign)
    return {
        each.id: standings.public_name(campaign, each)
        for each in (tourney.entrants if tourney else ())
        if not only_party or entrants.knight(campaign, each).side == "party"
    }
