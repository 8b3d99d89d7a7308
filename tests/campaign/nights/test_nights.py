import re
from datetime import timedelta

import pytest

from gmscreen.campaign.calendar import editing
from gmscreen.campaign.characters import experience, library
from gmscreen.campaign.core import lookup, recycle_bin, story
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.exchange.exporting import everything
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.journal import pages
from gmscreen.campaign.nights import nights, timeline
from gmscreen.model.bundle import Bundle
from gmscreen.model.character import Conduct
from gmscreen.model.records import PAGE
from gmscreen.readers.maps import read_map
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.mentions import mentions_in, plain
from gmscreen.text import UserError, render
from tests.campaign.game import Game

CELLS = """
########
#A.$.gh#
#B.....#
########

A: Aldara, hero
B: Bermudo, hero
g: Goblin, enemy
h: Goblin, enemy
"""


@pytest.fixture
def demo(game):
    fill_demo(game.campaign)
    return game


def key_of(game, name):
    (key,) = (key for key in lookup.named(game.campaign, name) if key[0].name != "relative")
    return key


def person(game, name):
    return game.campaign.get(*key_of(game, name))


def recap(game):
    """The lines of the last recap, as they read."""
    return plain(nights.last_recap(game.campaign).text).replace("**", "").splitlines()


