"""The one table behind the menus, the shortcuts, the shortcut sheet and the command bar."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gmscreen.campaign import rolls
from gmscreen.campaign.table import Table
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Text, msg
from gmscreen.ui import fight_commands as fight
from gmscreen.ui.panels.action.panel import DICE_MODES, ActionPanel
from gmscreen.ui.panels.combatants.panel import CombatantsPanel
from gmscreen.ui.panels.initiative.panel import InitiativePanel
from gmscreen.ui.panels.log.panel import LogPanel
from gmscreen.ui.plans import TABLE, WORKSPACES
from gmscreen.ui.session import Operation, Session
from gmscreen.ui.widgets.inputs import focus

if TYPE_CHECKING:
    from gmscreen.ui.window import Window

Test: TypeAlias = Callable[["Window"], object]


def _always(window: "Window") -> bool:
    return True


def _open(window: "Window") -> bool:
    return window.campaign is not None


def _at_table(window: "Window") -> bool:
    return _open(window) and window.preferences.workspace == TABLE.id


def _anyone(window: "Window") -> bool:
    return _at_table(window) and bool(window.session.campaign.fight.combatants)


def _started(window: "Window") -> bool:
    return _at_table(window) and window.session.campaign.fight.started


def _selected(window: "Window") -> bool:
    return _at_table(window) and bool(window.session.selection)


class Command(NamedTuple):
    """`keys` has spaces between. `title`, where there is one, gives the label of the moment."""

    id: str
    label: Text
    run: Callable[["Window"], object]
    keys: str = ""
    enabled: Test = _open
    checked: Test | None = None
    title: Callable[["Window"], Text] | None = None


class Menu(NamedTuple):
    """None among the entries is a separator. The window fills the menu whose id is "recent"."""

    label: Text
    entries: "tuple[Command | Menu | None, ...]"
    id: str = ""


def _runs(operation: Operation) -> Callable[["Window"], object]:
    return lambda window: window.session.run(operation)


def _on_session(command: Callable[[Session], object]) -> Callable[["Window"], object]:
    return lambda window: command(window.session)


def _undo_title(window: "Window") -> Text:
    step = window.campaign and window.campaign.undo_label
    return msg("Undo: {step}", step=step) if step else msg("Undo")


def _redo_title(window: "Window") -> Text:
    step = window.campaign and window.campaign.redo_label
    return msg("Redo: {step}", step=step) if step else msg("Redo")


def _house_rule(rule: Field) -> Command:
    def is_on(window: "Window") -> bool:
        return window.campaign is not None and rule.id in window.campaign.house_rules

    def toggle(window: "Window") -> None:
        window.session.run(lambda t: rolls.set_house_rule(t.campaign, rule, not is_on(window)))

    return Command(rule.id, rule.label, toggle, checked=is_on)


def _preference(
    name: str, choices: tuple[Choice, ...], choose: Callable[["Window", str], object], enabled: Test
) -> tuple[Command, ...]:
    def command(choice: Choice) -> Command:
        return Command(
            f"{name}:{choice.id}",
            choice.label,
            lambda window: choose(window, choice.id),
            enabled=enabled,
            checked=lambda window: getattr(window.preferences, name) == choice.id,
        )

    return tuple(map(command, choices))


def _go_to(panel_id: str, window: "Window") -> None:
    window.desk.go_to(panel_id)


def _switch_to(workspace_id: str, window: "Window") -> None:
    window.desk.switch_to(workspace_id)


_PANEL_KEYS = {"dice": "Ctrl+D", "log": "Ctrl+L"}
_PANELS = {panel.id: panel for workspace in WORKSPACES for panel in workspace.panels}
LANGUAGES = (Choice("es", "Español"), Choice("en", "English"))
_THEMES = (
    Choice("", msg("The system's theme")),
    Choice("light", msg("Light theme")),
    Choice("dark", msg("Dark theme")),
)

_CAMPAIGN = (
    Command("new", msg("New campaign…"), lambda w: w.ask_for_new(), "Ctrl+Shift+N", _always),
    Command("open", msg("Open a campaign…"), lambda w: w.ask_to_open(), "Ctrl+O", _always),
    Menu(msg("Recent campaigns"), (), "recent"),
    Command("demo", msg("New demo campaign"), lambda w: w.open_fresh_demo(), enabled=_always),
    None,
    Command("copy", msg("Save a copy…"), lambda w: w.ask_to_save_copy(), "Ctrl+Shift+S"),
    Command(
        "export_log", msg("Export the log…"), lambda w: w.desk.reveal("log", LogPanel).export()
    ),
    None,
    *(
        Menu(msg("House rules: {game}", game=s.short_name), tuple(map(_house_rule, s.house_rules)))
        for s in SYSTEMS.values()
    ),
    None,
    Command("quit", msg("Quit"), lambda w: w.close(), "Ctrl+Q", _always),
)
_EDIT = (
    Command(
        "undo",
        msg("Undo"),
        _runs(lambda table: table.campaign.undo()),
        "Ctrl+Z",
        lambda w: w.campaign and w.campaign.undo_label,
        title=_undo_title,
    ),
    Command(
        "redo",
        msg("Redo"),
        _runs(lambda table: table.campaign.redo()),
        "Ctrl+Y Ctrl+Shift+Z",
        lambda w: w.campaign and w.campaign.redo_label,
        title=_redo_title,
    ),
    None,
    Command("command_bar", msg("Command bar"), lambda w: focus(w.desk.command_bar), "Ctrl+K"),
)
_FIGHT = (
    Command("next", msg("Start, or next turn"), _runs(fight.advance), "N F5", _anyone),
    Command(
        "target",
        msg("Next target"),
        lambda w: w.desk.reveal("action", ActionPanel).next_target(),
        "T F6",
        _anyone,
    ),
    Command(
        "act",
        msg("Roll and apply the action"),
        lambda w: w.desk.reveal("action", ActionPanel).perform_if_allowed(),
        "A F7",
        _anyone,
    ),
    Menu(
        msg("Who rolls the dice"),
        _preference("real_dice", DICE_MODES, lambda w, mode: w.session.set_dice_mode(mode), _open),
    ),
    None,
    Command("roll_all", msg("Roll initiative for all"), _runs(fight.roll_for_all), enabled=_anyone),
    Command(
        "roll_enemies",
        msg("Roll initiative for the enemies"),
        _runs(fight.roll_for_enemies),
        enabled=_anyone,
    ),
    Command(
        "type_initiative",
        msg("Type an initiative"),
        lambda w: w.desk.reveal("initiative", InitiativePanel).type_initiative(),
        "I",
        _anyone,
    ),
    Command(
        "earlier", msg("Move up the order"), _on_session(fight.move_earlier), "Alt+Up", _selected
    ),
    Command(
        "later", msg("Move down the order"), _on_session(fight.move_later), "Alt+Down", _selected
    ),
    None,
    Command("end", msg("End the fight"), _runs(Table.end), "Ctrl+E", _started),
    Command("reset", msg("Reset the fight"), _runs(Table.reset), enabled=_started),
    Command("clear", msg("Remove all the enemies"), _runs(fight.remove_enemies), enabled=_anyone),
)
_COMBATANTS = (
    Command(
        "add",
        msg("Add combatants"),
        lambda w: w.desk.reveal("combatants", CombatantsPanel).open_quick_add(),
        "Ctrl+N",
        _at_table,
    ),
    Command(
        "condition",
        msg("Add a condition"),
        lambda w: focus(w.desk.reveal("combatants", CombatantsPanel).details.condition),
        "C",
        _selected,
    ),
    Command("hide", msg("Hide or reveal"), _on_session(fight.toggle_hidden), "H", _selected),
    Command("side", msg("Change side"), _on_session(fight.change_side), enabled=_selected),
    Command("gender", msg("Change gender"), _on_session(fight.change_gender), enabled=_selected),
    Command("remove", msg("Remove from the table"), _on_session(fight.remove), "Del", _selected),
)
_VIEW = (
    *(
        Command(f"workspace:{plan.id}", plan.title, partial(_switch_to, plan.id), f"Ctrl+{number}")
        for number, plan in enumerate(WORKSPACES, 1)
    ),
    Menu(
        msg("Panels"),
        tuple(
            Command(f"panel:{key}", plan.title, partial(_go_to, key), _PANEL_KEYS.get(key, ""))
            for key, plan in _PANELS.items()
        ),
    ),
    Command("layout", msg("Reset the layout"), lambda w: w.desk.workspace.reset_layout()),
    None,
    Command("zoom_in", msg("Larger text"), lambda w: w.zoom_by(+10), "Ctrl++ Ctrl+=", _always),
    Command("zoom_out", msg("Smaller text"), lambda w: w.zoom_by(-10), "Ctrl+-", _always),
    Command("zoom_reset", msg("Normal text"), lambda w: w.zoom_by(None), "Ctrl+0", _always),
    None,
    *_preference("theme", _THEMES, lambda w, theme: w.set_theme(theme), _always),
    None,
    *_preference(
        "language",
        (Choice("", msg("The system's language")), *LANGUAGES),
        lambda w, language: w.set_language(language),
        _always,
    ),
)
_HELP = (
    Command(
        "shortcuts", msg("Shortcuts and commands"), lambda w: w.show_shortcuts(), "F1", _always
    ),
)

MENUS = (
    Menu(msg("Campaign"), _CAMPAIGN),
    Menu(msg("Edit"), _EDIT),
    Menu(msg("Fight"), _FIGHT),
    Menu(msg("Combatants"), _COMBATANTS),
    Menu(msg("View"), _VIEW),
    Menu(msg("Help"), _HELP),
)


def commands(entries: "tuple[Command | Menu | None, ...]" = MENUS) -> Iterator[Command]:
    for entry in entries:
        if isinstance(entry, Menu):
            yield from commands(entry.entries)
        elif entry:
            yield entry
