"""The demo campaign's battle, from resources/demo_battle.toml. It is deployed, and not begun."""

from random import Random

from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import BATTLE, BATTLE_STATE, new_id
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import deploying, landscapes, mustering
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import GAME, Battle
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import HouseRules, RandomDice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value, game_table, name_of
from gmscreen.text import render


def demo_battle(records: Changes) -> dict[Key, Value]:
    """The first house of `records` defends its first domain against the last."""
    demo = game_table("demo_battle.toml")
    own, *_, rival = (each for each in records.values() if isinstance(each, House))
    units = [each for each in records.values() if isinstance(each, Unit)]
    people = {each.name: each for each in records.values() if isinstance(each, Character)}
    chance = Random(demo["seed"])
    field = landscapes.generate(demo["ground"], chance, *demo["size"])
    name, notes = render(name_of(demo)), render(name_of(demo["notes"]))
    battle = Battle(id=new_id(), name=name, notes=notes, land=own.id, field=field)
    for house in (rival, own):
        battle = mustering.with_side(battle, house.name, [house.id], is_players=house is own)
        marching = [unit for unit in units if unit.house == house.id]
        for row in demo["hired"] if house is rival else ():
            marching.append(Unit(id="", name=render(name_of(row)), **row["unit"]))
        battle = mustering.with_units(battle, battle.sides[-1].id, marching)
    theirs, ours = (side.id for side in battle.sides)
    battle = mustering.with_leader(
        battle, theirs, demo["enemy"], "commander", mustering.plain_sheet()
    )
    for role, who in demo["leaders"].items():
        person = people[who]
        assert isinstance(person.sheet, ChronicleSheet)
        more = {"character": person.id, "in_person": True, "is_player": person.is_player}
        battle = mustering.with_leader(battle, ours, person.name, role, person.sheet, **more)
    fray = Fray(battle, None, Context(SYSTEMS[GAME], RandomDice(chance), HouseRules(), chance))
    deploying.deploy(fray)
    return {(BATTLE, battle.id): battle, (BATTLE_STATE, battle.id): fray.state}
