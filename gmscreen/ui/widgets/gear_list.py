"""A list of weapons, armour or shields, for a sheet or for the catalogue."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gmscreen.rules.combat import AnySystem
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.rules.sheets import Gear, GearKind
from gmscreen.text import Bilingual, UserError, msg, render, tr
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.fields import FieldForm
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import icon_button


class GearList(QWidget):
    """The items, and a form for the selected one. `changed` gives the whole new list."""

    changed = Signal(tuple)
    # An item's place, and the id of whoever is to have it.
    given = Signal(int, str)

    def __init__(self, session: Session, system: AnySystem, kind: GearKind, *, grows: bool) -> None:
        """Makes the list. With `grows`, it is as tall as its rows, for a page that scrolls."""
        super().__init__()
        self._session, self._system, self.kind, self._grows = session, system, kind, grows
        self.items: tuple[Gear, ...] = ()
        self.list = NamesList(kind.label, msg("None yet"))
        self.name = LineEdit(msg("Name"))
        self.form = FieldForm(saves=True)
        self.first = icon_button("arrow-collapse-up", msg("Put it first"), self._put_first)
        self.remove = icon_button("delete-outline", msg("Remove"), self._remove)
        done = icon_button("check", msg("Close"), self.close_form)
        self.taker = Chooser(msg("Give to…"), characters=9)
        top = row((self.name, 1), self.taker, self.first, self.remove, done)
        self.editor = boxed(column(top, self.form))
        self.editor.hide()
        self.taker.hide()
        self.taker.chosen.connect(self._give)
        self.setLayout(column((self.list, 1), self.editor, gap=4))
        self.first.setVisible(not kind.only_one)  # once it has a parent, or it would be a window
        self.list.picked.connect(self._show_form)
        self.name.finished.connect(partial(self._edit, "name"))
        self.form.edited.connect(self._edit)

    def show_items(self, items: tuple[Gear, ...]) -> None:
        self.items = items
        summary = self._system.sheets.gear_summary
        self.list.show_rows(
            [NameRow(str(n), render(i.name), render(summary(i))) for n, i in enumerate(items)]
        )
        if self._grows:
            self.list.setFixedHeight(max(len(items), 1) * px(26) + 2)
        self._show_form()

    def offer_takers(self, takers: list[Choice]) -> None:
        self.taker.offer((Choice("", msg("Give to…")), *takers), "")
        self.taker.setVisible(bool(takers))

    def _give(self, taker_id: str) -> None:
        self.taker.show_choice("")
        if taker_id and self.list.key:
            self.given.emit(int(self.list.key), taker_id)

    def add(self, item: Gear) -> None:
        self.changed.emit((*self.items, item))

    def add_blank(self) -> None:
        self.add(self.kind.gear_type(name=Bilingual.same(tr("New item"))))
        self.list.select([str(len(self.items) - 1)])
        self._show_form()
        self.name.setFocus()
        self.name.selectAll()

    def close_form(self) -> None:
        self.list.select(())
        self._show_form()

    def _show_form(self) -> None:
        self.editor.setVisible(bool(self.list.key))
        if self.list.key:
            item = self.items[int(self.list.key)]
            self.name.show_text(render(item.name))
            self.form.show_fields(f._replace(value=getattr(item, f.id)) for f in self.kind.fields)

    def _edit(self, attribute: str, typed: FieldValue) -> None:
        if not self.list.key:
            return
        place = int(self.list.key)
        try:
            if attribute == "name":
                value: object = Bilingual.same(clean_name(str(typed)))
            else:
                value = self.form.editors[attribute].field.checked(typed)
            edited = self.items[place].checked_copy(**{attribute: value})
        except UserError as error:
            self._session.say(error.message, "danger")
            return
        self.changed.emit((*self.items[:place], edited, *self.items[place + 1 :]))

    def _others(self) -> tuple[Gear, ...]:
        return tuple(item for n, item in enumerate(self.items) if str(n) != self.list.key)

    def _put_first(self) -> None:
        self.changed.emit((self.items[int(self.list.key)], *self._others()))
        self.close_form()

    def _remove(self) -> None:
        self.changed.emit(self._others())
        self.close_form()
