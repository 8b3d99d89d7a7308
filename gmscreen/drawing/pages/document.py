"""Pages that are ready, and putting them on a screen, a printer or a file."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter

from gmscreen import atomic
from gmscreen.drawing.pages import boxes, marks
from gmscreen.drawing.pages.boxes import Box
from gmscreen.drawing.pages.flow import Page
from gmscreen.drawing.pages.lettering import label
from gmscreen.drawing.pages.paper import Paper
from gmscreen.drawing.pages.style import ASIDE, LEAD_IN, PROSE, Palette
from gmscreen.text import UserError, msg

_MILLIMETRES_PER_INCH = 25.4
# From the top of the paper to the header's rule, and from the foot's middle to its bottom.
_HEADER, _FOOT = 15.0, 10.0


def page_numbers(typed: str, count: int) -> list[int]:
    """From 0, for a list such as “1-3, 7, 9-”. With nothing typed, it is all of them."""
    numbers: list[int] = []
    for part in re.findall(r"[^\s,;]+", re.sub(r"\s*[-–−]\s*", "-", typed)):
        found = re.fullmatch(r"([0-9]{1,6})(-([0-9]{0,6}))?", part)
        first = int(found[1]) if found else 0
        last = int(found[3] or count) if found and found[2] else first
        if not 1 <= first <= last <= count:
            raise UserError(
                msg("“{text}” is not among pages 1 to {total}.", text=part[:20], total=count)
            )
        numbers += range(first - 1, last)
    return numbers or list(range(count))


@dataclass
class Document:
    """`source` heads every page, opposite the name of its chapter."""

    title: str
    source: str
    paper: Paper
    palette: Palette
    pages: list[Page] = field(default_factory=list)

    def paint(self, painter: QPainter, number: int) -> None:
        """One page, counted from 0, in millimetres from the corner of the paper."""
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        boxes.paint(painter, self._sheet(number), self.palette)

    def print_on(
        self, device: QPagedPaintDevice, numbers: Sequence[int] = ()
    ) -> Generator[int, None, None]:
        """Counts the pages as they are done. They shrink only if the paper is too small."""
        size, room = self.paper.size, device.pageLayout().fullRect(QPageLayout.Unit.Millimeter)
        fit = min(room.width() / size.width(), room.height() / size.height())
        scale = (1 if fit > 0.99 else fit) / _MILLIMETRES_PER_INCH
        painter = QPainter()
        if not painter.begin(device):
            raise UserError(msg("The printer did not accept the job."))
        try:
            painter.scale(device.logicalDpiX() * scale, device.logicalDpiY() * scale)
            for done, number in enumerate(numbers or range(len(self.pages))):
                if done and not device.newPage():
                    raise UserError(msg("The printer did not accept the job."))
                self.paint(painter, number)
                yield done + 1
        finally:
            painter.end()

    def save(self, path: Path, numbers: Sequence[int] = ()) -> Generator[int, None, None]:
        """As a PDF, counting the pages. The file is not touched until the last is done."""
        # In memory first, as Qt says nothing when a disk is full.
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setCreator("gmscreen")
        writer.setPageLayout(self.paper.layout)
        yield from self.print_on(writer, numbers)
        with atomic.replacing(path) as scratch:
            scratch.write_bytes(buffer.data().data())

    def _sheet(self, number: int) -> Box:
        chapter, content = self.pages[number]
        size, body = self.paper.size, self.paper.body
        source = label(self.source, ASIDE.sized(8.5), body.width() * 0.4)
        name = label(chapter.title, LEAD_IN, body.width() - source.width - 8)
        folio = label(f"{number + 1} / {len(self.pages)}", PROSE.sized(8.5).inked("muted"))
        foot = size.height() - _FOOT
        parts = (
            (body.left(), _HEADER - 0.6 - source.height, source),
            (body.right() - name.width, _HEADER - 0.6 - name.height, name),
            (body.left(), _HEADER, marks.rule(body.width(), "gilt")),
            (body.left(), body.top(), content),
            (body.left(), foot - chapter.footnote.height / 2, chapter.footnote),
            (body.right() - folio.width, foot - folio.height / 2, folio),
        )
        return Box(size.width(), size.height(), parts)
