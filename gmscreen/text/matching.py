"""Comparing and sorting text without regard to case or accents."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from gmscreen.text.language import LANGUAGES, render
from gmscreen.text.messages import Message, Text, msg

_ACCENTS = re.compile("[\u0300-\u036f]")
_NUMBER = re.compile(r"[0-9]+")


def fold(text: str) -> str:
    """Lower case, no accents, single spaces."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return " ".join(text.casefold().split())


def spellings(text: Text) -> tuple[str, ...]:
    """The folded text in each language."""
    return tuple(dict.fromkeys(fold(render(text, language)) for language in LANGUAGES))


def sort_key(text: str) -> str:
    """Puts Élite under E, Ñ after N, and Guard 2 before Guard 10."""
    composed = unicodedata.normalize("NFC", text).casefold()
    return _NUMBER.sub(lambda number: number[0].zfill(9), fold(composed.replace("ñ", "n~")))


def matches(query: str, folded_text: str) -> bool:
    """Whether every word of the query is somewhere in the text."""
    return all(word in folded_text for word in fold(query).split())


def suggestion(problem: Message, typed: str, known: Iterable[str]) -> Message:
    """The problem, followed by the known names that are close to what was typed, if any."""
    by_folded = {fold(name): name for name in known}
    near = get_close_matches(fold(typed), by_folded, n=3, cutoff=0.6)
    if not near:
        return problem
    return msg(
        "{problem} Did you mean {names}?",
        problem=problem,
        names=tuple(by_folded[name] for name in near),
    )
