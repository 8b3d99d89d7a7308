#!/usr/bin/env python3
"""Builds the bundle for this platform in dist/, and tries it. Needs only Python 3.11 or later.

python3 packaging/bundle/make.py
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ENVIRONMENT = ROOT / "build" / "bundle-env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> int:
    """An environment of its own, so that nothing else that is installed can get in."""
    venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    install = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")
    steps: tuple[tuple[str | Path, ...], ...] = (
        (*install, "--require-hashes", "--requirement", HERE / "requirements.lock"),
        (*install, "--no-deps", ROOT),
        (HERE / "assembling.py",),
    )
    for step in steps:
        # Not from the top of the checkout, whose gmscreen would hide the installed one.
        if status := subprocess.call([PYTHON, *step], cwd=ENVIRONMENT):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
