"""The menu commands for playing on the board."""

from collections.abc import Callable

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import DELVE
from gmscreen.rules.board.dungeon import Dungeon
from gmscreen.rules.features import BOARD_RULES
from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Entries, Menu, Shell, at_table, is_open
from gmscreen.ui.commands.targets import on_board
from gmscreen.ui.state.workspaces import BOARD


def _delving(shell: Shell) -> bool:
    return at_table(shell) and shell.session.campaign.board is not None


def _by_the_rules(shell: Shell) -> bool:
    return _delving(shell) and shell.session.campaign.system.board is not None


def _enemys_turn(shell: Shell) -> bool:
    active = shell.session.campaign.fight.active if _by_the_rules(shell) else None
    return active is not None and active.side == "enemy"


def _fighting(shell: Shell) -> bool:
    return _by_the_rules(shell) and shell.session.campaign.fight.started


def _chosen(shell: Shell) -> Dungeon | None:
    from gmscreen.campaign.dungeons import dungeons

    prepared = dungeons.prepared(shell.session.campaign)
    opened = (d for d in prepared if d.id == shell.session.drafts.opened.dungeon)
    return next(opened, prepared[0] if prepared else None)


def _has_played(shell: Shell) -> bool:
    return is_open(shell) and bool(shell.session.campaign.all(DELVE))


def _start_afresh(shell: Shell) -> None:
    """Restarts the play in a dungeon: at the table, the one on it, and otherwise the open one."""
    from gmscreen.campaign.dungeons.play import entering

    board = shell.session.campaign.board if at_table(shell) else None
    if dungeon := board.dungeon if board else _chosen(shell):
        shell.session.play(lambda table: entering.start_afresh(table, dungeon))


def _bring(shell: Shell, *, under_the_fight: bool) -> None:
    from gmscreen.campaign.dungeons.play import entering

    session, chosen = shell.session, _chosen(shell)
    if chosen is None:
        session.say(msg("There is no dungeon yet. Draw or generate one first."), "warning")
        return
    bring: Callable[[Table, Dungeon], Done] = (
        entering.lay_under if under_the_fight else entering.enter
    )
    shell.desk.go_to(BOARD.id)
    board = session.campaign.board
    if board and board.dungeon.id == chosen.id:
        session.say(msg("{name} is already on the table.", name=chosen.name))
    else:
        session.play(lambda table: bring(table, chosen))


def _leave(shell: Shell) -> None:
    from gmscreen.campaign.dungeons.play import entering

    session = shell.session
    if board := session.campaign.board:
        session.drafts.opened.dungeon = board.dungeon.id
    session.play(entering.leave)


def _split_experience(shell: Shell) -> None:
    session = shell.session
    if not session.campaign.fight.started:
        shell.desk.show_aftermath(session.campaign.fight)
    elif (board := session.campaign.board) and board.threats:
        session.say(msg("Experience is split once the fight has ended."), "warning")
    else:
        session.play(Table.end)


def _show_tables(shell: Shell) -> None:
    from gmscreen.ui.dialogs.find_tables import FindTables

    FindTables(shell.session, shell.desk).show()


def _toggle_quiet(shell: Shell) -> None:
    drafts = shell.session.drafts
    drafts.opens_doors_quietly = not drafts.opens_doors_quietly
    on_board.shown(shell).hands.ask(None)


