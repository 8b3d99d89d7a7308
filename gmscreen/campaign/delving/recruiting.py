"""Turns the figures of a map into combatants."""

from collections.abc import Iterable, Sequence

from gmscreen.campaign import library
from gmscreen.campaign.campaign import Campaign
from gmscreen.model.character import Character
from gmscreen.model.records import new_id
from gmscreen.rules.board.dungeon import Figure
from gmscreen.rules.board.outlining import sheet_for, token_for
from gmscreen.rules.combat import AnySystem, Combatant, Fight, roster
from gmscreen.text import fold
from gmscreen.text.matching import spellings


def is_played_by(figure: Figure, combatant: Combatant) -> bool:
    return figure.character_id == combatant.character_id or fold(figure.name) == fold(
        combatant.name
    )


def recruit(
    campaign: Campaign, system: AnySystem, figures: Sequence[Figure], fight: Fight
) -> list[Combatant]:
    """Each takes its own sheet, or that of a namesake in the library or the bestiary, or else one
    made from its line of the map."""
    roster.require_room(fight, len(figures))
    names = _names(figures, (c.name for c in fight.in_order()))
    shelf = {s.id: s for s in library.shelved(campaign) if s.system == system.id}
    namesakes = {fold(s.name): s.id for s in shelf.values() if not s.is_player}
    beasts = {word: sheet for name, sheet in system.npcs.bestiary() for word in spellings(name)}
    here = {c.character_id for c in fight.in_order()}
    recruits = []
    for figure, name in zip(figures, names, strict=True):
        kind = fold(figure.name).rstrip("0123456789").rstrip()
        key = namesakes.get(fold(figure.name)) or namesakes.get(kind)
        character = _character(campaign, system, figure.character_id) or (
            library.character(campaign, key) if key else None
        )
        if character and not (character.is_player and character.id in here):
            here.add(character.id)
            combatant = character.combatant(new_id(), name)
        else:
            sheet = beasts.get(kind) or sheet_for(figure, system)
            combatant = Combatant(id=new_id(), name=name, sheet=sheet)
        recruits.append(
            combatant.evolve(side=figure.side, token=token_for(figure, combatant, system))
        )
    return recruits


def _character(campaign: Campaign, system: AnySystem, character_id: str) -> Character | None:
    """Even from the bin, since the map was prepared with it."""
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
