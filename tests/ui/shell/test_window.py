import itertools
import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextDocument
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QSpinBox,
)

import gmscreen.ui
from gmscreen import paths
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.commands.menu_entries import commands
from gmscreen.ui.look import theme
from gmscreen.ui.look.painting import shortened
from gmscreen.ui.shell.application import open_window, report_error
from gmscreen.ui.state.workspaces import WORKSPACES
from gmscreen.ui.widgets import file_dialogs

AWKWARD = '<b>Tom & "Jerry"</b> =1+1'


def test_the_first_run_offers_the_demo_and_the_next_returns_to_it(screen):
    screen.show(open_window(Preferences.load()))
    assert screen.window.windowTitle() == "GM Screen"
    screen.click(screen.window.centralWidget().demo)
    screen.press("N", "N")
    active = screen.campaign.fight.tracker.active
    screen.close()
    screen.show(open_window(Preferences.load()))
    assert screen.campaign.fight.tracker.active == active
    assert len(list(paths.backups_folder().glob("*/*.gmscreen"))) == 1


def test_a_bad_file_is_explained_and_the_open_campaign_stays(gm, tmp_path):
    (tmp_path / "poem").write_text("Roses")
    gm.window.open_campaign(tmp_path / "poem")
    assert ("not a gmscreen campaign" in gm.notice, gm.campaign.path) == (True, gm.path)


def test_a_campaign_in_use_is_explained_on_the_welcome_page(screen):
    with Campaign(screen.path, create=True):
        screen.open()
    assert "already open" in screen.window.centralWidget().problem.text()


def test_new_save_a_copy_and_open(gm, monkeypatch, tmp_path):
    gm.command("add A physique=5")
    monkeypatch.setattr(file_dialogs, "ask_to_save", lambda *_, **__: tmp_path / "copy")
    gm.menu("copy")
    gm.window.start_campaign(tmp_path / "fresh", gm.campaign.scope)
    assert gm.order == []
    monkeypatch.setattr(file_dialogs, "ask_to_open", lambda *_: tmp_path / "copy")
    gm.menu("open")
    assert gm.order == ["A"]
    assert [Path(p).name for p in Preferences.load().recent] == ["copy", "fresh", "test.gmscreen"]


def test_the_layout_is_remembered_and_can_be_reset(gm):
    gm.window.desk.workspace.docks["dice"].close()
    gm.reopen()
    assert gm.window.desk.workspace.docks["dice"].isHidden()
    gm.menu("layout")
    assert gm.window.desk.workspace.docks["dice"].widget().isVisible()


@pytest.mark.parametrize(("language", "look"), [("es", "dark"), ("en", "light")])
def test_every_panel_fits_the_laptop_and_names_its_controls(demo, language, look):
    demo.menu(f"language:{language}")
    demo.menu(f"theme:{look}")
    demo.command("Nuño -1", "start")
    assert demo.window.windowTitle().endswith(
        {"es": "Pantalla del DJ", "en": "GM Screen"}[language]
    )
    for workspace in WORKSPACES:
        demo.menu(f"workspace:{workspace.id}")
        for plan in workspace.panels:
            panel = demo.panel(plan.id)
            assert demo.window.size().toTuple() == (1366, 745), plan.id
            assert panel.width() >= panel.minimumSizeHint().width(), plan.id
            for area in panel.findChildren(QAbstractScrollArea):
                # A text browser lays itself out on a timer.
                demo.qtbot.waitUntil(lambda a=area: not a.horizontalScrollBar().isVisible())
            for kind in (QAbstractButton, QLineEdit, QSpinBox, QComboBox, QAbstractItemView):
                for control in panel.findChildren(kind):
                    inner = isinstance(control.parent(), QSpinBox | QLineEdit) or isinstance(
                        control, QHeaderView
                    )
                    if control.isVisible() and not inner:
                        assert control.accessibleName() or control.text(), (plan.id, control)


