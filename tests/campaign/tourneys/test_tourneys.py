import contextlib
import json
import random
import re

import pytest

from gmscreen.__main__ import main
from gmscreen.campaign.characters import destiny, library
from gmscreen.campaign.core import recycle_bin, story
from gmscreen.campaign.core.settings import set_house_rule
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.houses import new_houses
from gmscreen.campaign.houses.houses import enrol
from gmscreen.campaign.nights import recap, timeline
from gmscreen.campaign.tourneys import entrants, jousting, tourneys
from gmscreen.drawing.printouts.handouts import Handouts
from gmscreen.model.bundle import Bundle
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, TOURNEY
from gmscreen.rules.chronicle.settings import HOUSE_RULES, JOUSTS_BY_THE_BOOK
from gmscreen.rules.chronicle.tourney.state import Tactic
from gmscreen.rules.dice.sources import DiceNeeded
from gmscreen.rules.real_dice import RealDice
from gmscreen.text import UserError, render
from tests.campaign.game import Game
from tests.campaign.players.test_players import Audience
from tests.rules.chronicle.tourney.test_joust import knight

HIT, MISS, FALL = "6,6,5,2,1", "1,1,1,1,1", "4,4,3"


@pytest.fixture
def lists(game):
    """Aldara, a player character, and Bors, a unique NPC, are drawn against each other."""
    people = (
        Character(id="a", name="Aldara", sheet=knight(coin=5), is_player=True),
        Character(id="b", name="Bors", sheet=knight(), is_unique=True),
    )
    library.add(game.campaign, people)
    game.do("tourney The Ford", "joust enter party", "joust enter Bors", "joust prize 200")
    game.do("joust draw")
    return game


def sheet(game, key):
    return game.campaign.get(CHARACTER, key).sheet


def tourney(game):
    return tourneys.in_play(game.campaign)


def unhorse(game, winner):
    first = jousting.in_the_lists(game.campaign, tourney(game)).knights[0].name
    lances = (HIT, MISS) if first == winner else (MISS, HIT)
    return game.do(f"joust pass dice {','.join(lances)},{FALL}")


def test_the_winner_gains_ransom_prize_and_glory_and_health_comes_back(lists):
    unhorse(lists, "Aldara")
    assert sheet(lists, "b").health_left == 1
    lists.do("joust leve Bors 2", "joust next")
    # A courser's 600 stags and 200 for each of 9 points of protection are 11.4 dragons.
    assert (sheet(lists, "a").coin, sheet(lists, "a").glory) == (5 + 12 + 200, 1)
    loser = sheet(lists, "b")
    assert (loser.health_left, loser.harm.marks, loser.coin) == (9, {"injuries": 2}, 0)
    with pytest.raises(UserError, match="Aldara won it"):
        lists.do("joust next")
    lists.do("undo")
    assert (sheet(lists, "a").coin, sheet(lists, "a").glory) == (5, 0)


def test_a_player_character_owes_what_their_purse_lacks(lists):
    unhorse(lists, "Bors")
    lists.do("joust next ransom 30")
    assert (sheet(lists, "a").coin, sheet(lists, "b").coin) == (0, 205)
    assert tourney(lists).results[0].owed == 25
    with pytest.raises(UserError, match="purse of Aldara is empty"):
        lists.do("joust pay Aldara")
    aldara = lists.campaign.get(CHARACTER, "a")
    library.add(lists.campaign, [aldara.evolve(sheet=aldara.sheet.evolve(coin=40))])
    lists.do("joust pay Aldara")
    assert (sheet(lists, "a").coin, sheet(lists, "b").coin) == (15, 230)
    assert tourney(lists).results[0].owed == 0


def test_a_fight_waits_under_the_tourney_with_its_damage_and_takes_the_table_back(lists):
    lists.do("add Aldara", "add Thug health=9", "start", "Aldara -1")
    before = lists.turn
    assert lists.campaign.scene is None
    lists.do("tourney The Ford")
    unhorse(lists, "Bors")
    assert lists.health("Aldara") == 0
    lists.do("joust next")
    assert (lists.health("Aldara"), lists.turn, bool(lists.campaign.scene)) == (8, before, True)
    lists.do("next")
    assert lists.campaign.scene is None


