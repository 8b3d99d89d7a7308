import json

import pytest

from gmscreen.campaign.calendar import reminders
from gmscreen.campaign.characters import catalogues, library, sheets
from gmscreen.campaign.core import settings
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.dungeons import find_tables
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.exchange import exporting
from gmscreen.campaign.exchange.importing import bring_in, read_file
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import saved_shields
from gmscreen.campaign.journal import pages
from gmscreen.campaign.tourneys import tourneys
from gmscreen.heraldry import read_blazon
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.bundle import Bundle
from gmscreen.model.kind import KINDS
from gmscreen.model.page import Picture
from gmscreen.model.records import DUNGEON, ONLY, SETTINGS, SLAIN
from gmscreen.rules.board.delve import Slain
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, msg, render
from tests.campaign.anything.battle_moves import in_mid_battle
from tests.campaign.game import Game


@pytest.fixture
def other(tmp_path):
    game = Game(tmp_path / "other.gmscreen")
    yield game
    game.campaign.close()


@pytest.fixture
def played(game):
    campaign = game.campaign
    fill_demo(campaign)
    sheets.set_portrait(campaign, library.party(campaign)[0], b"picture")
    catalogues.set_catalogue(campaign, SYSTEMS["ryf"], SYSTEMS["ryf"].sheets.gear_kinds()[1], ())
    figure = OwnFigure(id="abc", name="gizmo", plural="gizmos", outline="M0 0L9 0L9 9Z")
    arms = read_blazon("Vert, a gizmo or", [figure.figure]).arms
    saved_shields.save(campaign, saved_shields.fresh(campaign, "Own", arms), {figure.id: figure})
    pages.keep_picture(campaign, Picture.of(b"a map"))
    settings.set_favourite(campaign, "2d6 # luck", True)
    game.do("start", "Aldara -3", "next", "Nuño -1", "undo")
    entering.lay_under(Table(campaign), *campaign.all(DUNGEON).values())
    find_tables.set_entries(campaign, "treasure", find_tables.entries(campaign, "treasure")[:2])
    campaign.commit(msg("Edit"), {(SLAIN, "rat"): Slain(id="rat", name="Rat", experience=5)})
    game.do("wait 3 days")
    reminders.add(campaign, "The fair", campaign.calendar.now + 9000)
    in_mid_battle(campaign)
    tourneys.add(campaign, tourneys.planned(campaign), to_table=True)
    assert {kind for kind, _ in game.records} == set(KINDS.values())
    return game


def exported(game):
    return exporting.everything(game.campaign).to_json()


def test_an_export_imported_into_a_new_campaign_gives_the_same_campaign(played, other):
    merge(other.campaign, Bundle.from_json(exported(played)))
    other.reopen()
    assert exported(other) == exported(played)
    other.do("undo")
    assert other.records == {}


def test_importing_what_is_already_there_adds_nothing(played):
    before = exported(played)
    merge(played.campaign, Bundle.from_json(before))
    assert exported(played) == before


def test_a_record_that_differs_is_added_once_as_a_copy(game):
    guard = game.shelve("Guard")
    bundle = exporting.selection(game.campaign, [guard.id])
    library.edit_many(game.campaign, [guard.id], "epic", "", "")
    merge(game.campaign, bundle)
    merge(game.campaign, bundle)
    assert sorted(s.tier for s in library.shelved(game.campaign)) == ["epic", "secondary"]
    assert library.character(game.campaign, guard.id).tier == "epic"


@pytest.mark.parametrize("system", ["ryf", "marca"])
def test_an_imported_fight_leaves_the_one_in_progress_whole(game, other, system):
    other.shelve("Wolf", system)
    other.do("add Wolf")
    game.line_up("A", "B")
    for _ in range(2):
        merge(game.campaign, exporting.everything(other.campaign))
    game.reopen()
    assert game.turn == (1, "A")
    assert len(game.names) + len(library.names(game.campaign)) == 4


def test_a_selection_goes_to_another_campaign_with_its_portrait(played, tmp_path):
    hero = library.party(played.campaign)[0]
    exporting.to_campaign(exporting.selection(played.campaign, [hero.id]), tmp_path / "new")
    arrived = Game(tmp_path / "new")
    assert library.party(arrived.campaign) == [hero]
    assert sheets.portrait_of(arrived.campaign, hero) is not None
    arrived.campaign.close()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_export_is_read_however_it_was_saved_again(game, tmp_path, encoding):
    game.shelve("Íñigo", quirk="", motive="")
    text = json.dumps(json.loads(exported(game)), indent=2, ensure_ascii=False)
    (tmp_path / "file").write_bytes(f"\n{text}".replace("\n", "\r\n").encode(encoding))
    assert read_file(tmp_path / "file")[0].records == game.records


@pytest.mark.parametrize("wrapping", ["```json\n{}```\n", "// Our campaign\n\n{}"])
def test_an_export_under_a_title_or_in_a_fence_is_not_taken_for_a_stat_block(
    game, tmp_path, wrapping
):
    game.line_up("A")
    (tmp_path / "file").write_text(wrapping.format(exported(game)), encoding="utf-8")
    assert read_file(tmp_path / "file")[0].records == game.records


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 2', '"version": 3', "newer version"),
        ('"format": "gmscreen"', '"format": "other"', "not an export"),
        ('"records": {', '"records": {{', "line 1"),
        ('"system": "ryf"', '"system": "chess"', "records"),
        ('"round": 1', '"round": "x"', "tracker"),
        ('"round": 1', '"round": 10000000000000', "too large"),
        ('"damage": 0', '"damage": -5', "damage"),
        ('"order": [', '"order": ["ghost", ', "tracker"),
        ('"name": "A"', '"name": "\\ud800"', "combatant"),
    ],
)
def test_a_bad_export_names_the_cause(game, old, new, cause):
    game.line_up("A")
    assert old in exported(game)
    with pytest.raises(UserError, match=cause):
        Bundle.from_json(exported(game).replace(old, new))


