import random

import pytest

from gmscreen.rules.board import seating, turns, walking
from gmscreen.rules.board.outlining import as_drawn
from gmscreen.rules.board.reach import Routes
from gmscreen.rules.combat import Context, RuleBreach, Tracker, roster
from gmscreen.rules.dice import TypedDice
from tests.rules.board.play import MARCA, Play, drawn
from tests.rules.marca.cast import monster


def fighting(picture, **traits):
    play = Play(picture, **traits)
    if not play.fight.started:
        play.start()
    return play


@pytest.mark.parametrize(("dexterity", "squares"), [(3, 2), (8, 4), (9, 5), (13, 6), (18, 8)])
def test_a_hero_moves_five_squares_plus_the_dexterity_modifier(dexterity, squares):
    play = fighting("A..........", A={"dexterity": dexterity})
    assert play.moves().reach == {(x, 0): x for x in range(1, squares + 1)}


@pytest.mark.parametrize(
    ("sheet", "squares"),
    [
        ({}, 5),
        ({"pace": 7}, 7),
        ({"pace": 9, "pace_unit": "metres"}, 4),
        ({"pace": 1, "pace_unit": "metres"}, 1),
    ],
)
def test_a_monster_moves_five_unless_its_sheet_says_otherwise(sheet, squares):
    play = Play("g..........A", sheets={"g": monster(**sheet)})
    assert max(play.moves("g").reach.values()) == squares


def test_the_map_line_wins_over_the_sheet():
    play = Play("g..........A", sheets={"g": monster(pace=7)}, g={"movement": 2})
    assert max(play.moves("g").reach.values()) == 2


def test_a_turn_is_a_move_and_then_an_attack():
    play = Play("A..g")
    play.go((1, 0))
    play.go((2, 0))
    play.attack("g")
    assert "one move and one attack" in play.refusal((1, 0))


def test_a_turn_may_be_an_attack_and_then_a_move():
    play = Play("......Ag")
    play.attack("g")
    play.go((1, 0), faces=[1])
    assert play.at("A") == (1, 0)
    assert "has 0 left" in play.refusal((0, 0))


def test_there_are_no_diagonal_steps():
    play = fighting("""
        A.#
        ..#
        ##.
    """)
    assert play.moves().reach == {(1, 0): 1, (0, 1): 1, (1, 1): 2}


def test_a_figure_passes_through_friends_but_cannot_stop_on_them():
    play = fighting("AB.")
    assert play.moves().reach == {(2, 0): 2}
    assert "can't stop on them" in play.refusal((1, 0))


def test_enemies_block_the_way_until_they_are_slain():
    play = Play("A.g.")
    assert play.moves().reach == {(1, 0): 1}
    assert "foes block the way" in play.refusal((2, 0))
    assert "no way there" in play.refusal((3, 0))
    play.slay("g")
    assert play.moves().reach == {(1, 0): 1, (2, 0): 2, (3, 0): 3}


def test_a_refused_move_says_why_and_can_be_forced():
    play = fighting("AB......#")
    assert "takes 7 of movement, and A has 5 left" in play.refusal((7, 0))
    assert "wall" in play.refusal((8, 0))
    assert "not the turn of B" in play.refusal((2, 0), "B")
    with pytest.raises(RuleBreach):
        play.go((7, 0))
    play.go((7, 0), force=True)
    assert play.at("A") == (7, 0)
    assert "The GM overrules" in play.report


def test_on_an_empty_floor_the_way_back_costs_the_same():
    chance = random.Random(20)
    for _ in range(20):
        one, other = chance.sample([(x, y) for x in range(7) for y in range(6)], 2)
        costs = []
        for start, goal in ((one, other), (other, one)):
            rows = ("".join(".A"[(x, y) == start] for x in range(7)) for y in range(6))
            costs.append(Play("\n".join(rows)).moves().plan(goal).cost)
        assert costs == [abs(one[0] - other[0]) + abs(one[1] - other[1])] * 2


