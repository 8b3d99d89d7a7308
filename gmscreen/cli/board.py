"""`board`."""

from gmscreen.cli.flags import Subcommand


def register(subcommand: Subcommand) -> None:
    pass
