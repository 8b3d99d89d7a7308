"""Large and neutral figures, the routed, and class abilities that depend on the board."""

from gmscreen.readers.maps import read_map, write_map
from gmscreen.rules.board import areas, enemies, striking
from gmscreen.rules.combat import Condition, Request, acting
from gmscreen.rules.combat.board_rules import caught_by
from gmscreen.text import render
from tests.rules.board.play import Play
from tests.rules.marca.cast import hero, monster, weapon

LARGE = {"is_large": True}


def under(play, key, condition, **memo):
    bearer = play.fight.combatants[key].under(Condition(id=condition)).remembering(**memo)
    play.board = play.board.fighting(play.fight.replacing(bearer))


def test_a_large_figure_fills_four_squares_and_is_struck_on_any():
    play = Play("o... ..A. ....", o=LARGE)
    assert [s for s, c in play.board.occupants.items() if c.id == "o"] == [
        (0, 0),
        (1, 0),
        (0, 1),
        (1, 1),
    ]
    assert striking.attack_on(play.board, "A", "o")[1] is None
    assert "block" in play.refusal((1, 1))
    assert play.provoked((3, 1)) == ["o"]


def test_a_large_figure_walks_up_with_its_side_and_fits_no_narrow_way():
    play = Play("o..... .....A", o=LARGE)
    play.turn_of("o")
    proposal = play.proposal("o")
    assert (proposal.route.end, proposal.attack.target) == ((3, 0), "A")
    play.run(lambda board, means: enemies.play(board, proposal, means), faces=(1,))
    narrow = Play("o.###.. ......A", o=LARGE)
    narrow.turn_of("o")
    assert narrow.proposal("o").attack is None


def test_a_large_figure_is_seen_and_shot_by_any_of_its_squares():
    play = Play("o.#### .....A", sheets={"A": hero(gear=["short_bow"])}, o=LARGE)
    assert "o" in play.board.seen
    assert striking.shots(play.board, "A") == [striking.Shot("o")]


def test_a_large_figure_with_no_room_takes_one_square():
    assert not Play("o.A", o=LARGE).board.token("o").is_large


def test_a_text_map_keeps_large_and_neutral_figures():
    text = "######\n#oo.n#\n#oo.A#\n######\n\n"
    text += "o: Oso, enemigo, grande\nn: Monje, neutral\nA: Ana, héroe"
    for _ in range(2):
        dungeon = read_map(text)
        found = {
            (f.name, f.at, f.is_large, f.is_neutral) for f in dungeon.figures if f.side == "enemy"
        }
        assert found == {("Oso", (1, 1), True, False), ("Monje", (4, 1), False, True)}
        text = write_map(dungeon)


def test_a_neutral_starts_no_fight_and_lets_heroes_by_until_attacked():
    play = Play("An..", n={"is_neutral": True})
    assert not play.fight.started
    play.go((2, 0), faces=())
    request = Request("A", "attack", "n")
    play.run(lambda b, m: b.after(acting.perform(b.fight, request, m.contexts["party"])), (1,))
    assert [c.id for c in play.board.threats.values()] == ["n"]


def test_the_routed_surrender_if_cornered_and_leave_once_out_of_sight():
    cornered = Play("Ag", g={"intelligent": True})
    unseen = Play("A.#g.").with_everyone()
    for play, condition in ((cornered, "surrendered"), (unseen, "escaped")):
        under(play, "g", "fleeing", routed=1)
        play.turn_of("g")
        proposal = play.proposal("g")
        play.run(lambda board, means, proposal=proposal: enemies.play(board, proposal, means))
        assert [c.id for c in play.fight.combatants["g"].conditions] == [condition]
    assert ("g" in unseen.board.tokens, unseen.board.unplaced) == (False, [])


def test_a_hidden_thief_is_overlooked_and_backstabs_only_from_behind():
    for facing, action in (("east", "backstab"), ("west", "attack")):
        play = Play("Ag...B", sheets={"A": hero("thief", gear=["dagger"])}, g={"facing": facing})
        under(play, "A", "hiding")
        assert striking.attack_on(play.board, "A", "g")[0].action == action
    assert "behind" in render(striking.objection(play.board, Request("A", "backstab", "g")))
    play.turn_of("g")
    assert play.proposal("g").target_id == "B"


def test_an_enemy_breathes_on_those_in_its_cone_and_an_archer_shoots():
    breath = weapon("Fire", "", special="breath", ranged=True)
    play = Play("d..A ...B", sheets={"d": monster("5", weapons=(breath,))})
    play.turn_of("d")
    proposal = play.proposal("d")
    play.run(lambda board, means: enemies.play(board, proposal, means), faces=(1, 1))
    assert (play.health("A"), play.health("B")) == (0, 0)
    play = Play("g.......A", sheets={"g": monster(weapons=(weapon("Bow", "1d6", ranged=True),))})
    play.turn_of("g")
    assert (play.proposal("g").route.cost, play.proposal("g").attack.weapon) == (0, "weapon:0")


def test_a_large_figures_breath_reaches_five_squares_from_its_near_side():
    wyrm = monster(weapons=(weapon("Fire", "", special="breath"),))
    play = Play("d.....AB ........", sheets={"d": wyrm}, d=LARGE)
    assert caught_by(areas.placed(play.board, Request("d", "breathe", "A"))) == ["A"]
    assert areas.placed(play.board, Request("d", "breathe", "B")) is None


def test_a_paladin_protects_the_friends_beside_them():
    play = Play("AB..", sheets={"A": hero("paladin")})
    assert play.fight.combatants["B"].has("protected")
    play.go((2, 0), "B")
    assert not play.fight.combatants["B"].has("protected")
