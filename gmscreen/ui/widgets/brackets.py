"""The inks of a bracket on a screen."""

from gmscreen.drawing.pages.style import Palette
from gmscreen.ui.look import theme


def palette() -> Palette:
    return {
        "text": theme.colour("text"),
        "muted": theme.colour("muted"),
        "accent": theme.colour("accent"),
        "gilt": theme.colour("accent", 0.85),
        "rule": theme.colour("muted", 0.45),
        "tint": theme.colour("raised"),
    }
