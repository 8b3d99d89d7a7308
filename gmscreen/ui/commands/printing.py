"""The menu commands for printing."""

from gmscreen.ui.commands.command import Entries

ENTRIES: Entries = ()