def test_a_joust_goes_on_after_reopening_and_in_another_campaign(lists, tmp_path):
    lists.do(f"joust pass Aldara aggressive 2 +1, Bors firme dice {MISS},{MISS}")
    lists.reopen()
    other = Game(tmp_path / "other.gmscreen")
    with other.campaign:
        merge(other.campaign, Bundle.from_json(exporting.everything(lists.campaign).to_json()))
        for game in (lists, other):
            now = jousting.in_the_lists(game.campaign, tourney(game))
            tactics = {k.name: r.tactic for k, r in zip(now.knights, now.riders, strict=True)}
            assert tactics == {
                "Aldara": Tactic(stance="aggressive", amount=2, modifier=1),
                "Bors": Tactic(stance="braced"),
            }
            assert render(game.do("joust pass").label).startswith("Pass 2")


def test_real_dice_are_asked_only_of_the_party_and_never_to_spot_a_cheat(lists):
    def ride(answers):
        dice = RealDice(("party",), answers, seed=1)
        jousting.ride(lists.campaign, dice, tourney(lists).id, [Tactic(cheats=True)] * 2)

    with pytest.raises(DiceNeeded) as asked:
        ride(())
    assert (asked.value.purpose.roller, str(asked.value.expression)) == ("Aldara", "4D+1B-1D")


@pytest.mark.parametrize("use", ["five", "foil"])
def test_a_burnt_point_keeps_a_knight_in_the_saddle_against_a_stranger(game, use):
    library.add(
        game.campaign,
        [
            Character(id="a", name="Aldara", sheet=knight(destiny_points=1), is_player=True),
            Character(id="h", name="Hedge knight", sheet=knight()),
        ],
    )
    game.do("tourney The Ford", "joust enter Aldara, Hedge knight", "joust draw")
    game.campaign.taping(lambda *_: unhorse(game, "Hedge knight"), None)
    uses = [each for each in destiny.uses(game.campaign, (CHARACTER, "a")) if each.id == use]
    uses[0].run(game.campaign, None)
    assert jousting.in_the_lists(game.campaign, tourney(game)).decision is None
    assert (sheet(game, "a").destiny_points, sheet(game, "a").health_left) == (0, 9)
    assert tourney(game).joust.passes == 1


def test_a_copy_pays_with_its_own_destiny_and_day_and_gets_both_back(game):
    lucky = knight(destiny_points=2, qualities=("Pious",))
    people = [
        Character(id="a", name="Aldara", sheet=knight(), is_player=True),
        Character(id="h", name="Hedge knight", sheet=lucky),
    ]
    library.add(game.campaign, people)
    game.do("add Hedge knight")  # a namesake at the table pays for nothing
    game.do("tourney The Ford", "joust enter Aldara, Hedge knight", "joust draw")
    game.campaign.taping(lambda *_: unhorse(game, "Aldara"), None)

    def copy():
        return next(each.sheet for each in tourney(game).entrants if not each.in_person)

    game.do("destiny Hedge knight foil")
    assert jousting.in_the_lists(game.campaign, tourney(game)).decision is None
    game.do("destiny Hedge knight pious dice 1", "destiny Hedge knight detail")
    assert (copy().destiny_points, copy().destiny_left, copy().used_today) == (1, 0, ("pious",))
    assert sheet(game, "h") == game["Hedge knight"].sheet == lucky
    game.do("story end", "wait 1 day")
    assert (copy().destiny_left, copy().used_today) == (1, ())


def test_by_the_book_a_joust_that_nobody_can_win_is_left_to_the_gm(game, monkeypatch):
    monkeypatch.setattr(jousting, "_ENDLESS", 20)
    rider = knight(9, {"animal_handling": 6})
    library.add(game.campaign, [Character(id=n, name=n, sheet=rider) for n in ("Bors", "Kay")])
    game.do("tourney The Ford", "joust enter Bors", "joust enter Kay", "joust draw")
    rule = next(each for each in HOUSE_RULES if each.id == JOUSTS_BY_THE_BOOK)
    set_house_rule(game.campaign, rule, True)
    with pytest.raises(UserError, match="nobody wins in 20 passes"):
        game.do("joust settle")
    set_house_rule(game.campaign, rule, False)
    game.do("joust settle")
    assert [(r.ending, r.passes) for r in tourney(game).results] == [("judged", 10)]


