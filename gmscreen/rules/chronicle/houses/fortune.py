"""A house's monthly fortune: the steward's roll, its odds, and what each result does."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gmscreen.rules.chronicle.army.tables import WEALTH, resources
from gmscreen.rules.chronicle.houses import bands, holdings, points
from gmscreen.rules.chronicle.houses.catalogue import ARTISAN, GODSWOOD, MARKETPLACE, PORT
from gmscreen.rules.chronicle.houses.estate import Estate, Shift
from gmscreen.rules.chronicle.houses.holdings import Books
from gmscreen.rules.chronicle.rolls import Attempt, ability_attempt, change_text
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.dice import DiceSource, parse
from gmscreen.rules.dice.odds import distribution
from gmscreen.rules.events import Modifier, Working
from gmscreen.rules.sheets import Sheet
from gmscreen.rules.values import name_of
from gmscreen.text import Bilingual, Message, Text, UserError, labelled, msg, signed

# The Influence that buys a d6 for the roll, and the months in a row that may go without one.
INFLUENCE_A_DIE, MOST_MONTHS_UNROLLED = 5, 2
_FORTUNE, _BANNERS = msg("Fortune"), msg("Banner houses")


class Result(NamedTuple):
    """It changes `one` resource, or each of `two`, by a die of so many sides. 1 needs no die."""

    id: str
    name: Bilingual
    sign: int
    one: int
    two: int
    totals: tuple[int, ...]

    @property
    def effect(self) -> Message:
        one, two = (
            ("+" if self.sign > 0 else "−") + ("1" if sides == 1 else f"1d{sides}")
            for sides in (self.one, self.two)
        )
        if self.two:
            return msg("{one} to one, or {two} to two", one=one, two=two)
        return msg("{one} to one", one=one)


class Steward(NamedTuple):
    """Whoever rolls. `wealth` is what their qualities add to a fortune that raises Wealth."""

    name: str = ""
    attempt: Attempt = Attempt(_FORTUNE, 2)
    wealth: tuple[Modifier, ...] = ()

    @staticmethod
    def of_sheet(name: str, sheet: Sheet) -> "Steward | None":
        if not isinstance(sheet, ChronicleSheet):
            return None
        attempt = ability_attempt(sheet, "status", "stewardship", _FORTUNE)
        for cause, value in sheet.effects("fortune"):
            attempt = attempt.plus(cause, value)
        return Steward(name, attempt, sheet.effects("fortune_wealth"))

    @staticmethod
    def of_ranks(name: str, status: int, stewardship: int) -> "Steward":
        return Steward(name, Attempt(_FORTUNE, status).with_bonus(msg("Stewardship"), stewardship))


class FortuneRoll(NamedTuple):
    """The steward's test, and the `extra` dice that are added to it, each with its cause."""

    steward: str
    attempt: Attempt
    extra: tuple[tuple[Text, str], ...]

    def odds(self) -> dict[str, float]:
        """The chance of each result."""
        totals = distribution(self.attempt.expression)
        for _, notation in self.extra:
            totals = totals.plus(distribution(parse(notation)))
        chances = dict.fromkeys(results(), 0.0)
        for total, chance in totals.items():
            chances[result_of(total).id] += chance
        return chances

    def parts(self) -> list[Text]:
        """The steward's own dice, and then each thing that is added, with its cause."""
        attempt = self.attempt
        added = [(change_text(on, amount), cause) for on, cause, amount in attempt.changes]
        added += [(signed(value), cause) for cause, value in attempt.modifiers]
        added += [(f"+{dice.replace('-', '−')}", cause) for cause, dice in self.extra]
        own = attempt._replace(changes=(), modifiers=()).notation
        return [own, *(msg("{name} {n}", name=amount, n=cause) for amount, cause in added)]

    def roll(self, dice: DiceSource) -> list[Working]:
        """The extra dice, and last the test, whose total includes them."""
        attempt = self.attempt
        working = [points.roll(dice, notation, cause, "extra") for cause, notation in self.extra]
        for each in working:
            attempt = attempt.plus(each.label, each.total)
        purpose = attempt.purpose(self.steward, "fortune")
        purpose = purpose if self.steward else purpose._replace(label=attempt.label)
        return [*working, attempt.working(dice.roll(attempt.expression, purpose))]


