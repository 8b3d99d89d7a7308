"""`forecast`."""

import random
from argparse import Namespace
from typing import TYPE_CHECKING

from gmscreen.cli.flags import Subcommand, integer
from gmscreen.cli.opening import opened
from gmscreen.cli.output import report
from gmscreen.text import render, tr
from gmscreen.text.language import percent

if TYPE_CHECKING:
    from gmscreen.rules.forecast.tally import Forecast


def register(subcommand: Subcommand) -> None:
    description = tr("Plays the fight out many times, and says how it goes.")
    add = subcommand("forecast", forecast, description, campaign=True).add_argument
    add("--fights", type=integer, metavar="N", help=tr("how many fights to play"))
    add("--encounter", metavar="NAME", help=tr("a prepared encounter, in place of the fight"))
    add("--morale", action="store_true", help=tr("let monsters check morale and flee"))


def forecast(options: Namespace) -> None:
    from gmscreen.campaign.encounters import encounters, forecasts
    from gmscreen.rules.fields import Choice, choose, whole_number
    from gmscreen.rules.forecast.tally import MAX_FIGHTS, MAX_SEED, Forecast

    if options.fights is not None:
        whole_number(options.fights, "--fights", 1, MAX_FIGHTS)
    with opened(options, write=False) as campaign:
        if options.encounter is None:
            setup = forecasts.of_the_table(campaign, morale=options.morale)
        else:
            prepared = {encounter.id: encounter for encounter in encounters.prepared(campaign)}
            names = (Choice(key, encounter.name) for key, encounter in prepared.items())
            chosen = prepared[choose(options.encounter, names, "--encounter")]
            setup = forecasts.of_encounter(campaign, chosen, morale=options.morale)
    seed = random.randint(1, MAX_SEED) if options.seed is None else options.seed
    result = Forecast(setup, seed, options.fights).complete()
    report(options, _data(result), _text(result))


def _data(result: "Forecast") -> dict[str, object]:
    return {
        "party_wins": result.party_wins,
        "interval": result.interval,
        "enemies_win": result.share(result.winners["enemy"]),
        "stalemate": result.share(result.winners[None]),
        "fights": result.fights,
        "seed": result.seed,
        "mean_rounds": result.mean_rounds,
        "rounds": {n: result.share(result.rounds[n].total()) for n in sorted(result.rounds)},
        "combatants": [
            {
                "name": combatant.name,
                "side": combatant.side,
                "falls": result.share(result.falls[combatant.id]),
                "dies": result.share(result.deaths[combatant.id]),
            }
            for combatant in result.combatants
        ],
    }


def _text(result: "Forecast") -> str:
    from gmscreen.rules.forecast import wording

    fates = (
        tr(
            "{name}: falls {falls}, dies {dies}",
            name=combatant.name,
            falls=percent(result.share(result.falls[combatant.id])),
            dies=percent(result.share(result.deaths[combatant.id])),
        )
        for combatant in result.combatants
    )
    lines = (
        tr("The party wins: {chance}", chance=percent(result.party_wins)),
        wording.interval(result),
        wording.stalemates(result),
        wording.length(result),
        *fates,
        tr("Seed: {seed}", seed=result.seed),
        render(wording.NO_BOARD) if result.setup.system.scene.is_bodily else "",
    )
    return "\n".join(filter(None, lines))
