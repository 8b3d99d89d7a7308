"""What a game supplies, so that its stat blocks can be read and written."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from gmscreen.readers.stat_blocks.cursor import Cursor
from gmscreen.readers.stat_blocks.draft import Draft
from gmscreen.readers.stat_blocks.facts import Fact
from gmscreen.readers.stat_blocks.lexicon import Lexicon, Term
from gmscreen.readers.stat_blocks.pen import Pen
from gmscreen.rules.sheets import Sheet

# Called just after a term. None means that the text is not what the rule reads.
Rule: TypeAlias = Callable[[Cursor, Term], list[Fact] | None]


class Game(NamedTuple):
    """`rules` go by the kind of term, and `unlabelled` reads what begins with no known term.

    `defining` are the kinds of fact that only the heart of a stat block has. `abilities` and
    `derived` are what the command line's JSON shows.
    """

    id: str
    lexicon: Callable[[], Lexicon]
    rules: Mapping[str, Rule]
    unlabelled: Callable[[Cursor], list[Fact] | None]
    defining: frozenset[str]
    build: Callable[[Draft], Sheet]
    write: Callable[[Any, Pen], Iterable[str]]
    abilities: Callable[[Any], dict[str, int]]
    derived: tuple[str, ...]
