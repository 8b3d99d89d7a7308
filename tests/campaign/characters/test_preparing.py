import pytest

from gmscreen.campaign.characters import catalogues, experience, library, making, party, sheets
from gmscreen.campaign.characters.library import Filter
from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.journal import pages
from gmscreen.model.character import Conduct
from gmscreen.model.records import CHARACTER
from gmscreen.rules.chronicle.gear import weapon_table
from gmscreen.rules.chronicle.making import steps
from gmscreen.rules.chronicle.making.draft import Draft
from gmscreen.rules.combat import RuleBreach
from gmscreen.rules.combat.acting import action_of
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Bilingual, UserError


def found(game, **wanted):
    return [summary.name for summary in library.search(game.campaign, Filter(**wanted))]


def prepare(game, *characters):
    encounter = encounters.blank(game.campaign)
    encounters.enlist(game.campaign, encounter, characters)
    return encounter.name


def test_search_ignores_accents_knows_both_languages_and_sorts_naturally(game):
    for name in ("Zapador", "Élite", "Guard 10", "Guard 2", "Duque"):
        game.shelve(name, role="archer" if name == "Duque" else "guard")
    game.shelve("Caballería", "marca", tags=("Río",))
    game.reopen()
    assert found(game) == ["Caballería", "Duque", "Élite", "Guard 2", "Guard 10", "Zapador"]
    assert found(game, query="caballeria") == found(game, query="CABALLERÍA") == ["Caballería"]
    assert found(game, query="arquero") == found(game, query="archer") == ["Duque"]
    assert found(game, tag="rio") == found(game, system="marca") == ["Caballería"]
    assert found(game, tier="epic") == []


def test_bulk_edit_and_duplicate(game):
    ids = [game.shelve("A", tags=("old", "keep")).id, game.shelve("B").id]
    library.edit_many(game.campaign, ids, "epic", "New, keep", "OLD")
    library.add(game.campaign, library.copies(game.campaign, ids[:1]))
    assert found(game, tier="epic", tag="new") == ["A", "A 2", "B"]
    assert library.all_tags(game.campaign) == ["keep", "New"]


def test_a_deleted_npc_comes_back_after_fifty_edits_and_a_restart(game):
    guard = game.shelve("Guard")
    name = prepare(game, guard)
    recycle_bin.discard(game.campaign, [(CHARACTER, guard.id)])
    game.do("add A physique=20", *["A -1"] * 50)
    game.reopen()
    assert found(game) == []
    (binned,) = recycle_bin.contents(game.campaign)
    recycle_bin.restore(game.campaign, [(binned.kind, binned.key)])
    assert (library.character(game.campaign, guard.id), game.health("A")) == (guard, 30)
    game.do(f"encounter {name}")
    assert game.names == ["Guard"]


def test_a_player_keeps_their_wounds_from_one_encounter_to_the_next(game):
    game.shelve("Aldara", is_player=True, sheet=SYSTEMS["ryf"].sheets.quick({}))
    guard = game.shelve("Guard")
    first, other = prepare(game, guard, guard), prepare(game, game.shelve("Rat", "marca"))
    game.do(f"encounter {first}", "Aldara -13", "Guard 1 -5", f"encounter {other}")
    assert game.names == ["Rat"]
    game.reopen()
    game.do(f"encounter {first}")
    assert (game.health("Aldara"), game["Guard 1"].sheet.harm.damage, game.turn[0]) == (7, 0, 1)


def test_starting_an_encounter_is_one_step_and_loses_no_party_member(game):
    name = prepare(game, game.shelve("Rat", "marca"))
    game.do("add Nuño side=party", "start", "Nuño -4")
    before = game.records
    game.do(f"encounter {name}")
    (kept,) = library.party(game.campaign)
    assert (kept.name, kept.sheet.harm.damage) == ("Nuño", 4)
    game.do("undo")
    assert game.records == before


def test_an_encounter_holds_one_game(game):
    with pytest.raises(UserError, match="another game"):
        prepare(game, game.shelve("A"), game.shelve("B", "chronicle"))


def test_editing_a_players_sheet_reaches_the_table_and_an_npcs_does_not(game):
    player, guard = game.shelve("Aldara", is_player=True), game.shelve("Guard")
    game.do("add Aldara", "add Guard")
    for character in (player, guard):
        sheets.override(game.campaign, Subject(CHARACTER, character.id), "health", 99)
    assert (game.health("Aldara"), game.health("Guard")) == (99, guard.sheet.hit_points)
    with pytest.raises(UserError, match="only once"):
        game.do("add Aldara")


def test_experience_is_spent_by_the_rules_and_kept_in_a_ledger(game):
    sheet = SYSTEMS["ryf"].sheets.blank().evolve(skills={"stealth": 3})
    hero = game.shelve("Hero", is_player=True, sheet=sheet)
    offers = SYSTEMS["ryf"].advancement.purchases(sheet)
    stealth = next(offer.id for offer in offers if "stealth" in offer.id and offer.cost == 4)
    experience.award(game.campaign, hero.id, 5, "The ford")
    experience.buy(game.campaign, hero.id, stealth)
    with pytest.raises(RuleBreach, match="costs 5"):
        experience.buy(game.campaign, hero.id, stealth)
    hero = library.character(game.campaign, hero.id)
    assert ([entry.amount for entry in hero.ledger], hero.sheet.points("stealth")) == ([5, -4], 4)


