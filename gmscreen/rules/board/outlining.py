"""Turns a map's figures into combatants, with sheets and tokens."""

from gmscreen.rules.board.delve import Delve
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import AnySystem, Combatant, Fight, Token, Tracker
from gmscreen.rules.combat.board_rules import Outline
from gmscreen.rules.sheets import Sheet


def sheet_for(figure: Figure, system: AnySystem) -> Sheet:
    """A sheet for a figure that has none in the library."""
    if system.board is None:
        sheet: Sheet = system.sheets.quick({})
        return sheet
    return system.board.sheet_for(Outline(*(getattr(figure, name) for name in Outline._fields)))


def token_for(figure: Figure, combatant: Combatant, system: AnySystem) -> Token:
    """A figure's token. It holds only what differs from the sheet, so edits to that count."""
    token = Token(at=figure.at, facing=figure.facing, figure_id=figure.id, is_large=figure.is_large)
    if system.board is None:
        return token
    own, movement = system.board.profile(combatant), figure.movement
    if movement is None and figure.dexterity is not None:
        movement = system.board.movement_for(figure.dexterity)
    # The editor starts a library figure's mark from its sheet, so there no mark is a choice too.
    is_marked = figure.intelligent or bool(figure.character_id)
    differs = is_marked and figure.intelligent != own.intelligent
    return token.evolve(
        movement=None if movement == own.movement else movement,
        has_long_reach=figure.has_long_reach and "long" not in own.weapons,
        intelligent=figure.intelligent if differs and figure.side == "enemy" else None,
    )


def as_drawn(dungeon: Dungeon, system: AnySystem) -> Board:
    """A board with every figure on it at once, under its own id and with a made-up sheet."""
    combatants = {}
    for figure in dungeon.fitted_figures():
        sheet = sheet_for(figure, system)
        combatant = Combatant(id=figure.id, name=figure.name, side=figure.side, sheet=sheet)
        token = token_for(figure, combatant, system)
        combatants[figure.id] = combatant.evolve(token=token, is_neutral=figure.is_neutral)
    delve = Delve(id=dungeon.id, arrived=tuple(combatants))
    fight = Fight(Tracker(system=system.id, order=tuple(combatants)), combatants)
    return Board(dungeon, delve, fight, system)
