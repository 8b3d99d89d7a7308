"""The games. A new one is a folder beside `ryf/`, and an entry here."""

from gmscreen.rules.chronicle import Chronicle
from gmscreen.rules.combat import AnySystem
from gmscreen.rules.marca import Marca
from gmscreen.rules.ryf import Ryf

_GAMES: tuple[AnySystem, ...] = (Ryf(), Chronicle(), Marca())

SYSTEMS = {system.id: system for system in _GAMES}
DEFAULT_SYSTEM = _GAMES[0]
