"""Going to any record, from a link or from the command bar."""

from gmscreen.campaign.characters.sheets import Subject
from gmscreen.campaign.core import lookup
from gmscreen.model import records
from gmscreen.model.kind import Key, owners_of
from gmscreen.text import msg
from gmscreen.ui.commands import preparing
from gmscreen.ui.commands.command import Shell
from gmscreen.ui.commands.targets import on_calendar, on_dungeons, on_house, on_notes
from gmscreen.ui.state import workspaces as plans


def open_record(shell: Shell, key: Key) -> None:
    """Shows a record, and leaves the workspace only if no panel of it can."""
    from gmscreen.ui.state.open_battle import OpenBattle
    from gmscreen.ui.state.open_page import OpenPage
    from gmscreen.ui.state.open_tourney import OpenTourney

    session, desk, (kind, record_id) = shell.session, shell.desk, key
    record, docks = session.campaign.get(*key), desk.workspace.docks
    # What a binned record owns has no panel to be shown in.
    binned = [
        k for k in (key, *owners_of(record)) if getattr(session.campaign.get(*k), "in_bin", 0)
    ]
    if binned:
        name = lookup.name_of(session.campaign, binned[0])
        session.say(msg("{name} is in the bin.", name=name), "warning")
        session.remedies.emit(("bin",))
    elif kind is records.PAGE and plans.PAGE.id not in docks:
        on_notes.shown(shell).open(record_id)
    elif kind is records.PAGE:
        OpenPage.of(session).open(record_id)
        desk.go_to(plans.PAGE.id)
    elif kind is records.CHARACTER:
        if plans.SHEET.id not in docks:
            desk.switch_to(plans.PREPARE.id)
        session.show_sheet(Subject(kind, record_id))
    elif kind is records.ENCOUNTER:
        session.plan(record_id)
        desk.reveal(plans.ENCOUNTERS.id)
    elif kind is records.REMINDER:
        on_calendar.shown(shell).show_reminder(record_id)
    elif kind is records.TOURNEY:
        OpenTourney.of(session).open(record_id)
        desk.go_to(plans.TOURNEY.id)
    elif kind is records.BATTLE:
        OpenBattle.of(session).open(record_id)
        desk.go_to(plans.BATTLE.id)
    elif kind is records.DUNGEON:
        on_dungeons.shown(shell).open(record_id)
    else:
        _open_among_houses(shell, key)


def _open_among_houses(shell: Shell, key: Key) -> None:
    from gmscreen.ui.state.open_arms import OpenArms
    from gmscreen.ui.state.open_house import OpenHouse

    session, desk, (kind, record_id) = shell.session, shell.desk, key
    if kind in (records.HOUSE, records.RELATIVE):
        _open_house(shell, key)
    elif kind is records.SHIELD:
        desk.reveal(plans.ARMORIAL.id)  # which says what mentions it
        desk.reveal(plans.HERALDRY.id)
        OpenArms.of(session).open(record_id)
    elif kind is records.UNIT and (unit := session.campaign.get(records.UNIT, record_id)):
        session.drafts.opened.unit = record_id
        OpenHouse.of(session).open(unit.house)
        desk.reveal(plans.ARMY.id)


def _open_house(shell: Shell, key: Key) -> None:
    """Shows a house, or one of its people in its family tree."""
    from gmscreen.ui.state.open_house import OpenHouse

    person = (
        shell.session.campaign.get(records.RELATIVE, key[1]) if key[0] is records.RELATIVE else None
    )
    OpenHouse.of(shell.session).open(person.house if person else key[1])
    panel = on_house.shown(shell)
    if person:
        panel.family_in_sight().tree.restore(person.id)


def start_encounter(shell: Shell, encounter_id: str) -> None:
    shell.session.plan(encounter_id)
    if (encounter := shell.session.encounter) and encounter.id == encounter_id:
        preparing.start_encounter(shell)
    else:
        open_record(shell, (records.ENCOUNTER, encounter_id))
