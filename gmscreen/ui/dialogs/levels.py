"""The dialog in which those who have the experience go up a level."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gmscreen.campaign.characters import levels, library
from gmscreen.campaign.core.campaign import Done
from gmscreen.text import listing, msg
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.layouts import boxed, clear, column, row, scrolling
from gmscreen.ui.widgets.plain import button, label


class Levels(Sidebox):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("Levels"), parent)
        self._session, self._cards = session, column()
        self.buttons: dict[str, QPushButton] = {}
        self.result_line = label(role="good", wrap=True)
        self.prompt = DicePrompt(session)
        self.done_button = button(msg("Close"), self.accept)
        cards = scrolling(boxed(column(self._cards, 1)))
        self.lay_out(
            column((cards, 1), self.result_line, self.prompt, row(1, self.done_button)), 720, 520
        )
        session.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        clear(self._cards)
        self.buttons = {}
        self.result_line.clear()
        for hero in library.party(self._session.campaign):
            if hero.is_dead or not (progress := levels.progress(hero)):
                continue
            top = row(label(hero.name, "strong"), (label(progress, "muted", wrap=True), 1))
            card = column(top, gap=2)
            if level := levels.due(hero):
                go = partial(self._go_up, hero.id)
                text = msg("Go up to level {level}", level=level)
                top.addWidget(self.buttons.setdefault(hero.id, button(text, go, "primary")))
                card.addWidget(label(listing(*levels.coming(hero)), wrap=True))
            self._cards.addWidget(boxed(card, "card", 7))
        next(iter(self.buttons.values()), self.done_button).setFocus()

    def _go_up(self, character_id: str) -> None:
        self._session.roll(lambda c, dice: levels.go_up(c, dice, character_id), self._gone_up)

    def _gone_up(self, done: Done) -> None:
        self.result_line.setText("\n".join(line for event in done.events for line in event.lines()))