def test_typing_a_tourneys_name_opens_it_though_it_begins_with_the_verb(game):
    game.do("tourney Tourney of the Ford", "tourney Other", "Tourney of the Ford")
    assert (tourney(game).name, len(game.campaign.all(TOURNEY))) == ("Tourney of the Ford", 2)


def test_settling_leaves_the_players_jousts_and_every_round_leads_to_one_victor(lists):
    lists.do("joust reopen", "joust enter 9", "joust draw")
    played = tourney(lists)
    assert (len(played.draw), played.draw.count("")) == (16, 5)
    own = next(each.id for each in played.entrants if each.name == "Aldara")
    while "joust" not in tourney(lists).winners:
        before = len(tourney(lists).results)
        try:
            lists.do("joust settle")
        except UserError:
            lists.do("joust settle this")
        else:
            fresh = tourney(lists).results[before:]
            assert all(own not in jousting.riders_of(tourney(lists), r.match) for r in fresh)
    assert len(tourney(lists).results) == 10
    everyone = entrants.knights(lists.campaign, tourney(lists), "joust")
    assert [k.id for k in everyone if k.sheet.glory] == [tourney(lists).winners["joust"]]


def test_archers_who_miss_drop_out_unless_all_do(lists):
    lists.do(
        "archery enter Aldara, Bors", "archery shoot dice 3,3,3,3", "tiro dispara dados 4,4,4,4"
    )
    assert (tourney(lists).missed, tourney(lists).winners) == ({}, {})
    lists.do("archery shoot dice 3,3,3,3", "archery shoot dice 4,4,5,4")
    assert list(tourney(lists).missed.values()) == [9]
    assert (sheet(lists, "a").glory, sheet(lists, "b").glory) == (0, 1)


def test_the_melee_is_a_fight_after_which_the_tourney_comes_back(lists):
    lists.do("melee enter jousters", "melee enter new Hosteen", "melee alias Bors as Green Knight")
    lists.do("melee start")
    assert (sorted(lists.names), lists.campaign.scene) == (["Aldara", "Bors", "Hosteen"], None)
    assert "Bors" not in repr(Audience(lists, "all").view)
    lists.do("Bors -99")
    with pytest.raises(UserError, match="Nobody kills by choice"):
        lists.do("act fate Bors by Aldara outcome kill")
    lists.do("next", "end")
    assert lists.campaign.scene
    lists.do("melee winner Aldara")
    assert (sheet(lists, "a").glory, lists["Aldara"].sheet.glory) == (1, 1)
    assert lists.campaign.get(CHARACTER, "b").public_name == ""


def test_the_recap_and_the_timeline_tell_of_it(lists):
    unhorse(lists, "Aldara")
    lists.do("joust next", "add Thug health=9", "start")
    text = recap.written(lists.campaign, story.nights(lists.campaign)[-1], (), ())
    (part,) = (each for each in text.split("## ") if "The Ford" in each)
    assert "**Victors**: [[character:a@Aldara]] (Joust)" in part
    assert ("@Bors]]" in part, "Thug" in part) == (True, False)
    dated = [e for e in timeline.events(lists.campaign) if render(e.name) == "The Ford"]
    assert [record[0] for *_, record in dated] == [TOURNEY]


