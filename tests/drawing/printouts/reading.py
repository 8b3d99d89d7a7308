"""Reads our PDFs back with PDFium, in millimetres from the top left of the page."""

import re
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH

MM = 25.4 / 72
A4, LETTER = (210, 297), (215.9, 279.4)


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top


class Read(NamedTuple):
    """`body` is without the running header and the foot. Both texts have single spaces."""

    size: tuple[float, float]
    text: str
    body: str
    lines: list[Area]
    paths: list[Area]
    images: int


def read(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [_page(page) for page in document]


def text_of(pages):
    return " ".join(page.body for page in pages)


def picture(path, number=0, per_mm=2):
    """Rows of blue, green and red bytes."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        bitmap = document[number].render(scale=per_mm * MM)
        assert bitmap.n_channels == 3
        return _rows(bitmap)


def detail(path, left, top, side, per_mm):
    """Rows of greys, of a square on the first page."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        width, height = document[0].get_size()
        crop = left / MM, height - (top + side) / MM, width - (left + side) / MM, top / MM
        bitmap = document[0].render(scale=per_mm * MM, crop=crop, grayscale=True)
        return _rows(bitmap)


def has_colour(path, number=0):
    return any(not row[0::3] == row[1::3] == row[2::3] for row in picture(path, number))


def _rows(bitmap):
    data, length = bytes(bitmap.buffer), bitmap.width * bitmap.n_channels
    return [data[start : start + length] for start in range(0, len(data), bitmap.stride)]


def _loosely(words):
    return r"\s*".join(map(re.escape, "".join(words.split())))


def _page(page):
    width, height = page.get_size()
    words = page.get_textpage()

    def area(left, bottom, right, top):
        return Area(left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)

    objects = list(page.get_objects())
    text = words.get_text_range()
    head, foot = (
        words.get_text_bounded(0, y, width, y + 15.5 / MM) for y in (height - 15.5 / MM, 0)
    )
    body = re.sub(f"{_loosely(head)}|{_loosely(foot)}", "", text, count=2)
    return Read(
        (width * MM, height * MM),
        " ".join(text.split()),
        " ".join(body.split()),
        [area(*words.get_rect(n)) for n in range(words.count_rects())],
        [area(*each.get_bounds()) for each in objects if each.type == FPDF_PAGEOBJ_PATH],
        sum(each.type == FPDF_PAGEOBJ_IMAGE for each in objects),
    )
