"""Creating a house: its realm, first resources, founding and historical events."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.army.tables import realms, resources
from gmscreen.rules.chronicle.houses import points
from gmscreen.rules.chronicle.houses.bands import table
from gmscreen.rules.chronicle.houses.estate import E, Episode, History, Shift
from gmscreen.rules.dice import DiceSource, RandomDice
from gmscreen.rules.events import Modifier, Working
from gmscreen.rules.values import name_of
from gmscreen.text import Bilingual, Message, Text, labelled, msg

MADNESS, INFRASTRUCTURE = "madness", "infrastructure"
RESOURCE_DICE, BANNER_DICE, MOST_PLAYER_DICE = 7, 5, 2
_LOWEST_EVENT = 3


class Founding(NamedTuple):
    name: Bilingual
    events: int


class HistoricalEvent(NamedTuple):
    """`dice` are the d6 that resources gain or lose, and `question` prompts the GM's story."""

    name: Bilingual
    dice: dict[str, int]
    question: Bilingual


@cache
def foundings() -> dict[int, Founding]:
    rows = table("foundings").values()
    return {face: Founding(name_of(row), row["events"]) for face, row in enumerate(rows, 1)}


@cache
def events() -> dict[str, HistoricalEvent]:
    return {
        key: HistoricalEvent(
            name_of(row),
            {k: n for k, n in zip(resources(), row["dice"], strict=False) if n},
            name_of(row["ask"]),
        )
        for key, row in table("events").items()
    }


def event_name(event: str) -> Text:
    return events()[event].name if event in events() else event


def roll_realm(dice: DiceSource) -> tuple[str, Working]:
    working = points.roll(dice, "3d6", msg("Realm"), "realm")
    last = list(realms())[-1]
    key = next((key for key, realm in realms().items() if working.total <= realm.up_to), last)
    return key, working._replace(note=realms()[key].name)


def roll_score(realm_id: str, resource: str, dice: DiceSource, count: int) -> Working:
    """A resource's first roll: `count` d6 and the realm's modifier. It may be below 0."""
    realm = realms()[realm_id]
    modifier = realm.modifiers[resource]
    working = points.roll(dice, f"{count}d6{modifier:+}", resources()[resource], resource)
    return working._replace(modifiers=(Modifier(realm.name, modifier),))


def roll_scores(
    realm: str, dice: DiceSource, count: int = RESOURCE_DICE
) -> tuple[Shift, list[Working]]:
    rolls = {key: roll_score(realm, key, dice, count) for key in resources()}
    return {key: each.total for key, each in rolls.items()}, list(rolls.values())


def roll_founding(dice: DiceSource) -> tuple[int, Working]:
    working = points.roll(dice, "1d6", msg("Founding"), "founding")
    row = min(max(working.total, 1), len(foundings()))
    return row, working._replace(note=foundings()[row].name)


def banner_founding(lieges: int) -> int:
    """One row later than its liege's, and New at the latest."""
    return min(lieges + 1, len(foundings()))


def roll_length(founding: int, dice: DiceSource) -> tuple[int, Working]:
    """How many historical events a house of that founding has."""
    notation = f"1d6{foundings()[founding].events:+}"
    working = points.roll(dice, notation, msg("Historical events"), "events")
    return min(max(working.total, 1), 99), working


def roll_episode(
    dice: DiceSource, chance: random.Random, event: str = "", chosen: Sequence[str] = ()
) -> tuple[Episode, list[Working]]:
    """Rolls an event, unless one is given, and what it does to each resource.

    Infrastructure raises the two `chosen` resources, or else two that are drawn.
    """
    working = []
    if not event:
        rolled = points.roll(dice, "3d6", msg("Historical event"), "event")
        event = list(events())[min(max(rolled.total - _LOWEST_EVENT, 0), len(events()) - 1)]
        working.append(rolled._replace(note=events()[event].name))
    cells = events()[event].dice
    if event == INFRASTRUCTURE:
        cells = dict.fromkeys(chosen or chance.sample(list(resources()), 2), 1)
    elif event == MADNESS:
        cells = dict.fromkeys(resources(), -2)
    shift = {}
    for key, count in cells.items():
        label = labelled(events()[event].name, resources()[key])
        rolled = points.roll(dice, f"{abs(count)}d6", label, key)
        shift[key] = (rolled.total if count > 0 else -rolled.total) + 6 * (event == MADNESS)
        working.append(rolled._replace(note=points.shift_text({key: shift[key]})))
    return Episode(event=event, shift=shift), working


def running_totals(history: History) -> Shift:
    """The resources after every step so far, which may be below 0 until the end."""
    totals = Counter(history.scores)
    for die in history.dice:
        totals[die.resource] += die.face
    for episode in history.episodes:
        totals.update(episode.shift)
    return {key: totals[key] for key in resources()}


def starting_resources(history: History) -> dict[str, int]:
    totals = {key: max(total, 0) for key, total in running_totals(history).items()}
    if history.most_influence is not None:
        totals["influence"] = min(totals["influence"], history.most_influence)
    return totals


def history_of(estate: E) -> History:
    """Its history. If its resources were only ever typed, they stand for the first rolls."""
    history = estate.history
    if history.scores:
        return history
    return history.evolve(scores={key: points.total(estate, key) for key in resources()})


def with_history(estate: E, history: History) -> E:
    """The house with another history. What it has gained or lost since its creation stays."""
    was, now = starting_resources(history_of(estate)), starting_resources(history)
    return points.shifted(estate, {k: now[k] - was[k] for k in now}).evolve(history=history)


def random_history(
    realm: str,
    chance: random.Random,
    liege: History | None = None,
    most_influence: int | None = None,
) -> History:
    """A whole creation with no players. With its `liege`'s history, that of a banner house."""
    dice = RandomDice(chance)
    scores, _ = roll_scores(realm, dice, BANNER_DICE if liege else RESOURCE_DICE)
    is_later = liege is not None and liege.founding
    founding = banner_founding(liege.founding) if liege and is_later else roll_founding(dice)[0]
    length, _ = roll_length(founding, dice)
    return History(
        scores=scores,
        founding=founding,
        length=length,
        episodes=tuple(roll_episode(dice, chance)[0] for _ in range(length)),
        most_influence=most_influence,
    )


def faults(history: History) -> Iterator[Message]:
    for key, count in Counter(die.resource for die in history.dice).items():
        if key in resources() and count > MOST_PLAYER_DICE:
            yield msg(
                "No resource takes more than two of the players' dice, and {resource} has {count}.",
                resource=resources()[key],
                count=count,
            )
