"""Small pieces that several lists draw."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from gmscreen.rules.combat import Severity
from gmscreen.ui.look import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# A state is never told by colour alone: each has its icon too.
SEVERITY_LOOK = {
    Severity.WHOLE: ("heart", "good"),
    Severity.HURT: ("heart-half-full", "warning"),
    Severity.CRITICAL: ("heart-broken", "danger"),
    Severity.DOWN: ("sleep", "muted"),
    Severity.DEAD: ("skull", "muted"),
}
SIDE_ICONS = {"party": "shield-account", "enemy": "sword-cross"}


def shortened(metrics: QFontMetrics, text: str, width: int) -> str:
    """Keeps a closing number, which is all that tells one guard from another."""
    if metrics.horizontalAdvance(text) <= width:
        return text
    head, _, last = text.rpartition(" ")
    head, tail = (head, f" {last}") if head and last.isdigit() else (text, "")
    room = width - metrics.horizontalAdvance(tail)
    return metrics.elidedText(head, Qt.TextElideMode.ElideRight, room) + tail


def draw_text(
    painter: QPainter,
    area: QRect,
    text: str,
    role: str = "text",
    font: QFont | None = None,
    align: Qt.AlignmentFlag = LEFT,
) -> int:
    """Draws one line, shortened to fit, and returns its width."""
    painter.setFont(font or theme.font())
    painter.setPen(theme.colour(role))
    metrics = painter.fontMetrics()
    text = shortened(metrics, text, area.width())
    painter.drawText(area, align, text)
    return metrics.horizontalAdvance(text)


def fill_rounded(painter: QPainter, area: QRect | QRectF, role: str, opacity: float = 1.0) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(role, opacity))
    radius = min(theme.px(4), area.height() / 2)
    painter.drawRoundedRect(area, radius, radius)
