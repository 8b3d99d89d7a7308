"""What every kind of record gets by being declared. Toy kinds show that it is enough."""

import json
from contextlib import closing
from sqlite3 import connect
from typing import Annotated

import pytest

from gmscreen.__main__ import main
from gmscreen.campaign.backups import checking, restoring, saving
from gmscreen.campaign.core import lookup, recycle_bin
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.exchange.exporting import everything, selection
from gmscreen.campaign.exchange.merging import merge
from gmscreen.campaign.journal import pages
from gmscreen.model.bundle import Bundle
from gmscreen.model.calendar import Calendar, Reminder
from gmscreen.model.house import Annal, Entry
from gmscreen.model.kind import KINDS, Kind, target_of
from gmscreen.model.page import Picture
from gmscreen.model.records import CHARACTER, COMBATANT, DELVE, HOUSE, ONLY, PAGE, PICTURE, RELATION
from gmscreen.model.relation import End, Relation
from gmscreen.model.relative import Office, Relative
from gmscreen.model.scene import OpenScene
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.chronicle.battle.state import Battle, BattleState, Side
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.links import IN_TEXT, Ref, links_of
from gmscreen.rules.values import Value
from gmscreen.text import msg, render
from tests.campaign.game import Game
from tests.formats.format_1 import EXPORT, rows


class Rider(Value):
    character: Annotated[str, Ref("character", "needed")]


class Horse(Value):
    id: str
    name: str
    stable: Annotated[str, Ref("house", "owner")]
    riders: tuple[Rider, ...] = ()
    dam: Annotated[str, Ref("horse")] | None = None
    in_bin: bool = False


class Pedigree(Value):
    """One for each horse."""

    id: Annotated[str, Ref("horse", "owner")]
    text: str = ""


class Stamp(Value):
    id: str
    name: str
    pedigree: Annotated[str, Ref("pedigree", "owner")]


class Weather(Value):
    """One for each campaign."""

    sky: str


TOYS = {"stamp": Stamp, "pedigree": Pedigree, "horse": Horse, "weather": Weather}
EDIT = msg("Edit")


@pytest.fixture
def toy():
    before = dict(KINDS)
    for name, value_type in TOYS.items():
        Kind(name, value_type, msg(name.title()))
    yield KINDS["horse"]
    KINDS.clear()
    KINDS.update(before)


@pytest.fixture
def new_game(toy, tmp_path):
    games = []

    def new_game():
        games.append(Game(tmp_path / f"{len(games)}.gmscreen"))
        return games[-1]

    yield new_game
    for game in games:
        game.campaign.close()


@pytest.fixture
def game(toy, new_game):
    """It has records of every kind, with every optional part."""
    campaign = (game := new_game()).campaign
    merge(campaign, Bundle.from_json(EXPORT.read_text(encoding="utf-8")))
    rider = next(each for each in campaign.all(CHARACTER).values() if each.name == "Ser Osric")
    mare = Horse(id="mare", name="Mare", stable=min(campaign.all(HOUSE)))
    foal = mare.evolve(id="foal", name="Foal", riders=(Rider(character=rider.id),), dam="mare")
    toys = {
        (KINDS["stamp"], "seal"): Stamp(id="seal", name="Seal", pedigree="foal"),
        (KINDS["pedigree"], "foal"): Pedigree(id="foal"),
        (KINDS["weather"], ONLY): Weather(sky="rain"),
    }
    picture = Picture.of(b"a map")
    text = f"[[character:{rider.id}@Ser Osric]] rides [[horse:foal@Foal]] to [[Nowhere]]."
    page = pages.blank().evolve(id="0", text=text, public=f"![[picture:{picture.id}@map.png]]")
    toys |= {(PAGE, page.id): page, (PICTURE, picture.id): picture}
    toys[KINDS["calendar"], ONLY] = Calendar(now=4000, weekdays=("Sun", "Moon"), era="AC")
    knight = Entrant(id="knight", name=rider.name, sheet=ChronicleSheet(), character=rider.id)
    toys[KINDS["tourney"], "lists"] = Tourney(
        id="lists", name="The lists", host=mare.stable, entrants=(knight,)
    )
    army = Side(id="a", name="Ours", houses=(mare.stable,))
    toys[KINDS["battle"], "ford"] = Battle(id="ford", name="The ford", sides=(army,))
    toys[KINDS["battle_state"], "ford"] = BattleState(id="ford", step="terms")
    toys[KINDS["scene"], ONLY] = OpenScene(tourney="lists")
    lines = (Entry(at=0, text="A good harvest", shift={"wealth": 1}),)
    toys[KINDS["annal"], "annal1"] = Annal(id="annal1", house=mare.stable, entries=lines)
    toys[KINDS["reminder"], "fair"] = Reminder(id="fair", name="The fair", at=9000)
    sides = End(character=rider.id, word="vassal", disposition=2), End(house=mare.stable)
    toys[RELATION, "oath"] = Relation(id="oath", first=sides[0], second=sides[1], note="Sworn")
    sire = Relative(id="sire", house=mare.stable, name="Sire", spouses=("son",), died=0)
    post = Office(house=mare.stable, title="head")
    son = sire.evolve(id="son", parents=("sire",), spouses=(), true_parent="sire", offices=(post,))
    toys |= {(KINDS["relative"], r.id): r for r in (sire, son.evolve(character=rider.id))}
    campaign.commit(EDIT, toys | {(toy, "foal"): foal, (toy, "mare"): mare})
    return game


