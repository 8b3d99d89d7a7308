"""What a battle leaves in the rosters, the houses and the recap."""

import pytest

from gmscreen.campaign.battles import battles, settling
from gmscreen.campaign.core import story
from gmscreen.campaign.houses import accounts, annals, armies
from gmscreen.campaign.nights import recap, timeline
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, HOUSE, UNIT
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.profile import profile
from gmscreen.rules.chronicle.battle import aftermath
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice.sources import DiceNeeded
from gmscreen.rules.real_dice import RealDice
from gmscreen.text import UserError, msg, render
from tests.campaign.game import Game
from tests.rules.chronicle.battle.fields import FOOT, HORSE

RESOURCES = dict.fromkeys(("power", "law", "wealth", "population", "lands", "defence"), 40)
LANDS = Holding(id=1, kind="plains"), Holding(id=2, kind="tower", domain=1)
# The horse is unhurt, the foot are destroyed, routed and damaged, and the ally is destroyed.
# Then Birch rolls 4 for its Law.
ROLLS = "war survivors dice 5,1,4,4,2,4"


def test_example_4_a_routed_veteran_with_two_marks_is_green_on_a_4_and_a_trained_one_is_lost():
    assert aftermath.change("veteran", "routed", 2, 4) == -2
    assert aftermath.retrained(FOOT.evolve(training="veteran"), -2).training == "green"
    assert aftermath.change("trained", "routed", 2, 4) is None


@pytest.mark.parametrize(
    ("defeated", "own", "enemy", "glory"),
    [(8, 4, 8, 5), (3, 3, 3, 1), (4, 4, 5, 2), (6, 4, 6, 3), (9, 9, 9, 3), (12, 4, 12, 7)],
)
def test_example_5_and_the_rest_of_the_table_of_glory(defeated, own, enemy, glory):
    assert aftermath.victors_glory(defeated, own, enemy) == glory


@pytest.mark.parametrize(("training", "levels"), [("veteran", -2), ("veteran", 2), ("elite", 1)])
def test_a_change_of_training_costs_nothing_and_breaks_no_rule(training, levels):
    ranks = {"fighting": 4, "athletics": 4, "endurance": 3}
    unit = FOOT.evolve(training=training, types=("mercenaries",), ranks=ranks)
    before, after = profile(unit, Costs()), profile(aftermath.retrained(unit, levels), Costs())
    assert (after.power.total, after.wealth) == (before.power.total, before.wealth)
    assert after.experience_left >= 0
    assert sum(rank - 2 for rank in after.unit.ranks.values()) == (6 if levels > 0 else 1)


@pytest.fixture
def game(tmp_path):
    """Ash's horse has beaten Birch's three foot and its ally Cedar's one."""
    game = Game(tmp_path / "war.gmscreen")
    records = {
        (HOUSE, key): House(id=key, name=key.title(), resources=RESOURCES, holdings=LANDS)
        for key in ("ash", "birch", "cedar")
    }
    records[HOUSE, "ash"] = records[HOUSE, "ash"].evolve(part="own")
    records[UNIT, "horse"] = HORSE.evolve(id="horse", house="ash")
    records[UNIT, "foot"] = FOOT.evolve(id="foot", house="birch", count=3, damage=(0, 0, 2))
    records[UNIT, "ally"] = FOOT.evolve(id="ally", house="cedar")
    game.campaign.commit(msg("Battle"), records)
    sheet = ChronicleSheet(abilities={"warfare": 3, "status": 4})
    game.shelve("Ada", "chronicle", sheet=sheet, is_player=True, id="ada")
    game.shelve("Bran", "chronicle", sheet=sheet, is_unique=True, id="bran")
    game.do("battle The Ford", "war house Ash", "war house Birch", "war house Cedar with b")
    game.do("war commander a Ada", "war commander b Bran", "war deploy", *["war next"] * 3)
    game.do("war unit 2 destroyed", "war unit 3 routed", "war unit 5 destroyed", "war end a")
    yield game
    game.campaign.close()


def roster(game, house):
    return [(u.training, u.count, u.damage) for u in armies.units_of(game.campaign, house)]


def changes(game, house):
    now = game.campaign.get(HOUSE, house).resources
    return {key: now[key] - 40 for key in RESOURCES if now[key] != 40}


