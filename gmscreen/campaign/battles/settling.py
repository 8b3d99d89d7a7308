"""A battle's aftermath: rolled, changed by the GM, and then saved to every house in one step."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from gmscreen.campaign.battles import battles, play, rosters
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.houses import accounts, houses
from gmscreen.campaign.stewardship import spoils
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.rules.chronicle.battle import aftermath
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Reckoning
from gmscreen.rules.chronicle.houses import actions, holdings, points
from gmscreen.rules.chronicle.houses.war import Spoils
from gmscreen.rules.dice import DiceSource, Expression, Purpose, RandomDice, Roll, TypedDice
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.events import Event, Mark, Working
from gmscreen.rules.fields import Choice
from gmscreen.text import Message, Text, UserError, labelled, msg, render

TITLE = msg("After the battle")


class HouseRoll(NamedTuple):
    """One of the houses' rolls after a battle, by its `key` in `Reckoning.totals`."""

    key: str
    label: Text
    expression: Expression
    roll: Roll


class Settlement(NamedTuple):
    """What approval would save: a ledger for each house, by its id, and the rolls behind them."""

    ledgers: dict[str, Ledger]
    rolls: list[HouseRoll]


@dataclass
class _Kept:
    """Dice that fall as they already have for this battle, so that a change rolls nothing twice."""

    dice: DiceSource
    reckoning: Reckoning
    rolls: list[HouseRoll]
    side: str

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        key = f"{self.side} {render(purpose.label, 'en')}"
        if (total := self.reckoning.totals.get(key)) is None:
            roll = self.dice.roll(expression, purpose)
        else:
            roll = Roll(total, origin="total")
            with suppress(UserError):  # a total that was typed has no faces
                again = TypedDice(self.reckoning.thrown.get(key, ())).roll(expression)
                roll = again._replace(origin="rolled") if again.total == total else roll
        self.rolls.append(HouseRoll(key, purpose.label, expression, roll))
        return roll

    def waive_rest(self) -> None:
        pass


def conquests(campaign: Campaign, fray: Fray) -> list[Choice]:
    """The domains of the houses that lost. `conquest` reads their ids."""
    catalogue, found = accounts.catalogue_of(campaign), []
    for side in (each for each in fray.sides.values() if fray.now.winner not in ("", each.id)):
        for house in filter(None, (houses.present(campaign, key) for key in side.houses)):
            for domain in holdings.of_group(house, catalogue, "terrain"):
                name = holdings.domain_name(house, domain, catalogue)
                told = msg("{name} ({detail})", name=name, detail=house.name)
                found.append(Choice(f"{house.id} {domain.id}", told))
    return found


def conquest(choice: str) -> dict[str, object]:
    """The changes to a reckoning that take one of `conquests`, or with "" none."""
    house, _, domain = choice.rpartition(" ")
    return {"conquered": house, "domain": int(domain or 0)}


def reckon(campaign: Campaign, dice: Dice, fray: Fray, **changes: object) -> Settlement:
    """Rolls whatever the aftermath still lacks, after any changes. A table of them is merged."""
    if fray.now.step != "over":
        raise UserError(msg("The battle is not over yet."))
    if fray.now.is_settled:
        raise UserError(msg("This battle has already gone into the houses."))
    before = fray.now.reckoning or aftermath.reckon(fray)
    merged = {k: getattr(before, k) | v if isinstance(v, dict) else v for k, v in changes.items()}
    reckoning = before.checked_copy(**merged)
    found = settlement(campaign, fray, reckoning, dice)
    fresh = [each for each in found.rolls if each.key not in reckoning.totals]
    for each in fresh:
        working = Working(each.label, each.roll)
        fray.events.append(Event(labelled(each.label, each.roll.total), (working,), secret=True))
    totals = {each.key: min(max(each.roll.total, 0), 99) for each in fresh}
    thrown = {r.key: tuple(d.face for t in r.roll.throws for d in t.dice) for r in fresh}
    rolled = {"totals": reckoning.totals | totals, "thrown": reckoning.thrown | thrown}
    fray.set(reckoning=reckoning.evolve(**rolled))
    return found


