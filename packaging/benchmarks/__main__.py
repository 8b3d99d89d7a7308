"""Measures gmscreen and prints a Markdown table. Name some areas to run only those.

.venv/bin/python packaging/benchmarks [AREA…]
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

AREAS = (
    "start",
    "fight",
    "intrigue",
    "tourneys",
    "battle_orders",
    "battles",
    "battle_forecast",
    "dice",
    "forecast",
    "library",
    "journal",
    "nights",
    "documents",
    "new_houses",
    "shields",
    "printing",
    "board",
    "spells",
    "sight",
    "dungeons",
)
_SCRATCH = "GMSCREEN_BENCHMARK_FOLDER"


def measure(area: str, folder: Path) -> None:
    for row in import_module(area).measure(folder):
        print(f"| {' | '.join(row)} |", flush=True)


def measure_apart(areas: Sequence[str]) -> None:
    """Each in a process of its own, so that none inherits the memory or the caches of another."""
    if unknown := set(areas) - set(AREAS):
        sys.exit(f"Unknown: {', '.join(sorted(unknown))}. The areas are {', '.join(AREAS)}.")
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Not the system's scratch folder, which may be in memory and make every save look free.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as name:
        folder = Path(name).resolve()
        scratch = {"GMSCREEN_HOME": str(folder / "home"), _SCRATCH: str(folder)}
        print("| Work | Measured; reference; ratio | Target |\n|---|---|---|", flush=True)
        for area in areas:
            subprocess.run([sys.executable, __file__, area], env=os.environ | scratch, check=True)


if __name__ == "__main__":
    if _SCRATCH in os.environ:
        measure(sys.argv[1], Path(os.environ[_SCRATCH]))
    else:
        measure_apart(sys.argv[1:] or AREAS)
