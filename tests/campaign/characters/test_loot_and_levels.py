"""Experience and levels, the shop, and treasure, through the campaign."""

import pytest

from gmscreen.campaign.characters import experience, handing, levels, library, loot
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.commands import casting, rewarding
from gmscreen.campaign.core import settings
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.nights import nights
from gmscreen.model.character import Character, LedgerEntry
from gmscreen.model.records import CHARACTER, COMBATANT
from gmscreen.model.upgrades.format_2 import hit_dice
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.marca import settings as house
from gmscreen.rules.marca import wares
from gmscreen.rules.marca.effects.draining import drained
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.marca.spells import slots
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, render
from tests.rules.marca.cast import MARCA, hero


@pytest.fixture
def campaign(game):
    return game.campaign


def joins(campaign, name, sheet, xp=0):
    ledger = (LedgerEntry(amount=xp, reason=""),) if xp else ()
    library.add(
        campaign, [Character(id=name, name=name, sheet=sheet, is_player=True, ledger=ledger)]
    )
    return lambda: library.character(campaign, name)


def turn_on(campaign, rule):
    settings.set_house_rule(campaign, next(f for f in house.HOUSE_RULES if f.id == rule), True)


def said(done):
    return [render(event.message) for event in done.events]


def test_worked_example_1_a_cleric_reaches_level_3(campaign):
    ana = joins(campaign, "Ana", hero("cleric", 2, wisdom=16).evolve(hit_rolls=(6, 2)), 3200)
    assert said(rewarding.xp(Table(campaign), "Ana 305"))[-1] == "Ana can go up to level 3"
    assert ana().experience == 3535
    changes = said(levels.go_up(campaign, TypedDice((4,)), "Ana"))[-1]
    assert (ana().sheet.level, slots.slots_of(ana().sheet)) == (3, {1: 2, 2: 1})
    assert "Hit points: 8 → 12" in changes
    assert "2 → 2 / 1" in changes
    assert levels.next_threshold(ana()) == (4, 6500)
    with pytest.raises(UserError):
        levels.go_up(campaign, None, "Ana")


@pytest.mark.parametrize("is_fixed", [False, True])
def test_worked_example_2_a_dwarf_goes_past_level_9(campaign, is_fixed):
    sheet = hero("dwarf", 9, constitution=16)
    rolled = sheet.evolve(hit_rolls=(4,) * 8 + (2,))
    dwarf = joins(campaign, "Bor", sheet.overridden("health", 52) if is_fixed else rolled, 280_000)
    for amount in (120_000, 150_000):
        nights.start(campaign)
        nights.end(Table(campaign), {("Bor", "experience"): str(amount)})
        levels.go_up(campaign, TypedDice(()), "Bor")
    assert (dwarf().experience, dwarf().sheet.level) == (550_000, 11)
    assert dwarf().sheet.value("health") == 58


def test_a_night_stops_short_of_the_second_level_even_after_going_up(campaign):
    ana = joins(campaign, "Ana", hero())
    experience.award(campaign, "Ana", 2500, "")
    levels.go_up(campaign, None, "Ana")
    assert "1001 lost" in said(experience.award(campaign, "Ana", 2500, ""))[0]
    assert ana().experience == 3999
    nights.end(Table(campaign), {})
    experience.award(campaign, "Ana", 9000, "")
    assert ana().experience == 7999
    rewarding.xp(Table(campaign), "Ana 2 anyway")
    turn_on(campaign, house.SEVERAL_LEVELS_A_NIGHT)
    experience.award(campaign, "Ana", 90_000, "")
    assert ana().experience == 98_001


def test_a_level_that_the_gm_set_is_where_the_night_starts(campaign):
    ana = joins(campaign, "Ana", hero("elf", 5, dexterity=18, intelligence=8))
    experience.award(campaign, "Ana", 10_001, "")
    assert (ana().experience, levels.due(ana())) == (9500, 0)


