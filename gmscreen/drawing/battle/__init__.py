"""Draws a battle for the screen, the players' monitor and paper. It needs a QGuiApplication.

Scale the painter first: a space is 1 by 1, and the field's top left corner is the origin.
"""

from gmscreen.drawing.battle.counters import paint_forces, paint_host, paint_pennant, paint_token
from gmscreen.drawing.battle.field import paint_field

__all__ = ["paint_field", "paint_forces", "paint_host", "paint_pennant", "paint_token"]
