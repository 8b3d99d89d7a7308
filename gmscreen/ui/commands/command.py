"""An entry of the action table, and the tests that say when one is on offer."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from gmscreen.campaign.core.campaign import Done
from gmscreen.campaign.core.preferences import Preferences
from gmscreen.campaign.fight.table import Table
from gmscreen.text import Text
from gmscreen.ui.desk.desk import Desk
from gmscreen.ui.state.host import Host
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.workspaces import COMBATANTS, HOUSES, PREPARE

if TYPE_CHECKING:
    from gmscreen.ui.players.projector import Projector


class Shell(Host, Protocol):
    """What commands know of the window. There is a `desk` only while there is a campaign."""

    preferences: Preferences

    @property
    def desk(self) -> Desk: ...

    @property
    def projector(self) -> "Projector": ...

    @property
    def has_projector(self) -> bool: ...

    def build(self) -> None:
        """Makes the contents afresh, as the preferences now have them."""

    def save_preferences(self) -> None: ...

    def say_problem(self, text: Text) -> None: ...

    def open_demo(self, path: Path | None = None) -> None: ...

    def follow_scope(self) -> None:
        """Builds the contents afresh, if the campaign's games or features have changed."""

    def import_files(self, paths: Sequence[Path]) -> None: ...

    def export_journal(self, folder: Path) -> None: ...

    def show_shortcuts(self) -> None: ...


Use: TypeAlias = Callable[[Shell], object]


def always(shell: Shell) -> bool:
    return True


def is_open(shell: Shell) -> bool:
    return shell.campaign is not None


def at_table(shell: Shell) -> bool:
    """Whether the combatants are before the GM, and no scene of another kind has their place."""
    return is_open(shell) and COMBATANTS.id in shell.desk.workspace.docks


def anyone(shell: Shell) -> bool:
    return at_table(shell) and bool(shell.session.campaign.fight.combatants)


def started(shell: Shell) -> bool:
    return at_table(shell) and shell.session.campaign.fight.started


def selected(shell: Shell) -> bool:
    return at_table(shell) and bool(shell.session.selection)


def at_prepare(shell: Shell) -> bool:
    return is_open(shell) and shell.preferences.workspace == PREPARE.id


def shelved(shell: Shell) -> bool:
    return at_prepare(shell) and bool(shell.session.shelf)


def at_houses(shell: Shell) -> bool:
    return is_open(shell) and shell.preferences.workspace == HOUSES.id


class Command(NamedTuple):
    """An entry of a menu. `title`, where there is one, gives the label of the moment.

    `keys` has spaces between, and `ui/look/keys.py` fits them to each system. One must need
    neither a function key nor Ins, which laptops hide or lack, and none may be Ctrl+Alt (AltGr).
    """

    id: str
    label: Text
    run: Use
    keys: str = ""
    enabled: Use = is_open
    checked: Use | None = None
    title: Callable[[Shell], Text] | None = None
    # The game or feature without which a campaign does not show it.
    needs: str = ""


class Menu(NamedTuple):
    """A menu. None among its entries is a separator. The window fills the one called "recent".

    It is hidden, with all its entries, from a campaign that lacks what it `needs`.
    """

    label: Text
    entries: "tuple[Command | Menu | None, ...]"
    id: str = ""
    needs: str = ""


Entries: TypeAlias = tuple[Command | Menu | None, ...]


def plays(operation: Callable[[Table], Done]) -> Use:
    return lambda shell: shell.session.play(operation)


def on_session(command: Callable[[Session], object]) -> Use:
    return lambda shell: command(shell.session)
