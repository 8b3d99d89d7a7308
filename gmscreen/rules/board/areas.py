"""Where a spell or a breath reaches on the board, and who is caught in it."""

from collections.abc import Iterator

from gmscreen.rules.board import striking
from gmscreen.rules.board.dungeon import Square
from gmscreen.rules.board.position import SOLID, Board
from gmscreen.rules.board.squares import LINES, STEPS, steps_between, towards
from gmscreen.rules.combat import Request
from gmscreen.rules.combat.board_rules import AT, CAUGHT, Spread, catching, caught_by
from gmscreen.text import Message, msg, nmsg


def spread_of(board: Board | None, request: Request) -> Spread | None:
    """None unless the request is one that spreads, by someone on a board with rules."""
    if board is None or board.is_plain or request.actor not in board.tokens:
        return None
    return board.rules.spread_of(board.fight, request)


def distance(one: Square, other: Square) -> int:
    """A diagonal counts as one square."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def nearest(board: Board, combatant_id: str, to: Square) -> Square:
    """The square of a figure, which may be large, that is nearest to another."""
    return min(board.token(combatant_id).squares, key=lambda square: steps_between(square, to))


def centre(board: Board, request: Request, spread: Spread) -> Square | None:
    """The square that it is aimed at, or None for a target who is off the board."""
    if spread.reach == 0:
        return board.token(request.actor).at
    if at := request.text(AT):
        x, y = map(int, at.split(","))
        return x, y
    token = board.tokens.get(request.target or "")
    return nearest(board, request.target or "", board.token(request.actor).at) if token else None


def within_range(board: Board, user_id: str, spread: Spread) -> Iterator[Square]:
    """The squares at which it can be aimed."""
    origin = board.token(user_id).at
    if spread.is_missile:
        for direction in LINES:
            for square in striking.line(board, origin, direction):
                if distance(origin, square) <= (spread.reach or 0):
                    yield square
                if square in board.standing or square in board.lurking:
                    break
        return
    reach = spread.size if spread.shape in ("fan", "cone") else spread.reach
    for (x, y), length in board.terrain.seen_from(origin).runs() if reach else ():
        if reach and abs(y - origin[1]) <= reach:
            row = range(max(x, origin[0] - reach), min(x + length, origin[0] + reach + 1))
            squares = ((each, y) for each in row if board.at((each, y)) not in SOLID)
            yield from (s for s in squares if not spread.is_touch or steps_between(origin, s) == 1)


def covered(board: Board, request: Request, spread: Spread) -> list[Square]:
    """The squares of its area that no wall hides."""
    aimed, size = centre(board, request, spread), spread.size
    if aimed is None or not spread.shape:
        return []
    x, y = aimed if spread.shape == "radius" else nearest(board, request.actor, aimed)
    rows, columns = range(y - size, y + size + 1), range(x - size, x + size + 1)
    near = [(across, down) for down in rows for across in columns]
    return [s for s in _inside(board, request, spread, near) if board.at(s) not in SOLID]


def aimed(board: Board | None, request: Request) -> Request:
    """With everyone who is in its area, and any others whom the GM has named.

    For several who are named, it is centred between them if the first does not cover them all.
    """
    spread = spread_of(board, request)
    if not (board and spread and spread.shape and centre(board, request, spread)):
        return request
    named = caught_by(request) if CAUGHT in request.options else []
    inside = _caught(board, request, spread)
    if not set(named) <= set(inside) and AT not in request.options:
        xs, ys = zip(
            *(board.tokens.get(k, board.token(request.actor)).at for k in named), strict=True
        )
        middle = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
        moved = request._replace(options={**request.options, AT: "{},{}".format(*middle)})
        if board.at(middle) not in SOLID and set(named) <= set(
            there := _caught(board, moved, spread)
        ):
            request, inside = moved, there
    return catching(request, dict.fromkeys((*named, *inside)))


def placed(board: Board, request: Request) -> Request | None:
    """The request as it would fall, or None if it can't reach."""
    return None if objection(board, request) else aimed(board, request)


def objection(board: Board, request: Request) -> Message | None:
    spread = spread_of(board, request)
    if spread is None:
        return None
    others = [key for key in caught_by(request) if key in board.tokens and key != request.actor]
    if not spread.shape:
        ends = ((k, board.lines_between(request.actor, k)[0][1]) for k in others)
        rules = (_out_of_range(board, request.actor, end, spread, k) for k, end in ends)
        return next(filter(None, rules), None) if spread.reach else None
    at = centre(board, request, spread)
    if at and (rule := _out_of_range(board, request.actor, at, spread)):
        return rule
    inside = _caught(board, request, spread) if at and CAUGHT in request.options else others
    outside = tuple(board.fight.combatants[key].name for key in others if key not in inside)
    return msg("Outside the area: {names}.", names=outside) if outside else None


def _caught(board: Board, request: Request, spread: Spread) -> list[str]:
    """Nearest to the centre first."""
    at = centre(board, request, spread) or (0, 0)
    inside = sorted(
        _inside(board, request, spread, list(board.occupants)), key=lambda s: distance(at, s)
    )
    return list(dict.fromkeys(board.occupants[square].id for square in inside))


def _inside(board: Board, request: Request, spread: Spread, squares: list[Square]) -> list[Square]:
    """A fan or a cone opens from its user's square, the way that they would face."""
    user, at = board.token(request.actor), centre(board, request, spread)
    if at is None or not board.dungeon.contains(at):
        return []
    origin = at if spread.shape == "radius" else nearest(board, request.actor, at)
    near = [square for square in squares if distance(origin, square) <= spread.size]
    if spread.shape != "radius":
        dx, dy = STEPS[towards(origin, at, user.facing)]
        offsets = ((s, s[0] - origin[0], s[1] - origin[1]) for s in near)
        near = [s for s, x, y in offsets if 0 < x * dx + y * dy >= abs(x * dy + y * dx)]
    if set(near) <= {origin}:
        return near
    sight = board.terrain.seen_from(origin)
    return [square for square in near if square in sight]


def _out_of_range(
    board: Board, user_id: str, at: Square, spread: Spread, target_id: str = ""
) -> Message | None:
    origin = nearest(board, user_id, at)
    reach = spread.size if spread.shape in ("fan", "cone") else spread.reach
    if reach is None or at == origin:
        return None
    if spread.is_touch:
        is_beside = steps_between(origin, at) == 1
        return (
            None
            if is_beside
            else msg("A touch reaches only the square beside, and not diagonally.")
        )
    if distance(origin, at) > reach:
        return nmsg("It reaches only {n} square.", "It reaches only {n} squares.", reach)
    target_id = target_id or (board.occupants[at].id if at in board.occupants else "")
    if spread.is_missile and target_id:
        return striking.out_of_reach(board, user_id, target_id, "shot")
    if board.at(at) in SOLID or at not in board.terrain.seen_from(origin):
        return msg("A wall or a door is in the way.")
    return None