def test_the_ends_of_the_tables():
    needs = MARCA.levels.threshold
    assert needs(hero("paladin"), 22) == 4_000_000
    assert (needs(hero("halfling"), 8), needs(hero("halfling"), 9)) == (130_000, None)


def test_a_thiefs_skills_are_among_what_changes(campaign):
    joins(campaign, "Pip", hero("thief"), 1200)
    assert "Pick locks: 17% → 23%" in said(levels.go_up(campaign, None, "Pip"))[-1]


def test_a_drain_at_the_table_takes_the_experience_too(campaign):
    ana = joins(campaign, "Ana", hero(level=4).overridden("health", 22), 9500)
    Table(campaign).add_groups([ana()])
    (seated,) = campaign.fight.in_order()
    weaker = seated.evolve(sheet=drained(seated.sheet, 1))
    campaign.commit(campaign.undo_label, {(COMBATANT, seated.id): weaker})
    assert (ana().sheet.level, ana().experience, ana().sheet.value("health")) == (3, 4000, 17)


def test_a_format_1_character_over_level_9_keeps_a_die_for_each_level():
    old = {"system": "marca", "level": 11, "hit_rolls": [8] * 10, "scores": {"constitution": 13}}
    assert MarcaSheet(**hit_dice.kept({"sheet": old})["sheet"]).value("health") == 80 + 5 + 11


def test_the_shop_refuses_what_the_purse_can_not_pay(campaign):
    ana = joins(campaign, "Ana", hero().evolve(coin=12))
    stock = {each.name.en: each for each in loot.on_sale(campaign)}
    loot.buy(campaign, "Ana", stock["Longsword"])
    with pytest.raises(UserError, match="costs 3 gp, and the purse has 2 gp"):
        loot.buy(campaign, "Ana", stock["Arrow"])
    loot.sell(campaign, "Ana", "weapons", 0)
    assert (ana().sheet.coin, ana().sheet.weapons) == (7, ())


@pytest.mark.parametrize(("rule", "xp"), [(None, 0), (house.GOLD_IS_EXPERIENCE, 75)])
def test_a_treasure_is_shared_out_in_one_step(campaign, rule, xp):
    ana, bor = joins(campaign, "Ana", hero()), joins(campaign, "Bor", hero())
    if rule:
        turn_on(campaign, rule)
    loot.share(campaign, "101 gp, a ruby worth 50 gp, an idol worth 900 gp", "", ["Bor", ""])
    assert (ana().sheet.coin, bor().sheet.coin, bor().sheet.items[0].name.en) == (51, 50, "Ruby")
    assert (ana().experience, bor().experience) == (xp, xp)
    campaign.undo()
    assert (ana().sheet.coin, bor().sheet.items) == (0, ())


def test_the_load_rule_reaches_every_sheet_and_leaves_it_again(campaign):
    ana = joins(campaign, "Ana", hero(gear=("plate",)))
    turn_on(campaign, house.ENCUMBRANCE)
    assert ana().sheet.value("movement") == 3
    campaign.undo()
    assert ana().sheet.value("movement") == 5


def test_a_potion_is_used_by_a_typed_command(campaign):
    sheet = hero().overridden("health", 9).harmed(damage=8)
    ana = joins(campaign, "Ana", sheet.evolve(items=(wares.catalogue()["healing_potion"],)))
    Table(campaign).add_groups([ana()])
    casting.use(Table(campaign), "healing dice 3")
    assert (ana().sheet.hit_points, ana().sheet.items) == (4, ())


@pytest.mark.parametrize("game_id", SYSTEMS)
def test_an_item_is_handed_over_in_every_game(campaign, game_id):
    rules = SYSTEMS[game_id].sheets
    thing = rules.starting_gear("items")[0].evolve(count=3)
    ana = joins(campaign, "Ana", rules.blank().evolve(items=(thing,)))
    bor = joins(campaign, "Bor", rules.blank())
    for _ in range(2):
        handing.give(campaign, Subject(CHARACTER, "Ana"), rules.inventory(), 0, "Bor")
    assert [[item.count for item in each().sheet.items] for each in (ana, bor)] == [[1], [2]]
