"""The menu commands for the forecast."""

from typing import TYPE_CHECKING

from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Entries, is_open, on_panel

if TYPE_CHECKING:
    from gmscreen.ui.window import Window


def _has_a_fight(window: "Window") -> bool:
    return is_open(window) and bool(window.session.campaign.fight.combatants)


ENTRIES: Entries = (
    Command(
        "forecast_fight",
        msg("Forecast the fight"),
        on_panel("forecast", "show_fight"),
        "Ctrl+Shift+F",
        _has_a_fight,
    ),
    Command(
        "forecast_encounter", msg("Forecast the encounter"), on_panel("forecast", "show_encounter")
    ),
    Command("balance", msg("Balance the encounter"), on_panel("forecast", "balance_encounter")),
)
