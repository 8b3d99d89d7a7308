"""Reads a blazon, formal or in plain words, in whichever language it is in."""

from collections.abc import Iterable
from typing import NamedTuple

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.blazon.cursor import BlazonError, Cursor
from gmscreen.heraldry.blazon.fields import FieldReader
from gmscreen.heraldry.blazon.lexicon import Lexicon, lexicon
from gmscreen.heraldry.blazon.tokens import Token, phrases_in, words_in
from gmscreen.heraldry.blazon.trimming import trimmed, unquoted
from gmscreen.heraldry.figures import Figure
from gmscreen.heraldry.normalising import MOST_FIELDS, field_count, normalised, too_many_fields
from gmscreen.text import LANGUAGES, Language, current_language, msg

MOST_CHARACTERS = 4000


class Reading(NamedTuple):
    """`ignored` quotes what was understood but is not drawn, or is drawn as something near."""

    arms: Arms
    ignored: tuple[str, ...]
    language: Language


def read_blazon(text: str, own_figures: Iterable[Figure] = ()) -> Reading:
    """Raises `BlazonError`, which says where in the text the trouble is."""
    if len(text) > MOST_CHARACTERS:
        problem = msg("A blazon can have at most {most} characters.", most=MOST_CHARACTERS)
        raise BlazonError(problem, MOST_CHARACTERS, len(text))
    text = unquoted(text)
    words = words_in(text)
    language = _language_of(words)
    own = Lexicon(language)
    for figure in own_figures:
        own.add_figure(figure)
    lexicons = (own, lexicon(language))
    tokens, motto, passed_over = trimmed(text, phrases_in(words, lexicons), lexicons)
    if not tokens:
        raise BlazonError(msg("Type a blazon, such as “Gules, a lion rampant or”."), 0, len(text))
    cursor = Cursor(text, tokens, lexicon(language))
    for start, end in passed_over:
        cursor.ignore_text(start, end)
    field = FieldReader(cursor).shield()
    if field_count(field) > MOST_FIELDS:
        raise BlazonError(too_many_fields(), 0, len(text))
    return Reading(normalised(Arms(field=field, motto=motto)), cursor.ignored(), language)


def _language_of(words: list[Token]) -> Language:
    """Judged on the first words, as a motto or a crest may be in any language."""

    def fit(language: Language) -> tuple[int, bool]:
        phrases = phrases_in(words[:24], (lexicon(language),))
        known = sum(len(phrase.key) for phrase in phrases if phrase.meanings)
        return known, language == current_language()

    return max(LANGUAGES, key=fit)
