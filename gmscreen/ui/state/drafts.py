"""The panels' unfinished work and what each has open, none of which is part of the campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.model.character import Character
from gmscreen.ui.state.dungeon_tools import SELECT, Tool

if TYPE_CHECKING:
    from gmscreen.campaign.exchange.importing import Contents
    from gmscreen.drawing.printouts.press import Setup
    from gmscreen.rules.npcs import Npc, Part


@dataclass
class Opened:
    """What is remembered when the campaign is closed: ids, and the generator's batch as JSON."""

    house: str = ""
    shield: str = ""
    unit: str = ""
    dungeon: str = ""
    tourney: str = ""
    battle: str = ""
    # None until the Notes panel has chosen one. An empty one is a new note.
    note: str | None = None
    # The same for the Journal.
    page: str | None = None
    batch: str = "[]"


@dataclass
class Drafts:
    """The GM's unsaved work in the panels, which outlasts them when the window is built afresh."""

    opened: Opened = field(default_factory=Opened)
    batch: "tuple[list[Npc], dict[str, frozenset[Part]]] | None" = None
    # Its source, length and seed, and whether it checks morale.
    forecast: tuple[str, str, int, bool] | None = None
    # The files whose stat blocks are being looked through.
    documents: "dict[Path, Contents]" = field(default_factory=dict)
    dungeon_tool: Tool = SELECT
    opens_doors_quietly: bool = True
    print_setup: "Setup | None" = None
    print_layouts: dict[str, str] = field(default_factory=dict)
    print_folder: Path | None = None
    # For what follows an operation that may wait for real dice.
    dungeon_before_the_command: str = ""
    last_added: Sequence[Character] = ()
