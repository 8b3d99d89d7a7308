"""All that the window shows of an open campaign."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from gmscreen.campaign.core.campaign import Update
from gmscreen.model.records import SCENE, TRACKER
from gmscreen.rules.combat import Fight
from gmscreen.rules.fields import Choice
from gmscreen.text import msg
from gmscreen.ui.desk.command_bar import CommandBar
from gmscreen.ui.desk.date_button import DateButton
from gmscreen.ui.desk.footer import Footer
from gmscreen.ui.desk.workspace import Workspace
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.workspaces import BATTLE, DICE, LAYOUTS, SCENES, TABLE, TIME, WORKSPACES
from gmscreen.ui.widgets.inputs import focus
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.pending import finish_typing
from gmscreen.ui.widgets.plain import button, presses_the_button, tooltip, with_keys
from gmscreen.ui.widgets.tabs import Tabs


class Desk(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        scope = session.campaign.scope
        self.plans = [plan.within(scope) for plan in LAYOUTS if scope.has(plan.needs)]
        self._scene = self._scene_now()
        self._kind = session.campaign.fight.tracker.scene
        self._workspaces: dict[str, Workspace] = {}
        self._stack = QStackedWidget()
        tabbed = (plan for plan in WORKSPACES if scope.has(plan.needs))
        self.tabs = Tabs((Choice(plan.id, plan.title) for plan in tabbed), "workspace")
        self.command_bar = CommandBar(session, self)
        self.undo = button(msg("Undo"), session.actions["undo"].trigger, icon="undo")
        self.redo = button(msg("Redo"), session.actions["redo"].trigger, icon="redo")
        self.redo.pressed.disconnect(finish_typing)  # a new step would erase what is to be redone
        self.footer = Footer(session)
        self.date = DateButton(session)
        top = row(self.tabs, (self.command_bar, 1), self.date, self.undo, self.redo)
        # With very large text, the panels scroll and the window stays on the screen.
        self.room = QScrollArea(widgetResizable=True)
        self.room.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.room.setWidget(self._stack)
        layout = column(top, (self.room, 1), self.footer, gap=4)
        layout.setContentsMargins(px(6), px(2), px(6), px(3))
        self.setLayout(layout)
        self.tabs.chosen.connect(self.switch_to)
        session.updated.connect(self._follow_the_scene)
        self.command_bar.dismissed.connect(self.focus_home)
        self.footer.prompt.answered.connect(self.focus_home)
        self.date.fell_due.connect(self._offer_what_is_due)
        session.panel_wanted.connect(self._bring_up)
        session.panel_suggested.connect(self._suggest)
        session.fight_ended.connect(self._after_a_fight)
        session.draft_keeper.watch("command bar", self.command_bar)
        known = session.preferences.workspace in self.tabs.buttons
        self.switch_to(session.preferences.workspace if known else WORKSPACES[0].id)

    @property
    def workspace(self) -> Workspace:
        return self._workspaces[self._shown]

    def switch_to(self, workspace_id: str) -> None:
        """Goes to a workspace. The Table is laid out for the scene that is being played."""
        self._show(self._scene if workspace_id == TABLE.id else workspace_id)

    def _show(self, layout_id: str) -> None:
        for workspace in self._workspaces.values():
            workspace.remember_layout()
        self._shown = layout_id
        self.tabs.show_choice(TABLE.id if any(p.id == layout_id for p in SCENES) else layout_id)
        self._stack.setCurrentWidget(self._workspace(layout_id))
        self.session.preferences.workspace = self.tabs.choice
        self.session.workspace_changed.emit()
        self.focus_home()

    def build_panel(self, workspace_id: str, panel_id: str) -> None:
        """Builds a panel without bringing it into sight, if the campaign still has it."""
        is_offered = any(plan.id == workspace_id for plan in self.plans)
        if is_offered and panel_id in self._workspace(workspace_id).docks:
            self._workspace(workspace_id).panel(panel_id)

    def reveal(self, panel_id: str) -> Panel:
        """Brings a panel to the front, going to another workspace only if this one lacks it."""
        if panel_id not in self.workspace.docks:
            having = [w.id for w in self.plans if any(p.id == panel_id for p in w.panels)]
            self._show(self._scene if self._scene in having else having[0])
        return self.workspace.reveal(panel_id)

    def go_to(self, panel_id: str) -> None:
        focus(self.reveal(panel_id))

    def show_aftermath(self, fought: Fight) -> None:
        from gmscreen.ui.dialogs.aftermath import Aftermath

        Aftermath(self.session, fought, self).show()

    def focus_home(self) -> None:
        """Gives the focus to the workspace's main list, where the single-key shortcuts work."""
        if self.isVisible():
            self.workspace.panel(self.workspace.plan.home).setFocus()

    def show_history(self) -> None:
        for name, control in (("undo", self.undo), ("redo", self.redo)):
            action = self.session.actions[name]
            control.setEnabled(action.isEnabled())
            control.setToolTip(tooltip(with_keys(action)))

    def _after_a_fight(self, fought: Fight) -> None:
        """A hero who goes back to a battle has no time to rest."""
        if self._scene != BATTLE.id:
            self.show_aftermath(fought)

    def _workspace(self, workspace_id: str) -> Workspace:
        if workspace_id not in self._workspaces:
            plan = next(plan for plan in self.plans if plan.id == workspace_id)
            self._workspaces[workspace_id] = Workspace(plan, self.session)
            self._stack.addWidget(self._workspaces[workspace_id])
        return self._workspaces[workspace_id]

    def _scene_now(self) -> str:
        """The id of the layout that suits what is on the table."""
        campaign = self.session.campaign
        scene = campaign.scene[0].name if campaign.scene else campaign.fight.tracker.scene
        return scene if any(plan.id == scene for plan in self.plans) else TABLE.id

    def _follow_the_scene(self, update: Update) -> None:
        """Play brings its own scene up, even if the GM was looking at another."""
        if (scene := self._scene_now()) != self._scene or update.touches(SCENE, TRACKER):
            self._scene = scene
            if self.tabs.choice == TABLE.id and self._shown != scene:
                self._show(scene)
        before, self._kind = self._kind, self.session.campaign.fight.tracker.scene
        if before != self._kind:
            self._make_room(before)

    def _make_room(self, before: str) -> None:
        """A kind of scene's own panel comes to the front, and gives its place back afterwards."""
        docks = self._workspace(TABLE.id).docks
        if self._kind in docks:
            docks[self._kind].show()
            docks[self._kind].raise_()
        elif before in docks:
            docks[DICE.id].raise_()

    def _bring_up(self, panel_id: str) -> None:
        if not self.session.draft_keeper.is_restoring:
            self.reveal(panel_id)

    def _suggest(self, panel_id: str) -> None:
        if not self.workspace.is_held(panel_id):
            self._bring_up(panel_id)

    def _offer_what_is_due(self) -> None:
        if TIME.id in self.workspace.docks:
            self._suggest(TIME.id)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.session.cancel_question()
            self.focus_home()
        elif not presses_the_button(event):
            super().keyPressEvent(event)
