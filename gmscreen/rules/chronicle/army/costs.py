"""What units and banner houses cost in Power."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from gmscreen.rules.chronicle.army.tables import UNITS, unit_types
from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import Bilingual, Text, msg

Preset: TypeAlias = Literal["example", "published"]
PRESETS: tuple[Preset, ...] = ("example", "published")
MAX_COST = 99
# For the first banner house, the second, and each one after.
BANNER_COSTS = (20, 10, 5)


def preset_name(preset: Preset) -> Bilingual:
    return name_of(game_table(UNITS)["costs"][preset])


class Costs(Value):
    """The table in use, and the GM's changes to each table, by the id of a training or type."""

    preset: Preset = "example"
    edits: dict[Preset, dict[str, Annotated[int, Field(ge=0, le=MAX_COST)]]] = {}

    @property
    def name(self) -> Text:
        name = preset_name(self.preset)
        return msg("{table} (edited)", table=name) if self.edits.get(self.preset) else name

    @property
    def other(self) -> "Costs":
        return self.evolve(preset=PRESETS[1 - PRESETS.index(self.preset)])

    def of(self, key: str) -> int:
        return self.edits.get(self.preset, {}).get(key, self.unedited(key))

    def unedited(self, key: str) -> int:
        if key in unit_types():
            return unit_types()[key].power
        cost = game_table(UNITS)["costs"][self.preset].get(key)
        return cost if isinstance(cost, int) else 0

    def with_cost(self, key: str, cost: int) -> "Costs":
        edited = self.edits.get(self.preset, {}) | {key: cost}
        return self._with_edits({k: c for k, c in edited.items() if c != self.unedited(k)})

    def restored(self) -> "Costs":
        return self._with_edits({})

    def _with_edits(self, edits: dict[str, int]) -> "Costs":
        both = self.edits | {self.preset: edits}
        return self.evolve(edits={preset: each for preset, each in both.items() if each})


def banner_cost(banner_houses: int) -> int:
    return sum(BANNER_COSTS[min(n, len(BANNER_COSTS) - 1)] for n in range(banner_houses))


class ArmySettings(Value):
    """What armies add to a campaign's settings."""

    unit_costs: Costs = Field(default_factory=Costs)
