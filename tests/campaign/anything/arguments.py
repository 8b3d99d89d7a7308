"""The arguments that take more than a line to pick. `g` is a `Picker`."""

import base64

from gmscreen.campaign.backups import restoring, saving
from gmscreen.campaign.characters import destiny, handing, levels, library, party, qualities, sheets
from gmscreen.campaign.core import recycle_bin
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.exchange import exporting, importing, maps, merging, unit_lists
from gmscreen.campaign.houses import accounts, annals, armies, houses, new_houses, saved_shields
from gmscreen.campaign.relations import relations
from gmscreen.campaign.tourneys import tourneys
from gmscreen.heraldry.arms import OWN_PREFIX, Arms, Field, Group, Paint, Placing, solid
from gmscreen.heraldry.figures import OwnFigure
from gmscreen.model.bundle import Bundle
from gmscreen.model.house import months_due
from gmscreen.model.records import CHARACTER, COMBATANT, HOUSE, TOURNEY
from gmscreen.readers.unit_lists import read_unit_list
from gmscreen.rules.board.delve import Entry
from gmscreen.rules.board.drafting import edits, marking
from gmscreen.rules.board.planning import Moves
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.tourney.lances import EVERY_STANCE
from gmscreen.rules.combat import Request
from gmscreen.rules.marca.spells.catalogue import all_spells
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Bilingual
from tests.readers.samples import MAP, STAT_BLOCKS, UNIT_LIST

PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="
)
WEDGE = OwnFigure(
    id="0123456789ab", name="wedge", plural="wedges", outline="ink nonzero 0 M0 0L1000 0L0 500Z"
)
COMMANDS = (
    *("attack {0}", "{0} -3", "heal {0} 2", "condition {0} prone 1", "add {0}", "note {0}"),
    *("initiative {0} dice 3,7,9", "attack {0} total 30 damage 9", "counter {0} arrows -1"),
    *("place {0} 2,2", "door 6,5 quiet", "alias {0} as a stranger"),
    *("damage {0} 1d4", "{0} +1d8", "temp {0} 1d6", "add 1d2 {0}", "condition {0} prone 1d4"),
    *("act influence {0} technique seduce total 40", "objective {0} deceit", "act steel"),
    *("cast sleep on {0} anyway", "cast fireball by {0} anyway", "cast cure light by {0}"),
    *("month", "month: +1 Law", "wait 2 months resolve"),
    *("wait 1 week resolve", "condition {0} poisoned 2 days", "remind 1 day: {0}", "resolve"),
)


def quick_add(g):
    system = g.system()
    values = g.values(system.sheets.quick_fields())
    return g.table, g.text(), g.number(1, 3), system, values, g.either("party", "enemy")


def request(g):
    rules, fight, actor = g.campaign.system.actions, g.campaign.fight, g.actor()
    if offers := rules.follow_ups(fight):
        return g.one(offers)[1]
    action = g.either(rules.actions()[0], g.one(rules.actions()))
    weapon = g.one(rules.weapons(actor)).id if action.uses_weapon else ""
    if action.powers:
        weapon = g.one(list(all_spells()))
    asked = Request(actor.id, action.id, g.fighter().id, weapon, force=g.flag())
    return asked._replace(options=g.values(rules.parameters(fight, asked)))


def scene_value(g):
    scene = g.campaign.system.scene
    field = g.one((*scene.parts, *scene.columns(g.fighter())))
    return field, g.values([field]).get(field.id, field.value)


def condition(g):
    own = g.one(g.campaign.system.actions.conditions()).id
    return g.either(g.text(), own, "dormida", "surrendered")


def command(g):
    return g.one(COMMANDS).format(g.fighter().name)


def override(g, person):
    derived = g.one(sheets.system_of(person).sheets.derived(person.sheet))
    return derived.id, g.either(None, derived.minimum, derived.value + 1, derived.maximum)


def field_edit(g):
    subject, person, system = g.subject()
    section = g.one(system.sheets.sections(person.sheet))
    field = g.one([*section.adders, *(field for row in section.rows for field in row.fields)])
    return g.campaign, subject, field, g.value(field)


def gear(g, system):
    kind = g.one([*system.sheets.gear_kinds(), system.sheets.inventory()])
    return kind, tuple(g.some(system.sheets.starting_gear(kind.slot)))[: g.number(0, 3)]


def veteran(g):
    """Someone who has the experience for a level, if anyone has."""
    party = library.party(g.campaign)
    return g.one([each for each in party if levels.due(each)] or party).id


