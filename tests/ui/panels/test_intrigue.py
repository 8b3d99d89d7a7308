import pytest
from PySide6.QtGui import QFontMetrics

from gmscreen.text import render
from gmscreen.ui.look import theme
from gmscreen.ui.panels.combatants.table import DEFENCE
from gmscreen.ui.panels.intrigue.grid import short_names
from gmscreen.ui.widgets.panel import is_in_sight
from tests.campaign.fight.test_intrigues import feels


@pytest.fixture
def feast(demo):
    demo.command("encounter The feast", "reset")
    demo.command("initiative Lady Mencía 99", "initiative Lord Fruela 98", "start")
    return demo


def test_the_feast_is_played_from_the_keyboard(feast):
    action = feast.panel("action")
    assert is_in_sight(feast.window.desk.workspace.docks["intrigue"])
    assert not action.weapon.isVisible()
    feast.press("T", "T", "T", "T", "W")
    feast.qtbot.waitUntil(action.odds.alternatives.isVisible)
    technique, target = action.options.values()["technique"], action.target.choice
    rows = action.odds.alternatives.rows
    assert (len(rows), [row.key for row in rows if row.options[0].is_chosen]) == (7, [technique])
    feast.press("A")
    assert "Lady Mencía tries to sway" in action.odds.result.text()
    feast.press("N")
    while action.actor.currentText() != "Lady Mencía":
        feast.press("N")
    assert (action.options.values()["technique"], action.target.choice) == (technique, target)
    feast.choose(action.action, "Assist")
    assert action.target.currentText() in ("Ser Tello", "Ilduara")
    feast.choose(action.action, "Switch to Combat")
    feast.click(action.go)
    assert (action.weapon.isVisible(), action.action.choice) == (True, "attack")
    feast.qtbot.waitUntil(action.odds.comparison.isVisible)
    assert render(feast.panel("combatants").table.rows_model.headers[1]) == "Health"


def test_a_disposition_is_changed_with_a_key_or_from_its_menu(feast):
    feast.pick(feast.panel("combatants").table, "Lord Fruela")
    feast.press("Shift+D")
    seen = [feels(feast, "Lord Fruela", "Lady Mencía")]
    for key in "2+0":
        feast.type(key)
        seen.append(feels(feast, "Lord Fruela", "Lady Mencía"))
    assert seen == [5, 2, 3, 4]
    feast.type("\n")
    menu = feast.panel("intrigue").menu
    menu.actions()[6].trigger()
    menu.close()
    assert feels(feast, "Lord Fruela", "Lady Mencía") == 7


@pytest.mark.parametrize("scene", ["intrigue", "fight"])
def test_nine_are_listed_with_no_figure_cut_short(feast, scene):
    feast.command("add 2 Outlaw", scene, "condition Lord Fruela prone", "Lord Fruela -1")
    table = feast.panel("combatants").table
    feast.pick(table, "Lord Fruela")
    assert table.rowViewportPosition(8) + table.rowHeight(8) <= table.viewport().height()
    if scene == "intrigue":
        grid = feast.panel("intrigue").grid
        assert grid.horizontalScrollBar().maximum() == grid.verticalScrollBar().maximum() == 0
    metrics = QFontMetrics(theme.font())
    for cells in feast.cells(table):
        for column in range(DEFENCE, len(cells) - 1):
            assert metrics.horizontalAdvance(cells[column]) + theme.px(10) <= table.columnWidth(
                column
            )


def test_the_grids_columns_are_headed_by_what_tells_people_apart():
    names = ["Ser Tello", "Lady Ana Peña", "Ana Vado", "Guard 1", "Guard 2", "Ser"]
    assert short_names(names) == ["Tello", "Peña", "Vado", "G1", "G2", "Ser"]
