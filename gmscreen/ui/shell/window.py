"""The main window: which campaign is open, in what language and in what theme."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QShowEvent
from PySide6.QtWidgets import QMainWindow

from gmscreen.campaign.backups import saving
from gmscreen.campaign.backups.drafts import DraftsFile
from gmscreen.campaign.core import files
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.errors import UnusableError, is_damage
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.demo.opening import demo_name, open_demo
from gmscreen.rules.scope import Scope
from gmscreen.text import Text, UserError, msg, render, tr
from gmscreen.ui.commands import backups, nights, players, records
from gmscreen.ui.desk.desk import Desk
from gmscreen.ui.desk.handover import Handover
from gmscreen.ui.look.style import dress
from gmscreen.ui.shell.backup_timer import BackupTimer
from gmscreen.ui.shell.menus import Menus
from gmscreen.ui.state.draft_keeper import DraftKeeper
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.drops import Drops
from gmscreen.ui.widgets.pending import finish_typing, leave_the_box

if TYPE_CHECKING:
    from gmscreen.ui.players.projector import Projector
    from gmscreen.ui.shell.importer import Importer
    from gmscreen.ui.shell.welcome import Welcome

_DESIGN_SIZE = (1366, 768)
_SAVE_DELAY_MS = 50  # so that the first keys don't wait for the disk


class Window(QMainWindow):
    """The main window. A change of campaign, games, language or look builds its contents afresh."""

    def __init__(self, preferences: Preferences, seed: int | None = None) -> None:
        super().__init__()
        self.preferences = preferences
        self.campaign: Campaign | None = None
        self.menus: Menus | None = None
        self._seed = seed
        self._backup_timer: BackupTimer | None = None
        self._draft_keeper: DraftKeeper | None = None
        self._page: Desk | Welcome | None = None
        self._handover: Handover | None = None
        self._warned_of: object = None
        self._projector: Projector | None = None
        self.importer: Importer | None = None
        self._drops = Drops(self)
        self._drops.dropped.connect(self.import_files, Qt.ConnectionType.QueuedConnection)
        preferences.stage = ""  # left by a window that was killed
        if not self.restoreGeometry(
            QByteArray.fromBase64(preferences.layouts.get("window", "").encode())
        ):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(QSize(*_DESIGN_SIZE)))
            if self.size() == room:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    @property
    def desk(self) -> Desk:
        assert isinstance(self._page, Desk)
        return self._page

    @property
    def session(self) -> Session:
        return self.desk.session

    @property
    def has_projector(self) -> bool:
        return self._projector is not None

    @property
    def projector(self) -> "Projector":
        """What runs the players' screen. It is made when it is first needed."""
        if self._projector is None:
            from gmscreen.ui.players.projector import Projector

            self._projector = Projector(self, self.session, self.save_preferences)
            self._projector.changed.connect(self.refresh_commands)
        return self._projector

    def build(self, earlier: Session | None = None) -> None:
        earlier = self._page.session if isinstance(self._page, Desk) else earlier
        if isinstance(self._page, Desk):
            finish_typing()
            if not self._handover or self._handover.is_complete:
                self._handover = Handover(self._page, self._handover)
        self._dismantle()
        dress(self, self.preferences.theme, self.preferences.zoom)
        self.menus = Menus(self)
        self.setMenuBar(self.menus.bar)
        if self.campaign and self._draft_keeper:
            actions = self.menus.actions
            session = Session(self.campaign, self.preferences, actions, self._draft_keeper)
            if earlier:
                session.carry_on_from(earlier)
            self._page = Desk(session)
            session.setParent(self._page)
            for change in (
                session.updated,
                session.selection_changed,
                session.question_changed,
                session.remedies,
                session.dice_mode_changed,
                session.workspace_changed,
                session.shelf_changed,
            ):
                change.connect(self.refresh_commands)
            for change in (session.dice_mode_changed, session.workspace_changed):
                change.connect(self.save_preferences)
            session.updated.connect(self._follow_scope_soon)
            session.files_given.connect(self.import_files)
            session.recap_wanted.connect(partial(nights.show_recap, self))
            session.record_wanted.connect(partial(records.open_record, self))
            session.encounter_wanted.connect(partial(records.start_encounter, self))
            session.reading_wanted.connect(partial(players.read_aloud, self))
            if self._projector:
                self._projector.follow(session)
            self.setWindowTitle(f"{self.campaign.path.stem} – {tr('GM Screen')}")
        else:
            from gmscreen.ui.shell.welcome import Welcome  # most starts open a campaign

            self._page = Welcome(self)
            self.setWindowTitle(tr("GM Screen"))
        self.setCentralWidget(self._page)
        if self.importer:
            self.importer.dress()
        self.refresh_commands()
        QTimer.singleShot(0, self, self._settle)

    def follow_scope(self) -> None:
        if self._has_outgrown_scope:
            notice, remedies = self.desk.footer.showing
            self.build()
            self.session.notice.emit(*notice)
            self.session.remedies.emit(remedies)

    def refresh_commands(self) -> None:
        if self.menus and self._page:
            self.menus.refresh()
        if isinstance(self._page, Desk):
            self._page.show_history()

    def say_problem(self, text: Text) -> None:
        if self._page is None:
            self.build()
        if self._page and not isinstance(self._page, Desk):
            self._page.problem.setText(render(text))
        else:
            self.session.say(text, "danger")

    def open_campaign(
        self, path: Path, *, create: bool = False, keeping_the_place: bool = False
    ) -> None:
        opener = partial(Campaign, path, create=create, seed=self._seed)
        self._take(path, opener, keeping_the_place=keeping_the_place)

    def start_campaign(self, path: Path, scope: Scope) -> None:
        self._take(path, partial(files.new_campaign, path, scope, self._seed))

    def open_demo(self, path: Path | None = None) -> None:
        self._take(path, lambda: open_demo(path or files.default_path(demo_name()), self._seed))

    def has_open(self, path: Path) -> bool:
        return bool(
            self.campaign and os.path.realpath(path) == os.path.realpath(self.campaign.path)
        )

    def close_campaign(self) -> None:
        """Closes the campaign, and leaves the window empty until it is built again."""
        leave_the_box()
        self._put_typing_away()
        if self._handover:
            self._handover.drop()
        self._handover = None
        if self.importer:
            self.importer.stop()
        self._dismantle(is_closing=True)
        if self._draft_keeper:
            self._draft_keeper.deleteLater()
        if self._backup_timer:
            self._backup_timer.close()
        if self.campaign:
            self.campaign.close()
        self.campaign = self._backup_timer = self._draft_keeper = None

    def import_files(self, paths: Sequence[Path]) -> None:
        """A campaign among them is opened first, and the others come into it."""
        from gmscreen.ui.shell.importer import Importer

        others = [path for path in paths if path.suffix.lower() != files.SUFFIX]
        if campaign := next((path for path in paths if path not in others), None):
            self.open_campaign(campaign)
            others = others if self.has_open(campaign) else []
        if others and not self.campaign:
            self.say_problem(msg("Open or start a campaign first, and then drop the file again."))
        elif others:
            self.importer = self.importer or Importer(self, self)
            self.importer.take(others)

    def export_journal(self, folder: Path) -> None:
        from gmscreen.ui.shell.importer import Importer

        self.importer = self.importer or Importer(self, self)
        self.importer.export_journal(folder)

    def show_shortcuts(self) -> None:
        from gmscreen.ui.shell.shortcuts import ShortcutSheet

        assert self.menus
        sheet = ShortcutSheet(self.menus.actions, self.campaign, self)
        sheet.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        sheet.show()

    def showEvent(self, event: QShowEvent) -> None:
        self._drops.watch()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close_campaign():
            event.ignore()
            return
        self.preferences.layouts["window"] = bytes(self.saveGeometry().toBase64().data()).decode()
        if self._projector:
            self._projector.shut_down()
        self._projector, self.preferences.stage = None, ""
        self.close_campaign()
        self.save_preferences()

    def _take(
        self, path: Path | None, opener: Callable[[], Campaign], *, keeping_the_place: bool = False
    ) -> None:
        """Changes to another campaign. The one that was open stays unless the other does open."""
        if (path and self.has_open(path)) or not (keeping_the_place or self._may_close_campaign()):
            return
        try:
            campaign = opener()
        except UserError as error:
            self.say_problem(error.message)
            if path and (isinstance(error, UnusableError) or is_damage(error, path)):
                QTimer.singleShot(0, self, partial(self._offer_any_backups, path, error.message))
            return
        earlier = self.session if keeping_the_place else None
        old_keeper = self._draft_keeper
        self.close_campaign()
        self._draft_keeper = DraftKeeper(DraftsFile(campaign), self)
        if old_keeper and keeping_the_place:
            self._draft_keeper.carry_on_from(old_keeper)
        self.campaign, self._backup_timer = campaign, BackupTimer(campaign, self)
        self._backup_timer.troubled.connect(self._report)
        self.preferences.remember(str(campaign.path.resolve()))
        self.build(earlier)
        if news := saving.news_on_opening(campaign):
            self.session.say(news, "warning")
        self._recover_typing(self._draft_keeper)

    @property
    def _has_outgrown_scope(self) -> bool:
        return bool(self.campaign and self.menus and self.menus.scope != self.campaign.scope)

    def _follow_scope_soon(self) -> None:
        """Waits until the operation is over, as it may go on to use the present panels."""
        if self._has_outgrown_scope:
            QTimer.singleShot(0, self, self.follow_scope)

    def _recover_typing(self, keeper: DraftKeeper) -> None:
        try:
            if news := keeper.drafts.recover_typing():
                self.session.say(news, "warning")
                keeper.save_soon()
        except UserError as error:
            self.session.report(error)

    def _put_typing_away(self) -> UserError | None:
        """Saves typing in the campaign, or else with the drafts. Gives the error if both fail."""
        if not (self._draft_keeper and isinstance(self._page, Desk)):
            return None
        finish_typing()
        self.session.retry_typing()
        try:
            self._draft_keeper.save(everything=True)
        except UserError as error:
            if self.session.campaign.unsaved_typing or self._draft_keeper.has_unsaved_drafts:
                return error
        return None

    def _may_close_campaign(self) -> bool:
        """Whether to close. The first time that it would lose typing, the GM is told instead."""
        error = self._put_typing_away()
        if error is None:
            return True
        at_stake = self.session.campaign.unsaved_typing.records, self.session.draft_keeper.typed
        if at_stake == self._warned_of:
            return True
        self._warned_of = at_stake
        self.say_problem(
            msg(
                "Some of what you typed is not saved anywhere. {problem} Free some space or copy "
                "the text out. If you close again, it is lost.",
                problem=error.message,
            )
        )
        if self.session.campaign.unsaved_typing:
            self.session.remedies.emit(("save_elsewhere",))
        return False

    def _offer_any_backups(self, path: Path, reason: Text) -> None:
        from gmscreen.campaign.backups.restoring import backups_of

        if backups_of(path):
            backups.offer(self, path, reason)

    def _report(self, error: UserError) -> None:
        self.session.report(error)

    def _settle(self) -> None:
        """Does what can wait until the contents have been painted."""
        if isinstance(self._page, Desk):
            self._page.focus_home()
            if self._handover:
                self._handover.complete(self._page)
        elif self._page:
            self._page.setFocus()
        QTimer.singleShot(_SAVE_DELAY_MS, self, self.save_preferences)

    def _dismantle(self, *, is_closing: bool = False) -> None:
        if isinstance(self._page, Desk):
            leave_the_box()
            self._page.workspace.remember_layout()
            self._page.session.detach()
            self._page.session.draft_keeper.let_go_of_all()
        for part in (self._page, self.menus):
            if part and not (self._handover and self._handover.holds(part)):
                part.deleteLater()
        if page := self.centralWidget():
            page.hide()
            if not is_closing:  # Qt styles a widget again, whole, when it leaves its parent
                self.takeCentralWidget()
        for action in self.menus.actions.values() if self.menus else ():
            action.setEnabled(False)
        self._page = self.menus = None

    def save_preferences(self) -> None:
        # Losing a preference is not worth interrupting a game for.
        with suppress(OSError, UserError):
            self.preferences.save()

    def _follow_system_theme(self) -> None:
        if self._page and not self.preferences.theme:
            self.build()
