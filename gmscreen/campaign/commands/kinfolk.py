"""`marry`, `dies` and `succeed`."""

from gmscreen.campaign.commands import names
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.families import milestones
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import families, houses
from gmscreen.model.relative import Relative
from gmscreen.text import UserError, fold, msg

_WITH_ARMS = ("impaled", "partido")


def marry(table: Table, text: str) -> Done:
    """`marry NAME, NAME[, impaled]`"""
    parts = [each.strip() for each in text.split(",")]
    with_arms = fold(parts[-1]) in _WITH_ARMS
    if len(couple := parts[:-1] if with_arms else parts) != 2:
        raise UserError(msg("A marriage needs two people."))
    one, other = (_named(table.campaign, each).id for each in couple)
    return milestones.marry(table.campaign, one, other, with_arms=with_arms)


def dies(table: Table, text: str) -> Done:
    return milestones.die(table.campaign, _named(table.campaign, text).id)


def succeed(table: Table, text: str) -> Done:
    """They take a house that awaits them, or else their own."""
    campaign = table.campaign
    heir = _named(campaign, text)
    everyone = (families.family_of(campaign, house) for house in houses.houses(campaign))
    awaiting = (each.house.id for each in everyone if each.late_head and each.heir is heir)
    return milestones.succeed(campaign, next(awaiting, heir.house), heir.id)


def _named(campaign: Campaign, typed: str) -> Relative:
    found = [families.family_of(campaign, house) for house in houses.houses(campaign)]
    everyone = {p.id: p for f in found for p in (*f.people, *families.unplaced(campaign, f))}
    unknown = msg("Nobody in a family is called “{name}”.", name=typed)
    return names.find(typed, everyone.values(), unknown)
