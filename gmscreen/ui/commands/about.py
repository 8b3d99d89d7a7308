"""The menu command for the About box, which is imported on first use."""

from typing import TYPE_CHECKING

from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Entries, always

if TYPE_CHECKING:
    from gmscreen.ui.window import Window


def show_about(window: "Window") -> None:
    from gmscreen.ui.dialogs.about import About

    # The page goes when the language or the theme changes, and takes the box with it.
    page = window.centralWidget() or window
    box = page.findChild(About) or About(page)
    box.show()
    box.activateWindow()


ENTRIES: Entries = (Command("about", msg("About gmscreen"), show_about, enabled=always),)
