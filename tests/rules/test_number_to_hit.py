import random

import pytest

from gmscreen.rules.combat import Request
from gmscreen.rules.combat.acting import perform
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import render
from gmscreen.text.language import percent
from tests.rules.chronicle.people import person
from tests.rules.ryf.cast import duel, fighter
from tests.rules.table import Table


def guard(table, name):
    return table.system.scene.guard(table.system.odds, table.fight, table[name], table.rules)


def hits(table, total):
    """Whether B's melee attack with that total hits A. The table is left as it was."""
    before = table.fight
    table.act(
        "B", "attack", "A", totals={"attack": total, "damage": 1}, weapon="unarmed", force=True
    )
    table.fight = before
    return "B hits A" in table.report


def chronicle_duel(sheet, rules=()):
    table = Table(SYSTEMS["chronicle"], rules)
    table.add("A", sheet, "party", initiative=20)
    table.add("B", person(), initiative=1)
    table.start()
    return table


def test_being_reckless_and_prone_each_take_two_off():
    table = duel()
    table.act("A", "reckless", "B", totals={"attack": 0})
    assert guard(table, "A").value == 12 - 2
    table.condition("A", "prone")
    assert (guard(table, "A").value, render(guard(table, "A").note)) == (8, "10 against shots")
    table.next(2)
    assert guard(table, "A").value == 12 - 2


@pytest.mark.parametrize(
    ("action", "weapon", "defence"),
    [
        ("attack", "weapon:0", 6 + 2),
        ("cautious", "weapon:0", 6 + 2 + 3),
        ("attack", "weapon:1", 6),
        ("attack", "weapon:2", 6),
    ],
    ids=["plain", "cautious", "with the shield", "after a shot"],
)
def test_chronicle_defence_follows_the_last_attack(action, weapon, defence):
    table = chronicle_duel(person("longsword", "shield", "hunting_bow"))
    table.act("A", action, "B", totals={"attack": 0}, weapon=weapon)
    assert guard(table, "A").value == defence


def test_a_dodge_stands_for_defence():
    table = chronicle_duel(person())
    table.act("A", "dodge", faces=[5, 6])
    assert guard(table, "A").value == 11


@pytest.mark.parametrize("game", ["ryf", "chronicle"])
@pytest.mark.parametrize("seed", range(12))
def test_the_number_shown_is_the_least_that_hits(game, seed):
    system, chance = SYSTEMS[game], random.Random(seed)
    table = Table(system, [rule.id for rule in system.house_rules if seed % 2], seed)
    for name, npc in zip("AB", generate(system, "main", None, 2, chance), strict=True):
        table.add(name, npc.sheet.overridden("health", 999), initiative=ord("C") - ord(name))
    table.start()
    weapon = chance.choice(system.actions.weapons(table["A"])).id
    style = chance.choice(system.odds.strikes(table["A"]))
    table.run(perform, Request("A", style, "B", weapon, force=True))
    table.condition("A", chance.choice(["prone", "cautious", "guard_down", "running"]))
    needed = guard(table, "A").value
    assert (hits(table, needed), hits(table, needed - 1)) == (True, False)


@pytest.mark.parametrize("specialties", [(), ("melee_weapons",)])
@pytest.mark.parametrize("defence", range(5, 15))
def test_an_attack_that_cannot_miss_is_certain(specialties, defence):
    table = duel(fighter(specialties=specialties, melee_weapons=8))
    table.add("C", defence=defence)
    odds = table.system.odds.of(table.fight, Request("A", "attack", "C"), table.rules)
    assert (odds.success, percent(odds.success)) == (1, "100%")
    assert sum(chance for _, chance in odds.states) == pytest.approx(1, abs=1e-12)


def test_an_attack_that_a_1_would_miss_is_not_certain():
    table = duel(fighter(specialties=("melee_weapons",), melee_weapons=8))
    table.add("C", defence=15)
    odds = table.system.odds.of(table.fight, Request("A", "attack", "C"), table.rules)
    assert odds.success == pytest.approx(1 - 1 / 1000, abs=1e-12)
