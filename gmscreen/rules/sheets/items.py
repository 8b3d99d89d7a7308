"""An inventory, in any game."""

import re
from decimal import Decimal
from typing import Annotated, TypeAlias, TypeVar

import pydantic

from gmscreen.rules.fields import Field
from gmscreen.rules.sheets.form import GearKind
from gmscreen.rules.sheets.sheet import MOST_OF_AN_ITEM, Gear, Item
from gmscreen.text import Bilingual, Text, UserError, listing, msg

T = TypeVar("T", bound=Item)

INVENTORY = GearKind(
    "items",
    msg("Inventory"),
    Item,
    (
        Field("count", msg("How many"), "number", 1, 0, MOST_OF_AN_ITEM),
        Field("note", msg("Note"), "text", ""),
    ),
)
# The catalogue of a game that has no price list.
EVERYDAY = (
    ("Rope", "Cuerda"),
    ("Torch", "Antorcha"),
    ("Ration", "Ración"),
    ("Waterskin", "Odre"),
    ("Cloak", "Capa"),
    ("Sealed letter", "Carta sellada"),
)


def everyday() -> tuple[Item, ...]:
    return tuple(Item(name=Bilingual(*names)) for names in EVERYDAY)


def _typed(value: object) -> str:
    text = str(value).strip().replace(",", ".")
    if text and not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,4})?", text):
        raise UserError(msg("“{text}” is not a number such as 3 or 0.5.", text=str(value)[:40]))
    return text


# A price or a weight, kept exactly, or "". It may be typed with a decimal comma.
Figure: TypeAlias = Annotated[str, pydantic.BeforeValidator(_typed)]


def summary(item: Item, *more: Text) -> Text:
    return listing(*filter(None, (f"×{item.count}", *more, item.note)))


def with_count(gear: Gear) -> Text:
    if isinstance(gear, Item) and gear.count != 1:
        return Bilingual(f"{gear.name.en} ×{gear.count}", f"{gear.name.es} ×{gear.count}")
    return gear.name


def stacked(items: tuple[T, ...], new: T) -> tuple[T, ...]:
    """With `new` added to the line that differs from it only in its count, if there is one."""
    for place, held in enumerate(items):
        if held.evolve(count=new.count) == new and held.count + new.count <= MOST_OF_AN_ITEM:
            return (*items[:place], held.evolve(count=held.count + new.count), *items[place + 1 :])
    return (*items, new)


def figure_text(figure: Decimal, places: int = 2) -> str:
    return f"{figure:.{places}f}".rstrip("0").rstrip(".")
