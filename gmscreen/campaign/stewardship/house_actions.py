"""What a house does with its month's action, and what else it spends."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.campaign.tourneys import tourneys
from gmscreen.model.house import followed
from gmscreen.model.records import TOURNEY, UNIT
from gmscreen.rules.chronicle.army import tables
from gmscreen.rules.chronicle.army.costs import Costs
from gmscreen.rules.chronicle.army.profile import name_of_unit
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.houses import actions, holdings, legality, points
from gmscreen.rules.chronicle.houses.estate import Holding
from gmscreen.rules.chronicle.tourney.state import Contest
from gmscreen.text import UserError, msg, nmsg, tr


def exchange(campaign: Campaign, house_id: str, given: str, gained: str, bought: int) -> Done:
    """Buys points of one resource with another. A second exchange in a month is rushed."""
    if bought < 1:
        raise UserError(msg("An exchange buys at least one point."))
    ledger = Ledger(campaign, house_id)
    ledger.house = followed(ledger.house, ledger.at)
    trade(ledger, given, gained, bought)
    ledger.take_action(actions.EXCHANGE)
    return ledger.commit(actions.NAMES[actions.EXCHANGE])


def trade(ledger: Ledger, given: str, gained: str, bought: int) -> None:
    text = msg("A rushed exchange") if actions.is_rushed(ledger.house) else msg("An exchange")
    ledger.pay(text, actions.exchange(ledger.house, given, gained, bought))


def retrained(unit: Unit, unit_type: str) -> Unit:
    """The line with another first type. It keeps any second one."""
    return unit.evolve(types=tuple(dict.fromkeys((unit_type, *unit.types[1:]))))


def extra_cost(unit: Unit, unit_type: str, costs: Costs) -> Counter[str]:
    """What a change of type ties up beyond the old one. Below 0, it is cheaper."""
    extra = holdings.unit_price(retrained(unit, unit_type), costs)
    extra.subtract(holdings.unit_price(unit, costs))
    return extra


def retrain(campaign: Campaign, unit_id: str, unit_type: str) -> Done:
    """Changes a unit's type. Power that a cheaper type no longer needs is lost."""
    unit = campaign.get(UNIT, unit_id)
    if unit is None or unit.in_bin:
        raise UserError(msg("That unit is no longer in the roster."))
    if unit_type not in tables.unit_types() or unit_type in unit.types:
        raise UserError(msg("Choose a type that the unit does not have."))
    ledger = Ledger(campaign, unit.house)
    ledger.take_action(actions.RETRAIN)
    extra = extra_cost(unit, unit_type, ledger.books.costs)
    ledger.warnings += legality.shortfalls(+extra, ledger.free)
    ledger.records[UNIT, unit.id] = retrained(unit, unit_type)
    text = msg("{unit} becomes: {type}", unit=name_of_unit(unit), type=tables.type_name(unit_type))
    ledger.note(text, points.shifted(ledger.house, {"power": min(extra["power"], 0)}))
    return ledger.commit(text)


def begin_project(campaign: Campaign, dice: Dice, house_id: str, holding: Holding) -> Done:
    """Invests in a holding that does nothing until its rolled months have passed."""
    ledger = Ledger(campaign, house_id, dice)
    ledger.take_action(actions.PROJECT)
    begin(ledger, holding)
    return ledger.commit(actions.NAMES[actions.PROJECT])


def begin(ledger: Ledger, holding: Holding) -> None:
    catalogue = ledger.books.catalogue
    if holding.kind not in catalogue:
        raise UserError(msg("That holding is no longer in the catalogue."))
    ledger.warnings += legality.objections(ledger.house, holding, ledger.books)
    house, working = actions.begun(ledger.house, holding, catalogue, ledger.dice)
    text = nmsg(
        "Project begun: {name}, {n} month",
        "Project begun: {name}, {n} months",
        house.holdings[-1].months,
        name=holdings.name(holding, catalogue),
    )
    ledger.note(text, house, working)


def wage_war(campaign: Campaign, house_id: str) -> Done:
    """Gives the month to war. What each battle costs is in `spoils`."""
    ledger = Ledger(campaign, house_id)
    ledger.take_action(actions.WAR)
    ledger.note(msg("It goes to war"))
    return ledger.commit(actions.NAMES[actions.WAR])


def host_tournament(
    campaign: Campaign, dice: Dice, house_id: str, size: str, contests: Sequence[Contest]
) -> Done:
    """Spends the Wealth, gains the Influence, and prepares the tourney with its prizes."""
    if size not in actions.tournaments():
        raise UserError(msg("A tournament is local, regional or grand."))
    ledger = Ledger(campaign, house_id, dice)
    ledger.take_action(actions.TOURNAMENT)
    prizes = dict.fromkeys(contests, actions.PRIZE)
    shift, rolled = actions.tournament(size, len(prizes), ledger.dice)
    ledger.pay(msg("Tournament: {size}", size=actions.tournaments()[size].name), shift, [rolled])
    name = tr("Tourney of {name}", name=ledger.house.name[:200])
    tourney = tourneys.planned(campaign, name, house_id, prizes)
    ledger.records[TOURNEY, tourney.id] = tourney
    return ledger.commit(actions.NAMES[actions.TOURNAMENT])
