"""The menu commands for playing on the board."""

from gmscreen.ui.commands.command import Entries

ENTRIES: Entries = ()
