"""The ledger of awards and purchases."""

from PySide6.QtWidgets import QCheckBox, QWidget

from gmscreen.campaign.characters import experience, levels, sheets
from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.fight import amounts
from gmscreen.campaign.fight.table import MAX_AMOUNT, Table
from gmscreen.model.character import Character
from gmscreen.rules.fields import Choice
from gmscreen.rules.sheets import Purchase
from gmscreen.text import listing, msg, render, signed, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import AmountBox, Chooser, LineEdit
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import button, caption, describe, label


class ExperiencePage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._character: Character | None = None
        self._purchases: dict[str, Purchase] = {}
        self.balance = label(role="title")
        self.amount = AmountBox(msg("Experience"), width=70)
        self.reason = LineEdit(msg("Reason"))
        self.award = button(msg("Award"), self._award)
        self.purchase = Chooser(msg("What to buy"), characters=14)
        self.buy = button("", self._buy)
        self.objection = label(role="warning", wrap=True)
        self.shop = boxed(column(row((self.purchase, 1), self.buy), self.objection, gap=2))
        self.ledger = NamesList(msg("Ledger"), msg("Awards and purchases are listed here."))
        awarding = row(self.balance, 1, self.amount, (self.reason, 2), self.award)
        self.progress, self.coming = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.go_up = button("", self._go_up, "primary")
        self.exactly = QCheckBox(caption(msg("Exact amount")))
        hint = msg("With no bonus for the prime score, and no limit of one level a night")
        describe(self.exactly, msg("Exact amount"), hint)
        self._levels = boxed(
            column(row((self.progress, 1), self.exactly), row((self.coming, 1), self.go_up), gap=2)
        )
        self.setLayout(column(awarding, self._levels, self.shop, (self.ledger, 1)))
        self.purchase.chosen.connect(self._show_objection)
        self.amount.returnPressed.connect(self._award)
        self.reason.returnPressed.connect(self._award)

    def show_character(self, character: Character) -> None:
        self._character = character
        self.balance.setText(tr("{amount} XP", amount=character.experience))
        progress, level = levels.progress(character), levels.due(character)
        self._levels.setVisible(bool(progress))
        self.progress.setText(render(progress))
        self.coming.setText(render(listing(*levels.coming(character))) if progress else "")
        self.go_up.setText(caption(msg("Go up to level {level}", level=level)))
        self.go_up.setVisible(bool(level))
        offered = sheets.system_of(character).advancement.purchases(character.sheet)
        self._purchases = {purchase.id: purchase for purchase in offered}
        self.purchase.offer(
            Choice(
                p.id, msg("{what} · {note}", what=p.label, note=msg("{amount} XP", amount=p.cost))
            )
            for p in offered
        )
        self.shop.setVisible(bool(offered))
        self._show_objection()
        rows = [
            NameRow(str(n), render(e.reason), signed(e.amount), "plus" if e.amount > 0 else "minus")
            for n, e in enumerate(character.ledger)
        ]
        self.ledger.show_rows(rows[::-1])

    def _show_objection(self) -> None:
        character, purchase = self._character, self._purchases.get(self.purchase.choice)
        rule = experience.objection(character, purchase) if character and purchase else None
        self.objection.setText(render(rule or ""))
        self.buy.setText(caption(msg("Buy it anyway") if rule else msg("Buy")))

    def _award(self) -> None:
        character, typed = self._character, self.amount.text()
        reason = self.reason.text().strip() or msg("Awarded by the GM")
        exactly = self.exactly.isChecked()

        def award(table: Table) -> Done:
            assert character
            table, amount = amounts.taken(table, typed, msg("Experience"), -MAX_AMOUNT, MAX_AMOUNT)
            with table.campaign.after_rolling(table.rolls):
                return experience.award(
                    table.campaign, character.id, amount, reason, exactly=exactly
                )

        if character:
            self._session.play(award, self._awarded)

    def _awarded(self, _done: Done) -> None:
        self.amount.mark_as_used()
        self.reason.clear()

    def _go_up(self) -> None:
        if character := self._character:
            self._session.roll(lambda c, dice: levels.go_up(c, dice, character.id))

    def _buy(self) -> None:
        if character := self._character:
            choice = self.purchase.choice
            self._session.run(lambda c: experience.buy(c, character.id, choice, force=True))
