"""Playing a battle. Each operation is one undo step, and puts the battle on the table."""

from collections import Counter
from collections.abc import Callable, Mapping

from gmscreen.campaign.battles import war_maps
from gmscreen.campaign.battles.battles import fray_of, required, side_of
from gmscreen.campaign.core import scenes
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import frays
from gmscreen.campaign.houses import houses
from gmscreen.campaign.stewardship.ledger import Ledger
from gmscreen.model.kind import Key
from gmscreen.model.records import BATTLE, BATTLE_STATE
from gmscreen.rules.chronicle.battle import harm, orders, overruling, steps, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.rules.chronicle.houses import points
from gmscreen.rules.dice import TypedDice
from gmscreen.rules.events import Mark
from gmscreen.rules.values import Value
from gmscreen.text import Message, UserError, labelled, msg


def changes_of(campaign: Campaign, fray: Fray) -> dict[Key, Value | None]:
    """The records that play has changed, with what it has cost any house."""
    key, changes = (BATTLE, fray.battle.id), frays.changed(campaign, fray)
    for house_id in dict.fromkeys(house for house, _, _ in fray.losses):
        if houses.present(campaign, house_id):
            ledger, shift = Ledger(campaign, house_id), Counter[str]()
            for house, resource, amount in fray.losses:
                shift[resource] -= amount * (house == house_id)
            ledger.note(fray.battle.name, points.shifted(ledger.house, shift))
            changes |= ledger.changes
            fray.events += [event for _, event in ledger.events]
    fray.losses.clear()
    return changes if campaign.scene == key else changes | dict(scenes.opening(key))


def save(
    campaign: Campaign, dice: Dice, fray: Fray, label: Message, warning: Message | None = None
) -> Done:
    if isinstance(dice, TypedDice):
        dice.finish()
    if fray.events and (marks := _marks(campaign, fray)):
        fray.events[-1] = fray.events[-1]._replace(marks=(*fray.events[-1].marks, *marks))
    done = campaign.commit(
        label, changes_of(campaign, fray), fray.events, always_a_step=bool(fray.events)
    )
    return done._replace(warnings=(*done.warnings, warning)) if warning else done


def _marks(campaign: Campaign, fray: Fray) -> list[Mark]:
    """For the recap: the battle and its player characters in each round, and how it ends."""
    before, now = campaign.get(BATTLE_STATE, fray.battle.id), fray.now
    has_ended = now.step == "over" and not (before and before.step == "over")
    if not (has_ended or (before and before.step == "initiative" != now.step)):
        return []
    marks = [Mark("battle", fray.battle.name, fray.battle.id)]
    players = (each for each in fray.battle.leaders if each.is_player)
    marks += (Mark("joined", each.name, each.character, each.id) for each in players)
    return [*marks, Mark("outcome", war_maps.news(fray)), Mark("over")] if has_ended else marks


def played(
    campaign: Campaign,
    dice: Dice,
    battle_id: str,
    label: Message,
    play: Callable[[Fray], Message | None],
) -> Done:
    """Runs any rule on a battle, and saves the result. `play` may return a warning."""
    fray = fray_of(campaign, battle_id, dice)
    return save(campaign, dice, fray, label, play(fray))


def place(
    campaign: Campaign,
    battle_id: str,
    spaces: Mapping[str, Space | None],
    facing: int | None = None,
    *,
    force: bool = False,
) -> Done:
    """Deploys units and characters, by their ids. In mid-battle it is the GM's own hand."""
    fray = fray_of(campaign, battle_id)
    for who, space in spaces.items():
        steps.place(fray, who, space, facing, force=force)
    names = tuple((fray.pieces.get(who) or fray.people[who]).name for who in spaces)
    return save(campaign, None, fray, labelled(tables.STEPS["placement"], names[:3]))


def advance(campaign: Campaign, dice: Dice, battle_id: str) -> Done:
    fray = fray_of(campaign, battle_id, dice)
    label = labelled(fray.battle.name, tables.STEPS[fray.now.step])
    return save(campaign, dice, fray, label, steps.advance(fray))


