"""Who can be struck from where: melee, long reach, lines of fire and charges."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmscreen.rules.board import reach, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, Facing, Square
from gmscreen.rules.board.position import SOLID, Board
from gmscreen.rules.board.squares import (
    ahead,
    around,
    front_diagonals,
    sides,
    steps_between,
    towards,
)
from gmscreen.rules.combat import Outcome, Request, Token, helpless
from gmscreen.rules.combat.board_rules import Reach
from gmscreen.text import Message, msg


class Shot(NamedTuple):
    """A line of fire at a target. `obstacle` is the first square that blocks it, if one does."""

    target_id: str
    obstacle: Square | None = None
    why: Message | None = None


def melee_squares(board: Board, origin: Square, facing: Facing, way: Reach) -> list[Square]:
    """The squares that a weapon strikes: the front, and a long reach's two front diagonals."""
    diagonals = front_diagonals(origin, facing) if way == "long" else ()
    return [ahead(origin, facing), *(s for s in diagonals if not board.is_pinched(origin, s))]


def longest_arm(board: Board, combatant_id: str) -> Reach:
    return "long" if "long" in board.profile(combatant_id).weapons else "front"


def melee_targets(board: Board, combatant_id: str) -> list[str]:
    """The foes whom a figure can strike in melee, as it stands and faces."""
    token, foes = board.token(combatant_id), board.foes_of(combatant_id)
    arm = longest_arm(board, combatant_id)
    squares = {s for at in token.squares for s in melee_squares(board, at, token.facing, arm)}
    return list(dict.fromkeys(foe.id for square, foe in foes.items() if square in squares))


def posts_for(board: Board, attacker_id: str, target_id: str, way: Reach) -> list[Square]:
    """The places at which a figure's melee weapon reaches another, whatever the size of each."""
    near = (post for at in board.token(target_id).squares for post in posts(board, at, way))
    return list(dict.fromkeys(at for post in near for at in board.stances(attacker_id, post)))


def posts(board: Board, target: Square, way: Reach) -> list[Square]:
    """The squares from which a melee weapon strikes this one, once its bearer has turned."""
    return reach.zone(board, target) if way == "long" else sides(target)


def line(board: Board, origin: Square, direction: Square) -> Iterator[Square]:
    """The squares that a shot flies over, up to the first wall or closed door."""
    before, square = origin, (origin[0] + direction[0], origin[1] + direction[1])
    while board.at(square) not in SOLID and not board.is_pinched(before, square):
        yield square
        before, square = square, (square[0] + direction[0], square[1] + direction[1])


def shot(board: Board, shooter_id: str, target_id: str) -> Shot | None:
    """The shot at a target, or None if it is on none of the eight lines. Facing is ignored."""
    tried = (_shot(board, *pair, target_id) for pair in board.lines_between(shooter_id, target_id))
    return min(filter(None, tried), key=lambda each: bool(each.obstacle), default=None)


def flight(board: Board, shooter_id: str, target_id: str) -> tuple[Square, Square]:
    """The squares between which that shot flies."""
    aimed, pairs = shot(board, shooter_id, target_id), board.lines_between(shooter_id, target_id)
    return next(pair for pair in pairs if _shot(board, *pair, target_id) == aimed)


def _shot(board: Board, origin: Square, goal: Square, target_id: str) -> Shot | None:
    dx, dy = goal[0] - origin[0], goal[1] - origin[1]
    if origin == goal or (dx and dy and abs(dx) != abs(dy)):
        return None
    direction = ((dx > 0) - (dx < 0), (dy > 0) - (dy < 0))
    last = origin
    for last in line(board, origin, direction):
        if last == goal:
            return Shot(target_id)
        figure = board.standing.get(last) or board.lurking.get(last)
        if figure and figure is not board.occupants.get(origin) and figure.id != target_id:
            return Shot(target_id, last, msg("{name} blocks the shot.", name=figure.name))
    obstacle = (last[0] + direction[0], last[1] + direction[1])
    if board.is_pinched(last, obstacle):
        obstacle = (last[0] + direction[0], last[1])
    if board.at(obstacle) == CLOSED_DOOR:
        return Shot(target_id, obstacle, msg("A closed door blocks the shot."))
    return Shot(target_id, obstacle, msg("A wall blocks the shot."))