_in_play = on_board.when(_delving)
_ruled = on_board.when(_by_the_rules, BOARD_RULES)
_for_enemy = on_board.when(_enemys_turn, BOARD_RULES)
_FIGURE = (
    _in_play("next_figure", msg("Take the next figure in hand"), lambda p: p.next_figure(), "F"),
    _in_play("turn_right", msg("Turn right"), lambda p: p.hands.turn(1), "R"),
    _in_play("turn_left", msg("Turn left"), lambda p: p.hands.turn(-1), "Shift+R"),
    _in_play(
        "work_door", msg("Open or close the door beside it"), lambda p: p.hands.work_door(), "D"
    ),
    _ruled(
        "intelligent", msg("Mark or unmark as intelligent"), lambda p: p.hands.toggle_intelligent()
    ),
    _in_play("neutral", msg("Mark or unmark as neutral"), lambda p: p.hands.toggle_neutral()),
    _in_play("large", msg("Mark or unmark as large"), lambda p: p.hands.toggle_large()),
    _in_play("lift_token", msg("Take the figure off the board"), lambda p: p.hands.lift()),
    _in_play(
        "place_all",
        msg("Place all who are off the board"),
        lambda p: p.hands.run(lambda d: d.place_the_rest()),
    ),
)
_SQUARE = (
    _in_play(
        "place_here", msg("Put the figure here, freely"), lambda p: p.hands.place(p.square), "M"
    ),
    _in_play(
        "swing_door",
        msg("Open or close the door, at no cost"),
        lambda p: p.hands.run(lambda d: d.swing_door(p.square)),
    ),
    _in_play(
        "bring_in",
        msg("Bring the waiting figure to the table"),
        lambda p: p.hands.run(lambda d: d.bring_in(p.square)),
    ),
    _in_play(
        "reveal_room",
        msg("Put the room on the players' map"),
        lambda p: p.hands.run(lambda d: d.reveal(p.square)),
    ),
    _in_play(
        "disclose",
        msg("Reveal what is hidden here"),
        lambda p: p.hands.run(lambda d: d.disclose(p.square)),
    ),
)
_VIEW = (
    _in_play("board_in", msg("Zoom in on the board"), lambda p: p.view.zoom(1)),
    _in_play("board_out", msg("Zoom out of the board"), lambda p: p.view.zoom(-1)),
    _in_play("fit_board", msg("Show the whole board"), lambda p: p.view.fit()),
)
ENTRIES: Entries = (
    Command(
        "enter_dungeon",
        msg("Enter the dungeon with the party"),
        lambda s: _bring(s, under_the_fight=False),
    ),
    Command(
        "lay_map",
        msg("Use the dungeon as this fight's map"),
        lambda s: _bring(s, under_the_fight=True),
    ),
    Command("leave_dungeon", msg("Leave the dungeon"), _leave, enabled=_delving),
    Command("restart_dungeon", msg("Start the dungeon afresh"), _start_afresh, enabled=_has_played),
    None,
    _for_enemy(
        "play_enemy",
        msg("Accept the enemy's proposal"),
        lambda p: p.hands.play_enemies(all_in_a_row=False),
        "E",
    ),
    _for_enemy(
        "play_enemies",
        msg("Play all the enemies in a row"),
        lambda p: p.hands.play_enemies(all_in_a_row=True),
        "Shift+E",
    ),
    on_board.when(_fighting, BOARD_RULES)(
        "explore_on",
        msg("End the fight and explore"),
        lambda p: p.hands.run(lambda d: d.explore_on()),
    ),
    None,
    _ruled(
        "seek_treasure",
        msg("Search for treasure and secret doors"),
        lambda p: p.hands.search("treasure"),
        "S",
    ),
    _ruled("seek_traps", msg("Search for traps"), lambda p: p.hands.search("traps"), "Shift+S"),
    _ruled("gather", msg("Gather the party"), lambda p: p.hands.gather(), "G"),
    Command(
        "quiet_doors",
        msg("Open doors on the way quietly"),
        _toggle_quiet,
        "Q",
        _by_the_rules,
        checked=lambda s: is_open(s) and s.session.drafts.opens_doors_quietly,
        needs=BOARD_RULES,
    ),
    Menu(msg("The figure in hand"), _FIGURE),
    Menu(msg("The square at the cursor"), _SQUARE),
    Menu(msg("Zoom"), _VIEW),
    None,
    Command(
        "split_experience",
        msg("Split the experience…"),
        _split_experience,
        enabled=_by_the_rules,
        needs=BOARD_RULES,
    ),
    _ruled(
        "count_beaten",
        msg("Count the experience of those who fled or surrendered"),
        lambda p: p.hands.run(lambda d: d.count_the_beaten()),
    ),
    Command("find_tables", msg("Treasure and trap tables…"), _show_tables, needs=BOARD_RULES),
)
