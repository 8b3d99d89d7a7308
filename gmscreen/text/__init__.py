"""Translatable messages, and matching that ignores case and accents."""

from gmscreen.text.errors import UserError
from gmscreen.text.language import (
    LANGUAGES,
    Language,
    current_language,
    render,
    set_language,
    signed,
    tr,
)
from gmscreen.text.matching import fold, sort_key, suggestion
from gmscreen.text.messages import (
    Adjective,
    Bilingual,
    Gender,
    Message,
    Text,
    labelled,
    listing,
    msg,
    nmsg,
    pmsg,
)

__all__ = [
    "LANGUAGES",
    "Adjective",
    "Bilingual",
    "Gender",
    "Language",
    "Message",
    "Text",
    "UserError",
    "current_language",
    "fold",
    "labelled",
    "listing",
    "msg",
    "nmsg",
    "pmsg",
    "render",
    "set_language",
    "signed",
    "sort_key",
    "suggestion",
    "tr",
]
