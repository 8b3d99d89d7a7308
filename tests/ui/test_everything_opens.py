"""Every panel, dialog and command. Any Qt warning fails a test, as pyproject.toml has it."""

import pkgutil
from functools import cache
from importlib import import_module

import polib
import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel

import gmscreen.ui
from gmscreen import paths
from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.fight.table import Table
from gmscreen.model.records import CHARACTER
from gmscreen.readers.stat_blocks import write_stat_block
from gmscreen.text import language as languages
from gmscreen.text import tr
from gmscreen.ui import panels
from gmscreen.ui.commands.menu_entries import commands
from gmscreen.ui.state.workspaces import LAYOUTS
from gmscreen.ui.widgets import file_dialogs

# Each builds the window afresh, or ends it, and has a test of its own.
REBUILD = ("quit", "demo", "language", "theme", "zoom_in", "zoom_out", "zoom_reset")


def descendants(kind):
    for child in kind.__subclasses__():
        yield child
        yield from descendants(child)


def our_dialogs():
    for module in pkgutil.walk_packages(gmscreen.ui.__path__, "gmscreen.ui."):
        import_module(module.name)
    ours = (kind for kind in descendants(QDialog) if kind.__module__.startswith("gmscreen."))
    return {kind for kind in ours if not kind.__subclasses__()}


@cache
def spanish():
    entries = polib.pofile(str(paths.translations() / "es.po")).translated_entries()
    return {(e.msgctxt or "", e.msgid): [*e.msgstr_plural.values(), e.msgstr] for e in entries}


@pytest.fixture
def untranslated(monkeypatch):
    """Each message with words that is shown, and that the Spanish catalogue lacks."""
    found, template = set(), languages._template

    def watched(message, language):
        has_words = any(map(str.isalpha, languages._PLACEHOLDER.sub("", message.template)))
        if has_words and (message.context, message.template) not in spanish():
            found.add(message.template)
        return template(message, language)

    monkeypatch.setattr(languages, "_template", watched)
    return found


@pytest.fixture(autouse=True)
def no_file_is_chosen(monkeypatch):
    for name in ("ask_to_open", "ask_to_save", "ask_for_folder"):
        monkeypatch.setattr(file_dialogs, name, lambda *_, **__: None)


@cache
def only_english():
    catalogue = spanish()
    return {english for _, english in catalogue} - {s for each in catalogue.values() for s in each}


def look_at(widget):
    """Paints it, and looks for a text that was not passed through the catalogue."""
    widget.grab()
    if languages.current_language() == "es":
        parts = (*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton))
        texts = {text for part in parts for text in (part.text(), part.accessibleName())}
        assert only_english() & {*texts, widget.windowTitle()} == set(), widget


class Tour:
    def __init__(self, screen):
        self.screen, self.dialogs, self.triggered = screen, set(), set()

    def close_dialogs(self):
        self.screen.settle()
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, QDialog) and dialog.isVisible():
                assert (bool(dialog.windowTitle()), dialog.isModal()) == (True, False), dialog
                self.dialogs.add(type(dialog))
                look_at(dialog)
                dialog.close()

    def trigger_what_is_enabled(self, workspace):
        """Each from the same campaign, so that none takes away what another needs."""
        screen = self.screen
        start = screen.campaign.store.undo_step
        for command in commands():
            if command.id in self.triggered or command.id.partition(":")[0] in REBUILD:
                continue
            self.pick_something(workspace)
            if screen.window.menus.actions[command.id].isEnabled():
                self.triggered.add(command.id)
                screen.menu(command.id)
                self.close_dialogs()
            if screen.campaign.store.undo_step != start:
                screen.campaign.jump_to(start.id if start else 0)

    def pick_something(self, workspace):
        session, campaign = self.screen.window.session, self.screen.campaign
        if self.screen.window.desk.workspace.plan.id != workspace.id:
            self.screen.window.desk.switch_to(workspace.id)
        session.cancel_question()
        if session.uses_real_dice("party"):
            session.set_dice_mode("never")
        session.select(campaign.fight.tracker.order[:1])
        session.shelve(tuple(summary.id for summary in library.shelved(campaign))[:1])

    def go_round(self):
        for workspace in LAYOUTS:
            self.pick_something(workspace)
            for plan in workspace.panels:
                look_at(self.screen.panel(plan.id))
            self.trigger_what_is_enabled(workspace)


def test_every_panel_is_in_a_workspace():
    placed = {plan.id for workspace in LAYOUTS for plan in workspace.panels}
    assert {module.name for module in pkgutil.iter_modules(panels.__path__)} == placed


@pytest.mark.parametrize("language", ["es", "en"])
def test_on_an_empty_campaign(gm, language, untranslated):
    gm.menu(f"language:{language}")
    Tour(gm).go_round()
    assert untranslated == set()


@pytest.mark.parametrize("language", ["es", "en"])
def test_on_the_demo(demo, language, untranslated):
    demo.menu(f"language:{language}")
    tour = Tour(demo)
    tour.go_round()
    tour.pick_something(LAYOUTS[0])
    demo.window.session.look_at(Subject(CHARACTER, demo.window.session.shelf[0]))
    sheet = demo.panel("sheet")
    for tab in sheet.tabs.buttons.values():
        tab.click()
        demo.settle()
    buttons = sheet.findChildren(QAbstractButton)
    next(each for each in buttons if each.text() == tr("Edit the catalogue")).click()
    tour.close_dialogs()
    assert demo.window.session.play(Table.start)
    tour.trigger_what_is_enabled(LAYOUTS[0])
    enter(demo)
    tour.trigger_what_is_enabled(LAYOUTS[0])
    while demo.campaign.fight.active.side == "party":
        assert demo.window.session.play(Table.next_turn)
    tour.trigger_what_is_enabled(LAYOUTS[0])
    demo.path.write_text("Another program's")
    assert not demo.window.session.play(Table.next_turn)
    tour.trigger_what_is_enabled(LAYOUTS[0])
    assert (untranslated, our_dialogs() - tour.dialogs) == (set(), set())


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_preview_of_each_game_and_of_a_file(demo, language, untranslated, tmp_path):
    demo.menu(f"language:{language}")
    npcs = {each.sheet.system: each for each in demo.campaign.all(CHARACTER).values()}
    blocks = [write_stat_block(each.name, each.sheet, each.notes) for each in npcs.values()]
    (tmp_path / "all.txt").write_text("\n\n".join(blocks), encoding="utf-8")
    demo.drop(tmp_path / "all.txt", tmp_path / "missing.pdf")
    panel, room = demo.panel("paste"), demo.window.desk.room
    assert len(panel.pile.blocks) == 3
    for _ in blocks:
        look_at(panel)
        assert room.horizontalScrollBar().maximum() + room.verticalScrollBar().maximum() == 0
        demo.press("Down")
    look_at(demo.window.importer)
    assert untranslated == set()


def enter(screen):
    session = screen.window.session
    (dungeon,) = dungeons.prepared(screen.campaign)
    assert session.play(lambda table: entering.enter(table, dungeon))
    foe = next(figure for figure in dungeon.figures if figure.side == "enemy")
    session.play(lambda table: Delving(table).bring_in(foe.at))
    session.play(Table.start)
    assert screen.campaign.fight.started
    assert any(each.side == "enemy" for each in screen.campaign.fight.in_order())
