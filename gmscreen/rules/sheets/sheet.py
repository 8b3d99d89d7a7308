from typing import Self

from pydantic import NonNegativeInt

from gmscreen.rules.fields import Choice
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, msg

TIERS = (
    Choice("filler", msg("Filler")),
    Choice("secondary", msg("Secondary")),
    Choice("main", msg("Main")),
    Choice("epic", msg("Epic")),
)


class Harm(Value):
    """Health is kept as damage taken, so that it follows a change to the maximum.

    `marks` holds whatever else a game counts against a character, such as injuries.
    """

    damage: NonNegativeInt = 0
    dead: bool = False
    marks: dict[str, int] = {}


class Gear(Value):
    """A weapon, armour or shield. Sheets hold copies, so catalogue edits leave them alone."""

    name: Bilingual


class Sheet(Value):
    """Each game extends this. `overrides` holds the derived values that the GM has fixed."""

    system: str
    harm: Harm = Harm()
    overrides: dict[str, int] = {}

    def by_formula(self, derived_id: str) -> int:
        """A derived value as the rules give it. Each game supplies its own."""
        raise KeyError(derived_id)

    def value(self, derived_id: str) -> int:
        fixed = self.overrides.get(derived_id)
        return self.by_formula(derived_id) if fixed is None else fixed

    def harmed(self, **changes: object) -> Self:
        return self.evolve(harm=self.harm.evolve(**changes))

    def overridden(self, derived_id: str, value: int | None) -> Self:
        """Fixes a derived value, or gives it back to its formula when `value` is None."""
        others = {key: fixed for key, fixed in self.overrides.items() if key != derived_id}
        return self.evolve(overrides=others if value is None else {**others, derived_id: value})

    def gear(self, slot: str) -> tuple[Gear, ...]:
        items: tuple[Gear, ...] = getattr(self, slot)
        return items

    def with_gear(self, slot: str, items: tuple[Gear, ...]) -> Self:
        return self.evolve(**{slot: items})
