"""`battle`."""

import random
from argparse import Namespace
from pathlib import Path

from gmscreen.cli.flags import Subcommand, integer
from gmscreen.cli.output import report, warn
from gmscreen.text import labelled, render, tr


def register(subcommand: Subcommand) -> None:
    description = tr("Forecasts a battle between two unit lists, on an open field.")
    add = subcommand("battle", battle, description).add_argument
    add("first", type=Path, metavar="LIST", help=tr("a unit list, as for “army”"))
    add("second", type=Path, metavar="LIST", help=tr("that of its enemy"))
    add("--fights", type=integer, metavar="N", help=tr("how many battles to play"))


def battle(options: Namespace) -> None:
    from gmscreen.readers import documents
    from gmscreen.readers.unit_lists import read_unit_list
    from gmscreen.rules.chronicle.army.costs import Costs
    from gmscreen.rules.chronicle.battle import forecast, telling
    from gmscreen.rules.chronicle.battle.state import GAME
    from gmscreen.rules.combat import Context
    from gmscreen.rules.dice import HouseRules, RandomDice
    from gmscreen.rules.fields import whole_number
    from gmscreen.rules.forecast.tally import MAX_SEED
    from gmscreen.rules.registry import SYSTEMS
    from gmscreen.text.language import percent

    if options.fights is not None:
        whole_number(options.fights, "--fights", 1, forecast.MOST_BATTLES)
    paths, armies = (options.first, options.second), []
    listings = {path: read_unit_list(documents.file_bytes(path)) for path in dict.fromkeys(paths)}
    for path, listing in listings.items():
        for finding in listing.findings(Costs()):
            warn(labelled(path.name, finding.text))
    for path in paths:
        armies.append((listings[path].title or path.name[:100], listings[path].units))
    seed = random.randint(1, MAX_SEED) if options.seed is None else options.seed
    chance = random.Random(seed)
    context = Context(SYSTEMS[GAME], RandomDice(chance), HouseRules(), chance)
    fray = forecast.on_open_field(context, *armies)
    result = forecast.Forecast(fray, seed, options.fights).complete()
    first, second = fray.sides
    units = [
        {
            "name": render(p.name),
            "side": 1 + (p.side == second),
            "lost": result.share(result.lost[p.id]),
        }
        for p in fray.pieces.values()
    ]
    data = {
        "first_wins": result.wins(first),
        "second_wins": result.wins(second),
        "stalemate": result.wins(""),
        "interval": result.interval(first),
        "fights": result.battles,
        "seed": seed,
        "mean_rounds": result.share(result.rounds),
        "units": units,
    }
    lines = [telling.wins(result, first, percent), telling.interval(result, first)]
    lines += [telling.wins(result, second, percent), telling.stalemates(result, percent)]
    lines.append(telling.length(result))
    for key, side in fray.sides.items():
        lines.append(tr("{side}, chance of losing each unit:", side=side.name))
        lines += (
            "  " + render(labelled(p.name, percent(result.share(result.lost[p.id]))))
            for p in fray.armies[key]
        )
    report(options, data, "\n".join(filter(None, (*lines, tr("Seed: {seed}", seed=seed)))))
