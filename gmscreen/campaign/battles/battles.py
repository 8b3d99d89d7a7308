"""The campaign's battles: making, finding and preparing one."""

from collections.abc import Collection, Sequence
from functools import cache

from gmscreen.campaign.characters import library
from gmscreen.campaign.core import lookup, scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import frays
from gmscreen.campaign.houses import armies, families, houses
from gmscreen.campaign.houses.new_families import OF_AGE
from gmscreen.model.character import Character
from gmscreen.model.kind import Key
from gmscreen.model.records import BATTLE, BATTLE_STATE, CHARACTER, ONLY, SCENE, UNIT, new_id
from gmscreen.model.relative import Relative
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import mustering, tables
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.landscapes import USUAL_HEIGHT, USUAL_WIDTH
from gmscreen.rules.chronicle.battle.state import (
    GAME,
    MOST_ENGINES,
    Battle,
    Battlefield,
    Counter,
    Role,
    Side,
)
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat.roster import clean_name, free_names
from gmscreen.rules.values import Value
from gmscreen.text import Message, UserError, msg, tr


def prepared(campaign: Campaign) -> list[Battle]:
    return lookup.by_name(campaign, BATTLE)


def on_table(campaign: Campaign) -> Battle | None:
    return scenes.on_table(campaign, BATTLE)


def in_play(campaign: Campaign) -> Battle:
    """The battle on the table, or the one that has lent it to a hero's fight."""
    scene = campaign.all(SCENE).get(ONLY)
    if scene and scene.battle:
        return required(campaign, scene.battle)
    raise UserError(msg("No battle is on the table. Type “battle” and its name."))


def required(campaign: Campaign, battle_id: str) -> Battle:
    found = campaign.get(BATTLE, battle_id)
    if found is None or found.in_bin:
        raise UserError(msg("That battle is no longer in the campaign."))
    return found


def fray_of(campaign: Campaign, battle_id: str, dice: Dice = None) -> Fray:
    """A battle as it stands, to read or to play on. Nothing is saved until `play.save`."""
    battle, state = required(campaign, battle_id), campaign.get(BATTLE_STATE, battle_id)
    if state is None or state.step == "placement":
        battle = _as_the_library_stands(campaign, _as_the_rosters_stand(campaign, battle))
    return frays.loaded(campaign, battle, dice)


def _as_the_rosters_stand(campaign: Campaign, battle: Battle) -> Battle:
    """Until a battle begins, its units follow their rosters, and any that are gone don't march.

    So does what the houses' artisans give.
    """

    @cache
    def crafts(house_id: str) -> set[str]:
        house = houses.present(campaign, house_id)
        return holdings.crafts(house) if house else set()

    if battle.has_good_walls != (has_good_walls := "walls" in crafts(battle.land)):
        battle = battle.evolve(has_good_walls=has_good_walls)
    troops = []
    for troop in battle.troops:
        line = campaign.get(UNIT, troop.line) if troop.line else None
        if line and not line.in_bin and mustering.is_fit(line, troop.place):
            unit, is_forged = mustering.alone(line, troop.place), "weapons" in crafts(troop.house)
            troops.append(troop.evolve(unit=unit, is_forged=is_forged, carries=line.carries))
        elif not (line or (troop.line and houses.present(campaign, troop.house))):
            troops.append(troop)  # a host's, or that of a house which this campaign lacks
    return battle if tuple(troops) == battle.troops else battle.evolve(troops=tuple(troops))


def _as_the_library_stands(campaign: Campaign, battle: Battle) -> Battle:
    """Until a battle begins, copies follow their characters. The dead and the binned stay away."""
    leaders = []
    for leader in battle.leaders:
        person = campaign.get(CHARACTER, leader.character)
        if person and (person.in_bin or person.is_dead):
            continue
        is_copy = person and not leader.in_person and person.sheet.system == GAME
        leaders.append(leader.evolve(sheet=person.sheet) if person and is_copy else leader)
    return battle if tuple(leaders) == battle.leaders else battle.evolve(leaders=tuple(leaders))


