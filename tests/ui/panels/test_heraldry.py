import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from gmscreen.campaign.houses import imported_figures, saved_shields
from gmscreen.heraldry import tincture_warnings
from gmscreen.model.records import FIGURE
from gmscreen.text import render
from gmscreen.ui.dialogs.bin import Bin
from gmscreen.ui.panels.heraldry.exporting import ExportBox
from gmscreen.ui.panels.heraldry.own_figures import OwnFigures
from gmscreen.ui.widgets import file_dialogs
from tests.ui.panels.building import choose, field_now, field_of, start_with
from tests.ui.screen import LEFT, PLAIN


@pytest.fixture
def panel(gm):
    return gm.panel("heraldry")


def test_arms_are_built_from_thumbnails_saved_and_undone(gm, panel):
    for page, label in (("colours", "azure"), ("ordinaries", "chevron"), ("figures", "rose")):
        choose(gm, panel, page, label)
    assert panel.blazon.boxes["en"].toPlainText() == "Azure, a chevron between three roses or."
    assert "cabrio de oro" in panel.blazon.boxes["es"].toPlainText()
    gm.reopen()
    gm.press("Ctrl+Z")
    assert field_now(gm) == field_of("Azure, a chevron or")


def test_the_board_is_driven_by_keys(gm, panel):
    gm.click(panel.steps.tabs.buttons["shape"])
    panel.steps.board.setFocus()
    gm.press("Right", "Right", "Return")
    assert saved_shields.shields(gm.campaign)[0].arms.shape == "spanish"


def test_typing_draws_and_an_unknown_word_is_left_out_until_it_is_corrected(gm, panel):
    box = panel.blazon.boxes["es"]
    gm.type("De gules, bordura de oro, un castilol de plata", into=box)
    (mark,) = box.extraSelections()
    assert (mark.cursor.selectedText(), field_now(gm)) == (
        "castilol",
        field_of("Gules, a bordure or"),
    )
    gm.click(
        next(
            b for b in panel.blazon.suggestions.findChildren(QPushButton) if b.text() == "castillo"
        )
    )
    assert field_now(gm) == field_of("Gules, a castle argent, a bordure or")
    gm.type(", al timbre, corona real")
    assert "corona real" in panel.blazon.remark.text()
    gm.press("Ctrl+Z")
    assert box.toPlainText().endswith("un castillo de plata")
    gm.press("Ctrl+Y")
    assert box.toPlainText().endswith("corona real")
    gm.press(*["Ctrl+Z"] * 5)
    assert field_now(gm) == field_of("Argent")


def test_a_breach_is_marked_and_fixed_in_one_click(gm, panel):
    gm.type("Vert, a fess gules", into=panel.blazon.boxes["en"])
    assert panel.view.breaches == [("ordinaries", 0)]
    gm.click(panel.fixes[0])
    assert (panel.view.breaches, field_now(gm).ordinaries[0].kind) == ([], "fess")


def test_a_click_on_the_shield_goes_to_that_part(gm, panel):
    gm.type("Per pale: 1, gules; 2, or, a pale vert", into=panel.blazon.boxes["en"])
    picture = panel.view.picture
    pale = picture.region(("parts", 1, "ordinaries", 0)).boundingRect().center()
    QTest.mouseClick(
        panel.view, LEFT, PLAIN, picture.transform(panel.view.area).map(pale).toPoint()
    )
    assert (panel.steps.tabs.choice, panel.steps.part.currentText()) == ("ordinaries", "Part 2")
    gm.click(panel.steps.remove)
    assert field_now(gm) == field_of("Per pale gules and or")


def test_a_locked_step_survives_the_roll(gm, panel):
    gm.type("Gules, a lion rampant or", into=panel.blazon.boxes["en"])
    gm.click(panel.steps.locks["figures"])
    for _ in range(5):
        before = field_now(gm)
        gm.click(panel.roll)
        assert (field_now(gm) != before, field_now(gm).groups[0].figure) == (True, "lion_rampant")


def test_the_gallery_is_searched_in_both_languages(gm, panel):
    gm.click(panel.steps.tabs.buttons["figures"])
    gm.type("JABALI", into=panel.steps.search)
    assert "boar" in [render(option.label) for option in panel.steps.board.options]


def test_the_wall_fills_while_the_window_stays_free(gm, panel, qtbot):
    gm.click(panel.steps.tabs.buttons["wall"])
    board = panel.steps.board
    qtbot.waitUntil(lambda: not board.unfinished(), timeout=60_000)
    QTest.mouseClick(board.viewport(), LEFT, PLAIN, board.cell(3).center())
    assert (len(board.options), field_now(gm)) == (100, board.options[3].make().field)