def roll(campaign: Campaign, dice: Dice, battle_id: str) -> Done:
    """Rolls for the survivors and the houses, anew if they have rolled before."""
    fray = battles.fray_of(campaign, battle_id, dice)
    fray.set(reckoning=None)
    reckon(campaign, dice, fray)
    return play.save(campaign, dice, fray, msg("Roll for the survivors"))


def amend(campaign: Campaign, dice: Dice, battle_id: str, **changes: object) -> Done:
    """Changes fields of the `Reckoning`. A new die for a unit ends the GM's ruling on it."""
    fray = battles.fray_of(campaign, battle_id, dice)
    if (old := fray.now.reckoning) and isinstance(faces := changes.get("faces"), dict):
        fray.set(reckoning=old.evolve(ruled={k: n for k, n in old.ruled.items() if k not in faces}))
    reckon(campaign, dice, fray, **changes)
    return play.save(campaign, dice, fray, msg("Change the aftermath"))


def approve(campaign: Campaign, dice: Dice, battle_id: str) -> Done:
    """Saves the aftermath to the rosters, the houses, their chronicles and the leaders' sheets."""
    fray = battles.fray_of(campaign, battle_id, dice)
    ledgers = reckon(campaign, dice, fray).ledgers.values()
    if isinstance(dice, TypedDice):
        dice.finish()
    assert fray.now.reckoning
    for key, glory in fray.now.reckoning.glory.items():
        if glory and (person := fray.people.get(key)):
            person.sheet = person.sheet.evolve(glory=person.sheet.glory + glory)
    aftermath.rest(fray)
    fray.set(is_settled=True)
    label, changes = labelled(fray.battle.name, TITLE), play.changes_of(campaign, fray)
    changes |= {key: value for each in ledgers for key, value in each.changes.items()}
    marks = [Mark("battle", fray.battle.name, battle_id)]
    marks += [*(Mark("outcome", told) for told in _story(campaign, fray)), Mark("over")]
    events = [*fray.events, Event(label, tone="heading", secret=True, marks=tuple(marks))]
    events += [Event(told, tone="good", secret=True) for told in _honours(fray)]
    events += [event for each in ledgers for _, event in each.events]
    done = campaign.commit(label, changes, events)
    return done._replace(warnings=(*done.warnings, *(w for each in ledgers for w in each.warnings)))


def preview(campaign: Campaign, fray: Fray) -> Settlement:
    """What approval would save now. A roll that a change of the houses calls for is made then."""
    return settlement(campaign, fray, fray.now.reckoning or Reckoning(), RandomDice(Random(0)))


def settlement(
    campaign: Campaign, fray: Fray, reckoning: Reckoning, dice: Dice = None
) -> Settlement:
    """Works the aftermath out, and saves nothing."""
    found, name = Settlement({}, []), fray.battle.name
    present = {
        key: [each for each in side.houses if houses.present(campaign, each)]
        for key, side in fray.sides.items()
    }
    _spoils(campaign, fray, reckoning, dice or RandomDice(campaign.chance), present, found)
    for house_id in (key for each in present.values() for key in each):
        if house_id not in found.ledgers:
            ledger = found.ledgers[house_id] = Ledger(campaign, house_id)
            ledger.note(msg("Took part in {battle}", battle=name))
    for side, keys in present.items():
        # Defending takes no action, and a house whose months are not played has none to take.
        lead = found.ledgers[keys[0]] if keys else None
        if lead and lead.house.part and fray.now.round and not fray.sides[side].defends:
            lead.take_action(actions.WAR)
    for ledger in found.ledgers.values():
        rosters.settle(ledger, fray, reckoning)
        _pay_for_equipment(ledger, fray)
    _ransoms(fray, reckoning, present, found.ledgers)
    for key, glory in reckoning.glory.items():
        if glory and (person := fray.people.get(key)) and person.leader.character:
            for house_id in present[person.side][:1]:
                found.ledgers[house_id].note(_glory_text(person.name, glory))
    return found


