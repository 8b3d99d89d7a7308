"""A member's gifts of Glory or coin to their house, and coin drawn from it."""

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.records import CHARACTER, ONLY, SETTINGS
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.chronicle.houses import gifts, points
from gmscreen.text import UserError, msg


def give(
    campaign: Campaign, house_id: str, character_id: str, purse_id: str, resource: str, amount: int
) -> Done:
    """Turns Glory or coin into whole points of a resource. The giver keeps the change."""
    ledger, member = Ledger(campaign, house_id), library.character(campaign, character_id)
    rate, bought = (
        gifts.rate(campaign.settings, purse_id),
        gifts.points_for(amount, campaign.settings, purse_id),
    )
    if bought < 1:
        raise UserError(
            msg("A point of {resource} costs {rate}.", resource=points.name_of(resource), rate=rate)
        )
    if purse_id == gifts.COIN and points.name_of(resource) != points.name_of("wealth"):
        ledger.warnings.append(msg("By the rules, coin raises only Wealth."))
    sheet = gifts.after_paying(member.sheet, purse_id, bought * rate)
    ledger.records[CHARACTER, member.id] = member.evolve(sheet=sheet)
    what = next(choice.label for choice in gifts.PURSES if choice.id == purse_id)
    text = msg("{name} gives {amount} ({what})", name=member.name, amount=bought * rate, what=what)
    ledger.note(text, points.shifted(ledger.house, {resource: bought}))
    return ledger.commit(text)


def draw_coin(campaign: Campaign, house_id: str, character_id: str, wealth: int = 1) -> Done:
    """Spends Wealth to give a member its worth in dragons."""
    ledger, member = Ledger(campaign, house_id), library.character(campaign, character_id)
    if member.sheet.system != GAME or wealth < 1:
        raise UserError(msg("Only a CHFJR character can draw coin, for 1 Wealth or more."))
    amount = wealth * campaign.settings.coin_rate
    sheet = member.sheet.checked_copy(coin=gifts.purse(member.sheet, gifts.COIN) + amount)
    ledger.records[CHARACTER, member.id] = member.evolve(sheet=sheet)
    text = msg("{name} draws {amount} gold dragons", name=member.name, amount=amount)
    ledger.pay(text, {"wealth": -wealth})
    return ledger.commit(text)


def set_rate(campaign: Campaign, purse_id: str, rate: int) -> Done:
    settings = campaign.settings.checked_copy(**{f"{purse_id}_rate": rate})
    changes = {(SETTINGS, ONLY): settings}
    return campaign.commit(msg("Price of a point"), changes, merge_key=("rate", purse_id))
