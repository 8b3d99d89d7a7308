"""A keystroke in the library's search box."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness import MANY_NPCS, Row, large_campaign, timed, window_on

from gmscreen.ui.panels.library.panel import LibraryPanel

QUERIES = ("arquero", "de la", "guard sec", "zzz", "Martín")


def measure(folder: Path) -> Iterator[Row]:
    with window_on(large_campaign(folder)) as window:
        panel = window.desk.reveal("library")
        assert isinstance(panel, LibraryPanel)
        typed = [query[:length] for query in QUERIES * 3 for length in range(len(query) + 1)]
        keystrokes = [partial(panel.search.setText, text) for text in typed]
        yield f"Search keystroke, {MANY_NPCS:,} NPCs", timed(keystrokes), "about 50 ms"
