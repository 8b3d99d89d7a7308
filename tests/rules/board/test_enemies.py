import pytest

from gmscreen.rules.board import enemies
from gmscreen.rules.combat import Condition, RuleBreach
from tests.rules.board.play import Play
from tests.rules.marca.cast import monster, weapon

ARCHER = monster(weapons=(weapon("Bow", "1d6", ranged=True), weapon("Knife", "1d4")))


def test_an_enemy_goes_for_the_nearest_hero_and_attacks():
    play = Play("A....g..B")
    proposal = play.proposal("g")
    assert (proposal.target_id, proposal.route.end, proposal.tie) == ("B", (7, 0), None)
    play.run(lambda board, means: enemies.play(board, proposal, means), faces=[20, 3])
    assert (play.at("g"), play.board.token("g").facing, play.health("B")) == ((7, 0), "east", 5)


def test_nearest_is_by_walking_distance_to_a_square_from_which_it_can_strike():
    play = Play(
        """
        A#g....B
        .#.#####
        .#.#####
        ...#####
        """
    )
    assert play.proposal("g").target_id == "B"


def test_a_hero_with_no_free_side_is_passed_over():
    play = Play("Ahg....B")
    assert play.proposal("g").target_id == "B"


@pytest.mark.parametrize(("face", "chosen"), [(1, 0), (3, 0), (4, 1), (6, 1)])
def test_a_die_breaks_a_tie(face, chosen):
    play = Play("A..g..B")
    heroes = [key for key in play.fight.tracker.order if key != "g"]
    proposal = play.proposal("g", faces=[face])
    assert proposal.target_id == heroes[chosen]
    assert proposal.tie.working[0].total == face


def test_the_die_that_is_shown_stays_the_same_all_turn():
    play = Play("A..g..B")
    play.turn_of("g")
    proposals = (
        enemies.propose(play.board, "g", enemies.steady_dice(play.board, "g")) for _ in "12345"
    )
    assert len({proposal.tie.working[0].total for proposal in proposals}) == 1


def test_out_of_reach_it_only_advances_and_never_stops_on_a_friend():
    proposal = Play("g....h....A").proposal("g")
    assert (proposal.route.end, proposal.attack) == ((4, 0), None)


def test_in_a_jammed_corridor_it_queues_up():
    proposal = Play("g...hA").proposal("g")
    assert (proposal.route.end, proposal.attack) == ((3, 0), None)


def test_an_engaged_enemy_keeps_its_opponent_though_another_is_nearer():
    play = Play("A.#\n.gB")
    play.board = play.board.with_token("g", opponent="A")
    proposal = play.proposal("g")
    assert (proposal.target_id, proposal.route.cost) == ("A", 1)


def test_it_is_no_longer_engaged_once_its_opponent_leaves_its_zone():
    play = Play("A..g.B")
    play.board = play.board.with_token("g", opponent="A")
    assert play.proposal("g").target_id == "B"


def test_an_archer_shoots_from_the_nearest_line_of_fire_and_draws_a_knife_when_engaged():
    proposal = Play("A........\n........g", sheets={"g": ARCHER}).proposal("g")
    assert (proposal.route.end, proposal.attack.weapon) == ((8, 0), "weapon:0")
    assert Play("Ag", sheets={"g": ARCHER}).proposal("g").attack.weapon == "weapon:1"


def shut_out(**traits):
    play = Play("A+..g", g=traits)
    play.go((1, 0))
    play.turn_of("A")
    play.close((1, 0))
    return play


def test_an_intelligent_enemy_opens_a_door_that_the_heroes_have_opened():
    play = shut_out(intelligent=True)
    proposal = play.proposal("g")
    assert (proposal.route.doors, proposal.route.cost) == (((1, 0),), 4)
    play.run(lambda board, means: enemies.play(board, proposal, means))
    assert play.at("g") == (1, 0)


def test_an_intelligent_enemy_closes_such_a_door_too():
    play = Play("A+g", g={"intelligent": True})
    play.go((1, 0))
    play.turn_of("g")
    play.close((1, 0), "g")
    assert play.board.at((1, 0)) == "+"


def test_a_beast_works_no_door():
    play = shut_out()
    assert play.proposal("g").route.cost == 0
    assert "Only intelligent" in play.refusal((1, 0), "g")


def test_no_enemy_works_a_door_that_the_heroes_never_opened():
    play = Play("A.g+.\n##/##", g={"intelligent": True})
    play.turn_of("g")
    assert "opened before" in play.refusal((3, 0), "g")
    with pytest.raises(RuleBreach, match="opened before"):
        play.close((2, 1), "g")


def test_one_that_flees_runs_and_makes_no_free_attack():
    play = Play("..Ag......")
    fleeing = play.fight.combatants["g"].under(Condition(id="fleeing"))
    play.board = play.board.fighting(play.fight.replacing(fleeing))
    assert play.provoked((0, 0)) == []
    proposal = play.proposal("g")
    assert (proposal.route.end, proposal.attack) == ((8, 0), None)


def test_a_hidden_enemy_moves_in_secret():
    play = Play("g.........A")
    play.board = play.board.fighting(
        play.fight.replacing(play.fight.combatants["g"].evolve(hidden=True))
    )
    proposal = play.proposal("g")
    play.run(lambda board, means: enemies.play(board, proposal, means))
    assert "g moves 5 squares" in play.report
    assert play.public == []
