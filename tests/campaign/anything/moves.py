"""Every operation, with a way to pick its arguments. `g` is a `Picker`."""

from functools import partial
from typing import NamedTuple, get_args

from gmscreen.campaign.backups import checking
from gmscreen.campaign.calendar import due, editing, reminders, waiting
from gmscreen.campaign.calendar.offer import Answer
from gmscreen.campaign.characters import (
    catalogues,
    destiny,
    experience,
    groups,
    handing,
    levels,
    library,
    loot,
    making,
    party,
    qualities,
    sheets,
    unique,
)
from gmscreen.campaign.commands.verbs import run_command
from gmscreen.campaign.core import recycle_bin, scenes, settings
from gmscreen.campaign.dungeons import dungeons, find_tables, random_dungeons
from gmscreen.campaign.dungeons.play import entering
from gmscreen.campaign.dungeons.play.playing import Delving
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.families import milestones, people
from gmscreen.campaign.fight import amounts, intrigues, rolls
from gmscreen.campaign.fight import scenes as staging
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import annals, armies, houses, new_houses, saved_shields
from gmscreen.campaign.journal import folders, pages
from gmscreen.campaign.nights import nights
from gmscreen.campaign.players import naming
from gmscreen.campaign.relations import relations
from gmscreen.campaign.stewardship import (
    banner_houses,
    estates,
    founding,
    giving,
    house_actions,
    months,
    passing_months,
    spoils,
)
from gmscreen.campaign.tourneys import entrants, jousting, melee, shooting, tourneys
from gmscreen.model import records
from gmscreen.model.character import Conduct
from gmscreen.model.kind import KINDS
from gmscreen.model.page import Picture
from gmscreen.model.records import new_id
from gmscreen.rules.board.drafting.stocking import Expedition
from gmscreen.rules.chronicle.army.tables import realms
from gmscreen.rules.chronicle.effects import Effect
from gmscreen.rules.chronicle.houses.settings import Amendment
from gmscreen.rules.chronicle.houses.war import Spoils
from gmscreen.rules.chronicle.making.draft import Draft
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.scope import Scope
from tests.campaign.anything import arguments as a
from tests.campaign.anything import battle_moves

SIDES, SOUGHT = ("party", "enemy"), ("treasure", "traps")
ROLLS = ("1o3d10+8 vs 15", "4D+2B # climb", "4d6kh3", "2d6!", "5d 6", "6x4d6r1d1", "3d6x10>=100")


class Call(NamedTuple):
    """For an operation that needs keywords. The others' arguments are a plain tuple."""

    arguments: tuple
    keywords: dict


def call(*arguments, **keywords):
    return Call(arguments, keywords)


def destiny_use(table, use):
    return use.run(table.campaign, table.dice)


