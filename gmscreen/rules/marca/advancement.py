"""What the slain are worth. Experience buys nothing: see `levels`."""

from collections.abc import Sequence

from gmscreen.rules.marca.sheet import COIN, MarcaSheet
from gmscreen.rules.preparation import EXPERIENCE, Award, Reward
from gmscreen.rules.sheets import Purchase
from gmscreen.text import UserError, msg, nmsg


def purchases(sheet: MarcaSheet) -> tuple[Purchase, ...]:
    return ()


def buy(sheet: MarcaSheet, purchase_id: str) -> MarcaSheet:
    raise UserError(msg("Experience buys nothing in this game. Set the level on the sheet."))


def awards_after_fights() -> bool:
    return True


def rewards(hardest: int) -> tuple[Reward, ...]:
    """The slain have a tally of their own, so a night earns nothing by itself."""
    rule = msg("No slain enemies are left to count. Add any for good play.")
    return (Reward(EXPERIENCE, msg("Experience"), 0, rule), Reward("coin", COIN, 0, ""))


def award(defeated: Sequence[MarcaSheet], players: int) -> Award:
    return split(sum(sheet.value("xp") for sheet in defeated), len(defeated), players)


def split(total: int, slain: int, players: int) -> Award:
    earned = nmsg("{xp} XP for {n} slain enemy", "{xp} XP for {n} slain enemies", slain, xp=total)
    if players < 1:
        return Award(0, msg("{earned}, and nobody to share it.", earned=earned))
    each, remainder = divmod(total, players)
    explanation = msg(
        "{earned}, divided by {players}: {each} each, with a remainder of {remainder}.",
        earned=earned,
        players=players,
        each=each,
        remainder=remainder,
    )
    return Award(each, explanation)
