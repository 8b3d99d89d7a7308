"""What a character carries, and the campaign's catalogues."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters import catalogues, handing, sheets
from gmscreen.model.character import Character
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.features import LOOT
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import Gear, GearKind, Sheet
from gmscreen.text import msg, render
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.gear_list import GearList
from gmscreen.ui.widgets.inputs import Chooser
from gmscreen.ui.widgets.layouts import boxed, clear, column, row
from gmscreen.ui.widgets.plain import button, icon_button, label


class GearPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._system: AnySystem | None = None
        self.lists: dict[str, GearList] = {}
        self.adders: dict[str, Chooser] = {}
        self._cards = column()
        self.shop = button(msg("Shop…"), session.actions["shop"].trigger, icon="storefront")
        self.setLayout(column(self._cards, row(1, self.shop), 1))

    def show_sheet(self, sheet: Sheet, system: AnySystem) -> None:
        if system is not self._system:
            self._system = system
            self._build(system)
        person = self._session.subject and self._session.subject.person(self._session.campaign)
        takers = handing.takers(self._session.campaign, person) if person else []
        is_hero = isinstance(person, Character) and person.is_player
        self.shop.setVisible(is_hero and system.id in self._session.campaign.scope.games_with(LOOT))
        for kind in _kinds(system):
            self.lists[kind.slot].offer_takers([Choice(each.id, each.name) for each in takers])
            self.lists[kind.slot].show_items(sheet.gear(kind.slot))
            stock = catalogues.catalogue(self._session.campaign, system, kind)
            choices = (
                Choice(str(n), f"{render(item.name)}  ({render(system.sheets.gear_summary(item))})")
                for n, item in enumerate(stock)
            )
            self.adders[kind.slot].offer((Choice("", msg("From the catalogue…")), *choices), "")

    def _build(self, system: AnySystem) -> None:
        clear(self._cards)
        self.lists, self.adders = {}, {}
        for kind in _kinds(system):
            items = self.lists[kind.slot] = GearList(self._session, system, kind, grows=True)
            items.changed.connect(partial(self._set, kind))
            items.given.connect(partial(self._give, kind))
            adder = self.adders[kind.slot] = Chooser(msg("From the catalogue…"), characters=18)
            adder.chosen.connect(partial(self._take, system, kind))
            own = icon_button("plus", msg("Add one of your own"), items.add_blank)
            edit = button(msg("Edit the catalogue"), partial(self._open_catalogue, system, kind))
            top = row(label(kind.label, "heading"), 1, adder, own, edit)
            self._cards.addWidget(boxed(column(top, items), "card", 7))

    def _take(self, system: AnySystem, kind: GearKind, place: str) -> None:
        if place:
            self.lists[kind.slot].add(
                catalogues.catalogue(self._session.campaign, system, kind)[int(place)]
            )

    def _set(self, kind: GearKind, items: tuple[Gear, ...]) -> None:
        if subject := self._session.subject:
            self._session.run(lambda c: sheets.set_gear(c, subject, kind, items))

    def _give(self, kind: GearKind, place: int, taker_id: str) -> None:
        if subject := self._session.subject:
            self._session.run(lambda c: handing.give(c, subject, kind, place, taker_id))

    def _open_catalogue(self, system: AnySystem, kind: GearKind) -> None:
        CatalogueEditor(self._session, system, kind, self).show()


def _kinds(system: AnySystem) -> tuple[GearKind, ...]:
    """The inventory comes after the first three, which are arms, and before any rarer kind."""
    kinds = system.sheets.gear_kinds()
    return (*kinds[:3], system.sheets.inventory(), *kinds[3:])


class CatalogueEditor(Sidebox):
    def __init__(
        self, session: Session, system: AnySystem, kind: GearKind, parent: QWidget
    ) -> None:
        super().__init__(
            msg("Catalogue of {game}: {kind}", game=system.short_name, kind=kind.label), parent
        )
        self._session, self._system, self._kind = session, system, kind
        self.items = GearList(session, system, kind, grows=False)
        self.items.changed.connect(self._save)
        self.add = button(msg("Add"), self.items.add_blank, icon="plus")
        self.restore = button(msg("Back to the game's list"), partial(self._save, None))
        hint = label(
            msg("Select one to edit it. Sheets keep the copies that they already have."),
            "muted",
            wrap=True,
        )
        buttons = row(self.add, self.restore, 1, button(msg("Close"), self.accept, "primary"))
        self.lay_out(column(hint, (self.items, 1), buttons), 680, 560)
        session.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.items.show_items(
            catalogues.catalogue(self._session.campaign, self._system, self._kind)
        )

    def _save(self, items: tuple[Gear, ...] | None) -> None:
        self._session.run(lambda c: catalogues.set_catalogue(c, self._system, self._kind, items))
