"""Turns the figures of a map into combatants."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.core.labels import names_label
from gmscreen.model.character import Character
from gmscreen.model.records import new_id
from gmscreen.rules.board.dungeon import Dungeon, Figure
from gmscreen.rules.board.outlining import sheet_for, token_for
from gmscreen.rules.board.position import Board
from gmscreen.rules.combat import AnySystem, Combatant, roster
from gmscreen.rules.preparation import Creature
from gmscreen.text import Message, fold, msg
from gmscreen.text.matching import spellings


def is_played_by(figure: Figure, combatant: Combatant) -> bool:
    return figure.character_id == combatant.character_id or fold(figure.name) == fold(
        combatant.name
    )


def namesakes(campaign: Campaign) -> dict[tuple[str, str], str]:
    """The ids of the library's NPCs, by their game and their folded name."""
    return {(s.system, fold(s.name)): s.id for s in library.shelved(campaign) if not s.is_player}


def namesake_of(figure: Figure, game: str, npcs: Mapping[tuple[str, str], str]) -> str | None:
    return npcs.get((game, fold(figure.name))) or npcs.get((game, _kind_of(figure)))


def _beasts(system: AnySystem) -> dict[str, Creature[Any]]:
    return {word: beast for beast in system.npcs.bestiary() for word in spellings(beast.name)}


def _kind_of(figure: Figure) -> str:
    return fold(figure.name).rstrip("0123456789").rstrip()


def recruit(
    campaign: Campaign, system: AnySystem, figures: Sequence[Figure], board: Board
) -> list[Combatant]:
    """Makes combatants of a map's figures. Each takes its own sheet, or that of a namesake in the
    library or the bestiary, or else one made from its line of the map."""
    fight = board.fight
    roster.require_room(fight, len(figures))
    names = _names(figures, (c.name for c in fight.in_order()))
    npcs = namesakes(campaign)
    beasts = _beasts(system)
    here = {c.character_id for c in fight.in_order()}
    recruits: list[Combatant] = []
    for figure, name in zip(figures, names, strict=True):
        key = namesake_of(figure, system.id, npcs)
        character = _character(campaign, system, figure.character_id) or (
            library.character(campaign, key) if key else None
        )
        alike = _figures_of(character, board, npcs) if character else []
        if character and character.comes_in_person(len(alike) or 1, [*fight.in_order(), *recruits]):
            combatant = character.in_person(new_id(), name)
        elif character and not (character.is_player and character.id in here):
            here.add(character.id)
            # A group's hit points go to its figures in the map's order, whenever each is met.
            given = dict(zip(alike, character.hit_points, strict=False))
            combatant = character.combatant(new_id(), name, given.get(figure.id))
        elif beast := beasts.get(_kind_of(figure)):
            combatant = Combatant(id=new_id(), name=name, sheet=beast.sheet, gender=beast.gender)
        else:
            combatant = Combatant(id=new_id(), name=name, sheet=sheet_for(figure, system))
        token = token_for(figure, combatant, system)
        public_name = figure.public_name or combatant.public_name
        combatant = combatant.evolve(is_neutral=figure.is_neutral, hidden=figure.hidden)
        recruits.append(combatant.evolve(side=figure.side, token=token, public_name=public_name))
    return recruits


def _figures_of(
    character: Character, board: Board, npcs: Mapping[tuple[str, str], str]
) -> list[str]:
    """The ids of the map's figures that take this character's sheet."""
    if not (character.hit_points or character.is_unique):
        return []  # it matters only to these, and a map may have a thousand figures
    return [
        each.id
        for each in board.dungeon.figures
        if (each.character_id or namesake_of(each, board.system.id, npcs)) == character.id
    ]


def stand_ins(
    campaign: Campaign, system: AnySystem, dungeon: Dungeon, heroes: Sequence[Combatant]
) -> Iterator[Message]:
    """Warns of those who play with another sheet than the GM may expect."""
    if made_up := [hero.name for hero in heroes if hero.character_id is None]:
        yield msg(
            "Not in the library, so joining the party with a basic sheet: {names}.",
            names=names_label(made_up),
        )
    npcs, beasts = namesakes(campaign), _beasts(system)
    bare = (f for f in dungeon.figures if f.side == "enemy" and not f.character_id)
    unknown = (f for f in bare if not (namesake_of(f, system.id, npcs) or _kind_of(f) in beasts))
    if names := list(dict.fromkeys(figure.name for figure in unknown)):
        yield msg(
            "In neither the library nor the bestiary, so with a basic sheet: {names}.",
            names=names_label(names),
        )
    linked = filter(None, (campaign.summaries().get(f.character_id) for f in dungeon.figures))
    if foreign := list(dict.fromkeys(s.name for s in linked if s.system != system.id)):
        yield msg(
            "Of another game, so playing here without their own sheet: {names}.",
            names=names_label(foreign),
        )


def _character(campaign: Campaign, system: AnySystem, character_id: str) -> Character | None:
    """A figure's character, if of this game: even from the bin, as the map was prepared with it."""
    summary = campaign.summaries().get(character_id)
    is_usable = summary is not None and summary.system == system.id
    return library.character(campaign, character_id) if is_usable else None


def _names(figures: Sequence[Figure], taken: Iterable[str]) -> list[str]:
    """Namesakes are numbered together."""
    known = list(taken)
    names: dict[str, str] = {}
    for folded in dict.fromkeys(fold(figure.name) for figure in figures):
        alike = [figure for figure in figures if fold(figure.name) == folded]
        free = roster.free_names(alike[0].name[: roster.MAX_NAME_LENGTH], len(alike), known)
        names |= {figure.id: name for figure, name in zip(alike, free, strict=True)}
        known += free
    return [names[figure.id] for figure in figures]
