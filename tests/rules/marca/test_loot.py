"""Money, load, missiles, potions and scrolls, and reading a treasure."""

from decimal import Decimal
from itertools import product

import pytest

from gmscreen.rules.board.findings import own_table
from gmscreen.rules.combat import RuleBreach
from gmscreen.rules.combat.combatant import Token
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.marca import attack, gear, money, party, wares
from gmscreen.rules.marca.loot import hoards, shop
from gmscreen.rules.marca.settings import ENCUMBRANCE, MISSILE_RANGES
from gmscreen.text import UserError
from tests.rules.marca.cast import MARCA, duel, dummy, hero, monster, weapon


def item(key, **changes):
    return wares.catalogue()[key].evolve(**changes)


def carrying(sheet, *items):
    return sheet.evolve(items=items)


def test_worked_example_4_a_load_of_33_kg_halves_the_move():
    sheet = hero(gear=("chain_mail", "shield", "longsword"), dexterity=13)
    sheet = carrying(sheet, item("backpack")).with_purse({"gold": 150, "silver": 50})
    assert (sheet.load, sheet.value("movement")) == (33, 6)
    assert sheet.evolve(house_rules=(ENCUMBRANCE,)).value("movement") == 3


@pytest.mark.parametrize(
    ("kg", "squares"), [("20", 5), ("20.05", 3), ("30", 3), ("40", 2), ("80", 1), ("81", 0)]
)
def test_each_band_of_load(kg, squares):
    goods = item("rope", weight=kg), item("rope", weight="500", stored=True)
    assert carrying(hero(), *goods).evolve(house_rules=(ENCUMBRANCE,)).value("movement") == squares


def test_a_weight_is_typed_with_either_decimal_mark():
    assert wares.weight_of(item("rope").checked_copy(weight="0,5", count=3)) == Decimal("1.5")
    with pytest.raises(UserError, match="heavy"):
        item("rope").checked_copy(weight="heavy")


def test_paying_takes_exactly_the_price_from_any_purse():
    for counts in product((0, 1, 3), repeat=5):
        purse = dict(zip(money.COINS, counts, strict=True))
        held = sum(n * worth for n, worth in zip(counts, (1000, 100, 50, 10, 1), strict=True))
        for cost in (cost for cost in (1, 30, 60, 140, 999, held) if cost <= held):
            left = money.after_paying(purse, cost)
            assert money.value_of(left) == held - cost
            assert min(left.values()) >= 0


def test_odd_coins_go_to_whoever_has_had_least():
    assert money.shares({"gold": 7, "silver": 2}, 3) == [
        {"gold": 3, "silver": 0},
        {"gold": 2, "silver": 1},
        {"gold": 2, "silver": 1},
    ]


def test_a_new_character_has_gold_or_else_a_kit():
    rich = party.create("thief", {}, TypedDice((4, 8, 2, 3)), with_gold=True)
    assert (rich.coin, rich.weapons, rich.items) == (130, (), ())
    kitted = party.create("thief", {}, TypedDice((4,)))
    assert (kitted.coin, kitted.items[0].use, kitted.items[0].count) == (0, "arrow", 20)


def test_buying_gives_change_and_the_better_armour_is_worn():
    sheet = shop.buying(hero(gear=("leather",)).evolve(coin=160), item("torch"))
    sheet = shop.buying(sheet, gear.catalogue("armour")["chain_mail"])
    assert (sheet.coin, sheet.coins, sheet.value("armour_class")) == (9, {"silver": 7}, 5)
    assert shop.selling(sheet, "items", 1).coin == 19


def test_arrows_run_down_and_then_the_bow_is_refused():
    table = duel(carrying(hero(level=5, gear=("short_bow", "dagger")), item("arrow", count=1)))
    table.act("A", "all_attacks", "B", [2])  # the second attack of level 5 has no arrow
    assert table["A"].sheet.items[0].count == 0
    assert "shot" not in MARCA.board.profile(table["A"]).weapons
    with pytest.raises(RuleBreach, match="no shots left"):
        table.act("A", "attack", "B", [2])


def test_a_bow_that_is_bought_has_no_arrows_and_an_older_one_is_not_counted():
    bought = shop.buying(hero().evolve(coin=15), gear.catalogue("weapons")["short_bow"])
    with pytest.raises(RuleBreach):
        duel(bought).act("A", "attack", "B", [2])
    table = duel(hero(gear=("short_bow",)))
    table.act("A", "attack", "B", [15, 4])
    assert table.health("B") == 46


@pytest.mark.parametrize(("traits", "faces", "left"), [(("undead",), (15, 6), 44), ((), (15,), 50)])
def test_holy_water_harms_only_the_undead(traits, faces, left):
    table = duel(carrying(hero(), item("holy_water")), dummy().evolve(traits=traits))
    table.act("A", "attack", "B", faces, weapon="thrown:holy_water")
    assert (table.health("B"), table["A"].sheet.items[0].count) == (left, 0)


@pytest.mark.parametrize(
    ("squares", "face"), [(7, 9), (8, 10), (15, 10), (16, 11), (22, 11), (23, 0)]
)
def test_a_short_bows_ranges(squares, face):
    table = duel(hero(gear=("short_bow",)).evolve(house_rules=(MISSILE_RANGES,)))
    places = {"A": (0, 0), "B": (squares, squares)}
    table.fight = table.fight.replacing(
        *(table[k].evolve(token=Token(at=v)) for k, v in places.items())
    )
    if not face:
        with pytest.raises(RuleBreach, match="46 m"):
            table.act("A", "attack", "B", [20])
        return
    table.act("A", "attack", "B", [face - 1])
    table.act("A", "attack", "B", [face, 3])
    assert table.health("B") == 47


