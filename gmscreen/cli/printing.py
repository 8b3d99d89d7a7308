"""`print`, which loads Qt only when it is run."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.cli.flags import Subcommand, integer
from gmscreen.cli.opening import opened
from gmscreen.cli.output import report
from gmscreen.text import UserError, msg, render, tr

if TYPE_CHECKING:
    from gmscreen.drawing.printouts.catalogue import Printout
    from gmscreen.drawing.printouts.press import Setup
    from gmscreen.drawing.printouts.records import Listed

_WHAT = (
    "shields",
    "rosters",
    "npcs",
    "houses",
    "board",
    "encounters",
    "pages",
    "tourneys",
    "battles",
)
_LAYOUTS = (
    "shields: pages, roll, cutouts, tents; npcs: cards, sheets; board: gm, players, tokens; "
    "battles: armies, orders, counters, plan, field"
)
_PARTS = "history, holdings, family, chronicle, army, cards, units, sheets, arms, cutouts, tents"


def register(subcommand: Subcommand) -> None:
    add = subcommand("print", run, tr("Writes a printout as a PDF."), campaign=True).add_argument
    add("what", type=str.lower, choices=_WHAT, help=tr("what to print"))
    add("-o", "--output", type=Path, required=True, metavar="FILE", help=tr("the file to write"))
    add("--layout", metavar="L", help=_LAYOUTS)
    add("--name", action="append", default=[], help=tr("only this record; it can be repeated"))
    add("--paper", type=str.lower, choices=("a4", "letter"), help=tr("by default, the locale's"))
    add("--landscape", action="store_true", help=tr("turn the paper on its side"))
    add("--hatch", "--bw", action="store_true", help=tr("black and white, to save ink"))
    add("--handout", "--players", action="store_true", help=tr("only what the players know"))
    more = tr(
        "a handout that also has the numbers of NPCs and other houses, or a map's whole floor"
    )
    add("--reveal", action="store_true", help=more)
    parts = tr("of a house pack, with commas between, or all: {names}", names=_PARTS)
    add("--parts", metavar="P", help=parts)
    add("--size", type=integer, metavar="MM", help=tr("the height of a cut-out; by default, 50"))
    add("--copies", type=integer, metavar="N", help=tr("of each cut-out; by default, a sheetful"))


def run(options: Namespace) -> None:
    from gmscreen.drawing.offscreen import start_drawing
    from gmscreen.rules.fields import Choice, choose

    start_drawing()
    from gmscreen.drawing.printouts.catalogue import PRINTOUTS
    from gmscreen.drawing.printouts.job import require_pdf

    printout, setup = PRINTOUTS[options.what], _setup(options)
    layouts = {layout.id: layout for layout in printout.layouts}
    wants_cut_outs = options.size is not None or options.copies is not None
    layout = next(
        (x for x in printout.layouts if x.cuts_out and wants_cut_outs), printout.layouts[0]
    )
    if options.layout is not None:
        choices = (Choice(each.id, each.id) for each in printout.layouts)
        layout = layouts[choose(options.layout, choices, f"--layout ({', '.join(layouts)})")]
    if options.parts is not None or printout.parts:
        setup = setup._replace(parts=_parts(printout, options.parts))
    require_pdf(options.output)
    with opened(options, write=False) as campaign:
        listed = printout.on_offer(campaign, handout=setup.handout)
        keys = _named(listed, options.name) or printout.usual_keys(listed)
        if listed and not keys:
            raise UserError(msg("The players have met none of them yet. Choose some with --name."))
        job = printout.job(campaign, layout, keys, setup)
        job.save_now(options.output)
    pages = len(job.document.pages)
    said = msg("Saved as {path}", path=str(options.output))
    report(options, {"output": str(options.output), "pages": pages}, render(said))


def _setup(options: Namespace) -> "Setup":
    from gmscreen.drawing.pages.paper import Paper, usual_paper
    from gmscreen.drawing.printouts import press
    from gmscreen.rules.fields import whole_number

    paper = Paper(options.paper or usual_paper(), options.landscape)
    setup = press.Setup(
        paper, options.hatch, options.handout or options.reveal, reveal=options.reveal
    )
    if options.size is not None:
        size = whole_number(options.size, "--size", press.SMALLEST_CUT_OUT, press.LARGEST_CUT_OUT)
        setup = setup._replace(size=size)
    if options.copies is not None:
        setup = setup._replace(
            copies=whole_number(options.copies, "--copies", 1, press.MOST_COPIES)
        )
    return setup


def _parts(printout: "Printout", typed: str | None) -> frozenset[str]:
    """The parts that are asked for. With none, the whole pack."""
    from gmscreen.rules.fields import Choice, choose

    if not printout.parts:
        raise UserError(msg("Only house packs have parts."))
    word = "all" if typed is None else typed.strip().lower()
    if word in ("usual", "habituales"):
        return frozenset(each.id for each in printout.parts if each.is_usual)
    choices = [Choice(each.id, each.label) for each in printout.parts]
    if word in ("all", "todo"):
        return frozenset(each.id for each in choices)
    return frozenset(choose(each.strip(), choices, "--parts") for each in word.split(","))


def _named(listed: Sequence["Listed"], names: Sequence[str]) -> list[str]:
    from gmscreen.rules.fields import Choice, choose

    choices = [Choice(each.key, each.name) for each in listed]
    return list(dict.fromkeys(choose(name, choices, "--name") for name in names if listed))
