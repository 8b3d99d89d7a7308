"""The menu commands for the forecast."""

from gmscreen.ui.commands.command import Entries

ENTRIES: Entries = ()
