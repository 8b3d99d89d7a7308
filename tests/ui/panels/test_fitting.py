from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gmscreen.campaign.core.preferences import Preferences
from gmscreen.ui.state.workspaces import LAYOUTS
from tests.ui.screen import LEFT


def widths(screen):
    return screen.window.desk.workspace.docks["initiative"].width()


def test_the_largest_text_scrolls_and_never_pushes_the_window_off_the_screen(demo):
    for zoom in (0, 100):
        demo.window.preferences.zoom += zoom
        demo.window.build()
        for workspace in LAYOUTS:
            for plan in workspace.panels:
                demo.window.desk.switch_to(workspace.id)
                demo.panel(plan.id)
                room = demo.window.desk.room
                scrolls = room.horizontalScrollBar().maximum() + room.verticalScrollBar().maximum()
                assert demo.window.size().toTuple() == (1366, 745), plan.id
                assert zoom or not scrolls, plan.id


def test_the_columns_stay_put_through_a_fight_and_its_tabs(demo):
    demo.menu("language:es")
    before = widths(demo)
    for command in ("next", "panel:board", "end"):
        demo.menu(command)
        assert widths(demo) == before


def test_a_change_of_theme_keeps_the_tab_that_was_in_front(demo):
    demo.panel("board")
    demo.menu("theme:dark")
    assert demo.window.desk.workspace.docks["board"].x() >= 0


def test_the_command_bar_puts_an_exact_name_first(demo):
    demo.press("Ctrl+K")
    demo.type("board\n")
    assert demo.window.desk.workspace.docks["board"].x() >= 0


def test_a_click_on_a_bare_part_of_a_panel_does_not_freeze_the_layout(demo):
    action = demo.panel("action")
    height = action.height()
    QTest.mouseClick(demo.panel("forecast"), LEFT, pos=QPoint(2, 2))
    demo.panel("combatants")
    demo.settle()
    assert action.height() == height


def test_the_tab_in_front_is_kept_without_closing(demo):
    demo.panel("board")
    demo.settle()
    assert "board" in Preferences.load().layouts["in front: table"].split()
