"""No box of any panel or dialog loses typing. A new one is found here without being listed."""

import re
from functools import partial

import pytest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
)

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core.errors import UnusableError
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.journal import pages
from gmscreen.model.records import CHARACTER
from gmscreen.ui.dialogs.new_campaign import NewCampaign
from gmscreen.ui.state import places
from gmscreen.ui.state.typed import TypedIn
from gmscreen.ui.state.workspaces import LAYOUTS
from gmscreen.ui.widgets import file_dialogs
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.inputs import NumberBox, SearchBox
from gmscreen.ui.widgets.tabs import Tabs
from tests.ui.test_everything_opens import Tour

PANELS = {plan.id: workspace for workspace in LAYOUTS[::-1] for plan in workspace.panels}


def inputs_of(root):
    kinds = (QLineEdit, QPlainTextEdit, QTextEdit, QAbstractSpinBox)
    found = [root] if isinstance(root, kinds) else []
    found += [box for kind in kinds for box in root.findChildren(kind)]
    return [
        box
        for box in found
        if not (box.isReadOnly() or isinstance(box.parent(), QAbstractSpinBox | DicePrompt))
        and box.window() is root.window()
    ]


def text_of(box):
    return box.toPlainText() if isinstance(box, QPlainTextEdit) else box.text()


def family(address):
    """The same for like boxes in a dictionary or list, such as a sheet's ranks."""
    return re.sub(
        r"/(cells|episodes|editors|boxes|scores|seats|sections|bonuses|lists|lines)/[^/]+",
        r"/\1",
        address,
    )


def boxes_of(root):
    """By address."""
    addresses = {id(part): address for address, part in places.parts_of(root).items()}
    for box in inputs_of(root):
        assert isinstance(box, TypedIn), f"{box.accessibleName()} is a bare Qt box"
        assert id(box) in addresses, f"no attribute leads to {box.accessibleName()}"
    return {addresses[id(box)]: box for box in inputs_of(root)}


class Page:
    """A panel or dialog as it is showing. `find` gives it again, whatever has been rebuilt.

    One box of each family and type is tried, unless it is among those already `tried`.
    """

    def __init__(self, screen, find, tried):
        self.screen, self.find, self.addresses = screen, find, []
        for address, box in boxes_of(find()).items():
            kind = family(address), type(box)
            if box.isVisible() and box.isEnabled() and kind not in tried:
                tried.add(kind)
                self.addresses.append(address)

    def box(self, address):
        return places.parts_of(self.find())[address]

    def enter(self, address):
        box = self.box(address)
        box.activateWindow()
        self.screen.qtbot.waitUntil(box.isActiveWindow)
        box.setFocus()
        return box

    def leave(self):
        if holder := QApplication.focusWidget():
            holder.clearFocus()
        self.screen.settle()

    def texts(self):
        return {address: text_of(self.box(address)) for address in self.addresses}

    def try_undo(self):
        screen = self.screen
        for address in self.addresses:
            box, start = self.enter(address), screen.campaign.store.undo_step
            original, is_draft = text_of(box), not box.typing.mirrors
            screen.type(self.sample(box, "12"), into=box)
            assert QApplication.focusWidget() is self.box(address), address
            typed = text_of(box)
            self.leave()
            assert not is_draft or text_of(box) == typed, address
            if self.box(address).isVisible():
                box = self.enter(address)
                written = text_of(box)
                screen.type(self.sample(box, "3"), into=box)
                replaced = text_of(box)
                screen.press_in(box, "Ctrl+Z")
                assert text_of(self.box(address)) == written, address
                screen.press_in(box, "Ctrl+Y")
                assert text_of(self.box(address)) == replaced, address
            if is_draft:
                writes = screen.campaign.writes
                screen.press_in(box, *["Ctrl+Z"] * 5)
                assert (text_of(box), screen.campaign.writes) == (original, writes), address
            self.leave()
            if screen.campaign.store.undo_step != start:
                screen.campaign.jump_to(start.id)

    def fill_in(self):
        """Searches come last, as they may take the other boxes away."""
        for address in sorted(self.addresses, key=lambda a: isinstance(self.box(a), SearchBox)):
            box = self.enter(address)
            if box.isVisible():
                self.screen.type("4" if isinstance(box, NumberBox) else "14", into=box)
                self.leave()
        return self.texts()

    @staticmethod
    def sample(box, text):
        if isinstance(box, NumberBox):
            others = (
                n for n in range(max(box.minimum(), 1), box.maximum() + 1) if n != box.value()
            )
            return str(next(others, box.minimum()))
        return text

    def try_keeping(self, reopen):
        """Through a file that refuses it, a change of language, and closing."""
        screen = self.screen

        def refuse(*_, **__):
            raise UnusableError(screen.path, "full")

        start = screen.campaign.store.undo_step
        accepted = self.fill_in()
        screen.campaign.jump_to(start.id)
        for box in map(self.box, self.addresses):
            if isinstance(box, SearchBox):
                box.clear()
        screen.campaign.store.write = refuse
        assert self.fill_in() == accepted
        screen.menu("theme:light" if screen.window.preferences.theme == "dark" else "theme:dark")
        screen.settle()
        assert self.texts() == accepted
        screen.reopen()
        if reopen is None:
            return
        reopen()
        assert self.texts() == accepted
        screen.campaign.jump_to(start.id)


