"""Installs gmscreen in a new environment, as a user would, and runs the smoke checks on it.

    .venv/bin/python packaging/check_install.py wheel|sdist|git

The wheel is built from the sdist, so it tries both. `git` installs the last commit.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from smoke import smoke

ROOT = Path(__file__).resolve().parent.parent
KINDS = ("wheel", "sdist", "git")


def python(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, *arguments], check=True)


def requirement(kind: str, folder: Path) -> str | Path:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    only = ["--sdist"] if kind == "sdist" else []
    python("-m", "build", "--quiet", "--outdir", folder, *only, ROOT)
    return next(folder.glob("*.tar.gz" if only else "*.whl"))


def check(kind: str) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", symlinks=os.name != "nt")
        scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        suffix = ".exe" if os.name == "nt" else ""
        # Borrowing our pip, and compiling only what gets imported, each save many seconds.
        pip = ("-m", "pip", "--python", scripts / f"python{suffix}", "--quiet")
        install = (*pip, "install", "--disable-pip-version-check", "--no-compile")
        python(*install, "--require-hashes", "--requirement", ROOT / "requirements.lock")
        python(*install, requirement(kind, folder))
        smoke(scripts / f"gmscreen{suffix}")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1] not in KINDS:
        sys.exit(__doc__)
    check(sys.argv[1])
