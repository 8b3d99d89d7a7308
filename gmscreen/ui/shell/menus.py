"""Makes Qt's actions and menus from the action table, and keeps them current."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from gmscreen.campaign.core import files
from gmscreen.rules.scope import EVERYTHING
from gmscreen.text import render, tr
from gmscreen.ui.commands.command import Command, Menu, Shell, Use
from gmscreen.ui.commands.menu_entries import MENUS, commands
from gmscreen.ui.look import keys
from gmscreen.ui.widgets.pending import finish_typing
from gmscreen.ui.widgets.plain import caption

_LONGEST_TITLE = 70
_MOST_RECENT = 20
# On a Mac, Qt would move any entry that begins like "Salir" or "About" to the application's menu.
_NO_ROLE = QAction.MenuRole.NoRole
_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}


class Menus(QObject):
    def __init__(self, window: Shell) -> None:
        """Has an action for every command. Those outside the campaign's scope are disabled."""
        super().__init__(window.window())
        self._window = window
        self.scope = window.campaign.scope if window.campaign else EVERYTHING
        offered = list(commands(scope=self.scope))
        self.actions = {command.id: self._action(command) for command in commands()}
        for key in self.actions.keys() - {command.id for command in offered}:
            self.actions[key].setVisible(False)
        self._changing = [command for command in offered if command.checked or command.title]
        self._held: dict[Use, bool] = {}
        self._gated: dict[Use, list[QAction]] = {}
        for command in offered:
            self._gated.setdefault(command.enabled, []).append(self.actions[command.id])
        self.bar = QMenuBar()
        for menu in MENUS:
            if self.scope.has(menu.needs):
                self._fill(self.bar.addMenu(caption(menu.label)), menu)

    def refresh(self) -> None:
        """Enables, ticks and titles the entries. Only changes reach Qt, as it runs so often."""
        for test, gated in self._gated.items():
            holds = bool(test(self._window))
            if holds != self._held.get(test):
                self._held[test] = holds
                for action in gated:
                    action.setEnabled(holds)
        for command in self._changing:
            action = self.actions[command.id]
            if command.checked:
                action.setChecked(bool(command.checked(self._window)))
            if command.title:
                title = render(command.title(self._window))
                action.setText(
                    caption(title[:_LONGEST_TITLE] + "…" * (len(title) > _LONGEST_TITLE))
                )

    def _action(self, command: Command) -> QAction:
        action = QAction(caption(command.label), self)
        action.setData(command.label)
        action.setMenuRole(_ROLES.get(command.id, _NO_ROLE))
        is_history = command.id in ("undo", "redo")
        if command.keys:
            action.setShortcuts(keys.sequences(command.keys))
            action.setAutoRepeat(is_history)
        if is_history:
            action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)  # in dialogs too
        if command.checked:
            action.setCheckable(True)
        action.triggered.connect(partial(self._run, command))
        return action

    def _run(self, command: Command, _checked: bool = False) -> None:
        window = self._window
        if command.id != "redo":  # which a new step would erase
            finish_typing()
        command.run(window)
        if command.checked:
            self.refresh()  # Qt has toggled the mark, whatever came of it

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        widget.menuAction().setMenuRole(_NO_ROLE)
        if menu.id == "recent":
            widget.aboutToShow.connect(partial(self._fill_recent, widget))
        for entry in menu.entries:
            if entry and not self.scope.has(entry.needs):
                continue
            if isinstance(entry, Menu):
                self._fill(widget.addMenu(caption(entry.label)), entry)
            elif entry:
                widget.addAction(self.actions[entry.id])
            else:
                widget.addSeparator()

    def _fill_recent(self, widget: QMenu) -> None:
        widget.clear()
        for path in files.known_campaigns(self._window.preferences.recent)[:_MOST_RECENT]:
            action = _plain_entry(widget, caption(f"{path.stem}  ({path.parent})"))
            action.triggered.connect(partial(self._open, path))
        if widget.isEmpty():
            _plain_entry(widget, tr("No campaign has been opened yet.")).setEnabled(False)

    def _open(self, path: Path, _checked: bool = False) -> None:
        self._window.open_campaign(path)


def _plain_entry(menu: QMenu, text: str) -> QAction:
    action = QAction(text, menu)
    action.setMenuRole(_NO_ROLE)
    menu.addAction(action)
    return action