def _spoils(
    campaign: Campaign,
    fray: Fray,
    reckoning: Reckoning,
    dice: DiceSource,
    present: Mapping[str, list[str]],
    found: Settlement,
) -> None:
    """The table for after a battle. The victor rolls it once, with the house that it conquers."""
    victor = "".join(present.get(fray.now.winner, ())[:1])
    is_valid = f"{reckoning.conquered} {reckoning.domain}" in (
        c.id for c in conquests(campaign, fray)
    )
    conquered = reckoning.conquered if is_valid else None
    losers = [side for side in fray.sides if fray.now.winner not in ("", side)]
    for side in sorted(losers, key=lambda each: conquered not in present[each]):
        loser, taken = "".join(present[side][:1]), Spoils()
        if conquered and conquered in present[side]:
            loser, taken = (
                conquered,
                Spoils(reckoning.domain, reckoning.is_kept, reckoning.stronghold_stands),
            )
        if loser != victor:
            kept = _Kept(dice, reckoning, found.rolls, side)
            ledgers = spoils.settled(campaign, kept, loser, victor, taken, battle=fray.battle.name)
            found.ledgers.update((each.house.id, each) for each in ledgers)
        victor = ""


def _pay_for_equipment(ledger: Ledger, fray: Fray) -> None:
    """It is paid here, and not when it is chosen, so that a battle that is never fought is free."""
    troops = (piece.stats.troop for piece in aftermath.veterans(fray))
    cost = aftermath.cost_of_equipment(each for each in troops if each.house == ledger.house.id)
    if shift := {resource: -amount for resource, amount in cost.items() if amount}:
        ledger.note(msg("Engines and gear"), points.shifted(ledger.house, shift))


def _ransoms(
    fray: Fray,
    reckoning: Reckoning,
    present: Mapping[str, list[str]],
    ledgers: Mapping[str, Ledger],
) -> None:
    """A captive's own house pays, or else their side's, as far as its Wealth goes."""
    for person in aftermath.may_be_captive(fray):
        if amount := reckoning.ransoms.get(person.id, 0):
            text = msg("Ransom of {name}", name=person.name)
            payers = [ledgers[key] for key in present[person.side]]
            payers.sort(key=lambda each: person.leader.character not in each.house.members)
            for payer in payers[:1]:
                amount = min(amount, points.total(payer.house, "wealth"))
                payer.note(text, points.shifted(payer.house, {"wealth": -amount}))
            for key in present[fray.now.winner][:1]:
                ledgers[key].note(text, points.shifted(ledgers[key].house, {"wealth": amount}))


def _glory_text(name: str, glory: int) -> Message:
    return msg("{name} gains {glory} Glory", name=name, glory=glory)


def _honours(fray: Fray) -> Iterator[Message]:
    for key, glory in fray.now.reckoning.glory.items() if fray.now.reckoning else ():
        if glory and (person := fray.people.get(key)) and person.leader.character:
            yield _glory_text(person.name, glory)


def _story(campaign: Campaign, fray: Fray) -> Iterator[Text]:
    """What the recap tells of the aftermath."""
    reckoning = fray.now.reckoning
    assert reckoning
    for key, side in fray.sides.items():
        own = (p for p in aftermath.veterans(fray) if p.side == key)
        lost = Counter(p.profile.name for p in own if aftermath.levels_of(p, reckoning) is None)
        if lost:
            yield labelled(side.name, rosters.lost_text(lost))
    taken = f"{reckoning.conquered} {reckoning.domain}"
    yield from (
        labelled(msg("Domain taken"), c.label) for c in conquests(campaign, fray) if c.id == taken
    )
    captives = (p for p in aftermath.may_be_captive(fray) if reckoning.ransoms.get(p.id))
    yield from (msg("Ransom of {name}", name=person.name) for person in captives)
    yield from _honours(fray)
