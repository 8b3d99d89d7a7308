"""When the board explains an action better than the rule against it does."""

from gmscreen.rules.board import areas, enemies, turns
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import Request


def is_exploring(board: Board | None) -> bool:
    return board is not None and not board.is_plain and turns.is_exploring(board)


def with_its_area(board: Board | None, request: Request) -> Request | None:
    """With all whom it would catch, or None unless it has an area, as a breath does."""
    spread = areas.spread_of(board, request)
    return areas.aimed(board, request) if spread and spread.shape else None


def comes_after_a_move(board: Board | None, request: Request) -> bool:
    """Whether it is the attack that the board proposes for an enemy, once that enemy has moved."""
    if board is None or board.is_plain or request.actor not in board.tokens:
        return False
    active = board.fight.active
    if active is None or active.side != "enemy" or active.id != request.actor:
        return False
    proposal = enemies.propose(board, active.id, enemies.steady_dice(board, active.id))
    attack = proposal.attack
    is_same = attack and (attack.action, attack.target) == (request.action, request.target)
    return bool(is_same and proposal.route.cost)
