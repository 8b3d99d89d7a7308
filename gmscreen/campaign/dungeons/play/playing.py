"""The operations of the board. Each is one undo step."""

from collections.abc import Sequence
from functools import partial

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.dungeons import find_tables
from gmscreen.campaign.dungeons.play import combatants
from gmscreen.campaign.fight.passing import EXPLORING, Lapse
from gmscreen.campaign.fight.table import Table
from gmscreen.model.kind import Changes
from gmscreen.model.records import DELVE, SLAIN
from gmscreen.rules.board import doors, enemies, joining, revealing, searching, seating, walking
from gmscreen.rules.board.delve import Slain
from gmscreen.rules.board.drafting.edits import NO_ROOM
from gmscreen.rules.board.dungeon import Facing, Square
from gmscreen.rules.board.planning import Plan
from gmscreen.rules.board.position import SOLID, Board, Means
from gmscreen.rules.board.rooms import rooms_of
from gmscreen.rules.combat import AnySystem, Combatant, Outcome, Side, helpless, rounds
from gmscreen.rules.combat.board_rules import Sought
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.events import Event
from gmscreen.text import Message, Text, UserError, msg

_SIDES: tuple[Side, ...] = ("party", "enemy")


def board_of(campaign: Campaign) -> Board:
    board = campaign.board
    if board is None:
        raise UserError(msg("There is no dungeon on the table."))
    return board


def means_of(table: Table, system: AnySystem) -> Means:
    campaign = table.campaign
    return Means(
        {side: campaign.context(system, table.dice_for(side)) for side in _SIDES},
        partial(combatants.recruit, campaign, system),
        partial(find_tables.entries, campaign),
    )


def save(
    table: Table,
    label: Message,
    board: Board,
    also: Changes | None = None,
    lapse: Lapse | None = None,
) -> Done:
    outcome = Outcome(board.fight, board.events, board.warnings)
    is_same = board.delve is table.campaign.delve
    changes = dict(also or {}) | ({} if is_same else {(DELVE, board.delve.id): board.delve})
    return table.commit(label, outcome, changes, lapse=lapse)


