"""The outline of every heraldic figure."""

from gmscreen.drawing.figures.outlines import figure_outline

__all__ = ["figure_outline"]
