"""The games. A new one is a folder beside `ryf/`, and an entry here."""

from gmscreen.rules.chronicle import Chronicle
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.fields import Choice, choose
from gmscreen.rules.marca import Marca
from gmscreen.rules.ryf import Ryf
from gmscreen.rules.sheets import ReferenceTable
from gmscreen.text import msg

_GAMES: tuple[AnySystem, ...] = (Ryf(), Chronicle(), Marca())

SYSTEMS = {system.id: system for system in _GAMES}
DEFAULT_SYSTEM = _GAMES[0]


def game_choices() -> tuple[Choice, ...]:
    return tuple(Choice(system.id, system.short_name) for system in _GAMES)


def system_named(typed: str) -> AnySystem:
    full_names = (Choice(system.id, system.name) for system in _GAMES)
    return SYSTEMS[choose(typed, (*game_choices(), *full_names), msg("Game"))]


def reference_tables(system: AnySystem) -> tuple[ReferenceTable, ...]:
    """The game's own, and those of the armies that are built on it."""
    from gmscreen.rules.army.orders import GAME
    from gmscreen.rules.army.reference import army_tables

    return system.reference.tables() + (army_tables() if system.id == GAME else ())
