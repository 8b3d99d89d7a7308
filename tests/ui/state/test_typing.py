"""Undo and the focus never cost the GM what they have typed."""

import ast
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

import gmscreen
from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.journal import pages
from gmscreen.model.records import CHARACTER, UNIT
from gmscreen.rules.registry import SYSTEMS
from gmscreen.ui.panels.army.pasting import Pasting
from gmscreen.ui.state.typed import PAUSE_SECONDS

NOTE = "The mayor is a vampire"
ORC = "Orc\nAC 6, HD 1, hp 5, THAC0 19, Dmg 1d8"


def written(screen):
    return [note.text for note in pages.search(screen.campaign)]


@pytest.fixture
def note(gm):
    box = gm.panel("notes").text
    gm.type(NOTE, into=box)
    return box


def test_a_note_that_was_typed_over_comes_back(gm, note):
    gm.press("Tab", "Shift+Tab", "Ctrl+A")
    gm.type("x")
    gm.press("Ctrl+Z")
    assert (note.toPlainText(), written(gm)) == (NOTE, [NOTE])
    gm.press("Ctrl+Y")
    assert written(gm) == ["x"]


@pytest.mark.parametrize(
    "keys", [("Ctrl+A", "Del"), ("Ctrl+A", "Ctrl+X"), ("Ctrl+Backspace",), ("Backspace",) * 9]
)
def test_deleting_is_a_step_of_its_own(gm, note, keys):
    gm.press(*keys)
    assert written(gm) != [NOTE]
    gm.press("Ctrl+Z")
    assert written(gm) == [NOTE]


def test_a_pause_ends_a_step_and_so_does_leaving_the_box(gm, note):
    gm.seconds += PAUSE_SECONDS
    gm.type(" hunter")
    gm.press("Tab", "Shift+Tab")
    gm.type("'s son")
    seen = []
    for _ in range(3):
        gm.press("Ctrl+Z")
        seen.append(written(gm))
    assert seen == [[f"{NOTE} hunter"], [NOTE], []]


def test_undo_in_the_stat_block_box_leaves_the_saved_npc(gm):
    panel = gm.panel("paste")
    gm.type(ORC, into=panel.source)
    gm.click(panel.keep.to_library)
    gm.type("Goblin", into=panel.source)
    gm.seconds += PAUSE_SECONDS
    gm.type("ww")
    gm.press("Ctrl+Z")
    assert panel.source.toPlainText() == "Goblin"
    gm.press(*["Ctrl+Z"] * 4)
    assert (panel.source.toPlainText(), library.names(gm.campaign)) == ("", ["Orc"])
    gm.press("Ctrl+Shift+Z")
    assert panel.source.toPlainText() == "Goblin"


def test_the_paste_button_is_undone_and_a_typed_name_outlasts_an_edit(gm):
    panel = gm.panel("paste")
    gm.type(ORC, into=panel.source)
    name = panel.form.lines["name"].box
    gm.type("Grishnak", into=name)
    panel.source.setFocus()
    gm.type(", ML 8")
    assert name.toPlainText() == "Grishnak"
    QApplication.clipboard().setText("Troll\nAC 4, HD 6")
    panel.take_clipboard()
    panel.source.setFocus()
    gm.press("Ctrl+Z")
    assert (panel.source.toPlainText(), name.toPlainText()) == (f"{ORC}, ML 8", "Grishnak")


def test_undo_in_the_unit_list_box_leaves_the_campaign(demo):
    QApplication.clipboard().clear()
    units = len(demo.campaign.all(UNIT))
    demo.menu("new_unit")
    demo.menu("paste_units")
    box = demo.dialog(Pasting).text
    demo.qtbot.waitUntil(box.isActiveWindow)
    demo.type("2x green archerz", into=box)
    demo.press_in(box, "Ctrl+Z", "Ctrl+Z")
    assert (box.toPlainText(), len(demo.campaign.all(UNIT))) == ("", units + 1)


def test_undo_takes_back_a_command_once_it_has_left_the_bar(gm):
    gm.press("Ctrl+K")
    gm.type("note one\n")
    gm.type("note tw")
    gm.press("Esc", "Ctrl+K", "Ctrl+Z")
    assert (gm.window.desk.command_bar.text(), written(gm)) == ("note tw", ["one"])
    gm.press("End")
    gm.type("o\n")
    gm.press("Ctrl+Z")
    assert written(gm) == ["one"]


def test_undoing_a_name_that_would_be_refused_undoes_nothing_else(demo):
    demo.command("note kept")
    box = demo.panel("house").name
    name = box.text()
    demo.type(" ", into=box)
    demo.press("Ctrl+Z")
    assert (box.text(), "kept" in written(demo)) == (name, True)


