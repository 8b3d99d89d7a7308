import pytest

from gmscreen.rules import DiceError
from gmscreen.rules.combat import RuleBreach
from gmscreen.text import UserError
from tests.rules.ryf.cast import die, duel, fighter, totals

ONES = "ryf.one_always_fails"


def least_to_hit(table, attacker="A", target="B", **options):
    """The lowest attack total that lands, tried without changing the fight."""
    before = table.fight
    for total in range(40):
        table.act(attacker, "attack", target, totals={"attack": total, "damage": 9}, **options)
        landed, table.fight = table[target].sheet != before.combatants[target].sheet, before
        if landed:
            return total
    return None


def bonus(table, action="attack", **options):
    """What A adds to the target die."""
    table.fight = table.fight.replacing(
        table["B"].evolve(sheet=fighter().overridden("defence", 99))
    )
    table.act("A", action, "B", die(5), **options)
    return totals(table)[0] - 5


def test_an_attack_hits_when_it_equals_the_defence():
    table = duel()
    table.act("A", "attack", "B", die(2))
    assert table.health("B") == 20
    table.act("A", "attack", "B", [*die(3), 4, 2])
    assert table.health("B") == 14


def test_a_shield_adds_to_the_defence_and_armour_does_not():
    assert least_to_hit(duel(b=fighter(armour="plate", shield="large_shield"))) == 15


@pytest.mark.parametrize(
    ("weapon", "action", "expected"),
    [
        ("longsword", "attack", 9),
        (None, "attack", 9),
        ("longbow", "attack", 8),
        ("longsword", "reckless", 11),
        ("longsword", "mounted", 12),
        ("longsword", "charge", 7),
    ],
)
def test_each_kind_of_attack_has_its_bonus_whatever_the_encumbrance(weapon, action, expected):
    assert bonus(duel(fighter(weapon, armour="plate")), action) == expected


@pytest.mark.parametrize(
    ("sheet", "total"),
    [
        (fighter(specialties=("melee_weapons",)), 8 + 9),
        (fighter("sling", specialties=("melee_weapons",)), 5 + 8),
        (fighter(melee_weapons=0), 2 + 5),
        (fighter().harmed(damage=15), 2 + 9),
    ],
)
def test_attacks_shift_the_target_die_like_their_skill(sheet, total):
    table = duel(sheet, fighter().overridden("defence", 99))
    table.act("A", "attack", "B", [8, 2, 5])
    assert totals(table) == [total]


def test_a_reckless_attacker_is_easier_to_hit_until_their_next_turn():
    table = duel(b=fighter().overridden("defence", 99))
    table.act("A", "reckless", "B", die(5))
    table.next()
    assert least_to_hit(table, "B", "A") == 10
    table.next()
    assert least_to_hit(table, "B", "A") == 12


def test_a_charge_adds_two_to_the_damage():
    table = duel(fighter("mace"))
    table.act("A", "charge", "B", [*die(5), 3])
    assert table.health("B") == 20 - (3 + 2 + 2)


@pytest.mark.parametrize(("turns_later", "expected"), [(2, 8 + 3), (4, 8)])
def test_aiming_helps_the_next_turn_only(turns_later, expected):
    table = duel(fighter("longbow"))
    table.act("A", "aim")
    table.next(turns_later)
    assert bonus(table) == expected
    assert bonus(table) == 8


def test_aiming_does_nothing_for_a_blow_in_melee():
    table = duel(fighter("longbow"))
    table.act("A", "aim")
    table.next(2)
    assert bonus(table, weapon="unarmed") == 9


@pytest.mark.parametrize(("weapon", "attack", "defence"), [("mace", 7, 10), ("sling", 8, 12)])
def test_lying_prone_costs_two_in_melee_only(weapon, attack, defence):
    table = duel(fighter(weapon))
    table.condition("A", "prone")
    table.condition("B", "prone")
    assert (least_to_hit(table), bonus(table)) == (defence, attack)


@pytest.mark.parametrize(("dodge_die", "health"), [(5, 17), (6, 20)])
def test_a_dodge_must_beat_the_attack(dodge_die, health):
    table = duel()
    table.act("A", "attack", "B", [*die(5), *die(dodge_die), 1, 2], dodge=True)
    assert (totals(table)[:2], table.health("B")) == ([14, dodge_die + 7 + 2], health)