def test_the_players_learn_no_true_name_arms_number_or_note(game):
    """Whatever is secret has “Zz” in it."""
    campaign, chance = game.campaign, random.Random(3)
    spy = Character(id="s", name="Zz spy", public_name="Monk", sheet=knight(), is_unique=True)
    library.add(campaign, [spy, Character(id="p", name="Zz prince", sheet=knight())])
    new_houses.generate(campaign, "h")
    enrol(campaign, "h", ["s", "p"])
    audience = Audience(game, "all")
    game.do("tourney The Ford", "add Zz lurker health=9", "hide Zz lurker", "tourney The Ford")
    key = tourney(game).id
    tourneys.edit(campaign, key, notes="Zz")
    game.do("joust enter Zz spy, Zz prince", "joust enter new Zz heir", "archery enter jousters")
    seen = repr([audience.view, *Handouts(campaign, [key], reveal=True).programmes()])
    game.do("joust alias Zz prince as Heron", "joust alias Zz heir as Crow", "joust draw")
    lines = (*["joust pass Zz spy cheat", "joust pass", "joust next"] * 3, "archery shoot", "undo")
    for line in (*(chance.choice(lines) for _ in range(40)), "joust settle this", "archery settle"):
        with contextlib.suppress(UserError):
            game.do(line)
        seen += repr([audience.view, *Handouts(campaign, [key], reveal=True).programmes()])
    assert not re.findall(r"(?i)zz.{0,60}|Arms\(|Notice|%", seen)
    assert all(word in seen for word in ("Monk", "Heron", "Crow", "PublicRoll"))


def test_a_tourney_goes_on_without_a_knight_who_is_erased_and_leaves_the_table_for_the_bin(lists):
    recycle_bin.erase(lists.campaign, [(CHARACTER, "b")])
    unhorse(lists, "Bors")
    recycle_bin.discard(lists.campaign, [(TOURNEY, tourney(lists).id)])
    assert lists.campaign.scene is None


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("joust", "Follow it with one of: pass"),
        ("joust enter Bors", "entries are closed"),
        ("joust next", "not decided yet"),
        ("joust pass Aldara sideways", "Neither rider"),
        ("joust pass dice 1,2", "Too few faces"),
        (f"joust pass dice {MISS},{MISS},3", "3"),
        ("joust wound Bors", "no damage from this pass"),
        ("melee start", "at least two"),
        ("melee enter 127", "at most 128"),
        ("archery enter Nobody", "No CHFJR character"),
    ],
)
def test_a_bad_command_names_the_cause_and_changes_nothing(lists, line, problem):
    before = lists.records
    with pytest.raises(UserError, match=problem):
        lists.do(line)
    assert lists.records == before


@pytest.mark.parametrize(
    "damage", [{"draw": ["x", "y"]}, {"draw": [""] * 3}, {"joust": {"match": 5}}, {"entrants": []}]
)
def test_a_bracket_that_does_not_hold_together_is_not_read(lists, damage):
    with pytest.raises(ValueError, match=r"draw|riders"):
        TOURNEY.from_data(tourney(lists).model_dump(mode="json") | damage)


def test_show_gives_the_joust(lists, capsys):
    lists.campaign.close()
    assert main(["show", str(lists.campaign.path), "--json"]) == 0
    shown = json.loads(capsys.readouterr().out)
    assert (shown["scene"], sorted(shown["tourney"]["rounds"][0])) == ("joust", ["Aldara", "Bors"])
    assert [each["wins"] for each in shown["tourney"]["riders"]] == pytest.approx([0.5] * 2)
    lists.reopen()


def test_only_the_riders_can_change_a_pass_with_destiny(game):
    people = [
        Character(id=key, name=key, sheet=knight(destiny_points=2), is_player=True)
        for key in ("Aldara", "Bors", "Mirta")
    ]
    library.add(game.campaign, people)
    game.do("tourney The Ford", "joust enter Aldara, Bors", "joust draw")
    game.campaign.taping(lambda *_: unhorse(game, "Aldara"), None)
    uses = {each.id: destiny.uses(game.campaign, (CHARACTER, each.id)) for each in people}
    assert [key for key in uses if any(use.test for use in uses[key])] == ["Aldara", "Bors"]
    assert "saddle" in render(uses["Bors"][0].test)


def test_an_npc_with_no_house_is_given_arms(lists):
    assert [bool(each.arms) for each in tourney(lists).entrants] == [False, True]


def test_in_a_melee_the_npcs_are_each_others_rivals(lists):
    lists.do("melee enter jousters", "melee enter new Hosteen", "melee start")
    assert len(set(map(lists.campaign.system.scene.side_of, lists.campaign.fight.in_order()))) == 3