FIGHT = {
    Table.add_quick: a.quick_add,
    Table.add_characters: lambda g: (g.table, [(g.either(g.npc, g.character)(), g.number(1, 2))]),
    Table.add_groups: lambda g: (g.table, [g.npc().evolve(count=3, hit_points=(4, 2))]),
    amounts.set_to: lambda g: (
        g.table,
        g.either("2d4", "-1d6"),
        "Health",
        5,
        (0, 9),
        partial(sheets.set_health, g.campaign, g.subject()[0]),
    ),
    Table.remove: lambda g: (g.table, g.fighter_ids()),
    Table.roll_initiative: lambda g: call(g.table, g.fighter_ids(), together=g.flag()),
    Table.type_initiative: lambda g: (g.table, g.fighter_ids(), g.number(-5, 30)),
    Table.move: lambda g: (g.table, g.fighter().id, g.either(None, g.fighter().id)),
    Table.start: lambda g: (g.table,),
    Table.next_turn: lambda g: (g.table,),
    Table.end: lambda g: (g.table,),
    Table.reset: lambda g: (g.table,),
    Table.act: lambda g: (g.table, a.request(g)),
    Table.damage: lambda g: (g.table, g.fighter_ids(), g.amount()),
    Table.heal: lambda g: (g.table, g.fighter_ids(), g.amount()),
    Table.set_temporary: lambda g: call(g.table, g.fighter_ids(), g.amount(), is_added=g.flag()),
    Table.set_health: lambda g: (g.table, g.fighter().id, g.amount(), g.either(None, 1, 30)),
    Table.impose: lambda g: (g.table, g.fighter_ids(), a.condition(g), g.either(None, 1, 2)),
    Table.lift: lambda g: (g.table, (c := g.fighter()).id, g.one(c.conditions).id),
    Table.set_hidden: lambda g: (g.table, g.fighter_ids(), g.flag()),
    Table.set_side: lambda g: (g.table, g.fighter_ids(), g.one(SIDES)),
    Table.set_neutral: lambda g: (g.table, g.fighter_ids(), g.flag()),
    Table.set_gender: lambda g: (g.table, g.fighter_ids(), g.either("masculine", "feminine")),
    Table.rename: lambda g: (g.table, g.fighter().id, g.text()),
    Table.set_notes: lambda g: (g.table, g.fighter().id, g.text()),
    Table.override: lambda g: (g.table, (c := g.fighter()).id, *a.override(g, c)),
    Table.set_counter: lambda g: (g.table, g.fighter().id, g.text(), g.either(None, 0, 12)),
    staging.stage: lambda g: g.either(
        (g.table, "fight"),
        (g.table, "intrigue", {"kind": g.either("simple", "standard", "complex")}),
    ),
    staging.set_value: lambda g: (g.table, g.fighter_ids(), *a.scene_value(g)),
    intrigues.set_disposition: lambda g: (
        g.table,
        g.fighter().id,
        g.fighter().id,
        g.either(None, 1, 5, 7),
    ),
    intrigues.set_repute: lambda g: (g.table, g.fighter().id, [g.either("cruel", "just")]),
    run_command: lambda g: (g.table, a.command(g)),
    rolls.roll: lambda g: (g.campaign, g.one(ROLLS)),
}
BOARD = {
    entering.enter: lambda g: (g.table, g.dungeon()),
    entering.lay_under: lambda g: (g.table, g.dungeon()),
    entering.start_afresh: lambda g: (g.table, g.dungeon()),
    entering.leave: lambda g: (g.table,),
    Delving.go: lambda g: (g.delving(), a.plan(g)),
    Delving.place: lambda g: (g.delving(), g.fighter().id, g.square(g.board().dungeon, ".+^$#")),
    Delving.bring_in: lambda g: (
        g.delving(),
        g.one(g.board().waiting),
        g.either(None, g.square(g.board().dungeon)),
    ),
    Delving.count_the_beaten: lambda g: (g.delving(),),
    Delving.place_the_rest: lambda g: (g.delving(),),
    Delving.lift: lambda g: (g.delving(), [g.token_id()]),
    Delving.face: lambda g: (g.delving(), g.token_id(), g.either("north", "west")),
    Delving.toggle_intelligent: lambda g: (g.delving(), g.token_id()),
    Delving.toggle_large: lambda g: (g.delving(), g.token_id()),
    Delving.gather: lambda g: (g.delving(), g.token_id()),
    Delving.close_door: lambda g: (g.delving(), g.token_id(), g.one(g.board().delve.opened)),
    Delving.swing_door: lambda g: (g.delving(), g.square(g.board().dungeon, "+/?")),
    Delving.set_door: lambda g: call(
        g.delving(), g.square(g.board().dungeon, "+/?"), is_open=g.flag(), quietly=g.flag()
    ),
    Delving.reveal: lambda g: (g.delving(), g.square(g.board().dungeon)),
    Delving.disclose: lambda g: (g.delving(), g.square(g.board().dungeon, "?^$")),
    Delving.search: lambda g: (g.delving(), [g.token_id()], g.one(SOUGHT)),
    Delving.play_enemies: lambda g: call(g.delving(), all_in_a_row=g.flag()),
    Delving.explore_on: lambda g: (g.delving(),),
    find_tables.set_entries: lambda g: (g.campaign, g.one(SOUGHT), a.entries(g)),
    dungeons.add: lambda g: (g.campaign, a.new_dungeon(g)),
    dungeons.save: lambda g: (g.campaign, a.edited_dungeon(g), None, g.either(None, "notes")),
    dungeons.place: lambda g: (g.campaign, (d := g.dungeon()), g.character_ids(), g.square(d)),
    random_dungeons.add_random: lambda g: (
        g.campaign,
        dungeons.blank(g.campaign),
        Expedition(g.number(3, 5), g.number(1, 4), g.number(1, 4)),
        g.dungeon() if g.flag() else None,
    ),
}
PEOPLE = {
    library.add: lambda g: (g.campaign, a.new_characters(g)),
    library.keep_combatants: lambda g: (g.campaign, g.fighter_ids()),
    library.edit_many: lambda g: (g.campaign, g.character_ids(), "main", g.text(), g.text()),
    sheets.edit: lambda g: call(g.campaign, g.subject()[0], "notes", notes=g.text()),
    unique.set_unique: lambda g: (g.campaign, g.character().id, g.flag()),
    relations.save: lambda g: (
        g.campaign,
        a.relation(g).evolve(note=g.text()),
        g.either("", "note"),
    ),
    relations.set_word: lambda g: (g.campaign, a.relation(g), g.either(g.text(), "liege", "madre")),
    relations.set_disposition: lambda g: (
        g.campaign,
        a.side(g),
        a.side(g),
        g.either(None, 1, 7, 8),
    ),
    sheets.rename: lambda g: (g.campaign, g.subject()[0], g.text()),
    naming.set_public_name: lambda g: (g.campaign, g.subject()[0], g.text()),
    sheets.edit_field: a.field_edit,
    sheets.override: lambda g: (g.campaign, (s := g.subject())[0], *a.override(g, s[1])),
    sheets.set_age: lambda g: (
        g.campaign,
        sheets.Subject(records.CHARACTER, g.character().id),
        str(g.amount()),
    ),
    sheets.set_health: lambda g: (g.campaign, g.subject()[0], g.amount()),
    groups.set_count: lambda g: (g.campaign, g.character().id, g.number(1, 6)),
    groups.set_hit_points: lambda g: (g.campaign, g.character().id, g.either("", "4, 7, 5", "0")),
    sheets.set_gear: lambda g: (g.campaign, (s := g.subject())[0], *a.gear(g, s[2])),
    sheets.set_portrait: lambda g: (g.campaign, g.character(), g.either(None, a.PICTURE)),
    sheets.roll_check: a.check,
    qualities.save: lambda g: (g.campaign, a.quality(g).evolve(effects=(Effect(on="health"),))),
    qualities.discard: lambda g: (
        g.campaign,
        g.one(qualities.own(g.campaign) or [a.quality(g)]).id,
    ),
    qualities.give: lambda g: (g.campaign, a.chronicler(g), a.quality(g)),
    destiny.end_story: lambda g: (g.campaign,),
    destiny_use: lambda g: (g.table, a.destiny_use(g)),
    catalogues.set_catalogue: lambda g: (g.campaign, (s := g.system()), *a.gear(g, s)),
    encounters.save: lambda g: (g.campaign, a.edited_encounter(g), g.either("", "notes")),
    encounters.enlist: lambda g: (g.campaign, g.encounter(), [g.either(g.npc, g.character)()]),
    encounters.set_count: lambda g: (
        g.table,
        (e := g.encounter()),
        g.one(e.members).character_id,
        g.either("1", "1d3"),
    ),
    encounters.start: lambda g: (g.table, g.encounter()),
    party.secret_roll: lambda g: (
        g.campaign,
        g.table.dice,
        g.one(party.shared_checks(g.campaign)).id,
        None,
    ),
    party.downtime: a.downtime,
    party.roll_scores: lambda g: (
        g.campaign,
        SYSTEMS["marca"],
        [(g.name(), score) for score in SYSTEMS["marca"].party.scores()],
    ),
    making.roll_age: lambda g: (g.campaign, g.table.dice, Draft(name=f"New {g.name()}")),
    making.roll_gold: lambda g: (g.campaign, g.table.dice, Draft(name=f"New {g.name()}")),
    making.create: lambda g: (g.campaign, Draft(name=g.name(), gold=9, bought={"courser": 1})),
    party.create: lambda g: (g.campaign, g.table.dice, SYSTEMS["marca"], [a.recruit(g)]),
    experience.award: lambda g: (g.campaign, g.character().id, g.amount(), g.text()),
    experience.award_party: lambda g: (g.campaign, {a.party_member(g).id: g.amount()}),
    levels.go_up: lambda g: (g.campaign, g.table.dice, a.veteran(g)),
    handing.give: a.gift,
    loot.buy: lambda g: (
        g.campaign,
        g.one(loot.party(g.campaign)).id,
        g.one(loot.on_sale(g.campaign)),
    ),
    loot.sell: lambda g: (g.campaign, g.one(loot.party(g.campaign)).id, "weapons", g.number(0, 1)),
    loot.count: lambda g: (g.campaign, g.table.dice, g.either("2d6×10 gp", g.text())),
    loot.share: lambda g: (
        g.campaign,
        "500 gp, 3 sp, a potion of healing",
        "",
        [g.one(loot.sharers(g.campaign)).id],
    ),
    experience.buy: lambda g: call(g.campaign, *a.purchase(g), force=g.flag()),
    experience.note_conduct: lambda g: (
        g.campaign,
        g.character().id,
        Conduct(is_reward=g.flag(), reason=g.text()),
    ),
}
HOUSES = {
    new_houses.found: lambda g: (g.campaign, new_id()),
    new_houses.generate: lambda g: (g.campaign, new_id(), g.house() if g.flag() else None),
    new_houses.settle: lambda g: (g.campaign, list(new_houses.region(g.campaign, "", 1, 1))),
    new_houses.give_family: lambda g: (g.campaign, g.house_without_kin()),
    people.add: lambda g: (
        g.campaign,
        g.house().id,
        new_id(),
        g.one(get_args(people.Tie)),
        g.kin(),
    ),
    people.edit: lambda g: call(
        g.campaign, g.kin(), name=g.text(), is_secret=g.flag(), true_parent=g.kin()
    ),
    people.set_age: lambda g: (g.campaign, g.kin(), g.either(None, 0, 30)),
    people.set_years_dead: lambda g: (g.campaign, g.kin(), g.either(None, 0, 30)),
    people.set_parents: lambda g: (g.campaign, g.kin(), [g.kin(), g.either("", g.kin())]),
    people.set_offices: lambda g: (
        g.campaign,
        g.kin(),
        g.house().id,
        [g.either("head", "heir", g.text())],
    ),
    people.remove: lambda g: (g.campaign, g.kin()),
    people.give_sheet: lambda g: (g.campaign, g.kin()),
    people.set_character: lambda g: (g.campaign, g.kin(), g.either("", g.character().id)),
    milestones.marry: lambda g: call(g.campaign, g.kin(), g.kin(), with_arms=g.flag()),
    milestones.annul: lambda g: (g.campaign, g.kin(), g.kin()),
    milestones.die: lambda g: (g.campaign, g.kin()),
    milestones.succeed: lambda g: (g.campaign, g.house().id, g.kin()),
    houses.edit: lambda g: call(g.campaign, g.house().id, g.either("", "x"), **a.house_edit(g)),
    houses.enrol: lambda g: (g.campaign, g.house().id, g.character_ids()),
    founding.roll_realm: a.rolling_for_a_house,
    founding.set_realm: lambda g: (g.campaign, g.house().id, g.one(realms())),
    founding.roll_resources: lambda g: (*a.rolling_for_a_house(g), g.either("", "law")),
    founding.roll_player_die: a.rolling_for_a_house,
    founding.roll_founding: lambda g: (*a.rolling_for_a_house(g), g.either(0, 3)),
    founding.roll_episode: lambda g: (*a.rolling_for_a_house(g), g.either(None, 0)),
    founding.edit_history: lambda g: call(g.campaign, g.house().id, scores={"law": g.amount()}),
    estates.add: lambda g: (g.campaign, g.house().id, a.holding(g)),
    estates.furnish: lambda g: (g.campaign, g.house().id),
    estates.edit: lambda g: call(*a.held(g), name=g.name()),
    estates.remove: lambda g: call(*a.held(g), is_destroyed=g.flag()),
    estates.amend: lambda g: (
        g.campaign,
        g.either("mine", "mill"),
        g.either(None, Amendment(group="wealth", name="Mill", cost=g.number(0, 20))),
    ),
    months.follow: lambda g: (g.campaign, g.house().id, g.either("", "followed", "own")),
    passing_months.pass_month: lambda g: (g.table, g.house().id),
    passing_months.play_month: lambda g: call(g.table, g.house().id, ["law"], rolls=g.flag()),
    passing_months.play_year: lambda g: call(g.campaign, passes=True),
    months.take_point: lambda g: (g.campaign, a.house_in_arrears(g), "power"),
    months.roll_fortune: lambda g: (
        g.campaign,
        g.table.dice,
        a.house_in_arrears(g),
        g.number(0, 1),
    ),
    months.settle_fortune: lambda g: (
        g.campaign,
        g.table.dice,
        a.house_with_omen(g),
        ["law"],
        g.text(),
    ),
    banner_houses.set_loyalty: lambda g: (g.campaign, g.house().id, g.either(3, 7)),
    house_actions.exchange: lambda g: (g.campaign, g.house().id, "wealth", "law", g.number(0, 3)),
    house_actions.retrain: lambda g: (g.campaign, g.unit().id, g.either("cavalry", "archers")),
    house_actions.begin_project: lambda g: (*a.rolling_for_a_house(g), a.holding(g)),
    house_actions.wage_war: lambda g: (g.campaign, g.house().id),
    house_actions.host_tournament: lambda g: (*a.rolling_for_a_house(g), "local", ["joust"]),
    spoils.after_battle: lambda g: (
        *a.rolling_for_a_house(g),
        g.either("", g.house().id),
        Spoils(g.number(0, 1), g.flag(), g.flag()),
        {g.unit().id: 1},
    ),
    giving.draw_coin: a.giver,
    giving.give: lambda g: (*a.giver(g), g.either("glory", "coin"), "wealth", g.either(1, 200)),
    giving.set_rate: lambda g: (g.campaign, g.either("glory", "coin"), g.number(0, 3)),
    annals.tell: lambda g: (g.campaign, a.annal(g), 0, g.text()),
    houses.give_arms: lambda g: (g.campaign, g.house().id, new_houses.fresh_arms(g.campaign, None)),
    saved_shields.save: lambda g: (
        g.campaign,
        a.shield(g),
        {a.WEDGE.id: a.WEDGE},
        g.either("", "x"),
    ),
    saved_shields.rename_figure: lambda g: (g.campaign, a.WEDGE.evolve(name=g.name())),
    armies.set_costs: lambda g: (g.campaign, a.costs(g)),
    armies.add: lambda g: (g.campaign, g.house().id, armies.copy_of(g.unit())),
    armies.edit: lambda g: call(g.campaign, g.unit().id, g.either("", "x"), **a.unit_edit(g)),
    armies.move: lambda g: (g.campaign, g.unit().id, g.either(-1, 1)),
    armies.set_health: lambda g: (g.campaign, (u := g.unit()).id, u.count - 1, g.amount()),
    armies.give_order: lambda g: (g.campaign, g.table.dice, g.unit().id, *a.order(g)),
    armies.roll_ability: lambda g: (
        g.campaign,
        g.table.dice,
        g.unit().id,
        "fighting",
        g.either(None, 9),
    ),
}
TOURNEYS = {
    tourneys.add: lambda g: call(g.campaign, tourneys.planned(g.campaign), to_table=g.flag()),
    tourneys.edit: lambda g: call(g.campaign, g.record(records.TOURNEY).id, name=g.text()),
    scenes.put_on_table: lambda g: (g.campaign, (records.TOURNEY, g.record(records.TOURNEY).id)),
    entrants.enter: lambda g: (*a.contest(g), [g.one(entrants.candidates(g.campaign))[0]]),
    entrants.make_up: lambda g: (*a.contest(g), g.number(2, 3), "filler", g.either("", g.text())),
    entrants.enter_jousters: a.contest,
    entrants.withdraw: lambda g: a.entrant(g, *a.contest(g)),
    entrants.mask: lambda g: (*a.entrant(g, g.campaign, a.tourney(g)), g.text()),
    entrants.keep: lambda g: a.entrant(g, g.campaign, a.tourney(g)),
    melee.start: lambda g: (g.campaign, g.table.dice, a.tourney(g)),
    shooting.shoot: lambda g: call(g.campaign, g.table.dice, a.tourney(g), to_the_end=g.flag()),
    shooting.name_winner: lambda g: a.entrant(g, g.campaign, a.tourney(g), "melee"),
    jousting.reopen: lambda g: (g.campaign, a.tourney(g)),
    jousting.make_draw: lambda g: (g.campaign, a.tourney(g)),
    jousting.call: lambda g: (g.campaign, a.tourney(g), g.number(1, 7)),
    jousting.ride: lambda g: (g.campaign, g.table.dice, a.tourney(g), [a.tactic(g), a.tactic(g)]),
    jousting.absorb: lambda g: (
        g.campaign,
        a.tourney(g),
        g.number(0, 1),
        g.either("injuries", "wounds"),
    ),
    jousting.conclude: lambda g: (g.campaign, a.tourney(g), g.either(None, 50), g.either(None, 1)),
    jousting.settle: lambda g: call(g.campaign, g.table.dice, a.tourney(g), only_this=g.flag()),
    jousting.pay: lambda g: (g.campaign, a.tourney(g), a.debt(g)),
    scenes.leave: lambda g: (g.campaign,),
}
BATTLES = battle_moves.moves(call)
THE_REST = {
    waiting.wait: lambda g: (
        g.table,
        g.either("3 days", "1d4 weeks", "dawn"),
        g.either("resting", "travelling"),
    ),
    waiting.resolve: lambda g: (g.table, Answer({each.key for each in due.pending(g.campaign)})),
    reminders.add: lambda g: (g.campaign, g.text(), g.number(-5, 5000)),
    reminders.edit: lambda g: (g.campaign, g.record(records.REMINDER), g.text(), g.number(0, 9)),
    editing.save: lambda g: (g.campaign, editing.Typed("Thaw, 20\nSnow", g.text(), "3/2", 298, "")),
    pages.write: lambda g: (
        g.campaign,
        pages.blank() if g.flag() else g.record(records.PAGE),
        g.text(),
    ),
    pages.add: lambda g: (
        g.campaign,
        pages.blank().evolve(public=f"[[{g.record(records.CHARACTER).name}]] [[{g.text()}]]"),
    ),
    pages.write_properties: lambda g: (g.campaign, g.record(records.PAGE), f"alias: {g.text()}"),
    pages.edit: lambda g: call(g.campaign, g.record(records.PAGE), title=g.text()),
    folders.put_in: lambda g: (g.campaign, g.record(records.PAGE), g.either("A/B", g.text())),
    folders.move: lambda g: (g.campaign, g.record(records.PAGE).folder, g.either("", g.text())),
    nights.start: lambda g: (g.campaign,),
    nights.end: lambda g: (g.table, {(g.character().id, "experience"): g.either("1d4", "", "9")}),
    pages.keep_picture: lambda g: (g.campaign, Picture.of(g.text().encode(errors="replace"))),
    recycle_bin.erase_unused_pictures: lambda g: (g.campaign,),
    settings.set_favourite: lambda g: (g.campaign, g.one(ROLLS), g.flag()),
    settings.set_house_rule: lambda g: (g.campaign, g.one(g.system().house_rules), g.flag()),
    settings.set_scope: lambda g: (g.campaign, Scope.of([g.system().id, g.either("", "houses")])),
    settings.set_start_time: lambda g: (g.campaign, g.either("", "20:30")),
    recycle_bin.discard: lambda g: (
        g.campaign,
        [(kind := g.one(k for k in KINDS.values() if k.has_bin), g.record(kind).id)],
    ),
    recycle_bin.restore: lambda g: (g.campaign, a.binned(g)),
    recycle_bin.erase: lambda g: (g.campaign, a.binned(g)),
    checking.set_aside: lambda g: (g.campaign,),
    **a.FROM_FILES,
}
AREAS = (FIGHT, BOARD, PEOPLE, HOUSES, TOURNEYS, BATTLES, THE_REST)
MOVES = {operation: pick for area in AREAS for operation, pick in area.items()}


def prepared(operation, picker):
    picked = MOVES[operation](picker)
    return picked if isinstance(picked, Call) else Call(picked, {})
