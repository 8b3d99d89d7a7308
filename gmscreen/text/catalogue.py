"""Reads a gettext catalogue as packaging/translations.py writes it.

polib takes a tenth of the window's start-up over this, so it is kept for writing and for tests.
"""

import json
import re
from pathlib import Path

_STRINGS = r'((?:".*"\s*)+)'
_ENTRY = re.compile(
    rf"^(?:msgctxt {_STRINGS})?msgid {_STRINGS}(?:msgid_plural {_STRINGS})?"
    rf"msgstr(?:\[0\])? {_STRINGS}(?:msgstr\[1\] {_STRINGS})?",
    re.MULTILINE,
)


def read_catalogue(path: Path) -> dict[tuple[str, str], tuple[str, ...]]:
    """The forms of each translated message, by its context and id."""
    entries: dict[tuple[str, str], tuple[str, ...]] = {}
    for context, singular, _, first, second in _ENTRY.findall(path.read_text(encoding="utf-8")):
        forms = (_text(first), _text(second)) if second else (_text(first),)
        if (message_id := _text(singular)) and all(forms):
            entries[_text(context), message_id] = forms
    return entries


def _text(quoted: str) -> str:
    """One quoted string a line, with the escapes that JSON has too."""
    quoted = quoted.rstrip()
    if "\\" in quoted or "\n" in quoted:
        return "".join(map(json.loads, quoted.split("\n")))
    return quoted[1:-1]