@cache
def results() -> dict[str, Result]:
    return {
        key: Result(key, name_of(row), row["sign"], row["one"], row["two"], tuple(row["totals"]))
        for key, row in bands.table("fortunes").items()
    }


@cache
def _by_total() -> dict[int, Result]:
    return {total: result for result in results().values() for total in result.totals}


def result_of(total: int) -> Result:
    return _by_total()[min(max(total, min(_by_total())), max(_by_total()))]


def fortune_roll(
    estate: Estate, books: Books, steward: Steward, influence_dice: int = 0
) -> FortuneRoll:
    attempt = steward.attempt.with_dice(_BANNERS, books.banners)
    for key in ("law", "population"):
        modifier = bands.fortune_modifier(key, points.total(estate, key))
        attempt = attempt.plus(resources()[key], modifier)
    extra: list[tuple[Text, str]] = []
    for holding, row in holdings.known(estate, books.catalogue):
        if holding.months:
            continue
        is_lucky_craft = row.id == ARTISAN and holding.option == "fortune"
        attempt = attempt.plus(row.name, row.fortune + is_lucky_craft)
        if row.id == GODSWOOD:
            extra.append((row.name, "2d6-6"))
    if influence_dice:
        extra.append((resources()["influence"], f"{influence_dice}d6"))
    return FortuneRoll(steward.name, attempt, tuple(extra))


def proposal(result: Result, free: Mapping[str, int], chance: random.Random) -> list[str]:
    """Resources drawn for a result. A loss falls on free points, as far as there are any."""
    count = chance.choice((1, 2)) if result.two else 1
    worst = 0 if result.sign > 0 else result.one if count == 1 else result.two
    able = [key for key in resources() if not worst or free[key] >= worst]
    if len(able) < count:
        return sorted(resources(), key=lambda key: -free[key])[:count]
    return chance.sample(able, count)


def effect(
    estate: Estate,
    books: Books,
    result: Result,
    chosen: Sequence[str],
    dice: DiceSource,
    wealth: Sequence[Modifier] = (),
) -> tuple[Shift, list[Working]]:
    """What a result does to the chosen resources. `wealth` is the steward's."""
    if len(set(chosen)) != len(chosen) or len(chosen) not in (1, 2 if result.two else 1):
        raise UserError(labelled(result.name, result.effect))
    sides = result.one if len(chosen) == 1 else result.two
    shift, working = {}, []
    for key in chosen:
        label, amount = labelled(result.name, points.name_of(key)), 1
        if sides > 1:
            rolled = points.roll(dice, "1d6", label, key)
            amount = rolled.total if sides == 6 else (rolled.total + 1) // 2
            working.append(rolled._replace(note=msg("1d3 = {n}", n=amount) if sides == 3 else ""))
        shift[key] = result.sign * amount
    if shift.get(WEALTH, 0) > 0:
        more = [Working(each.label, None, (each,)) for each in wealth]
        more += _from_the_market(estate, books, dice)
        shift[WEALTH] += sum(each.total for each in more)
        working += more
    return shift, working


def _from_the_market(estate: Estate, books: Books, dice: DiceSource) -> list[Working]:
    kinds = {holding.kind for holding in holdings.standing(estate)}
    if MARKETPLACE not in kinds:
        return []
    market = books.catalogue[MARKETPLACE].name
    if PORT in kinds:
        return [points.roll(dice, "1d6", market, "market")]
    return [Working(resources()[WEALTH], None, (Modifier(market, 1),))]
