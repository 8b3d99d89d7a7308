"""What a campaign has to print for the GM: the lists to choose from, and each record whole.

Records are read as their turn comes, and one that has gone by then is passed over.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from gmscreen.campaign.battles import battles, war_maps
from gmscreen.campaign.characters import library, sheets
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.dungeons import dungeons
from gmscreen.campaign.encounters import encounters
from gmscreen.campaign.families import charts
from gmscreen.campaign.houses import accounts, annals, armies, families, houses, saved_shields
from gmscreen.campaign.journal import linking, pages, reading
from gmscreen.campaign.relations import relations
from gmscreen.campaign.tourneys import standings, tourneys
from gmscreen.drawing.pages.prose import dotted
from gmscreen.drawing.printouts.battles import Array
from gmscreen.drawing.printouts.boards import Board, gm_board
from gmscreen.drawing.printouts.encounters import Muster
from gmscreen.drawing.printouts.house_parts import Line
from gmscreen.drawing.printouts.houses import BANNER_HOUSE, LIEGE_HOUSE, Ally, Pack
from gmscreen.drawing.printouts.journal import Leaf
from gmscreen.drawing.printouts.npcs import Person
from gmscreen.drawing.printouts.tourneys import Programme
from gmscreen.model.character import Character
from gmscreen.model.encounter import Encounter
from gmscreen.model.house import Entry, House
from gmscreen.model.records import CHARACTER, DUNGEON, ENCOUNTER, HOUSE, PAGE, SHIELD, TOURNEY, UNIT
from gmscreen.model.relation import worded
from gmscreen.model.roster import Roster
from gmscreen.model.shield import Shield
from gmscreen.model.tourney import Tourney
from gmscreen.model.war_map import Pennant, WarMap
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.chronicle.battle import command, legality, pieces
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.tables import FORMATIONS
from gmscreen.rules.chronicle.tourney.prizes import dragons
from gmscreen.rules.chronicle.tourney.state import CONTEST_NAMES
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.roster import MAX_COMBATANTS, free_names
from gmscreen.text import Text, labelled, listing, msg, sort_key, tr

# The key of the fight on the table, among the encounters.
FIGHT = "fight"


class Listed(NamedTuple):
    """A record on offer.

    One that is not `usual` is printed only if it is asked for, or there is no other; one that is
    `unmet`, only if it is asked for. `printed_as` is its name on the page, where that differs.
    """

    key: str
    name: str
    usual: bool = True
    unmet: bool = False
    printed_as: str = ""


def list_shields(campaign: Campaign) -> list[Listed]:
    return [Listed(shield.id, shield.name) for shield in saved_shields.shields(campaign)]


def list_houses(campaign: Campaign) -> list[Listed]:
    return [Listed(house.id, house.name) for house in houses.houses(campaign)]


def list_rosters(campaign: Campaign) -> list[Listed]:
    armed = {unit.house for unit in campaign.all(UNIT).values() if not unit.in_bin}
    return [each._replace(usual=each.key in armed) for each in list_houses(campaign)]


def list_people(campaign: Campaign) -> list[Listed]:
    """The people on offer: the library, and those who were made up at the table."""
    kept = library.search(campaign, library.Filter())
    listed = [Listed(each.id, each.name, not each.is_player) for each in kept]
    known = {each.key for each in listed}
    strays = (c for c in campaign.fight.in_order() if c.character_id not in known)
    return listed + [Listed(c.id, c.name, c.side == "enemy") for c in strays]


def list_encounters(campaign: Campaign) -> list[Listed]:
    prepared = [Listed(each.id, each.name) for each in encounters.prepared(campaign)]
    fight = Listed(FIGHT, tr("The fight on the table"), usual=False)
    return [fight] * bool(campaign.fight.combatants) + prepared


def list_tourneys(campaign: Campaign) -> list[Listed]:
    return [Listed(each.id, each.name) for each in tourneys.prepared(campaign)]


def list_battles(campaign: Campaign) -> list[Listed]:
    return [Listed(each.id, each.name) for each in battles.prepared(campaign)]


def list_dungeons(campaign: Campaign) -> list[Listed]:
    return [Listed(each.id, each.name) for each in dungeons.prepared(campaign)]


def list_pages(campaign: Campaign) -> list[Listed]:
    kept = (Listed(page.id, page.name or tr("Untitled")) for page in pages.search(campaign))
    return sorted(kept, key=lambda each: sort_key(each.name))


class Records:
    """The chosen records, with all their secrets."""

    def __init__(self, campaign: Campaign, keys: Sequence[str]) -> None:
        self._campaign, self._keys = campaign, keys
        self._homes = {key: house for house in houses.houses(campaign) for key in house.members}

    def shields(self) -> list[Shield]:
        return list(filter(None, map(self._campaign.all(SHIELD).get, self._keys)))

    def people(self) -> Iterator[Person]:
        for key in self._keys:
            if combatant := self._campaign.fight.combatants.get(key):
                yield self.person(Character.copied(key, combatant))
            elif character := self._campaign.get(CHARACTER, key):
                yield self.person(character)

    def rosters(self) -> Iterator[Roster]:
        for key in self._keys:
            if house := houses.present(self._campaign, key):
                roster = armies.roster_of(self._campaign, house).with_notes(self._readable)
                yield roster._replace(house=house.evolve(notes=self._notes(house)))

    def packs(self) -> Iterator[Pack]:
        campaign = self._campaign
        for roster in self.rosters():
            house = roster.house
            members = (library.character(campaign, m.id) for m in houses.members(campaign, house))
            yield Pack(
                house,
                roster.arms,
                list(self._allies(house)),
                accounts.books_of(campaign, house),
                charts.whole(campaign, house, with_members=False),
                roster,
                list(map(self.person, members)),
                last_year(campaign, annals.entries(campaign, house.id)),
                list(self._family_secrets(house)),
            )

    def musters(self) -> Iterator[Muster]:
        for key in self._keys:
            if key == FIGHT:
                everyone = list(self._campaign.fight.in_order())
                yield self._muster(tr("The fight on the table"), everyone, "")
            elif encounter := self._campaign.get(ENCOUNTER, key):
                yield self._muster(
                    encounter.name,
                    called_up(self._campaign, encounter),
                    self._readable(encounter.notes),
                )

    def programmes(self) -> Iterator[Programme]:
        for tourney in filter(None, map(self._campaign.all(TOURNEY).get, self._keys)):
            ransoms = [line for _, line in standings.ransoms(self._campaign, tourney)]
            whole = programme(self._campaign, tourney, is_public=False)
            yield whole._replace(ransoms=ransoms, notes=self._readable(tourney.notes))

    def frays(self) -> Iterator[Fray]:
        kept = {each.id for each in battles.prepared(self._campaign)}
        return (battles.fray_of(self._campaign, key) for key in self._keys if key in kept)

    def arrays(self) -> Iterator[Array]:
        for fray in self.frays():
            whole = array(fray, war_maps.of(self._campaign, fray), fray.sides, lambda p: p.name)
            yield whole._replace(notes=self._readable(fray.battle.notes))

    def boards(self) -> Iterator[Board]:
        for dungeon in filter(None, map(self._campaign.all(DUNGEON).get, self._keys)):
            yield gm_board(self._campaign, dungeon.evolve(notes=self._readable(dungeon.notes)))

    def pages(self) -> Iterator[Leaf]:
        for page in filter(None, (self._campaign.get(PAGE, key) for key in self._keys)):
            public = reading.passages(self._campaign, page.public)
            yield Leaf(public, page.title or tr("Note"), reading.gm_part(self._campaign, page))

    def person(self, character: Character) -> Person:
        portrait = sheets.portrait_of(self._campaign, character)
        house = self._homes.get(character.id)
        arms = houses.arms_of(self._campaign, house) if house else None
        noted = character.evolve(notes=self._notes(character))
        picture, age = portrait.image if portrait else "", sheets.age_of(self._campaign, character)
        return Person(noted, picture, house.name if house else "", arms, age)

    def _allies(self, house: House) -> Iterator[Ally]:
        campaign = self._campaign
        bonds: dict[str, list[Text]] = {house.liege: [LIEGE_HOUSE]}
        bonds |= {each.id: [BANNER_HOUSE] for each in houses.banners_of(campaign, house)}
        sworn = set(bonds)
        for each in relations.of(campaign, (HOUSE, house.id)):
            if each.second.house and each.word:
                bonds.setdefault(each.second.house, []).append(worded(each.word, "feminine"))
        for key, words in bonds.items():
            if other := houses.present(campaign, key):
                yield Ally(other, houses.arms_of(campaign, other), listing(*words), key in sworn)

    def _family_secrets(self, house: House) -> Iterator[Text]:
        family = families.family_of(self._campaign, house)
        for person in family.people:
            parent = family.kin.people.get(person.true_parent)
            true = labelled(msg("True parent"), parent.name) if parent else ""
            if told := dotted(true, self._readable(person.notes)):
                yield labelled(person.name, told)

    def _notes(self, record: Character | House) -> str:
        return self._readable("\n".join(filter(None, (record.public_notes, record.notes))))

    def _readable(self, text: str) -> str:
        return linking.readable(self._campaign, text)

    def _muster(self, name: str, everyone: Sequence[Combatant], notes: str) -> Muster:
        party = [each.name for each in everyone if each.side == "party"]
        enemies = [each for each in everyone if each.side == "enemy"]
        kinds = {c.id: c for c in (character_of(self._campaign, each) for each in enemies)}
        cards = list(map(self.person, kinds.values()))
        return Muster(name, party, [each.name for each in enemies], enemies, cards, notes)


def programme(campaign: Campaign, tourney: Tourney, *, is_public: bool) -> Programme:
    """What the heralds cry of a tourney: its host, its prizes and how each contest stands."""
    host = houses.present(campaign, tourney.host)
    facts: list[Text] = [host.name] if host else []
    facts += (labelled(CONTEST_NAMES[key], dragons(n)) for key, n in tourney.prizes.items() if n)
    contests = [standings.of(campaign, tourney, key, is_public=is_public) for key in CONTEST_NAMES]
    arms = houses.arms_of(campaign, host) if host else None
    return Programme(tourney.name, facts, arms, contests)


def array(
    fray: Fray,
    picture: WarMap,
    known_sides: Collection[str],
    name_of: Callable[[pieces.Person], str],
) -> Array:
    """A battle's picture, with the numbers of those of its units whose sides are known."""
    shown, places = {token.number for token in picture.tokens}, war_maps.liveries(fray)
    known = {key: p for key, p in fray.pieces.items() if p.side in known_sides and key in shown}
    leaders = [
        (
            Pennant(name_of(person), places[person.side], person.role),
            labelled(msg("Warfare"), command.warfare(person).expression.notation()),
        )
        for person in fray.people.values()
        if person.side in known_sides
    ]
    formations = list(FORMATIONS.values()) if fray.battle.formations else []
    sky = fray.ground.light.name, fray.ground.weather.name
    return Array(picture, sky, known, leaders, legality.in_use(fray), formations)