def gift(g):
    subject, person, system = g.subject()
    kind = g.one([*system.sheets.gear_kinds(), system.sheets.inventory()])
    return g.campaign, subject, kind, 0, g.one(handing.takers(g.campaign, person)).id


def check(g):
    subject, person, system = g.subject()
    return (
        g.campaign,
        g.table.dice,
        subject,
        g.one(system.checks.checks(person.sheet)).id,
        g.either(None, 12),
    )


def new_characters(g):
    if g.flag():
        return library.copies(g.campaign, g.character_ids())
    return [g.npc(), library.blank(g.campaign, g.system(), g.name(), is_player=g.flag())]


def edited_encounter(g):
    if g.flag():
        return encounters.blank(g.campaign)
    encounter = g.encounter()
    if g.flag():
        return encounters.with_player(encounter, g.character().id, g.flag())
    member = g.one(encounter.members).evolve(count=g.number(0, 3), hidden=g.flag())
    return encounters.with_member(encounter, member).evolve(notes=g.text())


def tourney(g):
    """The id of the one with the most entrants, so that the moves build on each other."""
    return max(
        [g.record(TOURNEY), *tourneys.prepared(g.campaign)], key=lambda t: len(t.entrants)
    ).id


def contest(g):
    return g.campaign, tourney(g), g.either("joust", "melee", "archery")


def entrant(g, campaign, tourney_id, *more):
    return campaign, tourney_id, *more, g.one(campaign.get(TOURNEY, tourney_id).entrants).id


def tactic(g):
    return g.one(EVERY_STANCE).evolve(cheats=g.flag(), breathes=g.flag())


def debt(g):
    return g.one(each.match for each in g.campaign.get(TOURNEY, tourney(g)).results if each.owed)


def side(g):
    return (HOUSE, g.house().id) if g.flag() else (CHARACTER, g.character().id)


def relation(g):
    centre = side(g)
    return g.one([*relations.of(g.campaign, centre), relations.blank(centre, side(g))])


def party_member(g):
    return g.one(c for c in g.campaign.fight.in_order() if c.side == "party")


def downtime(g):
    action = g.one(a for a in g.campaign.system.actions.actions() if a.kind == "downtime")
    return g.table, action, [party_member(g).id], {}


def recruit(g):
    rules = SYSTEMS["marca"].party
    scores = {score.id: g.number(3, 18) for score in rules.scores()}
    class_id = g.one(rules.classes()).id
    duty = g.one(rules.duties(class_id)).id
    return party.Recruit(g.text(), g.text(), "feminine", scores, class_id, duty)


def purchase(g):
    character = g.character()
    return character.id, g.one(
        sheets.system_of(character).advancement.purchases(character.sheet)
    ).id


def plan(g):
    moves = Moves(g.board(), g.token_id(), quietly=g.flag())
    return moves.plan(g.one(moves.reach) if g.flag() else g.square(g.board().dungeon, ".+^$"))


def entries(g):
    entry = Entry(text=Bilingual.same(g.name()), weight=2, damage=g.either("", "1d6"))
    return g.either(None, [], [entry])


def new_dungeon(g):
    return dungeons.blank(g.campaign) if g.flag() else dungeons.copy_of(g.campaign, g.dungeon())


def edited_dungeon(g):
    dungeon = g.board().dungeon if g.flag() else g.dungeon()
    corners = [(g.number(-2, dungeon.width), g.number(-2, dungeon.height)) for _ in range(2)]
    squares = edits.rectangle(*corners)
    match g.number(0, 4):
        case 3:
            return edits.Edited(marking.marked(dungeon, g.square(dungeon), g.square(dungeon)))
        case 0:
            return edits.dig(dungeon, squares)
        case 1:
            return edits.paint(dungeon, g.either(squares, squares[:1]), g.one("#+?^$"))
        case 2:
            return edits.erase(dungeon, squares)
    return edits.Edited(edits.with_remark(dungeon, g.square(dungeon, ".^$"), g.text()))


def house_edit(g):
    house = g.house()
    edit = g.either(
        ("name", g.text()),
        ("motto", g.text()),
        ("liege", house.id),
        ("shield", house.shield),
        ("members", ()),
        ("resources", house.resources | {"power": g.either(0, 50, 10**5)}),
    )
    return dict([edit])


def giver(g):
    house = g.house()
    return g.campaign, house.id, g.one(houses.givers(g.campaign, house)).id


