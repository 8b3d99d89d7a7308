"""Lets a subcommand draw with no display. Importing this module does not load Qt."""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path

from gmscreen.text import UserError, msg

# They bring in everything else that drawing needs.
_PACKAGES = "libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libxkbcommon0"
# A desktop's own plugins would each go looking for its display.
_DESKTOP_SETTINGS = ("QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE", "DISPLAY")


@cache
def start_drawing() -> object:
    """Call it before importing anything that draws. The cache keeps the application alive."""
    try:
        from PySide6.QtGui import QGuiApplication

        if running := QGuiApplication.instance():
            return running
        _load_plugin()
    except (ImportError, OSError) as error:
        raise UserError(
            msg(
                "Drawing needs system libraries that are missing ({cause}). On Debian or Ubuntu, "
                "install them with: sudo apt install {packages}",
                cause=str(error),
                packages=_PACKAGES,
            )
        ) from error
    for name in _DESKTOP_SETTINGS:
        os.environ.pop(name, None)
    return QGuiApplication(["gmscreen", "-platform", "offscreen"])


def _load_plugin() -> None:
    """Qt aborts the process when its plugin lacks a library, so try it first."""
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    plugin = plugins / "platforms" / "libqoffscreen.so"
    if sys.platform.startswith("linux") and plugin.exists():
        ctypes.CDLL(str(plugin))