def planned(campaign: Campaign, name: str = "", house_ids: Sequence[str] = ()) -> Battle:
    """A new battle, not yet saved, with a side for each house. The second defends its own land."""
    if not name and len(house_ids) == 2:
        first, second = (houses.required(campaign, key).name[:80] for key in house_ids)
        name = tr("{first} against {second}", first=first, second=second)
    (name,) = free_names(clean_name(name or tr("Battle")), 1, (b.name for b in prepared(campaign)))
    battle = Battle(id=new_id(), name=name)
    battle = battle.evolve(field=Battlefield(width=USUAL_WIDTH, height=USUAL_HEIGHT))
    for house_id in house_ids:
        battle = with_house(campaign, battle, house_id)
    return battle


def with_house(
    campaign: Campaign, battle: Battle, house_id: str, side: str = "", *, banners: bool = False
) -> Battle:
    """Adds a house with all its units, as a new side or as an ally, and maybe its banner houses.

    Its member with most Status, or else its head, commands a new side. Whoever its roster attaches
    is a hero.
    """
    house = houses.required(campaign, house_id)
    if any(house.id in each.houses for each in battle.sides):
        raise UserError(msg("{name} is already in the battle.", name=house.name))
    if side:
        battle = with_side_changed(battle, side, houses=(*side_of(battle, side).houses, house.id))
    else:
        battle = mustering.with_side(battle, house.name, [house.id], is_players=house.part == "own")
        side = battle.sides[-1].id
        battle = battle.evolve(land=battle.land or house.id * battle.sides[-1].defends)
        if chief := max(
            _free_to_lead(campaign, battle, house.members), key=_standing, default=None
        ):
            battle = with_character(campaign, battle, side, chief.id, "commander")
        elif (head := families.family_of(campaign, house).holder("head")) and can_lead(
            campaign, head
        ):
            battle = with_relative(campaign, battle, side, head.id, "commander")
    lines = armies.units_of(campaign, house.id)
    battle = mustering.with_units(battle, side, lines)
    for line in lines:
        troop = next((each for each in battle.troops if each.line == line.id), None)
        if troop and _free_to_lead(campaign, battle, [line.commander]):
            battle = with_character(campaign, battle, side, line.commander, "hero")
            *others, hero = battle.leaders
            battle = battle.evolve(leaders=(*others, hero.evolve(joins=troop.id)))
    for banner in houses.banners_of(campaign, house) if banners else ():
        if not any(banner.id in each.houses for each in battle.sides):
            battle = with_house(campaign, battle, banner.id, side)
    return battle


def _free_to_lead(campaign: Campaign, battle: Battle, ids: Sequence[str]) -> list[Character]:
    """Those of them who are living CHFJR characters, and not yet in the battle."""
    taken = {leader.character for leader in battle.leaders}
    people = (campaign.get(CHARACTER, key) for key in ids if key and key not in taken)
    return [p for p in people if p and p.sheet.system == GAME and not (p.in_bin or p.is_dead)]


def _standing(person: Character) -> tuple[int, int]:
    assert isinstance(person.sheet, ChronicleSheet)
    return person.sheet.rank("status"), person.sheet.rank("warfare")


def with_host(battle: Battle, name: str, units: Sequence[Unit], side: str = "") -> Battle:
    """Adds units that belong to no house, as a new side or to one that is there."""
    battle = battle if side else mustering.with_side(battle, name)
    own = [unit.evolve(house="", id="") for unit in units]
    return mustering.with_units(battle, side_of(battle, side or battle.sides[-1].id).id, own)


def with_character(
    campaign: Campaign, battle: Battle, side: str, character_id: str, role: Role
) -> Battle:
    """Names a leader or a hero. An NPC who is not unique comes as a copy."""
    person = library.character(campaign, character_id)
    if not isinstance(person.sheet, ChronicleSheet):
        raise UserError(msg("{name} is not a CHFJR character.", name=person.name))
    if person.is_dead:
        raise UserError(msg("{name} has already died.", name=person.name))
    in_person = campaign.summaries()[person.id].keeps_wounds
    here = next((p for p in battle.leaders if in_person and p.character == person.id), None)
    if here and here.side == side:
        return mustering.with_role(battle, here.id, role)
    if here:
        raise UserError(msg("{name} is already in the battle.", name=person.name))
    (name,) = free_names(person.name, 1, (each.name for each in battle.leaders))
    more = {"character": person.id, "in_person": in_person, "is_player": person.is_player}
    return mustering.with_leader(battle, side_of(battle, side).id, name, role, person.sheet, **more)


