"""What a module needs to describe its own subcommand."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Protocol

from gmscreen.text import tr


class Subcommand(Protocol):
    """Makes a parser that has `--lang`, `--seed`, `--json` and, if asked, a campaign."""

    def __call__(
        self,
        name: str,
        run: Callable[[Namespace], None],
        description: str,
        *,
        campaign: bool = False,
    ) -> ArgumentParser: ...


def integer(text: str) -> int:
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise ArgumentTypeError(tr("“{text}” is not a whole number.", text=text)) from None