def pick_something(screen, workspace):
    Tour(screen).pick_something(workspace)
    session = screen.window.session
    players = library.party(screen.campaign, "chronicle") or library.party(screen.campaign)
    session.look_at(Subject(CHARACTER, players[0].id))


def select_gear(screen):
    screen.click(screen.panel("sheet").tabs.buttons["gear"])
    items = next(iter(screen.panel("sheet").gear.lists.values())).list
    screen.pick(items, screen.cells(items)[0][0])


def look_at_an_npc(screen):
    npc = next(each for each in library.shelved(screen.campaign) if not each.is_player)
    screen.window.session.look_at(Subject(CHARACTER, npc.id))


def show_an_npcs_public_part(screen):
    screen.click(screen.panel("sheet").tabs.buttons["profile"])
    screen.click(screen.panel("sheet").profile.parts.tabs.buttons["public_notes"])


def select_a_figure(screen):
    editor = screen.panel("dungeons").editor
    editor.board.cursor_square = dungeons.prepared(screen.campaign)[0].figures[-1].at
    editor.refresh()


def show_the_ranks_of_an_order(screen):
    screen.choose(screen.panel("army").card.play.commander, "Another commander")


def paste(text, screen):
    screen.panel("paste").source.setPlainText(text)


def write_in_a_public_part(screen):
    screen.panel("notes").search.clear()
    screen.pick(screen.panel("notes").list, "The hermitage")
    screen.panel("notes").body.switch("write")


def write_in_the_properties(panel_id, screen):
    panel = screen.panel(panel_id)
    page = panel.open_page.page if panel_id == "page" else panel.page
    screen.window.session.run(lambda c: pages.write_properties(c, page, "lord: Nuño"))
    panel.body.switch("write")


def wizard_scores(screen):
    screen.click(screen.panel("party").tabs.buttons["marca"])
    screen.click(screen.panel("party").creations["marca"].forward)


def pick_a_mere_name(screen):
    tree = screen.panel("house").family_in_sight().tree
    tree.pick(tree.spots[0][0])


def play_the_fortune(screen):
    screen.menu("play_month")
    screen.click(screen.panel("house").months.fortune.next)


def add_lettering(screen):
    steps = screen.panel("heraldry").steps
    screen.click(steps.tabs.buttons["figures"])
    screen.click(steps.views.buttons["add"])
    steps.board.chosen.emit(steps.board.options[-1])


