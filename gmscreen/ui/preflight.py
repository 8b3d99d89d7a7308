"""Qt aborts the process when it can't reach a screen, so look first."""

import os
import sys

from gmscreen.text import UserError, msg
from gmscreen.ui import system_libraries


def require_a_screen() -> None:
    if not sys.platform.startswith("linux"):
        return
    platform = system_libraries.qt_platform()
    if platform is None:
        raise UserError(
            msg(
                "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY "
                "is set. The subcommands work without one; see gmscreen --help."
            )
        )
    if packages := system_libraries.missing_packages(platform):
        raise UserError(
            msg(
                "The window needs system libraries that are missing. On Debian or Ubuntu, "
                "install them with: sudo apt install {packages}",
                packages=" ".join(packages),
            )
        )
    if platform == "xcb" and not system_libraries.x_server_answers():
        raise UserError(msg("The display {name} does not answer.", name=os.environ["DISPLAY"]))