def rolling_for_a_house(g):
    return g.campaign, g.table.dice, g.house().id


def holding(g):
    kind = g.one(accounts.catalogue_of(g.campaign))
    return Holding(id=0, kind=kind, domain=g.number(0, 2), option="archers", training="green")


def held(g):
    house = g.house()
    return g.campaign, house.id, g.one(house.holdings).id


def house_in_arrears(g):
    calendar = g.campaign.calendar
    return g.one(h.id for h in houses.houses(g.campaign) if months_due(calendar, h, calendar.now))


def house_with_omen(g):
    return g.one(h.id for h in houses.houses(g.campaign) if h.turn.omen is not None)


def annal(g):
    return g.one(annals.parts(g.campaign, g.house().id)).id


def shield(g):
    wedge = Group(figure=OWN_PREFIX + WEDGE.id, paint=solid("gules"), intended=g.flag())
    by_hand = Placing(across=g.either(0, -40), turn=g.either(15, 90), lift=g.either(0, 1))
    held = wedge.evolve(relation="holding", placings=(by_hand,))
    bearing = g.either(wedge, Group(figure="lion_rampant", paint=solid("or"), attached=(held,)))
    own = Arms(field=Field(paint=Paint(), groups=(bearing,)), motto=g.name())
    arms = own if g.flag() else new_houses.fresh_arms(g.campaign, None)
    if g.flag():
        return saved_shields.fresh(g.campaign, g.name(), arms)
    return g.one(saved_shields.shields(g.campaign)).evolve(arms=arms)


def costs(g):
    table = g.campaign.settings.unit_costs
    return g.either(table.other, table.with_cost("infantry", g.number(0, 9)), table.restored())


def unit_edit(g):
    edit = g.either(
        ("name", g.text()),
        ("count", g.number(0, 3)),
        ("types", tuple(g.some(tables.unit_types()))),
        ("ranks", {"fighting": g.number(0, 11)}),
        ("carries", g.unit().id),
        ("commander", g.character().id),
        ("away", g.flag()),
    )
    return dict([edit])


def order(g):
    commander = g.one(armies.commanders(g.campaign, g.house())).id
    return armies.order_of(g.campaign, commander), commander


def binned(g):
    return [(each.kind, each.key) for each in g.some(recycle_bin.contents(g.campaign))]


def _file_of(g, text):
    path = g.campaign.path.with_name("typed.txt")
    path.write_text(text, encoding="utf-8")
    return path


def _backup(g):
    """Takes another too, for a later move to go back to."""
    earlier = restoring.backups_of(g.campaign)
    if not earlier or g.flag():
        assert saving.back_up(g.campaign) is None
    return g.one(earlier).path


def _bundle(g):
    with Campaign(_backup(g), write=False) as earlier:
        return Bundle.from_json(exporting.everything(earlier).to_json())


def _vault(g):
    folder = g.campaign.path.with_name("vault")
    folder.mkdir(exist_ok=True)
    (folder / "map.png").write_bytes(PICTURE)
    (folder / "Inn.md").write_text(f"[[Road]] ![[map.png]] {g.either('#rest', '[[Inn]]')}")
    (folder / "Road.md").write_text("[back](Inn.md)")
    return folder


def _restoration(g):
    backup = _backup(g)
    return g.campaign, backup, g.some(restoring.differences(g.campaign, backup))


FROM_FILES = {
    importing.bring_in: lambda g: (
        g.campaign,
        importing.read_file(
            g.either(_vault(g), *(_file_of(g, g.either(MAP, STAT_BLOCKS, UNIT_LIST)),) * 3)
        ),
    ),
    merging.merge: lambda g: (g.campaign, _bundle(g)),
    maps.import_map: lambda g: (g.campaign, _file_of(g, MAP)),
    unit_lists.add_to_house: lambda g: (g.campaign, g.house(), read_unit_list(UNIT_LIST.encode())),
    restoring.restore_records: _restoration,
}


def quality(g):
    return g.one(list(qualities.catalogue(g.campaign).values()))


def chronicler(g):
    found = [each.id for each in library.shelved(g.campaign) if each.system == "chronicle"]
    return sheets.Subject(CHARACTER, g.one(found))


def destiny_use(g):
    """What somebody can spend on the last roll or, more rarely, with none."""
    people = [*((COMBATANT, key) for key in g.campaign.fight.combatants), chronicler(g)]
    uses = [use for key in people for use in destiny.uses(g.campaign, key)]
    return g.one([use for use in uses if use.test] or uses)