def last_year(campaign: Campaign, entries: Sequence[Entry]) -> list[Line]:
    """The lines of a chronicle for the year that ends with its latest, by date."""
    calendar = campaign.calendar
    start = max((each.at for each in entries), default=0) - calendar.days_a_year * DAY
    recent = sorted((each for each in entries if each.at > start), key=lambda each: each.at)
    return [Line(calendar.day_text(e.at), e.text, e.shift, e.story) for e in recent]


def character_of(campaign: Campaign, combatant: Combatant) -> Character:
    """A combatant's record in the library, or a copy of one who was made up at the table."""
    kept = campaign.get(CHARACTER, combatant.character_id) if combatant.character_id else None
    return kept or Character.copied(combatant.id, combatant)


def called_up(campaign: Campaign, encounter: Encounter) -> list[Combatant]:
    """An encounter's members as they would come to the table, with the party."""
    party = encounters.party_of(campaign, encounter)
    everyone = [player.combatant(player.id, player.name) for player in party]
    for member, summary in encounters.present(campaign, encounter):
        if not summary.is_player:
            character = library.character(campaign, summary.id)
            count = min(member.count, MAX_COMBATANTS)
            given = iter(character.hit_points)
            for name in free_names(character.name_of_one, count, (c.name for c in everyone)):
                if character.comes_in_person(count, everyone):
                    copy = character.in_person(name, name)
                else:
                    copy = character.combatant(name, name, next(given, None))
                everyone.append(copy.evolve(hidden=member.hidden))
    return everyone
