"""What a new character has spent of what their age gives, and the rules that they break."""

from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.chronicle.abilities import ability_name, full_name
from gmscreen.rules.chronicle.making.ages import Age
from gmscreen.rules.chronicle.making.draft import Draft, stags_a_dragon
from gmscreen.rules.chronicle.qualities import read_line
from gmscreen.rules.chronicle.quality_words import unmet
from gmscreen.rules.chronicle.sheet import DEFAULT_RANK, ChronicleSheet
from gmscreen.text import Text, listing, msg, nmsg, render

FIRST_RANK_COST, FURTHER_RANK_COST, SPECIALTY_COST = 10, 30, 10
GAIN_FOR_A_RANK_OF_ONE = 50


class Budget(NamedTuple):
    name: Text
    spent: int
    available: int

    @property
    def text(self) -> Text:
        return f"{self.spent}/{self.available}"

    @property
    def is_over(self) -> bool:
        return self.spent > self.available


def cost_of(ranks: int) -> int:
    """Of so many ranks above the default, or of a new language at that rank."""
    return FIRST_RANK_COST + FURTHER_RANK_COST * (ranks - 1) if ranks > 0 else 0


def ability_budget(draft: Draft) -> Budget:
    sheet = draft.sheet
    ranks = [rank - DEFAULT_RANK for rank in sheet.abilities.values()]
    spent = sum(map(cost_of, (*ranks, *sheet.languages.values())))
    gained = GAIN_FOR_A_RANK_OF_ONE * bool(_lowered(sheet))
    return Budget(msg("Abilities"), spent, draft.age.ability_experience + gained)


def specialty_budget(draft: Draft) -> Budget:
    dice = sum(n for known in draft.sheet.specialties.values() for n in known.values())
    return Budget(msg("Specialties"), SPECIALTY_COST * dice, draft.age.specialty_experience)


def benefit_budget(draft: Draft) -> Budget:
    return Budget(msg("Benefits"), _counted(draft.sheet, drawbacks=False), draft.age.benefits)


def destiny_budget(draft: Draft) -> Budget:
    """What benefits tie up, of the age's points and those for voluntary drawbacks."""
    voluntary = max(_beyond_the_compulsory(draft), 0)
    return Budget(msg("Destiny"), benefit_budget(draft).spent, draft.age.destiny + voluntary)


def gold_budget(draft: Draft) -> Budget:
    return Budget(msg("Stags"), draft.stags_spent, draft.stags)


def budgets(draft: Draft) -> tuple[Budget, ...]:
    each = (ability_budget, specialty_budget, benefit_budget, destiny_budget, gold_budget)
    return tuple(budget(draft) for budget in each)


def finished(draft: Draft) -> ChronicleSheet:
    """The sheet with its gear, its free destiny points, and the change from its gold."""
    destiny, sheet = destiny_budget(draft), draft.sheet
    dragons, stags = divmod(max(draft.stags - draft.stags_spent, 0), stags_a_dragon())
    change = render(nmsg("{n} silver stag", "{n} silver stags", stags)) if stags else ""
    for slot in ("weapons", "armour", "mounts"):
        wares = sorted((w for w in draft.wares() if w.slot == slot), key=lambda w: -w.price)
        sheet = sheet.with_gear(slot, tuple(ware.item for ware in wares))
    return sheet.evolve(
        destiny_points=max(destiny.available - destiny.spent, 0),
        coin=dragons,
        belongings=", ".join(filter(None, (sheet.belongings, change))),
    )


def ability_warnings(draft: Draft) -> Iterator[Text]:
    sheet, top = draft.sheet, draft.age.top_rank
    yield from _all_spent(ability_budget(draft))
    high: list[Text] = [
        ability_name(k) for k, rank in sheet.abilities.items() if rank > top and k != "status"
    ]
    high += [full_name("language", key) for key, rank in sheet.languages.items() if rank > top]
    if high:
        yield msg("Ranks stop at {limit} at this age: {names}.", limit=top, names=listing(*high))
    if _lowered(sheet) > 1:
        yield msg("Only one ability can be lowered to 1 for experience.")


