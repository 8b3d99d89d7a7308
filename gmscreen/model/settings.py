from pydantic import field_validator

from gmscreen.rules.army.costs import Costs
from gmscreen.rules.dice import parse
from gmscreen.rules.values import Value


class Settings(Value):
    """`house_rules` are the settings that are on. `favourites` are rolls, with their labels."""

    house_rules: tuple[str, ...] = ()
    favourites: tuple[str, ...] = ()
    start_time: str = ""
    unit_costs: Costs = Costs()

    @field_validator("favourites")
    @classmethod
    def _are_dice(cls, favourites: tuple[str, ...]) -> tuple[str, ...]:
        for notation in favourites:
            parse(notation)
        return favourites
