import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.dungeons import dungeons, find_tables
from gmscreen.readers.maps import read_map
from gmscreen.text import render
from gmscreen.ui.dialogs.aftermath import Aftermath
from gmscreen.ui.dialogs.find_tables import FindTables
from gmscreen.ui.shell.application import open_window
from gmscreen.ui.widgets.panel import is_in_sight
from tests.ui.screen import LEFT

CELLS = """
###########
#A.+.....$#
#B.##g#####
###########

A: Aldara, hero, move 7, facing east
B: <b>Tom & "Jerry"</b>, hero, facing east
g: Goblin, enemy, facing north
"""


class Players:
    def __init__(self, screen):
        self.screen, self.campaign = screen, screen.campaign
        self.panel = screen.panel("board")

    def point(self, square):
        return self.panel.view.rect_of(square).center()

    def click(self, square):
        QTest.mouseClick(self.panel.view, LEFT, pos=self.point(square))
        self.screen.settle()

    def hover(self, square):
        self.panel.view.hovered.emit(square)
        self.screen.settle()
        return self.panel.hint.text()

    def drag(self, start, end):
        QTest.mousePress(self.panel.view, LEFT, pos=self.point(start))
        QTest.mouseMove(self.panel.view, self.point(end))
        QTest.mouseRelease(self.panel.view, LEFT, pos=self.point(end))
        self.screen.settle()

    def open_the_door(self):
        """Quietly, and on to the turn of Aldara."""
        self.click((3, 1))
        self.screen.press("1")
        self.until("Aldara")

    def until(self, name):
        while self.campaign.fight.active.name != name:
            self.screen.press("N")

    def __getitem__(self, name):
        return next(c for c in self.campaign.fight.in_order() if c.name == name)

    @property
    def prompt(self):
        return self.panel.prompt.text.text()

    @property
    def offers(self):
        return [button.text() for button in self.panel.prompt.buttons if button.isVisible()]


@pytest.fixture
def play(gm):
    dungeons.add(gm.campaign, read_map(CELLS))
    gm.menu("enter_dungeon")
    return Players(gm)


def test_with_no_dungeon_the_panel_says_what_to_do(gm):
    lobby = gm.panel("board").lobby
    assert lobby.isVisible()
    assert not lobby.enter.isVisible()
    gm.menu("enter_dungeon")
    assert "no dungeon yet" in gm.notice


def test_a_dungeon_that_was_left_offers_going_back_or_starting_afresh(play, gm):
    play.open_the_door()
    lobby = play.panel.lobby
    gm.menu("leave_dungeon")
    assert (lobby.enter.text(), len(gm.order)) == ("Go back in with the party", 2)
    gm.click(lobby.enter)
    assert gm.campaign.board.at((3, 1)) == "/"
    gm.menu("leave_dungeon")
    gm.click(lobby.afresh)
    assert (lobby.enter.text(), lobby.afresh.isVisible()) == ("Enter with the party", False)
    gm.click(lobby.enter)
    assert gm.campaign.board.at((3, 1)) == "+"


def test_a_delve_is_played_from_the_first_door_to_the_split(play, gm):
    assert play.hover((4, 1)) == "Movement: 5 · 1 door, opened quietly"
    play.click((3, 1))
    assert play.offers == ["1 · Quietly (costs 2)", "2 · Loudly (costs 1)"]
    play.open_the_door()
    assert gm.order[-1].startswith("Goblin")
    assert play.hover((5, 1)) == "Movement: 3 of 5 · Charges Goblin"
    play.click((5, 1))
    action = gm.window.desk.workspace.panel("action")
    assert (action.action.choice, action.target.currentText()) == ("charge", "Goblin")
    gm.window.session.set_dice_mode("party")
    gm.press("A")
    gm.type("20\n8\n")
    assert play.prompt == "No enemy is left standing."
    gm.press("1")
    assert play.panel.tally.button.text() == "1 slain · 10 XP"
    gm.press("S")
    gm.type("1\n")
    assert play.hover((9, 1)).count("Treasure, found") == 1
    gm.click(play.panel.tally.button)
    gm.click(play.panel.tally.button)
    for aftermath in gm.window.findChildren(Aftermath):
        gm.click(aftermath.award)
    assert [hero.experience for hero in library.party(gm.campaign)] == [5, 5]


