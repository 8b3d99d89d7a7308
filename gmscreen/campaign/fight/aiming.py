"""Aiming a spell, on the board or off it."""

from collections.abc import Sequence
from functools import partial

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.rules.board import areas
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import Request
from gmscreen.rules.combat.acting import action_of
from gmscreen.rules.combat.board_rules import Placing, catching


def completed(campaign: Campaign, request: Request, chosen: Sequence[str] = ()) -> Request:
    """With a target and all whom it would take: those `chosen`, or else the game's proposal."""
    rules, board = campaign.system.board, campaign.board
    if chosen:
        return areas.aimed(board, catching(request._replace(target=chosen[0]), chosen))
    if rules is None:
        return request
    return areas.aimed(
        board, rules.completed(campaign.fight, request, _placing(board, request.actor))
    )


def best(campaign: Campaign, actor_id: str) -> Request | None:
    """The spell that they would do best to cast, if any beats their weapons."""
    rules = campaign.system.board
    placing = _placing(campaign.board, actor_id)
    found = rules.best_power(campaign.fight, actor_id, placing) if rules else None
    return found if found and action_of(found.action, campaign.system).powers else None


def _placing(board: Board | None, actor_id: str) -> Placing | None:
    is_on_it = board and not board.is_plain and actor_id in board.tokens
    return partial(areas.placed, board) if board and is_on_it else None
