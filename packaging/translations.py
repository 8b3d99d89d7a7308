"""Brings translations/es.po into step with the source, and lists what lacks a translation."""

import sys
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "translations" / "es.po"
KEYWORDS = {"msg": None, "tr": None, "nmsg": (1, 2), "pmsg": ((1, "c"), 2)}
HEADER = {
    "Language": "es",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=2; plural=(n != 1);",
}


def source_messages() -> dict[tuple[str, str], str]:
    """Each message's plural form, or "", by its context and id."""
    messages = {}
    for _, _, text, _, context in extract_from_dir(ROOT / "gmscreen", keywords=KEYWORDS):
        singular, plural = (text, "") if isinstance(text, str) else text
        messages[context or "", singular] = plural
    return messages


def updated_catalogue() -> polib.POFile:
    known = {(entry.msgctxt or "", entry.msgid): entry for entry in polib.pofile(str(CATALOGUE))}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = HEADER
    for (context, singular), plural in sorted(source_messages().items()):
        entry = known.get((context, singular))
        if entry is None or entry.msgid_plural != plural:
            entry = polib.POEntry(msgctxt=context or None, msgid=singular, msgid_plural=plural)
            entry.msgstr_plural = {0: "", 1: ""} if plural else {}
        catalogue.append(entry)
    return catalogue


if __name__ == "__main__":
    result = updated_catalogue()
    result.save(str(CATALOGUE))
    for missing in result.untranslated_entries():
        print(f"{missing.msgctxt}|{missing.msgid}" if missing.msgctxt else missing.msgid)
    sys.exit(bool(result.untranslated_entries()))
