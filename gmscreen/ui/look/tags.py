"""A row of pills, which shrink to fit without losing a number."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter

from gmscreen.ui.look import icons, theme
from gmscreen.ui.look.painting import draw_text, fill_rounded, shortened
from gmscreen.ui.look.theme import px

_GAP, _ICON, _COUNT, _SHORTEST_NAME = 3, 13, 18, 34
_NAME_AND_FIGURE = re.compile(r"(.+?)((?: ·)? \+?\d.{0,8})?", re.DOTALL)


class Tag(NamedTuple):
    """Where room is short, one with an `icon` is that icon and its `figure`."""

    text: str
    ink: str
    icon: str = ""
    figure: str = ""


def fitted(tags: Sequence[Tag], room: int) -> list[Tag]:
    """The tags as they are drawn, which is with an icon only if they have lost their words.

    Those with icons come first, as they take the least room. Any that don't fit are left out.
    """
    whole = [tag._replace(icon="") for tag in tags]
    if sum(map(_width, whole)) <= room:
        return whole
    shown = list[Tag]()
    for tag in sorted(tags, key=lambda each: not each.icon):
        left = room - sum(map(_width, shown)) - px(_COUNT) * (len(shown) < len(tags) - 1)
        short = tag._replace(text=tag.figure) if tag.icon else _cut(tag, left)
        if _width(short) > left:
            break
        shown.append(short)
    return shown


def draw_tags(painter: QPainter, area: QRect, tags: Sequence[Tag]) -> None:
    """From the left. Those that don't fit are counted at the end."""
    shown, font = fitted(tags, area.width()), theme.font(12)
    pill = QRect(area.left(), area.center().y() - px(19) // 2 + 1, 0, px(19))
    for tag in shown:
        pill.setWidth(_width(tag) - px(_GAP))
        fill_rounded(painter, pill, tag.ink, 0.12)
        inside = pill.adjusted(px(_GAP), 0, 0, 0)
        if tag.icon:
            inside.setLeft(icons.draw(painter, tag.icon, tag.ink, inside.left(), pill, _ICON) + 1)
        draw_text(painter, inside, tag.text, tag.ink, font)
        pill.translate(_width(tag), 0)
    if unseen := len(tags) - len(shown):
        pill.setRight(area.right())
        draw_text(painter, pill, f"+{unseen}", "muted", font)


def _width(tag: Tag) -> int:
    text = QFontMetrics(theme.font(12)).horizontalAdvance(tag.text)
    return text + 3 * px(_GAP) + 1 + px(_ICON) * bool(tag.icon)


def _cut(tag: Tag, room: int) -> Tag:
    """Shortens the name, and keeps the number that follows it."""
    found = _NAME_AND_FIGURE.fullmatch(tag.text)
    name, figure = found.groups("") if found else ("", "")
    for_name = max(room - _width(tag._replace(text=figure)) - 1, px(_SHORTEST_NAME))
    return tag._replace(text=shortened(QFontMetrics(theme.font(12)), name, for_name) + figure)
