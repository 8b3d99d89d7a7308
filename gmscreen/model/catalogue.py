"""The lists of gear that a GM has edited."""

from typing import Any, Self

from pydantic import model_validator

from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets import Gear
from gmscreen.rules.values import Value


class Catalogue(Value):
    """The GM's own list of one kind of gear, in place of the game's. Its id is `game:slot`."""

    id: str
    items: tuple[dict[str, Any], ...]

    @staticmethod
    def of(catalogue_id: str, gear: tuple[Gear, ...]) -> "Catalogue":
        return Catalogue(id=catalogue_id, items=tuple(g.model_dump(mode="json") for g in gear))

    def gear(self) -> tuple[Gear, ...]:
        game, _, slot = self.id.partition(":")
        system = SYSTEMS.get(game)
        kinds = (*system.sheets.gear_kinds(), system.sheets.inventory()) if system else ()
        for kind in (*system.other_catalogues, *kinds) if system else ():
            if kind.slot == slot:
                return tuple(map(kind.gear_type.model_validate, self.items))
        raise ValueError(f"no such catalogue: {self.id}")

    @model_validator(mode="after")
    def _holds_gear(self) -> Self:
        self.gear()
        return self
