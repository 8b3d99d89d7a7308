import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from gmscreen import paths
from gmscreen.campaign.backups import restoring
from gmscreen.campaign.backups.saving import back_up
from gmscreen.campaign.core.errors import UnusableError
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.ui.dialogs.backups import Backups
from gmscreen.ui.dialogs.checkup import Checkup
from gmscreen.ui.dialogs.versions import Versions
from gmscreen.ui.shell.application import open_window
from gmscreen.ui.shell.backup_timer import BackupTimer
from gmscreen.ui.widgets import file_dialogs
from tests.campaign.game import Game
from tests.storage.test_files import run_sql


def remedies(screen):
    buttons = screen.window.desk.footer.findChildren(QPushButton)
    return {each.text(): each for each in buttons if each.isVisible()}


def checked(screen):
    screen.menu("check")
    checkup = screen.dialog(Checkup)
    screen.qtbot.waitUntil(checkup.busy.isHidden, timeout=30_000)
    return checkup


def test_backups_are_taken_on_time_only_if_something_has_changed_and_on_closing(gm):
    def count():
        return len(restoring.backups_of(gm.path))

    gm.command("add A physique=5")
    keeper = gm.window.findChild(BackupTimer)
    keeper.timer.timeout.emit()
    gm.qtbot.waitUntil(lambda: keeper.is_up_to_date, timeout=30_000)
    assert (count(), keeper.timer.interval()) == (1, 600_000)
    keeper.timer.timeout.emit()
    gm.command("A -1")
    gm.close()
    assert count() == 2
    gm.open()
    keeper = gm.window.findChild(BackupTimer)
    keeper.timer.timeout.emit()
    gm.qtbot.waitUntil(lambda: keeper.is_up_to_date, timeout=30_000)
    assert count() == 2


def test_the_history_panel_jumps_back_and_forth(gm):
    gm.command("add A physique=5", "A -1", "A -2", "A -4")
    history = gm.panel("history")
    for step, health in (("1 damage", "19/20"), ("4 damage", "13/20")):
        gm.pick(history.list, step)
        gm.click(history.go)
        assert gm.row("A")[0] == health
    gm.pick(history.list, "The beginning")
    gm.press("Return")
    assert not gm.campaign.fight.combatants


