"""Walks an SVG's tree, and lists what it paints in the order in which it does."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from gmscreen.readers.figures.basic_shapes import path_data
from gmscreen.readers.figures.layers import Layer
from gmscreen.readers.figures.limits import MAX_SEGMENTS, Budget, check_nesting
from gmscreen.readers.figures.measures import (
    Box,
    Transform,
    bounds,
    fitting,
    length,
    parse_transform,
    view_box,
)
from gmscreen.readers.figures.path_data import Segment, parse_path
from gmscreen.readers.figures.styles import StyleSheet, lightness, opacity

_GROUPS = ("svg", "g", "a", "switch")
_CHARACTERS_AN_ELEMENT = 1000


class Mark(NamedTuple):
    layer: Layer
    lightness: float
    opacity: float
    fills_page: bool = False


class _Context(NamedTuple):
    transform: Transform
    style: dict[str, str]
    depth: int


def painted_marks(root: Element, budget: Budget) -> list[Mark]:
    return list(_Walk(root, budget).visit(root, _Context(Transform(), {}, 0)))


class _Walk:
    def __init__(self, root: Element, budget: Budget) -> None:
        self._root = root
        self._budget = budget
        self._sheet = StyleSheet(root)
        self._by_link = {f"#{each.get('id')}": each for each in root.iterfind(".//*[@id]")}
        size = (length(root.get(side), 100, 100) for side in ("width", "height"))
        self._page = view_box(root) or Box(0, 0, *size)

    def visit(self, element: Element, outer: _Context) -> Iterator[Mark]:
        check_nesting(outer.depth)
        # Long attributes are charged too, as `use` can have them read thousands of times.
        characters = sum(map(len, element.attrib.values()))
        self._budget.spend(elements=1 + characters // _CHARACTERS_AN_ELEMENT)
        style = self._sheet.style(element, outer.style)
        if style.get("display") == "none":
            return
        transform = outer.transform.around(parse_transform(element.get("transform", "")))
        context = _Context(transform, style, outer.depth + 1)
        if element.tag == "use":
            yield from self._used(element, context)
        elif element.tag == "svg" and element is not self._root:
            yield from self._framed(element, element, context)
        elif element.tag in _GROUPS:
            yield from self._children(element, context)
        elif style.get("visibility") not in ("hidden", "collapse"):
            yield from self._shape(element, context)

    def _children(self, element: Element, context: _Context) -> Iterator[Mark]:
        for child in element:
            yield from self.visit(child, context)

    def _used(self, use: Element, context: _Context) -> Iterator[Mark]:
        target = self._by_link.get(use.get("href") or use.get("xlink:href", ""))
        if target is None:
            return
        if target.tag == "symbol":
            style = self._sheet.style(target, context.style)
            yield from self._framed(target, use, context._replace(style=style))
        else:
            shift = Transform(origin=complex(length(use.get("x")), length(use.get("y"))))
            moved = context._replace(transform=context.transform.around(shift))
            yield from self.visit(target, moved)

    def _framed(self, content: Element, frame: Element, context: _Context) -> Iterator[Mark]:
        left, top = length(frame.get("x")), length(frame.get("y"))
        width = length(frame.get("width"), self._page.width, self._page.width)
        height = length(frame.get("height"), self._page.height, self._page.height)
        placing = Transform(origin=complex(left, top))
        if view := view_box(content):
            placing = fitting(view, Box(left, top, width, height))
        return self._children(
            content, context._replace(transform=context.transform.around(placing))
        )

    def _shape(self, element: Element, context: _Context) -> Iterator[Mark]:
        parsed = islice(parse_path(path_data(element, self._page)), MAX_SEGMENTS + 1)
        segments = context.transform.segments(parsed)
        self._budget.spend(segments=len(segments))
        if len(segments) < 2:
            return
        fills_page = self._fills_page(element, segments)
        mask = self._by_link.get(context.style.get("mask", "").removeprefix("url").strip("()'\""))
        if fills_page and mask is not None:
            # Some icon sets paint the whole page through a mask, whose white is then the figure.
            for mark in self._children(mask, context._replace(style={})):
                yield mark._replace(lightness=1 - mark.lightness)
        else:
            yield from _fill_and_stroke(segments, context, fills_page)

    def _fills_page(self, element: Element, segments: tuple[Segment, ...]) -> bool:
        box = bounds(segments)
        if box.width < 0.95 * self._page.width or box.height < 0.95 * self._page.height:
            return False
        return element.tag == "rect" or _is_rectangle(segments, box)


def _is_rectangle(segments: tuple[Segment, ...], box: Box) -> bool:
    """Whether it keeps to the corners of its box, and visits all four."""
    offsets = [point - box.centre for segment in segments for point in segment.points]
    in_corners = all(
        abs(offset.real) > 0.49 * box.width and abs(offset.imag) > 0.49 * box.height
        for offset in offsets
    )
    corners = {(offset.real > 0, offset.imag > 0) for offset in offsets}
    return in_corners and len(corners) == 4 and len(offsets) <= 5


def _fill_and_stroke(
    segments: tuple[Segment, ...], context: _Context, fills_page: bool
) -> Iterator[Mark]:
    style = context.style
    fill, stroke = lightness(style, "fill"), lightness(style, "stroke")
    if fill is not None and sum(len(segment.points) for segment in segments) > 2:
        rule = "evenodd" if style.get("fill-rule") == "evenodd" else "nonzero"
        yield Mark(Layer(True, rule, 0, segments), fill, opacity(style, "fill"), fills_page)
    width = length(style.get("stroke-width"), 1) * context.transform.magnification
    if stroke is not None and width > 0:
        cap, join = style.get("stroke-linecap"), style.get("stroke-linejoin")
        cap = cap if cap in ("round", "square") else "butt"
        join = join if join in ("round", "bevel") else "miter"
        layer = Layer(True, f"{cap}-{join}", width, segments)
        yield Mark(layer, stroke, opacity(style, "stroke"))