def kinds(is_wanted=lambda kind: True, toys=TOYS):
    names = [name for name, kind in KINDS.items() if is_wanted(kind)]
    return pytest.mark.parametrize("name", [*names, *toys])


def binnable(game, name):
    """One that nothing on the table depends on."""
    if game.campaign.delve:
        game.campaign.put_back(
            msg("Edit"), {(KINDS["delve"], game.campaign.delve.id): game.campaign.delve.left()}
        )
    return KINDS[name], min(
        key for key, each in game.campaign.all(KINDS[name]).items() if not each.in_bin
    )


@kinds()
def test_it_is_saved_exported_imported_once_and_undone(game, new_game, name):
    kind, other = KINDS[name], new_game()
    saved = game.campaign.all(kind)
    game.reopen()
    assert saved == game.campaign.all(kind) != {}
    assert all(kind.name_of(record) for record in saved.values())
    for _ in range(2):
        merge(other.campaign, Bundle.from_json(everything(game.campaign).to_json()))
        assert other.campaign.all(kind) == saved
    other.do("undo")
    assert other.campaign.all(kind) == {}


def unmarked_ids(game, kind):
    # What is in play names combatants, who are never copied and go only with their fight.
    in_play = kind.is_at_table or kind is DELVE
    ids = {key for each, key in game.records if not (in_play and each is COMBATANT)}
    if in_play:
        ids -= game.campaign.all(COMBATANT).keys()  # the slain have their ids
    found = set()
    for key, record in game.campaign.all(kind).items():
        text = record.model_dump_json()
        named = {each for each in ids if f'"{each}"' in text or f':{each}"' in text}
        found |= named - {key} - {link.id for link in links_of(record)}
    return found


@kinds()
def test_every_id_of_another_record_in_it_is_a_marked_link(game, name):
    assert {ref.kind for ref in KINDS[name].refs - {IN_TEXT}} <= KINDS.keys()
    assert unmarked_ids(game, KINDS[name]) == set()


def test_an_unmarked_id_of_any_kind_is_noticed(game):
    for kind in KINDS.values():
        key = min(game.campaign.all(kind).keys() - {"foal"}, default=None)
        if key and key != ONLY:
            game.campaign.commit(EDIT, {(KINDS["weather"], ONLY): Weather(sky=key)})
            assert unmarked_ids(game, KINDS["weather"]) == {key}


