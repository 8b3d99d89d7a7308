"""What the window and the command line both say of a battle's forecast."""

from collections.abc import Callable

from gmscreen.rules.chronicle.battle.forecast import Forecast
from gmscreen.text import labelled, msg, nmsg, render, tr
from gmscreen.text.language import decimal, percent

TACTICS = msg(
    "Every side gives the proposed orders: it closes, charges, shoots, rallies and storms walls. "
    "Characters do nothing else, and nobody retreats or surrenders."
)


def wins(forecast: Forecast, side: str, worded: Callable[[float], str]) -> str:
    name = forecast.start.sides[side].name
    return tr("{side} wins: {chance}", side=name, chance=worded(forecast.wins(side)))


def interval(forecast: Forecast, side: str) -> str:
    low, high = map(percent, forecast.interval(side))
    return render(
        nmsg(
            "95% interval: {low} to {high}, from {n} battle",
            "95% interval: {low} to {high}, from {n} battles",
            forecast.battles,
            low=low,
            high=high,
        )
    )


def stalemates(forecast: Forecast, worded: Callable[[float], str]) -> str:
    share = forecast.wins("")
    return render(labelled(msg("Stalemate"), worded(share))) if share else ""


def length(forecast: Forecast) -> str:
    mean = decimal(round(forecast.share(forecast.rounds), 1))
    if forecast.start.now.round:
        return tr("Battle rounds left, counting this one: {mean} on average", mean=mean)
    return tr("Length in battle rounds: {mean} on average", mean=mean)
