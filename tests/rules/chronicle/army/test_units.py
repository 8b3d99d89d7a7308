import random

import pytest

from gmscreen.rules.chronicle.army import generator, orders, tables
from gmscreen.rules.chronicle.army.army import keeps_command, muster
from gmscreen.rules.chronicle.army.costs import Costs, banner_cost
from gmscreen.rules.chronicle.army.profile import profile
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses import creation
from gmscreen.rules.chronicle.houses.estate import History
from gmscreen.rules.dice import RandomDice, TypedDice
from gmscreen.text import render

EXAMPLE, PUBLISHED = Costs(), Costs(preset="published")
# Power and Discipline modifier, as the rules' table gives them.
TYPES = {
    "support": (2, 3), "archers": (3, 3), "warships": (7, 0), "scouts": (2, 3), "cavalry": (5, -3),
    "criminals": (1, 6), "crusaders": (4, 0), "special": (4, 0), "personal_guard": (6, -6),
    "garrison": (2, -3), "guerrillas": (2, 3), "raiders": (3, 3), "infantry": (4, 0),
    "engineers": (2, 3), "peasant_levies": (0, 6), "sailors": (4, 0), "mercenaries": (1, 3),
}  # fmt: skip


def unit(types, training="trained", id="u", **choices):
    return Unit(id=id, training=training, types=tuple(types.split()), **choices)


def card(*described, **choices):
    return profile(unit(*described, **choices), EXAMPLE)


def codes(*units, resources=None, **house):
    return [fault.code for fault in muster(units, EXAMPLE, resources or {}, **house).faults]


def test_the_two_worked_examples():
    cavalry, mixed = card("cavalry"), card("infantry archers")
    assert render(cavalry.discipline_working, "es") == "6 − 3 = 3, Fácil"
    assert mixed.power.working == "5 + 4 + 3 = 12"
    assert render(mixed.discipline_working, "es") == "6 + 0 + 3 = 9, Moderada"


@pytest.mark.parametrize(
    ("training", "example", "published", "base", "xp"),
    [
        ("green", 3, 1, 9, 20),
        ("trained", 5, 3, 6, 60),
        ("veteran", 7, 5, 3, 100),
        ("elite", 9, 7, 0, 140),
    ],
)
def test_every_type_at_every_training(training, example, published, base, xp):
    assert TYPES.keys() == tables.unit_types().keys()
    for key, (power, modifier) in TYPES.items():
        each = card(key, training)
        assert (each.power.total, each.experience) == (example + power, xp)
        assert each.discipline.total == max(base + modifier, 0)
        assert profile(each.unit, PUBLISHED).power.total == published + power


def test_discipline_stops_at_0_only_after_every_modifier():
    assert card("personal_guard", "elite").discipline.working == "0 − 6 = −6 → 0"
    assert card("personal_guard criminals archers", "elite").discipline.total == 3
    assert render(card("criminals peasant_levies scouts", "green").discipline_name) == "Heroic"


def test_a_garrison_away_from_home():
    assert card("garrison").discipline.total == 3
    assert card("garrison", away=True).discipline.total == 9
    assert card("infantry", away=True).discipline.total == 6


def test_values_follow_ranks_and_gear():
    each = card("infantry", ranks={"athletics": 3, "endurance": 4})
    assert (each.health, each.defence, each.movement) == (12, 5, 40)
    assert (each.armour, each.fighting.damage, each.missile) == ((3, -2, 0), 4, None)
    assert each.experience_left == 0


def test_upgrades_change_only_their_own_column_and_cost_wealth():
    each = card("archers", upgrades=("armour", "missile"))
    assert (each.armour, each.fighting.damage, each.missile.damage) == ((3, -2, 0), 1, 5)
    assert each.wealth == 2


def test_a_mixed_unit_takes_the_best_gear_in_each_column():
    each = card("archers personal_guard guerrillas")
    assert (each.armour, each.fighting.damage, each.movement) == ((6, -3, 2), 3, 20)
    assert (each.missile.damage, render(each.missile.range)) == (4, "long range")


def test_cavalry_uses_its_mounts_until_it_dismounts():
    choices = {"ranks": {"animal_handling": 4}, "mount_endurance": 5}
    mounted, on_foot = card("cavalry", **choices), card("cavalry", dismounted=True, **choices)
    assert (mounted.health, mounted.defence, mounted.movement) == (15, 2 + 4 + 2 - 3, 60)
    assert mounted.fighting.damage == 7
    assert (on_foot.health, on_foot.armour, on_foot.movement) == (6, (3, -2, 0), 40)
    assert (on_foot.power.total, on_foot.discipline.total) == (10, 6)
    assert on_foot.experience_left == 20
    assert codes(on_foot.unit) == []


