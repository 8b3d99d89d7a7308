import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.journal.log_export import markdown
from gmscreen.storage import history
from gmscreen.text import UserError, render, set_language
from tests.campaign.game import Game
from tests.rules.sampling import IS_LONG

NAMES = st.sampled_from(["Ana", "Beto", "Guard 1", "Guard 2"])
ON_SOMEONE = ["{} -7", "{} +3", "attack {}", "attack {} reckless", "remove {}", "hide {}"]
ON_SOMEONE += [
    "initiative {} 12",
    "condition {} prone 2",
    "counter {} arrows 3",
    "act pin {} anyway",
]
ALONE = ["start", "next", "next", "end", "reset", "add Ana", "add Beto side=party", "note Hi"]
ALONE += ["add 2 Guard physique=3"]
LINES = st.sampled_from(ALONE) | st.builds(str.format, st.sampled_from(ON_SOMEONE), NAMES)


@settings(max_examples=50 if IS_LONG else 10)
@given(st.lists(LINES, min_size=8, max_size=30), st.integers(0, 30))
def test_undo_all_and_redo_all_restore_each_state_across_a_reopening(lines, reopen_at):
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder, "history.gmscreen"))
        try:
            states = [game.records]
            game.shelve("Ana", is_player=True)
            states.append(game.records)
            for line in ["add Ana", "add 2 Guard physique=3", "start", *lines]:
                try:
                    game.do(line)
                except UserError:
                    continue
                states.append(game.records)
            walk = [("undo", state) for state in states[-2::-1]] + [("redo", s) for s in states[1:]]
            game.reopen()
            for number, (command, expected) in enumerate(walk):
                if number == reopen_at:
                    game.reopen()
                game.do(command)
                assert game.records == expected
            assert game.campaign.redo_label is None
        finally:
            game.campaign.close()


@pytest.mark.parametrize("mistake", ["end", "reset"])
def test_one_undo_takes_back_an_end_or_a_reset(game, mistake):
    game.line_up("A", "B")
    game.do("B -7", "condition B poisoned 9", *["next"] * 7)
    before = game.records
    game.do(mistake)
    assert game.turn == (0, None)
    assert game.health("B") == (13 if mistake == "end" else 20)
    game.do("undo")
    assert (game.records, game.turn) == (before, (4, "B"))


def test_start_next_and_undo_with_nobody_are_refused(game):
    for line in ("start", "next", "undo"):
        with pytest.raises(UserError):
            game.do(line)


def test_tied_combatants_keep_their_order_through_damage_rounds_and_a_restart(game):
    game.do("add 3 G physique=5", *(f"initiative G {n} 10" for n in (1, 2, 3)), "start")
    game.table.move(game[game.names[2]].id, game[game.names[1]].id)
    order = game.names
    game.do("G 1 -3", "next", "next", "next")
    game.reopen()
    assert (game.names, game.turn) == (order, (2, order[0]))


def test_redo_does_not_roll_again(game):
    game.line_up("A", "B")
    game.do("attack B modifier 20")
    after = game.health("B")
    game.do("undo")
    game.reopen()
    game.do("redo")
    assert game.health("B") == after < 20


def test_a_missed_attack_is_a_step_of_its_own(game):
    game.line_up("A", "B")
    game.do("B -1", "act check by B", "undo")
    assert game.health("B") == 19


def test_a_free_roll_keeps_redo_and_a_new_step_ends_it(game):
    game.do("add A physique=5", "A -3", "undo", "2d6")
    assert render(game.campaign.redo_label) == "3 damage to A"
    game.do("A -1")
    assert game.campaign.redo_label is None


def test_undone_entries_stay_in_the_log_struck_out(game):
    game.do("add A physique=5", "A -3", "undo")
    assert game.log() == [("A joins", False), ("A takes 3 damage (17/20, Hurt)", True)]
    game.do("redo")
    assert [undone for _, undone in game.log()] == [False, False]


def test_the_log_follows_the_language_and_is_searched_in_both(game):
    game.do("add Íñigo gender=feminine", "inigo -3")
    set_language("es")
    expected = [("Íñigo sufre 3 de daño (17/20, Herida)", False)]
    assert game.log("INIGO dano") == game.log("takes") == expected
    assert game.log("100%") == game.log("'; DROP") == []


def test_the_markdown_log_keeps_names_as_text(game):
    game.do("add <b>*A*</b> physique=5", "<b> -3", "undo")
    lines = markdown("x", game.campaign.log()).splitlines()
    assert lines[-2].endswith(r"\<b\>\*A\*\</b\> joins")
    assert lines[-1].endswith("(17/20, Hurt)~~")


def test_typing_merges_into_one_step(game):
    game.do("add A physique=5")
    for text in ("l", "li", "lies"):
        game.table.set_notes(game["A"].id, text)
    game.do("undo")
    assert game["A"].notes == ""
    game.do("redo")
    assert game["A"].notes == "lies"


def test_the_journal_is_capped_by_dropping_its_oldest_steps(game, monkeypatch):
    monkeypatch.setattr(history, "MAX_BYTES", 10_000)
    game.do("add A physique=20", *["A -1"] * 30)
    undone = 0
    while game.campaign.undo_label:
        game.do("undo")
        undone += 1
    assert 0 < undone < 30
    assert game.health("A") == 50 + undone


def test_a_note_that_is_undone_on_the_way_to_a_blow_waits_in_the_bin(game):
    def binned():
        return [each.name for each in recycle_bin.contents(game.campaign)]

    game.line_up("A", "B")
    game.do("note A slip", "undo", "A -2", "note The ogre is Brumo")
    game.table.set_notes(game["B"].id, "Limps")
    done = game.do("undo", "undo", "undo", "B -2")
    assert (binned(), len(done.warnings)) == (["Limps", "The ogre is Brumo"], 1)
    game.do("undo", "B -3")
    assert binned() == ["Limps", "The ogre is Brumo"]
