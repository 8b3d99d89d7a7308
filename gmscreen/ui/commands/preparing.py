"""The menu commands for characters and encounters that belong to no one panel."""

from gmscreen.campaign.core.campaign import Done
from gmscreen.text import UserError, msg
from gmscreen.ui.commands.command import Shell
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.workspaces import ACTION, TABLE
from gmscreen.ui.widgets import file_dialogs


def start_encounter(shell: Shell) -> None:
    from gmscreen.campaign.encounters import encounters  # kept off the start

    session = shell.session
    encounter = session.encounter

    def go_to_the_table(_: Done) -> None:
        shell.desk.reveal(ACTION.id)
        shell.desk.go_to(TABLE.home)

    if encounter is None:
        session.say(msg("There is no encounter yet. Make one under Prepare."), "warning")
    else:
        session.play(lambda table: encounters.start(table, encounter), go_to_the_table)


def keep_selected(session: Session) -> None:
    from gmscreen.campaign.characters import library  # kept off the start

    session.run(lambda c: library.keep_combatants(c, session.selection))


def show_bin(shell: Shell) -> None:
    from gmscreen.ui.dialogs.bin import Bin

    Bin(shell.session, shell.desk).show()


def show_secret_roll(shell: Shell) -> None:
    from gmscreen.ui.dialogs.secret_roll import SecretRoll

    try:
        SecretRoll(shell.session, shell.desk).show()
    except UserError as error:
        shell.session.say(error.message, "warning")


def import_file(shell: Shell) -> None:
    from gmscreen.campaign.exchange.importing import file_patterns

    kind = msg("Documents, spreadsheets, maps and exports")
    if path := file_dialogs.ask_to_open(shell.window(), msg("Import"), kind, file_patterns()):
        shell.import_files([path])


def export_json(shell: Shell) -> None:
    from gmscreen.campaign.exchange import exporting

    campaign = shell.session.campaign
    if path := file_dialogs.ask_to_save(
        shell.window(), msg("Export"), f"{campaign.path.stem}.json", "JSON"
    ):
        shell.session.run(
            lambda _: exporting.to_json(campaign, exporting.everything(campaign), path)
        )
