"""Bringing a dungeon to the table, and leaving it."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.campaign import encounters, library
from gmscreen.campaign.campaign import Campaign, Done
from gmscreen.campaign.delving import playing, recruiting, tables
from gmscreen.campaign.table import Table, newcomers
from gmscreen.model.records import DELVE, ONLY
from gmscreen.rules.board import revealing, seating
from gmscreen.rules.board.delve import Delve
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.rules.board.outlining import token_for
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import AnySystem, Combatant, Fight, Outcome, roster
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.events import Event
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import msg


def game_of(campaign: Campaign, dungeon: Dungeon) -> AnySystem:
    """That of its figures' sheets. With none, the game of the board if it has any heroes."""
    summaries = campaign.summaries()
    linked = (summaries.get(figure.character_id) for figure in dungeon.figures)
    if games := Counter(summary.system for summary in linked if summary):
        return SYSTEMS[games.most_common(1)[0][0]]
    system = tables.board_game(campaign)
    has_heroes = any(figure.side == "party" for figure in dungeon.figures)
    if has_heroes or not campaign.fight.combatants or library.party(campaign, system.id):
        return system
    return campaign.system


def enter(table: Table, dungeon: Dungeon) -> Done:
    """Clears the table of all but the party, who take the places of the map's heroes.

    A map with no figures is laid under the fight that is on the table, if there is one.
    """
    campaign = table.campaign
    if not dungeon.figures and any(c.side == "enemy" for c in campaign.fight.in_order()):
        return lay_under(table, dungeon)
    system = game_of(campaign, dungeon)
    means = playing.means_of(table, system)
    cleared, keepsakes = encounters.cleared(table, system)
    label = msg("Enter {name}", name=dungeon.name)
    board = Board(dungeon, Delve(dungeon_id=dungeon.id), campaign.fight, system)
    board = board.after(cleared._replace(fight=_off_the_board(cleared.fight)))
    board = board.telling(Event(label, tone="heading", secret=True))
    here = {combatant.character_id for combatant in board.fight.in_order()}
    absent = [(pc, 1) for pc in library.party(campaign, system.id) if pc.id not in here]
    if arriving := [c for c in newcomers(board.fight, absent) if not is_dead(c, system)]:
        board = board.after(roster.join(board.fight, arriving, means.contexts["party"]))
    heroes = [figure for figure in dungeon.figures if figure.side == "party"]
    board, strangers = _in_their_places(board, heroes)
    board = board.delving(arrived=tuple(figure.id for figure in heroes))
    if made := [c for c in means.recruit(strangers, board.fight) if not is_dead(c, system)]:
        board = board.after(roster.join(board.fight, made, means.contexts["party"]))
    board = revealing.look_around(_seated(board), means)
    if not board.tokens:
        board = board.warning(msg("There is no party yet: add player characters first."))
    return playing.save(table, label, board, library.changes_for(keepsakes))


def lay_under(table: Table, dungeon: Dungeon) -> Done:
    """As the map of the fight that is on the table. Its own figures only lend their squares."""
    campaign = table.campaign
    delve = Delve(dungeon_id=dungeon.id, arrived=tuple(figure.id for figure in dungeon.figures))
    board = Board(dungeon, delve, _off_the_board(campaign.fight), campaign.system)
    board, spare = _in_their_places(board, dungeon.figures)
    for figure in spare:
        unplaced = (c for c in board.fight.in_order() if c.token is None and c.side == figure.side)
        if combatant := next(unplaced, None):
            bare = Figure(id=figure.id, name=figure.name, at=figure.at, facing=figure.facing)
            board = _on(board, combatant, bare)
    board = revealing.look_around(_seated(board), playing.means_of(table, board.system))
    return playing.save(table, msg("Use {name} as the fight's map", name=dungeon.name), board)


def leave(table: Table) -> Done:
    """Everyone stays at the table, and the slain stay in the tally until they are awarded."""
    board = playing.board_of(table.campaign)
    label = msg("Leave {name}", name=board.dungeon.name)
    outcome = Outcome(_off_the_board(board.fight), (Event(label, tone="heading", secret=True),))
    return table.commit(label, outcome, {(DELVE, ONLY): None})


def _off_the_board(fight: Fight) -> Fight:
    return fight.replacing(*(c.evolve(token=None) for c in fight.in_order() if c.token))


def _in_their_places(board: Board, figures: Sequence[Figure]) -> tuple[Board, list[Figure]]:
    """Also gives the figures that nobody at the table plays."""
    unplayed = []
    for figure in figures:
        free = (c for c in board.fight.in_order() if c.token is None and c.side == figure.side)
        if player := next((c for c in free if recruiting.is_played_by(figure, c)), None):
            board = _on(board, player, figure)
        else:
            unplayed.append(figure)
    return board, unplayed


def _on(board: Board, combatant: Combatant, figure: Figure) -> Board:
    token = token_for(figure, combatant, board.system)
    return board.fighting(board.fight.replacing(combatant.evolve(token=token)))


def _seated(board: Board) -> Board:
    return seating.seat(board, [combatant.id for combatant in board.unplaced])
