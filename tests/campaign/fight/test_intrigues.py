import contextlib
import random

import pytest

from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.core import story
from gmscreen.campaign.encounters import encounters, forecasts
from gmscreen.campaign.exchange import exporting, importing
from gmscreen.campaign.fight import scenes
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.nights import recap, timeline
from gmscreen.campaign.relations import relations
from gmscreen.cli.table import described
from gmscreen.model.character import Character
from gmscreen.model.encounter import Encounter, Member
from gmscreen.model.house import House
from gmscreen.model.records import CHARACTER, COMBATANT, HOUSE, RELATION
from gmscreen.rules.chronicle.intrigue.parts import SIDE
from gmscreen.text import UserError, msg, render
from tests.campaign.game import Game
from tests.campaign.players.test_players import Audience
from tests.rules.chronicle.intrigue.feast import alys, borros

ALYS, BORROS = (CHARACTER, "alys"), (CHARACTER, "borros")
SEDUCE = ("damage Borros 8", "act influence Borros technique seduce total 30")


@pytest.fixture
def feast(game):
    people = [
        Character(id="alys", name="Alys", sheet=alys(), is_player=True),
        Character(id="borros", name="Borros", sheet=borros()),
    ]
    library.add(game.campaign, people)
    game.do("add Alys", "add Borros", "intrigue", "initiative Alys 20", "initiative Borros 10")
    game.do("disposition Alys towards Borros 3", "actitud Borros hacia Alys rechazo", "start")
    return game


def shown(game, name):
    return next(c for c in described(game.campaign)[0]["combatants"] if c["name"] == name)


def feels(game, holder="Borros", other="Alys"):
    return shown(game, holder)["dispositions"][other]


def test_the_first_example_is_typed_and_shown(feast):
    feast.do("act influence Borros technique charm dice 6,5,4,3,2,1")
    assert described(feast.campaign)[0]["scene"] == "intrigue"
    row = shown(feast, "Borros")
    assert (row["composure"], row["health"], row["defence"]) == (2, 6, 8)
    feast.do("acción frustración por Borros cantidad 2", "act fast-talk Borros total 17")
    assert [shown(feast, "Borros")[key] for key in ("composure", "defence")] == [8, 6]


def test_a_seduction_is_recorded_fades_a_step_a_day_and_is_undone_whole(feast):
    feast.do(*SEDUCE)
    assert relations.disposition(feast.campaign, BORROS, ALYS) == 1
    feast.do("undo")
    assert (relations.disposition(feast.campaign, BORROS, ALYS), feels(feast)) == (5, 5)
    feast.do("redo", "end", "wait 1 day")
    assert feels(feast) == 2
    feast.do("remove Borros", "wait 2 days")
    assert relations.disposition(feast.campaign, BORROS, ALYS) == 4
    feast.do("wait 3 weeks", "add Borros")
    assert feels(feast) == 6


def test_a_disposition_set_by_hand_stops_fading_wherever_it_is_set(feast):
    feast.do(*SEDUCE, "end")
    relations.set_disposition(feast.campaign, BORROS, ALYS, 2)
    feast.do("wait 2 days")
    assert feels(feast) == 2


def test_copies_keep_their_dispositions_to_the_table(feast):
    before = dict(feast.campaign.all(RELATION))
    feast.shelve("Guest", "chronicle")
    feast.do("add 2 Guest", "disposition Guest 1 towards Alys 7", "add Guest")
    assert [feels(feast, f"Guest {n}") for n in (1, 2)] == [7, 4]
    assert feast.campaign.all(RELATION) == before


def test_a_starting_disposition_follows_the_houses_and_the_repute(feast):
    houses = {(HOUSE, k): House(id=k, name=k, members=(k,)) for k in ("alys", "borros")}
    feast.campaign.commit(msg("Edit"), houses)
    relations.set_word(feast.campaign, relations.blank(*houses), "enemy")
    feast.do("repute Alys attractive, bastardo", "disposition Borros towards Alys starting")
    assert feels(feast) == 6
    feast.do("disposition Alys towards Borros inicial")
    assert [r.first.house for r in feast.campaign.all(RELATION).values()] == ["alys"]


def test_a_shift_against_the_rules_goes_ahead_with_a_warning(feast):
    feast.do("act influence Borros total 8", "next", "next")
    done = feast.do("disposition Borros towards Alys 6")
    assert "can't think worse" in render(done.warnings[0])
    assert feels(feast) == 6


def test_someone_who_is_removed_takes_no_loss_of_composure_with_them(feast):
    feast.do("damage Alys 9", "remove Alys")
    assert feast.campaign.get(*ALYS).sheet.harm.marks == {}


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("disposition Alys towards Borros 8", "from 1 to 7"),
        ("disposition Alys towards Alys 2", "someone else"),
        ("disposition Alys Borros 2", "Write it like this"),
        ("disposition Alys towards Borros grumpy", "not one of the choices"),
        ("objective Alys", "missing"),
        ("intrigue complex goal 0", "from 1 to 99"),
        ("act dodge", "another kind of scene: Fight"),
        ("attack Borros", "no attacks"),
        ("act turn Borros anyway", "whom"),
    ],
)
def test_a_faulty_command_says_why(feast, line, said):
    with pytest.raises(UserError, match=said):
        feast.do(line)


