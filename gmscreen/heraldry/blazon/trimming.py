"""Takes out of a blazon what is not the shield: headings, glosses, the crest and the motto."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.heraldry.blazon.lexicon import Lexicon, Meaning
from gmscreen.heraldry.blazon.tokens import STOP, Token, phrases_in, words_in

_QUOTES = re.compile('["“”«»]')


class Trimmed(NamedTuple):
    tokens: list[Token]
    motto: str
    ignored: list[tuple[int, int]]


def unquoted(text: str) -> str:
    """Blanks the quotation marks around a whole blazon, which keeps every offset."""
    marks = [found.start() for found in _QUOTES.finditer(text)]
    opening = text[: marks[0]].strip() if marks else ""
    if marks and (not opening or (opening.endswith(":") and not re.search("[,.;]", opening))):
        for mark in (marks[0], marks[-1]):
            text = f"{text[:mark]} {text[mark + 1 :]}"
    return text


def trimmed(text: str, tokens: list[Token], lexicons: tuple[Lexicon, ...]) -> Trimmed:
    ignored: list[tuple[int, int]] = []
    tokens = _after_heading(tokens, ignored)
    cut = next((n for n in range(1, len(tokens)) if _leaves_shield(tokens, n)), len(tokens))
    motto = _outside(text, tokens[cut:], ignored)
    kept: list[Token] = []
    pause = 0
    for token in _without_glosses(tokens[:cut], lexicons, ignored):
        if token.has("aside"):
            ignored.append((token.start, token.end))
        token = _by_its_tilde(text, token, counted=bool(kept) and kept[-1].has("number"))
        if token.has("pair") and kept and kept[-1].has("article"):
            pause = kept.pop().pause
        if token.has("noise", "aside") or token.meanings.keys() == {"heading"}:
            pause = max(pause, token.pause)
        else:
            kept.append(token._replace(pause=max(pause, token.pause)) if pause else token)
            pause = 0
    while kept and kept[-1].has("and") and cut < len(tokens):
        kept.pop()
    return Trimmed(_without_landmarks(kept), motto, ignored)


def _by_its_tilde(text: str, token: Token, *, counted: bool) -> Token:
    """A campaña is a base and a campana a bell. Typed without accents, only a bell is counted."""
    if token.key != ("campana",):
        return token
    typed = unicodedata.normalize("NFC", text[token.start : token.end]).casefold()
    kind = "figure" if counted and "ñ" not in typed else "ordinary"
    return token._replace(meanings={k: m for k, m in token.meanings.items() if k == kind})


def _after_heading(tokens: list[Token], ignored: list[tuple[int, int]]) -> list[Token]:
    """In "Los Ayala traen por armas", the name is not a word of the blazon."""
    for number, token in enumerate(tokens[:12]):
        if token.has("tincture", "division", "pattern"):
            break
        if token.has("heading"):
            if any(not each.meanings for each in tokens[:number]):
                ignored.append((tokens[0].start, tokens[number - 1].end))
            return tokens[number + 1 :]
    return tokens


def _leaves_shield(tokens: list[Token], number: int) -> bool:
    token, before = tokens[number], tokens[number - 1]
    if token.has("quoted"):
        return token.pause == STOP and number == len(tokens) - 1
    return token.has("outside", "motto") and not before.has("with", "charged", "the", "number")


def _outside(text: str, tokens: list[Token], ignored: list[tuple[int, int]]) -> str:
    """Notes the crest and the like, in whatever words they come, and returns the motto."""
    heads = [
        token
        for token in tokens
        if token is tokens[0] or (token.pause and token.has("motto", "outside"))
    ]
    motto = ""
    for head, end in zip(heads, [each.start for each in heads[1:]] + [len(text)], strict=False):
        if head.has("outside") or motto:
            ignored.append((head.start, end))
            continue
        quoted = next((t for t in tokens if head.start <= t.start < end and t.has("quoted")), None)
        motto = quoted.value("quoted") if quoted else text[head.end : end].strip(" \n.,;:'‘’\"“«")
        if quoted and text[quoted.end : end].strip(" \n.,;:"):
            ignored.append((quoted.end, end))
    return motto


def _without_glosses(
    tokens: list[Token], lexicons: tuple[Lexicon, ...], ignored: list[tuple[int, int]]
) -> Iterator[Token]:
    for number, token in enumerate(tokens):
        if not token.has("gloss"):
            yield token
            continue
        inside = phrases_in(words_in(token.value("gloss")), lexicons)
        if len(inside) > 3 and inside[0].has("division"):
            offset = token.start + 1
            yield token._replace(end=offset, meanings={"open": Meaning()})
            yield from (t._replace(start=t.start + offset, end=t.end + offset) for t in inside)
            yield token._replace(start=token.end - 1, pause=0, meanings={"close": Meaning()})
            continue
        if not (number and inside and _says_the_same(tokens[number - 1], inside[-1], len(inside))):
            ignored.append((token.start, token.end))
        yield token._replace(meanings={"noise": Meaning()})


def _says_the_same(before: Token, gloss: Token, length: int) -> bool:
    kinds = ("tincture", "figure", "ordinary")
    return length <= 2 and any(gloss.has(k) and gloss.value(k) == before.value(k) for k in kinds)


def _without_landmarks(tokens: list[Token]) -> list[Token]:
    """ "At the foot of the tree" says no more than "at the foot"."""
    kept: list[Token] = []
    number = 0
    while number < len(tokens):
        kept.append(tokens[number])
        number += 1
        if kept[-1].has("place", "on_each"):
            number += _landmark_length(tokens[number : number + 3])
    return kept


def _landmark_length(after: list[Token]) -> int:
    for length in (2, 3):
        phrase = after[:length]
        if (
            len(phrase) == length
            and not any(token.pause for token in phrase)
            and phrase[0].has("of")
            and phrase[-2].has("the")
            and phrase[-1].has("part", "figure", "field", "ordinary")
        ):
            return length
    return 0
