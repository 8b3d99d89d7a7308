"""Measures gmscreen and prints a Markdown table. Name some areas to run only those.

.venv/bin/python packaging/benchmarks [AREA…]
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

AREAS = (
    "start",
    "fight",
    "dice",
    "forecast",
    "library",
    "shields",
    "printing",
    "board",
    "dungeons",
)

if __name__ == "__main__":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Not the system's scratch folder, which may be in memory and make every save look free.
    with tempfile.TemporaryDirectory(prefix=".benchmark-", dir=".") as folder:
        os.environ["GMSCREEN_HOME"] = str(Path(folder, "home").resolve())
        print("| Work | Measured; reference; ratio | Target |\n|---|---|---|")
        for area in sys.argv[1:] or AREAS:
            for row in import_module(area).measure(Path(folder).resolve()):
                print(f"| {' | '.join(row)} |", flush=True)
