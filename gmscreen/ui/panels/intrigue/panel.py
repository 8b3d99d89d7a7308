"""The Intrigue panel: the kind of intrigue, its victory points, and everyone's dispositions."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from gmscreen.campaign.fight import intrigues, scenes
from gmscreen.rules.chronicle.abilities import dispositions as ratings
from gmscreen.rules.chronicle.intrigue import dispositions
from gmscreen.rules.chronicle.intrigue.parts import INTRIGUE
from gmscreen.rules.chronicle.sheet import sheet_of
from gmscreen.rules.combat import Combatant, Fight, Tracker
from gmscreen.rules.fields import FieldValue
from gmscreen.text import msg, render, signed
from gmscreen.ui.panels.intrigue.grid import DispositionGrid, explained
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.fields import FieldForm
from gmscreen.ui.widgets.inputs import focus
from gmscreen.ui.widgets.layouts import column
from gmscreen.ui.widgets.panel import Panel
from gmscreen.ui.widgets.plain import button, caption, label
from gmscreen.ui.widgets.text import ShortLabel

_HOW = msg("Each row towards each column. Click one, or type 1 to 7.")


class IntriguePanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        make = session.actions["intrigue"]
        self.begin = button(msg("Make the scene an intrigue"), make.trigger, icon="drama-masks")
        self.terms = FieldForm(saves=True)
        self.grid = DispositionGrid()
        self.empty = label(
            msg("Bring two or more characters to the table to see their dispositions."),
            "muted",
            wrap=True,
        )
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.meaning = ShortLabel(role="muted")
        self.menu = QMenu(self)
        self.lay_out(
            column(self.begin, self.terms, (self.grid, 1), (self.empty, 1), self.meaning, gap=2)
        )
        self.setFocusProxy(self.grid)
        self.terms.edited.connect(self._set_term)
        self.grid.rated.connect(self._rate)
        self.grid.moved.connect(self._explain)
        self.grid.menu_wanted.connect(self._show_menu)

    def refresh(self) -> None:
        fight, scene = self.campaign.fight, self.campaign.system.scene
        is_of_the_game = bool(self.campaign.game.other_scenes)
        self.begin.setVisible(is_of_the_game and scene.id != INTRIGUE)
        self.terms.show_fields(scene.terms(fight))
        self.terms.setVisible(scene.id == INTRIGUE)
        has_pairs = is_of_the_game and len(fight.combatants) > 1
        self.grid.show_fight(fight if has_pairs else Fight(Tracker(), {}))
        self.empty.setVisible(not has_pairs)
        self.grid.setVisible(has_pairs)
        self.meaning.setVisible(has_pairs)
        self._explain()

    def go_to_dispositions(self) -> None:
        """Puts the cursor on how the selected regards whoever has the turn."""
        if (active := self.campaign.fight.active) and self.session.selection:
            self.grid.go_to(self.session.selection[0], active.id)
        focus(self.grid)

    def _explain(self) -> None:
        pair = self.grid.pair
        self.meaning.show_text(" · ".join(map(render, explained(*pair) if pair else (_HOW,))))

    def _set_term(self, field_id: str, value: FieldValue) -> None:
        self.session.play(lambda table: scenes.stage(table, INTRIGUE, {field_id: value}))

    def _rate(self, holder_id: str, other_id: str, rating: int, _checked: bool = False) -> None:
        self.session.play(
            lambda table: intrigues.set_disposition(table, holder_id, other_id, rating or None)
        )

    def _show_menu(self) -> None:
        if (pair := self.grid.pair) is None:
            return
        (holder, other), menu = pair, self.menu
        menu.clear()
        for each in ratings():
            action = menu.addAction(f"&{each.id}  {caption(each.label)}")
            action.setCheckable(True)
            action.setChecked(int(each.id) == dispositions.rating(holder, other))
            action.triggered.connect(partial(self._rate, holder.id, other.id, int(each.id)))
        menu.addSeparator()
        unset = menu.addAction(f"&0  {caption(msg('Back to the starting one'))}")
        unset.setEnabled(bool(dispositions.regard_of(holder, other.id).disposition))
        unset.triggered.connect(partial(self._rate, holder.id, other.id, 0))
        known = menu.addMenu(caption(msg("{name} is known as", name=other.name)))
        for repute in dispositions.reputes().values():
            action = known.addAction(f"{caption(repute.name)}\t{signed(repute.steps)}")
            action.setCheckable(True)
            action.setChecked(repute.id in sheet_of(other).repute)
            action.triggered.connect(partial(self._toggle_repute, other, repute.id))
        cell = self.grid.visualRect(self.grid.currentIndex())
        menu.popup(self.grid.viewport().mapToGlobal(cell.bottomLeft()))

    def _toggle_repute(self, bearer: Combatant, repute_id: str, _checked: bool = False) -> None:
        known = {*sheet_of(bearer).repute} ^ {repute_id}
        self.session.play(lambda table: intrigues.set_repute(table, bearer.id, known))
