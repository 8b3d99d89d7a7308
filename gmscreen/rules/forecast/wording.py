"""What the window and the command line both say of a forecast, in the present language."""

from gmscreen.rules.forecast.playing import MAX_ROUNDS, Setup, most_rounds
from gmscreen.rules.forecast.tally import Forecast
from gmscreen.text import Text, labelled, msg, nmsg, render, tr
from gmscreen.text.language import decimal, percent

NO_BOARD = msg("It ignores the board: everyone can reach everyone, from the first turn.")


def interval(forecast: Forecast) -> str:
    low, high = map(percent, forecast.interval)
    if not forecast.setup.system.scene.is_bodily:
        return tr(
            "95% interval: {low} to {high}, from {n} tries", low=low, high=high, n=forecast.fights
        )
    return render(
        nmsg(
            "95% interval: {low} to {high}, from {n} fight",
            "95% interval: {low} to {high}, from {n} fights",
            forecast.fights,
            low=low,
            high=high,
        )
    )


def method(setup: Setup) -> tuple[Text, ...]:
    """How it is played, and when it is given up."""
    scene, rounds = setup.system.scene, most_rounds(setup)
    cap = msg("With no winner in {rounds} rounds, it is a stalemate.", rounds=rounds)
    if not scene.is_bodily:
        last = scene.round_title(rounds)
        cap = msg("It is a stalemate if this ends with no winner: {round}.", round=last)
    return scene.tactics, setup.system.tactics.summary(), cap


def stalemates(forecast: Forecast) -> str:
    if not forecast.winners[None]:
        return ""
    chance = percent(forecast.share(forecast.winners[None]))
    if not forecast.setup.system.scene.is_bodily:
        return render(labelled(msg("Stalemate"), chance))
    return tr(
        "Stalemate, with no winner in {rounds} rounds: {chance}", rounds=MAX_ROUNDS, chance=chance
    )


def length(forecast: Forecast) -> str:
    mean = decimal(round(forecast.mean_rounds, 1))
    if not forecast.setup.system.scene.is_bodily:
        return tr("Exchanges to play: {mean} on average", mean=mean)
    if forecast.setup.fight.started:
        return tr("Rounds left, counting this one: {mean} on average", mean=mean)
    return tr("Length in rounds: {mean} on average", mean=mean)
