"""The Battle panel: the armies, the field, the fighting, the forecast and the aftermath."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from gmscreen.campaign.battles import battles, play, war_maps
from gmscreen.campaign.core import recycle_bin, scenes
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.records import (
    BATTLE,
    BATTLE_STATE,
    CHARACTER,
    HOUSE,
    SCENE,
    SETTINGS,
    SHIELD,
    UNIT,
)
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.fields import Choice
from gmscreen.text import msg, pmsg
from gmscreen.ui.panels.battle.armies import ArmiesPage
from gmscreen.ui.panels.battle.landscaping import LandscapingPage
from gmscreen.ui.panels.battle.page import BattlePage
from gmscreen.ui.panels.battle.playing import PlayingPage
from gmscreen.ui.state.open_battle import OpenBattle
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.aftermath import AftermathPage
from gmscreen.ui.widgets.battle_forecast import BattleForecast
from gmscreen.ui.widgets.inputs import LineEdit
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, caption, icon_button, label, set_role
from gmscreen.ui.widgets.tabs import Tabs

_TABS = (
    Choice("armies", msg("Armies")),
    Choice("field", pmsg("battle", "Field")),
    Choice("play", msg("Battle")),
    Choice("forecast", msg("Forecast")),
    Choice("aftermath", pmsg("battle", "Aftermath")),
)


class BattlePanel(Panel):
    follows = (BATTLE, BATTLE_STATE, SCENE, CHARACTER, HOUSE, UNIT, SHIELD, SETTINGS)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._open, self._followed = OpenBattle.of(session), ("", "")
        self._made = ""
        self.name = LineEdit(msg("Name"))
        set_role(self.name, "title")
        self.tabs = Tabs(_TABS)
        self.put_on = button(msg("To the table"), self.to_table, icon="table-furniture")
        self.more = icon_button("dots-vertical", msg("More"), None)
        self._menu = QMenu(self.more)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.more.setMenu(self._menu)
        self.armies, self.field = ArmiesPage(session), LandscapingPage(session)
        self.playing = PlayingPage(session)
        self.forecast, self.aftermath = BattleForecast(session), AftermathPage(session)
        shown = self.armies, self.field, self.playing, self.forecast, self.aftermath
        self.pages = dict(zip(self.tabs.buttons, shown, strict=True))
        self._top = boxed(row((self.name, 1), self.tabs, self.put_on, self.more))
        self.first = button(msg("New battle"), self.make_new, "offer", "sword-cross")
        hint = label(msg("Two or more armies, on a field or with no map."), "muted")
        self._empty = boxed(column(1, row(1, hint, 1), row(1, self.first, 1), 1))
        pages = ((page, 1) for page in (*self.pages.values(), self._empty))
        self.lay_out(column(self._top, *pages, gap=4))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.name.finished.connect(self._rename)
        self.name.returnPressed.connect(self.setFocus)
        for change in (self.tabs.chosen, self._open.changed):
            change.connect(self.invalidate)
        self.playing.aftermath_wanted.connect(partial(self.turn_to, "aftermath"))

    @property
    def matter(self) -> str:
        """What was chosen holds only for this battle, at this order."""
        battle = self._open.battle
        state = battle and self.campaign.get(BATTLE_STATE, battle.id)
        return f"{battle and battle.id} {state and (state.round, state.step, state.turn)}"

    def refresh(self) -> None:
        battle = self._open.battle
        self._empty.setVisible(battle is None)
        self._top.setVisible(battle is not None)
        fray = battle and battles.fray_of(self.campaign, battle.id)
        if fray:
            self._follow(fray)
        shown = self.pages[self.tabs.choice] if fray else None
        had_focus = self.isAncestorOf(QApplication.focusWidget() or self.window())
        is_turning = shown is None or shown.isHidden()
        for page in self.pages.values():
            if page is not shown:
                page.hide()
        if not (fray and shown):
            return
        self.name.show_text(fray.battle.name)
        self.put_on.setVisible(self.campaign.scene != (BATTLE, fray.battle.id))
        if isinstance(shown, BattlePage):
            shown.show_battle(fray, war_maps.of(self.campaign, fray))
        elif isinstance(shown, BattleForecast | AftermathPage):
            shown.show_battle(fray.battle.id)
        shown.show()
        self.setFocusProxy(shown)
        if is_turning and had_focus:
            self.setFocus()  # or it would go to a box of another panel, and take the keys

    def turn_to(self, tab: str) -> None:
        self.tabs.restore(tab)
        self.setFocus()

    def on_the_field(self, use: Callable[[PlayingPage], object]) -> None:
        """Runs a command of play. From another page, it only brings up the field."""
        if self.tabs.choice != "play":
            self.turn_to("play")
        elif self._open.battle:
            use(self.playing)

    def make_new(self, house_ids: Sequence[str] = ()) -> None:
        def add(campaign: Campaign) -> Done:
            battle = battles.planned(campaign, "", house_ids)
            self._made = battle.id
            return battles.add(campaign, battle, to_table=True)

        self.session.run(add)

    def to_table(self) -> None:
        if battle := self._open.battle:
            self.session.run(lambda c: scenes.put_on_table(c, (BATTLE, battle.id)))

    def _follow(self, fray: Fray) -> None:
        """Turns to the page that a battle needs when it is opened, begins or ends."""
        now, (key, before) = fray.now, self._followed
        stage = "aftermath" if now.step == "over" else "play" if now.round else ""
        self._followed = fray.battle.id, stage
        if key != fray.battle.id:
            is_mustered = sum(map(bool, fray.armies.values())) > 1 and fray.battle.id != self._made
            self.tabs.show_choice(stage or ("play" if is_mustered else "armies"))
        elif stage and stage != before and self.tabs.choice != "play":
            self.tabs.show_choice(stage)

    def _rename(self, name: str) -> None:
        battle = self._open.battle
        if battle and not self.session.run(lambda c: battles.edit(c, battle.id, name=name)):
            self.invalidate()

    def _fill_menu(self) -> None:
        menu, battle, run = self._menu, self._open.battle, self.session.run
        assert battle
        menu.clear()
        for other in battles.prepared(self.campaign):
            if other.id != battle.id:
                menu.addAction(caption(other.name), partial(self._open.open, other.id))
        menu.addAction(self.session.actions["new_battle"])
        menu.addSeparator()
        state = self.campaign.get(BATTLE_STATE, battle.id)
        if state and state.step != "over":
            ends = [(s.id, msg("{side} wins the battle", side=s.name)) for s in battle.sides]
            for side, text in (*ends, ("", msg("The battle ends with no victor"))):
                menu.addAction(
                    caption(text), partial(run, partial(play.end, battle_id=battle.id, winner=side))
                )
        if state:
            menu.addAction(
                caption(msg("Start again")), lambda: run(lambda c: play.restart(c, battle.id))
            )
        menu.addSeparator()
        menu.addAction(self.session.actions["leave_battle"])
        key = BATTLE, battle.id
        menu.addAction(
            caption(msg("Move to the bin")), lambda: run(lambda c: recycle_bin.discard(c, [key]))
        )
