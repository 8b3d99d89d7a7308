"""The picture of a house's lands, for the screen and for paper."""

from gmscreen.drawing.lands.painting import domain_at, paint_lands

__all__ = ["domain_at", "paint_lands"]
