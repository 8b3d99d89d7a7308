"""The kinds of record in a campaign. docs/architecture.md says how to add one."""

import secrets
from typing import TYPE_CHECKING

from gmscreen.model.kind import Kind
from gmscreen.model.settings import TableSettings
from gmscreen.rules import features
from gmscreen.rules.chronicle.army.costs import ArmySettings
from gmscreen.rules.chronicle.army.tables import GAME
from gmscreen.rules.chronicle.houses.settings import HouseSettings
from gmscreen.rules.mentions import plain
from gmscreen.rules.registry import GAMES
from gmscreen.text import Text, msg, render

if TYPE_CHECKING:
    from gmscreen.heraldry.figures import OwnFigure
    from gmscreen.model.calendar import Calendar, Reminder
    from gmscreen.model.catalogue import Catalogue
    from gmscreen.model.character import Character, Portrait
    from gmscreen.model.encounter import Encounter
    from gmscreen.model.house import Annal, House
    from gmscreen.model.page import Page, Picture
    from gmscreen.model.relation import Relation
    from gmscreen.model.relative import Relative
    from gmscreen.model.scene import OpenScene
    from gmscreen.model.shield import Shield
    from gmscreen.model.tourney import Tourney
    from gmscreen.rules.board.delve import Delve, FindTable, Slain
    from gmscreen.rules.board.dungeon import Dungeon
    from gmscreen.rules.chronicle.army.unit import Unit
    from gmscreen.rules.chronicle.battle.state import Battle, BattleState
    from gmscreen.rules.combat import Combatant, Tracker

# The id of a record of which a campaign has just one.
ONLY = "only"
_NO_PORTRAIT = msg("The portrait of {name} is missing.")


class Settings(ArmySettings, HouseSettings, TableSettings):
    """A campaign's settings: those that all games share, and those that a game adds."""


def _name_of_relation(relation: "Relation") -> Text:
    from gmscreen.model.relation import worded

    return worded(relation.word) or msg("Relation")


def _name_of_unit(unit: "Unit") -> Text:
    from gmscreen.rules.chronicle.army.profile import name_of_unit  # brings in half its game

    return name_of_unit(unit)


def _games_with_house_rules(settings: Settings) -> list[str]:
    on = settings.house_rules
    return [key for key, game in GAMES.items() if any(rule.id in on for rule in game.HOUSE_RULES)]


def _game_of_sheet(person: "Character | Combatant") -> list[str]:
    return [person.sheet.system]


def _game_in_id(table: "Catalogue | FindTable") -> list[str]:
    return [table.id.partition(":")[0]]


