"""Freezes the installed gmscreen, adds what goes beside it, tries it and packs it. See make.py."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from app_icons import write_icons

from gmscreen import __version__

HERE = Path(__file__).resolve().parent
PACKAGING = HERE.parent
BUILD, DIST = PACKAGING.parent / "build", PACKAGING.parent / "dist"
FOLDER = DIST / "gmscreen"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
COMMAND = {
    "linux": FOLDER / "gmscreen",
    "windows": FOLDER / "gmscreen.exe",
    "macos": DIST / "gmscreen.app/Contents/MacOS/gmscreen",
}[SYSTEM]


def run(*command: str | Path) -> None:
    if status := subprocess.call(command):
        sys.exit(status)


def freeze() -> None:
    places = ("--workpath", BUILD / "pyinstaller", "--distpath", DIST)
    flags = ("--noconfirm", "--clean", "--log-level", "WARN")
    run(sys.executable, "-m", "PyInstaller", *flags, *places, HERE / "gmscreen.spec")


def furnish() -> None:
    """A Mac's application is signed by now, and has its licences inside."""
    if SYSTEM != "macos":
        shutil.move(FOLDER / "_internal" / "licences", FOLDER)
    if SYSTEM == "linux":
        # Qt's libraries come stripped, but Python's and SQLAlchemy's are mostly debugging symbols.
        for pattern in ("libpython*", "python3*/**/*.so", "sqlalchemy/**/*.so"):
            for library in (FOLDER / "_internal").glob(pattern):
                run("strip", "--strip-debug", library)
        shutil.copytree(PACKAGING / "linux", FOLDER / "desktop")
        shutil.copytree(BUILD / "icons" / "hicolor", FOLDER / "desktop" / "hicolor")


def pack() -> Path:
    name = str(DIST / f"gmscreen-{__version__}-{SYSTEM}-{platform.machine().lower()}")
    if SYSTEM == "macos":
        # Python's zip would lose the links that the signature covers.
        run("ditto", "-c", "-k", "--keepParent", DIST / "gmscreen.app", f"{name}.zip")
        return Path(f"{name}.zip")
    kind = "zip" if SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(name, kind, DIST, FOLDER.name))


if __name__ == "__main__":
    write_icons(BUILD / "icons")
    freeze()
    furnish()
    run(sys.executable, PACKAGING / "smoke.py", COMMAND)
    archive = pack()
    print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)")