def test_a_vanished_file_keeps_the_screen_and_is_saved_elsewhere(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(
        file_dialogs, "ask_to_save", lambda *_, **__: tmp_path / "elsewhere.gmscreen"
    )
    gm.command("add A physique=5", "A -1")
    gm.path.unlink()
    gm.window.session.play(lambda table: table.damage(list(table.fight.combatants), 5))
    gm.settle()
    assert ("moved" in gm.notice, gm.row("A")[0]) == (True, "19/20")
    gm.click(remedies(gm)["Save elsewhere, and go on there…"])
    gm.command("A -5")
    assert (gm.campaign.path.stem, gm.row("A")[0], remedies(gm)) == ("elsewhere", "14/20", {})


def test_refused_typing_goes_along_and_a_refused_tick_is_taken_back(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(
        file_dialogs, "ask_to_save", lambda *_, **__: tmp_path / "elsewhere.gmscreen"
    )
    gm.menu("new_house")
    house = gm.panel("house")
    gm.path.unlink()
    house.turn_to("holdings")
    house.holdings.waters["coast"].click()
    assert not house.holdings.waters["coast"].isChecked()
    house.turn_to("overview")
    gm.type("In debt", house.notes)
    gm.type("7\n", house.resources.boxes["law"])
    gm.click(remedies(gm)["Save elsewhere, and go on there…"])
    assert gm.panel("house").notes.toPlainText() == "In debt"
    assert gm.panel("house").resources.boxes["law"].value() == 7


def test_closing_backs_up_typing_that_a_full_disk_refused(gm, monkeypatch):
    def full(*_, **__):
        raise UnusableError(gm.path, "full")

    gm.menu("new_house")
    monkeypatch.setattr(gm.campaign.store, "write", full)
    gm.type("In debt", gm.panel("house").notes)
    gm.close()
    gm.window = open_window(Preferences.load(), restoring.backups_of(gm.path)[0].path)
    assert gm.panel("house").notes.toPlainText() == "In debt"


def test_half_typed_text_neither_erases_redo_nor_is_lost_from_a_cell(gm):
    gm.command("add A physique=5")
    gm.press("Ctrl+U", "Ctrl+U", "Ctrl+Z")
    gm.type("x", gm.panel("army").card.name)
    gm.click(gm.window.desk.redo)
    assert len(gm.cells(gm.panel("army").table)) == 2
    gm.press("Ctrl+1", "I")
    gm.type("=99")
    gm.reopen()
    assert gm.cells(gm.panel("initiative").order) == [["99", "A"]]


def test_closing_after_the_file_has_gone_leaves_a_backup_with_everything(gm):
    gm.command("add A physique=5", "A -1")
    gm.path.unlink()
    gm.close()
    gm.window = open_window(Preferences.load())
    gm.settle()
    gm.click(gm.dialog(Backups).whole)
    assert gm.row("A")[0] == "19/20"


def test_a_truncated_file_is_left_untouched_and_its_backup_is_offered(gm):
    gm.command("add A physique=5", "A -1")
    gm.close()
    gm.path.write_bytes(truncated := gm.path.read_bytes()[:20_000])
    gm.window = open_window(Preferences.load(), gm.path)
    gm.settle()
    assert (gm.campaign, gm.path.read_bytes()) == (None, truncated)
    gm.click(gm.dialog(Backups).whole)
    assert gm.row("A")[0] == "19/20"
    assert gm.path.with_stem("test (before restoring)").read_bytes() == truncated


def test_the_open_campaign_goes_back_whole_or_a_record_at_a_time(demo):
    back_up(demo.campaign)
    demo.panel("houses")
    demo.menu("discard_house")
    demo.command("Nuño -1")
    demo.menu("backups")
    dialog = demo.dialog(Backups)
    demo.pick(dialog.list, demo.cells(dialog.list)[-1][0])
    demo.pick(dialog.records, "House Valdeluz")
    demo.click(dialog.some)
    assert len(demo.cells(demo.panel("houses").list)) == 4
    assert demo.cells(dialog.records) == [["Nuño"], ["The fight on the table"]]
    demo.click(dialog.whole)
    assert demo.row("Nuño")[0] == "24/24"


def test_an_unreadable_record_is_reported_and_can_be_set_aside(demo):
    assert checked(demo).verdict.text() == "The campaign is sound"
    demo.close()
    run_sql(demo.path, "UPDATE combatant SET body = substr(body, 1, 60) WHERE body LIKE '%Nuño%'")
    demo.open()
    assert demo.notice.startswith("The record “Nuño” in “combatant” can't be read")
    assert "Restore a backup…" in remedies(demo)
    checkup = checked(demo)
    demo.click(checkup.set_aside)
    demo.qtbot.waitUntil(lambda: checkup.verdict.text() == "The campaign is sound", timeout=30_000)


def test_a_damaged_dock_layout_falls_back_to_the_usual_one(demo):
    preferences = demo.window.preferences
    demo.close()
    preferences.layouts |= {"table": "AAAA/wAAAAD9AAAAAQ==", "window": "ñ"}
    preferences.workspace, preferences.zoom, preferences.theme = "nowhere", -5, "plaid"
    preferences.save()
    demo.open()
    assert all(demo.window.desk.workspace.docks[key].isVisible() for key in ("dice", "initiative"))


@pytest.fixture
def in_conflict(gm, tmp_path):
    """A was hurt for 1 in this window, and for 7 in the version that has replaced its file."""
    gm.command("add A physique=5")
    other = Game(shutil.copy(gm.path, tmp_path / "elsewhere"))
    with other.campaign:
        other.do("A -7")
    gm.command("A -1")
    other.campaign.path.replace(gm.path)
    gm.window.session.play(lambda table: table.damage(list(table.fight.combatants), 5))
    gm.settle()
    assert ("test (my version)" in gm.notice, gm.row("A")[0]) == (True, "19/20")
    gm.click(remedies(gm)["Choose a version…"])
    return gm.dialog(Versions)


@pytest.mark.parametrize(
    ("choice", "health", "kept", "kept_health"),
    [("mine", "17/20", "test (other version)", 13), ("theirs", "11/20", "test (my version)", 19)],
)
def test_the_gm_chooses_a_version_and_the_other_is_kept(
    gm, in_conflict, choice, health, kept, kept_health
):
    assert "The fight on the table" in in_conflict.differences.text()
    gm.click(getattr(in_conflict, choice))
    assert kept in gm.notice
    gm.activate()
    gm.command("A -2")
    gm.reopen()
    assert gm.row("A")[0] == health
    assert {path.stem for path in gm.path.parent.glob("*.gmscreen")} == {"test", kept}
    other = Game(gm.path.with_stem(kept))
    with other.campaign:
        assert other.health("A") == kept_health


def test_a_damaged_backup_is_passed_over_and_cannot_be_restored_whole(gm):
    for line in ("add A physique=5", "A -1"):
        gm.command(line)
        back_up(gm.campaign)
    run_sql(restoring.backups_of(gm.campaign)[0].path, "UPDATE combatant SET body = '{]'")
    gm.menu("backups")
    dialog = gm.dialog(Backups)
    assert (dialog.list.currentIndex().row(), dialog.whole.isEnabled()) == (1, True)
    dialog.list.setFocus()
    QTest.keyClick(dialog.list, Qt.Key.Key_Up)
    assert (dialog.whole.isEnabled(), "can't be read" in dialog.problem.text()) == (False, True)


def test_a_backup_opens_as_a_copy_and_says_so(gm):
    gm.command("add A physique=5")
    gm.close()
    gm.show(open_window(Preferences.load(), restoring.backups_of(gm.path)[0].path))
    assert (gm.campaign.path.parent, gm.row("A")[0]) == (paths.campaigns_folder(), "20/20")
    assert "a copy has been opened" in gm.notice


def test_closing_keeps_this_version_apart_even_if_it_has_just_been_backed_up(gm, tmp_path):
    earlier = shutil.copy(gm.path, tmp_path / "earlier")
    gm.command("add A physique=5")
    timer = gm.window.findChild(BackupTimer)
    timer.timer.timeout.emit()
    gm.qtbot.waitUntil(lambda: timer.is_up_to_date, timeout=30_000)
    earlier.replace(gm.path)
    gm.reopen()
    assert ("test (my version)" in gm.notice, gm.campaign.fight.combatants) == (True, {})
