"""The one table behind the menus, the shortcuts, the shortcut sheet and the command bar."""

from collections.abc import Callable, Iterator
from functools import partial

from gmscreen.campaign.core import settings
from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.fight.table import Table
from gmscreen.rules import features
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.fields import Choice, Field
from gmscreen.rules.registry import GAMES
from gmscreen.rules.scope import EVERYTHING, Scope
from gmscreen.text import Text, msg, set_language
from gmscreen.ui.commands import (
    about,
    backups,
    battles,
    board,
    calendar,
    campaigns,
    destiny,
    dungeons,
    fight,
    forecast,
    houses,
    intrigue,
    journal,
    loot,
    nights,
    players,
    preparing,
    printing,
    tourneys,
    vaults,
)
from gmscreen.ui.commands.command import (
    Command,
    Entries,
    Menu,
    Shell,
    Use,
    always,
    anyone,
    at_prepare,
    at_table,
    is_open,
    on_session,
    plays,
    selected,
    shelved,
    started,
)
from gmscreen.ui.commands.targets import (
    on_action,
    on_combatants,
    on_encounters,
    on_initiative,
    on_library,
    on_log,
    on_party,
    on_paste,
    on_sheet,
)
from gmscreen.ui.look import theme
from gmscreen.ui.state.session import DICE_MODES, Session
from gmscreen.ui.state.workspaces import LAYOUTS, WORKSPACES
from gmscreen.ui.widgets.inputs import focus


def _undo_title(shell: Shell) -> Text:
    step = shell.campaign and not shell.session.question and shell.campaign.undo_label
    return msg("Undo: {step}", step=step) if step else msg("Undo")


def _redo_title(shell: Shell) -> Text:
    step = shell.campaign and shell.campaign.redo_label
    return msg("Redo: {step}", step=step) if step else msg("Redo")


def _scene(shell: Shell) -> Scene:
    return shell.campaign.system.scene if shell.campaign else Scene()


def _house_rule(rule: Field) -> Command:
    def is_on(shell: Shell) -> bool:
        return shell.campaign is not None and rule.id in shell.campaign.house_rules

    def toggle(shell: Shell) -> None:
        shell.session.run(lambda c: settings.set_house_rule(c, rule, not is_on(shell)))

    return Command(rule.id, rule.label, toggle, checked=is_on)


def _preference(
    name: str, choices: tuple[Choice, ...], choose: Callable[[Shell, str], object], enabled: Use
) -> tuple[Command, ...]:
    def command(choice: Choice) -> Command:
        return Command(
            f"{name}:{choice.id}",
            choice.label,
            lambda shell: choose(shell, choice.id),
            enabled=enabled,
            checked=lambda shell: getattr(shell.preferences, name) == choice.id,
        )

    return tuple(map(command, choices))


def choose_language(shell: Shell, language: str) -> None:
    shell.preferences.language = language
    set_language(shell.preferences.language_to_use())
    shell.build()


def _set_theme(shell: Shell, name: str) -> None:
    shell.preferences.theme = name
    shell.build()


def _zoom_by(shell: Shell, percent: int | None) -> None:
    """Changes the size of the text. None goes back to the normal size."""
    wanted = 100 if percent is None else theme.zoom + percent
    shell.preferences.zoom = max(theme.MIN_ZOOM, min(theme.MAX_ZOOM, wanted))
    shell.build()


def _go_to(panel_id: str, shell: Shell) -> None:
    shell.desk.go_to(panel_id)


def _switch_to(workspace_id: str, shell: Shell) -> None:
    shell.desk.switch_to(workspace_id)


_PANEL_KEYS = {
    "dice": "Ctrl+D",
    "log": "Ctrl+L",
    "rules": "Ctrl+R",
    "sheet": "Ctrl+I",
    "library": "Ctrl+F",
    "generator": "Ctrl+G",
    "history": "Ctrl+Shift+L",
}
_PANELS = {panel.id: panel for workspace in LAYOUTS for panel in workspace.panels}
LANGUAGES = (Choice("es", "Español"), Choice("en", "English"))
_THEMES = (
    Choice("", msg("The system's theme")),
    Choice("light", msg("Light theme")),
    Choice("dark", msg("Dark theme")),
)

