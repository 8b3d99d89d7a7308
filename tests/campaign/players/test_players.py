import base64
import json
import random

import pytest

from gmscreen.campaign.characters import sheets
from gmscreen.campaign.core.campaign import Update
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering, playing
from gmscreen.campaign.players import publishing
from gmscreen.campaign.players.building import players_view
from gmscreen.campaign.players.stage import Exhibit, Stage
from gmscreen.cli.players import as_data, as_lines
from gmscreen.model.records import COMBATANT
from gmscreen.readers.maps import read_map
from gmscreen.rules.board import doors, findings
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.dungeon import Figure
from gmscreen.rules.combat import health, rounds
from gmscreen.text import UserError, msg
from tests.campaign.game import Game

HIT = "total 30 damage 3"
ROOMS = """
#########
#A..+..g#
#.B.#...#
#########

A: Ana, hero
B: Bo, hero
g: Ghoul, enemy
"""


class Audience:
    """Follows a campaign as the players' window does."""

    def __init__(self, game, whose="private"):
        self.game, self.whose, self.stage = game, whose, Stage()
        game.campaign.listeners.append(self.hear)

    def hear(self, update):
        self.stage = publishing.follow(self.game.campaign, self.stage, update, self.whose)

    def publish(self):
        self.stage = publishing.publish_latest(self.game.campaign, self.stage)

    @property
    def view(self):
        return players_view(self.game.campaign, self.stage)

    @property
    def turn(self):
        return self.view.round, self.view.active

    @property
    def rolls(self):
        return [(r["caption"], r["label"], r["total"]) for r in as_data(self.view)["rolls"]]


def line_up(game, *names, hidden="Spy"):
    for place, name in enumerate(names):
        side = "party" if name in ("Ana", "Bo") else "enemy"
        game.do(f"add {name} physique=5 side={side}", f"initiative {name} {50 - place}")
    game.do(*[f"hide {hidden}"] * (hidden in names), "start")


def enter(game, dungeon):
    dungeons.add(game.campaign, dungeon)
    entering.enter(game.table, dungeon)


def swing(game, door):
    means = playing.means_of(game.table, game.campaign.system)
    playing.save(game.table, msg("Door"), doors.swing(game.campaign.board, door, means))


def test_a_name_tells_nothing_of_namesakes_in_unexplored_rooms(game):
    enter(game, read_map("#########\n#gg.+A.g#\n#########\n\nA: Ana, hero\ng: Goblin, enemy"))
    assert sorted(fighter.piece.name for fighter in Audience(game).view.fighters) == [
        "Ana",
        "Goblin",
    ]


def test_an_enemy_in_an_open_doorway_is_on_the_players_board(game):
    enter(game, read_map("#######\n#A../.#\n#..g#.#\n#######\n\nA: Ana, hero\ng: Orc, enemy"))
    playing.Delving(game.table).place(game["Orc"].id, (4, 1))
    pieces = Audience(game).view.board.pieces
    assert {piece.name: piece.at for piece in pieces} == {"Ana": (1, 1), "Orc": (4, 1)}


def test_the_view_does_not_depend_on_how_the_log_is_worded(game, monkeypatch):
    for module in (rounds, health):
        monkeypatch.setattr(module, "msg", lambda *_, **__: msg("Reworded"))
    line_up(game, "Ana", "Spy", "Orc")
    audience = Audience(game, "all")
    game.do(f"attack Orc {HIT}", "next")
    assert (audience.turn, len(audience.rolls)) == ((1, "Ana"), 2)


def test_a_wound_of_the_next_step_is_no_part_of_a_roll_made_in_the_same_second(game):
    line_up(game, "Ana", "Orc")
    game.do("attack Orc total 1")
    miss = game.campaign.log()[-1]
    game.do(f"attack Orc anyway {HIT}")
    wound = game.campaign.log()[-1]
    wound = wound._replace(entry=wound.entry.evolve(time=miss.entry.time))
    update = Update(frozenset(), [miss, wound], {})
    stage = publishing.follow(game.campaign, Stage(), update, "party")
    assert [published.roll.roll.total for published in stage.published] == [1]


