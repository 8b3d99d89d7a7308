"""Playing months as the calendar moves: one for a house, or a year for all the NPC houses."""

from collections.abc import Iterator, Sequence

from gmscreen.campaign.core.campaign import Campaign, Done
from gmscreen.campaign.fight.passing import PassageOfTime
from gmscreen.campaign.fight.table import Table
from gmscreen.campaign.houses import accounts, families, houses
from gmscreen.campaign.stewardship import house_actions
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.campaign.stewardship.months import Months, month_text, start_of_month
from gmscreen.model.house import House, followed, months_between
from gmscreen.model.records import HOUSE
from gmscreen.rules.calendar.reckoning import in_reach
from gmscreen.rules.calendar.units import MORNING
from gmscreen.rules.chronicle.houses import actions, choosing, fortune
from gmscreen.rules.events import Event
from gmscreen.text import Message, UserError, labelled, msg, nmsg


class Year:
    """The twelve months up to now or, if it `passes`, up to this day next year.

    No house plays a month twice. The app rolls, as there may be thousands of dice.
    """

    def __init__(self, campaign: Campaign, *, passes: bool) -> None:
        calendar = campaign.calendar
        self._campaign, self._writes = campaign, campaign.writes
        self._length = len(calendar.months)
        self.end = in_reach(calendar.months_after(calendar.now, self._length * passes))
        others = (
            house
            for house in houses.houses(campaign)
            if not families.is_the_players(campaign, house)
        )
        self.owed = {house.id: count for house in others if (count := self._months_of(house))}
        self.played = 0
        self._months = Months(campaign, None)

    @property
    def is_behind(self) -> bool:
        """Whether the calendar has already run a whole year that some house has not played."""
        calendar = self._campaign.calendar
        has_run = months_between(calendar, 0, calendar.now) >= self._length
        return has_run and any(count >= self._length for count in self.owed.values())

    def steps(self) -> Iterator[None]:
        """Plays it, pausing after each house. It stops if the campaign changes meanwhile."""
        campaign = self._campaign
        for key, books in accounts.books_of_all(campaign, self.owed).items():
            if campaign.writes != self._writes:
                return
            ledger, count = self._months.ledger(key, books), self.owed[key]
            since = start_of_month(campaign.calendar, self.end, -count)
            for _ in self._months.play(ledger, since, count):
                _act(ledger)
            self.played += 1
            yield

    def commit(self) -> Done:
        campaign = self._campaign
        if not self.owed:
            raise UserError(msg("No NPC house has months to play."))
        if campaign.writes != self._writes or self.played < len(self.owed):
            raise UserError(msg("The campaign changed while the year was played. Play it again."))
        passage = PassageOfTime(campaign, campaign.fight)
        passage.advance(self.end, "resting")
        self._months.put_in(passage, is_logged=False)
        label = nmsg("A year for {n} house", "A year for {n} houses", self.played)
        now = campaign.calendar.date_text(self.end)
        passage.log(self.end, Event(labelled(now, label), tone="heading", secret=True))
        return _save(Table(campaign), label, passage)

    def _months_of(self, house: House) -> int:
        """A followed house owes all since its last month, and any other a year at most."""
        if house.turn.at is None:
            return self._length
        count = max(months_between(self._campaign.calendar, house.turn.at, self.end), 0)
        return min(count, self._length * (10 if house.part else 1))


def play_year(campaign: Campaign, *, passes: bool) -> Done:
    year = Year(campaign, passes=passes)
    for _ in year.steps():
        pass
    return year.commit()


def pass_month(table: Table, house_id: str) -> Done:
    """Moves the calendar to the first morning of the next month, and follows the house."""
    campaign, calendar = table.campaign, table.campaign.calendar
    passage = PassageOfTime(campaign, table.fight)
    passage.records[HOUSE, house_id] = followed(houses.required(campaign, house_id), calendar.now)
    passage.advance(end := start_of_month(calendar, calendar.now, 1) + MORNING, "resting")
    label = msg("A new month begins: {month}", month=month_text(calendar, end))
    passage.log(end, Event(label, tone="heading", secret=True))
    return _save(table, label, passage)


def play_month(
    table: Table, house_id: str, chosen: Sequence[str] = (), *, rolls: bool = True
) -> Done:
    """Plays a house's next month whole, and first lets it begin if none is due.

    The fortune goes to the `chosen` resources, or else to some that are drawn. If nobody `rolls`,
    the first of them gains 1.
    """
    campaign, months = table.campaign, Months(table.campaign, table.dice)
    ledger, passage = months.ledger(house_id), PassageOfTime(campaign, table.fight)
    ledger.house = followed(ledger.house, ledger.at)
    if ledger.house.turn.omen is None:
        months.open(ledger, start := start_of_month(campaign.calendar, ledger.at, 1))
        if start > campaign.calendar.now:
            passage.advance(start + MORNING, "resting")
        if rolls:
            months.roll(ledger, 0)
        else:
            months.take_point(ledger, next(iter(chosen), ""))
    if (omen := ledger.house.turn.omen) is not None:
        result = fortune.result_of(omen)
        chosen = chosen or fortune.proposal(result, ledger.free, campaign.chance)
        months.settle(ledger, chosen if result.two else chosen[:1])
    months.put_in(passage)
    return _save(
        table, labelled(ledger.house.name, month_text(campaign.calendar, ledger.at)), passage
    )


def _save(table: Table, label: Message, passage: PassageOfTime) -> Done:
    moments = [at for at, _ in passage.logged]
    return table.commit(label, passage.outcome, passage.changes, moments=moments)


def _act(ledger: Ledger) -> None:
    """The action of a house that nobody plays, in the months when it has a use for one."""
    chance = ledger.campaign.chance
    if trade := choosing.exchange(ledger.house, ledger.books, chance):
        house_actions.trade(ledger, *trade)
        ledger.house = actions.having_taken(ledger.house, actions.EXCHANGE)
    elif holding := choosing.project(ledger.house, ledger.books, chance):
        house_actions.begin(ledger, holding)
        ledger.house = actions.having_taken(ledger.house, actions.PROJECT)
