"""An imported figure's outline: paths that add ink or take it away, one over another.

As text, each layer is a line: `ink` or `hole`, its rule, its stroke's width, and its path data.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gmscreen.readers.figures.path_data import Segment, parse_path

# The longer side of the box around all the layers.
SIDE = 1000
FILL_RULES = ("nonzero", "evenodd")


class Layer(NamedTuple):
    """`rule` is a fill rule, or else a stroke's cap and join, such as `round-miter`."""

    ink: bool
    rule: str
    width: float
    segments: tuple[Segment, ...]


def write_layers(layers: Iterable[Layer]) -> str:
    return "\n".join(
        f"{'ink' if layer.ink else 'hole'} {layer.rule} {_number(layer.width)} "
        + "".join(map(_segment, layer.segments))
        for layer in layers
    )


def read_layers(outline: str) -> list[Layer]:
    """Raises `ValueError` for text that `write_layers` did not write."""
    layers = []
    for line in outline.splitlines():
        effect, rule, width, data = line.split(" ", 3)
        layers.append(Layer(effect == "ink", rule, float(width), tuple(parse_path(data))))
    return layers


def _segment(segment: Segment) -> str:
    return segment.kind + " ".join(f"{_number(p.real)} {_number(p.imag)}" for p in segment.points)


def _number(value: float) -> str:
    # Adding zero turns a negative zero into a plain one.
    return f"{round(value, 1) + 0.0:g}"