def test_a_path_through_a_zone_offers_to_stop_or_to_go_on(play, gm):
    play.open_the_door()
    assert "Free attack from Goblin" in play.hover((7, 1))
    play.click((7, 1))
    assert play.offers == ["1 · Stop and fight", "2 · Take the attack and go on"]
    gm.press("1")
    assert (play["Aldara"].token.at, play.prompt) == ((5, 1), "Aldara attacks Goblin")
    gm.press("Ctrl+Z")
    play.click((7, 1))
    gm.press("2")
    assert play["Aldara"].token.at == (7, 1)
    assert gm.campaign.log("free attack")


def test_a_refused_move_names_its_rule_and_can_be_forced(play, gm):
    play.open_the_door()
    play.click((9, 1))
    assert "takes 7 of movement" in play.prompt
    assert play["Aldara"].token.at == (2, 1)
    gm.press("1")
    assert play["Aldara"].token.at == (9, 1)


def test_one_key_plays_the_proposal_that_is_shown(play, gm):
    play.open_the_door()
    play.until("Goblin")
    assert play.prompt.startswith("Goblin moves 3 and attacks Aldara")
    gm.press("E")
    assert play["Goblin"].token.at == (3, 1)
    assert gm.campaign.fight.tracker.round == 2


def test_real_dice_are_asked_only_of_the_side_that_rolls_them(play, gm):
    gm.window.session.set_dice_mode("party")
    play.click((3, 1))
    gm.press("2")
    gm.type("6\n5\n")
    assert gm.window.session.question is None
    assert play["Aldara"].initiative.total == 6
    assert play.panel.view.hasFocus()


def test_the_keyboard_moves_turns_and_works_doors(play, gm):
    gm.press("Right", "Return", "R")
    assert (play["Aldara"].token.at, play["Aldara"].token.facing) == ((2, 1), "south")
    gm.press("F")
    assert play.prompt.startswith('<b>Tom & "Jerry"</b> explores')
    assert play.panel.prompt.text.textFormat() == Qt.TextFormat.PlainText
    gm.press("F", "D", "2")
    assert gm.campaign.board.at((3, 1)) == "/"


def test_a_drag_goes_anywhere_and_a_newcomer_is_placed_with_a_click(play, gm):
    play.drag((1, 1), (6, 1))
    assert (play["Aldara"].token.at, gm.campaign.fight.started) == ((6, 1), True)
    gm.command("add Wolf hd=2")
    gm.click(gm.panel("board").tray.one)
    play.click((7, 1))
    assert (play["Wolf"].token.at, play.panel.tray.isVisible()) == ((7, 1), False)


def test_the_demos_other_games_use_the_crypt_as_a_plain_map(demo):
    demo.menu("lay_map")
    play = Players(demo)
    play.click(play["Aldara"].token.at)
    play.click((20, 2))
    assert play["Aldara"].token.at == (20, 2)
    demo.menu("leave_dungeon")
    assert play.panel.lobby.isVisible()


def test_the_tables_are_edited_and_restored(gm):
    gm.menu("find_tables")
    dialog, own = gm.dialog(FindTables), find_tables.entries(gm.campaign, "treasure")
    gm.click(dialog.add)
    gm.type("A crown\n", dialog.text)
    assert render(find_tables.entries(gm.campaign, "treasure")[-1].text) == "A crown"
    assert dialog.die.text() == "1d21"
    gm.click(dialog.restore)
    assert find_tables.entries(gm.campaign, "treasure") == own


def test_the_keys_come_back_to_the_board_and_not_to_the_list_behind_it(play, gm):
    gm.command("Aldara -1")
    assert play.panel.view.hasFocus()
    gm.menu("panel:combatants")
    assert not play.panel.view.hasFocus()
    gm.panel("board")
    assert play.panel.view.hasFocus()


def test_an_enemy_within_the_move_can_be_closed_in_on(play, gm):
    play.open_the_door()
    play.drag((5, 2), (6, 1))
    play.click((6, 1))
    assert play.offers == ["1 · Close in and attack", "2 · Next turn"]
    gm.press("1")
    assert (play["Aldara"].token.at, play.prompt) == ((5, 1), "Aldara attacks Goblin")