class Delving:
    """The dungeon that is on a table. Whatever a rule refuses can be done with `force`."""

    def __init__(self, table: Table, *, force: bool = False) -> None:
        self._table, self._force = table, force
        self._board = revealing.noticing(revealing.as_seen(board_of(table.campaign)))
        self._means = means_of(table, self._board.system)

    def go(self, plan: Plan) -> Done:
        board = walking.go(self._board, plan, self._means, force=self._force)
        lapse = EXPLORING if _rooms_held(board) - _rooms_held(self._board) else None
        return self._save(msg("Move {names}", names=self._names([plan.combatant_id])), board, lapse)

    def place(self, combatant_id: str, square: Square) -> Done:
        board = walking.place(self._board, combatant_id, square, self._means, force=self._force)
        return self._save(msg("Place {names}", names=self._names([combatant_id])), board)

    def bring_in(self, square: Square, to: Square | None = None) -> Done:
        """A figure that waits on the map comes to the table, where it stands or somewhere else."""
        figure = self._board.waiting.get(square)
        if figure is None:
            raise UserError(msg("Nobody is waiting on that square."))
        board, (key,) = joining.arrive(self._board, [figure], self._means)
        board = walking.place(board, key, to or square, self._means, force=self._force)
        board = revealing.look_around(board, self._means, self._board)
        return self._save(msg("Place {names}", names=board.fight.combatants[key].name), board)

    def place_the_rest(self) -> Done:
        ids = [combatant.id for combatant in self._board.unplaced]
        board = revealing.look_around(seating.seat(self._board, ids), self._means, self._board)
        if board.tokens.keys().isdisjoint(ids):
            raise UserError(msg("There is nobody to place, or no free square for them."))
        return self._save(msg("Place {names}", names=self._names(ids)), board)

    def lift(self, ids: Sequence[str]) -> Done:
        """Takes figures off the board. They stay at the table."""
        fight = self._board.fight
        fight = fight.replacing(*(fight.combatants[key].evolve(token=None) for key in ids))
        label = msg("Take {names} off the board", names=self._names(ids))
        return self._save(label, self._board.fighting(fight))

    def face(self, combatant_id: str, facing: Facing) -> Done:
        board = walking.face(self._board, combatant_id, facing, force=self._force)
        return self._save(msg("Turn {names}", names=self._names([combatant_id])), board)

    def toggle_intelligent(self, combatant_id: str) -> Done:
        was, name = self._board.profile(combatant_id).intelligent, self._names([combatant_id])
        label = (
            msg("{name} is not intelligent", name=name)
            if was
            else msg("{name} is intelligent", name=name)
        )
        return self._save(label, self._board.with_token(combatant_id, intelligent=not was))

    def toggle_large(self, combatant_id: str) -> Done:
        token = self._board.token(combatant_id)
        board = self._board.with_token(combatant_id, is_large=not token.is_large)
        if not token.is_large and any(
            self._board.at(s) in SOLID or self._board.name_at(s)
            for s in board.token(combatant_id).squares[1:]
        ):
            raise UserError(NO_ROOM)
        return self._save(msg("Edit {names}", names=self._names([combatant_id])), board)

    def gather(self, leader_id: str) -> Done:
        board = seating.gather(self._board, leader_id, self._means)
        if board.fight is self._board.fight:
            raise UserError(msg("Nobody can come any closer without opening a door."))
        return self._save(msg("Gather the party"), board)

    def close_door(self, combatant_id: str, door: Square) -> Done:
        board = doors.close(self._board, combatant_id, door, force=self._force)
        return self._save(msg("Close the door"), board)

    def swing_door(self, door: Square) -> Done:
        board = doors.swing(self._board, door, self._means, force=self._force)
        return self._save(msg("Open or close the door, at no cost"), board)

    def set_door(self, door: Square, *, is_open: bool, quietly: bool = False) -> Done:
        """Opens or closes a door by the GM's hand, from anywhere and at no cost."""
        if is_open:
            board = doors.open_freely(self._board, door, self._means, quietly=quietly)
            return self._save(msg("Open the door"), board)
        board = doors.close_freely(self._board, door, force=self._force)
        return self._save(msg("Close the door"), board)

    def reveal(self, square: Square) -> Done:
        board = revealing.show_room(self._board, square)
        return self._save(msg("Put the room on the players' map"), board)

    def disclose(self, square: Square) -> Done:
        board = searching.disclose(self._board, square, self._means)
        return self._save(msg("Reveal what is hidden here"), board)

    def search(self, ids: Sequence[str], sought: Sought) -> Done:
        board = self._board
        for seeker_id in ids:
            board = searching.search(board, seeker_id, sought, self._means, force=self._force)
        lapse = EXPLORING._replace(action=f"search {sought}", by=ids)
        return self._save(msg("Search by {names}", names=self._names(ids)), board, lapse)

    def play_enemies(self, *, all_in_a_row: bool) -> Done:
        """Passes the turn on, unless a blow has left a choice open, such as a saving throw."""
        board, played = self._board, {}
        while (enemy := board.fight.active) and enemy.side == "enemy" and enemy.id in board.tokens:
            played[enemy.id], before = enemy, board
            if can_act(enemy, board.system) and not helpless.cause(enemy):
                real_dice = self._table.rolls_real_dice("enemy") and self._table.dice
                dice = real_dice or enemies.steady_dice(board, enemy.id)
                board = enemies.play(board, enemies.propose(board, enemy.id, dice), self._means)
            if _offers(board) > _offers(before):
                break
            board = board.after(rounds.next_turn(board.fight, self._table.context))
            if not (all_in_a_row and board.foes_of(enemy.id)):
                break
        if not played:
            raise UserError(msg("It is not the turn of an enemy on the board."))
        return self._save(msg("Turn of {name}", name=self._names(list(played))), board)

    def explore_on(self) -> Done:
        """Ends the fight and clears away the slain, whose experience stays in the tally.

        Whoever has fled goes on fleeing.
        """
        fight = self._board.fight
        fight = fight.replacing(*(_for_good(c) for c in fight.in_order() if c.side == "enemy"))
        board = self._board.after(rounds.end(fight, self._table.context))
        board = joining.without_the_slain(board, self._means)
        return self._save(msg("End the fight and explore"), board)

    def count_the_beaten(self) -> Done:
        """Adds those who have fled or surrendered to the tally, as if they had been slain."""
        beaten = uncounted(self._table.campaign)
        if not beaten:
            raise UserError(msg("No enemy has fled or surrendered."))
        label = msg("Count the experience of {names}", names=self._names([b.id for b in beaten]))
        changes: Changes = {(SLAIN, each.id): each for each in beaten}
        return self._table.campaign.commit(label, changes, [Event(label, secret=True)])

    def _names(self, ids: Sequence[str]) -> Text:
        return names_label([self._board.fight.combatants[key].name for key in ids])

    def _save(self, label: Message, board: Board, lapse: Lapse | None = None) -> Done:
        """Exploring takes its `lapse` only out of a fight, and in a game that has rules for it."""
        if self._board.fight.started or self._board.is_plain:
            lapse = None
        return save(self._table, label, revealing.look_around(board, self._means), lapse=lapse)


def uncounted(campaign: Campaign) -> list[Slain]:
    """The enemies who have fled or surrendered, as the tally would have them if the GM agrees."""
    board = campaign.board
    if board is None or board.is_plain:
        return []
    enemies = (c for c in board.fight.in_order() if c.side == "enemy")
    return [
        Slain(id=c.id, name=c.name, experience=max(board.rules.worth(c), 0), spared=True)
        for c in enemies
        if board.is_beaten(c) and c.id not in campaign.all(SLAIN)
    ]


def _rooms_held(board: Board) -> set[frozenset[Square]]:
    """The rooms that have a hero in them. A doorway is none."""
    rooms = rooms_of(board.dungeon)
    heroes = (c for c in board.fight.in_order() if c.side == "party")
    return {room for c in heroes if c.token and len(room := rooms.at(c.token.at)) > 1}


def _for_good(enemy: Combatant) -> Combatant:
    """Makes the conditions that an enemy brought on itself outlast the fight."""
    own = (
        c.evolve(source=None) if c.source == enemy.id and not c.level else c
        for c in enemy.conditions
    )
    return enemy.evolve(conditions=tuple(own))


def _offers(board: Board) -> int:
    return len(board.system.actions.follow_ups(board.fight))
