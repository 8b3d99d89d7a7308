"""What a stretch of text says."""

from typing import Any, NamedTuple

from gmscreen.text import Message, msg

NAME = "name"
NOTE = "note"
REMARK = "remark"
GAME = "game"


class Fact(NamedTuple):
    """`key` is a kind, often with a colon and an id. A `fixed` value is marked as the GM's own."""

    key: str
    value: Any
    fixed: bool = False

    @property
    def kind(self) -> str:
        return self.key.partition(":")[0]


class Claim(NamedTuple):
    """Facts, and the tokens from `first` up to `end` that state them.

    `weight` is how much they look like part of a stat block: 1 for the game's defining values.
    """

    first: int
    end: int
    facts: list[Fact]
    weight: float


DEFINING, FIGURE, MENTION = 1.0, 0.9, 0.2


def note(text: str) -> Fact:
    return Fact(NOTE, text)


def remark(message: Message) -> Fact:
    return Fact(REMARK, message)


def doubt(text: str, value: int | str) -> list[Fact]:
    """One value is taken from text that says more than that."""
    message = msg("“{text}” was read as {value}. Check it.", text=text, value=value)
    return [remark(message), note(text)]


def refusal(text: str) -> list[Fact]:
    message = msg("“{text}” is not a possible value, so it is left in the notes.", text=text)
    return [remark(message), note(text)]
