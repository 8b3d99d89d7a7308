"""The campaign's dungeons, as they are prepared."""

from collections.abc import Sequence
from pathlib import Path

from gmscreen import atomic
from gmscreen.campaign.characters import library
from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.dungeons.play.map_edits import moved, shifted_play, without_recast
from gmscreen.campaign.journal import linking
from gmscreen.model.character import Character
from gmscreen.model.records import CHARACTER, DUNGEON, new_id
from gmscreen.readers.maps import write_map
from gmscreen.rules.board.drafting import edits
from gmscreen.rules.board.drafting.edits import Edited
from gmscreen.rules.board.drafting.regions import outwards
from gmscreen.rules.board.dungeon import (
    FLOOR,
    MAX_DEXTERITY,
    MAX_MOVEMENT,
    WALL,
    Dungeon,
    Figure,
    Square,
)
from gmscreen.rules.combat.board_rules import Profile
from gmscreen.rules.combat.roster import MAX_NAME_LENGTH, clean_name, free_names
from gmscreen.rules.fields import whole_number
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Message, UserError, msg, sort_key, tr

_NUMBERS = {
    "dexterity": (msg("Dexterity"), 1, MAX_DEXTERITY),
    "movement": (msg("Movement"), 0, MAX_MOVEMENT),
}


def prepared(campaign: Campaign) -> list[Dungeon]:
    kept = [dungeon for dungeon in campaign.all(DUNGEON).values() if not dungeon.in_bin]
    return sorted(kept, key=lambda dungeon: sort_key(dungeon.name))


def free_name(campaign: Campaign, name: str) -> str:
    return free_names(name[:MAX_NAME_LENGTH], 1, (d.name for d in prepared(campaign)))[0]


def blank(campaign: Campaign) -> Dungeon:
    return Dungeon(id=new_id(), name=free_name(campaign, tr("Dungeon")), rows=(WALL,))


def copy_of(campaign: Campaign, dungeon: Dungeon) -> Dungeon:
    return dungeon.evolve(id=new_id(), name=free_name(campaign, dungeon.name))


def add(campaign: Campaign, dungeon: Dungeon) -> Done:
    label = msg("Add the dungeon {name}", name=dungeon.name)
    return campaign.commit(label, {(DUNGEON, dungeon.id): dungeon})


def save(
    campaign: Campaign, edited: Edited, label: Message | None = None, typing_in: object = None
) -> Done:
    dungeon = edited.dungeon.evolve(origin=moved(edited.dungeon.origin, edited.shift))
    play = without_recast(campaign, dungeon, shifted_play(campaign, dungeon.id, edited.shift))
    return campaign.commit(
        label or msg("Edit the dungeon {name}", name=dungeon.name),
        {(DUNGEON, dungeon.id): dungeon, **play},
        merge_key=(dungeon.id, typing_in) if typing_in else None,
    )


def figure_of(character: Character, at: Square = (0, 0)) -> Figure:
    """A map figure for a character. It is numbered only on arrival, to tell of no others unseen."""
    figure = Figure(
        id=new_id(),
        name=character.name_of_one,
        at=at,
        side="party" if character.is_player else "enemy",
        character_id=character.id,
    )
    own = _profile(character)
    intelligent = bool(own and own.intelligent and not character.is_player)
    return figure.evolve(intelligent=intelligent, is_large=bool(own and own.is_large))


def as_played(campaign: Campaign, figure: Figure) -> Figure:
    """The figure with the public name, movement and reach that its sheet, if any, gives it."""
    character = campaign.get(CHARACTER, figure.character_id) if figure.character_id else None
    own = _profile(character) if character else None
    if character and not figure.public_name:
        figure = figure.evolve(public_name=character.public_name)
    if own is None:
        return figure
    is_unset = figure.movement is None and figure.dexterity is None
    return figure.evolve(
        movement=min(max(own.movement, 0), MAX_MOVEMENT) if is_unset else figure.movement,
        has_long_reach=figure.has_long_reach or "long" in own.weapons,
    )


def place(campaign: Campaign, dungeon: Dungeon, ids: Sequence[str], at: Square) -> Done:
    """Puts characters on and around a square or, with nobody chosen, an enemy with no sheet.

    A player character is on the map only once, and a figure that has no sheet takes the first's.
    """
    figures = [figure_of(library.character(campaign, key)) for key in ids]
    figures = figures or [Figure(id=new_id(), name=tr("Enemy"), at=at)]
    if dungeon.at(at) != FLOOR:
        raise UserError(edits.NEEDS_FLOOR)
    there = edits.figure_at(dungeon, at)
    if there and not there.character_id and ids:
        dungeon = edits.without_figure(dungeon, there)
        figures[0] = figures[0].evolve(id=there.id, facing=there.facing)
    for figure in figures:
        same = (f for f in dungeon.figures if f.character_id == figure.character_id)
        earlier = next(same, None) if figure.side == "party" else None
        if earlier:
            dungeon = edits.without_figure(dungeon, earlier)
        placed = (earlier or figure).evolve(at=_vacant(dungeon, at))
        dungeon = edits.with_figure(dungeon, placed)
    label = msg("Place {names}", names=names_label([figure.name for figure in figures]))
    return save(campaign, Edited(dungeon), label)


def retyped(figure: Figure, field: str, value: object) -> Figure:
    """The figure with one field as the GM gave it. An empty number goes back to the sheet's."""
    if field in _NUMBERS:
        value = whole_number(str(value), *_NUMBERS[field]) if value else None
    elif field == "name" or (field == "public_name" and str(value).strip()):
        value = clean_name(str(value))
    elif field == "public_name":
        value = ""
    return figure.checked_copy(**{field: value})


def export(campaign: Campaign, dungeon: Dungeon, path: Path) -> Done:
    """Saves a text map. It has no sheets, so each line says what the board would take from one."""
    figures = tuple(as_played(campaign, figure) for figure in dungeon.figures)
    notes = linking.portable(campaign, dungeon.notes)
    atomic.write_text(path, write_map(dungeon.evolve(figures=figures, notes=notes)))
    return Done(msg("Saved as {path}", path=str(path)))


def _profile(character: Character) -> Profile | None:
    rules = SYSTEMS[character.sheet.system].board
    return rules.profile(character.combatant(character.id, character.name)) if rules else None


def _vacant(dungeon: Dungeon, near: Square) -> Square:
    taken = {figure.at for figure in dungeon.figures}

    for square in outwards(dungeon, near):
        if square not in taken and dungeon.at(square) == FLOOR:
            return square
    raise UserError(msg("There is no free floor left in this room."))
