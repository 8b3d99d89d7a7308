"""The figures that are SVG files in `resources/heraldry/figures/`."""

from xml.etree import ElementTree

from PySide6.QtGui import QPainterPath

from gmscreen import paths
from gmscreen.drawing.figures.pen import shape


def artwork(name: str) -> QPainterPath:
    """Every edge of an even-odd path is a true boundary, so its curves can stay as drawn."""
    drawing = ElementTree.parse(paths.resource(f"heraldry/figures/{name}.svg"))
    return shape(" ".join(path.attrib["d"] for path in drawing.iterfind(".//{*}path")))