_action = on_action.when(anyone)
_shelved = on_library.when(shelved)
_EXCHANGE = (
    Command("import", msg("Import…"), preparing.import_file),
    Command("import_vault", msg("Import a folder of Markdown…"), vaults.import_folder),
    None,
    Command("export", msg("Export as JSON…"), preparing.export_json),
    Command("export_vault", msg("Export the journal as Markdown…"), vaults.export_journal),
    on_log("export_log", msg("Export the log…"), lambda p: p.export()),
)
_CAMPAIGN = (
    *campaigns.ENTRIES,
    None,
    *nights.ENTRIES,
    Menu(msg("Calendar"), calendar.ENTRIES),
    None,
    Menu(msg("Copies and backups"), backups.ENTRIES),
    Menu(msg("Import and export"), _EXCHANGE),
    *printing.ENTRIES,
    None,
    campaigns.GAMES,
    *(
        Menu(
            msg("House rules: {game}", game=g.SHORT_NAME),
            tuple(map(_house_rule, g.HOUSE_RULES)),
            needs=key,
        )
        for key, g in GAMES.items()
    ),
    None,
    Command("quit", msg("Quit"), lambda s: s.window().close(), "Ctrl+Q", always),
)
_EDIT = (
    Command(
        "undo",
        msg("Undo"),
        on_session(Session.undo),
        "Ctrl+Z",
        lambda s: (
            s.campaign
            and (s.campaign.undo_label or s.session.question or s.campaign.unsaved_typing)
        ),
        title=_undo_title,
    ),
    Command(
        "redo",
        msg("Redo"),
        lambda s: s.session.run(Campaign.redo),
        "Ctrl+Y Ctrl+Shift+Z",
        lambda s: s.campaign and s.campaign.redo_label,
        title=_redo_title,
    ),
    None,
    Command("bin", msg("Bin"), preparing.show_bin),
    Command("new_note", msg("New note"), journal.jot, "Ctrl+J"),
    Menu(msg("Page"), journal.ENTRIES),
    Command("command_bar", msg("Command bar"), lambda s: focus(s.desk.command_bar), "Ctrl+K"),
)
_FIGHT = (
    Command(
        "next",
        msg("Start, or next turn"),
        on_session(fight.advance),
        "N F5 Ctrl+Shift+Return",
        anyone,
    ),
    _action("cast", msg("Cast a spell…"), lambda p: p.choose_a_spell(), "L")._replace(
        needs=features.SPELLS
    ),
    _action("use", msg("Use a potion or scroll…"), lambda p: p.choose_a_spell("use"), "U")._replace(
        needs=features.LOOT
    ),
    _action("target", msg("Next target"), lambda p: p.next_target(), "T F6 Ctrl+Shift+T"),
    _action(
        "act",
        msg("Roll and apply the action"),
        lambda p: p.perform_if_allowed(),
        "A F7 Ctrl+Return",
    ),
    Menu(
        msg("Who rolls the dice"),
        _preference(
            "real_dice", DICE_MODES, lambda s, mode: s.session.set_dice_mode(mode), is_open
        ),
    ),
    None,
    Command("roll_all", msg("Roll initiative for all"), plays(fight.roll_for_all), enabled=anyone),
    Command(
        "roll_enemies",
        msg("Roll initiative for the enemies"),
        plays(fight.roll_for_enemies),
        enabled=anyone,
    ),
    Command(
        "share_initiative",
        msg("Roll one initiative for the selected"),
        on_session(fight.share_initiative),
        enabled=selected,
    ),
    on_initiative.when(anyone)(
        "type_initiative", msg("Type an initiative"), lambda p: p.type_initiative(), "I"
    ),
    Command(
        "earlier", msg("Move up the order"), on_session(fight.move_earlier), "Alt+Up", selected
    ),
    Command(
        "later", msg("Move down the order"), on_session(fight.move_later), "Alt+Down", selected
    ),
    None,
    *intrigue.ENTRIES,
    None,
    *destiny.IN_PLAY,
    *forecast.ENTRIES,
    tourneys.MENU,
    battles.MENU,
    None,
    Command(
        "end",
        msg("End the fight"),
        plays(Table.end),
        "Ctrl+E",
        started,
        title=lambda s: _scene(s).end,
    ),
    Command(
        "aftermath",
        msg("Rest and experience…"),
        lambda s: s.desk.show_aftermath(s.session.campaign.fight),
        enabled=lambda s: anyone(s) and not started(s),
    ),
    *loot.ENTRIES,
    Command(
        "reset",
        msg("Reset the fight"),
        plays(Table.reset),
        enabled=started,
        title=lambda s: _scene(s).reset,
    ),
    Command("clear", msg("Remove all the enemies"), plays(fight.remove_enemies), enabled=anyone),
)
_COMBATANTS = (
    on_combatants.when(at_table)(
        "add", msg("Add combatants"), lambda p: p.quick_add.open(), "Ctrl+N"
    ),
    on_combatants.when(selected)(
        "condition", msg("Add a condition"), lambda p: p.ask_for_condition(), "C"
    ),
    on_combatants.when(selected)(
        "temporary", msg("Give temporary hit points"), lambda p: p.give_temporary(), "Shift+T"
    ),
    Command("hide", msg("Hide or reveal"), on_session(fight.toggle_hidden), "H", selected),
    Command("side", msg("Change side"), on_session(fight.change_side), enabled=selected),
    Command("gender", msg("Change gender"), on_session(fight.change_gender), enabled=selected),
    Command("remove", msg("Remove from the table"), on_session(fight.remove), "Del", selected),
    None,
    Command("card", msg("Show to the players"), players.show_values, enabled=selected),
    Command(
        "keep", msg("Save in the library"), on_session(preparing.keep_selected), enabled=selected
    ),
    Command("secret", msg("Secret roll for the party"), preparing.show_secret_roll, "Ctrl+T"),
)
_PREPARE = (
    on_party.when(is_open, features.AGES)(
        "by_age", msg("Create a character by age"), lambda p: p.create_by_age()
    ),
    on_paste("paste", msg("Paste a stat block"), lambda p: p.take_clipboard(), "Ctrl+Shift+V"),
    on_sheet(
        "copy_sheet", msg("Copy the sheet as text"), lambda p: p.copy_as_text(), "Ctrl+Shift+C"
    ),
    on_sheet("relations", msg("Relations of the character"), lambda p: p.show_relations()),
    None,
    on_encounters("new_encounter", msg("New encounter"), lambda p: p.make_new()),
    Command(
        "start_encounter",
        msg("Start the encounter"),
        preparing.start_encounter,
        "F9 Ctrl+Shift+Return",
        at_prepare,
    ),
    None,
    _shelved("enlist", msg("Add to the encounter"), lambda p: p.enlist(), "Ins Ctrl+Shift+A"),
    _shelved("to_table", msg("Add to the table"), lambda p: p.to_table()),
    _shelved("duplicate", msg("Duplicate"), lambda p: p.duplicate(), "Ctrl+Shift+D"),
    _shelved("bulk_edit", msg("Edit tier and tags…"), lambda p: p.edit_selection()),
    _shelved(
        "export_selection", msg("Export to another campaign…"), lambda p: p.export_selection()
    ),
    _shelved("discard", msg("Move to the bin"), lambda p: p.discard(), "Del"),
)
_VIEW = (
    *(
        Command(
            f"workspace:{plan.id}",
            plan.title,
            partial(_switch_to, plan.id),
            f"Ctrl+{number}",
            needs=plan.needs,
        )
        for number, plan in enumerate(WORKSPACES, 1)
    ),
    Menu(
        msg("Panels"),
        tuple(
            Command(
                f"panel:{key}",
                plan.title,
                partial(_go_to, key),
                _PANEL_KEYS.get(key, ""),
                needs=plan.needs,
            )
            for key, plan in _PANELS.items()
        ),
    ),
    Command("layout", msg("Reset the layout"), lambda s: s.desk.workspace.reset_layout()),
    None,
    Command("zoom_in", msg("Larger text"), lambda s: _zoom_by(s, +10), "Ctrl++ Ctrl+=", always),
    Command("zoom_out", msg("Smaller text"), lambda s: _zoom_by(s, -10), "Ctrl+-", always),
    Command("zoom_reset", msg("Normal text"), lambda s: _zoom_by(s, None), "Ctrl+0", always),
    None,
    *_preference("theme", _THEMES, _set_theme, always),
    None,
    *_preference(
        "language",
        (Choice("", msg("The system's language")), *LANGUAGES),
        choose_language,
        always,
    ),
)
_HELP = (
    Command(
        "shortcuts",
        msg("Help: shortcuts and commands"),
        lambda s: s.show_shortcuts(),
        "F1 Ctrl+Shift+K",
        always,
    ),
    *about.ENTRIES,
)

MENUS = (
    Menu(msg("Campaign"), _CAMPAIGN),
    Menu(msg("Edit"), _EDIT),
    Menu(msg("Fight"), _FIGHT),
    Menu(msg("Combatants"), _COMBATANTS),
    Menu(msg("Board"), (*board.ENTRIES, None, *dungeons.ENTRIES), needs=features.DUNGEONS),
    Menu(msg("Players"), players.ENTRIES),
    Menu(msg("Library"), _PREPARE),
    Menu(msg("Houses"), houses.ENTRIES, needs=features.HOUSES),
    Menu(msg("Heraldry"), houses.HERALDRY, needs=features.HOUSES),
    Menu(msg("View"), _VIEW),
    Menu(msg("Help"), _HELP),
)


def commands(entries: Entries = MENUS, scope: Scope = EVERYTHING) -> Iterator[Command]:
    for entry in entries:
        if entry is None or not scope.has(entry.needs):
            continue
        if isinstance(entry, Menu):
            yield from commands(entry.entries, scope)
        else:
            yield entry
