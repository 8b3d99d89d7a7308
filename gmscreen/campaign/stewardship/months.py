"""A house's month: its projects advance, and it has its fortune."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight.passing import PassageOfTime
from gmscreen.campaign.houses import armies, families, houses, new_houses
from gmscreen.campaign.stewardship import banner_houses
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.family import STEWARD
from gmscreen.model.house import House, Part, followed, months_due
from gmscreen.model.records import CHARACTER, HOUSE, UNIT, new_id
from gmscreen.rules.calendar.reckoning import Reckoning
from gmscreen.rules.chronicle.houses import actions, choosing, fortune, holdings, points
from gmscreen.rules.chronicle.houses.catalogue import BANNER, RECRUITS
from gmscreen.rules.chronicle.houses.estate import Holding, Turn
from gmscreen.rules.chronicle.houses.fortune import FortuneRoll, Steward
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.events import Working
from gmscreen.text import Message, UserError, labelled, listing, msg

COMPULSORY = msg("The roll is compulsory after two months without one.")
_FORTUNE, _QUIET = msg("Fortune"), msg("A quiet month")


def start_of_month(calendar: Reckoning, moment: int, later: int = 0) -> int:
    """The first moment of the month that holds a moment, or of one so many `later`."""
    return calendar.months_after(
        calendar.moment_of(calendar.date_of(moment)._replace(day=1)), later
    )


def month_text(calendar: Reckoning, moment: int) -> Message:
    """“Third Moon, 298 AC”."""
    date = calendar.date_of(moment)
    return listing(calendar.months[date.month - 1].name, calendar.year_text(date.year))


def steward_of(campaign: Campaign, house: House) -> Steward:
    person = families.family_of(campaign, house).holder(STEWARD)
    if person is None:
        return Steward()
    character = campaign.get(CHARACTER, person.character) if person.character else None
    from_sheet = Steward.of_sheet(person.name, character.sheet) if character else None
    return from_sheet or Steward.of_ranks(person.name, person.status, person.stewardship)


def next_roll(
    campaign: Campaign, house: House, books: Books, influence_dice: int = 0
) -> FortuneRoll:
    """The coming fortune roll, which counts the projects that finish just before it."""
    later, done = actions.advanced(house)
    banners = books.banners + sum(each.kind == BANNER for each in done)
    books = books._replace(banners=banners - len(_turncoats(campaign, house, books)))
    return fortune.fortune_roll(later, books, steward_of(campaign, house), influence_dice)


def follow(campaign: Campaign, house_id: str, part: Part) -> Done:
    """Says whose a house is. One that is now followed owes nothing for the months gone by."""
    house = houses.required(campaign, house_id)
    house = (followed(house, campaign.calendar.now) if part else house).checked_copy(part=part)
    return campaign.commit(msg("Edit {house}", house=house.name), {(HOUSE, house.id): house})


def roll_fortune(campaign: Campaign, dice: Dice, house_id: str, influence_dice: int = 0) -> Done:
    """Opens the month that is due, and rolls. The result waits for `settle_fortune`."""
    months = Months(campaign, dice)
    ledger = months.opened(house_id)
    months.roll(ledger, influence_dice)
    return months.commit(_FORTUNE)


def settle_fortune(
    campaign: Campaign,
    dice: Dice,
    house_id: str,
    chosen: Sequence[str],
    story: str = "",
    banner_id: str = "",
) -> Done:
    """Gives the rolled fortune to the chosen resources of the house, or of a banner house."""
    months = Months(campaign, dice)
    months.settle(months.ledger(house_id), chosen, story, banner_id)
    return months.commit(_FORTUNE)


def take_point(campaign: Campaign, house_id: str, resource: str) -> Done:
    """Opens the month that is due, and adds 1 to a resource in place of the roll."""
    months = Months(campaign, None)
    months.take_point(months.opened(house_id), resource)
    return months.commit(_QUIET)


class Months:
    """The houses that play months within one undo step, each in its `Ledger`."""

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.campaign, self._dice = campaign, dice
        self.ledgers: dict[str, Ledger] = {}
        self._stewards: dict[str, Steward] = {}

    def ledger(self, house_id: str, books: Books | None = None) -> Ledger:
        if house_id not in self.ledgers:
            self.ledgers[house_id] = Ledger(self.campaign, house_id, self._dice, books)
        return self.ledgers[house_id]

    def commit(self, label: Message) -> Done:
        first, *others = self.ledgers.values()
        return first.commit(label, *others)

    def put_in(self, passage: PassageOfTime, *, is_logged: bool = True) -> None:
        """Hands all that was played to a passage of time, which saves it with its own step."""
        for ledger in self.ledgers.values():
            passage.records |= {key: record for key, record in ledger.changes.items() if record}
            passage.logged += ledger.events if is_logged else ()
            passage.warnings += ledger.warnings

    def opened(self, house_id: str) -> Ledger:
        """The house in the next of its months that are due."""
        ledger, calendar = self.ledger(house_id), self.campaign.calendar
        if ledger.house.turn.omen is not None:
            raise UserError(msg("Pick the resources for the last fortune first."))
        if not months_due(calendar, ledger.house, calendar.now):
            raise UserError(msg("No month is due for {name}.", name=ledger.house.name))
        self.open(ledger, start_of_month(calendar, ledger.at, 1))
        return ledger

    def play(self, ledger: Ledger, since: int, count: int) -> Iterator[None]:
        """Plays the months after a moment as a house that nobody plays would, pausing at each."""
        self._settle_by_chance(ledger, ())
        for later in range(1, count + 1):
            self.open(ledger, start_of_month(self.campaign.calendar, since, later))
            test = fortune.fortune_roll(ledger.house, ledger.books, self._steward(ledger))
            if resource := choosing.quiet_month(ledger.house, test):
                self.take_point(ledger, resource)
            else:
                self._settle_by_chance(ledger, self._roll(ledger, test))
            yield

    def open(self, ledger: Ledger, at: int) -> None:
        """Begins a month: banner houses that have turned malicious leave, and projects advance."""
        is_first = ledger.house.id not in self._stewards
        self._steward(ledger)
        ledger.at = at
        for banner in _turncoats(self.campaign, ledger.house, ledger.books) if is_first else ():
            banner_houses.part_with(ledger, banner)
            theirs = self.ledger(banner.id)
            theirs.note(banner_houses.renouncing(ledger.house), theirs.house.evolve(liege=""))
        house, done = actions.advanced(ledger.house)
        ledger.house = house.evolve(turn=Turn(at=at, unrolled=house.turn.unrolled))
        for project in done:
            _finish(ledger, project)

    def roll(self, ledger: Ledger, influence_dice: int) -> None:
        if influence_dice:
            price = {"influence": -influence_dice * fortune.INFLUENCE_A_DIE}
            ledger.pay(msg("Influence spent on the fortune"), price)
        steward = self._steward(ledger)
        working = self._roll(
            ledger, fortune.fortune_roll(ledger.house, ledger.books, steward, influence_dice)
        )
        text = _outcome(working[-1].total)
        ledger.note(text, working=working)

    def take_point(self, ledger: Ledger, resource: str) -> None:
        points.name_of(resource)
        turn = ledger.house.turn
        if turn.unrolled >= fortune.MOST_MONTHS_UNROLLED:
            ledger.warnings.append(COMPULSORY)
        house = ledger.house.evolve(turn=turn.evolve(unrolled=min(turn.unrolled + 1, 99)))
        ledger.note(_QUIET, points.shifted(house, {resource: 1}))

    def settle(
        self,
        ledger: Ledger,
        chosen: Sequence[str],
        story: str = "",
        banner_id: str = "",
        working: Sequence[Working] = (),
    ) -> None:
        turn = ledger.house.turn
        if turn.omen is None:
            raise UserError(msg("No fortune is waiting for its resources."))
        result, taker = fortune.result_of(turn.omen), self.ledger(banner_id or ledger.house.id)
        if taker is not ledger and taker.house.liege != ledger.house.id:
            raise UserError(msg("Only a banner house can take its liege's fortune."))
        wealth = self._steward(ledger).wealth if taker is ledger else ()
        shift, rolls = fortune.effect(taker.house, taker.books, result, chosen, ledger.dice, wealth)
        ledger.house = ledger.house.evolve(turn=turn.evolve(omen=None))
        after = points.shifted(taker.house, shift)
        if taker is not ledger:
            ledger.note(msg("{result}, for {name}", result=result.name, name=taker.house.name))
            taker.note(result.name, after, rolls, story)
            return
        # The roll and its outcome make one line of the chronicle.
        earlier = () if working else ledger.take_back(_outcome(turn.omen))
        ledger.note(_outcome(turn.omen), after, (*working, *rolls), story)
        line = ledger.entries[-1]
        ledger.entries[-1] = line.evolve(working=earlier + line.working)

    def _settle_by_chance(self, ledger: Ledger, working: Sequence[Working]) -> None:
        if (omen := ledger.house.turn.omen) is not None:
            chosen = fortune.proposal(fortune.result_of(omen), ledger.free, self.campaign.chance)
            self.settle(ledger, chosen, working=working)

    def _roll(self, ledger: Ledger, test: FortuneRoll) -> list[Working]:
        working = test.roll(ledger.dice)
        turn = ledger.house.turn.evolve(omen=working[-1].total, unrolled=0)
        ledger.house = ledger.house.evolve(turn=turn)
        return working

    def _steward(self, ledger: Ledger) -> Steward:
        if ledger.house.id not in self._stewards:
            self._stewards[ledger.house.id] = steward_of(self.campaign, ledger.house)
        return self._stewards[ledger.house.id]


def _outcome(total: int) -> Message:
    return msg("Fortune roll: {total}, {result}", total=total, result=fortune.result_of(total).name)


def _turncoats(campaign: Campaign, house: House, books: Books) -> list[House]:
    banners = houses.banners_of(campaign, house) if books.banners else ()
    return [b for b in banners if banner_houses.loyalty(campaign, b) == banner_houses.MALICIOUS]


def _finish(ledger: Ledger, project: Holding) -> None:
    """Notes a finished project. A unit or a banner house becomes a record of its own."""
    campaign, house, books = ledger.campaign, ledger.house, ledger.books
    name = holdings.name(project, books.catalogue)
    if project.kind == RECRUITS:
        (unit,) = armies.placed(campaign, house.id, [holdings.recruits(project, new_id())])
        ledger.records[UNIT, unit.id] = unit
        units = Counter(books.units) + holdings.unit_price(unit, books.costs)
        ledger.books = books._replace(units=units)
    elif project.kind == BANNER:
        ledger.records |= new_houses.banner_for(campaign, house, key := new_id())
        banner = ledger.records[HOUSE, key]
        assert isinstance(banner, House)
        name, ledger.books = labelled(name, banner.name), books._replace(banners=books.banners + 1)
    if project.kind in (RECRUITS, BANNER):
        house = holdings.removed(house, project.id, books)
    ledger.note(msg("Project finished: {name}", name=name), house)