def use_published_costs(campaign, **others):
    changed = campaign.settings.evolve(unit_costs=Costs(preset="published"), **others)
    campaign.commit(msg("Edit"), {(SETTINGS, ONLY): changed})


def test_a_campaign_that_never_edited_its_rules_keeps_them_too(played, other):
    use_published_costs(played.campaign, house_rules=("marca.heroes_fall_unconscious",))
    other.shelve("Guard")
    campaign, ryf = other.campaign, SYSTEMS["ryf"]

    def rules():
        gear = catalogues.catalogue(campaign, ryf, ryf.sheets.gear_kinds()[1])
        costs = campaign.settings.unit_costs
        return costs, campaign.house_rules, gear, find_tables.entries(campaign, "treasure")

    before = rules()
    done = merge(campaign, exporting.everything(played.campaign))
    assert (rules(), campaign.settings.favourites[-1]) == (before, "2d6 # luck")
    assert sum(render(each).startswith("The file has other") for each in done.warnings) == 3


@pytest.mark.parametrize(("cost", "warnings"), [(7, 0), (9, 1)])
def test_stated_costs_are_checked_against_the_campaigns_table(game, tmp_path, cost, warnings):
    use_published_costs(game.campaign)
    (tmp_path / "list").write_text(f"Trained Infantry ({cost})")
    assert len(bring_in(game.campaign, read_file(tmp_path / "list")).warnings) == warnings


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("#ab#\n\na: Archer 1, enemy\nb: Veteran Mercenary, enemy", "dungeon"),
        ("#Ab#\n\na: aldara, hero\nb: goblin, enemy", "dungeon"),
        ("#####\n#...#\n#####", "dungeon"),
        ("Oak\nPower 40\nGreen Archers\nAgility 3, Fighting 4\nMarksmanship 3\nWill 3", "unit"),
        ("Guard: trained infantry\nAthletics 3, Endurance 3, Fighting 3\nHealth 9", "unit"),
        ("##########\n# House Oak\n##########\nGreen Archers\n#Reserve#\n##########", "unit"),
        ("Bob, Veteran Mercenary\nAgility 3, Athletics 4, Fighting 4\nHealth 9", "character"),
    ],
)
def test_the_kind_of_a_file_is_told_from_its_text(tmp_path, text, kind):
    (tmp_path / "file").write_text(text)
    assert len(read_file(tmp_path / "file").bundle.of(KINDS[kind])) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Bruno: Mercenario veterano\nAgility 3, Fighting 4, Will 3\n\n"
        "Olga\nAgility 4, Fighting 2, Will 4",
        "Mercenario veterano\nFísico 6, Destreza 5, Inteligencia 4\nPoder 12\nNada más\n\n"
        "Olga\nFísico 4, Destreza 7, Inteligencia 5",
    ],
)
def test_one_name_like_a_unit_does_not_make_an_army_of_stat_blocks(tmp_path, text):
    (tmp_path / "file").write_text(text, encoding="utf-8")
    assert len(read_file(tmp_path / "file").bundle.of(KINDS["character"])) == 2


def test_only_what_differs_is_copied_and_a_copy_stays_out_of_the_party(game):
    fill_demo(campaign := game.campaign)
    bundle = exporting.everything(campaign)
    game.do("Aldara -3")
    before, party = game.records, library.party(campaign)
    done = merge(campaign, bundle)
    (copy,) = (record for key, record in game.records.items() if key not in before)
    assert (done.copied, copy.name, copy.sheet.harm.damage) == (("Aldara",), "Aldara (copy)", 0)
    assert "Aldara" in render(done.warnings[0])
    assert before.items() <= game.records.items()
    game.do("encounter Under the hermitage")
    assert (library.party(campaign), "Aldara 2" in game.names) == (party, False)


def test_an_imported_fight_seats_a_player_character_as_they_are_now(game):
    game.shelve("Ana", is_player=True)
    game.do("add Ana")
    bundle = exporting.everything(game.campaign)
    game.do("Ana -3", "remove Ana")
    merge(game.campaign, bundle)
    (ana,) = library.party(game.campaign)
    assert (game["Ana"].character_id, game["Ana"].sheet, ana.sheet.harm.damage) == (
        ana.id,
        ana.sheet,
        3,
    )


def test_a_hero_with_no_sheet_in_the_library_gets_no_double_at_the_table(game):
    game.do("add Ana physique=5")
    game.table.set_side([game["Ana"].id], "party")
    bundle = exporting.everything(game.campaign)
    game.do("Ana -3")
    assert [merge(game.campaign, bundle).copied for _ in range(2)] == [("Ana",), ()]
    assert (game.names, list(library.names(game.campaign))) == (["Ana"], ["Ana (copy)"])


def test_an_enemy_that_differs_is_shelved_and_neither_doubled_nor_unmasked(game):
    game.line_up("Prince", "Guard")
    bundle = exporting.everything(game.campaign)
    game.do("alias Prince as a hooded rider", "Guard -3")
    assert merge(game.campaign, bundle).copied == ("Prince", "Guard")
    assert game.names == ["Prince", "Guard"]
