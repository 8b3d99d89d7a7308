"""The menu commands for the players' window."""

from gmscreen.ui.commands.command import Entries

ENTRIES: Entries = ()
