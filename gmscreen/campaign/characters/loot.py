"""Marca's shop, and sharing out treasure."""

from collections.abc import Iterator, Sequence
from typing import cast

from gmscreen.campaign.characters import experience, levels, library
from gmscreen.campaign.characters.catalogues import catalogue
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import COMBATANT, DELVE
from gmscreen.rules.combat.health import is_dead
from gmscreen.rules.dice import Expression, Purpose
from gmscreen.rules.events import Event, Working
from gmscreen.rules.marca import money, wares
from gmscreen.rules.marca.gear import Goods
from gmscreen.rules.marca.loot import hoards, shop
from gmscreen.rules.marca.settings import GOLD_IS_EXPERIENCE
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.sheets.items import with_count
from gmscreen.rules.values import Value
from gmscreen.text import Text, UserError, labelled, listing, msg, render

_GAME = "marca"
_TREASURE = msg("Treasure")


def sheet_of(character: Character) -> MarcaSheet:
    return cast(MarcaSheet, character.sheet)


def party(campaign: Campaign) -> list[Character]:
    return library.living_party(campaign, SYSTEMS[_GAME])


def on_sale(campaign: Campaign) -> list[Goods]:
    """Whatever has a price in the campaign's catalogues."""
    system = SYSTEMS[_GAME]
    kinds = (*system.sheets.gear_kinds(), system.sheets.inventory())
    listed = (each for kind in kinds for each in catalogue(campaign, system, kind))
    return [each for each in listed if isinstance(each, Goods) and wares.price_of(each)]


def buy(campaign: Campaign, character_id: str, goods: Goods) -> Done:
    buyer, cost = _customer(campaign, character_id), wares.price_of(goods)
    if problem := shop.cannot_afford(sheet_of(buyer), cost):
        raise UserError(problem)
    label = msg("{name} buys: {item}", name=buyer.name, item=with_count(goods))
    after = buyer.evolve(sheet=shop.buying(sheet_of(buyer), goods))
    return campaign.commit(label, library.changes_for([after]), [_priced(label, cost)])


def sell(campaign: Campaign, character_id: str, slot: str, place: int) -> Done:
    seller = _customer(campaign, character_id)
    if not 0 <= place < len(seller.sheet.gear(slot)):
        raise UserError(msg("Select something to sell first."))
    goods = cast(Goods, seller.sheet.gear(slot)[place])
    label = msg("{name} sells: {item}", name=seller.name, item=with_count(goods))
    after = seller.evolve(sheet=shop.selling(sheet_of(seller), slot, place))
    return campaign.commit(
        label, library.changes_for([after]), [_priced(label, shop.offer_for(goods))]
    )


def sharers(campaign: Campaign) -> list[Character]:
    """The living heroes at the table, or else the library's. A guest has their combatant's id."""
    system = SYSTEMS[_GAME]
    here = [
        campaign.person_behind(c) or Character.copied(c.id, c)
        for c in campaign.fight.in_order()
        if c.side == "party" and c.sheet.system == _GAME and not is_dead(c, system)
    ]
    return here or party(campaign)


def unshared(campaign: Campaign) -> str:
    """All that has been found and not shared out, in any dungeon."""
    finds = (find for delve in campaign.all(DELVE).values() for find in delve.unshared)
    return "; ".join(render(find.what) for find in finds)


def count(campaign: Campaign, dice: Dice, text: str) -> Done:
    """Rolls the dice in a treasure's text. The label is that text with their totals."""
    source, working = campaign.context(SYSTEMS[_GAME], dice).rolled_by("enemy").dice, []

    def roll(expression: Expression) -> int:
        working.append(Working(msg("Dice"), source.roll(expression, Purpose("treasure", text))))
        return working[-1].total

    label = msg("Treasure: {what}", what=hoards.rolled(text, roll))
    return campaign.commit(label, {}, [Event(label, tuple(working), secret=True)])


def share(
    campaign: Campaign, text: str, coins_to: str, goods_to: Sequence[str], *, is_found: bool = True
) -> Done:
    """Gives the coins to one hero or, with "", to all alike, and each of the goods to its taker.

    What has no taker is left behind. If it `is_found`, the dungeons' finds are settled by it.
    """
    heroes, hoard = {each.id: each for each in sharers(campaign)}, hoards.read(text)
    if not heroes:
        raise UserError(msg("There is no party yet: add player characters first."))
    if hoards.has_dice(text):
        raise UserError(msg("Roll the treasure's dice first."))
    if len(goods_to) != len(hoard.goods) or {coins_to, *goods_to} - {"", *heroes}:
        raise UserError(msg("That can't be handed over any more."))
    takers = [coins_to] if coins_to else list(heroes)
    purses = dict(zip(takers, money.shares(hoard.coins, len(takers)), strict=True))
    given = list(zip(hoard.goods, goods_to, strict=True))
    gold = hoard._replace(goods=[goods for goods, taker in given if taker]).gold
    each = gold // len(heroes) if GOLD_IS_EXPERIENCE in campaign.house_rules else 0
    changes: dict[Key, Value | None] = dict(_settled(campaign)) if is_found else {}
    events: list[Event] = []
    for key, hero in heroes.items():
        coins, theirs = purses.get(key, {}), [goods for goods, taker in given if taker == key]
        parts: list[Text] = [money.coins_text(coins)] * any(coins.values())
        if not (parts or theirs or each):
            continue
        sheet = sheet_of(hero).with_purse(money.added(sheet_of(hero).purse, coins))
        for goods in theirs:
            sheet = shop.receiving(sheet, _identified(campaign, goods))
        if parts or theirs:
            got = listing(*parts, *map(with_count, theirs))
            events.append(Event(labelled(hero.name, got), secret=True))
        hero = hero.evolve(sheet=sheet)
        if guest := campaign.fight.combatants.get(key):
            guest = guest.evolve(sheet=sheet)
            hero, changes[COMBATANT, key] = library.kept(guest) if each else (hero, guest)
        if each:
            hero, event = experience.credited(campaign, hero, each, _TREASURE)
            events.append(event)
        if each or not guest:
            changes |= library.changes_for([hero])
    if not changes:
        raise UserError(msg("There is nothing to share out."))
    events += levels.announced(changes.values()) if each else ()
    return campaign.commit(msg("Share out the treasure"), changes, events)


def _settled(campaign: Campaign) -> Iterator[tuple[Key, Value]]:
    for key, delve in campaign.all(DELVE).items():
        if waiting := delve.unshared:
            finds = tuple(f.evolve(is_shared=True) if f in waiting else f for f in delve.finds)
            yield (DELVE, key), delve.evolve(finds=finds)


def _identified(campaign: Campaign, goods: Goods) -> Goods:
    """A scroll of any first-level spell is given one."""
    if isinstance(goods, wares.Item) and (spells := hoards.spells_for(goods)):
        return goods.evolve(spell=campaign.chance.choice(spells))
    return goods


def _customer(campaign: Campaign, character_id: str) -> Character:
    character = library.character(campaign, character_id)
    if not isinstance(character.sheet, MarcaSheet):
        raise UserError(msg("The shop is only for {game}.", game=SYSTEMS[_GAME].short_name))
    return character


def _priced(label: Text, value: int) -> Event:
    price = money.coins_text(money.change_for(value))
    return Event(msg("{what} ({why})", what=label, why=price), secret=True)
