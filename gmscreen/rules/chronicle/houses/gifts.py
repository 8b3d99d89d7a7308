"""Gifts of Glory and coin to a house."""

from gmscreen.rules.chronicle.houses.settings import HouseSettings
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import Sheet
from gmscreen.text import UserError, msg

GLORY, COIN = "glory", "coin"
PURSES = (Choice(GLORY, msg("Glory")), Choice(COIN, msg("Gold dragons")))


def rate(settings: HouseSettings, purse_id: str) -> int:
    """The price of a point of a resource."""
    return settings.glory_rate if purse_id == GLORY else settings.coin_rate


def points_for(amount: int, settings: HouseSettings, purse_id: str) -> int:
    """The whole points that a gift buys. The giver keeps the change."""
    return amount // rate(settings, purse_id)


def purse(sheet: Sheet, purse_id: str) -> int:
    """The Glory or coin on a sheet. Only CHFJR characters have any."""
    return int(getattr(sheet, purse_id)) if isinstance(sheet, ChronicleSheet) else 0


def after_paying(sheet: Sheet, purse_id: str, amount: int) -> Sheet:
    if amount > (held := purse(sheet, purse_id)):
        what = next(choice.label for choice in PURSES if choice.id == purse_id)
        raise UserError(
            msg(
                "{what}: it takes {amount}, and there is {held}.",
                what=what,
                amount=amount,
                held=held,
            )
        )
    return sheet.evolve(**{purse_id: held - amount})
