"""The menu commands that keep a campaign from being lost."""

from typing import TYPE_CHECKING

from gmscreen.campaign import files, safekeeping
from gmscreen.text import UserError, msg, tr
from gmscreen.ui.commands.command import Command, Entries
from gmscreen.ui.widgets import file_dialogs

if TYPE_CHECKING:
    from gmscreen.ui.window import Window

_CAMPAIGNS = msg("Campaigns")


def _save_copy(window: "Window") -> None:
    campaign = window.session.campaign
    name = tr("{name} (copy)", name=campaign.path.stem) + files.SUFFIX
    proposed = campaign.path.resolve().with_name(name)
    if path := file_dialogs.ask_to_save(window, msg("Save a copy"), proposed, _CAMPAIGNS):
        window.session.run(lambda _: safekeeping.save_copy(campaign, path))


def _save_elsewhere(window: "Window") -> None:
    session = window.session
    name = tr("{name} (copy)", name=session.campaign.path.stem) + files.SUFFIX
    if path := file_dialogs.ask_to_save(window, msg("Save elsewhere"), name, _CAMPAIGNS):
        try:
            warning = safekeeping.rescue(session.campaign, path)
        except UserError as error:
            session.report(error)
            return
        window.open_campaign(path, keeping_the_place=True)
        if window.session is not session:
            news = msg("From now on, the campaign is saved as {path}.", path=str(path))
            window.session.say(warning or news, "warning")


def _show_backups(window: "Window") -> None:
    window.offer_backups(window.session.campaign.path)


def _check(window: "Window") -> None:
    from gmscreen.ui.dialogs.checkup import Checkup

    Checkup(window.session, window.desk).show()


ENTRIES: Entries = (
    Command("copy", msg("Save a copy…"), _save_copy, "Ctrl+Shift+S"),
    Command("save_elsewhere", msg("Save elsewhere, and go on there…"), _save_elsewhere),
    Command("backups", msg("Restore a backup…"), _show_backups),
    Command("check", msg("Check the campaign"), _check),
)