def test_saved_arms_are_quartered_echoed_and_restored(demo):
    roll = demo.panel("armorial")
    first, _, third, *_ = saved_shields.shields(demo.campaign)
    demo.pick(roll.list, third.name)
    demo.pick(roll.list, first.name, modifier=Qt.KeyboardModifier.ControlModifier)
    demo.click(roll.quarter)
    joined = next(s for s in saved_shields.shields(demo.campaign) if "-" in s.name)
    assert joined.arms.field.parts == tuple(s.arms.field for s in (third, first, first, third))
    demo.pick(roll.list, first.name)
    demo.click(roll.banner)
    banner = saved_shields.shields(demo.campaign)[0]
    assert (banner.name, tincture_warnings(banner.arms)) == (f"Banner of {first.name}", ())
    demo.menu("discard_arms")
    demo.menu("bin")
    demo.click(demo.dialog(Bin).restore)
    assert saved_shields.shields(demo.campaign)[0] == banner


def test_the_shield_goes_to_the_clipboard_and_to_a_file(demo, qtbot, monkeypatch, tmp_path):
    panel = demo.panel("heraldry")
    demo.click(panel.points)
    demo.menu("copy_shield")
    assert QGuiApplication.clipboard().image().height() == 1000
    QGuiApplication.clipboard().clear()
    monkeypatch.setattr(file_dialogs, "ask_to_save", lambda *_: tmp_path / "arms.png")
    demo.click(panel.hatch)
    demo.menu("export_shield")
    demo.dialog(ExportBox).pixels.setValue(300)
    demo.click(demo.dialog(ExportBox).save)
    qtbot.waitUntil(lambda: "Saved as" in demo.notice, timeout=60_000)
    saved = QImage(str(tmp_path / "arms.png"))
    assert (saved.height(), saved.allGray()) == (300, True)


def test_an_imported_figure_is_stored_once_used_and_outlives_its_removal(
    gm, panel, qtbot, tmp_path
):
    (tmp_path / "gizmo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0H9L4 9Z"/></svg>'
    )
    gm.menu("own_figures")
    box = gm.dialog(OwnFigures)
    box.import_from(tmp_path / "gizmo.svg")
    qtbot.waitUntil(lambda: "1 figure" in box.status.text(), timeout=60_000)
    assert not gm.campaign.all(FIGURE)
    choose(gm, panel, "figures", "gizmo")
    gm.click(box.remove)
    gm.reopen()
    assert (imported_figures.load(), len(gm.campaign.all(FIGURE))) == ({}, 1)
    assert "a gizmo" in gm.panel("heraldry").blazon.boxes["en"].toPlainText()


def test_a_blazon_left_unreadable_leaves_the_arms_as_they_were(gm):
    panel = gm.panel("heraldry")
    box = panel.blazon.boxes["en"]
    gm.type("Azure, a tower argent", box)
    panel.name.setFocus()
    (before,) = saved_shields.shields(gm.campaign)
    gm.type("Vert", box)
    gm.type("gizmo", box)
    panel.name.setFocus()
    assert (saved_shields.shields(gm.campaign), box.toPlainText()) == ([before], "gizmo")


def test_a_figure_just_imported_is_selected_credited_and_known_to_the_blazon(
    gm, panel, qtbot, tmp_path
):
    gm.menu("own_figures")
    box = gm.dialog(OwnFigures)
    for width, name in enumerate(("white tower", "zarf"), 5):
        (tmp_path / f"{name}.svg").write_text(f'<svg><path d="M0 0H{width}L4 9Z"/></svg>')
        box.import_from(tmp_path / f"{name}.svg")
        qtbot.waitUntil(lambda: "1 figure" in box.status.text(), timeout=60_000)
    assert box.name.text() == "zarf"
    gm.type("Ana Gil, CC0\n", into=box.credit)
    start_with(gm, panel, "A white tower on blue")
    assert field_now(gm) == field_of("Azure, a tower argent")
    start_with(gm, panel, "Azure, three zarfs or")
    (stored,) = gm.campaign.all(FIGURE).values()
    assert (stored.name, stored.credit) == ("zarf", "Ana Gil, CC0")
    assert [(g.figure, g.count) for g in field_now(gm).groups] == [(stored.figure.id, 3)]
