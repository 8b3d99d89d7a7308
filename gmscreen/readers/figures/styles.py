"""How an element is painted: its attributes, simple style sheets, and the lightness of colours."""

import re
from xml.etree.ElementTree import Element

from gmscreen.readers.figures.measures import length

_INHERITED = frozenset(
    {"color", "fill", "fill-opacity", "fill-rule", "visibility"}
    | {"stroke", "stroke-linecap", "stroke-linejoin", "stroke-opacity", "stroke-width"}
)
_PROPERTIES = _INHERITED | {"display", "mask", "opacity"}
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_WHITES = frozenset(("white", "snow", "ivory", "whitesmoke", "ghostwhite", "floralwhite"))
_MIDDLE_TONE = 0.5


class StyleSheet:
    """Only rules for one tag, class or id, which is what drawing programs write."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, dict[str, str]] = {}
        for sheet in root.iter("style"):
            for rule in _COMMENT.sub("", sheet.text or "").split("}"):
                selectors, _, body = rule.partition("{")
                declared = _declarations(body)
                for selector in selectors.split(","):
                    self._rules.setdefault(selector.strip(), {}).update(declared)

    def style(self, element: Element, parent: dict[str, str]) -> dict[str, str]:
        own = {name: element.attrib[name].strip() for name in _PROPERTIES & element.attrib.keys()}
        classes = (f".{name}" for name in element.get("class", "").split())
        for selector in ("*", element.tag, *classes, f"#{element.get('id')}"):
            own |= self._rules.get(selector, {})
        own |= _declarations(element.get("style", ""))
        style = {name: value for name, value in parent.items() if name in _INHERITED}
        style |= {name: value for name, value in own.items() if value != "inherit"}
        style["opacity"] = str(length(own.get("opacity"), 1) * length(parent.get("opacity"), 1))
        return style


def lightness(style: dict[str, str], part: str) -> float | None:
    """Of the `fill` or the `stroke`, from 0 for black to 1 for white. None if it isn't painted."""
    colour = style.get(part, "black" if part == "fill" else "none").lower()
    if colour == "currentcolor":
        colour = style.get("color", "black").lower()
    if colour in ("none", "transparent"):
        return None
    if channels := _channels(colour):
        red, green, blue, alpha = (*channels, 1)[:4]
        return 0.3 * red + 0.59 * green + 0.11 * blue if alpha else None
    return 1 if colour in _WHITES else 0 if colour == "black" else _MIDDLE_TONE


def opacity(style: dict[str, str], part: str) -> float:
    return length(style.get("opacity"), 1) * length(style.get(f"{part}-opacity"), 1)


def _channels(colour: str) -> list[float]:
    if _HEX.fullmatch(colour):
        digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
        return [channel / 255 for channel in bytes.fromhex(digits)]
    values = re.findall(r"[0-9.]+%?", colour) if colour.startswith("rgb") else []
    return [length(value, whole=255) / 255 for value in values] if len(values) >= 3 else []


def _declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {
        name.strip(): value.replace("!important", "").strip()
        for name, _, value in pairs
        if name.strip() in _PROPERTIES
    }