def test_nothing_changes_until_it_is_approved_and_then_all_does_in_one_step(game):
    campaign = game.campaign
    game.do(ROLLS, "war ransom Bran 4")
    assert (roster(game, "birch"), changes(game, "birch")) == ([("trained", 3, (0, 0, 2))], {})
    before = game.records
    game.do("war settle")
    assert roster(game, "ash") == [("veteran", 1, ())]
    assert roster(game, "birch") == [("trained", 1, ()), ("green", 1, ())]
    assert roster(game, "cedar") == []
    # Trained infantry costs 5 + 4.
    assert changes(game, "birch") == {"power": -9, "law": -4, "wealth": -4}
    assert (changes(game, "cedar"), changes(game, "ash")) == ({"power": -9}, {"wealth": 4})
    assert accounts.books_of(campaign, campaign.get(HOUSE, "birch")).units["power"] == 18
    # Three units defeated, and outnumbered four to one.
    assert [campaign.get(CHARACTER, key).sheet.glory for key in ("ada", "bran")] == [1 + 3, 1]
    assert campaign.get(HOUSE, "ash").turn.actions == ("war",)
    assert render(annals.entries(campaign, "birch")[0].text) == "The Ford: Defeat by Ash"
    with pytest.raises(UserError, match="already gone into the houses"):
        game.do("war settle")
    campaign.undo()
    assert game.records == before


def test_the_gm_changes_a_fate_the_glory_and_the_conquest_and_nothing_is_rolled_twice(game):
    game.do(ROLLS, "war fate 2 0", "war fate 1 lost", "war glory Ada 9")
    game.do("war conquer Plains (Birch) dice 1,2,3,4,5,6")
    game.reopen()
    game.do("war settle")
    assert roster(game, "birch") == [("trained", 2, ()), ("green", 1, ())]
    assert game.campaign.get(CHARACTER, "ada").sheet.glory == 9
    lost = {"law": -4, "population": -2, "wealth": -9, "lands": -5, "defence": -10}
    won = {"law": -1, "population": 2, "wealth": 5, "lands": 5, "defence": 10, "power": -10}
    assert (changes(game, "birch"), changes(game, "ash")) == (lost, won)


def test_marks_after_the_first_come_off_the_die(game):
    game.do("war unit 1 marks 2")
    done = game.do(ROLLS)
    assert done.events[0].working[0].text() == "Survivors: d6 (5) −1 marks = 4 (real dice)"
    game.do("war settle")
    assert roster(game, "ash") == [("trained", 1, ())]


def test_with_real_dice_the_players_roll_for_their_own_units(game):
    with pytest.raises(DiceNeeded) as needed:
        settling.roll(game.campaign, RealDice({"party"}, (), 1), battles.in_play(game.campaign).id)
    assert needed.value.purpose.roller == "Cavalry 1"


def test_the_recap_and_the_timeline_tell_it(game):
    game.do(ROLLS, "war settle")
    text = recap.written(game.campaign, story.nights(game.campaign)[-1], (), ())
    assert text.count("Ash wins the battle") == 1
    assert "Birch: Units lost: Infantry ×2" in text
    assert [render(each.name) for each in timeline.events(game.campaign)] == ["The Ford"]


def test_a_siege_is_generated_fought_off_stage_and_settled(game):
    game.do("war restart")
    with pytest.raises(UserError, match="not over yet"):
        game.do("war settle")
    game.do("war generate", "war deploy", *["war next"] * 4, "war auto", "war offstage")
    game.do("war survivors")
    fray = battles.fray_of(game.campaign, battles.in_play(game.campaign).id)
    assert [work.kind for work in fray.battle.field.works] == ["tower"]
    assert (fray.now.step, len(fray.now.reckoning.faces)) == ("over", 5)
    game.do("war settle")
    assert all(annals.entries(game.campaign, key) for key in ("ash", "birch", "cedar"))


def test_each_house_pays_for_the_engines_and_gear_that_its_units_took(game):
    game.do("war equip 1 trebuchet, ladders, ram", "war equip 5 mantlets", ROLLS, "war settle")
    # 4 for the trebuchet and a half for the ladders, rounded up.
    assert changes(game, "ash") == {"wealth": -5, "lands": -1}
    assert changes(game, "cedar") == {"power": -9, "wealth": -1}
    assert "wealth" not in changes(game, "birch")


def test_a_line_that_the_gm_made_green_in_mid_battle_falls_no_further(game):
    armies.edit(game.campaign, "foot", training="green")
    game.do(ROLLS, "war settle")
    assert roster(game, "birch") == [("green", 2, ())]
