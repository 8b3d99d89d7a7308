"""Everything that can be printed, for the window and the command line alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.drawing.pages.flow import Flow
from gmscreen.drawing.printouts import (
    armies,
    battles,
    boards,
    encounters,
    full_sheets,
    handouts,
    houses,
    journal,
    npcs,
    records,
    shields,
    tourneys,
)
from gmscreen.drawing.printouts.handouts import Handouts
from gmscreen.drawing.printouts.job import Job
from gmscreen.drawing.printouts.press import Part, Press, Setup
from gmscreen.drawing.printouts.records import Listed, Records
from gmscreen.model.records import BATTLE, FIGURE, TOURNEY
from gmscreen.rules import features
from gmscreen.text import Message, UserError, msg, pmsg, render


class Layout(NamedTuple):
    """A way to print something. One that `cuts_out` shields uses the size and the copies."""

    id: str
    label: Message
    flow: Callable[[Press, Records | Handouts], Flow]
    cuts_out: bool = False
    # Whether it is a handout, where its name already says.
    handout: bool | None = None


class Printout(NamedTuple):
    """A kind of record, and the ways to print it, of which the first is the usual one.

    `nothing` is said when there are no records. `more` names what a handout gains if the GM
    reveals it, and `handed` lists the records for a handout, where that differs.
    """

    id: str
    label: Message
    listed: Callable[[Campaign], list[Listed]]
    nothing: Message
    layouts: tuple[Layout, ...]
    more: Message | None = None
    handed: Callable[[Campaign], list[Listed]] | None = None
    needs: str = ""
    parts: tuple[Part, ...] = ()

    def on_offer(self, campaign: Campaign, *, handout: bool) -> list[Listed]:
        return self.handed(campaign) if handout and self.handed else self.listed(campaign)

    def usual_keys(self, listed: Sequence[Listed]) -> list[str]:
        met = [each for each in listed if not each.unmet]
        return [each.key for each in met if each.usual] or [each.key for each in met]

    def job(self, campaign: Campaign, layout: Layout, keys: Sequence[str], setup: Setup) -> Job:
        if not keys:
            raise UserError(msg("Tick what to print.") if self.listed(campaign) else self.nothing)
        press = Press(setup, campaign.all(FIGURE))
        if setup.handout or layout.handout:  # the campaign's name may tell its plot
            items = layout.flow(press, Handouts(campaign, keys, reveal=setup.reveal))
            return Job(
                press, items, self.label, render(msg("For the players"), setup.language or None)
            )
        items = layout.flow(press, Records(campaign, keys))
        return Job(press, items, self.label, campaign.path.stem)


_NUMBERS = msg("Also the statistics of NPCs")
_NO_HOUSES = msg("There is nothing to print: the campaign has no houses yet.")
_ALL = (
    Printout(
        "shields",
        msg("Shields"),
        records.list_shields,
        msg("There is nothing to print: the campaign has no arms yet."),
        (
            Layout("pages", msg("One to a page"), lambda p, r: shields.plates(p, r.shields())),
            Layout("roll", msg("Roll of arms"), lambda p, r: shields.roll(p, r.shields())),
            Layout("cutouts", msg("Cut-outs"), lambda p, r: shields.cut_outs(p, r.shields()), True),
            Layout("tents", msg("Table tents"), lambda p, r: shields.tents(p, r.shields())),
        ),
        needs=features.HOUSES,
    ),
    Printout(
        "rosters",
        msg("Unit rosters"),
        records.list_rosters,
        _NO_HOUSES,
        (Layout("roster", msg("Table and cards"), lambda p, r: armies.rosters(p, r.rosters())),),
        msg("Also the units of other houses"),
        handouts.list_rosters,
        needs=features.HOUSES,
    ),
    Printout(
        "houses",
        msg("House packs"),
        records.list_houses,
        _NO_HOUSES,
        (Layout("pack", msg("The whole house"), lambda p, r: houses.packs(p, r.packs()), True),),
        msg("Also other houses and NPCs in full"),
        needs=features.HOUSES,
        parts=houses.PARTS,
    ),
    Printout(
        "npcs",
        msg("Characters"),
        records.list_people,
        msg("There is nothing to print: the campaign has no characters yet."),
        (
            Layout("cards", msg("Character cards"), lambda p, r: npcs.cards(p, r.people())),
            Layout("sheets", msg("Full sheets"), lambda p, r: full_sheets.sheets(p, r.people())),
        ),
        _NUMBERS,
        handouts.list_people,
    ),
    Printout(
        "encounters",
        msg("Encounters"),
        records.list_encounters,
        msg("There is nothing to print: the campaign has no encounters yet."),
        (Layout("sheet", msg("Encounter sheet"), lambda p, r: encounters.sheets(p, r.musters())),),
        _NUMBERS,
        handouts.list_encounters,
    ),
    Printout(
        "tourneys",
        msg("Tourneys"),
        records.list_tourneys,
        msg("There is nothing to print: the campaign has no tourneys yet."),
        (Layout("bracket", msg("Bracket"), lambda p, r: tourneys.sheets(p, r.programmes())),),
        needs=TOURNEY.needs,
    ),
    Printout(
        "battles",
        msg("Battles"),
        records.list_battles,
        msg("There is nothing to print: the campaign has no battles yet."),
        (
            Layout(
                "armies",
                msg("Order of battle"),
                lambda p, r: battles.orders_of_battle(p, r.arrays()),
            ),
            Layout(
                "orders",
                msg("Sheet of orders"),
                lambda p, r: battles.sheets_of_orders(p, r.arrays()),
            ),
            Layout(
                "counters", pmsg("battle", "Counters"), lambda p, r: battles.counters(p, r.arrays())
            ),
            Layout("plan", msg("The field on one page"), lambda p, r: battles.plans(p, r.arrays())),
            Layout(
                "field", msg("The field to play on"), lambda p, r: battles.fields(p, r.arrays())
            ),
        ),
        needs=BATTLE.needs,
    ),
    Printout(
        "board",
        msg("Boards"),
        records.list_dungeons,
        msg("There is nothing to print: the campaign has no dungeons yet."),
        (
            Layout("gm", msg("GM's map"), lambda p, r: boards.maps(p, r.boards()), handout=False),
            Layout(
                "players",
                msg("Players' map"),
                lambda p, r: boards.maps(p, r.boards()),
                handout=True,
            ),
            Layout("tokens", msg("Tokens alone"), lambda p, r: boards.tokens(p, r.boards())),
        ),
        msg("Also what is not explored"),
        handouts.list_dungeons,
        needs=features.DUNGEONS,
    ),
    Printout(
        "pages",
        msg("Pages"),
        records.list_pages,
        msg("There is nothing to print: the campaign has no such pages yet."),
        (Layout("page", msg("Page"), lambda p, r: journal.leaves(p, r.pages())),),
        handed=handouts.list_pages,
    ),
)
PRINTOUTS = {printout.id: printout for printout in _ALL}