def test_the_log_is_stored_with_keys(game):
    game.do("roll 1d6+2 dice 4")
    (logged,) = game.campaign.log()
    event = logged.entry.model_dump(mode="json")["event"]
    assert (event["kind"], event["secret"]) == ("free_roll", False)
    assert event["working"][0]["roll"] == {
        "total": 6,
        "throws": [
            {
                "sides": 6,
                "dice": [{"face": 4, "kept": True, "exploded": False, "rerolled": False}],
                "sign": 1,
            }
        ],
        "modifier": 2,
        "origin": "faces",
        "forced": 0,
        "shape": "",
    }


def test_the_party_has_numbers_and_enemies_have_words(game):
    line_up(game, "Ana", "Orc")
    game.do("Ana -3", "Orc -7")
    assert as_data(Audience(game).view) == {
        "round": 1,
        "active": "Ana",
        "combatants": [
            {"name": "Ana", "health": 17, "max_health": 20, "state": "hurt"},
            {"name": "Orc", "state": "hurt"},
        ],
        "rolls": [],
        "board": None,
    }


@pytest.mark.parametrize(
    ("order", "turns"),
    [
        (("Ana", "Spy", "Orc"), [(1, "Ana"), (1, "Ana"), (1, "Orc"), (2, "Ana")]),
        (("Spy", "Ana", "Orc"), [(0, None), (1, "Ana"), (1, "Orc"), (1, "Orc"), (2, "Ana")]),
    ],
)
def test_the_marker_and_the_round_wait_out_a_hidden_turn(game, order, turns):
    audience = Audience(game)
    line_up(game, *order)
    for turn in turns:
        assert audience.turn == turn
        game.do("next")
    for turn in reversed(turns):
        game.do("undo")
        assert audience.turn == turn


def test_of_a_hidden_attack_only_the_wound_shows(game):
    line_up(game, "Bo", "Ana", "Spy")
    audience = Audience(game, "all")
    game.do("next", "next", "attack Ana total 30 damage 25")
    assert (audience.turn, audience.rolls) == ((1, "Ana"), [])
    assert audience.view.fighters[1].health == (-5, 20)
    with pytest.raises(UserError, match="hidden"):
        audience.publish()
    assert "Spy" not in repr(audience.view)
    game.do("reveal Spy")
    assert (audience.turn, audience.rolls) == ((1, "Spy"), [])


def test_a_roll_is_private_until_the_gm_shows_it_and_goes_with_its_undo(game):
    line_up(game, "Ana", "Orc")
    audience = Audience(game)
    game.do(f"attack Orc {HIT}")
    assert audience.rolls == []
    for _ in range(2):
        audience.publish()
    shown = [("Ana → Orc", "Attack", 30), ("Ana → Orc", "Damage", 3)]
    assert audience.rolls == shown
    assert "17" not in json.dumps(as_data(audience.view)) + "".join(as_lines(audience.view))
    game.do("undo")
    assert audience.rolls == []
    game.do("redo")
    assert audience.rolls == shown
    game.do("hide Orc")
    assert audience.rolls == []


def test_the_partys_rolls_can_be_public_while_the_gms_are_not(game):
    line_up(game, "Ana", "Orc")
    audience = Audience(game, "party")
    game.do(f"attack Orc {HIT}", "next", f"attack Ana {HIT}", "roll 1d6", "secret notice")
    assert {caption for caption, _, _ in audience.rolls} == {"Ana → Orc"}
    with pytest.raises(UserError, match="secret"):
        audience.publish()
    audience.whose = "all"
    game.do("roll 1d1+4 # luck", "secret notice")
    assert audience.rolls[-1] == ("luck: 5", "1d1+4", 5)


def test_a_card_has_main_values_and_no_notes_and_goes_when_its_owner_hides(game):
    orc = game.shelve("Orc", notes="a traitor")
    sheets.set_portrait(game.campaign, orc, b"face")
    game.do("add Orc")
    stage = Stage(exhibit=Exhibit("values", game["Orc"].id))
    card = players_view(game.campaign, stage).card
    assert (card.title, base64.b64decode(card.portrait)) == ("Orc", b"face")
    assert card.lines
    assert "traitor" not in repr(card)
    game.do("hide Orc")
    assert players_view(game.campaign, stage).card is None


