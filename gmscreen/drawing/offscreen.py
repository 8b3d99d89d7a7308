"""Lets a subcommand draw with no display. Importing this module does not load Qt."""

import os
from functools import cache

from gmscreen import system_libraries
from gmscreen.text import UserError, msg

# A desktop's own plugins would each go looking for its display.
_DESKTOP_SETTINGS = ("QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE", "DISPLAY")


def require_libraries(platform: str) -> None:
    """Qt aborts the process when its plugin lacks a library, so look first."""
    if packages := system_libraries.missing_packages(platform):
        raise UserError(
            msg(
                "Qt needs system libraries that are missing. On Debian or Ubuntu, install them "
                "with: sudo apt install {packages}",
                packages=" ".join(packages),
            )
        )


@cache
def start_drawing() -> object:
    """Call it before importing anything that draws. The cache keeps the application alive."""
    require_libraries("offscreen")
    from PySide6.QtGui import QGuiApplication

    if running := QGuiApplication.instance():
        return running
    for name in _DESKTOP_SETTINGS:
        os.environ.pop(name, None)
    return QGuiApplication(["gmscreen", "-platform", "offscreen"])
