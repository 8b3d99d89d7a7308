"""The menu commands for the shop, treasure and levels."""

from gmscreen.rules.features import LOOT
from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Entries, Shell

_NO_PARTY = msg("There is no party yet: add player characters first.")


def _shop(shell: Shell) -> None:
    from gmscreen.campaign.characters import loot
    from gmscreen.ui.dialogs.loot.shop import Shop

    if loot.party(shell.session.campaign):
        Shop(shell.session, shell.desk).show()
    else:
        shell.session.say(_NO_PARTY, "warning")


def _share(shell: Shell) -> None:
    from gmscreen.campaign.characters import loot
    from gmscreen.ui.dialogs.loot.sharing import Sharing

    if loot.sharers(shell.session.campaign):
        Sharing(shell.session, shell.desk).show()
    else:
        shell.session.say(_NO_PARTY, "warning")


def _levels(shell: Shell) -> None:
    from gmscreen.campaign.characters import loot
    from gmscreen.ui.dialogs.levels import Levels

    if loot.party(shell.session.campaign):
        Levels(shell.session, shell.desk).show()
    else:
        shell.session.say(_NO_PARTY, "warning")


ENTRIES: Entries = (
    Command("shop", msg("Shop…"), _shop, needs=LOOT),
    Command("share_treasure", msg("Share out the treasure…"), _share, needs=LOOT),
    Command("levels", msg("Go up a level…"), _levels, needs=LOOT),
)
