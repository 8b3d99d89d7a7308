"""One thing that has fallen due, and the GM's answer to all of them."""

from collections.abc import Collection
from typing import NamedTuple

from gmscreen.text import Text


class Due(NamedTuple):
    """Something on offer. Unless it `is_proposed`, it is played only if the GM picks it.

    `key` stays the same for as long as it is due. `detail` has the rule's numbers and the odds.
    One that `awaits_choices` is better played by hand, but is pending all the same.
    """

    key: str
    title: Text
    detail: Text = ""
    is_proposed: bool = True
    is_hardship: bool = False
    awaits_choices: bool = False


class Answer(NamedTuple):
    """The keys of what to play, and the id of the patient who tends the others, if any."""

    keys: Collection[str]
    healer: str = ""
