"""A sheet as the command line's JSON gives it."""

from typing import Any

from gmscreen.readers.stat_blocks.games import GAMES
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Sheet


def sheet_json(name: str, sheet: Sheet) -> dict[str, Any]:
    game = GAMES[sheet.system]
    values = {each.id: each.value for each in SYSTEMS[game.id].sheets.derived(sheet)}
    return {
        "name": name,
        "system": game.id,
        "abilities": game.abilities(sheet),
        "derived": {key: values[key] for key in game.derived},
    }
