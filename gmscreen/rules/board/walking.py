"""Carrying out a move, square by square, with all that happens on the way."""

from dataclasses import replace
from itertools import pairwise

from gmscreen.rules.board import doors, findings, revealing, striking, turns
from gmscreen.rules.board.dungeon import CLOSED_DOOR, TRAP, Facing, Square
from gmscreen.rules.board.planning import Plan, barred
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.board.reach import STEP, Route
from gmscreen.rules.board.squares import towards
from gmscreen.rules.combat import RuleBreach, Token, acting
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.events import Event
from gmscreen.text import UserError, msg, nmsg


def go(board: Board, plan: Plan, means: Means, *, force: bool = False) -> Board:
    mover_id = plan.combatant_id
    board = board.overruling(plan.rule, force, [mover_id])
    if plan.route is None:
        return place(board, mover_id, plan.goal, means, force=True)
    walk = _Walk(board, plan, means)
    if not walk.follow(plan.route):
        return revealing.look_around(walk.cut_short(), means)
    board = walk.reported()
    if plan.door:
        board = turn_to(board, mover_id, plan.door)
        board = doors.opened_by(board, mover_id, plan.door, means, plan.quietly)
    if plan.foe:
        board = board.with_token(mover_id, facing=striking.facing_for(board, mover_id, plan.foe))
    if plan.charge:
        board = turns.noting(board, mover_id, charged=plan.foe)
    if plan.route.engaged:
        board = turns.noting(board, mover_id, engaged=plan.route.engaged)
    return revealing.look_around(board, means)


def place(
    board: Board, combatant_id: str, square: Square, means: Means, *, force: bool = False
) -> Board:
    """Lets the GM put a figure on a square, with no cost, free attack or trap."""
    if not board.dungeon.contains(square):
        raise UserError(msg("That is off the edge of the map."))
    if not force and (rule := barred(board, combatant_id, square)):
        raise RuleBreach(rule)
    combatant = board.fight.combatants[combatant_id]
    token = (combatant.token or Token(at=square)).evolve(at=square)
    placed = board.fighting(board.fight.replacing(combatant.evolve(token=token)))
    return revealing.look_around(placed, means, board)


def face(board: Board, combatant_id: str, facing: Facing, *, force: bool = False) -> Board:
    rule = None if board.is_plain else turns.cannot_turn(board, combatant_id)
    return board.overruling(rule, force, [combatant_id]).with_token(combatant_id, facing=facing)


def turn_to(board: Board, combatant_id: str, square: Square) -> Board:
    token = board.token(combatant_id)
    return board.with_token(combatant_id, facing=towards(token.at, square, token.facing))


class _Walk:
    """A move under way, cut short by a fall, a trap, new figures or the start of a fight.

    For new figures it stops on the first square that no friend holds.
    """

    def __init__(self, board: Board, plan: Plan, means: Means) -> None:
        self._board, self._means, self._quietly = board, means, plan.quietly
        self._id, self._walker = plan.combatant_id, board.fight.combatants[plan.combatant_id]
        held = (square for square, c in board.occupants.items() if c.id != self._id)
        self._taken = {at for square in held for at in board.stances(self._id, square)}
        self._arrived, self._was_fighting = board.delve.arrived, board.fight.started
        self._last_free = board.token(self._id).at
        self._unreported = 0

    def follow(self, route: Route) -> bool:
        for here, there in pairwise(route.squares):
            if self._board.at(there) == CLOSED_DOOR:
                self._open(there)
            if self._has_met_someone and (here not in self._taken or self._is_newcomers(there)):
                return False
            for enemy_id, square in route.provoked:
                if square == here and not self._suffer(enemy_id):
                    return False
            if not self._step(there):
                return False
        return not self._has_met_someone

    def reported(self) -> Board:
        """The board, with the squares walked since the last event as one line of the log."""
        if count := self._unreported:
            name = self._walker.name
            moved = nmsg("{name} moves {n} square", "{name} moves {n} squares", count, name=name)
            self._board = self._board.telling(Event(moved, about=(self._id,)))
        self._unreported = 0
        return self._board

    def cut_short(self) -> Board:
        """The board with the walker on the last square that no friend holds."""
        return self.reported().with_token(self._id, at=self._last_free)

    @property
    def _has_met_someone(self) -> bool:
        board = self._board
        return (board.delve.arrived, board.fight.started) != (self._arrived, self._was_fighting)

    def _is_newcomers(self, square: Square) -> bool:
        there = (self._board.occupants.get(s) for s in self._board.under(self._id, square))
        return square not in self._taken and any(c and c.id != self._id for c in there)

    def _open(self, door: Square) -> None:
        before = turn_to(self.reported(), self._id, door)
        self._board = doors.opened_by(before, self._id, door, self._means, self._quietly)

    def _suffer(self, enemy_id: str) -> bool:
        provoked = (*turns.move_of(self._board, self._id).provoked, enemy_id)
        board = turns.noting(self.reported(), self._id, provoked=provoked)
        weapons = board.profile(enemy_id).weapons
        weapon = next(key for way, key in weapons.items() if way != "shot")
        request = board.rules.request("free", enemy_id, self._id, weapon)
        enemy = board.fight.combatants[enemy_id]
        message = msg(
            "{enemy} gets a free attack on {name}", enemy=enemy.name, name=self._walker.name
        )
        board = board.telling(Event(message, about=(enemy_id, self._id)))
        context = self._means.contexts[enemy.side]
        self._board = board.after(
            acting.perform(board.fight, request._replace(force=True), context)
        )
        return can_act(self._board.fight.combatants[self._id], board.system)

    def _step(self, square: Square) -> bool:
        before = self._board
        board = turn_to(before, self._id, square).with_token(self._id, at=square)
        # A step that ends a walk is no part of the fight which that walk has set off.
        self._board = board = turns.spending(board, self._id, STEP) if self._was_fighting else board
        self._unreported += 1
        if square not in self._taken:
            self._last_free = square
        self._look_around(before)
        for under in board.under(self._id, square) if self._walker.side == "party" else ():
            if board.at(under) == TRAP and under not in board.found:
                self._board = findings.spring(self.reported(), self._id, under, self._means)
                return False
        return True

    def _look_around(self, before: Board) -> None:
        """Looks around, and logs what comes of it after the steps that led there."""
        told = self._board.events
        self._board = revealing.look_around(self._board, self._means, before)
        if news := self._board.events[len(told) :]:
            self._board = replace(self._board, events=told)
            board = self.reported()
            self._board = replace(board, events=board.events + news)
