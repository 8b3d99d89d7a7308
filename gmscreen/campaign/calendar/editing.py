"""The GM's own months, weekdays, era and first day, as they are typed."""

import re
from typing import NamedTuple

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.model.calendar import Calendar
from gmscreen.model.house import months_between
from gmscreen.model.kind import Changes, Key
from gmscreen.model.lifetimes import redated
from gmscreen.model.records import CALENDAR, CHARACTER, HOUSE, ONLY, RELATIVE
from gmscreen.rules.calendar import reading
from gmscreen.rules.calendar.reckoning import (
    LONGEST_NAME,
    MAX_DAYS,
    MAX_MONTHS,
    MAX_WEEKDAYS,
    MAX_YEAR,
    MOONS,
    Month,
    Reckoning,
    in_reach,
)
from gmscreen.rules.calendar.units import DAY
from gmscreen.rules.fields import whole_number
from gmscreen.rules.values import Value
from gmscreen.text import UserError, fold, msg, render
from gmscreen.text.matching import one_line, spellings

_LENGTH = re.compile(r"(.+?)[ ,:;=(]+(-?[0-9]+)(?: ?(?:days?|d[ií]as?))?\)?", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*•]|[0-9]+[.)]) ")


class Typed(NamedTuple):
    """A calendar as text. A month is a line, with its days after its name. `first_day` is a day
    and a month, with its weekday if there are any."""

    months: str
    weekdays: str
    first_day: str
    year: int
    era: str


def as_typed(reckoning: Reckoning) -> Typed:
    """The first day is in numbers, so that it still reads when the months are renamed."""
    weekday = f"{reckoning.weekdays[reckoning.weekday_of(0)]}, " if reckoning.weekdays else ""
    return Typed(
        "\n".join(f"{render(month.name)}, {month.days}" for month in reckoning.months),
        ", ".join(reckoning.weekdays),
        f"{weekday}{reckoning.start_day}/{reckoning.start_month}",
        reckoning.start_year,
        reckoning.era,
    )


def read(typed: Typed, before: Reckoning) -> Reckoning:
    lines = [_BULLET.sub("", one_line(line)) for line in typed.months.splitlines() if line.strip()]
    if len(lines) == 1 and not re.search("[0-9]", lines[0]):
        lines = _listed(lines[0])
    if not 0 < len(lines) <= MAX_MONTHS:
        raise UserError(msg("A year has from 1 to {limit} months.", limit=MAX_MONTHS))
    months, weekdays = tuple(map(_month, lines)), tuple(_listed(typed.weekdays))
    if len(weekdays) > MAX_WEEKDAYS:
        raise UserError(msg("A week has at most {limit} days.", limit=MAX_WEEKDAYS))
    for names in ([render(month.name) for month in months], weekdays):
        folded = [fold(_short(name)) for name in names]
        if twice := next((name for name in names if folded.count(fold(name)) > 1), None):
            raise UserError(msg("“{name}” is there twice.", name=twice))
    year = whole_number(typed.year, msg("Year"), -MAX_YEAR, MAX_YEAR)
    new = Reckoning(months=months, weekdays=weekdays, era=_short(typed.era), start_year=year)
    first_day, weekday = reading.without_weekday(typed.first_day, new)
    if weekday is None:  # it may be one that has just been renamed
        first_day, weekday = reading.without_weekday(first_day, before)
    start = new.date_of(reading.moment(first_day, new, 0))
    return new.checked_copy(
        start_year=start.year,
        start_month=start.month,
        start_day=start.day,
        start_weekday=(weekday or 0) % new.days_a_week,
    )


def save(campaign: Campaign, typed: Typed) -> Done:
    """Today and all that is recorded stay the same number of days from the start.

    Nobody's age changes, though, and each house owes the months that it did.
    """
    calendar = campaign.calendar.evolve(**dict(read(typed, campaign.calendar)))
    kept = {**_same_ages(campaign, calendar), **_same_months_owed(campaign, calendar)}
    return campaign.commit(msg("Edit the calendar"), {(CALENDAR, ONLY): calendar, **kept})


def _same_ages(campaign: Campaign, new: Calendar) -> Changes:
    old = campaign.calendar
    if new.days_a_year == old.days_a_year:
        return {}

    def as_long_ago(moment: int) -> int:
        days = old.day - moment // DAY
        return in_reach(moment + (days - days * new.days_a_year // old.days_a_year) * DAY)

    people: dict[Key, Value] = {(RELATIVE, k): each for k, each in campaign.all(RELATIVE).items()}
    people |= {(CHARACTER, k): c for k, c in campaign.all(CHARACTER).items() if c.born is not None}
    return {key: redated(each, as_long_ago) for key, each in people.items()}


def _same_months_owed(campaign: Campaign, new: Calendar) -> Changes:
    old = campaign.calendar
    changes: dict[Key, Value] = {}
    for house in campaign.all(HOUSE).values():
        if (at := house.turn.at) is not None:
            owed = months_between(old, at, old.now)
            if owed != months_between(new, at, new.now):
                turn = house.turn.evolve(at=in_reach(new.months_after(new.now, -owed)))
                changes[HOUSE, house.id] = house.evolve(turn=turn)
    return changes


def _listed(text: str) -> list[str]:
    return [one_line(name) for name in re.split(r"[,;\n]", text) if one_line(name)]


def _month(line: str) -> Month:
    found = _LENGTH.fullmatch(line)
    name = _short(found[1] if found else line)
    days = whole_number(found[2], name, 1, MAX_DAYS) if found else MOONS[0].days
    if not any(map(str.isalpha, name)):
        raise UserError(msg("Give each month a name and its days, as in: Thaw, 30"))
    # A name that is left as it came goes on following the language.
    known = next((moon.name for moon in MOONS if fold(name) in spellings(moon.name)), None)
    return Month(name=known if known and render(known) == name else name, days=days)


def _short(name: str) -> str:
    if len(name := one_line(name)) > LONGEST_NAME:
        raise UserError(
            msg("“{name}” has more than {limit} characters.", name=name[:60], limit=LONGEST_NAME)
        )
    return name