def shots(board: Board, shooter_id: str) -> list[Shot]:
    """The shot at each foe who is in line, blocked or not, whatever the shooter carries."""
    foes = dict.fromkeys(foe.id for foe in board.foes_of(shooter_id).values())
    aimed = (shot(board, shooter_id, key) for key in foes)
    return [each for each in aimed if each]


def charge_squares(board: Board, charger_id: str, target_id: str) -> list[Square]:
    """Where a charge ends: the front; if a friend has it, a long reach's diagonals, or the rear."""
    target, charger = board.token(target_id), board.fight.combatants[charger_id]

    def is_free(square: Square) -> bool:
        return board.at(square) not in SOLID and board.occupants.get(square, charger) is charger

    def free(squares: Iterable[Square]) -> list[Square]:
        places = (at for square in squares for at in board.stances(charger_id, square))
        return [
            at for at in dict.fromkeys(places) if all(map(is_free, board.under(charger_id, at)))
        ]

    fronts = edge(target, 1)
    holders = (board.occupants.get(front, charger) for front in fronts)
    if free(fronts) or all(each is charger or each.side != charger.side for each in holders):
        return free(fronts)
    arms = target.squares if longest_arm(board, charger_id) == "long" else ()
    corners = ((at, s) for at in arms for s in front_diagonals(at, target.facing))
    diagonals = (
        s for at, s in corners if ahead(at, target.facing) in fronts and not board.is_pinched(at, s)
    )
    return free(diagonals) or free(edge(target, -1))


def edge(token: Token, way: int) -> list[Square]:
    """The squares in front of a figure or, with a `way` of -1, behind it."""
    beyond = (ahead(square, token.facing, way) for square in token.squares)
    return [square for square in beyond if square not in token.squares]


def is_behind(board: Board, attacker_id: str, target_id: str) -> bool:
    return not set(edge(board.token(target_id), -1)).isdisjoint(board.token(attacker_id).squares)


def charges(routes: reach.Routes) -> dict[Square, list[str]]:
    """Each square where a charge can end this turn, and those whom it can strike from there.

    A charge is a way of entering a fight, so it starts outside the target's zone.
    """
    board, charger_id = routes.board, routes.combatant_id
    foes = board.foes_of(charger_id)
    if not foes or turns.has_attacked(board, charger_id):
        return {}
    within = routes.costs()
    found: dict[Square, list[str]] = {}
    covered = {square for at in within for square in board.under(charger_id, at)}
    near = (foe.id for square, foe in foes.items() if not covered.isdisjoint(around(square)))
    for key in dict.fromkeys(near):
        if routes.start not in posts_for(board, charger_id, key, "long"):
            for end in filter(within.__contains__, charge_squares(board, charger_id, key)):
                found.setdefault(end, []).append(key)
    return found


def is_charging(board: Board, charger_id: str, target_id: str) -> bool:
    """Whether it has moved in a charge at the target, still stands there, and has yet to strike."""
    return (
        turns.move_of(board, charger_id).charged == target_id
        and board.token(charger_id).at in charge_squares(board, charger_id, target_id)
        and not turns.has_attacked(board, charger_id)
    )


def facing_for(board: Board, attacker_id: str, target_id: str) -> Facing:
    return towards(*board.lines_between(attacker_id, target_id)[0], board.token(attacker_id).facing)


def out_of_reach(board: Board, attacker_id: str, target_id: str, way: Reach) -> Message | None:
    """Why a weapon can't reach the target, if so. On its own turn, the attacker may face it."""
    token, target = board.token(attacker_id), board.token(target_id)
    if way == "shot":
        aimed = shot(board, attacker_id, target_id)
        return aimed.why if aimed else msg("A shot travels only in a straight or diagonal line.")
    may_turn = turns.cannot_turn(board, attacker_id) is None
    facing = facing_for(board, attacker_id, target_id) if may_turn else token.facing
    if any(
        s in target.squares for at in token.squares for s in melee_squares(board, at, facing, way)
    ):
        return None
    if way == "long":
        return msg("A polearm reaches only the square in front and the two beside it.")
    return msg("Melee reaches only the square in front.")


