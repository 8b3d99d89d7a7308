"""Initiative, health, saves, morale and healing."""

import pytest

from gmscreen.rules.combat import Counter, RuleBreach, order, rounds
from gmscreen.rules.combat.health import set_health
from tests.rules.marca.cast import MARCA, duel, dummy, hero, monster
from tests.rules.table import Table

UNCONSCIOUS = ["marca.heroes_fall_unconscious"]


def pair(*rules):
    table = Table(MARCA, rules)
    table.add("Slow", hero(dexterity=3))
    table.add("Quick", hero(dexterity=18))
    return table


def with_uses(table, name, uses, counter="Curar heridas leves"):
    counters = (Counter(name=counter, value=uses),)
    table.fight = table.fight.replacing(table[name].evolve(counters=counters))


def wounded_party(healer="cleric"):
    table = duel(hero(healer), sides=("party", "party"))
    table.damage("B", 10)
    return table


def test_initiative_is_a_bare_d6_rolled_once():
    table = pair()
    table.run(rounds.start, faces=[4, 3])
    assert [table.active, *table.next(3)] == ["Slow", "Quick"] * 2


def test_a_house_rule_adds_dexterity_to_initiative():
    table = pair("marca.dexterity_initiative")
    table.run(order.roll_initiative, ["Slow", "Quick"], faces=[4, 3])
    assert [(c.name, c.initiative.total) for c in table.fight.in_order()] == [
        ("Quick", 6),
        ("Slow", 1),
    ]


def test_a_house_rule_rolls_initiative_each_round():
    table = pair("marca.initiative_each_round")
    table.run(rounds.start, faces=[4, 3])
    table.next()
    table.run(rounds.next_turn, faces=[1, 6])
    assert (table.round, table.active) == (2, "Quick")


def test_everyone_dies_at_zero_and_healing_does_not_raise_them():
    table = duel(hero().overridden("health", 8))
    states = [table.state("A")]
    for amount in (7, 1):
        table.damage("A", amount)
        states.append(table.state("A"))
    table.heal("A", 5)
    assert [*states, table.state("A")] == ["healthy", "hurt", "dead", "dead"]


def test_under_the_house_rule_only_heroes_fall_unconscious():
    table = duel(hero(), rules=UNCONSCIOUS)
    for name in "AAB":
        table.damage(name, 99)
    assert (table.state("A"), table.health("A"), table.state("B")) == ("unconscious", 0, "dead")
    table.heal("A", 1)
    assert (table.state("A"), table.health("A")) == ("hurt", 1)


def test_the_house_rule_does_not_wake_a_hero_who_was_already_dead():
    table = duel(hero(), rules=UNCONSCIOUS)
    table.run(set_health, "A", 0)
    table.damage("A", 1)
    assert table.state("A") == "dead"


@pytest.mark.parametrize(
    ("class_id", "face", "result"),
    [
        ("fighter", 15, "success"),
        ("fighter", 14, "failure"),
        ("paladin", 15 - 2 - 1, "success"),
        ("paladin", 11, "failure"),
    ],
)
def test_a_save_must_reach_its_number_and_a_paladin_adds_two_and_their_aura(class_id, face, result):
    table = duel(dummy(), hero(class_id))
    table.act("B", "save", faces=[face], against="breath")
    assert f"against 15, {result}" in table.report
    assert not table.outcome.warnings


@pytest.mark.parametrize(
    ("faces", "modifier", "flees"), [([4, 4], 0, False), ([4, 5], 0, True), ([4, 5], 1, False)]
)
def test_a_monster_flees_when_two_dice_beat_its_morale(faces, modifier, flees):
    table = duel(hero(), monster(morale=8))
    table.act("B", "morale", faces=faces, modifier=modifier)
    assert table["B"].has("fleeing") == flees


def test_the_fleeing_do_not_attack_until_they_rally():
    table = duel(monster(), hero(), sides=("enemy", "party"))
    table.act("A", "morale", faces=[6, 6])
    table.next(2)
    assert "fleeing" in table.objection("A", "attack", "B")
    table.act("A", "morale", faces=[1, 1])
    assert table.objection("A", "attack", "B") is None


def test_fleeing_ends_with_the_fight():
    table = duel(hero())
    table.act("B", "morale", faces=[6, 6])
    table.run(rounds.end)
    assert not table["B"].conditions


def test_cure_light_wounds_heals_a_d8_in_place_of_the_attack():
    table = wounded_party()
    table.act("A", "cure", "B", faces=[8])
    assert table.health("B") == 48
    assert table.objection("A", "attack", "B")


def test_only_clerics_cure_unless_the_gm_gives_someone_the_counter():
    table = wounded_party("fighter")
    with pytest.raises(RuleBreach, match="Only clerics"):
        table.act("A", "cure", "B", faces=[3])
    with_uses(table, "A", 1, "cure light wounds")
    assert table.objection("A", "cure", "B") is None


def test_casting_spends_the_counter_even_on_oneself():
    table = wounded_party()
    with_uses(table, "A", 1)
    table.damage("A", 2)
    table.act("A", "cure", "A", faces=[5])
    assert (table.state("A"), table["A"].counters[0].value) == ("healthy", 0)
    assert "no uses" in table.objection("A", "cure", "B")


def test_the_spell_is_not_wasted_on_the_dead():
    table = wounded_party()
    with_uses(table, "A", 1)
    table.damage("B", 99)
    table.act("A", "cure", "B", faces=[5], force=True)
    assert (table.state("B"), table["A"].counters[0].value) == ("dead", 1)


def test_after_the_fight_the_partys_cleric_wakes_the_fallen():
    table = duel(hero("cleric"), rules=UNCONSCIOUS, sides=("party", "party"))
    table.damage("B", 99)
    table.run(rounds.end)
    assert table.proposed("B", "be_cured") == {"healer": "A"}
    table.act("B", "be_cured", faces=[6])
    assert (table.health("B"), table.outcome.warnings) == (6, ())


def test_an_enemy_cleric_is_not_proposed_as_the_healer():
    table = duel(hero(), hero("cleric"))
    table.damage("A", 1)
    assert "Nobody" in table.objection("A", "be_cured")
