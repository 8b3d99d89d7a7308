"""The start time, and each player's warnings and rewards."""

import re
from functools import partial

from PySide6.QtWidgets import QWidget

from gmscreen.campaign.characters import experience, levels, library
from gmscreen.campaign.core import settings
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.character import Character, Conduct
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, msg, render, tr
from gmscreen.ui.state.session import Session
from gmscreen.ui.widgets.inputs import LineEdit
from gmscreen.ui.widgets.layouts import boxed, column, row
from gmscreen.ui.widgets.names_list import NameRow, NamesList
from gmscreen.ui.widgets.plain import button, label

_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.h ]?([0-5][0-9]))?")


class GameNight(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.start_time = LineEdit(msg("Start time"), "19:30", 64)
        self.players = NamesList(
            msg("Player characters"),
            msg("No player characters yet. Create them together, or press New in the library."),
        )
        self.reason = LineEdit(msg("Reason"), msg("Reason: on time, late, helped the others…"))
        self.reward = button(msg("Reward"), partial(self._note, True), icon="thumb-up-outline")
        self.warn = button(msg("Warning"), partial(self._note, False), icon="alert-outline")
        self._tools = boxed(row((self.reason, 1), self.reward, self.warn))
        hint = label(
            msg("Warnings and rewards are offered again when experience is given out."),
            "muted",
            wrap=True,
        )
        top = row(label(msg("Start time"), "muted"), self.start_time, 1)
        for action in (session.actions[key] for key in ("shop", "share_treasure", "levels")):
            if action.isVisible():
                top.addWidget(button(action.data(), action.trigger))
        self.setLayout(column(top, (self.players, 1), self._tools, hint))
        self.start_time.finished.connect(self._set_start_time)

    def refresh(self) -> None:
        campaign = self._session.campaign
        self.start_time.show_text(campaign.settings.start_time)
        self.players.show_with_one_selected(list(map(_row, library.party(campaign))))
        self._tools.setEnabled(bool(self.players.key))

    def _set_start_time(self, typed: str) -> None:
        def save(campaign: Campaign) -> Done:
            time = _TIME.fullmatch(typed.strip())
            if typed.strip() and not time:
                raise UserError(msg("“{text}” is not a time, such as 19:30.", text=typed))
            return settings.set_start_time(
                campaign, f"{time[1]:0>2}:{time[2] or '00'}" if time else ""
            )

        self._session.run(save)

    def _note(self, is_reward: bool) -> None:
        conduct = Conduct(is_reward=is_reward, reason=self.reason.text().strip())
        if self._session.run(lambda c: experience.note_conduct(c, self.players.key, conduct)):
            self.reason.clear()


def _row(character: Character) -> NameRow:
    name = f"{character.name} ({character.player})" if character.player else character.name
    coming = levels.next_threshold(character)
    facts = (
        *(render(experience.conduct_text(conduct)) for conduct in character.conduct),
        *(
            [tr("Can go up to level {level}", level=coming[0])]
            if coming and levels.due(character)
            else []
        ),
        tr(
            "{amount} XP",
            amount=f"{character.experience} / {coming[1]}" if coming else character.experience,
        ),
        render(SYSTEMS[character.sheet.system].short_name),
    )
    return NameRow(character.id, name, " · ".join(facts), "shield-account", "party")
