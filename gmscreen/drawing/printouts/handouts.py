"""What a campaign has to print for the players.

Each record is built anew from the fields that they may see, so a page can't give away the rest.
What is theirs comes whole, less the GM's notes: a player character, and a house that has one among
its members. Of anything else they get what everyone knows, unless the GM reveals its numbers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.houses import armies, houses
from gmscreen.campaign.players.public_names import PublicNames
from gmscreen.campaign.players.public_parts import PublicParts
from gmscreen.campaign.players.sight import known
from gmscreen.drawing.printouts import records
from gmscreen.drawing.printouts.armies import UnknownArmy
from gmscreen.drawing.printouts.boards import Board, players_board
from gmscreen.drawing.printouts.encounters import Muster
from gmscreen.drawing.printouts.houses import Pack
from gmscreen.drawing.printouts.journal import Leaf
from gmscreen.drawing.printouts.npcs import Person, Stranger
from gmscreen.drawing.printouts.records import FIGHT, Listed, Records
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.passages import as_text
from gmscreen.model.records import CHARACTER, DUNGEON, ENCOUNTER, PAGE
from gmscreen.model.roster import Roster
from gmscreen.model.shield import Shield
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.roster import free_names
from gmscreen.rules.combat.sightings import unnumbered
from gmscreen.text import sort_key, tr


def list_people(campaign: Campaign) -> list[Listed]:
    """The people on offer. Only player characters and those who were met are printed unasked.

    They are sorted by their printed names, as the true order would be a clue.
    """
    names = PublicNames(campaign)
    met = {key for each in known(campaign).values() for key in (each.id, each.character_id)}
    met |= {each.id for each in library.shelved(campaign) if each.is_player}

    def handed(each: Listed) -> Listed:
        is_met, name = each.key in met, names.by_key(each.key)
        return each._replace(usual=each.usual and is_met, unmet=not is_met, printed_as=name)

    listed = map(handed, records.list_people(campaign))
    return sorted(listed, key=lambda each: (each.usual, sort_key(each.printed_as), each.key))


def list_rosters(campaign: Campaign) -> list[Listed]:
    """The rosters on offer. The players' own are the usual ones, whoever has units."""
    return [Listed(h.id, h.name, _is_theirs(campaign, h)) for h in houses.houses(campaign)]


def list_encounters(campaign: Campaign) -> list[Listed]:
    """The fights on offer. One still to come is printed unasked only if there is no other."""
    listed = records.list_encounters(campaign)
    named = (each._replace(usual=each.key == FIGHT, printed_as=tr("Encounter")) for each in listed)
    return [each._replace(unmet=not each.usual and len(listed) > 1) for each in named]


def list_dungeons(campaign: Campaign) -> list[Listed]:
    listed = records.list_dungeons(campaign)
    return [each._replace(printed_as=tr("Players' map")) for each in listed]


def list_pages(campaign: Campaign) -> list[Listed]:
    """The pages that have a public part."""
    pages, name = campaign.all(PAGE), tr("For the players")
    listed = (each for each in records.list_pages(campaign) if pages[each.key].public.strip())
    return [each._replace(printed_as=name) for each in listed]


def _is_theirs(campaign: Campaign, house: House) -> bool:
    return any(member.is_player for member in houses.members(campaign, house))