def test_marca_splits_the_slain_equally_and_conduct_is_settled_with_the_award(game):
    average = SYSTEMS["marca"].sheets.blank()
    heroes = [game.shelve(name, is_player=True, sheet=average) for name in "AB"]
    game.shelve("Rat", sheet=SYSTEMS["marca"].sheets.blank().overridden("xp", 25))
    experience.note_conduct(game.campaign, heroes[0].id, Conduct(is_reward=True))
    game.do("add A", "add B", "add 4 Rat", "damage Rat 1, Rat 2, Rat 3 99")
    assert experience.proposed_award(game.campaign, game.campaign.fight).each == 37
    experience.award_party(game.campaign, {game["A"].id: 47, game["B"].id: 37})
    assert [(c.experience, c.conduct) for c in library.party(game.campaign)] == [(47, ()), (37, ())]


def test_hunger_takes_the_whole_party_in_one_step(game):
    game.do("add 2 P side=party")
    hunger = action_of("hunger", SYSTEMS["ryf"])
    party.downtime(game.table, hunger, list(game.campaign.fight.combatants), {"days": 3})
    assert [game.health(name) for name in game.names] == [14, 14]
    game.do("undo")
    assert [game.health(name) for name in game.names] == [20, 20]


def test_a_secret_roll_covers_the_party_alone_and_is_marked_secret(game):
    done = game.do("add 2 P side=party", "add Foe physique=5", "secreta advertir 15")
    assert [event.lines()[0][:3] for event in done.events[1:]] == ["P 1", "P 2"]
    assert all(event.secret for event in done.events)


def test_the_catalogue_can_be_edited_without_touching_sheets(game):
    guard, system = game.shelve("Guard"), SYSTEMS["ryf"]
    weapons = system.sheets.gear_kinds()[0]
    club = guard.sheet.weapons[0].evolve(damage="9d6")
    catalogues.set_catalogue(game.campaign, system, weapons, (club,))
    game.reopen()
    assert catalogues.catalogue(game.campaign, system, weapons) == (club,)
    assert library.character(game.campaign, guard.id) == guard


def test_notes_are_searched_without_accents(game):
    game.do("note El barquero mintió", "note Buy rope")
    assert [note.name for note in pages.search(game.campaign, "MINTIO")] == ["El barquero mintió"]


def test_the_demo_has_a_fight_for_each_game_and_one_ready_to_start(game):
    fill_demo(game.campaign)
    assert (game.turn, len(game.names)) == ((0, None), 7)
    games = set()
    for encounter in encounters.prepared(game.campaign):
        game.do(f"encounter {encounter.name}")
        games.add(game.campaign.system.id)
        assert {c.side for c in game.campaign.fight.in_order()} == {"party", "enemy"}
    assert games == set(SYSTEMS)


def test_a_number_added_at_the_table_does_not_rename_the_player_character(game):
    hero = game.shelve("Aldara", is_player=True)
    game.do("add Aldara physique=5", "add Aldara", "damage Aldara 2 1")
    hero = library.character(game.campaign, hero.id)
    assert (hero.name, hero.sheet.harm.damage) == ("Aldara", 1)


@pytest.mark.parametrize(("copies", "damage"), [(1, 3), (2, 0)])
def test_an_npc_made_a_player_keeps_its_combatant_only_if_there_is_one(game, copies, damage):
    guard = game.shelve("Guard")
    game.do(f"add {copies} Guard")
    sheets.edit(game.campaign, Subject(CHARACTER, guard.id), is_player=True)
    game.do(f"{game.names[0]} -3")
    assert library.character(game.campaign, guard.id).sheet.harm.damage == damage


def test_a_new_character_buys_from_the_campaign_s_own_list_of_weapons(game):
    system, usual = SYSTEMS["chronicle"], weapon_table()["longsword"]
    own = usual.evolve(damage=3), usual.evolve(name=Bilingual("Sickle", "Hoz"))
    kind = next(each for each in system.sheets.gear_kinds() if each.slot == "weapons")
    catalogues.set_catalogue(game.campaign, system, kind, own)
    draft = making.stocked(game.campaign, Draft(name="Alys", gold=5))
    on_sale = [key for key, ware in draft.market().items() if ware.slot == "weapons"]
    for key in on_sale:
        draft = steps.edit(draft, "buy:weapons", key)
    assert draft.stags_spent == Draft().market()["longsword"].price
    making.create(game.campaign, Draft.model_validate_json(draft.model_dump_json()))
    (key,) = game.campaign.summaries()
    assert game.campaign.get(CHARACTER, key).sheet.weapons == own
