"""Ending a game night: the awards for everyone, in one dialog."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from gmscreen.campaign.characters import destiny, experience
from gmscreen.campaign.core import story
from gmscreen.campaign.core.campaign import Done, Update
from gmscreen.campaign.nights import awards, nights
from gmscreen.campaign.nights.awards import Offer
from gmscreen.text import Text, labelled, msg, render
from gmscreen.ui.look.theme import px
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.dice_prompt import DicePrompt
from gmscreen.ui.widgets.inputs import AmountBox, focus
from gmscreen.ui.widgets.layouts import boxed, column, row, scrolling
from gmscreen.ui.widgets.plain import button, caption, label, set_role
from gmscreen.ui.widgets.text import ShortLabel

_BOX = 110
_HINT = msg("Type numbers or dice. The recap goes in your part of a new page, for you to edit.")


class NightEnd(Sidebox):
    """`amounts` are by player and reward, and `for_all` by game and reward."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(msg("End the game night"), parent)
        self._session = session
        self._number = (night := story.nights(session.campaign)[-1]).number
        self._offers = awards.offers(session.campaign, night)
        self.amounts: dict[str, AmountBox] = {}
        self.for_all: dict[str, AmountBox] = {}
        games = column(*map(self._card, self._offers), gap=10)
        if not self._offers:
            games.addWidget(label(msg("There are no player characters to reward."), "muted"))
        self.ends_story = QCheckBox(caption(msg("End the story: spent destiny returns")))
        games.addWidget(self.ends_story)
        self.ends_story.setVisible(has_spent := bool(destiny.points_back(session.campaign, {})[1]))
        games.addStretch(1)
        self.notice = label(role="muted", wrap=True)
        self.prompt = DicePrompt(session)
        self.warning = label(role="warning", wrap=True)
        self.end = button("", self._end)
        self.cancel = button(msg("Cancel"), self.reject)
        rows = sum(len(offer.players) + 4 for offer in self._offers) + has_spent
        self.lay_out(
            column(
                label(nights.title(self._number), "title"),
                self.warning,
                label(_HINT, "muted", wrap=True),
                (scrolling(boxed(games)), 1),
                self.prompt,
                row((self.notice, 1), self.cancel, self.end),
            ),
            700,
            min(190 + 34 * rows + 40 * bool(nights.objection(session.campaign)), 660),
        )
        self._show_objection()
        focus(next(iter(self.for_all.values()), self.cancel if self._objection else self.end))
        session.notice.connect(self._tell)
        # Queued, so that its own ending has accepted it by then.
        session.updated.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    @property
    def matter(self) -> str:
        return str(self._number)

    def _show_objection(self) -> None:
        """Enter does not overrule it: that takes the button itself."""
        self._objection = nights.objection(self._session.campaign)
        self.warning.setText(render(self._objection or ""))
        self.warning.setVisible(bool(self._objection))
        text = msg("Do it anyway") if self._objection else msg("Award and write the recap")
        self.end.setText(caption(text))
        self.end.setDefault(not self._objection)
        set_role(self.end, "" if self._objection else "primary")

    def _card(self, offer: Offer) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(px(4))
        grid.setColumnStretch(0, 1)
        grid.addWidget(label(offer.system.short_name, "heading"), 0, 0)
        grid.addWidget(label(msg("Everyone who played"), "muted"), 1, 0)
        for place, reward in enumerate(offer.rewards, 1):
            grid.addWidget(label(reward.label, "caption"), 0, place)
            box = AmountBox(labelled(msg("Everyone who played"), reward.label), "", _BOX)
            box.textEdited.connect(partial(self._give_to_all, offer, reward.id))
            self.for_all[f"{offer.system.id} {reward.id}"] = box
            grid.addWidget(box, 1, place)
        for line, player in enumerate(offer.players, 2):
            facts: list[Text] = [player.character.name]
            facts += map(experience.conduct_text, player.character.conduct)
            facts += [msg("did not play")] * (not player.took_part)
            grid.addWidget(name := ShortLabel(), line, 0)
            name.show_text(" · ".join(map(render, facts)))
            for place, reward in enumerate(offer.rewards, 1):
                what = labelled(player.character.name, reward.label)
                box = AmountBox(what, str(offer.proposed(player, reward)), _BOX)
                self.amounts[f"{player.key} {reward.id}"] = box
                grid.addWidget(box, line, place)
        why = " ".join(render(reward.explanation) for reward in offer.rewards).strip()
        return boxed(column(grid, label(why, "muted", wrap=True), gap=4), "card", 8)

    def _give_to_all(self, offer: Offer, reward_id: str, typed: str) -> None:
        """If nobody of this game came to the table, it is for them all."""
        reward = next(each for each in offer.rewards if each.id == reward_id)
        for player in [each for each in offer.players if each.took_part] or offer.players:
            text = typed if typed.strip() else str(offer.proposed(player, reward))
            box = self.amounts[f"{player.key} {reward_id}"]
            if box.typing.is_pending:
                box.setText(text)  # so that Ctrl+Z has what was typed there
            else:
                box.propose(text)

    def _hear(self, update: Update) -> None:
        """Play goes on while it is open, so what the GM has not typed follows the proposals."""
        if update.is_typing or not self.isVisible():
            return
        night = story.nights(self._session.campaign)[-1]
        if night.number != self._number:
            self.reject()
            return
        self._show_objection()
        old = _proposals(self._offers)
        self._offers = awards.offers(self._session.campaign, night)
        for key, amount in _proposals(self._offers).items():
            if key in self.amounts and self.amounts[key].text() == old.get(key):
                self.amounts[key].propose(amount)

    def _tell(self, text: str, role: str) -> None:
        self.notice.setText(text)
        set_role(self.notice, role)

    def _end(self) -> None:
        """Whoever joined the party while it was open has no box, and gets nothing unseen."""
        typed = {
            (player.key, reward.id): box.text() if box else ""
            for offer in self._offers
            for player in offer.players
            for reward in offer.rewards
            for box in [self.amounts.get(f"{player.key} {reward.id}")]
        }
        force, ends = bool(self._objection), self.ends_story.isChecked()
        self._session.play(
            lambda table: nights.end(table, typed, force=force, ends_story=ends), self._ended
        )

    def _ended(self, _done: Done) -> None:
        self.accept()
        self._session.recap_wanted.emit()


def _proposals(offers: list[Offer]) -> dict[str, str]:
    return {
        f"{player.key} {reward.id}": str(offer.proposed(player, reward))
        for offer in offers
        for player in offer.players
        for reward in offer.rewards
    }
