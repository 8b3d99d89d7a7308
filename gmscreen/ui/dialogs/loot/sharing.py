"""The dialog in which a treasure is shared out or handed over."""

from PySide6.QtWidgets import QGridLayout, QWidget

from gmscreen.campaign.characters import loot
from gmscreen.campaign.core.campaign import Done
from gmscreen.rules.fields import Choice
from gmscreen.rules.marca import form, money
from gmscreen.rules.marca.loot import hoards, shop
from gmscreen.text import msg, render, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.inputs import Chooser, LineEdit
from gmscreen.ui.widgets.layouts import boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.plain import button, label
from gmscreen.ui.widgets.text import ShortLabel


class Sharing(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Share out the treasure"), parent)
        self._session, self._found = session, loot.unshared(session.campaign)
        self._hoard: hoards.Hoard | None = None
        self._heroes: list[Choice] = []
        self.text = LineEdit(msg("Treasure"), msg("120 gp, 2 garnets worth 50 gp each, a sword +1"))
        self.text.propose(self._found)
        self.roll = button(msg("Roll its dice"), self._roll, icon="dice-multiple")
        self.coins, self.coins_to = (
            label(role="strong"),
            Chooser(msg("Who takes the coins"), (), 18),
        )
        self.each = label(role="muted", wrap=True)
        self._coins = boxed(column(row((self.coins, 1), self.coins_to), self.each, gap=2))
        self.takers: list[Chooser] = []
        self._goods = QGridLayout()
        self.share = button(msg("Share it out"), self._share, "primary")
        self.share.setDefault(True)
        self.prompt = DicePrompt(session)
        self.notice = label(role="muted", wrap=True)
        hint = label(
            msg("What the party has found. Correct it, or type any other treasure."),
            "muted",
            wrap=True,
        )
        self.lay_out(
            column(
                hint,
                row((self.text, 1), self.roll),
                (scrolling(boxed(column(self._coins, self._goods, 1), margin=6)), 1),
                self.prompt,
                row((self.notice, 1), self.share, button(msg("Close"), self.reject)),
            ),
            780,
            440,
        )
        for signal in (self.text.textChanged, self.coins_to.chosen):
            signal.connect(self._refresh)
        session.updated.connect(self._follow)
        session.notice.connect(self.notice.setText)
        self._refresh()

    @property
    def matter(self) -> str:
        return self._found

    def _follow(self) -> None:
        """What is found while it is open is added, so that sharing settles nothing unseen."""
        found, typed = loot.unshared(self._session.campaign), self.text.text()
        if found != self._found:
            is_more = found.startswith(self._found)
            more = found.removeprefix(self._found).removeprefix("; ")
            self._found = found
            self.text.propose("; ".join(filter(None, (typed, more))) if is_more else found)
        self._refresh()

    def _refresh(self) -> None:
        heroes = [Choice(each.id, each.name) for each in loot.sharers(self._session.campaign)]
        has_dice = hoards.has_dice(self.text.text())
        hoard = hoards.read("" if has_dice else self.text.text())
        self.roll.setVisible(has_dice)
        self.share.setEnabled(bool(not has_dice and (self.text.text().strip() or self._found)))
        self.coins_to.offer((Choice("", msg("Equal shares")), *heroes))
        self._coins.setVisible(any(hoard.coins.values()))
        self.coins.setText(render(money.coins_text(hoard.coins)))
        parts = (
            money.shares(hoard.coins, len(heroes)) if heroes and not self.coins_to.choice else []
        )
        lines = (
            f"{h.label}: {render(money.coins_text(p))}" for h, p in zip(heroes, parts, strict=False)
        )
        self.each.setText(" · ".join(lines))
        if self._hoard is None or (hoard.goods, heroes) != (self._hoard.goods, self._heroes):
            self._list_goods(hoard, heroes)
        self._hoard, self._heroes = hoard, heroes

    def _list_goods(self, hoard: hoards.Hoard, heroes: list[Choice]) -> None:
        before = self._hoard.goods if self._hoard else []
        chosen = {
            goods.name: taker.choice for goods, taker in zip(before, self.takers, strict=True)
        }
        sharers = loot.sharers(self._session.campaign)
        clear(self._goods)
        self.takers, last = [], self.coins_to
        for number, goods in enumerate(hoard.goods):
            taker = Chooser(tr("Who takes: {item}", item=goods.name), characters=18)
            able = (each.id for each in sharers if shop.suits(loot.sheet_of(each), goods))
            first = next(able, heroes[0].id if heroes else "")
            taker.offer((*heroes, Choice("", msg("Left behind"))), chosen.get(goods.name, first))
            line = (ShortLabel(goods.name, "strong"), ShortLabel(form.gear_summary(goods), "muted"))
            for place, widget in enumerate((*line, taker)):
                self._goods.addWidget(widget, number, place)
                self._goods.setColumnStretch(place, (1, 1, 0)[place])
            self.setTabOrder(last, taker)
            self.takers.append(last := taker)

    def _roll(self) -> None:
        text = self.text.text()
        self._session.roll(lambda c, dice: loot.count(c, dice, text), self._rolled)

    def _rolled(self, done: Done) -> None:
        self.text.setText(str(done.label.params["what"]))
        self.text.setFocus()

    def _share(self) -> None:
        text, takers = self.text.text(), [each.choice for each in self.takers]
        if self._session.run(lambda c: loot.share(c, text, self.coins_to.choice, takers)):
            self.accept()
