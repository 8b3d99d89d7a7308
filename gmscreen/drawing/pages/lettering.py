"""Text as boxes. It is always plain, so a name is never taken for markup."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from PySide6.QtGui import QFont, QFontMetricsF

from gmscreen.drawing.pages.boxes import NOTHING, SLACK, START, Box, Words, beside, stack, within
from gmscreen.drawing.pages.style import FINE, POINT, Type, font_of
from gmscreen.text import Text, render

Run: TypeAlias = tuple[Text, Type]
_Piece: TypeAlias = tuple[str, Type]
# A space at which a line never breaks.
GLUE = "\N{NO-BREAK SPACE}"
_SMALLEST_KERNED = 11
# Of the size: from the middle of a line down to its baseline.
_DROP = 0.33
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\ufeff\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|[\r\v\f\u2028\u2029]")


def text(words: Text | int, style: Type, width: float, align: float = START) -> Box:
    """Wrapped to a width. No words give a box of no height."""
    return _paragraphs(((render(words), style),), width, align)


def mixed(runs: Iterable[Run], width: float, align: float = START) -> Box:
    """A paragraph in several styles."""
    return _paragraphs(tuple((render(words), style) for words, style in runs), width, align)


def label(words: Text | int, style: Type, widest: float = 1000) -> Box:
    """One line that is as wide as it needs, and is cut short only past `widest`."""
    whole = shown = " ".join(_clean(render(words)).split())
    keep = len(whole)
    while keep and _advance(shown, style) > widest:
        keep = min(keep - 1, int(keep * widest / _advance(shown, style)) + 1)
        shown = whole[:keep].rstrip() + "…"
    return _line([(shown, style)], style) if shown else NOTHING


def fitted(words: Text, style: Type, width: float, height: float, align: float = START) -> Box:
    """In smaller type if need be, for a place that can't grow. No word is parted if it can be
    helped."""
    longest = max(render(words).split(), key=len, default="")
    box = text(words, style, width, align)
    while (box.height > height or _advance(longest, style) > width) and style.size > 5:
        style = style.sized(round(style.size * 0.92, 1))
        box = text(words, style, width, align)
    if box.height > height:
        return within(label(words, style, width), width, across=align)
    return box


def _clean(words: str) -> str:
    words = _UNPRINTABLE.sub("", _LINE_END.sub("\n", words))
    return unicodedata.normalize("NFC", words).replace("\t", " ")


@lru_cache(maxsize=4096)
def _paragraphs(runs: tuple[_Piece, ...], width: float, align: float) -> Box:
    if not any(words.strip() for words, _ in runs):
        return Box(width, 0)
    tallest = max((style for _, style in runs), key=lambda style: style.size)
    lines = [_line(line, tallest) for line in _wrapped(_words(runs), width)]
    while not lines[-1].width and len(lines) > 1:
        lines.pop()
    return stack(within(line, width, across=align) for line in lines)


def _words(runs: Sequence[_Piece]) -> Iterator[list[_Piece]]:
    """Each with its styles. A space or a line's end is a word of its own."""
    word: list[_Piece] = []
    for words, style in runs:
        for piece in re.findall(r"[ \n]|[^ \n]+", re.sub(r"\n\s*\n", "\n\n", _clean(words))):
            if piece in " \n":
                yield from filter(None, (word, [(piece, style)]))
                word = []
            else:
                word.append((piece.replace(GLUE, " "), style))
    if word:
        yield word


def _wrapped(words: Iterable[list[_Piece]], width: float) -> Iterator[list[_Piece]]:
    line: list[_Piece] = []
    spaces: list[_Piece] = []
    used = 0.0
    for word in words:
        if word[0][0] == "\n":
            yield line
            line, spaces, used = [], [], 0
            continue
        if len(word) == 1 and word[0][0] == " ":
            spaces = word
            continue
        for part in _parted(word, width):
            spaces = spaces if line else []
            if line and used + _length(spaces + part) > width + SLACK:
                yield line
                line, spaces, used = [], [], 0
            line += spaces + part
            used, spaces = used + _length(spaces + part), []
    yield line


def _parted(word: list[_Piece], width: float) -> list[list[_Piece]]:
    """A word that is longer than a whole line may break between any two letters."""
    if _length(word) <= width + SLACK:
        return [word]
    return [[(letter, style)] for piece, style in word for letter in piece]


def _length(pieces: Iterable[_Piece]) -> float:
    return sum(_advance(*piece) for piece in pieces)


def _line(pieces: Sequence[_Piece], tallest: Type) -> Box:
    size = tallest.size * POINT
    height = size * tallest.leading
    boxes = []
    for style, same in groupby(pieces, key=lambda piece: piece[1]):
        joined = "".join(piece for piece, _ in same)
        words = Words(joined, _font(joined, style), style.ink, height / 2 + size * _DROP)
        boxes.append(Box(_advance(joined, style), height, words=words))
    return beside(boxes) if boxes else Box(0, height / 2)


def _font(words: str, style: Type) -> QFont:
    """Only in large type does the lack of kerning show."""
    is_large = style.size >= _SMALLEST_KERNED and style.cut != "It"
    return font_of(style, kerned=is_large and words.replace(" ", "").isalnum())


@lru_cache(maxsize=16384)
def _advance(words: str, style: Type) -> float:
    return QFontMetricsF(_font(words, style)).horizontalAdvance(words) * FINE
