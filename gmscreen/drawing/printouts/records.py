"""What a campaign has to print: the lists to choose from, and each record as a printout needs it.

Records are read as their turn comes, and one that has gone by then is passed over.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.campaign import (
    armies,
    armorial,
    dungeons,
    encounters,
    houses,
    library,
    people,
    scenes,
)
from gmscreen.campaign.campaign import Campaign
from gmscreen.drawing.printouts.boards import Board
from gmscreen.drawing.printouts.encounters import Muster
from gmscreen.drawing.printouts.houses import Ally, Pack
from gmscreen.drawing.printouts.npcs import Person
from gmscreen.model.character import Character
from gmscreen.model.encounter import Encounter
from gmscreen.model.records import CHARACTER, DUNGEON, ENCOUNTER, SHIELD, UNIT
from gmscreen.model.roster import Roster
from gmscreen.model.scene import Scene
from gmscreen.model.shield import Shield
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.roster import MAX_COMBATANTS, free_names
from gmscreen.text import msg, tr

# The key of the fight on the table, among the encounters.
FIGHT = "fight"


class Listed(NamedTuple):
    """One that is not `usual` is printed only if it is asked for, or there is no other."""

    key: str
    name: str
    usual: bool = True


def list_shields(campaign: Campaign) -> list[Listed]:
    return [Listed(shield.id, shield.name) for shield in armorial.shields(campaign)]


def list_houses(campaign: Campaign) -> list[Listed]:
    return [Listed(house.id, house.name) for house in houses.houses(campaign)]


def list_rosters(campaign: Campaign) -> list[Listed]:
    armed = {unit.house for unit in campaign.all(UNIT).values() if not unit.in_bin}
    return [each._replace(usual=each.key in armed) for each in list_houses(campaign)]


def list_people(campaign: Campaign) -> list[Listed]:
    """The library, and those who were made up at the table."""
    kept = library.search(campaign, library.Filter())
    listed = [Listed(each.id, each.name, not each.is_player) for each in kept]
    known = {each.key for each in listed}
    strays = (c for c in campaign.fight.in_order() if c.character_id not in known)
    return listed + [Listed(c.id, c.name, c.side == "enemy") for c in strays]


def list_encounters(campaign: Campaign) -> list[Listed]:
    prepared = [Listed(each.id, each.name) for each in encounters.prepared(campaign)]
    fight = Listed(FIGHT, tr("The fight on the table"), usual=False)
    return [fight] * bool(campaign.fight.combatants) + prepared


def list_dungeons(campaign: Campaign) -> list[Listed]:
    return [Listed(each.id, each.name) for each in dungeons.prepared(campaign)]


def _numbered(scene: Scene) -> Scene:
    """Namesakes get numbers, or their tokens could not be told apart. Each side counts its own,
    so that the players' tokens say nothing of the enemy."""
    counts = Counter((piece.side, piece.name) for piece in scene.pieces)
    names = {}
    for (side, name), count in counts.items():
        others = (other for its_side, other in counts if its_side == side and other != name)
        names[side, name] = iter(free_names(name, count, others) if count > 1 else [name])
    pieces = (piece._replace(name=next(names[piece.side, piece.name])) for piece in scene.pieces)
    return scene._replace(pieces=tuple(pieces))


class Records:
    def __init__(self, campaign: Campaign, keys: Sequence[str], *, handout: bool) -> None:
        self._campaign, self._keys, self._handout = campaign, keys, handout
        self._homes = {key: house for house in houses.houses(campaign) for key in house.members}

    def shields(self) -> list[Shield]:
        return list(filter(None, map(self._campaign.all(SHIELD).get, self._keys)))

    def people(self) -> Iterator[Person]:
        for key in self._keys:
            if combatant := self._campaign.fight.combatants.get(key):
                yield self._person(Character.copied(key, combatant))
            elif character := self._campaign.get(CHARACTER, key):
                yield self._person(character)

    def rosters(self) -> Iterator[Roster]:
        for key in self._keys:
            if house := houses.present(self._campaign, key):
                yield armies.roster_of(self._campaign, house)

    def packs(self) -> Iterator[Pack]:
        campaign = self._campaign
        for roster in self.rosters():
            liege = houses.liege_of(campaign, roster.house)
            allied = filter(None, (liege, *houses.banners_of(campaign, roster.house)))
            allies = [Ally(each, houses.arms_of(campaign, each), each is liege) for each in allied]
            members = (
                library.character(campaign, m.id) for m in houses.members(campaign, roster.house)
            )
            yield Pack(roster, allies, [self._person(member) for member in members])

    def musters(self) -> Iterator[Muster]:
        for key in self._keys:
            if key == FIGHT:
                everyone = list(self._campaign.fight.in_order())
                yield self._muster(tr("The fight on the table"), everyone, "")
            elif encounter := self._campaign.get(ENCOUNTER, key):
                yield self._muster(encounter.name, self._called_up(encounter), encounter.notes)

    def boards(self, *, for_players: bool = False) -> Iterator[Board]:
        for dungeon in filter(None, map(self._campaign.all(DUNGEON).get, self._keys)):
            scene = _numbered(scenes.prepared_scene(self._campaign, dungeon))
            if for_players or self._handout:
                heroes = tuple(piece for piece in scene.pieces if piece.side == "party")
                yield Board(
                    dungeon.name, msg("Players' map"), scenes.handout_scene(dungeon), heroes
                )
            else:
                yield Board(dungeon.name, msg("GM's map"), scene, scene.pieces, dungeon.notes)

    def _person(self, character: Character) -> Person:
        portrait, house = (
            people.portrait_of(self._campaign, character),
            self._homes.get(character.id),
        )
        arms = houses.arms_of(self._campaign, house) if house else None
        if self._handout:
            character = character.evolve(tier="")  # nobody should be told that they face filler
        return Person(
            character, portrait.image if portrait else "", house.name if house else "", arms
        )

    def _called_up(self, encounter: Encounter) -> list[Combatant]:
        """As they would come to the table, with the party."""
        system = encounters.system_of(self._campaign, encounter)
        party = library.living_party(self._campaign, system) if system else []
        everyone = [player.combatant(player.id, player.name) for player in party]
        for member, summary in encounters.present(self._campaign, encounter):
            if not summary.is_player:
                character = library.character(self._campaign, summary.id)
                count = min(member.count, MAX_COMBATANTS)
                for name in free_names(character.name, count, (c.name for c in everyone)):
                    everyone.append(character.combatant(name, name).evolve(hidden=member.hidden))
        return everyone

    def _muster(self, name: str, everyone: Sequence[Combatant], notes: str) -> Muster:
        kinds = {}
        for each in everyone:
            kept = self._campaign.get(CHARACTER, each.character_id) if each.character_id else None
            kinds[each.id] = self._person(kept or Character.copied(each.id, each))
        return Muster(name, everyone, kinds, notes)
