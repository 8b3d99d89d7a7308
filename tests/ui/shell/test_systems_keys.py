"""Keys, menus and arguments suit a laptop of each system, with a Spanish keyboard too."""

import re
import sys
from collections import Counter

import pytest
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLabel, QMenu

from gmscreen.ui.commands.menu_entries import commands
from gmscreen.ui.look import keys
from gmscreen.ui.shell import application
from gmscreen.ui.shell.shortcuts import ShortcutSheet
from gmscreen.ui.state.workspaces import LAYOUTS
from tests.ui.test_everything_opens import Tour, enter

# What each system or its usual desktop takes first, in Qt's names: on a Mac, Ctrl is Command.
TAKEN = {
    "darwin": (
        r"Ctrl\+(H|Alt\+H|M|Alt\+M|W|Tab|Space|`|,|\.|Alt\+D|Alt\+Esc|Shift\+[345Q])"
        r"|Meta\+(Up|Down|Left|Right|Space|F\d+)|(Shift\+)?F1[12]"
        r"|Alt\+(Shift\+)?."  # types a character, such as # or @
    ),
    "win32": (
        r"Meta\+.*|Alt\+(F4|Tab|Space|Esc)|Ctrl\+(Shift\+)?Esc"
        r"|Ctrl\+Alt\+.*"  # AltGr
    ),
    "linux": r"Meta\+.*|Alt\+(F\d+|Tab|Space)|Ctrl\+Alt\+.*",
}
# Behind Fn or missing on many laptops, or taken by the input method.
OUT_OF_REACH = {
    "darwin": r".*(F\d+|Ins|Del|Home|End|PgUp|PgDown)",
    "win32": r".*(F\d+|Ins)",
    "linux": r".*(F\d+|Ins)|Ctrl\+Shift\+[UE]",
}
# On a Spanish keyboard these need Shift or AltGr, or are dead keys.
NOT_PLAIN_IN_SPANISH = r".*\+[][{}\\|@#~/;:=?`^]"


@pytest.fixture(params=TAKEN)
def system(request, monkeypatch):
    monkeypatch.setattr(keys, "is_a_mac", lambda: request.param == "darwin")
    return request.param


def test_every_command_with_keys_has_one_that_a_laptop_can_press(system):
    for command in (command for command in commands() if command.keys):
        own = keys.for_this_system(command.keys)
        assert [key for key in own if re.fullmatch(TAKEN[system], key)] == [], command.id
        awkward = f"{OUT_OF_REACH[system]}|{NOT_PLAIN_IN_SPANISH}"
        assert any(not re.fullmatch(awkward, key) for key in own), command.id
        assert all(QKeySequence(key).toString() == key for key in own), command.id


def test_a_macs_menus_show_a_key_that_needs_no_fn(monkeypatch):
    monkeypatch.setattr(keys, "is_a_mac", lambda: True)
    shown = (keys.for_this_system(command.keys)[0] for command in commands() if command.keys)
    assert [key for key in shown if re.fullmatch(OUT_OF_REACH["darwin"], key)] == []


def test_no_key_means_two_things_at_once(system, screen):
    screen.open(demo=True)
    tour, actions = Tour(screen), screen.window.menus.actions.values()
    live = set()

    def look():
        screen.window.refresh_commands()
        uses = Counter(k.toString() for a in actions if a.isEnabled() for k in a.shortcuts())
        assert [key for key, count in uses.items() if count > 1] == []
        live.update(uses)

    for prepare in (lambda: None, lambda: enter(screen)):
        prepare()
        for workspace in LAYOUTS:
            tour.pick_something(workspace)
            for plan in workspace.panels:
                screen.panel(plan.id)
                look()
    assert {"Ctrl+Return", keys.for_this_system("Alt+1")[0], "R"} <= live


def test_hints_show_the_keys_of_a_mac(monkeypatch, screen):
    monkeypatch.setattr(keys, "is_a_mac", lambda: True)
    screen.open(demo=True)
    screen.menu("shortcuts")
    shown = " ".join(each.text() for each in screen.dialog(ShortcutSheet).findChildren(QLabel))
    assert re.findall(r"\b(?:F11|Ins|Alt\+\d|Ctrl\+H)\b", shown) == []
    captions = [each.text() for each in screen.panel("armorial").findChildren(QLabel)]
    assert any(text.startswith("⌘+click") for text in captions)


def test_a_fight_is_played_from_a_box_with_no_function_key(gm):
    gm.command("add Ana attack=9 side=party", "add 2 Guard physique=5", "initiative Ana 40")
    gm.type("Notes", into=gm.panel("notes").text)
    gm.press("Ctrl+Shift+Return", "Ctrl+Shift+T", "Ctrl+Return")
    assert "attack" in gm.window.menus.actions["undo"].text()
    assert gm.panel("notes").text.toPlainText() == "Notes"


def test_only_quit_and_about_can_move_to_a_macs_application_menu(gm):
    gm.menu("language:es")
    menus = gm.window.menuBar().findChildren(QMenu)
    for menu in menus:
        menu.aboutToShow.emit()
    entries = [a for menu in menus for a in (menu.menuAction(), *menu.actions())]
    roles = {a.text(): a.menuRole() for a in entries if a.text()}
    assert roles["Salir de la mazmorra"] == QAction.MenuRole.NoRole
    assert {text: role for text, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "Salir": QAction.MenuRole.QuitRole,
        gm.window.menus.actions["about"].text(): QAction.MenuRole.AboutRole,
    }


def test_qt_is_told_the_arguments_that_a_mac_sends_as_files(monkeypatch):
    script, campaign = "/Users/gm/.local/bin/gmscreen", "Winter war.gmscreen"
    monkeypatch.setattr(sys, "orig_argv", ["python3", script, "--lang", "es", campaign])
    monkeypatch.setattr(sys, "argv", [script, "--lang", "es", campaign])
    given = set(application._files())
    assert (given >= {script, campaign}, "--lang" in given) == (True, False)
