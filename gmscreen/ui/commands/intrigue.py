"""The menu commands that turn the table into an intrigue and back, and that play one."""

from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.features import INTRIGUES
from gmscreen.text import msg
from gmscreen.ui.commands.command import Command, Entries, Shell, anyone, at_table
from gmscreen.ui.commands.targets import on_action, on_intrigue
from gmscreen.ui.state.workspaces import INTRIGUE


def _stage(shell: Shell, scene_id: str) -> None:
    from gmscreen.campaign.fight import scenes  # kept off the start

    shell.session.play(lambda table: scenes.stage(table, scene_id))


def _is_intrigue(shell: Shell) -> bool:
    return at_table(shell) and shell.session.campaign.fight.tracker.scene == INTRIGUE.id


ENTRIES: Entries = (
    Command(
        "intrigue",
        msg("Make the scene an intrigue"),
        lambda shell: _stage(shell, INTRIGUE.id),
        "Shift+I",
        lambda shell: at_table(shell) and not _is_intrigue(shell),
        needs=INTRIGUES,
    ),
    Command(
        "fight",
        msg("Make the scene a fight"),
        lambda shell: _stage(shell, FIGHT),
        "Shift+F",
        _is_intrigue,
        needs=INTRIGUES,
    ),
    on_action.when(_is_intrigue, INTRIGUES)(
        "technique", msg("Next technique"), lambda p: p.next_alternative(), "W"
    ),
    on_intrigue.when(anyone)(
        "dispositions", msg("Change a disposition"), lambda p: p.go_to_dispositions(), "Shift+D"
    ),
)
