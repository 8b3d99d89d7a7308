"""Who competes in a tourney: entering them, and the sheet that each plays with."""

from collections.abc import Sequence
from functools import cache

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.houses import houses
from gmscreen.campaign.tourneys.tourneys import required
from gmscreen.heraldry.generator.rolling import random_arms
from gmscreen.model.character import Character
from gmscreen.model.house import House
from gmscreen.model.kind import Changes
from gmscreen.model.records import CHARACTER, TOURNEY, new_id
from gmscreen.model.tourney import Entrant, Tourney
from gmscreen.rules.chronicle.tourney.state import GAME, MOST_ENTRANTS, Contest
from gmscreen.rules.combat import Combatant
from gmscreen.rules.combat.roster import clean_name, free_names, require_game
from gmscreen.rules.fields import whole_number
from gmscreen.rules.npcs import generate
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import UserError, msg

USUAL_TIER = "secondary"
_ROLES = {"joust": "knight", "melee": "knight", "archery": "archer"}
_MOST_AT_ONCE = 32


def person_behind(campaign: Campaign, entrant: Entrant) -> Character | None:
    """The character who keeps what befalls this entrant."""
    character = campaign.get(CHARACTER, entrant.character) if entrant.in_person else None
    return character if character and character.sheet.system == GAME else None


def knight(campaign: Campaign, entrant: Entrant) -> Combatant:
    """An entrant as the rules take them, under the entrant's id."""
    person = person_behind(campaign, entrant)
    source = person or entrant
    side = "party" if person and person.is_player else "enemy"
    return _anyone().evolve(
        id=entrant.id, name=source.name, sheet=source.sheet, gender=source.gender, side=side
    )


@cache
def _anyone() -> Combatant:
    """One to copy, which is far quicker than making each of a large field afresh."""
    return Combatant.model_construct(id="", name="", sheet=SYSTEMS[GAME].sheets.blank())


def knights(campaign: Campaign, tourney: Tourney, contest: Contest) -> list[Combatant]:
    return [knight(campaign, each) for each in tourney.entered(contest)]


def candidates(campaign: Campaign) -> list[tuple[str, str]]:
    """The id and name of everyone in the library who could be entered."""
    found = library.search(campaign, library.Filter(system=GAME))
    return [(each.id, each.name) for each in found if not each.is_dead]


def of_party(campaign: Campaign) -> list[str]:
    if party := library.living_party(campaign, SYSTEMS[GAME]):
        return [each.id for each in party]
    raise UserError(msg("The party has no living CHFJR character."))


def of_house(campaign: Campaign, house: House) -> list[str]:
    able = (each for each in houses.members(campaign, house) if each.system == GAME)
    if living := [each.id for each in able if not each.is_dead]:
        return living
    raise UserError(msg("The house has no CHFJR character among its members."))


def enter(campaign: Campaign, tourney_id: str, contest: Contest, ids: Sequence[str]) -> Done:
    """Enters characters of the library. An NPC who is not unique enters as one more copy."""
    tourney, coming = _open_to_entries(campaign, tourney_id, contest), list[Entrant]()
    for character in (library.character(campaign, key) for key in dict.fromkeys(ids)):
        require_game(character.name, character.sheet, SYSTEMS[GAME])
        if character.is_dead:
            raise UserError(msg("The dead can't be entered: {name}.", name=character.name))
        known = (each for each in tourney.entrants if each.character == character.id)
        here = next((e for e in known if e.in_person or contest not in e.contests), None)
        taken = [each.name for each in (*tourney.entrants, *coming)]
        if here is None:
            # An NPC bears these until they have a house. A player's arms are not ours to invent.
            borne = [each.arms for each in (*tourney.entrants, *coming) if each.arms]
            arms = None if character.is_player else random_arms(campaign.chance, borne)
            here = _entrant(character, taken).evolve(character=character.id, arms=arms)
        coming.append(here)
    return _entered(campaign, tourney, contest, coming)


def enter_jousters(campaign: Campaign, tourney_id: str, contest: Contest) -> Done:
    """Enters everyone who is in the joust in another contest too."""
    tourney = _open_to_entries(campaign, tourney_id, contest)
    return _entered(campaign, tourney, contest, tourney.entered("joust"))


