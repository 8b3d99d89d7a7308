import pytest

from gmscreen.rules.combat import Combatant, RuleBreach, order, roster
from tests.rules.ryf.cast import die, duel, fighter, pair, totals
from tests.rules.table import Table

TEN = die(10) + die(2)
FUMBLE = [1, 1, 5]


def rolled(party, enemies):
    """A fight that is about to start, from each combatant's faces."""
    table = Table()
    for side, throws in (("party", party), ("enemy", enemies)):
        for name, faces in throws.items():
            table.add(name, fighter(), side)
            table.run(order.roll_initiative, [name], faces=faces)
    return table


def play(table, last_round=2):
    """Who acts from the active turn on, with a space between rounds."""
    if not table.round:
        table.start()
    played = {}
    while table.round <= last_round:
        played[table.round] = played.get(table.round, "") + table.active
        table.next()
    return " ".join(played.values())


@pytest.mark.parametrize(
    ("sheet", "faces", "total"),
    [
        (fighter(), [3, 7, 9], 7 + 9),
        (fighter(armour="mail", shield="medium_shield"), [3, 7, 9], 7 + 9 - 3),
        (fighter(), [10, 10, 4, 2, 6, 9], 16 + 9),
        (fighter(reflexes=0), [3, 7, 9], 3 + 7),
        (fighter(specialties=("reflexes",)), [3, 7, 9], 9 + 9),
        (fighter().harmed(damage=15), [3, 7, 9], 3 + 9),
    ],
)
def test_initiative_is_the_target_die_plus_initiative_less_encumbrance(sheet, faces, total):
    table = Table()
    table.add("A", sheet)
    table.run(order.roll_initiative, ["A"], faces=faces)
    assert table["A"].initiative.total == total


def test_initiative_is_rolled_once_a_fight():
    table = rolled({"A": die(4)}, {"B": die(8), "C": die(2)})
    assert play(table, 3) == "BAC BAC BAC"
    assert table["A"].initiative.total == 13


@pytest.mark.parametrize("seed", range(8))
def test_a_tie_goes_to_the_higher_initiative_value(seed):
    table = Table(seed=seed)
    table.add("A", fighter(reflexes=1), initiative=15)
    table.add("B", fighter(reflexes=2), initiative=15)
    assert play(table, 1) == "BA"


@pytest.mark.parametrize(
    ("party", "enemies", "turns"),
    [
        ({"A": TEN}, {"B": die(5)}, "AAB AB"),
        ({"A": die(5)}, {"B": TEN}, "BBA BA"),
        ({"A": [10, 5, 4]}, {"B": die(4)}, "AB AB"),
        ({"A": die(10) + die(3), "B": TEN}, {"C": die(5)}, "AABBC ABC"),
        ({"A": die(10) + die(3)}, {"B": die(5), "C": TEN}, "ACB ACB"),
    ],
)
def test_a_ten_steals_a_turn_unless_the_other_side_has_one(party, enemies, turns):
    assert play(rolled(party, enemies)) == turns


def test_a_stolen_turn_has_its_own_actions():
    table = rolled({"A": TEN}, {"B": die(5)})
    table.start()
    table.act("A", "catch_breath")
    table.next()
    assert table.objection("A", "attack", "B") is None


def test_a_typed_extra_always_steals():
    table = rolled({"A": die(5)}, {"B": TEN})
    table.initiative("A", 14, "extra")
    assert play(table) == "BAA BA"


def test_a_typed_total_neither_steals_nor_fumbles():
    table = pair(fighter(armour="plate"))
    table.initiative("A", 35)
    table.initiative("B", 1)
    assert (table["A"].initiative.total, play(table)) == (35, "AB AB")


def test_a_late_joiner_s_ten_neither_steals_nor_cancels():
    table = rolled({"A": die(10) + die(9)}, {"B": die(5)})
    table.start()
    table.run(roster.join, [Combatant(id="C", name="C", sheet=fighter())], faces=TEN)
    assert play(table) == "AACB ACB"


def test_a_late_joiner_s_typed_extra_cancels_nothing():
    table = rolled({"A": TEN}, {"B": die(5)})
    table.start()
    table.add("C", fighter())
    table.initiative("C", 3, "extra")
    assert play(table) == "AABCC ABC"


@pytest.mark.parametrize(("turns_played", "rest"), [(0, "AB AB"), (2, "B AB")])
def test_a_cancelled_ten_stays_cancelled_when_the_rival_leaves(turns_played, rest):
    table = rolled({"A": die(10) + die(3)}, {"B": die(5), "C": TEN})
    table.start()
    table.next(turns_played)
    table.run(roster.leave, {"C"})
    assert play(table) == rest


def test_someone_who_is_down_at_the_start_cancels_no_stolen_turn():
    table = rolled({"A": TEN}, {"B": die(5)})
    table.add("C", fighter())
    table.damage("C", 99)
    table.run(order.roll_initiative, ["C"], faces=TEN)
    assert play(table) == "AAB AB"


@pytest.mark.parametrize(
    ("sheet", "faces", "fumbles"),
    [
        (fighter(), [1, 1, 1], True),
        (fighter(), [5, 1, 1], True),
        (fighter(), [1, 1, 6], False),
        (fighter(), [1, 2, 3], False),
        (fighter(reflexes=0), [1, 5, 10], True),
        (fighter(reflexes=0), [1, 6, 6], False),
        (fighter(reflexes=0), [2, 2, 2], False),
        (fighter(specialties=("reflexes",)), [1, 1, 1], True),
        (fighter(specialties=("reflexes",)), [1, 1, 2], False),
    ],
)
def test_a_fumbler_skips_round_one_and_then_acts_last(sheet, faces, fumbles):
    table = pair(sheet)
    table.initiative("B", 2)
    table.run(order.roll_initiative, ["A"], faces=faces)
    assert play(table, 3) == ("B BA BA" if fumbles else "AB AB AB")


def test_several_fumblers_go_in_order_of_their_totals():
    table = rolled({"A": FUMBLE}, {"B": die(2), "C": die(2)})
    table.initiative("C", 30, "fumble")
    assert play(table) == "B BCA"


def test_when_everyone_fumbles_play_begins_in_round_two():
    table = rolled({"A": FUMBLE}, {})
    table.start()
    assert (table.round, table.active) == (2, "A")


def test_surprise_hits_with_no_roll_and_no_margin_and_the_fight_then_starts():
    table = pair(fighter(melee_weapons=30), fighter(armour="leather"))
    table.act("A", "surprise", "B", [3, 4])
    assert (totals(table), table.health("B"), table.outcome.warnings) == ([7], 14, ())
    assert play(table, 1) == "AB"


def test_surprise_is_refused_once_the_fight_has_started():
    with pytest.raises(RuleBreach):
        duel().act("A", "surprise", "B", [3, 4])