def attack_on(board: Board, attacker_id: str, target_id: str) -> tuple[Request, Message | None]:
    """An attack with the weapon that suits where they stand, and the rule if none does."""
    weapons = board.profile(attacker_id).weapons
    faults = {way: out_of_reach(board, attacker_id, target_id, way) for way in weapons}
    way = next((way for way in weapons if faults[way] is None), None)
    if is_behind(board, attacker_id, target_id):
        for blade in (arm for arm in weapons if arm != "shot" and faults[arm] is None):
            stab = board.rules.request("back", attacker_id, target_id, weapons[blade])
            if board.system.actions.objection(board.fight, stab) is None:
                return stab, None
    if is_charging(board, attacker_id, target_id):
        for arm in weapons:
            if arm != "shot" and faults[arm] is None:
                return board.rules.request("charge", attacker_id, target_id, weapons[arm]), None
    if way is None:
        is_in_line = "shot" in weapons and shot(board, attacker_id, target_id)
        way = "shot" if is_in_line else next(iter(weapons))
    return board.rules.request("single", attacker_id, target_id, weapons[way]), faults[way]


def objection(board: Board, request: Request) -> Message | None:
    """The rule of the board that an action breaks. Whoever is not on the board is exempt."""
    return _too_far(board, request) or _not_this_turn(board, request)


def _is_on_the_board(board: Board, request: Request) -> bool:
    return not board.is_plain and request.actor in board.tokens and request.target in board.tokens


def _too_far(board: Board, request: Request) -> Message | None:
    touch = None if board.is_plain else board.rules.touch_of(board.fight, request)
    request = touch or request
    if not _is_on_the_board(board, request):
        return None
    attacker_id, target_id = request.actor, request.target or ""
    lines = board.lines_between(attacker_id, target_id)
    if touch and steps_between(*lines[0]) > 1:
        return msg("A touch reaches only the square beside, and not diagonally.")
    kind = board.rules.blow_of(board.fight, request)
    if kind is None:
        return None
    blow, way = kind
    if blow == "free":
        if any(goal in reach.zone(board, origin) for origin, goal in lines):
            return None
        return msg("An enemy controls only the squares around it.")
    if blow == "back" and not is_behind(board, attacker_id, target_id):
        return msg("A backstab is made from the square behind the foe.")
    return out_of_reach(board, attacker_id, target_id, way)


def _not_this_turn(board: Board, request: Request) -> Message | None:
    kind = board.rules.blow_of(board.fight, request) if _is_on_the_board(board, request) else None
    if kind is None or kind[0] == "free":
        return None
    attacker_id, target_id = request.actor, request.target or ""
    if kind[0] == "charge" and not is_charging(board, attacker_id, target_id):
        if board.token(attacker_id).at in charge_squares(board, attacker_id, target_id):
            return msg("A charge is a move that starts outside the enemy's zone.")
        return msg("A charge is a move that ends on the enemy's front, unless a friend holds it.")
    return turns.cannot_attack_again(board, attacker_id) or _sworn_to_another(board, request)


def _sworn_to_another(board: Board, request: Request) -> Message | None:
    engaged = board.fight.combatants.get(turns.move_of(board, request.actor).engaged or "")
    if engaged is None or engaged.id == request.target or turns.has_attacked(board, request.actor):
        return None
    return msg("That last step was spared a free attack only to fight {name}.", name=engaged.name)


def before_acting(board: Board, request: Request) -> Outcome:
    """Readies an action: refuses it if out of reach, and warns if only the turn forbids it."""
    rule = objection(board, request)
    if rule and (request.force or _too_far(board, request)):
        # A sleeper can't turn to its target, but that is the lesser reason.
        rule = helpless.why_not(board.fight.combatants[request.actor]) or rule
        board = board.overruling(rule, request.force, [request.actor])
    elif rule:
        board = board.warning(rule)
    return Outcome(squared_up(board, request).fight, board.events, board.warnings)


def squared_up(board: Board, request: Request) -> Board:
    """Turns an attacker to its target, who is its opponent from then on."""
    attacker_id, target_id = request.actor, request.target or ""
    if not _is_on_the_board(board, request):
        return board
    if not board.rules.blow_of(board.fight, request) or turns.cannot_turn(board, attacker_id):
        return board
    facing = facing_for(board, attacker_id, target_id)
    return board.with_token(attacker_id, facing=facing, opponent=target_id)
