"""SVG's drawing elements, each as path data."""

from xml.etree.ElementTree import Element

from gmscreen.readers.figures.measures import Box, length


def path_data(element: Element, page: Box) -> str:
    """Empty for an element that draws no shape. Percentages are of the page."""

    def across(name: str, default: float = 0) -> float:
        return length(element.get(name), default, page.width)

    def down(name: str, default: float = 0) -> float:
        return length(element.get(name), default, page.height)

    match element.tag:
        case "path":
            return element.get("d", "")
        case "polygon":
            return f"M{element.get('points', '')}Z"
        case "polyline":
            return f"M{element.get('points', '')}"
        case "line":
            return f"M{across('x1')} {down('y1')} {across('x2')} {down('y2')}"
        case "circle":
            return _ellipse(across("cx"), down("cy"), across("r"), across("r"))
        case "ellipse":
            return _ellipse(across("cx"), down("cy"), across("rx"), down("ry"))
        case "rect":
            box = Box(across("x"), down("y"), across("width"), down("height"))
            return _rectangle(box, across("rx", down("ry")), down("ry", across("rx")))
    return ""


def _ellipse(x: float, y: float, rx: float, ry: float) -> str:
    if min(rx, ry) <= 0:
        return ""
    arc = f"A{rx} {ry} 0 0 1"
    return f"M{x - rx} {y}{arc} {x + rx} {y}{arc} {x - rx} {y}Z"


def _rectangle(box: Box, rx: float, ry: float) -> str:
    left, top, width, height = box
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{left} {top}h{width}v{height}h{-width}Z"
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    level, upright, arc = width - 2 * rx, height - 2 * ry, f"a{rx} {ry} 0 0 1"
    return (
        f"M{left + rx} {top}h{level}{arc} {rx} {ry}v{upright}{arc} {-rx} {ry}"
        f"h{-level}{arc} {-rx} {-ry}v{-upright}{arc} {rx} {-ry}Z"
    )
