"""Table commands, as typed in the command bar or passed to `gmscreen do`."""

from gmscreen.campaign.commands.completion import completions
from gmscreen.campaign.commands.verbs import VERBS, could_be_a_command, run_command

__all__ = ["VERBS", "completions", "could_be_a_command", "run_command"]