def unfold_the_unit_list(screen):
    screen.menu("battle_armies")
    screen.click(screen.panel("battle").armies.paste)


def decide_a_joust(screen):
    screen.click(screen.panel("tourney").tabs.buttons["joust"])
    while screen.panel("tourney").lists.settle_this.isEnabled():
        screen.menu("tourney_roll")


# How to bring out the boxes that no tab shows. A panel with one that stays hidden fails.
UNFOLDINGS = {
    "combatants": [lambda screen: screen.menu("add")],
    "sheet": [select_gear, look_at_an_npc, show_an_npcs_public_part],
    "dungeons": [select_a_figure, lambda screen: screen.menu("random_dungeon")],
    "army": [show_the_ranks_of_an_order],
    "notes": [write_in_a_public_part, partial(write_in_the_properties, "notes")],
    "page": [partial(write_in_the_properties, "page")],
    "heraldry": [add_lettering],
    "house": [play_the_fortune, play_the_fortune, pick_a_mere_name],
    "generator": [lambda screen: screen.choose(screen.panel("generator").game, "CHFJR")],
    "battle": [unfold_the_unit_list],
    "tourney": [decide_a_joust],
    "party": [wizard_scores],
    "paste": [
        partial(paste, "Orc\nAC 6, HD 1, hp 5"),
        partial(paste, "Orc\nAC 6, HD 1\n\nElf\nAC 5, HD 2"),
    ],
}


@pytest.mark.parametrize("panel_id", PANELS)
def test_the_boxes_of_a_panel(demo, panel_id):
    pick_something(demo, PANELS[panel_id])
    found, tried = set(), set()

    def look():
        found.update((family(a), type(box)) for a, box in boxes_of(demo.panel(panel_id)).items())
        page = Page(demo, lambda: demo.panel(panel_id), tried)
        if page.addresses:
            page.try_undo()
            page.try_keeping(lambda: None)

    look()
    for address, part in places.parts_of(demo.panel(panel_id)).items():
        for choice in part.buttons if isinstance(part, Tabs) else ():
            tab = places.parts_of(demo.panel(panel_id))[address].buttons[choice]
            if tab.isVisible():
                demo.click(tab)
                look()
    for unfold in UNFOLDINGS.get(panel_id, ()):
        unfold(demo)
        look()
    assert found - tried == set()


def test_the_command_bar(demo):
    page = Page(demo, lambda: demo.window.desk.command_bar, set())
    assert page.addresses == [""]
    page.try_undo()
    page.try_keeping(lambda: None)


def test_the_boxes_of_every_dialog(demo, monkeypatch):
    for name in ("ask_to_open", "ask_to_save", "ask_for_folder"):
        monkeypatch.setattr(file_dialogs, name, lambda *_, **__: None)
    opened_by = {}

    def dialogs():
        windows = QApplication.topLevelWidgets()
        return [each for each in windows if isinstance(each, QDialog) and each.isVisible()]

    class Search(Tour):
        def close_dialogs(self):
            for dialog in dialogs():
                if any(box.isVisible() for box in inputs_of(dialog)):
                    (command,) = self.triggered - self.dialogs
                    opened_by.setdefault(type(dialog), (workspace, command))
                dialog.close()
            self.dialogs = set(self.triggered)

    search = Search(demo)
    for workspace in LAYOUTS:
        search.trigger_what_is_enabled(workspace)
    assert len(opened_by) >= 6
    for kind, (workspace, command) in opened_by.items():

        def open_it(workspace=workspace, command=command):
            search.pick_something(workspace)
            demo.menu(command)

        open_it()
        page = Page(demo, lambda kind=kind: next(d for d in dialogs() if type(d) is kind), set())
        page.try_undo()
        # Drafts are kept with a campaign, and a new one has no file yet.
        page.try_keeping(None if kind is NewCampaign else open_it)
        for dialog in dialogs():
            dialog.close()
        demo.activate()