def test_a_dodge_counts_encumbrance_but_neither_the_shield_nor_lying_prone():
    table = duel(b=fighter(armour="mail", shield="medium_shield"))
    table.condition("B", "prone")
    table.act("A", "attack", "B", die(2) + die(9), dodge=True)
    assert totals(table) == [11, 9 + 7 + 2 - 3]


def test_the_margin_of_a_failed_dodge_counts_from_the_dodge():
    table = duel()
    table.act("A", "attack", "B", [1, 1, 1], {"attack": 15, "dodge": 5}, dodge=True)
    assert table.health("B") == 17


@pytest.mark.parametrize(("weapon", "expected"), [("mace", 9 + 4), ("sling", 8)])
def test_each_flanker_adds_two_in_melee(weapon, expected):
    assert bonus(duel(fighter(weapon)), flank=2) == expected


def test_flanking_is_proposed_for_later_attackers_in_the_round_and_never_assumed():
    table = duel(b=fighter().overridden("defence", 99))
    for name, weapon in (("C", "mace"), ("D", "sling"), ("E", "mace")):
        table.add(name, fighter(weapon), "party", initiative=1)
    proposals = []
    for name in "AACDE":
        proposals.append(table.proposed(name, "attack", "B").get("flank"))
        table.act(name, "attack", "B", die(5))
    assert (proposals, totals(table)) == ([0, 0, 1, None, 2], [14])
    table.next(5)
    assert table.proposed("E", "attack", "B")["flank"] == 0


@pytest.mark.parametrize(
    ("options", "extra"),
    [
        ({"running": True}, 1),
        ({"engaged": True}, 2),
        ({"cover": 3}, 3),
        ({"running": True, "engaged": True, "cover": 1}, 4),
    ],
)
def test_circumstances_protect_against_ranged_attacks_only(options, extra):
    assert least_to_hit(duel(fighter("sling")), **options) == 12 + extra
    assert least_to_hit(duel(), **options) == 12


@pytest.mark.parametrize(
    ("weapon", "armour", "attack", "faces", "damage"),
    [
        (None, None, 12, [4], 4),
        ("greatsword", None, 12, [1, 2, 3], 6),
        ("longsword", None, 12, [6, 6, 1, 2], 15),
        ("longsword", None, 21, [1, 2], 3),
        ("longsword", None, 22, [1, 2, 6, 3], 12),
        ("longsword", None, 32, [1, 2, 3, 4], 10),
        ("longsword", "mail", 12, [4, 5], 6),
        ("dagger", "plate", 12, [1], 0),
    ],
)
def test_damage_explodes_grows_with_the_margin_and_is_absorbed(
    weapon, armour, attack, faces, damage
):
    table = duel(fighter(weapon), fighter(armour=armour))
    table.act("A", "attack", "B", faces, {"attack": attack})
    assert table.health("B") == 20 - damage


def test_typed_totals_are_final_but_armour_still_applies():
    table = duel(fighter("mace"), fighter(armour="mail"))
    table.act("A", "charge", "B", totals={"attack": 12, "damage": 9})
    assert table.health("B") == 14


def test_damage_faces_are_ignored_on_a_miss_and_counted_on_a_hit():
    duel().act("A", "attack", "B", [*die(2), 4, 2])
    for damage_faces in ([4], [4, 2, 1], [4, 7]):
        with pytest.raises(DiceError):
            duel().act("A", "attack", "B", die(5) + damage_faces)


@pytest.mark.parametrize(("rules", "health"), [([], 17), ([ONES], 20)])
def test_with_the_setting_a_target_die_of_one_misses(rules, health):
    table = duel(fighter(melee_weapons=6), rules=rules)
    table.act("A", "attack", "B", [1, 1, 9, 1, 2])
    assert table.health("B") == health


@pytest.mark.parametrize(("rules", "health"), [([], 20), ([ONES], 17)])
def test_with_the_setting_a_target_die_of_one_fails_to_dodge(rules, health):
    table = duel(b=fighter(agility=10), rules=rules)
    table.act("A", "attack", "B", [*die(2), *die(1), 1, 2], dodge=True)
    assert table.health("B") == health


@pytest.mark.parametrize("target", [None, "A"])
def test_an_attack_needs_someone_else_as_its_target(target):
    with pytest.raises(UserError, match="target"):
        duel().act("A", "attack", target, die(2))


def test_the_dead_are_no_target():
    table = duel()
    table.damage("B", 30)
    with pytest.raises(RuleBreach, match="died"):
        table.act("A", "attack", "B", [1, 1])
