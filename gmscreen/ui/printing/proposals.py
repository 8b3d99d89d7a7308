"""What the GM most likely wants on paper, going by what is open or selected."""

from collections.abc import Sequence

from gmscreen.drawing.printouts.catalogue import Printout
from gmscreen.drawing.printouts.records import FIGHT, Listed
from gmscreen.ui.state.open_arms import OpenArms
from gmscreen.ui.state.open_battle import OpenBattle
from gmscreen.ui.state.open_house import OpenHouse
from gmscreen.ui.state.open_tourney import OpenTourney
from gmscreen.ui.state.session import Session
from gmscreen.ui.state.workspaces import JOURNAL, TABLE


def proposed_keys(session: Session, printout: Printout, listed: Sequence[Listed]) -> list[str]:
    wanted = _in_hand(session, printout.id)
    found = [each.key for each in listed if each.key in wanted and not each.unmet]
    return found or printout.usual_keys(listed)[: None if printout.id == "npcs" else 1]


def _in_hand(session: Session, printout_id: str) -> set[str | None]:
    at_table = session.preferences.workspace == TABLE.id
    match printout_id:
        case "shields":
            shield = OpenArms.of(session).shield
            return {shield.id} if shield else set()
        case "npcs" if at_table:
            here = session.selected() or session.campaign.fight.in_order()
            return {key for each in here for key in (each.id, each.character_id)}
        case "npcs":
            return set(session.shelf)
        case "encounters" if at_table and session.campaign.fight.combatants:
            return {FIGHT}
        case "encounters":
            return {session.encounter.id} if session.encounter else set()
        case "board" if at_table and (board := session.campaign.board):
            return {board.dungeon.id}
        case "board":
            return {session.drafts.opened.dungeon}
        case "tourneys":
            return {each.id for each in [OpenTourney.of(session).tourney] if each}
        case "battles":
            return {each.id for each in [OpenBattle.of(session).battle] if each}
        case "pages":
            opened = session.drafts.opened
            return {opened.page if session.preferences.workspace == JOURNAL.id else opened.note}
        case _:
            house = OpenHouse.of(session).house
            return {house.id} if house else set()
