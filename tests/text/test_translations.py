import re
import runpy
from pathlib import Path

import polib

from gmscreen.text.catalogue import read_catalogue

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py"))


def test_the_catalogue_holds_exactly_the_messages_in_the_source():
    entries = polib.pofile(str(TOOL["CATALOGUE"])).translated_entries()
    assert {(e.msgctxt or "", e.msgid): e.msgid_plural for e in entries} == TOOL[
        "source_messages"
    ]()


def test_translations_keep_their_placeholders():
    def placeholders(text):
        return set(re.findall(r"\{\w+\}", text))

    for entry in polib.pofile(str(TOOL["CATALOGUE"])):
        english = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        spanish = list(entry.msgstr_plural.values()) or [entry.msgstr]
        assert list(map(placeholders, spanish)) == list(map(placeholders, english)), entry.msgid


def test_our_reader_of_the_catalogue_agrees_with_polib():
    assert read_catalogue(TOOL["CATALOGUE"]) == {
        (e.msgctxt or "", e.msgid): tuple(e.msgstr_plural.values()) or (e.msgstr,)
        for e in polib.pofile(str(TOOL["CATALOGUE"])).translated_entries()
    }