def test_a_figure_faces_its_last_step_and_turns_freely_on_its_own_turn():
    play = fighting("A.B\n#.#")
    play.go((1, 1))
    assert play.board.token("A").facing == "south"
    play.run(lambda board, _: walking.face(board, "A", "west"))
    assert (play.board.token("A").facing, turns.movement_left(play.board, "A")) == ("west", 3)
    with pytest.raises(RuleBreach):
        walking.face(play.board, "B", "west")


def test_between_fights_nobody_counts_squares_or_turns():
    play = Play("AB..................")
    play.go((19, 0), "B")
    assert (play.at("B"), play.fight.started) == ((19, 0), False)


def test_the_party_gathers_round_its_leader_without_opening_doors():
    play = Play("D+BC.......A.")
    play.run(lambda board, means: seating.gather(board, "A", means))
    assert {play.at("B"), play.at("C")} == {(10, 0), (12, 0)}
    assert play.at("D") == (0, 0)


def brute_force(rows, start, movement):
    """Tries every walk."""
    is_hero = rows[start[1]][start[0]].isupper()
    best = {}

    def walk(x, y, cost):
        if not (0 <= y < len(rows) and 0 <= x < len(rows[0])):
            return
        symbol = rows[y][x]
        cost += 2 if symbol == "+" else 1
        is_foe = symbol.isalpha() and symbol.isupper() != is_hero
        if cost > movement or is_foe or symbol in ("#?" if is_hero else "#?+"):
            return
        if not symbol.isalpha():
            best[x, y] = min(cost, best.get((x, y), cost))
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            walk(x + dx, y + dy, cost)

    walk(*start, -1)
    return best


def test_reach_agrees_with_trying_every_walk_on_random_maps():
    chance = random.Random(6)
    for _ in range(60):
        cells = chance.choices("#.+/?^$", (4, 14, 2, 1, 1, 1, 1), k=56)
        for place, letter in zip(chance.sample(range(56), 7), "ABCghij", strict=True):
            cells[place] = letter
        rows = ["".join(cells[y * 8 : y * 8 + 8]) for y in range(7)]
        board = as_drawn(drawn("\n".join(rows), g={"intelligent": True}), MARCA)
        for key in "ABg":
            movement = chance.randint(0, 6)
            routes = Routes(board, key, movement)
            assert routes.costs() == brute_force(rows, routes.start, movement), rows
            assert Routes(board, key, movement, heedless=True).costs() == routes.costs()
            for square, least in routes.costs().items():
                assert least <= routes.to(square).cost <= movement


def test_a_path_between_fights_is_as_good_as_the_one_that_a_fight_would_find():
    chance = random.Random(9)
    for _ in range(40):
        cells = chance.choices("#.+/?", (4, 12, 3, 1, 1), k=72)
        for place, letter in zip(chance.sample(range(72), 3), "ABg", strict=True):
            cells[place] = letter
        dungeon = drawn("\n".join("".join(cells[y * 9 : y * 9 + 9]) for y in range(8)))
        board = as_drawn(dungeon, MARCA).delving(arrived=("A", "B"))
        board = board.fighting(
            roster.leave(
                board.fight, ["g"], Context(MARCA, TypedDice(()), frozenset(), chance)
            ).fight
        )
        roaming, bounded = Routes(board, "A", None), Routes(board, "A", 999)
        for goal in ((x, y) for x in range(-1, 10) for y in range(8)):
            ours, theirs = (
                r and (len(r.doors), r.cost) for r in (roaming.to(goal), bounded.to(goal))
            )
            assert ours == theirs, (dungeon.rows, goal)


def test_a_turn_stores_its_move_as_one_record_with_keys():
    play = Play(".....\nA...g", g={"facing": "west"})
    play.go((3, 1))
    play.attack("g")
    stored = play.fight.tracker.model_dump(mode="json")
    assert stored["active"] == {"combatant": "A", "extra": 0}
    assert stored["engagements"] == [{"attacker": "A", "target": "g"}]
    assert (stored["move"]["cost"], stored["move"]["charged"], len(stored["spent"])) == (3, "g", 1)
    assert Tracker.model_validate(stored) == play.fight.tracker
    play.next()
    assert play.fight.tracker.move is None