def listed(game):
    return [(e.moment // DAY, render(e.name)) for e in timeline.events(game.campaign)]


def test_a_recap_tells_the_scenes_with_their_dates_and_links_every_record(demo):
    demo.do("night start", "start", "Guard 1 -99", "Guard 2 -99", "end", "wait 2 days")
    demo.reopen()
    demo.do("encounter Ambush", "note Suero lied", "night end")
    page, calendar = nights.last_recap(demo.campaign), demo.campaign.calendar
    first, third = (render(calendar.date_text(calendar.now - days * DAY)) for days in (2, 0))
    lines = recap(demo)
    assert (page.title, page.public, lines[0]) == ("Game night 2", "", f"From {first} to {third}.")
    assert [line for line in lines if line.startswith("##")] == [
        f"## {first} · Toll at the ford",
        f"## {third} · Ambush in the pinewood",
        "## Notes",
        "## Awards",
    ]
    assert "- Died: Guard ×2" in lines
    links = {link.name: link for link in mentions_in(page.text)}
    wanted = {"Aldara", "Guard", "Captain Urraca", "House Peñafría", "One-eyed Suero", "Suero lied"}
    assert wanted | {"Toll at the ford"} <= links.keys()
    assert all(link.id for link in links.values())
    met = timeline.meetings(demo.campaign, key_of(demo, "One-eyed Suero"))
    assert met == {page.id: calendar.now}


def test_what_was_undone_reset_hidden_or_only_prepared_is_not_told(demo):
    demo.do("encounter Under the", "encounter Ambush", "night start", "encounter Toll")
    demo.do(
        "Guard 1 -99", "reset", "Captain -99", "undo", "add Spy physique=5", "hide Spy", "night end"
    )
    assert not re.search("Died|Fell|Spy|Ambush|hermitage", "\n".join(recap(demo)))


def test_the_page_and_the_awards_are_one_step_and_a_night_ends_once(demo):
    demo.do("night start")
    with pytest.raises(UserError, match="Game night 2 has started already"):
        demo.do("night start")
    before, lopes = demo.records, person(demo, "Lope").experience
    demo.do("night end xp 4")
    assert [person(demo, name).experience for name in ("Aldara", "Nuño", "Lope")] == [4, 4, lopes]
    with pytest.raises(UserError, match="nothing has been played since"):
        demo.do("night end")
    demo.do("undo")
    assert demo.records == before
    demo.do("noche termina px 1")
    assert nights.last_recap(demo.campaign).title == "Game night 2"


def test_a_night_that_nobody_started_ends_and_names_stay_text(game):
    game.do("add Aldara physique=5", "add *Rat*_<b> physique=5")
    game.table.set_side([game["Aldara"].id], "party")
    game.do("start", "damage *Rat*_<b> 99", "night end")
    assert r"- Died: \*Rat\*\_\<b\>" in nights.last_recap(game.campaign).text.replace(
        "**Died**", "Died"
    )
    assert person(game, "Aldara").experience in range(1, 6)
    assert game["Aldara"].character_id == person(game, "Aldara").id


@pytest.mark.parametrize("rest", ["xp 6", "xp 1d6", "xp -1", "xp many", "xp", "glory 1", "now"])
def test_a_wrong_award_changes_nothing(demo, rest):
    before = demo.records
    with pytest.raises(UserError):
        demo.do(f"night end {rest}")
    assert demo.records == before


def test_conduct_moves_the_proposal_and_is_then_forgotten(demo):
    for name, is_reward in (("Aldara", True), ("Nuño", False), ("Nuño", False)):
        experience.note_conduct(demo.campaign, person(demo, name).id, Conduct(is_reward=is_reward))
    demo.do("night end")
    party = [person(demo, name) for name in ("Aldara", "Ser Oswin", "Nuño")]
    assert [(each.experience, each.conduct) for each in party] == [(3, ()), (2, ()), (1, ())]


def test_glory_and_coin_reach_the_sheet_at_the_table(demo):
    before = person(demo, "Ser Tello").sheet
    demo.do("night start", "encounter Ambush", "night end glory 2 coin 2d6*10 dice 3,4")
    sheet = demo["Ser Tello"].sheet
    assert (sheet.glory - before.glory, sheet.coin - before.coin) == (2, 70)
    assert sheet == person(demo, "Ser Tello").sheet
    assert "- Ser Tello: +2 XP, Glory +2, Gold dragons +70" in recap(demo)


@pytest.mark.parametrize("is_paid_after_the_fight", [True, False])
def test_a_dungeon_is_told_and_its_slain_are_paid_for_once(game, is_paid_after_the_fight):
    dungeon = read_map(CELLS).evolve(name="The cells")
    dungeons.add(game.campaign, dungeon)
    game.do("night start")
    entering.enter(game.table, dungeon)
    game.do("damage Goblin 1, Goblin 2 99")
    Delving(game.table).disclose((3, 1))
    if is_paid_after_the_fight:
        experience.award_party(game.campaign, {game[n].id: 10 for n in ("Aldara", "Bermudo")})
    game.do("night end")
    told = "\n".join(recap(game))
    assert re.search(
        r"## .* · The cells\n- Met: Goblin ×2\n- Died: Goblin ×2\n- Found: Treas", told
    )
    game.do("night start", "night end")
    assert [each.experience for each in library.party(game.campaign)] == [10, 10]


def test_the_timeline_is_in_the_worlds_order_and_survives_an_export(demo, tmp_path):
    pages.add(demo.campaign, pages.blank().evolve(title="The flood", date=-400 * DAY))
    demo.do(
        "remind 9 days: The fair", "night start", "wait 2 days", "encounter Toll", "Captain -99"
    )
    demo.do("Guard 1 -99", "night end")
    assert listed(demo) == [
        (-400, "The flood"),
        (-3, "Game night 1"),
        (-3, "Meeting with Lady Mencía"),
        (-1, "Fight with Captain Urraca, Guard"),
        (0, "Game night 2"),
        (2, "Toll at the ford"),
        (2, "Death of Captain Urraca"),
        (9, "The fair"),
    ]
    assert all(demo.campaign.get(*each.record) for each in timeline.events(demo.campaign))
    other = Game(tmp_path / "other.gmscreen")
    with other.campaign:
        merge(other.campaign, Bundle.from_json(everything(demo.campaign).to_json()))
        assert listed(other) == listed(demo)
    recycle_bin.discard(demo.campaign, [(PAGE, nights.last_recap(demo.campaign).id)])
    assert nights.last_recap(demo.campaign).title == "Game night 1"


def test_a_note_of_the_night_has_the_worlds_date_and_one_of_preparation_has_none(game):
    game.do("note Prepared", "night start", "wait 2 days", "note The ferryman lied")
    assert listed(game) == [(0, "Game night 1"), (2, "The ferryman lied")]


def test_a_talk_is_headed_by_its_date_and_an_era_keeps_one_full_stop(game):
    editing.save(game.campaign, editing.Typed("Thaw", "", "1/1", 9, "A.C."))
    game.do("night start", "wait 1 day", "add Ferryman physique=5", "night end")
    assert [line for line in recap(game) if line] == [
        "From 1 Thaw, 9 A.C. to 2 Thaw, 9 A.C.",
        "## 2 Thaw, 9 A.C.",
        "- Met: Ferryman",
    ]


def test_xp_goes_to_those_named_at_the_table_or_in_the_library(demo):
    before = person(demo, "Lope").experience
    demo.do("xp Lope 2100", "px ald, Nuño 1d4+1 dice 2", "xp Lope -100")
    gained = 2100 * 105 // 100 - 100  # his Strength adds 5%
    expected = [before + gained, 3, 3]
    assert [person(demo, n).experience for n in ("Lope", "Aldara", "Nuño")] == expected
    for line in ("xp", "xp Lope", "xp Nobody 3", "xp Guard 1", "xp Lope, Nobody 3"):
        with pytest.raises(UserError):
            demo.do(line)


@pytest.mark.parametrize(
    ("scene", "name", "told"),
    [("Toll", "Aldara", "+2 XP, Gold dragons +30"), ("Under the", "Lope", "Gold pieces +30")],
)
def test_coin_goes_to_the_purse_in_its_games_own_money(demo, scene, name, told):
    demo.do("night start", f"encounter {scene}", "night end coin 25")
    demo.do("night start", "noche termina monedas 1d6*10 dice 3")
    demo.reopen()
    assert (person(demo, name).sheet.coin, demo[name].sheet.coin) == (55, 55)
    assert f"- {name}: {told}" in recap(demo)
    demo.do("undo")
    assert person(demo, name).sheet.coin == 25


def test_a_night_ends_again_so_soon_only_if_the_gm_insists(demo):
    demo.do("night end xp 3", "roll 1d6")
    before = demo.records
    with pytest.raises(UserError, match=r"Game night 2 ended at .*add “anyway”"):
        demo.do("night end xp 3")
    assert demo.records == before
    demo.do("night end xp 1 anyway", "night start", "night end xp 1")
    assert person(demo, "Aldara").experience == 5


@pytest.mark.parametrize(("hours", "is_doubted"), [(11, True), (13, False)])
def test_a_night_that_ended_on_another_day_is_no_objection(demo, hours, is_doubted):
    demo.do("night end")
    last = story.nights(demo.campaign)[-2]
    last.ended = last.ended.evolve(time=last.ended.time - timedelta(hours=hours))
    assert bool(nights.objection(demo.campaign)) == is_doubted
