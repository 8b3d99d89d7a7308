"""Special attacks and defences, morale, and the bestiary."""

import pytest

from gmscreen.rules.combat import Request
from gmscreen.rules.forecast.playing import Arena, Setup
from gmscreen.rules.marca.effects import wards
from gmscreen.rules.marca.gear import special_rows
from gmscreen.text import render
from tests.rules.marca.cast import MARCA, duel, hero, monster, weapon
from tests.rules.table import Table

HIT = (20, 1)


def biting(special, victim=None, damage="1d4", **more):
    """It is the turn of A, the monster. B has 18 hit points and needs 10/11/12/13/14 to save."""
    bite = weapon("Bite", damage, special=special, natural=True, **more)
    return duel(monster("4", weapons=(bite,)), victim or hero(level=4), sides=("enemy", "party"))


def odds(table, action="attack"):
    return MARCA.odds.of(table.fight, Request("A", action, "B"), table.rules)


def chance_of(table, state, action="attack"):
    return sum(p for each, p in odds(table, action).states if each.id == state)


def offers(table):
    return [render(label) for label, _ in MARCA.actions.follow_ups(table.fight)]


def wins(table, fights=60):
    arena, won = Arena(Setup(table.fight, MARCA, table.rules), 1), 0
    for _ in range(fights):
        steps = arena.play()
        try:
            while True:
                next(steps)
        except StopIteration as end:
            won += end.value.winner == "party"
    return won / fights


@pytest.mark.parametrize(("save", "state"), [(9, "dead"), (10, "hurt")])
def test_poison_kills_unless_saved(save, state):
    table = biting("poison")
    assert chance_of(table, "dead") == pytest.approx(0.7 * 0.45)
    table.act("A", "attack", "B", faces=(*HIT, save))
    assert table.state("B") == state


def test_a_weak_poison_does_its_own_damage():
    table = biting("venom", figure="1d6", save_bonus=2)
    assert odds(table).mean.value == pytest.approx(0.7 * (2.5 + 0.35 * 3.5))
    table.act("A", "attack", "B", faces=(*HIT, 5, 7))
    assert table.health("B") == 12


def test_a_slow_poison_kills_when_its_rounds_run_out():
    table = biting("slow_poison")
    table.act("A", "attack", "B", faces=(*HIT, 2, 1))
    table.next(2)
    assert table.state("B") == "hurt"
    table.next()
    assert table.state("B") == "dead"


def test_the_paralysed_are_hit_by_the_next_claw_but_an_elf_is_immune():
    table = biting("paralysis", attacks=2)
    second = 0.7 * 0.55 + (1 - 0.7 * 0.55) * 0.7
    assert odds(table, "all_attacks").mean.value == pytest.approx(2.5 * (0.7 + second))
    table.act("A", "all_attacks", "B", faces=(*HIT, 11, 1, 2, 1, 4))
    assert (table.health("B"), table["B"].conditions[0].ends_round) == (13, 4)
    elf = biting("paralysis", hero("elf", 4))
    elf.act("A", "attack", "B", faces=HIT)
    assert elf["B"].conditions == ()


@pytest.mark.parametrize(
    ("special", "faces", "condition"),
    [
        ("petrification", (1,), "petrified"),
        ("long_paralysis", (1, 1, 1), "paralysed"),
        ("disease", (1,), "diseased"),
        ("fear", (1, 1), "fleeing"),
        ("charm", (1,), "charmed"),
        ("sleep", (1, 1, 1), "asleep"),
    ],
)
def test_a_failed_save_sets_the_condition(special, faces, condition):
    table = biting(special)
    table.act("A", "attack", "B", faces=(*HIT, *faces))
    assert [c.id for c in table["B"].conditions] == [condition]


def test_a_gaze_needs_no_roll_to_hit():
    table = biting("petrification", damage="", ranged=True)
    table.act("A", "attack", "B", faces=(11,))
    assert table["B"].has("petrified")


def test_worked_example_6_drains_a_level_and_its_average_hit_points():
    table = biting("energy_drain", hero(level=4).overridden("health", 22))
    table.act("A", "attack", "B", faces=HIT)
    assert (table["B"].sheet.level, table["B"].sheet.value("health")) == (3, 17)


def test_a_drain_takes_the_recorded_die_and_kills_at_level_0():
    table = biting("energy_drain", hero(level=3).evolve(hit_rolls=(8, 7, 2)), figure="2")
    table.act("A", "attack", "B", faces=HIT)
    assert (table["B"].sheet.level, table["B"].sheet.value("health")) == (1, 8)
    table.act("A", "attack", "B", faces=HIT)
    assert table.state("B") == "dead"


