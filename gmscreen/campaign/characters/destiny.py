"""Destiny points, Glory and offered qualities after the roll, and their return with the story."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple, cast

from gmscreen.campaign.core import house_payment, payment, sheet_upkeep
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.core.tape import Take, Tape, Thrown
from gmscreen.campaign.fight.table import Acting, Table
from gmscreen.model import bearers
from gmscreen.model.bearers import Bearer
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import COMBATANT
from gmscreen.model.tourney import Entrant
from gmscreen.rules.chronicle import boons, destiny, destiny_deeds, quality_actions, quality_words
from gmscreen.rules.chronicle.destiny_deeds import Deed
from gmscreen.rules.chronicle.effects import Boon, Cost
from gmscreen.rules.chronicle.houses import catalogue, holdings
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Combatant, Fight, Outcome, Tracker
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.dice.refitting import refitted
from gmscreen.rules.dice.verdict import success_told
from gmscreen.rules.events import Event
from gmscreen.rules.sheets import Sheet
from gmscreen.text import Text, UserError, labelled, msg

_MOST_TESTS = 12


class Use(NamedTuple):
    """Something that a person can choose now. `test` names the roll that it changes, if any.

    One that `needs_total` changes dice of which the app only has the total.
    """

    id: str
    label: Text
    cost: Cost
    who: Key
    run: Callable[[Campaign, Dice], Done]
    test: Text = ""
    is_urgent: bool = False
    needs_total: bool = False

    @property
    def is_a_point(self) -> bool:
        return self.cost in destiny.POINTS

    def told(self, name: str) -> Text:
        return destiny.told(name, self.cost, self.label)


@dataclass(frozen=True)
class _Spending:
    """The operation of a deed. If somebody has it `cancelled`, both pay and nothing comes of it."""

    who: Key
    deed: Deed
    cancelled: Key | None = None

    def __call__(self, campaign: Campaign, dice: Dice) -> Done:
        fight, who = _seated(campaign, self.who)
        if self.cancelled:
            rival = fight.combatants[self.cancelled[1]]
            after = fight.replacing(
                *(destiny_deeds.paying(c, self.deed.cost) for c in (who, rival))
            )
            who, what = rival, destiny.cancelling(self.deed.cost).name
        else:
            after, what = destiny_deeds.do(fight, who, self.deed), self.deed.label
        event = Event(destiny.told(who.name, self.deed.cost, what), about=(who.id,))
        if who.id in campaign.fight.combatants:
            return Table(campaign).commit(event.message, Outcome(after, (event,)))
        changes = bearers.with_sheet(campaign, {}, self.who, after.combatants[who.id].sheet)
        return campaign.commit(event.message, changes, [event])


def person(campaign: Campaign, key: Key) -> Bearer:
    found = bearers.at(campaign, key)
    if found is None:
        raise UserError(msg("That character is no longer in the library."))
    return found


def sheet_at(campaign: Campaign, key: Key | None) -> ChronicleSheet | None:
    sheet = getattr(bearers.at(campaign, key), "sheet", None) if key else None
    return sheet if isinstance(sheet, ChronicleSheet) else None


def concerned(campaign: Campaign) -> list[Key]:
    """Those whom the last roll was by or about, if it can still be changed."""
    take = campaign.last_take
    if take is None:
        return []
    names = dict.fromkeys(test.purpose.roller for _, test in _tests(take))
    rollers = [payment.called(campaign, name, take.events) for name in list(names)[:_MOST_TESTS]]
    about = [(COMBATANT, key) for event in take.events for key in event.about]
    return [key for key in dict.fromkeys((*rollers, *about)) if key and sheet_at(campaign, key)]


def uses(campaign: Campaign, who: Key) -> list[Use]:
    """All that somebody can do now: first to the last roll, and then with no roll."""
    if not (sheet := sheet_at(campaign, who)):
        return []
    fight, seated = _seated(campaign, who)
    who = (COMBATANT, seated.id) if seated.id in campaign.fight.combatants else who
    take = campaign.last_take
    found = list(_on_tests(campaign, take, who, sheet)) if take else []
    last = _spending_of(campaign, take) if take and sheet.destiny_left else None
    if take and last and not last.cancelled and who[0] is last.who[0] is COMBATANT:
        spender, side = campaign.get(*last.who), campaign.system.scene.side_of
        if spender and side(spender) != side(seated):
            run = partial(_retake, take._replace(operation=replace(last, cancelled=who)), ())
            cost = last.deed.cost
            found.append(Use("cancel", destiny.cancelling(cost).name, cost, who, run))
    for action, name, is_daily in quality_actions.open_to(fight, seated):
        run = partial(_invoke, seated.id, action)
        is_now = fight.active is seated
        found.append(Use(action, name, "daily" if is_daily else "", who, run, is_urgent=is_now))
    for deed in destiny_deeds.open_to(fight, seated):
        run = partial(_spend, _Spending(who, deed))
        found.append(Use(deed.id, deed.label, deed.cost, who, run, is_urgent=deed.is_urgent))
    return found


def recalled(campaign: Campaign, who: Key | None) -> list[Text]:
    """Somebody's qualities that the app can't apply, as they bear on the last roll."""
    sheet, take = sheet_at(campaign, who), campaign.last_take
    tags = [tag for _, each in _tests(take)[:1] for tag in each.purpose.test.tags] if take else []
    return quality_words.recalled(sheet, *tags) if sheet else []


def points_back(campaign: Campaign, changes: Changes) -> tuple[Changes, list[Event]]:
    """Some changes, with every spent point returned as well."""
    names = []

    def restored(each: Bearer) -> Sheet:
        if not (isinstance(each.sheet, ChronicleSheet) and each.sheet.destiny_spent):
            return each.sheet
        names.append(each.name)
        return each.sheet.evolve(destiny_spent=0)

    changes = sheet_upkeep.with_each_sheet(campaign, changes, r'"destiny_spent":[1-9]', restored)
    message = msg("Spent destiny points return to {names}", names=tuple(dict.fromkeys(names)))
    return changes, [Event(message, secret=True)] if names else []


def end_story(campaign: Campaign) -> Done:
    changes, events = points_back(campaign, {})
    events = events or [Event(msg("Nobody has spent destiny points to get back."), secret=True)]
    return campaign.commit(msg("End the story"), changes, events, always_a_step=True)


def _spend(spending: _Spending, campaign: Campaign, dice: Dice) -> Done:
    return campaign.taping(spending, dice, is_kept=True)


def _spending_of(campaign: Campaign, take: Take) -> _Spending | None:
    """The point that an operation spent on no test: with a deed, or with an action of a scene."""
    last = take.operation
    if isinstance(last, Acting):
        actions = (a for a in campaign.system.actions.actions() if a.id == last.request.action)
        if action := next((each for each in actions if each.price), None):
            deed = Deed(action.id, action.label, cast(Cost, action.price))
            return _Spending((COMBATANT, last.request.actor), deed)
    return last if isinstance(last, _Spending) else None


def _invoke(combatant_id: str, action: str, campaign: Campaign, dice: Dice) -> Done:
    table, who = Table(campaign, dice), campaign.fight.combatants[combatant_id]
    outcome = quality_actions.take(table.fight, who, action, table.context.rolled_by(who.side))
    return table.commit(outcome.events[0].message, outcome)


def _seated(campaign: Campaign, key: Key) -> tuple[Fight, Combatant]:
    """Somebody in the fight or, if they are not at the table, a stand-in who is alone in one."""
    who = person(campaign, key)
    if isinstance(who, Combatant):
        return campaign.fight, who
    if isinstance(who, Entrant):
        stand_in = Combatant.model_construct(id=who.id, name=who.name, sheet=who.sheet)
    else:
        for combatant in campaign.fight.in_order():
            if combatant.character_id == who.id and campaign.person_behind(combatant):
                return campaign.fight, combatant
        stand_in = who.in_person(who.id, who.name)
    return Fight(Tracker(order=(who.id,)), {who.id: stand_in}), stand_in


def _tests(take: Take) -> list[tuple[Hashable, Thrown]]:
    return [(key, each) for key, each in take.tape.thrown.items() if each.purpose.test]


def _on_tests(campaign: Campaign, take: Take, who: Key, sheet: ChronicleSheet) -> Iterator[Use]:
    chooser = _seated(campaign, who)[1]
    tests = _tests(take)
    own = [test for test in tests if test[1].purpose.roller == chooser.name]
    failed = [test for test in reversed(own) if _succeeded(take, test[1]) is False]
    # Their latest failure comes first, as a fall matters more than the lance that missed before it.
    for key, thrown in list(dict((*failed, *own, *tests)).items())[:_MOST_TESTS]:
        expression, purpose, roll = thrown
        if not (sheet.destiny_left or sheet.glory or purpose.test.offered):
            continue
        succeeded = _succeeded(take, thrown)
        maker = payment.called(campaign, purpose.roller, take.events)
        if maker and _seated(campaign, maker)[1].id == chooser.id:
            open_ones = boons.own(purpose.test, sheet, succeeded)
            if (open_to_it := boons.of_their_house(purpose.test, sheet)) and _has_influence(
                campaign, who
            ):
                open_ones += open_to_it
        elif _is_foe(campaign, take, maker, chooser):
            open_ones = boons.against(purpose.test, chooser.name, sheet, succeeded)
        else:
            continue
        for boon in (b for b in open_ones if boons.fits_fallen_dice(purpose.test, b)):
            changed, label = purpose.test.taking(boon).expression, boons.label(boon)
            is_lucky = any(change.on == "reroll" for change in boon.changes)
            needs_total = not (roll.throws or is_lucky) and changed.terms != expression.terms
            if changed != expression and not (needs_total or boons.adds_dice(purpose.test, boon)):
                total = refitted(roll, expression, changed, RandomDice(Random()), purpose).total
                label = msg("{name} ({detail})", name=label, detail=total)
            run = partial(_retake, take, (*take.tape.chosen, (key, boon)))
            test = labelled(purpose.label, roll.total)
            yield Use(boon.id, label, boon.cost, who, run, test, needs_total=needs_total)


def _succeeded(take: Take, thrown: Thrown) -> bool | None:
    told = (e.message for e in take.events if e.working and e.working[0].roll is thrown.roll)
    return next(map(success_told, told), None)


def _has_influence(campaign: Campaign, who: Key) -> bool:
    """Whether their house has free Influence enough for a bonus die."""
    house, settings = house_payment.house_of(campaign, who), campaign.settings
    books = holdings.Books(catalogue.amended(settings.holdings), settings.unit_costs)
    free = holdings.free(house, books)["influence"] if house else 0
    return free >= destiny.INFLUENCE_A_BONUS_DIE


def _is_foe(campaign: Campaign, take: Take, maker: Key | None, chooser: Combatant) -> bool:
    """In a joust, friends may be rivals, and those who only watch have no say."""
    if (maker is None or maker[0] is not COMBATANT) and any(e.about[1:] for e in take.events):
        return any(test.purpose.roller == chooser.name for _, test in _tests(take))
    if maker is None:
        return True
    side = campaign.system.scene.side_of
    return side(_seated(campaign, maker)[1]) != side(chooser)


def _retake(
    take: Take, chosen: tuple[tuple[Hashable, Boon], ...], campaign: Campaign, dice: Dice
) -> Done:
    fresh = dice or RandomDice(Random(campaign.chance.getrandbits(64)))
    return campaign.retake(take, Tape(take.tape.thrown, chosen, fresh), dice)