@kinds(lambda kind: kind.has_bin, ["horse"])
def test_it_is_binned_erased_and_restored_from_a_backup_with_all_it_needs(game, name):
    key, campaign = binnable(game, name), game.campaign
    before = game.records
    saving.back_up(campaign)
    recycle_bin.discard(campaign, [key])
    assert key in [each[:2] for each in recycle_bin.contents(campaign)]
    recycle_bin.restore(campaign, [key])
    assert game.records == before
    needs = [target_of(link) for link in links_of(before[key])]
    recycle_bin.erase(campaign, [key, *filter(before.__contains__, needs)])
    assert not list(campaign.backlinks({key}, "owner"))
    assert checking.faults(campaign) == []
    backup = restoring.backups_of(campaign)[0].path
    wanted = [each for each in restoring.differences(campaign, backup) if each.key == key]
    restoring.restore_records(campaign, backup, wanted)
    assert all(game.records.get(each) == before.get(each) for each in (key, *needs))


@kinds(lambda kind: kind.has_bin, ["horse"])
def test_one_that_differs_is_the_only_copy_that_an_import_makes(game, name):
    key, campaign = binnable(game, name), game.campaign
    bundle = everything(campaign)
    recycle_bin.discard(campaign, [key])
    count = len(campaign.all(key[0]))
    copied = [merge(campaign, bundle).copied for _ in range(2)]
    assert copied == [(lookup.name_of(campaign, key),), ()]
    assert (len(campaign.all(key[0])), checking.faults(campaign)) == (count + 1, [])


def test_a_newcomer_links_to_the_copy_of_what_it_came_with(game, toy):
    bundle, campaign = everything(game.campaign), game.campaign
    mare = campaign.get(toy, "mare").evolve(name="Renamed")
    campaign.commit(msg("Edit"), {(toy, "mare"): mare, (toy, "foal"): None})
    assert [merge(campaign, bundle).copied for _ in range(2)] == [("Mare",), ()]
    assert campaign.get(toy, campaign.get(toy, "foal").dam).name == "Mare (copy)"


def test_a_needed_link_that_dangles_is_found_by_check_and_mended_by_import(game, toy, new_game):
    with closing(connect(game.campaign.path)) as file, file:
        file.execute("DELETE FROM character WHERE name = 'Ser Osric'")
    game.reopen()
    faults = checking.faults(game.campaign)
    assert set(map(render, faults)) == {
        "Foal needs a record that is missing: Character.",
        "Relation needs a record that is missing: Character.",
        "Sire needs a record that is missing: Character.",
    }
    other = new_game()
    warnings = merge(other.campaign, everything(game.campaign)).warnings
    assert all(fault in warnings for fault in faults)
    assert checking.faults(other.campaign) == []


def test_erasing_what_is_needed_clears_the_links_to_it_until_it_is_undone(game, toy):
    campaign, before = game.campaign, game.records
    (rider,) = campaign.get(toy, "foal").riders
    recycle_bin.erase(campaign, [(CHARACTER, rider.character)])
    assert campaign.get(toy, "foal").riders == (Rider(character=""),)
    saving.back_up(campaign)
    assert restoring.flaw_of(restoring.backups_of(campaign)[0]) is None
    campaign.undo()
    assert game.records == before


def test_a_record_that_can_have_no_copy_stays_as_it_is_with_a_warning(game):
    campaign, bundle = game.campaign, everything(game.campaign)
    assert merge(campaign, bundle).warnings == ()
    changes = {
        (KINDS["weather"], ONLY): Weather(sky="snow"),
        (KINDS["pedigree"], "foal"): Pedigree(id="foal", text="Forged"),
    }
    campaign.commit(EDIT, changes)
    before = game.records
    assert sorted(map(render, merge(campaign, bundle).warnings)) == [
        "The file has another version of “Pedigree: Foal”. This campaign keeps its own.",
        "The file has another version of “Weather”. This campaign keeps its own.",
    ]
    assert game.records == before


def test_a_record_under_its_owners_id_follows_its_owners_copy_with_what_it_owns(game, toy):
    campaign, bundle = game.campaign, everything(game.campaign)
    renamed = campaign.get(toy, "foal").evolve(name="Colt")
    campaign.commit(EDIT, {(toy, "foal"): renamed, (KINDS["stamp"], "seal"): None})
    merge(campaign, bundle)
    (copy_id,) = campaign.all(toy).keys() - {"foal", "mare"}
    assert campaign.all(KINDS["pedigree"]).keys() == {"foal", copy_id}
    assert campaign.get(KINDS["stamp"], "seal").pedigree == copy_id