def give(campaign: Campaign, dice: Dice, battle_id: str, order: Order) -> Done:
    """Gives an order, or fires an engine. The step ends by itself with the last one."""
    fray = fray_of(campaign, battle_id, dice)
    warning = orders.give(fray, order)
    steps.move_on(fray)
    label = labelled(fray.pieces[order.unit].name, tables.ORDERS[order.kind].name)
    return save(campaign, dice, fray, label, warning)


def pass_turn(campaign: Campaign, battle_id: str) -> Done:
    fray = fray_of(campaign, battle_id)
    steps.pass_turn(fray)
    steps.move_on(fray)
    return save(campaign, None, fray, fray.events[0].message)


def follow(campaign: Campaign, dice: Dice, battle_id: str) -> Done:
    """Plays the next standing order alone. `advance` plays them all."""
    fray = fray_of(campaign, battle_id, dice)
    if fray.now.step != "standing":
        raise UserError(msg("That belongs to another step: {step}.", step=tables.STEPS["standing"]))
    orders.follow(fray, just_one=True)
    if not fray.events:
        steps.advance(fray)
    return save(campaign, dice, fray, labelled(fray.battle.name, tables.STEPS["standing"]))


def hide(campaign: Campaign, dice: Dice, battle_id: str, unit: str, *, force: bool = False) -> Done:
    return played(
        campaign, dice, battle_id, msg("Hide a unit"), lambda f: steps.hide(f, unit, force=force)
    )


def set_near(campaign: Campaign, battle_id: str, unit: str, others: tuple[str, ...]) -> Done:
    label = msg("Say who is in reach")
    return played(campaign, None, battle_id, label, lambda fray: steps.set_near(fray, unit, others))


def dig_in(campaign: Campaign, battle_id: str, unit: str) -> Done:
    return played(campaign, None, battle_id, msg("Dig in"), lambda fray: steps.dig_in(fray, unit))


def attack_envoy(campaign: Campaign, dice: Dice, battle_id: str, side: str) -> Done:
    fray = fray_of(campaign, battle_id, dice)
    steps.attack_envoy(fray, side_of(fray.battle, side).id)
    return save(campaign, dice, fray, fray.events[0].message)


def adjust(campaign: Campaign, battle_id: str, unit: str, **changes: object) -> Done:
    """The GM sets a unit's `health`, `state`, `marks`, `is_hidden`, or any field of it."""
    fray = fray_of(campaign, battle_id)
    overruling.adjust(fray, unit, **changes)
    return save(campaign, None, fray, msg("Edit the unit {name}", name=fray.pieces[unit].name))


def signal(campaign: Campaign, dice: Dice, battle_id: str, unit: str, target: str = "") -> Done:
    """Sets off a Ready unit whose trigger is the GM's to call."""
    fray = fray_of(campaign, battle_id, dice)
    overruling.signal(fray, unit, target)
    return save(campaign, dice, fray, fray.events[0].message)


def absorb(campaign: Campaign, battle_id: str, leader: str, mark: str) -> Done:
    """Takes one of `harm.remedies` in place of a character's last blows."""
    fray = fray_of(campaign, battle_id)
    harm.absorb(fray, fray.person(leader), mark)
    return save(campaign, None, fray, fray.events[0].message)


def end(campaign: Campaign, battle_id: str, winner: str = "", *, by_terms: bool = False) -> Done:
    """Ends the battle by the GM's word, or because terms are agreed."""
    fray = fray_of(campaign, battle_id)
    if fray.now.step == "over":
        raise UserError(msg("The battle is over."))
    orders.end(fray, winner and side_of(fray.battle, winner).id, by_terms=by_terms)
    return save(campaign, None, fray, fray.events[0].message)


def restart(campaign: Campaign, battle_id: str) -> Done:
    """Clears the field, to deploy again. Harm to characters stays on their sheets."""
    label = msg("Start the battle {name} again", name=required(campaign, battle_id).name)
    return campaign.commit(label, {(BATTLE_STATE, battle_id): None})
