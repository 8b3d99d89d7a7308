"""A house's monthly actions: exchanging resources, projects and tournaments."""

from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.army.tables import LEVIES, MERCENARIES
from gmscreen.rules.chronicle.houses import holdings, points
from gmscreen.rules.chronicle.houses.bands import table
from gmscreen.rules.chronicle.houses.catalogue import RECRUITS, Catalogue
from gmscreen.rules.chronicle.houses.estate import MAX_MONTHS, E, Estate, Holding, Shift
from gmscreen.rules.dice import DiceSource
from gmscreen.rules.events import Working
from gmscreen.rules.values import name_of
from gmscreen.text import Bilingual, Message, UserError, msg

EXCHANGE, RETRAIN, PROJECT, WAR, TOURNAMENT = "exchange", "retrain", "project", "war", "tournament"
NAMES = {
    EXCHANGE: msg("Exchange resources"),
    RETRAIN: msg("Change a unit's type"),
    PROJECT: msg("Begin a project"),
    WAR: msg("Wage war"),
    TOURNAMENT: msg("Host a tournament"),
}
# The dragons that a point of Wealth makes as a contest's prize, and the Influence for +1B.
PRIZE = 200


class Tournament(NamedTuple):
    name: Bilingual
    wealth: int
    influence: int
    rounds: int


@cache
def tournaments() -> dict[str, Tournament]:
    return {
        key: Tournament(name_of(row), row["wealth"], row["influence"], row["rounds"])
        for key, row in table("tournaments").items()
    }


def exchanges() -> dict[str, list[str]]:
    """What each resource that can be given up can be turned into."""
    return {key: row["into"] for key, row in table("exchanges").items()}


def is_rushed(estate: Estate) -> bool:
    return EXCHANGE in estate.turn.actions


def rate(estate: Estate, given: str, gained: str) -> int:
    """How much of one resource buys a point of another, now."""
    if gained not in exchanges().get(given, ()):
        one, other = points.name_of(given), points.name_of(gained)
        raise UserError(msg("{one} can't be turned into {other}.", one=one, other=other))
    return int(table("exchanges")[given]["rates"][is_rushed(estate)])


def exchange(estate: Estate, given: str, gained: str, bought: int) -> Shift:
    return {given: -bought * rate(estate, given, gained), gained: bought}


def objection(estate: Estate, action: str) -> Message | None:
    """The rule that one more action would break. A second exchange is only rushed."""
    taken = estate.turn.actions
    if not taken or (taken == (EXCHANGE,) and action == EXCHANGE) or {*taken, action} == {WAR}:
        return None
    names = tuple(NAMES.get(each, each) for each in dict.fromkeys(taken))
    return msg("A house has one action a month, and has taken this: {actions}.", actions=names)


def having_taken(estate: E, action: str) -> E:
    return estate.evolve(turn=estate.turn.evolve(actions=(*estate.turn.actions, action)))


def duration(estate: Estate, holding: Holding, catalogue: Catalogue) -> str:
    """The months of a project, as dice. An enlargement takes the difference in fixed months."""
    if holding.kind == RECRUITS and holding.option in (LEVIES, MERCENARIES):
        return "1"
    row, old = catalogue[holding.kind], holdings.find(estate, holding.replaces)
    fixed = max(
        row.months - (catalogue[old.kind].months if old and old.kind in catalogue else 0), 0
    )
    if not row.dice:
        return str(max(fixed, 1))
    return f"{row.dice}d6+{fixed}" if fixed else f"{row.dice}d6"


def begun(
    estate: E, holding: Holding, catalogue: Catalogue, dice: DiceSource
) -> tuple[E, list[Working]]:
    """The house with a new project, its last holding, and the roll for its months."""
    notation = duration(estate, holding, catalogue)
    working = [] if notation.isdigit() else [points.roll(dice, notation, msg("Months"), "months")]
    months = min(max(working[0].total if working else int(notation), 1), MAX_MONTHS)
    return holdings.added(estate, holding.evolve(months=months)), working


def advanced(estate: E) -> tuple[E, list[Holding]]:
    """The house a month on, and the projects that this finishes."""
    done = [each for each in estate.holdings if each.months == 1]
    later = (h.evolve(months=h.months - 1) if h.months > 1 else h for h in estate.holdings)
    estate = estate.evolve(holdings=tuple(later))
    for project in done:
        if now := holdings.find(estate, project.id):
            estate = holdings.finished(estate, now)
    return estate, done


def tournament(size: str, contests: int, dice: DiceSource) -> tuple[Shift, Working]:
    """The Wealth that it costs, with a prize for each contest, and the Influence that it gains."""
    row = tournaments()[size]
    rolled = points.roll(dice, f"1d6+{row.influence}", points.name_of("influence"), "influence")
    return {"wealth": -row.wealth - contests, "influence": rolled.total}, rolled
