"""A whole diagram: the terrain, the GM's remarks, and the tokens on top."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from gmscreen.drawing.board.looks import Look
from gmscreen.drawing.board.strokes import letters, outlined
from gmscreen.drawing.board.terrain import grown, paint_terrain, whole
from gmscreen.drawing.board.tokens import paint_token
from gmscreen.drawing.figures.pen import shape
from gmscreen.model.diagram import Diagram, Piece
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.combat import Severity


def square_rect(square: Square, inset: float = 0) -> QRectF:
    return QRectF(square[0] + inset, square[1] + inset, 1 - 2 * inset, 1 - 2 * inset)


def paint_diagram(
    painter: QPainter, diagram: Diagram, look: Look, area: QRect | None = None
) -> None:
    """Paints the squares of `area` and a little more. Remarks are numbered in order, from 1."""
    paint_terrain(painter, diagram, look, area)
    near = whole(diagram) if area is None else grown(area, 1)
    for piece in pieces_in(diagram, near):
        paint_token(painter, piece, look)
    for number, (square, _) in enumerate(diagram.remarks, 1):
        if near.contains(*square):
            paint_remark(painter, square, number, look)


def pieces_in(diagram: Diagram, area: QRect) -> list[Piece]:
    """From the bottom up: the fallen lie under whoever steps over them."""
    pieces = (
        piece
        for piece in diagram.pieces
        if area.intersects(QRect(*piece.at, piece.span, piece.span))
    )
    return sorted(pieces, key=lambda piece: (piece.severity < Severity.DOWN, piece.is_active))


def paint_remark(painter: QPainter, square: Square, number: int, look: Look) -> None:
    """A slip of paper in the square's corner."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(square[0] + 0.24, square[1] + 0.24)
    slip = shape("M-.21-.21H.21V.12L.12.21H-.21Z")
    outlined(painter, slip, "#ffffff" if look.saves_ink else "#fbeec1", look.token_rim, 0.025)
    painter.fillPath(letters(str(number), 0.26, 0.34), QColor(look.token_rim))
    painter.restore()
