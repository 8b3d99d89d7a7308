"""Whole processes: the window up to its first paint, and `gmscreen roll`."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from harness import MANY_NPCS, Row, large_campaign

from gmscreen.campaign.campaign import Campaign

REPEATS = 7
# Prints a line at the first paint of the combatants. Then it opens the library, searches it, and
# prints the peak memory in kilobytes.
_WINDOW = """
import faulthandler, os, re, sys
faulthandler.dump_traceback_later(60, exit=True)
from pathlib import Path
from PySide6.QtCore import QTimer
from gmscreen.__main__ import main
from gmscreen.campaign.preferences import Preferences
from gmscreen.ui.panels.combatants.table import CombatantsTable

def finish(window):
    window.desk.reveal("library").search.setText("a")
    window.repaint()
    status = Path("/proc/self/status")
    peak = re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1] if status.exists() else 0
    print(peak, flush=True)
    os._exit(0)

def painted(table, event, seen=[]):
    if not seen:
        seen.append(event)
        print(flush=True)
        QTimer.singleShot(300, lambda: finish(table.window()))

CombatantsTable.paintEvent = painted
Preferences.load = Preferences  # so that every run opens on the Table
main(sys.argv[1:])
"""


def _run(*arguments: str | Path) -> tuple[float, str]:
    """The seconds until the first line, and what is printed after it."""
    start = perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        child.stdout.readline()
        return perf_counter() - start, child.stdout.read()


def measure(folder: Path) -> Iterator[Row]:
    empty, large = folder / "empty.gmscreen", large_campaign(folder)
    Campaign(empty, create=True).close()
    runs = [(_run("-c", _WINDOW, empty), _run("-c", _WINDOW, large)) for _ in range(REPEATS)]
    bare, full = (median(run[which][0] for run in runs) for which in (0, 1))
    yield "Start to the first paint, empty campaign", f"{bare:.2f} s", ""
    yield f"The same with {MANY_NPCS:,} NPCs", f"{full:.2f} s, {full / bare:.2f}×", "≤ 1.2×"
    if peak := max(int(run[1][1]) for run in runs):
        yield "Its peak memory, with the library searched", f"{peak / 1024:.0f} MB", "< 300 MB"
    roll = median(_run("-m", "gmscreen", "roll", "2d6")[0] for _ in range(REPEATS))
    yield "`gmscreen roll 2d6`", f"{roll:.2f} s", "loads neither Qt nor SQLModel"
