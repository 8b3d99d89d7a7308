"""What the window and the command line both say of a forecast, in the present language."""

from gmscreen.rules.forecast.playing import MAX_ROUNDS
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.text import msg, nmsg, render, tr
from gmscreen.text.language import decimal, percent

NO_BOARD = msg("It ignores the board: everyone can reach everyone, from the first turn.")
TACTICS = msg("Both sides pick a foe at random and attack with their best weapon until it falls.")


def interval(forecast: Forecast) -> str:
    low, high = map(percent, forecast.interval)
    return render(
        nmsg(
            "95% interval: {low} to {high}, from {n} fight",
            "95% interval: {low} to {high}, from {n} fights",
            forecast.fights,
            low=low,
            high=high,
        )
    )


def stalemates(forecast: Forecast) -> str:
    if not forecast.winners[None]:
        return ""
    chance = percent(forecast.share(forecast.winners[None]))
    return tr(
        "Stalemate, with no winner in {rounds} rounds: {chance}", rounds=MAX_ROUNDS, chance=chance
    )


def length(forecast: Forecast) -> str:
    mean = decimal(round(forecast.mean_rounds, 1))
    if forecast.setup.fight.started:
        return tr("Rounds left, counting this one: {mean} on average", mean=mean)
    return tr("Length in rounds: {mean} on average", mean=mean)
