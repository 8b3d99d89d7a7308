"""What every printout is set with: the GM's choices, and the pictures that go on the page."""

import base64
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from gmscreen.drawing.pages import marks
from gmscreen.drawing.pages.boxes import NOTHING, Box
from gmscreen.drawing.pages.document import Document
from gmscreen.drawing.pages.paper import Paper
from gmscreen.drawing.pages.style import BLACK_AND_WHITE, COLOUR, Palette
from gmscreen.drawing.shield import Picture, compose
from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.text import Language, Text

SMALLEST_CUT_OUT, LARGEST_CUT_OUT, MOST_COPIES = 10, 250, 500
# Under this height in millimetres, a shield's hatching would close up into grey.
_FINE_HATCHING, _COARSEST = 45, 3.2

PIXEL, _DOTS_A_MM = 25.4 / 96, 12


class Part(NamedTuple):
    """A part of a printout, which the GM can tick."""

    id: str
    label: Text
    is_usual: bool = True


class Setup(NamedTuple):
    """The GM's choices for one printout.

    A `handout` has only what the players know, and `reveal` adds to it the numbers of NPCs and of
    other houses, or a map's whole floor. A `language` of None is the app's. Cut-outs are `size`
    millimetres high, and with 0 `copies` as many as fill the sheet. `parts` of None are the
    usual ones.
    """

    paper: Paper = Paper()
    black_and_white: bool = False
    handout: bool = False
    language: Language | None = None
    size: int = 50
    copies: int = 0
    reveal: bool = False
    parts: frozenset[str] | None = None


class Press:
    def __init__(
        self, setup: Setup, figures: Mapping[str, OwnFigure] = MappingProxyType({})
    ) -> None:
        self.setup, self.figures = setup, figures
        self.body = setup.paper.body
        self.width, self.height = self.body.width(), self.body.height()
        self._pictures = lru_cache(maxsize=64)(self._compose)

    def roomier(self, scale: float) -> "Press":
        """For pages that fit the paper once they are reduced to `scale`."""
        press = copy(self)
        press.body = QRectF(self.body.topLeft(), self.body.size() / scale)
        press.width, press.height = press.body.width(), press.body.height()
        return press

    def document(self, title: str, source: str) -> Document:
        palette = BLACK_AND_WHITE if self.setup.black_and_white else COLOUR
        return Document(title, source, self.setup.paper, palette)

    def grain(self, height: float) -> float:
        """How much coarser than usual the hatching of a shield of this height is."""
        wanted = min(max(1, _FINE_HATCHING / height), _COARSEST)
        return round(wanted, 1) if self.setup.black_and_white else 1

    def picture(self, arms: Arms, height: float) -> Picture:
        return self._pictures(arms, self.grain(height))

    def shield(self, arms: Arms | None, height: float, widest: float = math.inf) -> Box:
        """Without its motto, which is set as text. It is measured to the outside of its edge."""
        if arms is None:
            return NOTHING
        picture = self.picture(arms.evolve(motto=""), height)
        shape = picture.bounds.width() / picture.bounds.height()
        height = min(height, widest / shape)
        return Box(height * shape, height, draw=lambda painter, at, _: picture.paint(painter, at))

    def portrait(self, encoded: str, side: float) -> Box:
        """Nothing, if there is none or it can't be read."""
        data = _decoded(encoded)
        if not data or QImage.fromData(data).isNull():
            return NOTHING

        def draw(painter: QPainter, area: QRectF, palette: Palette) -> None:
            image = QImage.fromData(data)
            painter.drawImage(area, _grey(image) if self.setup.black_and_white else image)
            marks.frame("gilt")(painter, area, palette)

        return Box(side, side, draw=draw)

    def illustration(self, encoded: str, widest: float, tallest: float) -> Box:
        """At the size that it has on a screen, or less to fit. Nothing, if it can't be read."""
        data = _decoded(encoded)
        size = QImage.fromData(data).size()
        if size.isEmpty():
            return NOTHING
        scale = min(PIXEL, widest / size.width(), tallest / size.height())

        def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
            image = QImage.fromData(data)
            painter.drawImage(area, _grey(image) if self.setup.black_and_white else image)

        return Box(size.width() * scale, size.height() * scale, draw=draw)

    def painting(
        self, paint: Callable[[QPainter, QRectF], None], width: float, height: float
    ) -> Box:
        """Something with colours of its own, which become greys in black and white."""

        def draw(painter: QPainter, area: QRectF, _: Palette) -> None:
            if not self.setup.black_and_white:
                paint(painter, area)
                return
            image = QImage((area.size() * _DOTS_A_MM).toSize(), QImage.Format.Format_RGB32)
            image.fill(Qt.GlobalColor.white)
            with QPainter(image) as own:
                paint(own, QRectF(image.rect()))
            painter.drawImage(area, _grey(image))

        return Box(width, height, draw=draw)

    def _compose(self, arms: Arms, grain: float) -> Picture:
        return compose(arms, self.figures, hatch=self.setup.black_and_white, grain=grain)


def _decoded(encoded: str) -> bytes:
    with suppress(ValueError):
        return base64.b64decode(encoded)
    return b""


def _grey(image: QImage) -> QImage:
    flat = QImage(image.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    return flat.convertToFormat(QImage.Format.Format_Grayscale8)
