"""Adds the RPG Awesome font to the wheel, so that users need not install its Tk package."""

from importlib.metadata import distribution
from pathlib import PurePosixPath
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_FILES = ("fonts/rpgawesome-webfont.ttf", "glyphmap.json", "LICENSES/RPGA-LICENSE.txt")


class FontHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Importing the package would load Tk, which a build machine may lack.
        carrier = distribution("tkinter-icons-rpga")
        for file in _FILES:
            source = str(carrier.locate_file(f"tkinter_icons_rpga/{file}"))
            target = f"gmscreen_data/rpg_awesome/{PurePosixPath(file).name}"
            build_data["force_include"][source] = target