def test_a_blank_view_holds_nothing(game):
    line_up(game, "Ana")
    assert "Ana" not in repr(players_view(game.campaign, Stage(is_blank=True)))


def test_the_board_grows_as_it_is_explored(game):
    enter(game, read_map(ROOMS.replace("#.B.#", "#^B.?")))
    audience = Audience(game)
    assert audience.view.board.rows == ("##### ", "#...+ ", "#...# ", "##### ")
    assert [piece.name for piece in audience.view.board.pieces] == ["Ana", "Bo"]
    playing.save(game.table, msg("Find"), findings.note(game.campaign.board, (1, 2)))
    swing(game, (4, 1))
    playing.Delving(game.table).place(game["Ana"].id, (5, 1))
    assert audience.view.board.rows == ("#########", "#.../...#", "#^..#...#", "#########")
    assert {piece.name for piece in audience.view.board.pieces} == {"Ana", "Bo", "Ghoul"}


def with_secrets(dungeon, chance):
    """Changes all that the heroes can not see from the first room."""
    for symbol in "^$^":
        dungeon = edits.paint(dungeon, [chance.choice([(2, 1), (3, 1), (1, 2)])], symbol).dungeon
    dungeon = edits.with_remark(dungeon, (2, 1), f"Secret {chance.random()}")
    dungeon = edits.paint(dungeon, edits.rectangle((5, 1), (7, 2)), "#").dungeon
    lairs = [((5, 1), (9, 6)), ((1, 4), (3, 9)), ((-9, -4), (-1, 2)), ((-3, -9), (8, -1))]
    lairs = [edits.rectangle(*lair) for lair in chance.sample(lairs, chance.randint(0, 4))]
    ways_in = chance.sample([(2, 3), (0, 2), (1, 0), (4, 2)], chance.randint(0, 4))
    rows = enumerate(dungeon.rows)
    drawn = {(x, y): symbol for y, row in rows for x, symbol in enumerate(row) if symbol != "#"}
    drawn |= {square: "." for lair in lairs for square in lair} | dict.fromkeys(ways_in, "?")
    lurkers = [Figure(id=str(n), name="Ghoul", at=lair[-1]) for n, lair in enumerate(lairs)]
    dungeon = dungeon.evolve(figures=(*dungeon.figures, *lurkers), name="Lair", notes="Secret")
    return edits.framed(dungeon, drawn).dungeon


@pytest.mark.parametrize("seed", range(12))
def test_nothing_secret_on_the_map_changes_the_view(game, tmp_path, seed):
    other = Game(tmp_path / "other.gmscreen")
    with other.campaign:
        enter(game, read_map(ROOMS))
        enter(other, with_secrets(read_map(ROOMS), random.Random(seed)))
        assert Audience(other).view == Audience(game).view


@pytest.mark.parametrize("seed", range(6))
def test_nothing_secret_in_the_fight_changes_the_view(game, tmp_path, seed):
    """Two tables play alike in the open. One also has a spy, notes, and other enemy numbers."""
    chance, other = random.Random(seed), Game(tmp_path / "other.gmscreen")
    with other.campaign:
        order = ["Ana", "Orc", "Bo"]
        line_up(game, *order)
        order.insert(chance.randint(0, 3), "Spy")
        line_up(other, *order)
        plain, secretive = Audience(game, "all"), Audience(other, "all")
        game.do("Orc -1")
        other.do(f"Orc -{chance.randint(1, 4)}")
        for _ in range(8):
            while other.turn[1] == "Spy":
                before = secretive.view
                other.do("attack Orc total 2", "secret notice", "Spy -1", "condition Spy prone")
                assert secretive.view == before
                other.do("next")
            sheets.edit(other.campaign, sheets.Subject(COMBATANT, other["Orc"].id), notes="Spy")
            other.table.override(other["Orc"].id, "defence", chance.randint(8, 20))
            assert secretive.view == plain.view
            line = "attack Ana total 3" if game.turn[1] == "Orc" else "attack Orc total 30 damage 1"
            for table in (game, other):
                table.do(line, "next")
            assert secretive.rolls == plain.rolls