def test_looking_around_adds_no_step_and_keeps_redo(demo):
    demo.command("Nuño -1", "undo")
    steps = demo.campaign.undo_label, demo.campaign.redo_label
    windows = []
    QApplication.instance().focusWindowChanged.connect(windows.append)
    for workspace in WORKSPACES:
        demo.menu(f"workspace:{workspace.id}")
        for plan in workspace.panels:
            demo.panel(plan.id)
    library, sheet = demo.panel("library"), demo.panel("sheet")
    for name, tab in itertools.product(
        ("Aldara", "Lope", "Ser Tello"), sheet.tabs.buttons.values()
    ):
        demo.pick(library.list, name)
        demo.click(tab)
    assert (demo.campaign.undo_label, demo.campaign.redo_label) == steps
    QApplication.instance().focusWindowChanged.disconnect(windows.append)
    assert windows == []  # a widget shown before it has a parent would flash up as one


def test_a_name_that_looks_like_markup_shows_as_typed(gm):
    gm.command(f"add {AWKWARD} physique=5")
    table = gm.panel("combatants").table
    assert gm.cells(table)[0][0] == gm.panel("action").actor.currentText() == AWKWARD
    assert gm.panel("log").page.toPlainText() == f"{AWKWARD} joins"
    assert AWKWARD.replace("&", "&&") in gm.window.menus.actions["undo"].text()
    for tip in (
        table.model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole),
        gm.window.desk.undo.toolTip(),
    ):
        shown = QTextDocument()
        shown.setHtml(tip)
        assert AWKWARD in shown.toPlainText()
    gm.command("start", "condition <b> prone")
    gm.window.say_problem(AWKWARD)
    labels = [label for label in gm.window.findChildren(QLabel) if "Tom" in QLabel.text(label)]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_zoom_scales_the_text_and_is_remembered(gm):
    gm.press("Ctrl++", "Ctrl++")
    gm.reopen()
    assert gm.panel("combatants").amount.font().pixelSize() == 17


def test_an_unexpected_error_is_shown_and_logged(gm):
    report_error(gm.window, KeyError, KeyError("boom"), None)
    assert "Something went wrong" in gm.notice
    assert "boom" in (paths.data_folder() / "errors.log").read_text()


def test_the_lists_are_well_formed_models(demo, qtmodeltester):
    for view in (
        demo.panel("combatants").table,
        demo.panel("initiative").order,
        demo.panel("library").list,
    ):
        qtmodeltester.check(view.model())


def test_command_ids_are_unique_and_no_two_live_commands_share_a_key(demo):
    assert len({command.id for command in commands()}) == len(list(commands()))
    demo.command("start")
    for workspace in WORKSPACES:
        demo.menu(f"workspace:{workspace.id}")
        live = [action for action in demo.window.menus.actions.values() if action.isEnabled()]
        keys = [key.toString() for action in live for key in action.shortcuts()]
        assert len(keys) == len(set(keys))
        assert all(keys)


def test_no_panel_names_a_game():
    named = re.compile("|".join([*(f'"{game}[".]' for game in SYSTEMS), "RyF", "CHFJR"]))
    for source in Path(gmscreen.ui.__file__).parent.rglob("*.py"):
        # import-linter says who may import a game, so only a game's id in a string is left.
        assert not named.search(source.read_text(encoding="utf-8")), source


@pytest.mark.parametrize("colours", [theme.DARK, theme.LIGHT])
def test_text_meets_wcag_aa(colours):
    def luminance(name):
        channels = QColor(getattr(colours, name)).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    inks = ("text", "muted", "accent", "party", "enemy", "good", "warning", "danger")
    for pair in [
        *itertools.product(inks, ("window", "panel", "raised", "selected")),
        ("on_accent", "accent"),
    ]:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_a_floating_panel_comes_back_floating(gm):
    gm.window.desk.workspace.docks["dice"].setFloating(True)
    gm.reopen()
    dock = gm.window.desk.workspace.docks["dice"]
    assert (dock.isFloating(), dock.isVisible()) == (True, True)


def test_unfinished_work_survives_a_change_of_look(gm):
    gm.click(gm.panel("generator").go)
    batch = list(gm.panel("generator").batch)
    gm.panel("party").creations["marca"].seats[1].name.setText("Oria")
    gm.menu("theme:dark")
    assert gm.panel("party").creations["marca"].seats[1].name.text() == "Oria"
    assert gm.cells(gm.panel("generator").list) == [[batch[0].name]]


def test_a_shortened_name_keeps_its_number(gm):
    metrics = gm.window.fontMetrics()
    short = shortened(metrics, "Mercenario de la compañía libre 12", 90)
    assert (short.endswith("… 12"), metrics.horizontalAdvance(short) <= 90) == (True, True)
