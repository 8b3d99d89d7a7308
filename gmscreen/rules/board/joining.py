"""The figures of a map coming to the table, and the fight that they start."""

from collections.abc import Sequence

from gmscreen.rules.board.dungeon import Figure
from gmscreen.rules.board.position import Board, Means
from gmscreen.rules.combat import Combatant, order, roster, rounds
from gmscreen.rules.combat.health import can_act, is_dead
from gmscreen.rules.events import Event
from gmscreen.text import nmsg


def arrive(board: Board, figures: Sequence[Figure], means: Means) -> tuple[Board, list[str]]:
    """Brings figures to the table, with initiative if in a fight, and gives their new ids."""
    if not figures:
        return board, []
    survivors = board.delve.survivors_by_figure
    recruits = zip(figures, means.recruit(figures, board), strict=True)
    arriving = [
        _unless_displaced(board, _as_left(c, survivors.pop(f.id, None))) for f, c in recruits
    ]
    arrived = (*board.delve.arrived, *(figure.id for figure in figures))
    board = board.delving(arrived=arrived, survivors=tuple(survivors.values()))
    for side, context in means.contexts.items():
        if group := [c for c in arriving if c.side == side]:
            board = board.after(roster.muster(board.fight, group, context))
    return board, [c.id for c in arriving]


def engage(
    board: Board, arrived: Sequence[str], stirred: Sequence[str], means: Means, *, quietly: bool
) -> Board:
    """Starts a fight with enemies who have just `arrived`, or were there and are `stirred`.

    After a door that was opened `quietly`, they are surprised.
    """
    everyone = board.fight.combatants
    newcomers = [
        key for key in arrived if board.is_a_threat(everyone[key]) and not everyone[key].hidden
    ]
    if board.is_plain or not (newcomers or stirred):
        return board
    if board.fight.started:
        return _surprised(board, newcomers) if quietly and newcomers else board
    board = without_the_slain(board, means)
    for combatant in list(board.fight.in_order()):
        if combatant.initiative is None and can_act(combatant, board.system):
            context = means.contexts[combatant.side]
            board = board.after(order.roll_initiative(board.fight, [combatant.id], context))
    if quietly:
        board = _surprised(board, [c.id for c in board.fight.in_order() if c.side == "enemy"])
    return board.after(rounds.start(board.fight, means.contexts["enemy"]))


def without_the_slain(board: Board, means: Means) -> Board:
    """Takes dead and fled enemies off the table, so that they don't clutter the next fight."""
    enemies = (c for c in board.fight.in_order() if c.side == "enemy")
    slain = [enemy.id for enemy in enemies if is_dead(enemy, board.system) or board.is_gone(enemy)]
    if not slain:
        return board
    return board.fighting(roster.leave(board.fight, slain, means.contexts["enemy"]).fight)


def _as_left(recruit: Combatant, survivor: Combatant | None) -> Combatant:
    """A returning figure with the wounds of the last visit, unless that was in another game."""
    if not (survivor and survivor.token and recruit.token):
        return recruit
    if survivor.sheet.system != recruit.sheet.system:
        return recruit
    token = survivor.token.evolve(
        at=recruit.token.at, facing=recruit.token.facing, is_large=recruit.token.is_large
    )
    public_name = survivor.public_name or recruit.public_name
    if recruit.is_unique:  # the library knows what has befallen them since
        return recruit.evolve(public_name=public_name, token=token, conditions=survivor.conditions)
    return survivor.evolve(
        id=recruit.id,
        name=recruit.name,
        public_name=public_name,
        is_unique=False,
        token=token,
        hidden=survivor.hidden or recruit.hidden,
        sighting=None,
    )


def _unless_displaced(board: Board, newcomer: Combatant) -> Combatant:
    """The newcomer, without a token if their square is taken. The GM then finds them another."""
    is_taken = newcomer.token and not board.occupants.keys().isdisjoint(newcomer.token.squares)
    return newcomer.evolve(token=None) if is_taken else newcomer


def _surprised(board: Board, enemies: Sequence[str]) -> Board:
    """Marks enemies as surprised. Those whose place in this round has gone by still lose it."""
    fight = board.fight
    turns = [slot.turn for slot in rounds.slots(fight, board.system)]
    gone = turns[: turns.index(fight.tracker.active)] if fight.tracker.active in turns else []
    over = (*fight.tracker.over, *(turn for turn in gone if turn.combatant in enemies))
    message = nmsg(
        "The enemy is taken by surprise: the party goes first",
        "The enemies are taken by surprise: the party goes first",
        len(enemies),
    )
    if fight.started:
        message = nmsg(
            "The enemy is taken by surprise, and can't act before the party this round",
            "The enemies are taken by surprise, and can't act before the party this round",
            len(enemies),
        )
    board = board.fighting(order.surprise(fight.tracking(over=over), enemies))
    return board.telling(Event(message, tone="good", about=tuple(enemies)))
