"""Between a battle's records and its rules. The fight's table needs it for a hero's fight."""

from gmscreen.campaign.core.campaign import Campaign, Dice
from gmscreen.model.kind import Key
from gmscreen.model.records import BATTLE, BATTLE_STATE, CHARACTER
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import GAME, Battle
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value


def loaded(campaign: Campaign, battle: Battle, dice: Dice = None) -> Fray:
    people = ((p.id, campaign.get(CHARACTER, p.character)) for p in battle.leaders if p.in_person)
    sheets = {key: c.sheet for key, c in people if c and isinstance(c.sheet, ChronicleSheet)}
    state = campaign.get(BATTLE_STATE, battle.id)
    return Fray(battle, state, campaign.context(SYSTEMS[GAME], dice), sheets)


def changed(campaign: Campaign, fray: Fray) -> dict[Key, Value | None]:
    """The state, and the characters whose sheets play has changed."""
    battle = fray.battle
    changes: dict[Key, Value | None] = {(BATTLE_STATE, battle.id): fray.state}
    if battle is not campaign.get(BATTLE, battle.id):
        changes[BATTLE, battle.id] = battle
    for person in fray.people.values():
        behind = person.in_person and campaign.get(CHARACTER, person.leader.character)
        if behind and behind.sheet is not person.sheet:
            changes[CHARACTER, behind.id] = behind.evolve(sheet=person.sheet)
    return changes