def test_a_title_need_not_be_typed(feast):
    feast.table.rename(feast["Borros"].id, "Lord Borros")
    feast.do("disposition Borros towards Alys 2")
    assert feels(feast, "Lord Borros") == 2


def test_another_game_has_no_intrigues(game):
    game.do("add Guard physique=5")
    with pytest.raises(UserError, match="no such kind of scene"):
        game.do("intrigue")


def test_the_recap_and_the_timeline_tell_the_intrigue_and_the_fight_that_follows(feast):
    feast.do(*SEDUCE, "act steel")
    assert (described(feast.campaign)[0]["scene"], feast.state("Borros")) == ("fight", "healthy")
    text = recap.written(feast.campaign, story.nights(feast.campaign)[-1], (), ())
    assert text.index("An intrigue") < text.index("Alys, Seduce") < text.index("A fight")
    assert render(timeline.events(feast.campaign)[0].name) == "Intrigue with Borros"


def test_an_encounter_brings_its_kind_its_parts_and_the_relations(feast):
    member = Member(character_id="borros", part={"objective": "deceit"})
    dinner = Encounter(
        id="d", name="Dinner", scene="intrigue", terms={"kind": "simple"}, members=(member,)
    )
    feast.do("fight")
    setup = forecasts.of_encounter(feast.campaign, dinner)
    assert setup.system.scene.id == "intrigue"
    assert sorted(r.disposition for c in setup.fight.in_order() for r in c.regards.values()) == [
        3,
        5,
    ]
    encounters.start(feast.table, dinner)
    assert (shown(feast, "Borros")["objective"], feels(feast)) == ("deceit", 5)
    assert feast.campaign.fight.tracker.terms == {"kind": "simple"}
    encounters.start(feast.table, dinner.evolve(scene="fight"))
    assert described(feast.campaign)[0]["scene"] == "fight"


def test_an_intrigue_is_exported_in_mid_argument(feast, tmp_path):
    feast.do("intrigue complex party 2", *SEDUCE)
    exporting.to_json(feast.campaign, exporting.everything(feast.campaign), tmp_path / "out.json")
    other = Game(tmp_path / "other")
    with other.campaign:
        importing.bring_in(other.campaign, importing.read_file(tmp_path / "out.json"))
        assert other.campaign.fight == feast.campaign.fight
        other.do("wait 1 day")
        assert relations.disposition(other.campaign, BORROS, ALYS) == 2


@pytest.mark.parametrize("seed", range(3))
def test_the_players_learn_nothing_of_an_npcs_mind_until_it_is_read(feast, seed):
    """All rolls are public, and the dice of a test would give its modifier and its ability away."""
    chance, audience = random.Random(seed), Audience(feast, "all")
    before = audience.view
    for _ in range(12):
        lines = (
            f"disposition Borros towards Alys {chance.randint(1, 7)}",
            f"objective Borros {chance.choice(('deceit', 'service', 'information'))}",
            f"side Borros {chance.choice(('third', 'enemy'))}",
            f"act {chance.choice(('influence', 'fast-talk', 'manipulate'))} Alys by Borros total 3",
        )
        feast.do(chance.choice(lines))
        with contextlib.suppress(UserError):
            audience.publish()
        assert audience.view == before
    feast.do("objective Borros deceit", "disposition Borros towards Alys 6")
    feast.do("act read Borros total 7")
    assert audience.view.fighters[1].known == ()
    feast.do("act read Borros total 8")
    assert (
        render(audience.view.fighters[1].known) == "Objective: Deceit, Unfriendly (6) towards Alys"
    )
    feast.do("end")
    assert audience.view.fighters[1].known == ()


@pytest.mark.parametrize(("action", "points"), [("nudge", 2), ("prevail", 1)])
def test_a_rival_cancels_a_destiny_action_with_a_point_of_the_same_kind(feast, action, points):
    for name in ("Alys", "Borros"):
        gifted = feast[name].sheet.evolve(destiny_points=2)
        sheets.edit(feast.campaign, sheets.Subject(COMBATANT, feast[name].id), sheet=gifted)
    before = shown(feast, "Borros")["state"]
    feast.do(f"act {action} Borros")
    assert (feels(feast), shown(feast, "Borros")["state"]) != (5, before)
    feast.do("destiny Borros cancel")
    assert (feels(feast), shown(feast, "Borros")["state"]) == (5, before)
    for name in ("Alys", "Borros"):
        assert (feast[name].sheet.destiny_points, feast[name].sheet.destiny_left) == (points, 1)


def test_whoever_spoke_for_the_party_fights_for_it(feast):
    feast.do("add Maester health=6", "add Guard health=9")
    scenes.set_value(Table(feast.campaign), [feast["Maester"].id], SIDE, "party")
    feast.do("act steel")
    sides = [feast[name].side for name in ("Maester", "Guard", "Borros")]
    assert sides == ["party", "enemy", "enemy"]
