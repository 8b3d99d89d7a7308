import pytest

from gmscreen.campaign.commands.completion import completions
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.players.building import players_view
from gmscreen.campaign.players.stage import Stage
from gmscreen.model.records import DUNGEON
from gmscreen.readers.maps import read_map
from gmscreen.text import UserError, msg, render, set_language

CRYPT = """The crypt
############
#A.....#...#
#B.....+.g.#
#......#...#
############

A: Aldara, hero, facing east
B: Bermudo, hero, facing east
g: Goblin, enemy, facing west
"""


@pytest.fixture
def crypt(game):
    game.campaign.commit(msg("Dungeon"), {(DUNGEON, "map"): read_map(CRYPT)})
    return game


@pytest.fixture
def inside(crypt):
    crypt.do("enter the cr")
    return crypt


def door_is_open(game):
    return game.campaign.board.at((7, 2)) == "/"


@pytest.mark.parametrize("line", ["enter The crypt", "entra the", "entra en The crypt"])
def test_entering_brings_the_heroes_of_the_map_as_one_step(crypt, line):
    crypt.do(line)
    assert (crypt.names, crypt["Aldara"].token.at) == (["Aldara", "Bermudo"], (1, 1))
    crypt.do("undo")
    assert (crypt.names, crypt.campaign.board) == ([], None)


@pytest.mark.parametrize("line", ["place Aldara 5,3", "coloca ald en 5, 3", "PLACE aldara (5,3)"])
def test_a_token_is_placed_by_its_square_counted_from_0(inside, line):
    inside.do(line)
    assert inside["Aldara"].token.at == (5, 3)


def test_a_figure_that_waits_on_the_map_can_be_placed(inside):
    inside.do("place Goblin 10,1")
    assert inside["Goblin"].token.at == (10, 1)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [("door 7,2 open", "door 7,2 close"), ("puerta 7,2 sigilo", "puerta cierra 7, 2")],
)
def test_the_gm_works_a_door_from_anywhere(inside, opening, closing):
    inside.do(opening)
    assert door_is_open(inside)
    assert "Goblin" in inside.names
    inside.do(closing)
    assert not door_is_open(inside)


def test_a_door_opened_quietly_surprises_those_behind_it(inside):
    inside.do("door 7,2 quiet")
    assert inside.campaign.fight.tracker.surprised == (inside["Goblin"].id,)


def test_a_refusal_says_how_to_overrule_it(inside):
    inside.do("door 7,2 open", "place Aldara 7,2")
    with pytest.raises(UserError, match="anyway"):
        inside.do("door 7,2 close")
    inside.do("door 7,2 close anyway")
    assert not door_is_open(inside)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("enter", "which dungeon"),
        ("enter The cellar", "No dungeon is called"),
        ("enter The crypt", "already on the table"),
        ("place Aldara", "a name and a square"),
        ("place 3,3", "a name and a square"),
        ("place Nobody 3,3", "Nobody at the table"),
        ("place Aldara 12,1", "off the map"),
        ("place Aldara -1,1 anyway", "off the map"),
        ("place Aldara 0,0", "."),
        ("place Aldara 1,2", "Bermudo"),
        ("door 7,2", "open, quiet or close"),
        ("door 7,2 opne", "Did you mean open"),
        ("door 7,2 open close", "contradicts"),
        ("door 3,3 open", "no door"),
        ("door 7,2 close", "already closed"),
    ],
)
def test_a_bad_command_names_its_fault_and_changes_nothing(inside, line, problem):
    before = inside.records
    with pytest.raises(UserError, match=problem):
        inside.do(line)
    assert inside.records == before


@pytest.mark.parametrize("line", ["place Aldara 1,1", "door 1,1 open"])
def test_the_board_commands_need_a_dungeon(crypt, line):
    with pytest.raises(UserError, match="no dungeon on the table"):
        crypt.do(line)


def test_dungeons_figures_and_doors_are_completed(inside):
    def lines(typed):
        return [completion.line.strip() for completion in completions(inside.table, typed)]

    assert lines("enter t") == ["enter The crypt"]
    assert lines("place g") == ["place Goblin"]
    assert lines("door ") == ["door 7,2 open", "door 7,2 quiet"]
    inside.do("door 7,2 open")
    set_language("es")
    assert lines("puerta 7") == ["puerta 7,2 cierra"]


@pytest.mark.parametrize(
    "line",
    [
        "attack Goblin by Aldara total 20 damage 1",
        "act normal Goblin by Aldara total 20 damage 1",
        "attack Goblin all by Aldara total 20 damage 1",
        "act cure Bermudo by Aldara dice 1",
        "act recover healer Aldara by Bermudo dice 1",
    ],
)
def test_a_blow_or_a_touch_from_four_squares_is_refused_unless_overruled(inside, line):
    inside.do("door 7,2 open", "place Aldara 5,2", "counter Aldara Cure light wounds 1")
    inside.do("Bermudo -2")
    before = inside.health("Goblin"), inside.health("Bermudo")
    with pytest.raises(UserError, match="anyway"):
        inside.do(line)
    assert (inside.health("Goblin"), inside.health("Bermudo")) == before
    inside.do(f"{line} anyway")
    assert (inside.health("Goblin"), inside.health("Bermudo")) != before


def test_alias_and_neutral_reach_a_figure_that_still_waits(inside):
    inside.do("alias gob as A shape")
    inside.do("neutral Goblin")
    inside.do("door 7,2 open")
    goblin = inside["Goblin"]
    assert (goblin.public_name, goblin.is_neutral) == ("A shape", True)
    assert not inside.campaign.fight.started


def test_a_waiting_figure_that_is_hidden_arrives_unknown_to_the_players(inside):
    inside.do("hide Goblin")
    inside.do("door 7,2 open")
    assert inside["Goblin"].hidden
    assert "Goblin" not in repr(players_view(inside.campaign, Stage()))


def test_the_players_see_only_the_conditions_that_they_could_tell(inside):
    inside.do("door 7,2 open")
    table = Table(inside.campaign)
    for text in ("poisoned", "fleeing", "a secret traitor"):
        table.impose([inside["Goblin"].id, inside["Aldara"].id], text)
    view = players_view(inside.campaign, Stage())
    known = {each.piece.name: set(map(render, each.known)) for each in view.fighters}
    assert (known["Goblin"], known["Aldara"]) == ({"Fleeing"}, {"Fleeing", "Poisoned"})
