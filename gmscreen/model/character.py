"""A player character or an NPC in the library."""

from typing import NamedTuple

from pydantic import SerializeAsAny

from gmscreen.rules.combat import Combatant, Counter
from gmscreen.rules.sheets import Sheet
from gmscreen.rules.values import Value
from gmscreen.text import Gender, fold, sort_key


class Character(Value):
    id: str
    name: str
    sheet: SerializeAsAny[Sheet]
    is_player: bool = False
    gender: Gender = "masculine"
    notes: str = ""
    counters: tuple[Counter, ...] = ()

    def combatant(self, combatant_id: str, name: str) -> Combatant:
        """A copy for the table, so that a fight never damages an NPC in the library."""
        return Combatant(
            id=combatant_id,
            name=name,
            sheet=self.sheet,
            side="party" if self.is_player else "enemy",
            gender=self.gender,
            counters=self.counters,
            character_id=self.id,
        )

    def summary(self) -> "Summary":
        return Summary(
            self.id,
            self.name,
            sort_key(self.name),
            fold(self.name),
            self.sheet.system,
            self.is_player,
        )


class Summary(NamedTuple):
    """What lists search and sort by, so that they need not read every sheet."""

    id: str
    name: str
    sort_key: str
    search: str
    system: str
    is_player: bool