def test_the_context_menu_undoes_the_same_steps(gm):
    box = gm.panel("paste").source
    gm.type("Orc", into=box)
    gm.type("x", into=box)
    menu = box.with_own_undo(box.createStandardContextMenu())
    menu.actions()[0].trigger()
    assert box.toPlainText() == "Orc"


@pytest.fixture
def knight(gm):
    """A CHFJR sheet with one benefit. It gives the sheet's boxes, by field."""
    made = library.blank(gm.campaign, SYSTEMS["chronicle"], "Ser Olmo", is_player=False)
    library.add(gm.campaign, [made.evolve(sheet=made.sheet.evolve(qualities=("Tough",)))])
    gm.press("Ctrl+2")
    gm.window.session.look_at(Subject(CHARACTER, made.id))
    abilities = gm.panel("sheet").abilities
    return lambda: {k: e.widget for card in abilities.sections for k, e in card.editors.items()}


def sheet_of(screen):
    return screen.window.session.subject.person(screen.campaign).sheet


def test_a_new_specialty_takes_the_focus(gm, knight):
    adder = next(w for k, w in knight().items() if k.startswith("new_specialty"))
    adder.setFocus()
    gm.choose(adder, "Agility: Quickness" if adder.findText("Agility: Quickness") > 0 else "Quick")
    gm.type("2\n")
    sheet = sheet_of(gm)
    assert (sheet.bonus_dice("agility", "quickness"), sheet.qualities) == (2, ("Tough",))


def test_qualities_are_added_one_after_another(gm, knight):
    gm.type("Lucky\n", into=knight()["new_quality"])
    gm.type("Famous\n")
    assert sheet_of(gm).qualities == ("Tough", "Lucky", "Famous")
    assert gm.window.preferences.workspace == "prepare"
    assert QApplication.focusWidget() is knight()["new_quality"]


def test_tab_goes_on_to_the_next_box_of_a_card_that_it_has_just_changed(gm, knight):
    gm.type("Lucky", into=knight()["new_quality"])
    gm.press("Tab")
    assert QApplication.focusWidget() is knight()["new_drawback"]
    gm.press("Shift+Tab", "Shift+Tab", "Shift+Tab")
    assert QApplication.focusWidget() is knight()["quality:1"]


def test_a_mistake_stays_to_be_put_right_until_the_box_is_left(gm, knight):
    gm.type("Knowledge Heraldry\n", into=knight()["own_specialty"])
    assert knight()["own_specialty"].text() == "Knowledge Heraldry"
    gm.press(*["Left"] * 9)
    gm.type(":\n")
    gm.type("2\n")
    assert 2 in sheet_of(gm).specialties["knowledge"].values()
    name = gm.panel("sheet").name
    gm.type(" \n", into=name)
    gm.press("Tab")
    assert name.text() == "Ser Olmo"


def test_a_mistake_that_was_left_comes_back_with_undo_in_its_box(gm, knight):
    gm.type("Knowledge Heraldry", into=knight()["own_specialty"])
    gm.press("Tab")
    gm.command("note kept")
    knight()["own_specialty"].setFocus()
    gm.press("Ctrl+Z")
    assert (knight()["own_specialty"].text(), "kept" in written(gm)) == ("Knowledge Heraldry", True)


def test_the_cards_keep_their_columns_and_the_focus_stays_in_sight(gm, knight):
    cards = gm.panel("sheet").abilities.sections
    columns = [card.x() for card in cards]
    gm.type("", into=knight()["new_quality"])
    for number in range(12):
        gm.type(f"Quality {number}\n")
    assert ([card.x() for card in cards], len(sheet_of(gm).qualities)) == (columns, 13)
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_emptying_the_last_row_leaves_the_focus_on_the_sheet(gm, knight):
    knight()["quality:0"].setFocus()
    gm.press("Ctrl+A", "Del", "Return")
    assert (sheet_of(gm).qualities, gm.window.preferences.workspace) == ((), "prepare")


def test_no_qt_flag_is_inverted():
    """In the Windows build, the inverse of a flag lacks bits that it should have."""
    package = Path(gmscreen.__file__).parent
    inverting = set()
    for path in package.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        if any(isinstance(node, ast.Invert) for node in ast.walk(tree)):
            inverting.add(path.relative_to(package).as_posix())
    # These invert the bits of a Python integer that stands for a grid.
    assert inverting <= {
        "drawing/figures/toned.py",
        *(f"drawing/shield/{name}.py" for name in ("placing", "fitting", "profile")),
    }
