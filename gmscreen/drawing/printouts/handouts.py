"""What a campaign has to print for the players.

Each record is built anew from the fields that they may see, so a page can't give away the rest.
What is theirs comes whole, less the GM's notes: a player character, and a house that has one among
its members. Of anything else they get what everyone knows, unless the GM reveals its numbers.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.families import charts
from gmscreen.campaign.houses import armies, families, houses
from gmscreen.campaign.players import battle
from gmscreen.campaign.players.public_names import PublicNames
from gmscreen.campaign.players.public_parts import PublicParts
from gmscreen.campaign.players.sight import known
from gmscreen.drawing.printouts import records
from gmscreen.drawing.printouts.armies import UnknownArmy
from gmscreen.drawing.printouts.battles import Array
from gmscreen.drawing.printouts.boards import Board, players_board
from gmscreen.drawing.printouts.encounters import Muster
from gmscreen.drawing.printouts.houses import BANNER_HOUSE, LIEGE_HOUSE, Ally, Pack
from gmscreen.drawing.printouts.journal import Leaf
from gmscreen.drawing.printouts.npcs import Person, Stranger
from gmscreen.drawing.printouts.records import FIGHT, Listed, Records
from gmscreen.drawing.printouts.tourneys import Programme
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.passages import as_text
from gmscreen.model.records import CHARACTER, DUNGEON, ENCOUNTER, PAGE, TOURNEY
from gmscreen.model.roster import Roster
from gmscreen.model.shield import Shield
from gmscreen.rules.chronicle.houses import holdings
from gmscreen.rules.chronicle.houses.catalogue import Catalogue
from gmscreen.rules.chronicle.houses.estate import Episode, History, Holding
from gmscreen.rules.chronicle.houses.holdings import Books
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
    return [
        Listed(h.id, h.name, families.is_the_players(campaign, h)) for h in houses.houses(campaign)
    ]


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


class Handouts:
    """The chosen records as the players know them. It has a method for each of `Records`."""

    def __init__(self, campaign: Campaign, keys: Sequence[str], *, reveal: bool) -> None:
        self._campaign, self._keys, self._reveal = campaign, keys, reveal
        self._whole, self._names = Records(campaign, keys), PublicNames(campaign)
        self._parts = PublicParts(campaign)
        self._secret_kin = families.secret_characters(campaign)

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
            house, catalogue = pack.house, pack.books.catalogue
            roster = self._roster(house)
            family = charts.public(self._campaign, house, from_within=roster is not None)
            sworn = {each.id for each in houses.banners_of(self._campaign, house)}
            allies = [
                Ally(_as_all_know(other), arms, BANNER_HOUSE if other.id in sworn else LIEGE_HOUSE)
                for other, arms, _, is_sworn in pack.allies
                if is_sworn
            ]
            if roster is None:
                known = _from_outside(house, catalogue).evolve(notes=self._told(house))
                yield Pack(known, pack.arms, allies, Books(catalogue, pack.books.costs), family)
                continue
            whole = (member for member in pack.members if isinstance(member, Person))
            named = [
                (p.name, self._person(p)) for p in whole if p.character.id not in self._secret_kin
            ]
            members = [member for name, member in named if member.name == name]
            # An heir's holding bears their name, which only the family's tree may give away.
            heirs = holdings.of_group(house, catalogue, "heir")
            names = {card.name for card in family.cards.values()}
            held = (
                h.evolve(name="") if h in heirs and h.name not in names else h
                for h in house.holdings
            )
            known = roster.house.evolve(history=house.history, holdings=tuple(held))
            told = charts.public_chronicle(self._campaign, house)
            year = records.last_year(self._campaign, told)
            yield Pack(known, pack.arms, allies, pack.books, family, roster, members, year)

    def musters(self) -> Iterator[Muster]:
        for key in self._keys:
            if key == FIGHT:
                yield self._muster(list(known(self._campaign).values()))
            elif encounter := self._campaign.get(ENCOUNTER, key):
                everyone = records.called_up(self._campaign, encounter)
                yield self._muster(self._renamed([each for each in everyone if not each.hidden]))

    def programmes(self) -> Iterator[Programme]:
        for tourney in filter(None, map(self._campaign.all(TOURNEY).get, self._keys)):
            yield records.programme(self._campaign, tourney, is_public=True)

    def arrays(self) -> Iterator[Array]:
        for fray in self._whole.frays():
            own = [key for key, side in fray.sides.items() if side.is_players]
            picture = battle.public_map(self._campaign, fray)
            yield records.array(fray, picture, own, partial(battle.public_name, self._campaign))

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
        """Someone as the players know them. A house and arms would give away a mask or a secret."""
        whole = person.character
        name = name or self._names.of(whole)
        is_masked = name != whole.name or whole.id in self._secret_kin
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
        if not (self._reveal or families.is_the_players(self._campaign, house)):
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


def _from_outside(house: House, catalogue: Catalogue) -> House:
    """With its age, the names of its great events, and the lands and walls that anyone can see."""
    events = tuple(Episode(event=each.event) for each in house.history.episodes)
    seen = (
        Holding(id=each.id, kind=each.kind, name=each.name, domain=each.domain)
        for each, row in holdings.known(house, catalogue)
        if row.group in ("terrain", "feature", "stronghold") and not each.months
    )
    history = History(founding=house.history.founding, episodes=events)
    return _as_all_know(house).evolve(history=history, holdings=tuple(seen))