@pytest.mark.parametrize(
    ("arm", "by_trait"),
    [
        (weapon("Sword", "1d8"), (0, 0)),
        (gear.catalogue("weapons")["silver_dagger"], (3, 0)),
        (weapon("Espada +1", "1d8"), (3, 3)),
        (weapon("Thorn", "1d8", magic=True), (3, 3)),
    ],
)
def test_silver_and_magic_get_through_immunities(arm, by_trait):
    for trait, damage in zip(("silver_or_magic", "magic_only"), by_trait, strict=True):
        table = duel(hero().evolve(weapons=(arm,)), dummy().evolve(traits=(trait,)))
        table.act("A", "attack", "B", [15, 3])
        assert table.health("B") == 50 - damage


def test_a_potion_heals_its_drinker_and_is_gone():
    hurt = hero().overridden("health", 20).harmed(damage=10)
    table = duel(carrying(hero(), item("healing_potion")), hurt, sides=("party", "party"))
    table.act("A", "use", "B", [4], weapon="item:0")
    assert (table.health("B"), table["A"].sheet.items) == (14, ())
    assert table.fight.tracker.spent == ("spell",)


@pytest.mark.parametrize(("class_id", "level"), [("fighter", 10), ("cleric", 3), ("thief", 9)])
def test_who_can_not_read_a_magic_users_scroll(class_id, level):
    with pytest.raises(RuleBreach, match="scroll needs"):
        duel(carrying(hero(class_id, level), item("sleep_scroll"))).act("A", "use", "B")


@pytest.mark.parametrize(
    ("class_id", "faces", "left"), [("elf", (3,), 46), ("thief", (90, 3), 46), ("thief", (91,), 50)]
)
def test_a_scroll_is_cast_at_its_own_level_and_used_up(class_id, faces, left):
    table = duel(carrying(hero(class_id, 10), item("sleep_scroll", spell="magic_missile")))
    table.act("A", "use", "B", faces, weapon="item:0")
    assert (table.health("B"), table["A"].sheet.items) == (left, ())


def told(text):
    hoard = hoards.read(text)
    goods = [
        (each.use, each.count, each.spell or each.price)
        if isinstance(each, wares.Item)
        else (each.name.en, getattr(each, "damage", None) or gear.summary(each).params["value"])
        for each in hoard.goods
    ]
    return hoard.coins, goods


@pytest.mark.parametrize(
    ("text", "coins", "goods"),
    [
        ("1,200 gp, 30 sp and 5 pp", {"gold": 1200, "silver": 30, "platinum": 5}, []),
        ("Un cofre con 1.200 mo y 30 mp. 2 mpt", {"gold": 1200, "silver": 30, "platinum": 2}, []),
        ("20 po y 7 pp", {"gold": 20, "silver": 7}, []),
        ("50 monedas de oro y 20 de plata", {"gold": 50, "silver": 20}, []),
        ("A bag of 40 gold", {"gold": 40}, []),
        ("3 gold rings", {}, [("", 3, "")]),
        ("2 garnets worth 50 gp each", {}, [("valuable", 2, "50")]),
        ("dos rubíes (100 mo)", {}, [("valuable", 2, "50")]),
        ("A crown, worth 300 gp", {}, [("valuable", 1, "300")]),
        (
            "2 pociones de curación y 12 flechas",
            {},
            [("potion", 2, "cure_light_wounds"), ("arrow", 12, "0.3")],
        ),
        ("a scroll of magic missile", {}, [("scroll", 1, "magic_missile")]),
        ("9 mo, espada larga +2", {"gold": 9}, [("Longsword +2", "1d8+2")]),
        ("chain mail +1; leather boots", {}, [("Chain mail +1", "4 [15]"), ("", 1, "")]),
    ],
)
def test_a_treasure_is_read_as_coins_and_goods(text, coins, goods):
    assert told(text) == (coins, goods)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_row_of_the_games_table_is_understood(language):
    texts = (
        hoards.rolled(getattr(e.text, language), lambda _: 3)
        for e in own_table(MARCA.board, "treasure")
    )
    *rows, dagger = texts
    assert list(map(told, rows)) == [
        ({"copper": 3}, [("", 1, "")]),
        ({"silver": 3}, []),
        ({}, [("", 1, "1"), ("", 3, "0.0375")]),
        ({"gold": 3}, []),
        ({}, [("valuable", 1, "30")]),
        ({}, [("potion", 1, "cure_light_wounds")]),
        ({"gold": 30}, []),
        ({}, [("valuable", 1, "150")]),
        ({}, [("scroll", 1, "")]),
    ]
    assert "sleep" in hoards.spells_for(hoards.read(rows[-1]).goods[0])
    (arm,) = hoards.read(dagger).goods
    assert (arm.damage, arm.to_hit, *attack.tags_of(arm)[2:]) == ("1d4+1", 1, "edged", "magic")


def test_experience_goes_on_past_21_hit_dice():
    assert [monster(dice).value("xp") for dice in ("21", "22", "25")] == [2500, 2750, 3500]
    assert monster("23", specials=1).value("xp") == 3000 + 2500


def test_a_shot_is_spent_whatever_conditions_there_are():
    table = duel(carrying(hero(gear=("short_bow",)), item("arrow")))
    table.condition("A", "blessed")
    table.act("A", "attack", "B", [1])
    assert table["A"].sheet.items[0].count == 9