SETTINGS = Kind(
    "settings",
    Settings,
    msg("House rules, favourite rolls and unit costs"),
    needs_of=_games_with_house_rules,
)
TRACKER: "Kind[Tracker]" = Kind(
    "tracker",
    "gmscreen.rules.combat:Tracker",
    msg("The fight on the table"),
    is_at_table=True,
    needs_of=lambda t: [t.system or ""],
)
COMBATANT: "Kind[Combatant]" = Kind(
    "combatant",
    "gmscreen.rules.combat:Combatant",
    msg("At the table"),
    is_at_table=True,
    needs_of=_game_of_sheet,
)
CHARACTER: "Kind[Character]" = Kind(
    "character",
    "gmscreen.model.character:Character",
    msg("Character"),
    "account",
    needs_of=_game_of_sheet,
)
PORTRAIT: "Kind[Portrait]" = Kind(
    "portrait",
    "gmscreen.model.character:Portrait",
    msg("Portrait"),
    is_attachment=True,
    when_missing=_NO_PORTRAIT,
)
ENCOUNTER: "Kind[Encounter]" = Kind(
    "encounter",
    "gmscreen.model.encounter:Encounter",
    msg("Encounter"),
    "sword-cross",
    searched_text=lambda e: f"{e.name} {plain(e.notes)}",
)
# Files, exports and `links` call a page a note, as programs that read them expect.
PAGE: "Kind[Page]" = Kind(
    "note",
    "gmscreen.model.page:Page",
    msg("Page"),
    "note-text-outline",
    searched_text=lambda p: p.searched_text,
)
PICTURE: "Kind[Picture]" = Kind(
    "picture", "gmscreen.model.page:Picture", msg("Picture"), is_attachment=True
)
CATALOGUE: "Kind[Catalogue]" = Kind(
    "catalogue",
    "gmscreen.model.catalogue:Catalogue",
    msg("An edited catalogue of gear"),
    needs_of=_game_in_id,
)
SHIELD: "Kind[Shield]" = Kind(
    "shield", "gmscreen.model.shield:Shield", msg("Shield"), "shield-outline", needs=features.HOUSES
)
FIGURE: "Kind[OwnFigure]" = Kind(
    "figure", "gmscreen.heraldry.figures:OwnFigure", msg("Figure"), is_attachment=True
)
HOUSE: "Kind[House]" = Kind(
    "house",
    "gmscreen.model.house:House",
    msg("House"),
    "castle",
    needs=features.HOUSES,
    searched_text=lambda h: h.searched_text,
)
RELATIVE: "Kind[Relative]" = Kind(
    "relative",
    "gmscreen.model.relative:Relative",
    msg("Family or household"),
    "family-tree",
    needs=features.HOUSES,
    searched_text=lambda r: f"{r.name} {plain(r.notes)}",
)
ANNAL: "Kind[Annal]" = Kind(
    "annal", "gmscreen.model.house:Annal", msg("Part of a house's chronicle"), owner_field="house"
)
UNIT: "Kind[Unit]" = Kind(
    "unit",
    "gmscreen.rules.chronicle.army.unit:Unit",
    msg("Unit"),
    "flag-variant-outline",
    title=_name_of_unit,
    searched_text=lambda u: f"{render(_name_of_unit(u))} {plain(u.notes)}",
)
CALENDAR: "Kind[Calendar]" = Kind(
    "calendar", "gmscreen.model.calendar:Calendar", msg("Calendar"), "calendar-month-outline"
)
REMINDER: "Kind[Reminder]" = Kind(
    "reminder", "gmscreen.model.calendar:Reminder", msg("Reminder"), "bell-outline"
)
RELATION: "Kind[Relation]" = Kind(
    "relation",
    "gmscreen.model.relation:Relation",
    msg("Relation"),
    "link-variant",
    title=_name_of_relation,
    is_a_tie=True,
)
DUNGEON: "Kind[Dungeon]" = Kind(
    "dungeon",
    "gmscreen.rules.board.dungeon:Dungeon",
    msg("Dungeon"),
    "map-outline",
    needs=features.DUNGEONS,
    searched_text=lambda d: f"{d.name} {plain(d.notes)}",
)
DELVE: "Kind[Delve]" = Kind(
    "delve",
    "gmscreen.rules.board.delve:Delve",
    msg("Play in a dungeon"),
    needs_of=lambda delve: [features.DUNGEONS] if delve.is_on_table else [],
)
SLAIN: "Kind[Slain]" = Kind(
    "slain", "gmscreen.rules.board.delve:Slain", msg("Slain enemy"), is_at_table=True
)
FIND_TABLE: "Kind[FindTable]" = Kind(
    "find_table",
    "gmscreen.rules.board.delve:FindTable",
    msg("An edited table of treasure or traps"),
    needs_of=_game_in_id,
)
TOURNEY: "Kind[Tourney]" = Kind(
    "tourney",
    "gmscreen.model.tourney:Tourney",
    msg("Tourney"),
    "tournament",
    needs=GAME,
    searched_text=lambda t: f"{t.name} {plain(t.notes)}",
)
BATTLE: "Kind[Battle]" = Kind(
    "battle",
    "gmscreen.rules.chronicle.battle.state:Battle",
    msg("Battle"),
    "flag-variant",
    needs=features.HOUSES,
    searched_text=lambda b: f"{b.name} {plain(b.notes)}",
)
BATTLE_STATE: "Kind[BattleState]" = Kind(
    "battle_state", "gmscreen.rules.chronicle.battle.state:BattleState", msg("Play in a battle")
)
SCENE: "Kind[OpenScene]" = Kind(
    "scene", "gmscreen.model.scene:OpenScene", msg("The scene on the table")
)


def new_id() -> str:
    return secrets.token_hex(6)
