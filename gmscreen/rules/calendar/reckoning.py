"""The GM's calendar, which turns moments into dates.

A moment is a whole number of minutes from the midnight that opens the campaign's first day, and is
negative before it. Records keep moments and never dates, so editing the calendar moves nothing.
"""

from typing import Annotated, NamedTuple, Self, TypeAlias

from pydantic import Field, StringConstraints, model_validator

from gmscreen.rules.calendar.units import DAY, FARTHEST, WEEK
from gmscreen.rules.values import Value
from gmscreen.text import Bilingual, Message, UserError, msg

MAX_MONTHS, MAX_DAYS, MAX_WEEKDAYS, MAX_YEAR, LONGEST_NAME = 40, 100, 14, 99_999, 30

Moment: TypeAlias = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
_Word: TypeAlias = Annotated[str, StringConstraints(max_length=LONGEST_NAME, pattern=r"^[^\r\n]+$")]


class Month(Value):
    name: _Word | Bilingual
    days: Annotated[int, Field(ge=1, le=MAX_DAYS)] = 30


# Numbered and not named for seasons, which in Westeros last for years.
MOONS = tuple(
    Month.model_construct(name=Bilingual(f"{english} Moon", f"{spanish} Luna"), days=30)
    for english, spanish in (
        ("First", "Primera"),
        ("Second", "Segunda"),
        ("Third", "Tercera"),
        ("Fourth", "Cuarta"),
        ("Fifth", "Quinta"),
        ("Sixth", "Sexta"),
        ("Seventh", "Séptima"),
        ("Eighth", "Octava"),
        ("Ninth", "Novena"),
        ("Tenth", "Décima"),
        ("Eleventh", "Undécima"),
        ("Twelfth", "Duodécima"),
    )
)


class Date(NamedTuple):
    """`month` and `day` count from 1."""

    year: int
    month: int
    day: int


class Reckoning(Value):
    """Months, weekdays and era, and the date and weekday of the campaign's first day."""

    months: Annotated[tuple[Month, ...], Field(min_length=1, max_length=MAX_MONTHS)] = MOONS
    weekdays: Annotated[tuple[_Word, ...], Field(max_length=MAX_WEEKDAYS)] = ()
    era: Annotated[str, StringConstraints(max_length=LONGEST_NAME, pattern=r"^[^\r\n]*$")] = ""
    start_year: Annotated[int, Field(ge=-MAX_YEAR, le=MAX_YEAR)] = 1
    start_month: int = 1
    start_day: int = 1
    start_weekday: Annotated[int, Field(ge=0, lt=MAX_WEEKDAYS)] = 0

    @model_validator(mode="after")
    def _starts_on_one_of_its_days(self) -> Self:
        if not self.has(self.start):
            raise ValueError("the calendar has no such first day")
        return self

    @property
    def start(self) -> Date:
        return Date(self.start_year, self.start_month, self.start_day)

    @property
    def days_a_year(self) -> int:
        return sum(month.days for month in self.months)

    @property
    def days_a_week(self) -> int:
        return len(self.weekdays) or WEEK // DAY

    def has(self, date: Date) -> bool:
        return 0 < date.month <= len(self.months) and 0 < date.day <= self.days_in(date.month)

    def days_in(self, month: int) -> int:
        return self.months[month - 1].days

    def date_of(self, moment: int) -> Date:
        year, day = divmod(self._day_number(self.start) + moment // DAY, self.days_a_year)
        month = 1
        while day >= self.days_in(month):
            day, month = day - self.days_in(month), month + 1
        return Date(year, month, day + 1)

    def moment_of(self, date: Date) -> int:
        """The midnight that opens that day."""
        return (self._day_number(date) - self._day_number(self.start)) * DAY

    def weekday_of(self, moment: int) -> int:
        """The day's place in its week, from 0."""
        return (self.start_weekday + moment // DAY) % self.days_a_week

    def months_after(self, moment: int, count: int) -> int:
        """The same day and hour, so many months on. A shorter month gives its last day."""
        date = self.date_of(moment)
        years, month = divmod(date.month - 1 + count, len(self.months))
        later = Date(date.year + years, month + 1, min(date.day, self.days_in(month + 1)))
        return self.moment_of(later) + moment % DAY

    def age(self, born: int, at: int) -> int:
        """The whole years from a birth to a moment, counted by days."""
        return max((at // DAY - born // DAY) // self.days_a_year, 0)

    def birth(self, age: int, at: int, days_more: int = 0) -> int:
        """When someone was born who is so many years old at that moment, and `days_more`."""
        return in_reach((at // DAY - age * self.days_a_year - days_more) * DAY)

    def year_text(self, year: int) -> Message:
        if self.era:
            return Message("{year} {era}", {"year": year, "era": self.era})
        return msg("year {year}", year=year)

    def day_text(self, moment: int) -> Message:
        """“12 Third Moon”."""
        date = self.date_of(moment)
        return msg("{day} {month}", day=date.day, month=self.months[date.month - 1].name)

    def date_text(self, moment: int) -> Message:
        """“12 Third Moon, 298 AC”, after the weekday if there are any."""
        parts = (self.day_text(moment), self.year_text(self.date_of(moment).year))
        weekday = (self.weekdays[self.weekday_of(moment)],) if self.weekdays else ()
        return Message("{items}", {"items": (*weekday, *parts)})

    def moment_text(self, moment: int) -> Message:
        """The date and the hour."""
        return Message("{items}", {"items": (self.date_text(moment), clock_text(moment))})

    def _day_number(self, date: Date) -> int:
        before = sum(month.days for month in self.months[: date.month - 1])
        return date.year * self.days_a_year + before + date.day - 1


def in_reach(moment: int) -> int:
    if abs(moment) > FARTHEST:
        limit = FARTHEST // DAY
        raise UserError(msg("The calendar reaches {limit} days from its start.", limit=limit))
    return moment


def clock_text(moment: int) -> str:
    return "{:02}:{:02}".format(*divmod(moment % DAY, 60))