def test_an_import_leaves_out_all_that_a_record_with_no_owner_owns(game, toy, new_game):
    records = {key: each for key, each in game.records.items() if key[0].name in TOYS}
    other = new_game()
    merge(other.campaign, Bundle(records))
    assert [kind.name for kind, _ in other.records] == ["weather"]


def test_what_a_binned_record_owns_is_out_of_sight_until_it_is_restored(game, toy):
    campaign, stable = game.campaign, (HOUSE, game.campaign.get(toy, "foal").stable)

    def in_sight():
        found = [*lookup.search(campaign, toy, "foal"), *lookup.search(campaign, KINDS["stamp"])]
        return [each.name for each in [*found, *lookup.linking_to(campaign, {(toy, "mare")})]]

    recycle_bin.discard(campaign, [stable])
    assert in_sight() == []
    assert toy not in [each.kind for each in recycle_bin.contents(campaign)]
    recycle_bin.restore(campaign, [stable])
    assert in_sight() == ["Foal", "Seal", "Foal"]


def test_exported_characters_take_what_they_own_and_need_but_no_loose_link(new_game):
    class Oath(Value):
        id: str
        sworn_by: Annotated[str, Ref("character", "owner")]
        sworn_to: Annotated[str, Ref("character", "needed")]
        witness: Annotated[str, Ref("character")]

    kind, game = Kind("oath", Oath, msg("Oath")), new_game()
    knight, lord, page = (game.shelve(name).id for name in ("Knight", "Lord", "Page"))
    oath = Oath(id="oath", sworn_by=knight, sworn_to=lord, witness=page)
    game.campaign.commit(EDIT, {(kind, "oath"): oath})
    exported = selection(game.campaign, [knight]).records
    assert exported.keys() == {(CHARACTER, knight), (kind, "oath"), (CHARACTER, lord)}


def test_a_kind_that_is_at_the_table_is_restored_with_the_fight(new_game):
    kind, game = Kind("gloom", Weather, msg("Gloom"), is_at_table=True), new_game()
    campaign, heard = game.campaign, []
    saving.back_up(campaign)
    campaign.listeners.append(heard.append)
    campaign.commit(EDIT, {(kind, ONLY): Weather(sky="fog")})
    assert heard[0].touches_board
    backup = restoring.backups_of(campaign)[0].path
    wanted = restoring.differences(campaign, backup)
    assert [each.key for each in wanted] == [restoring.THE_TABLE]
    restoring.restore_records(campaign, backup, wanted)
    assert campaign.all(kind) == {}


def test_a_file_from_before_a_kind_opens_whole_and_gains_its_table(new_game):
    game = new_game()
    game.do("note Kept")
    saving.back_up(game.campaign)
    path, before, backup = game.campaign.path, game.records, restoring.backups_of(game.campaign)[0]
    game.campaign.close()
    kind, unread = Kind("later", Weather, msg("Later")), path.read_bytes()
    with Campaign(path, write=False) as reader:
        assert (reader.all(kind), checking.faults(reader)) == ({}, [])
    assert path.read_bytes() == unread
    for _ in ("as it was left", "as its backup has it"):
        game.reopen()
        assert game.records == before
        assert rows(path, "SELECT * FROM later") == []
        path.touch()  # as a sync tool may, which has the whole file compared
        game.campaign.commit(EDIT, {(kind, ONLY): Weather(sky="sun")})
        assert saving.back_up(game.campaign) is None
        game.reopen()
        assert game.campaign.get(kind, ONLY).sky == "sun"
        game.campaign.jump_to(0)
        assert game.campaign.all(PAGE) == {}
        restoring.restore_whole(backup, path, game.campaign.close)


def test_links_lists_what_points_at_a_record(game, toy, capsys):
    def links(name):
        assert main(["links", str(game.campaign.path), name, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert links("MARE") == [{"kind": "horse", "name": "Foal"}]
    assert {"kind": "horse", "name": "Foal"} in links("ser osric")
    recycle_bin.discard(game.campaign, [(toy, "foal")])
    assert links("Mare") == []
    assert main(["links", str(game.campaign.path), "Maer"]) == 2
    assert "Mare" in capsys.readouterr().err
