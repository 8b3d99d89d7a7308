"""Searching a room for treasure and secret doors, or for traps."""

from gmscreen.rules.board import findings, revealing, turns
from gmscreen.rules.board.delve import Search
from gmscreen.rules.board.dungeon import SECRET_DOOR, TRAP, TREASURE, Square
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.board.squares import GROUND, Area, sides
from gmscreen.rules.combat.board_rules import Sought
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.events import Event
from gmscreen.text import Message, UserError, msg, nmsg


def quota(board: Board) -> int:
    """How many may make each search in a room: half the living party, rounded down."""
    party = (c for c in board.fight.in_order() if c.side == "party")
    return sum(not is_dead(member, board.system) for member in party) // 2


def cannot_search(board: Board, seeker_id: str, sought: Sought) -> Message | None:
    seeker, square = board.fight.combatants[seeker_id], board.token(seeker_id).at
    room = board.room(square)
    if seeker.side != "party":
        return msg("Only the party searches.")
    if rule := turns.cannot_act(board, seeker):
        return rule
    if board.dungeon.at(square) not in GROUND:
        return msg("{name} must be inside a room to search it.", name=seeker.name)
    if sought == "treasure" and _is_held(board, room):
        return msg("Treasure and secret doors wait until the room's enemies are all dead.")
    made = [search for search in board.delve.searches if search.at in room]
    for search in made:
        if search.seeker not in (seeker_id, seeker.character_id):
            continue
        if search.sought == sought:
            return msg("{name} has already made that search here.", name=seeker.name)
        return msg(
            "{name} has made the other search here, and nobody makes both.", name=seeker.name
        )
    if sum(search.sought == sought for search in made) >= quota(board):
        return nmsg(
            "Only half the party, rounded down, may make each search in a room: {n} hero.",
            "Only half the party, rounded down, may make each search in a room: {n} heroes.",
            quota(board),
        )
    return None


def search(
    board: Board, seeker_id: str, sought: Sought, means: Means, *, force: bool = False
) -> Board:
    """Has a hero search their room. The roll is secret, so failure looks like an empty room."""
    seeker, square = board.fight.combatants[seeker_id], board.token(seeker_id).at
    board = board.overruling(cannot_search(board, seeker_id, sought), force, [seeker_id])
    made = Search(at=square, seeker=seeker.character_id or seeker_id, sought=sought)
    board = board.delving(searches=(*board.delve.searches, made))
    succeeded, event = board.rules.search(seeker, sought, means.contexts[seeker.side])
    board = board.telling(event._replace(secret=True))
    hidden = _hidden(board, square, sought) if succeeded else []
    for place, symbol in hidden:
        board = _find(board, seeker_id, place, symbol, means)
    if hidden:
        return board
    if sought == "traps":
        message = msg("{name} searches for traps, and finds none", name=seeker.name)
    else:
        message = msg("{name} searches for treasure and secret doors in vain", name=seeker.name)
    return board.telling(Event(message, about=(seeker_id,)))


def disclose(board: Board, square: Square, means: Means) -> Board:
    """Lets the GM reveal a secret door, trap or treasure, with no roll."""
    symbol = board.at(square)
    if symbol not in (SECRET_DOOR, TRAP, TREASURE) or square in board.found:
        raise UserError(msg("Nothing is hidden there."))
    return _find(board, "", square, symbol, means)


def _is_held(board: Board, room: Area) -> bool:
    """Whether a room has a living enemy, seen or not, who has neither fled nor surrendered."""
    inside = (
        c
        for at, c in board.occupants.items()
        if at in room and c.side == "enemy" and not c.is_neutral
    )
    lurking = (f for at, f in board.waiting.items() if at in room and f.is_hostile)
    survivors = board.delve.survivors_by_figure
    unmet = (f.id not in survivors or not board.is_beaten(survivors[f.id]) for f in lurking)
    return any(unmet) or not all(map(board.is_beaten, inside))


def _hidden(board: Board, square: Square, sought: Sought) -> list[tuple[Square, str]]:
    """What a search finds. A room where the map has no treasure holds one from the table, once.

    Traps are also found on its thresholds, which could not be searched without stepping on them.
    """
    room = board.room(square)
    rim = {side for inside in room for side in sides(inside)} - room
    wanted = TRAP if sought == "traps" else TREASURE
    marked = [s for s in (room | rim if wanted == TRAP else room) if board.at(s) == wanted]
    hidden = [(s, wanted) for s in sorted(marked) if s not in board.found]
    if sought == "traps":
        return hidden
    if not marked and not any(f.symbol == TREASURE and f.at in room for f in board.delve.finds):
        hidden.append((square, TREASURE))
    return hidden + [(s, SECRET_DOOR) for s in sorted(rim) if board.at(s) == SECRET_DOOR]


def _find(board: Board, seeker_id: str, square: Square, symbol: str, means: Means) -> Board:
    """Makes a find known. Its details stay with the GM, to be told in their own words."""
    name = board.fight.combatants[seeker_id].name if seeker_id else msg("The party")
    message = {
        SECRET_DOOR: msg("{name} finds a secret door", name=name),
        TRAP: msg("{name} finds a trap", name=name),
        TREASURE: msg("{name} finds treasure", name=name),
    }[symbol]
    is_seen = bool(seeker_id) or square in board.delve.chart
    about = (seeker_id,) if seeker_id else ()
    board = board.telling(Event(message, (), "good", about, secret=not is_seen))
    if symbol == SECRET_DOOR or board.is_plain:
        board = findings.note(board, square)
    elif symbol == TRAP:
        board = findings.uncover(board, square, means)[0]
    else:
        board = findings.unearth(board, square, means)
    return revealing.charted(board, [board.terrain.stretch(square)]) if is_seen else board
