"""The menu commands for preparing dungeons."""

from gmscreen.ui.commands.command import Entries

ENTRIES: Entries = ()