def test_the_action_panel_plays_a_proposal_that_moves_first(play, gm):
    play.open_the_door()
    play.until("Goblin")
    gm.settle()
    action = gm.window.desk.workspace.panel("action")
    assert action.go.text() == "Move and attack"
    gm.click(action.go)
    assert play["Goblin"].token.at == (3, 1)


def test_under_the_board_the_action_panel_needs_no_scrolling(play, gm):
    play.open_the_door()
    play.click((5, 1))
    action = gm.window.desk.workspace.panel("action")
    assert list(action.options.editors) == ["bonus", "modifier"]
    assert action.options.parent() is action.go.parent()
    assert not action.findChild(QScrollArea).verticalScrollBar().maximum()


def test_an_enemy_is_brought_into_view_when_it_is_seen(play):
    view = play.panel.view
    play.open_the_door()
    view.close_in_on((1, 1), view.width() // 10)
    view.pan(QPoint(view.width() // 2, 0))
    play.panel.hands.run(lambda delving: delving.place(play["Goblin"].id, (9, 1)))
    play.screen.settle()
    assert view.rect().contains(view.rect_of((9, 1)))


def test_the_strip_offers_the_save_that_an_enemys_blow_forces(gm):
    dungeons.add(gm.campaign, read_map("#Am#\n\nA: Ana, hero\nm: Shroud moth, enemy"))
    gm.menu("enter_dungeon")
    play = Players(gm)
    play.until("Shroud moth")
    assert play["Shroud moth"].gender == "feminine"
    moth = play["Shroud moth"]
    dust = moth.sheet.weapons[0].evolve(special="", save="paralysis")
    sheets.edit(
        gm.campaign, sheets.subject_of(gm.campaign, moth), sheet=moth.sheet.evolve(weapons=(dust,))
    )
    gm.command("attack Ana total 25 damage 1")
    assert (play.prompt, play.offers) == ("Ana, Save: Paralysis", ["1 · Roll", "2 · Next turn"])
    gm.click(play.panel.prompt.buttons[0])
    assert play.prompt.startswith("Shroud moth has attacked")


def test_the_board_is_still_in_front_on_reopening(play, gm):
    path = gm.campaign.path
    gm.window.close()
    window = open_window(Preferences.load(), path)
    gm.settle()
    assert is_in_sight(window.desk.workspace.docks["board"])
    window.close()


def test_a_sleeper_is_proposed_nothing_and_its_turn_is_passed_with_one_key(play, gm):
    play.open_the_door()
    gm.command("condition Goblin asleep 20")
    play.until("Goblin")
    assert (play.prompt, play.offers) == ("Goblin can't act: Asleep.", ["1 · Next turn"])
    gm.press("1")
    assert (play["Goblin"].token.at, gm.campaign.fight.tracker.round) == ((5, 2), 2)


def test_a_surrender_offers_the_enemys_experience(play, gm):
    play.open_the_door()
    gm.command("condition Goblin surrendered")
    assert play.offers == ["1 · End the fight and explore", "2 · Count their experience"]
    gm.press("2", "1")
    assert (play.panel.tally.button.text(), play.panel.tally.beaten.isVisible()) == (
        "1 slain · 10 XP",
        False,
    )


def test_a_waiting_figure_is_dragged_unseen_and_the_gm_reads_what_the_players_know(play, gm):
    play.drag((5, 2), (4, 1))
    assert (play["Goblin"].token.at, gm.campaign.fight.started) == ((4, 1), False)
    assert "out of sight" in play.hover((4, 1))
    assert play.panel.position.text() == "4,1"
    gm.command("alias Goblin as a shadow")
    play.open_the_door()
    assert "“a shadow” to the players" in play.hover((4, 1))


def test_the_zoom_and_the_figure_in_hand_outlast_a_restart(play, gm):
    gm.press("F", "+", "+")
    before = play.panel.hands.figure_id, play.panel.view.scale
    gm.reopen()
    panel = gm.panel("board")
    assert (panel.hands.figure_id, panel.view.scale) == before


@pytest.mark.parametrize("square", [(3, 1), (0, 3)])
def test_nothing_covers_the_coordinates(play, square):
    play.click((3, 1))
    play.hover(square)
    panel = play.panel
    following = panel.legend if panel.legend.isVisible() else panel.tally
    assert panel.position.text() == "{},{}".format(*square)
    assert panel.position.geometry().right() < following.x()
    assert panel.position.fontMetrics().horizontalAdvance("199,199") <= panel.position.width()
