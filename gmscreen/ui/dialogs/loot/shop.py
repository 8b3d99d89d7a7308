"""The dialog in which the heroes buy and sell."""

import re

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters import loot
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca import form, money, wares
from gmscreen.rules.marca.gear import Goods
from gmscreen.rules.marca.loot import shop
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.sheets.items import with_count
from gmscreen.text import Text, fold, msg, render, tr
from gmscreen.text.matching import spellings
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.inputs import Chooser, SearchBox
from gmscreen.ui.widgets.layouts import column, row
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import button, label

_ICONS = {"weapons": "sword", "armour": "tshirt-crew", "shield": "shield", "items": "sack"}


class Shop(Sidebox):
    keeps_drafts = False

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Shop"), parent)
        self._session = session
        self._stock: list[Goods] = []
        self.customer = Chooser(msg("Who is buying"), characters=20)
        self.purse, self.load = label(role="title"), label(role="muted")
        self.wares = NamesList(msg("On sale"), msg("Nothing on sale has that name."))
        self.search = SearchBox(msg("Search"), self.wares)
        self.owned = NamesList(msg("What they have"), msg("None yet"))
        self.buy = button(msg("Buy"), self._buy, "primary")
        self.sell = button(msg("Sell"), self._sell)
        self.next = button(msg("Next hero"), self._next)
        self.notice = label(role="muted", wrap=True)
        selling = label(msg("The shop pays half, and in full for gems."), "muted", wrap=True)
        buying = label(msg("Enter buys. Ctrl+Z takes it back."), "muted", wrap=True)
        left = column(self.search, (self.wares, 1), row((buying, 1), self.buy))
        has = row(label(msg("What they have"), "heading"), 1, self.load)
        right = column(has, (self.owned, 1), row((selling, 1), self.sell))
        self.lay_out(
            column(
                row(self.customer, self.next, 1, self.purse),
                (row((left, 6), (right, 5), gap=14), 1),
                row((self.notice, 1), button(msg("Close"), self.accept)),
                gap=10,
            ),
            940,
            600,
        )
        for each in self.findChildren(type(self.buy)):
            each.setAutoDefault(False)
        self.buy.setDefault(True)
        self.wares.doubleClicked.connect(self._buy)
        self.search.entered.connect(self._buy_what_is_typed)
        for signal in (self.customer.chosen, self.search.textChanged, session.updated):
            signal.connect(self._refresh)
        session.notice.connect(self.notice.setText)
        self._refresh()
        if session.subject:
            self.customer.show_choice(session.subject.id)
            self._refresh()
        self.search.setFocus()

    def _refresh(self) -> None:
        campaign = self._session.campaign
        party = {each.id: each for each in loot.party(campaign)}
        self.customer.offer(Choice(key, each.name) for key, each in party.items())
        if not party:
            self.reject()
            return
        sheet, wanted = loot.sheet_of(party[self.customer.choice]), fold(self.search.text())
        self.purse.setText(render(money.coins_text(sheet.purse)))
        self.load.setText(render(form.load_text(sheet)))
        self._stock = loot.on_sale(campaign)
        self.wares.show_with_one_selected(
            [
                _offered(str(n), each, sheet)
                for n, each in enumerate(self._stock)
                if _answers_to(each, wanted)
            ]
        )
        owned = ((f"{s}:{n}", each) for s in shop.SLOTS for n, each in enumerate(sheet.gear(s)))
        self.owned.show_with_one_selected(
            [
                _row(key, each, _price(shop.offer_for(each)))
                for key, each in owned
                if isinstance(each, Goods)
            ]
        )
        self.buy.setEnabled(bool(self.wares.key))
        self.sell.setEnabled(bool(self.owned.key))
        self.next.setVisible(len(party) > 1)

    def _next(self) -> None:
        self.customer.setCurrentIndex((self.customer.currentIndex() + 1) % self.customer.count())
        self.search.clear()
        self.search.setFocus()
        self._refresh()

    def _buy(self) -> None:
        if self.wares.key:
            buyer, goods = self.customer.choice, self._stock[int(self.wares.key)]
            if self._session.run(lambda c: loot.buy(c, buyer, goods)) and self.search.text():
                self.search.typing.start_from(
                    self.search.text()
                )  # so that Ctrl+Z undoes the buying
                self.search.setFocus()
                self.search.selectAll()

    def _buy_what_is_typed(self) -> None:
        if self.search.text():
            self._buy()
            self.search.setFocus()
            self.search.selectAll()

    def _sell(self) -> None:
        slot, _, place = self.owned.key.partition(":")
        self._session.run(lambda c: loot.sell(c, self.customer.choice, slot, int(place)))


def _answers_to(goods: Goods, wanted: str) -> bool:
    """Every word is in its name. Wares are named in the singular, and asked for in the plural."""
    stems = [re.sub(r"(?<=\w{3})e?s$", "", word) for word in wanted.split()]
    return any(all(stem in name for stem in stems) for name in spellings(goods.name))


def _price(value: int) -> Text:
    return money.coins_text(money.change_for(value))


def _offered(key: str, goods: Goods, sheet: MarcaSheet) -> NameRow:
    """What the purse can't pay for is marked."""
    cost = wares.price_of(goods)
    unusual = tr("not for the class") if shop.is_unusual(sheet, goods) else ""
    line = _row(key, goods, _price(cost), unusual)
    return line._replace(icon="cancel", ink="danger") if shop.cannot_afford(sheet, cost) else line


def _row(key: str, goods: Goods, price: Text, warning: str = "") -> NameRow:
    what = "" if isinstance(goods, wares.Item) else form.gear_summary(goods)
    facts = (warning, what, wares.kilograms(wares.weight_of(goods)), price)
    note = " · ".join(filter(None, map(render, facts)))
    return NameRow(key, render(with_count(goods)), note, _ICONS[shop.slot_of(goods)])
