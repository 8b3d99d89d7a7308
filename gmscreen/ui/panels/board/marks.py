"""What is painted over the map for the chosen figure. A square is 1 by 1."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from gmscreen.drawing.board import Look, square_rect
from gmscreen.drawing.board.strokes import letters, outlined, pen
from gmscreen.drawing.figures.pen import disc, shape, turned
from gmscreen.rules.board import reach, striking, turns
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.position import SOLID
from gmscreen.rules.board.reach import Route
from gmscreen.rules.board.squares import STEPS, towards
from gmscreen.ui.look import theme
from gmscreen.ui.panels.board.outlook import Outlook, Preview

_CHEVRONS = "M-.2.02L0-.18L.2.02 M-.2.22L0 .02L.2.22"
_SIGHTS = "M0-.62V-.4 M.62 0H.4 M0 .62V.4 M-.62 0H-.4"
_CROSS = "M-.2-.2L.2.2 M.2-.2L-.2.2"
_TICK = "M-.1 0L-.03.08L.1-.08"


def paint_ground(painter: QPainter, outlook: Outlook, preview: Preview, look: Look) -> None:
    """Under the tokens: the reach, the enemies' zones and the lines of fire."""
    moves, board = outlook.moves, outlook.board
    for square in outlook.token.squares if outlook.token else ():
        painter.fillRect(square_rect(square), theme.colour("accent", 0.4))
    if moves is None or outlook.figure is None or outlook.token is None:
        return
    is_hero = outlook.figure.side == "party"
    foes = board.threats if is_hero and not turns.is_exploring(board) else {}
    near = (foe for foe in foes if not moves.reach.keys().isdisjoint(reach.zone(board, foe)))
    zones = {s for foe in near for s in reach.zone(board, foe) if board.at(s) not in SOLID}
    tint(painter, moves.reach.keys() - zones, theme.colour(outlook.figure.side, 0.26))
    tint(painter, moves.reach.keys() & zones, theme.colour("warning", 0.36))
    carries_a_bow = "shot" in board.profile(moves.combatant_id).weapons
    for shot in outlook.shots:
        origin, goal = striking.flight(board, moves.combatant_id, shot.target_id)
        if goal == preview.square or not shot.obstacle:
            ink = theme.colours.danger if shot.obstacle else theme.colours.good
            width = 0.07 if carries_a_bow or goal == preview.square else 0.03
            painter.strokePath(_through([origin, goal]), _dashed(ink, width))
    paint_route(painter, outlook, preview, look)


def paint_route(painter: QPainter, outlook: Outlook, preview: Preview, look: Look) -> None:
    route = preview.plan.route if preview.plan else None
    if route is None and outlook.proposal:
        route = outlook.proposal.route
    if route:
        door = preview.plan.door if preview.plan else None
        _paint_path(painter, route, door, look)


def paint_marks(painter: QPainter, outlook: Outlook, preview: Preview, look: Look) -> None:
    """Over the tokens: charges, targets, what blocks a shot, what has been found, and the cost."""
    board, colours = outlook.board, theme.colours
    for square in board.found:
        corner = QPointF(square[0] + 0.8, square[1] + 0.2)
        outlined(painter, disc(0.18).translated(corner), colours.good, look.token_rim, 0.02)
        painter.strokePath(shape(_TICK).translated(corner), pen(colours.panel, 0.05))
    if outlook.moves is None:
        return
    for square, targets in outlook.moves.charges.items():
        way = towards(square, board.token(targets[0]).at, "north")
        chevrons = turned(shape(_CHEVRONS), 90 * list(STEPS).index(way))
        painter.strokePath(chevrons.translated(_middle(square)), pen(colours.danger, 0.08))
    for square in outlook.melee:
        paint_sights(painter, square, colours.danger)
    carries_a_bow = "shot" in board.profile(outlook.moves.combatant_id).weapons
    for shot in outlook.shots:
        goal = striking.flight(board, outlook.moves.combatant_id, shot.target_id)[1]
        if shot.obstacle and goal == preview.square:
            _paint_cross(painter, shot.obstacle, look)
        elif carries_a_bow and not shot.obstacle and goal not in outlook.melee:
            paint_sights(painter, goal, colours.good)
    if outlook.proposal and outlook.proposal.target_id:
        paint_sights(painter, board.token(outlook.proposal.target_id).at, look.active)
    if (plan := preview.plan) and plan.route:
        for enemy_id, square in plan.route.provoked:
            blow = _through([board.token(enemy_id).at, square])
            painter.strokePath(blow, _dashed(colours.danger, 0.08))
            _paint_badge(painter, square, "!", colours.danger, look)
        ink = colours.danger if plan.rule else colours.text
        _paint_badge(painter, plan.goal, str(plan.cost), ink, look)


def _middle(square: Square) -> QPointF:
    return square_rect(square).center()


def _through(squares: Iterable[Square]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([_middle(square) for square in squares]))
    return path


def _dashed(ink: str, width: float) -> QPen:
    dashes = pen(ink, width)
    dashes.setDashPattern([2, 2])
    return dashes


def tint(painter: QPainter, squares: Iterable[Square], ink: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawRects([square_rect(square, 0.05) for square in squares])
    painter.restore()


def _paint_path(painter: QPainter, route: Route, door: Square | None, look: Look) -> None:
    ink = theme.colours.text
    if len(route.squares) > 1:
        painter.strokePath(_through(route.squares), pen(ink, 0.09))
        painter.fillPath(disc(0.15).translated(_middle(route.end)), QColor(ink))
    for square in (*route.doors, *([door] if door else [])):
        painter.setPen(pen(look.active, 0.09))
        painter.drawRect(square_rect(square, 0.04))


def paint_sights(painter: QPainter, square: Square, ink: str) -> None:
    sights = shape(_SIGHTS).translated(_middle(square))
    painter.strokePath(sights, pen(ink, 0.1))
    painter.strokePath(disc(0.5).translated(_middle(square)), pen(ink, 0.07))


def _paint_cross(painter: QPainter, square: Square, look: Look) -> None:
    cross = shape(_CROSS).translated(_middle(square))
    painter.strokePath(cross, pen(look.ground, 0.22))
    painter.strokePath(cross, pen(theme.colours.danger, 0.11))


def _paint_badge(painter: QPainter, square: Square, text: str, ink: str, look: Look) -> None:
    outlined(painter, disc(0.33).translated(_middle(square)), ink, look.ground, 0.04)
    painter.fillPath(letters(text, 0.36, 0.48).translated(_middle(square)), theme.colour("panel"))