def can_lead(campaign: Campaign, person: Relative) -> bool:
    """Whether someone of a family tree is alive and of age, and has no sheet to come with."""
    calendar = campaign.calendar
    is_of_age = person.born is None or calendar.age(person.born, calendar.now) >= OF_AGE
    return is_of_age and not (person.is_dead or person.character)


def with_relative(
    campaign: Campaign, battle: Battle, side: str, relative_id: str, role: Role
) -> Battle:
    """Names someone of a family tree, who has no sheet, a leader or a hero."""
    person, sheet = families.person(campaign, relative_id), mustering.plain_sheet()
    sheet = sheet.evolve(abilities=sheet.abilities | {"status": person.status})
    (name,) = free_names(person.name, 1, (each.name for each in battle.leaders))
    return mustering.with_leader(battle, side_of(battle, side).id, name, role, sheet)


def side_of(battle: Battle, side: str) -> Side:
    if found := next((each for each in battle.sides if each.id == side), None):
        return found
    raise UserError(msg("That side is not in the battle."))


def with_side_changed(battle: Battle, side: str, **changes: object) -> Battle:
    new = side_of(battle, side).checked_copy(**changes)
    return battle.evolve(sides=tuple(new if each.id == side else each for each in battle.sides))


def with_equipment(
    battle: Battle, troop_id: str, engines: Sequence[str], gear: Sequence[str]
) -> Battle:
    if unknown := [*(set(engines) - tables.ENGINES.keys()), *(set(gear) - tables.GEAR.keys())]:
        raise UserError(msg("“{text}” is no siege engine or gear.", text=unknown[0]))
    if len(engines) > MOST_ENGINES:
        raise UserError(msg("A unit works up to {limit} engines.", limit=MOST_ENGINES))
    changes = {"engines": tuple(engines), "gear": tuple(dict.fromkeys(gear))}
    return battle.evolve(
        troops=tuple(t.evolve(**changes) if t.id == troop_id else t for t in battle.troops)
    )


def add(campaign: Campaign, battle: Battle, *, to_table: bool = False) -> Done:
    key = BATTLE, battle.id
    label = msg("New battle: {name}", name=battle.name)
    return campaign.commit(label, {key: battle, **(scenes.opening(key) if to_table else {})})


def replace(
    campaign: Campaign, battle: Battle, label: Message | None = None, typing_in: str = ""
) -> Done:
    """Saves a battle as it has been prepared anew. Whoever has left it leaves its state too."""
    old = required(campaign, battle.id)
    changes: dict[Key, Value | None] = {(BATTLE, battle.id): battle.checked_copy()}
    state = campaign.get(BATTLE_STATE, battle.id)
    if state and (old.troops, old.leaders, old.sides) != (
        battle.troops,
        battle.leaders,
        battle.sides,
    ):
        troops, people = {t.id for t in battle.troops}, {p.id for p in battle.leaders}
        sides = {side.id for side in battle.sides}
        changes[BATTLE_STATE, battle.id] = state.evolve(
            counters={
                key: _among(now, troops) for key, now in state.counters.items() if key in troops
            },
            figures={
                key: now if now.attached in troops else now.evolve(attached="")
                for key, now in state.figures.items()
                if key in people
            },
            commands={key: now for key, now in state.commands.items() if key in sides},
            winner=state.winner if state.winner in sides else "",
        )
    label = label or msg("Edit the battle {name}", name=battle.name)
    return campaign.commit(label, changes, merge_key=(battle.id, typing_in) if typing_in else None)


def _among(now: Counter, troops: Collection[str]) -> Counter:
    """A counter that names no unit but these, since a new one may take an old number."""
    return now.evolve(
        aboard=now.aboard if now.aboard in troops else "",
        target="" if now.target.isdecimal() and now.target not in troops else now.target,
        near=tuple(key for key in now.near if key in troops),
    )


def edit(campaign: Campaign, battle_id: str, typing_in: str = "", **changes: object) -> Done:
    """Changes its name, notes, field, land, light, weather or settings."""
    if "name" in changes:
        changes["name"] = clean_name(str(changes["name"]))
    return replace(campaign, required(campaign, battle_id).checked_copy(**changes), None, typing_in)