def test_levies_cost_population_and_mercenaries_wealth():
    hired = [unit("mercenaries", training, training) for training in tables.trainings()]
    army = muster([*hired, unit("peasant_levies", count=3)], EXAMPLE, {})
    assert [budget.spent for budget in army.budgets[1:]] == [1 + 3 + 6 + 9, 6]


def test_banner_houses_cost_20_then_10_then_5():
    assert list(map(banner_cost, range(5))) == [0, 20, 30, 35, 40]
    assert codes(unit("infantry"), resources={"power": 29}, banner_houses=1) == []
    assert codes(unit("infantry"), resources={"power": 28}, banner_houses=1) == ["over_power"]


@pytest.mark.parametrize(
    ("units", "house", "expected"),
    [
        ([unit("infantry", "green", ranks={"fighting": 4})], {}, "over_experience"),
        ([unit("infantry", ranks={"stealth": 3})], {}, "not_a_key_ability"),
        ([unit("special", special_abilities=("will",))], {}, "special_abilities"),
        ([unit("guerrillas")], {}, "no_terrain"),
        ([unit("warships")], {"has_water": False}, "no_water"),
        ([unit("infantry", upgrades=("missile",))], {}, "no_missiles"),
        ([unit("sailors", carries="a"), unit("archers", id="a")], {}, "cannot_carry"),
        ([unit("warships", carries="a"), unit("warships", id="a")], {}, "carries_ships"),
        (
            [*(unit("warships", id=key, carries="a") for key in "uv"), unit("archers", id="a")],
            {},
            "carried_twice",
        ),
        ([unit("archers", id=key, commander="c") for key in "uv"], {}, "commander_twice"),
        ([unit("mercenaries")], {"resources": {"wealth": 2}}, "over_wealth"),
        ([unit("peasant_levies")], {"resources": {"population": 1}}, "over_population"),
        ([unit("dragons", "legendary", ranks={"flying": 2})], {}, "unknown"),
    ],
)
def test_each_broken_rule_is_one_warning(units, house, expected):
    assert codes(*units, **house) == [expected]


def test_a_special_unit_buys_the_three_abilities_that_it_chose():
    chosen = ("will", "healing", "stealth")
    assert codes(unit("special", special_abilities=chosen, ranks={"will": 5})) == []


def test_only_warships_and_a_personal_guard_let_a_commander_give_orders():
    assert {key for key in TYPES if keeps_command(unit(key))} == {"warships", "personal_guard"}


def test_each_cost_table_keeps_its_own_edits():
    edited = EXAMPLE.with_cost("trained", 4).with_cost("infantry", 1)
    assert profile(unit("infantry"), edited).power.total == 5
    assert profile(unit("infantry"), edited.other).power.total == 7
    assert (render(edited.name), render(edited.other.name)) == (
        "Worked example (edited)",
        "Published",
    )
    assert edited.restored() == edited.with_cost("trained", 5).with_cost("infantry", 4) == EXAMPLE


def test_the_odds_of_an_order():
    mixed = card("infantry archers")
    assert orders.chance_of_obeying(mixed, orders.plain_order(2, 0), frozenset()) == pytest.approx(
        10 / 36
    )


def test_resources_are_7d6_and_the_realms_modifier_and_never_negative():
    scores, _ = creation.roll_scores("north", TypedDice([1] * 49))
    values = creation.starting_resources(History(scores=scores))
    assert list(values.values()) == [12, 17, 27, 0, 2, 2, 2]


@pytest.mark.parametrize(
    ("faces", "realm"),
    [
        ((1, 1, 1), "kings_landing"),
        ((1, 2, 3), "north"),
        ((3, 3, 4), "mountains"),
        ((6, 6, 6), "dorne"),
    ],
)
def test_the_realm_is_rolled_on_3d6(faces, realm):
    assert creation.roll_realm(TypedDice(faces))[0] == realm


@pytest.mark.parametrize("costs", [EXAMPLE, PUBLISHED])
def test_a_generated_army_is_legal_and_uses_most_of_the_power(costs):
    for seed in range(25):
        chance = random.Random(seed)
        resources, _ = creation.roll_scores("dorne", RandomDice(chance))
        units = generator.army(resources, False, costs, chance, lambda c=chance: str(c.random()))
        army = muster(units, costs, resources, has_water=False)
        assert army.faults == ()
        assert resources["power"] - 9 <= army.unit_power <= resources["power"]
        assert {each.experience_left for each in army.profiles} == {0}