class Handouts:
    """The chosen records as the players know them. It has a method for each of `Records`."""

    def __init__(self, campaign: Campaign, keys: Sequence[str], *, reveal: bool) -> None:
        self._campaign, self._keys, self._reveal = campaign, keys, reveal
        self._whole, self._names = Records(campaign, keys), PublicNames(campaign)
        self._parts = PublicParts(campaign)

    def shields(self) -> list[Shield]:
        """The chosen shields, whole: arms are made to be seen."""
        return self._whole.shields()

    def people(self) -> Iterator[Person | Stranger]:
        for person in self._whole.people():
            yield self._person(person, self._names.by_key(person.character.id))

    def rosters(self) -> Iterator[Roster | UnknownArmy]:
        for roster in self._whole.rosters():
            house = roster.house
            yield self._roster(house) or UnknownArmy(house.name, house.motto, roster.arms)

    def packs(self) -> Iterator[Pack]:
        for pack in self._whole.packs():
            allies = [ally._replace(house=_as_all_know(ally.house)) for ally in pack.allies]
            if roster := self._roster(pack.house):
                whole = (member for member in pack.members if isinstance(member, Person))
                named = [(each.name, self._person(each)) for each in whole]
                members = [member for name, member in named if member.name == name]
                yield Pack(roster.house, pack.arms, allies, roster, members)
            else:
                yield Pack(
                    _as_all_know(pack.house).evolve(notes=self._told(pack.house)), pack.arms, allies
                )

    def musters(self) -> Iterator[Muster]:
        for key in self._keys:
            if key == FIGHT:
                yield self._muster(list(known(self._campaign).values()))
            elif encounter := self._campaign.get(ENCOUNTER, key):
                everyone = records.called_up(self._campaign, encounter)
                yield self._muster(self._renamed([each for each in everyone if not each.hidden]))

    def boards(self) -> Iterator[Board]:
        for dungeon in filter(None, map(self._campaign.all(DUNGEON).get, self._keys)):
            yield players_board(self._campaign, dungeon, whole_floor=self._reveal)

    def pages(self) -> Iterator[Leaf]:
        for page in filter(None, (self._campaign.get(PAGE, key) for key in self._keys)):
            if public := self._parts.of(page):
                yield Leaf(public)

    def _told(self, record: Character | House) -> str:
        return as_text(self._parts.of(record))

    def _person(self, person: Person, name: str = "") -> Person | Stranger:
        """Someone as the players know them. A house and arms would see through a public name."""
        whole = person.character
        name = name or self._names.of(whole)
        is_masked = name != whole.name
        house, arms = ("", None) if is_masked else (person.house, person.arms)
        if not (whole.is_player or self._reveal):
            return Stranger(name, person.portrait, house, arms, self._told(whole))
        shown = Character(id=whole.id, name=name, sheet=whole.sheet, counters=whole.counters)
        shown = shown.evolve(notes=self._told(whole))
        if whole.is_player:
            shown = shown.evolve(
                player=whole.player, gender=whole.gender, role=whole.role, ledger=whole.ledger
            )
        return Person(shown, person.portrait, house, arms, person.age if whole.is_player else None)

    def _roster(self, house: House) -> Roster | None:
        """A house's army, or None if the players don't know the house from within."""
        if not (self._reveal or _is_theirs(self._campaign, house)):
            return None
        whole = armies.roster_of(self._campaign, house)
        profiles = tuple(p._replace(unit=p.unit.evolve(notes="")) for p in whole.army.profiles)
        commanders = filter(None, (self._campaign.get(CHARACTER, key) for key in whole.names))
        return whole._replace(
            house=_as_all_know(house).evolve(resources=house.resources, notes=self._told(house)),
            army=whole.army._replace(profiles=profiles, faults=()),
            names={
                **whole.names,
                **{each.id: self._names.of(each) for each in commanders},
            },
        )

    def _renamed(self, everyone: Sequence[Combatant]) -> list[Combatant]:
        """Gives public names, numbered so that no gap tells of someone who is not shown."""
        characters = (records.character_of(self._campaign, each) for each in everyone)
        public = ((each, self._names.of(each)) for each in characters)
        names = [each.name_of_one if name == each.name else name for each, name in public]
        numbered = {name: iter(free_names(name, n, ())) for name, n in Counter(names).items()}
        pairs = zip(everyone, names, strict=True)
        return [each.evolve(name=next(numbered[name])) for each, name in pairs]

    def _muster(self, shown: Sequence[Combatant]) -> Muster:
        """Who is in a fight, without the GM's name for it, which tends to tell its plot."""
        party = [each.name for each in shown if each.side == "party"]
        enemies = [each for each in shown if each.side == "enemy"]
        cards: list[Person | Stranger] = []
        for enemy in enemies:
            character = records.character_of(self._campaign, enemy)
            # Those made up at the table have a sheet each; the rest share one.
            is_alone = self._reveal and character.id == enemy.id
            name = enemy.name if is_alone else unnumbered(enemy.name)
            card = self._person(self._whole.person(character), name)
            cards += [card] * (card not in cards)
        in_full = enemies if self._reveal else []
        return Muster(tr("Encounter"), party, [each.name for each in enemies], in_full, cards)


def _as_all_know(house: House) -> House:
    return House(
        id=house.id, name=house.name, motto=house.motto, realm=house.realm, waters=house.waters
    )