def specialty_warnings(draft: Draft) -> Iterator[Text]:
    sheet = draft.sheet
    yield from _all_spent(specialty_budget(draft))
    if high := [
        full_name(ability, key)
        for ability, known in sheet.specialties.items()
        for key, dice in known.items()
        if dice > sheet.rank(ability)
    ]:
        yield msg("A specialty has no more dice than its rank: {names}.", names=listing(*high))


def quality_warnings(draft: Draft) -> Iterator[Text]:
    sheet, age, benefits = draft.sheet, draft.age, benefit_budget(draft)
    yield from _not_overspent(benefits)
    yield from _not_overspent(destiny_budget(draft))
    if missing := age.flaws - _flaws_of_age(sheet, age):
        where = listing(*map(ability_name, age.flaws_in))
        yield nmsg(
            "This age needs {n} more flaw, in one of these: {names}.",
            "This age needs {n} more flaws, in any of these: {names}.",
            missing,
            names=where,
        )
    if (voluntary := _beyond_the_compulsory(draft)) < 0:
        yield msg("This age needs a drawback.")
    elif voluntary > benefits.spent:
        yield msg("There can't be more voluntary drawbacks than benefits.")
    if deep := [ability_name(k) for k, dice in _flaws(sheet).items() if dice >= sheet.rank(k)]:
        yield msg("Flaws stay below their ability's rank: {names}.", names=listing(*deep))
    if short := [taken.name for taken in sheet.taken() if unmet(sheet, taken.quality)]:
        yield msg("Needs that are not met: {names}.", names=listing(*short))


def gear_warnings(draft: Draft) -> Iterator[Text]:
    if not draft.gold:
        yield msg("Roll or type the starting gold.")
        return
    yield from _not_overspent(gold_budget(draft))
    if (short := (draft.stags + 1) // 2 - draft.stags_spent) > 0:
        yield msg("Half of the gold must be spent. Stags to go: {n}.", n=short)


def _all_spent(budget: Budget) -> Iterator[Text]:
    yield from _not_overspent(budget)
    if (left := budget.available - budget.spent) > 0:
        yield msg("{what}: {n} XP left to spend.", what=budget.name, n=left)


def _not_overspent(budget: Budget) -> Iterator[Text]:
    if budget.is_over:
        yield msg("{what}: {n} too many.", what=budget.name, n=budget.spent - budget.available)


def _lowered(sheet: ChronicleSheet) -> int:
    return sum(rank < DEFAULT_RANK for rank in sheet.abilities.values())


def _counted(sheet: ChronicleSheet, *, drawbacks: bool) -> int:
    """A line counts for each subject and grade that it names, or once if it is the GM's own."""
    lines = sheet.drawbacks if drawbacks else sheet.qualities
    named = [read_line(line, sheet.own_qualities) for line in lines]
    return named.count(()) + len({taken.id for each in named for taken in each})


def _flaws(sheet: ChronicleSheet) -> dict[str, int]:
    """With any that were typed as drawbacks."""
    typed = [taken.tag for taken in sheet.taken() if taken.quality.id == "flaw" and taken.tag]
    return {key: sheet.flaws.get(key, 0) + typed.count(key) for key in (*sheet.flaws, *typed)}


def _flaws_of_age(sheet: ChronicleSheet, age: Age) -> int:
    return min(sum(_flaws(sheet).get(key, 0) for key in age.flaws_in), age.flaws)


def _beyond_the_compulsory(draft: Draft) -> int:
    """The voluntary drawbacks, flaws among them, or −1 while the compulsory one is missing."""
    sheet, age = draft.sheet, draft.age
    in_all = _counted(sheet, drawbacks=True) + sum(sheet.flaws.values())
    return in_all - _flaws_of_age(sheet, age) - age.drawbacks
