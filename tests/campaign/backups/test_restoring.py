import pytest

from gmscreen.campaign.backups import checking, restoring
from gmscreen.campaign.backups.saving import back_up
from gmscreen.campaign.characters import library
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.houses import armies, houses
from gmscreen.model.records import COMBATANT, DUNGEON, ENCOUNTER, HOUSE, SHIELD, UNIT
from gmscreen.text import UserError, msg, render


@pytest.fixture
def backup(game):
    fill_demo(game.campaign)
    game.do("start", "Aldara -3")
    back_up(game.campaign)
    return restoring.backups_of(game.campaign.path)[0]


def test_a_backup_is_listed_with_its_contents(game, backup):
    assert list(backup.contents.counts.values())[1:] == [4, 1, 7]
    assert render(backup.contents.last_step) == "3 damage to Aldara"
    assert restoring.differences(game.campaign, backup.path) == []


def test_restoring_the_whole_campaign_keeps_the_present_file(game, backup):
    then, path = game.records, game.campaign.path
    for kept in ("test (before restoring)", "test (before restoring) 2"):
        game.do("remove Nuño")
        with pytest.raises(UserError, match="already open"):
            restoring.restore_whole(backup, path)
        game.campaign.close()
        present = path.read_bytes()
        restoring.restore_whole(backup, path)
        game.reopen()
        assert (game.records, path.with_stem(kept).read_bytes()) == (then, present)


def test_a_damaged_backup_replaces_nothing(game, backup):
    game.campaign.close()
    before = game.campaign.path.read_bytes()
    backup.path.write_bytes(backup.path.read_bytes()[:30_000])
    with pytest.raises(UserError, match="damaged"):
        restoring.restore_whole(backup, game.campaign.path)
    assert game.campaign.path.read_bytes() == before


def test_a_house_comes_back_with_its_arms_and_army_and_later_edits_stay(game, backup):
    campaign, house = game.campaign, houses.houses(game.campaign)[-2]
    roster = armies.roster_of(campaign, house)
    recycle_bin.erase(campaign, [(HOUSE, house.id), (SHIELD, house.shield)])
    game.do("Nuño -4")
    wanted = [d for d in restoring.differences(campaign, backup.path) if d.key[0] is HOUSE]
    restoring.restore_records(campaign, backup.path, wanted)
    assert armies.roster_of(campaign, house) == roster
    assert game["Nuño"].sheet.harm.damage == 4
    campaign.undo()
    assert campaign.get(HOUSE, house.id) is None


def test_the_fight_comes_back_as_one_with_its_players_sheets(game, backup):
    fight, party = game.campaign.fight, library.party(game.campaign)
    game.do("Aldara -5", "encounter Under the hermitage")
    wanted = [
        d for d in restoring.differences(game.campaign, backup.path) if d.key == restoring.THE_TABLE
    ]
    restoring.restore_records(game.campaign, backup.path, wanted)
    game.reopen()
    assert (game.campaign.fight, library.party(game.campaign)) == (fight, party)


def test_restoring_the_fight_keeps_later_edits_to_a_player_character(game, backup):
    game.table.set_notes(game["Aldara"].id, "Owes Nuño a horse")
    game.do("Aldara -5")
    wanted = restoring.differences(game.campaign, backup.path)
    restoring.restore_records(
        game.campaign, backup.path, [d for d in wanted if d.key == restoring.THE_TABLE]
    )
    aldara = game.campaign.person_behind(game["Aldara"])
    assert (aldara.notes, aldara.sheet.harm.damage) == ("Owes Nuño a horse", 3)
    assert aldara.sheet == game["Aldara"].sheet


def test_history_jumps_to_any_step_and_back(game):
    states = {0: game.records}
    for line in ("add A physique=5", "add B physique=4", "start", "A -3", "remove B", "A +1"):
        game.do(line)
        states[game.campaign.history(1)[0].id] = game.records
    first, second, *_, last = list(states)[1:]
    for step in (second, 0, last, first, second):
        game.campaign.jump_to(step)
        game.reopen()
        assert game.records == states[step]
    assert [step.undone for step in game.campaign.history(9)] == [True] * 4 + [False] * 2
    assert game.log("takes 3")[0][1] is True


def test_a_restored_player_does_not_take_the_name_of_someone_at_the_table(game):
    game.shelve("Ana", is_player=True)
    game.do("add Ana")
    back_up(game.campaign)
    game.table.rename(game["Ana"].id, "Bea")
    game.do("add Ana physique=5")
    (backup,) = restoring.backups_of(game.campaign.path)
    found = restoring.differences(game.campaign, backup.path)
    restoring.restore_records(game.campaign, backup.path, [d for d in found if d.name == "Ana"])
    assert (sorted(game.names), checking.faults(game.campaign)) == (["Ana", "Ana 2"], [])


@pytest.mark.parametrize("kind", [DUNGEON, HOUSE, UNIT, ENCOUNTER])
def test_a_record_comes_back_with_all_that_it_names(game, backup, kind):
    campaign, then = game.campaign, game.records
    for key in campaign.all(kind):
        campaign.put_back(msg("Edit"), dict.fromkeys(game.records))
        wanted = [d for d in restoring.differences(campaign, backup.path) if d.key == (kind, key)]
        restoring.restore_records(campaign, backup.path, wanted)
        text = " ".join(record.model_dump_json() for record in game.records.values())
        named = {each for each in then if f'"{each[1]}"' in text and each[0] is not COMBATANT}
        assert (named, checking.faults(campaign)) == (game.records.keys(), [])
        assert len(named) > 1