def test_blood_drain_needs_no_roll_after_a_hit():
    table = biting("blood_drain")
    table.act("A", "attack", "B", faces=HIT)
    table.next(2)
    assert odds(table).success == 1
    table.act("A", "attack", "B", faces=(3,))
    assert table.health("B") == 14


def test_a_breath_does_its_present_hit_points_three_times_a_day():
    table = biting("breath", hero(level=4).overridden("health", 90), "", harm="fire")
    table.damage("A", 3)
    assert odds(table, "breathe").mean.value == pytest.approx(0.6 * 15 + 0.4 * 7)
    for save in (12, 13, 1):
        table.act("A", "breathe", "B", faces=(save,))
        table.next(2)
    assert table.health("B") == 90 - 15 - 7 - 15
    assert "no uses" in table.objection("A", "breathe", "B")


@pytest.mark.parametrize(
    ("trait", "arm", "damage"),
    [
        ("silver_or_magic", "mace", 0),
        ("magic_only", "mace", 0),
        ("immune_blunt", "mace", 0),
        ("halves_edged", "mace", 5),
        ("halves_edged", "longsword", 2),
    ],
)
def test_defences_against_weapons(trait, arm, damage):
    table = duel(hero(gear=[arm]), monster("4", traits=(trait,)))
    table.act("A", "attack", "B", faces=(20, 5))
    assert table["B"].sheet.harm.damage == damage


def troll():
    return duel(hero(), monster("4", traits=("regeneration",), morale=12))


def test_regeneration_begins_in_the_third_round_and_spares_fire():
    table = troll()
    table.damage("B", 5)
    table.run(wards.hurt, "B", 4, ("fire",))
    healths = []
    for _ in range(6):
        table.next(2 if healths else 1)
        healths.append(table.health("B"))
    assert healths == [9, 9, 9, 12, 14, 14]


@pytest.mark.parametrize("is_burnt", [False, True])
def test_a_fallen_troll_rises_unless_burnt(is_burnt):
    table = troll()
    table.damage("B", 30)
    assert offers(table) == ["Burn the remains of B"]
    if is_burnt:
        table.act("A", "burn", "B")
    table.next(14)
    assert (table.state("B") == "dead") == is_burnt


def test_morale_is_offered_at_the_first_death_and_at_half_losses():
    table = Table(MARCA)
    table.add("A", hero(), "party", initiative=6)
    for key in "BCDEFG":
        table.add(key, monster(morale=12 if key == "G" else 7), initiative=1)
    table.start()
    assert offers(table) == []
    table.damage("B", 9)
    assert offers(table) == ["Enemies' morale: their first death"]
    table.act("C", "morale", faces=(3, 4) * 4, together=True)
    table.damage("C", 9)
    assert offers(table) == []
    table.damage("D", 9)
    assert offers(table) == ["Enemies' morale: half are lost"]
    table.act("E", "morale", faces=(4, 4) * 2, together=True)
    assert (table["E"].has("fleeing"), table["G"].has("fleeing")) == (True, False)
    table.act("E", "escape")
    table.act("F", "surrender")
    assert "E" not in table.next(6)


@pytest.mark.parametrize(
    "special", ["poison", "slow_poison", "petrification", "paralysis", "breath"]
)
def test_a_special_counts_in_a_forecast(special):
    champion = hero(level=4, gear=["dagger"]).overridden("health", 40)
    plain, armed = (
        biting(s, champion, "" if s == "breath" else "1d4", save_bonus=-20) for s in ("", special)
    )
    assert wins(armed) < wins(plain) - 0.4


def test_a_cleric_turns_and_an_archer_shoots_in_a_forecast():
    bones = monster("2", traits=("undead", "magic_only"), weapons=(weapon("Claw", "1d6"),))
    assert wins(duel(hero("cleric", 5), bones), 5) == 1
    archer = monster("9", weapons=(weapon("Knife", "1"), weapon("Bow", "50", ranged=True)))
    assert wins(duel(hero(level=4).overridden("health", 50), archer), 5) == 0


def test_the_bestiary_stocks_five_levels_and_shows_every_special():
    sheets = [creature.sheet for creature in MARCA.npcs.bestiary()]
    assert len(sheets) >= 40
    assert all(sum(sheet.rank == level for sheet in sheets) >= 4 for level in range(1, 6))
    assert {w.special for sheet in sheets for w in sheet.weapons} == {"", *special_rows()}
