from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gmscreen.campaign import people
from gmscreen.campaign.campaign import Campaign
from gmscreen.rules.combat import Combatant
from gmscreen.text import msg, render
from gmscreen.ui.look.painting import CENTRE
from gmscreen.ui.look.theme import px
from gmscreen.ui.widgets.dialog import Sidebox
from gmscreen.ui.widgets.layouts import column
from gmscreen.ui.widgets.plain import label
from gmscreen.ui.widgets.portraits import portrait_pixmap


class PlayersCard(Sidebox):
    """An adversary's main values, large enough to turn the laptop round. No health, no notes."""

    def __init__(self, campaign: Campaign, combatant: Combatant, parent: QWidget) -> None:
        super().__init__(msg("Show to the players"), parent)
        portrait = label()
        picture = portrait_pixmap(people.portrait_of(campaign, combatant))
        if not picture.isNull():
            portrait.setPixmap(
                picture.scaledToHeight(px(220), Qt.TransformationMode.SmoothTransformation)
            )
        self.name = label(combatant.name, "banner", wrap=True)
        highlights = people.system_of(combatant).sheets.highlights(combatant.sheet)
        self.values = label("\n".join(map(render, highlights)), "title", wrap=True)
        for line in (portrait, self.name, self.values):
            line.setAlignment(CENTRE)
        self.lay_out(column(1, portrait, self.name, self.values, 1, gap=14), 1366, 768)
