"""Items, and what the price list says of any gear."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import Annotated, Any

import pydantic

from gmscreen.rules import sheets
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.marca import gear, money
from gmscreen.rules.marca.gear import Goods
from gmscreen.rules.sheets import GearKind, items
from gmscreen.rules.values import game_table, name_of
from gmscreen.text import Bilingual, Text, fold, msg, render, sort_key

POTION, SCROLL, VALUABLE = "potion", "scroll", "valuable"
COINS_A_KILOGRAM = 20
# The quarters of their pace that are left to someone who carries up to so many kilograms.
_PACES = {20: 4, 30: 3, 40: 2, 80: 1}
AMMUNITION = ("arrow", "bolt")
_USES = (
    Choice("", "—"),
    Choice(POTION, msg("Potion")),
    Choice(SCROLL, msg("Scroll")),
    Choice(VALUABLE, msg("Gem or jewel")),
)


class Item(sheets.Item, Goods):
    """`use` is one of `_USES`, some ammunition, or a row of the things that are thrown.

    A potion or a scroll has a `spell`, at a caster's `level` or, with 0, the lowest that could.
    What is `stored`, at home or on a mule, weighs nothing and is not at hand.
    """

    use: str = ""
    spell: str = ""
    level: Annotated[int, pydantic.Field(ge=0, le=99)] = 0
    stored: bool = False

    @property
    def stays_when_out(self) -> bool:
        """Missiles that had no line would no longer be counted."""
        return self.use in AMMUNITION or self.use in table("thrown")

    @property
    def is_at_hand(self) -> bool:
        return self.count > 0 and not self.stored


def table(part: str) -> dict[str, Any]:
    rows: dict[str, Any] = game_table("marca/wares.toml")[part]
    return rows


@cache
def catalogue() -> dict[str, Item]:
    return {
        key: Item(name=name_of(row), **{k: v for k, v in row.items() if k in Item.model_fields})
        for key, row in table("items").items()
    }


def kind() -> GearKind:
    special = (Choice(key, catalogue()[key].name) for key in (*AMMUNITION, *table("thrown")))
    rows = game_table("marca/spells.toml")
    spells = sorted(
        (Choice(k, name_of(rows[k])) for k in rows), key=lambda c: sort_key(render(c.label))
    )
    fields = (
        Field("use", msg("Kind"), "choice", "", choices=(*_USES, *special)),
        Field("spell", msg("Spell"), "choice", "", choices=(Choice("", "—"), *spells)),
        Field("level", msg("Caster level"), "number", hint=msg("With 0, the lowest that casts it")),
        *(field._replace(hint=msg("Of each one")) for field in gear.GOODS),
        Field("stored", msg("Not carried"), "flag", hint=msg("It is at home, or on a mule")),
    )
    return items.INVENTORY._replace(gear_type=Item, fields=(*items.INVENTORY.fields, *fields))


def summary(item: Item) -> Text:
    parts: list[Text] = []
    if item.use in (POTION, SCROLL) and (row := game_table("marca/spells.toml").get(item.spell)):
        parts.append(name_of(row))
    if thrown := table("thrown").get(item.use):
        parts.append(thrown["damage"])
    if item.use == VALUABLE and item.price:
        parts.append(money.coins_text(money.change_for(price_of(item))))
    if holds := table("items").get(id_named(item.name.en), {}).get("holds"):
        parts.append(msg("holds {kg} kg", kg=holds))
    return items.summary(item, *parts, msg("Not carried") if item.stored else "")


def usable(held: tuple[Item, ...]) -> dict[str, Item]:
    """The potions and scrolls at hand, by an id that has their place."""
    lines = enumerate(held)
    return {f"item:{n}": i for n, i in lines if i.use in (POTION, SCROLL) and i.is_at_hand}


def _names() -> Iterator[tuple[str, str]]:
    """Each name on the price list, with its id."""
    arms = {key: each for kind in gear.kinds() for key, each in gear.catalogue(kind.slot).items()}
    for key, each in (arms | catalogue()).items():
        also = table("arms").get(key, {}).get("also", ())
        yield from ((fold(name), key) for name in (each.name.en, each.name.es, *also))


@lru_cache(maxsize=1024)
def id_named(name: str) -> str:
    """The ware whose name this one includes, the longest first: "Elven longsword +1"."""
    return next((key for pattern, key in _patterns() if pattern.search(fold(name))), "")


def id_exactly(name: str) -> str:
    """The ware that has just this name, or its plural."""
    return next((key for pattern, key in _patterns() if pattern.fullmatch(fold(name))), "")


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    return [
        (
            re.compile(r"\b" + " ".join(rf"{re.escape(w)}(?:e?s)?" for w in name.split()) + r"\b"),
            key,
        )
        for name, key in sorted(_names(), key=lambda pair: -len(pair[0]))
    ]


def row_of(goods: Goods) -> dict[str, Any]:
    """What the price list says of a weapon, armour or a shield. A claw is on none."""
    if isinstance(goods, Item) or (isinstance(goods, gear.Weapon) and goods.natural):
        return {}
    row: dict[str, Any] = table("arms").get(id_named(goods.name.en), {})
    return row


def price_of(goods: Goods) -> int:
    """Of the whole line, in copper pieces."""
    return money.in_copper(_figure(goods, "price"))


def weight_of(goods: Goods) -> Decimal:
    return _figure(goods, "weight")


def burdened(movement: int, load: Decimal) -> int:
    quarters = next((left for most, left in _PACES.items() if load <= most), 0)
    return max(movement * quarters // 4, 1) if quarters else 0


def kilograms(weight: Decimal) -> Bilingual:
    text = f"{items.figure_text(weight)} kg"
    return Bilingual(text, text.replace(".", ","))


def _figure(goods: Goods, which: str) -> Decimal:
    each = Decimal(getattr(goods, which) or str(row_of(goods).get(which, 0)))
    return each * goods.count if isinstance(goods, Item) else each
