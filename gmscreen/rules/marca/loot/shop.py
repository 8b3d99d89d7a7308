"""Buying, selling and receiving gear, and what a new character starts with."""

from decimal import Decimal

from gmscreen.rules.dice import DiceSource, Expression, Pool, Purpose
from gmscreen.rules.fields import whole_number
from gmscreen.rules.marca import gear, missiles, money, wares
from gmscreen.rules.marca.gear import Armour, Goods, Shield, Weapon
from gmscreen.rules.marca.loot import using
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.marca.spells.catalogue import all_spells
from gmscreen.rules.marca.wares import Item
from gmscreen.rules.sheets.items import figure_text, stacked
from gmscreen.text import Message, msg, render

SLOTS = ("weapons", "armour", "shield", "items")
STARTING_DICE, STARTING_TIMES = Pool(3, 8), 10
SHOTS_IN_A_KIT = 20


def starting_gold(dice: DiceSource) -> int:
    label = msg("Starting gold")
    total = dice.roll(Expression((STARTING_DICE,)), Purpose("gold", label)).total
    number, sides = STARTING_DICE.number, STARTING_DICE.sides
    return whole_number(total, label, number, number * sides) * STARTING_TIMES


def kit_items(sheet: MarcaSheet) -> tuple[Item, ...]:
    kits, items = wares.table("kits"), wares.catalogue()
    shots = filter(None, map(missiles.ammunition_of, sheet.weapons))
    return (
        *(items[use].evolve(count=SHOTS_IN_A_KIT) for use in shots),
        *(items[key] for key in (*kits["all"], *kits.get(sheet.class_id, ()))),
    )


def slot_of(goods: Goods) -> str:
    types = (Weapon, Armour, Shield, Item)
    return next(slot for slot, each in zip(SLOTS, types, strict=True) if isinstance(goods, each))


def receiving(sheet: MarcaSheet, goods: Goods) -> MarcaSheet:
    """The better armour or shield is worn, and the other goes in the inventory."""
    if isinstance(goods, Item):
        return sheet.evolve(items=stacked(sheet.items, goods))
    if isinstance(goods, Weapon):
        return sheet.evolve(weapons=(*sheet.weapons, goods))
    assert isinstance(goods, Armour | Shield)
    slot = slot_of(goods)
    held = (each for each in sheet.gear(slot) if isinstance(each, Armour | Shield))
    best, *spare = sorted((*held, goods), key=_protection, reverse=True)
    sheet = sheet.with_gear(slot, (best,))
    for each in spare:
        sheet = receiving(sheet, _packed(each))
    return sheet


def cannot_afford(sheet: MarcaSheet, cost: int) -> Message | None:
    if cost <= money.value_of(sheet.purse):
        return None
    price, held = money.coins_text(money.change_for(cost)), money.coins_text(sheet.purse)
    return msg("It costs {price}, and the purse has {coins}.", price=price, coins=held)


def is_unusual(sheet: MarcaSheet, goods: Goods) -> bool:
    own, slot = sheet.character_class, slot_of(goods)
    key = wares.id_named(goods.name.en).removeprefix("silver_")
    return bool(own and slot != "items" and key and not own.may_use(slot, key))


def suits(sheet: MarcaSheet, goods: Goods) -> bool:
    """Whether their class can wield it, wear it or, if it is a scroll, read it."""
    spell_id = goods.spell if isinstance(goods, wares.Item) and goods.use == wares.SCROLL else ""
    if spell := all_spells().get(spell_id):
        return using.knows(sheet, spell)
    return not is_unusual(sheet, goods)


def buying(sheet: MarcaSheet, goods: Goods) -> MarcaSheet:
    """A bow comes with an empty quiver, so that its arrows are counted from then on."""
    paid = sheet.with_purse(money.after_paying(sheet.purse, wares.price_of(goods)))
    sheet = receiving(paid, goods)
    use = isinstance(goods, Weapon) and missiles.ammunition_of(goods)
    if use and use in wares.catalogue() and all(item.use != use for item in sheet.items):
        return receiving(sheet, wares.catalogue()[use].evolve(count=0))
    return sheet


def offer_for(goods: Goods) -> int:
    """What a shop pays: half the price, or all of it for gems and jewels."""
    is_valuable = isinstance(goods, Item) and goods.use == wares.VALUABLE
    return wares.price_of(goods) // (1 if is_valuable else 2)


def selling(sheet: MarcaSheet, slot: str, place: int) -> MarcaSheet:
    sheet, sold = sheet.without(slot, place), sheet.gear(slot)[place]
    assert isinstance(sold, Goods)
    if isinstance(sold, Item) and sold.use in wares.AMMUNITION and sold.count:
        sheet = receiving(sheet, sold.evolve(count=0))  # or the shots would go uncounted
    return sheet.with_purse(money.added(sheet.purse, money.change_for(offer_for(sold))))


def _protection(worn: Armour | Shield) -> int:
    return -worn.armour_class if isinstance(worn, Armour) else worn.bonus


def _packed(spare: Armour | Shield) -> Item:
    price, weight = Decimal(wares.price_of(spare)) / money.GOLD, wares.weight_of(spare)
    note = render(gear.summary(spare))
    return Item(name=spare.name, price=figure_text(price), weight=str(weight), note=note)
