"""A character who is being made, and the market at which they spend their starting gold."""

from functools import cache
from typing import Annotated, NamedTuple

import pydantic

from gmscreen.rules.chronicle.gear import armour_table, weapon_table
from gmscreen.rules.chronicle.making.ages import Age, age_at
from gmscreen.rules.chronicle.mounts import Mount, mount_table
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.sheets import Gear
from gmscreen.rules.values import Value, game_table
from gmscreen.text import Gender

MOST_OF_A_WARE = 9


class Ware(NamedTuple):
    """Something on sale for the sheet's `slot`, at a price in silver stags."""

    slot: str
    item: Gear
    price: int


class Draft(Value):
    """`gold` is in dragons, and `sundries` is the stags spent on what the market doesn't list.

    `bought` has how many of each ware. The sheet gets those, its coin and its destiny at the end.
    `stock` has the campaign's own lists of gear, by slot, which are sold in place of the game's.
    """

    name: str = ""
    player: str = ""
    gender: Gender = "masculine"
    realm: str = ""
    years: pydantic.NonNegativeInt = 25
    sheet: ChronicleSheet = pydantic.Field(default_factory=ChronicleSheet)
    gold: int = 0
    bought: dict[str, Annotated[int, pydantic.Field(ge=1, le=MOST_OF_A_WARE)]] = {}
    sundries: int = 0
    stock: dict[str, tuple[Gear, ...]] = pydantic.Field({}, exclude=True)

    @property
    def is_blank(self) -> bool:
        return self.evolve(stock={}) == Draft()

    @property
    def age(self) -> Age:
        return age_at(self.years)

    @property
    def stags(self) -> int:
        return self.gold * stags_a_dragon()

    @property
    def stags_spent(self) -> int:
        return self.sundries + sum(ware.price for ware in self.wares())

    def wares(self) -> list[Ware]:
        on_sale = self.market().items()
        return [ware for key, ware in on_sale for _ in range(self.bought.get(key, 0))]

    def market(self) -> dict[str, Ware]:
        """An item that the game doesn't list has no price, so its cost goes under `sundries`."""
        wares = {key: ware for key, ware in _usual_market().items() if ware.slot not in self.stock}
        listed = {(ware.slot, ware.item.name): key for key, ware in _usual_market().items()}
        for slot, items in self.stock.items():
            for item in items:
                key = listed.get((slot, item.name), "")
                price = _usual_market()[key].price if key else 0
                price = item.price if isinstance(item, Mount) else price
                wares[key or f"{slot}:{item.name.en}"] = Ware(slot, item, price)
        return wares


def stags_a_dragon() -> int:
    return int(game_table("chronicle/prices.toml")["stags_a_dragon"])


@cache
def _usual_market() -> dict[str, Ware]:
    prices = game_table("chronicle/prices.toml")
    return {
        **{k: Ware("weapons", weapon_table()[k], n) for k, n in prices["weapons"].items()},
        **{k: Ware("armour", armour_table()[k], n) for k, n in prices["armour"].items()},
        **{k: Ware("mounts", mount, mount.price) for k, mount in mount_table().items()},
    }