def make_up(
    campaign: Campaign,
    tourney_id: str,
    contest: Contest,
    count: int,
    tier: str = USUAL_TIER,
    name: str = "",
) -> Done:
    """Enters strangers with arms of their own. They stay out of the library until they are kept."""
    tourney = _open_to_entries(campaign, tourney_id, contest)
    count = whole_number(count, msg("How many"), 1, MOST_ENTRANTS)
    _require_room(len(tourney.entrants) + count)
    taken = [*library.names(campaign), *(each.name for each in tourney.entrants)]
    borne, coming = [each.arms for each in tourney.entrants if each.arms], list[Entrant]()
    while batch := min(count - len(coming), _MOST_AT_ONCE):
        for npc in generate(SYSTEMS[GAME], tier, _ROLES[contest], batch, campaign.chance, taken):
            stranger = Character.generated("", npc).evolve(name=clean_name(name or npc.name))
            borne.append(random_arms(campaign.chance, borne))
            coming.append(_entrant(stranger, taken).evolve(arms=borne[-1]))
            taken.append(coming[-1].name)
    return _entered(campaign, tourney, contest, coming)


def withdraw(campaign: Campaign, tourney_id: str, contest: Contest, entrant_id: str) -> Done:
    tourney = _open_to_entries(campaign, tourney_id, contest)
    entrant = tourney.entrant(entrant_id)
    entrant = entrant.evolve(contests=tuple(each for each in entrant.contests if each != contest))
    staying = tuple(each for each in _with(tourney, entrant).entrants if each.contests)
    label = msg("Withdraw {name}", name=knight(campaign, entrant).name)
    return campaign.commit(label, {(TOURNEY, tourney.id): tourney.evolve(entrants=staying)})


def mask(campaign: Campaign, tourney_id: str, entrant_id: str, alias: str) -> Done:
    """Makes a mystery knight, whose name and arms the players don't see. No alias unmasks them."""
    tourney = required(campaign, tourney_id)
    entrant = tourney.entrant(entrant_id).evolve(alias=clean_name(alias) if alias.strip() else "")
    label = msg("Public name of {name}", name=knight(campaign, entrant).name)
    return campaign.commit(label, {(TOURNEY, tourney.id): _with(tourney, entrant)})


def keep(campaign: Campaign, tourney_id: str, entrant_id: str) -> Done:
    """Makes a stranger or a copy into a unique NPC, with all that they have won and suffered."""
    tourney = required(campaign, tourney_id)
    entrant = tourney.entrant(entrant_id)
    if person := person_behind(campaign, entrant):
        raise UserError(msg("Already in the library: {names}.", names=person.name))
    original = campaign.get(CHARACTER, entrant.character) if entrant.character else None
    (name,) = free_names(entrant.name, 1, library.names(campaign))
    character = Character(
        id=new_id(),
        name=name,
        public_name=original.public_name if original else "",
        sheet=entrant.sheet,
        gender=entrant.gender,
        is_unique=True,
    )
    kept = _with(tourney, entrant.evolve(character=character.id, in_person=True))
    changes: Changes = {(CHARACTER, character.id): character, (TOURNEY, tourney.id): kept}
    return campaign.commit(msg("Add {names} to the library", names=name), changes)


def _entrant(character: Character, taken: Sequence[str]) -> Entrant:
    (name,) = free_names(character.name_of_one, 1, taken)
    return Entrant.model_construct(
        id=new_id(),
        name=name,
        sheet=character.sheet,
        gender=character.gender,
        in_person=character.keeps_wounds,
    )


def _open_to_entries(campaign: Campaign, tourney_id: str, contest: Contest) -> Tourney:
    tourney = required(campaign, tourney_id)
    if tourney.has_begun(contest):
        raise UserError(msg("That contest has begun, so its entries are closed."))
    return tourney


def _entered(
    campaign: Campaign, tourney: Tourney, contest: Contest, coming: Sequence[Entrant]
) -> Done:
    fresh = [e.evolve(contests=(*e.contests, contest)) for e in coming if contest not in e.contests]
    if not fresh:
        raise UserError(msg("There is nobody new to enter."))
    playing = tourney.contest if tourney.has_begun(tourney.contest) else contest
    tourney = _with(tourney, *fresh).evolve(contest=playing)
    _require_room(len(tourney.entrants))
    label = msg(
        "Enter {names} in {tourney}",
        names=names_label([each.name for each in fresh]),
        tourney=tourney.name,
    )
    return campaign.commit(label, {(TOURNEY, tourney.id): tourney})


def _require_room(count: int) -> None:
    if count > MOST_ENTRANTS:
        raise UserError(msg("A tourney takes at most {limit} entrants.", limit=MOST_ENTRANTS))


def _with(tourney: Tourney, *changed: Entrant) -> Tourney:
    everyone = {each.id: each for each in (*tourney.entrants, *changed)}
    return tourney.evolve(entrants=tuple(everyone.values()))
