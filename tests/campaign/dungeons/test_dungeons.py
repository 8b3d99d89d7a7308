import pytest

from gmscreen.campaign.characters import library
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.dungeons import dungeons, previews, random_dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.exchange.maps import import_map
from gmscreen.model.records import DUNGEON
from gmscreen.readers.maps import read_map
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.drafting.stocking import Expedition
from gmscreen.rules.board.dungeon import Dungeon
from gmscreen.text import UserError, set_language

HALL = "Hall\n\n######\n#A...#\n#.^.g#\n######\n\nA: Ana, hero\ng: Ghoul, enemy, facing west\n"


def only(game):
    (dungeon,) = dungeons.prepared(game.campaign)
    return dungeon


@pytest.fixture
def hall(game):
    dungeons.add(game.campaign, read_map(HALL))
    return game


def test_several_from_the_library_spread_over_the_free_floor(hall):
    guard = hall.shelve("Guard", "marca")
    dungeons.place(hall.campaign, only(hall), [guard.id] * 3, (2, 1))
    assert [f.at for f in only(hall).figures[2:]] == [(2, 1), (3, 1), (4, 1)]
    with pytest.raises(UserError, match="no free floor"):
        dungeons.place(hall.campaign, only(hall), [guard.id] * 3, (2, 1))


def test_a_player_character_is_on_the_map_once(hall):
    hero = hall.shelve("Bo", "marca", is_player=True)
    for square in ((2, 1), (3, 2)):
        dungeons.place(hall.campaign, only(hall), [hero.id], square)
    assert [(f.at, f.side) for f in only(hall).figures[2:]] == [((3, 2), "party")]


def test_a_figure_with_no_sheet_takes_the_one_dropped_on_it(hall):
    guard = hall.shelve("Guard", "marca")
    dungeons.place(hall.campaign, only(hall), [guard.id], (4, 2))
    _, figure = only(hall).figures
    assert (figure.character_id, figure.at, figure.facing) == (guard.id, (4, 2), "west")


def test_play_keeps_its_place_when_the_map_grows_under_it(hall):
    entering.enter(hall.table, only(hall))
    dungeons.save(hall.campaign, edits.dig(only(hall), [(-2, 1)]))
    assert hall["Ana"].token.at == only(hall).figures[0].at == (4, 1)


def test_a_second_import_is_recognised(game, tmp_path):
    (tmp_path / "hall.map").write_text(HALL, encoding="utf-16")
    for _ in range(2):
        _, dungeon_id = import_map(game.campaign, tmp_path / "hall.map")
    assert (only(game).id, only(game).name) == (dungeon_id, "Hall")


def test_an_export_says_what_the_sheets_give(game, tmp_path):
    fill_demo(game.campaign)
    dungeons.export(game.campaign, only(game), tmp_path / "crypt.map")
    text = (tmp_path / "crypt.map").read_text(encoding="utf-8")
    assert "Ossuary sentry, enemy, move 4, facing west, polearm\n" in text
    assert read_map(text).remarks == only(game).remarks


def test_a_random_dungeon_is_one_step_and_reuses_the_librarys_creatures(game):
    game.shelve("Bo", "marca", is_player=True)
    before, usual = game.records, random_dungeons.usual_expedition(game.campaign)
    assert usual.level == library.party(game.campaign)[0].sheet.level
    for language in ("en", "es"):
        set_language(language)
        blank = dungeons.blank(game.campaign)
        random_dungeons.add_random(game.campaign, blank, usual._replace(rooms=20))
    sheets = [library.character(game.campaign, key).sheet for key in game.campaign.summaries()]
    assert len({sheet.model_dump_json() for sheet in sheets}) == len(sheets) > 2
    game.do("undo", "undo")
    assert game.records == before


@pytest.mark.parametrize("figures", ["A.", ".."])
def test_the_handout_has_no_secret_nor_any_margin_for_one(figures):
    text = f"#########\n#{figures}^+$?.#\n#########\n\nA: Ana, hero\n(3, 1): Darts"
    assert previews.handout_diagram(read_map(text)) == previews.Diagram(
        ("#######", "#...+.#", "#######")
    )


def test_the_handout_starts_from_the_heroes_however_large_the_secret():
    assert previews.handout_diagram(read_map("#A?....#\n\nA: Ana, hero")).rows == (
        "###",
        "#.#",
        "###",
    )


def test_a_random_dungeon_leaves_room_for_its_large_monsters(game):
    large = 0
    for number in range(6):
        blank = Dungeon(id=f"d{number}", name="Deep", rows=(".",))
        random_dungeons.add_random(game.campaign, blank, Expedition(8, 5, 4))
        dungeon = game.campaign.get(DUNGEON, blank.id)
        assert dungeon.fitted_figures() == dungeon.figures
        large += sum(figure.is_large for figure in dungeon.figures)
    assert large
