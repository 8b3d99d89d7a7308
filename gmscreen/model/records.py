"""The kinds of record in a campaign, and their JSON."""

import json
import secrets
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.catalogue import Catalogue
from gmscreen.model.character import Character, Portrait
from gmscreen.model.encounter import Encounter
from gmscreen.model.house import House
from gmscreen.model.note import Note
from gmscreen.model.settings import Settings
from gmscreen.model.shield import Shield
from gmscreen.rules.army.unit import Unit
from gmscreen.rules.board.delve import Delve, FindTable, Slain
from gmscreen.rules.board.dungeon import Dungeon
from gmscreen.rules.combat import Combatant, Tracker
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value

V = TypeVar("V", bound=Value)
# The id of a record of which a campaign has just one.
ONLY = "only"


class Kind(NamedTuple, Generic[V]):
    name: str
    type: type[V]

    def from_data(self, data: Any) -> V:
        """Raises `ValueError` for anything that is not a valid record of this kind."""
        if isinstance(data, dict) and isinstance(survivors := data.get("survivors"), list):
            data = {**data, "survivors": list(map(_with_its_sheet, survivors))}
        return self.type.model_validate(_with_its_sheet(data))

    def from_json(self, text: str) -> V:
        return self.from_data(json.loads(text))


def _with_its_sheet(data: Any) -> Any:
    """Each game has its own type of sheet."""
    if not (isinstance(data, dict) and isinstance(sheet := data.get("sheet"), dict)):
        return data
    system = SYSTEMS.get(str(sheet.get("system")))
    if system is None:
        raise ValueError(f"sheet.system: {sheet.get('system')!r}")
    return {**data, "sheet": system.sheet_type.model_validate(sheet)}


SETTINGS = Kind("settings", Settings)
TRACKER = Kind("tracker", Tracker)
COMBATANT = Kind("combatant", Combatant)
CHARACTER = Kind("character", Character)
PORTRAIT = Kind("portrait", Portrait)
ENCOUNTER = Kind("encounter", Encounter)
NOTE = Kind("note", Note)
SHIELD = Kind("shield", Shield)
FIGURE = Kind("figure", OwnFigure)
CATALOGUE = Kind("catalogue", Catalogue)
HOUSE = Kind("house", House)
UNIT = Kind("unit", Unit)
DUNGEON = Kind("dungeon", Dungeon)
DELVE = Kind("delve", Delve)
SLAIN = Kind("slain", Slain)
FIND_TABLE = Kind("find_table", FindTable)
_ALL: tuple[Kind[Any], ...] = (
    SETTINGS,
    TRACKER,
    COMBATANT,
    CHARACTER,
    PORTRAIT,
    ENCOUNTER,
    NOTE,
    CATALOGUE,
    SHIELD,
    FIGURE,
    HOUSE,
    UNIT,
    DUNGEON,
    DELVE,
    SLAIN,
    FIND_TABLE,
)
KINDS = {kind.name: kind for kind in _ALL}

Key: TypeAlias = tuple[Kind[Any], str]
# New values by kind and id. None erases the record.
Changes: TypeAlias = Mapping[Key, Value | None]


def new_id() -> str:
    return secrets.token_hex(6)
