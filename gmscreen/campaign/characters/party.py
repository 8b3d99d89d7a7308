"""What the party does as one: a secret roll, a rest, and being created."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.campaign.characters import library
from gmscreen.campaign.characters.sheets import Person
from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.fight import passing
from gmscreen.campaign.fight.table import Table
from gmscreen.model.character import Character
from gmscreen.model.records import new_id
from gmscreen.rules.combat import Action, AnySystem, Outcome, Request, acting
from gmscreen.rules.combat.reporting import check_event
from gmscreen.rules.combat.roster import clean_name
from gmscreen.rules.dice import DiceSource, Expression, Purpose, RandomDice, Roll
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.events import Event, Working
from gmscreen.rules.fields import Choice, FieldValue
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Gender, UserError, labelled, msg, render


class Recruit(NamedTuple):
    """What has been typed for a player character who is about to be created."""

    player: str
    name: str
    gender: Gender
    scores: Mapping[str, int]
    class_id: str
    duty: str


def members(campaign: Campaign) -> Sequence[Person]:
    """The party at the table, or else the library's player characters of one game."""
    if here := [combatant for combatant in campaign.fight.in_order() if combatant.side == "party"]:
        return here
    players = library.party(campaign, campaign.system.id) or library.party(campaign)
    return [player for player in players if player.sheet.system == players[0].sheet.system]


def shared_checks(campaign: Campaign) -> tuple[Choice, ...]:
    everyone = members(campaign)
    if not everyone:
        raise UserError(msg("There is no party yet: add player characters first."))
    rules = SYSTEMS[everyone[0].sheet.system].checks
    return tuple({check.id: check for p in everyone for check in rules.checks(p.sheet)}.values())


def secret_roll(campaign: Campaign, dice: Dice, check: str, difficulty: int | None) -> Done:
    everyone = members(campaign)
    system = SYSTEMS[everyone[0].sheet.system]
    context = campaign.context(system, dice).rolled_by("party")
    present = campaign.fight.combatants
    events = [
        system.checks.roll_check(
            p.name, p.sheet, check, difficulty, context._replace(roller=present.get(p.id))
        )
        for p in everyone
    ]
    title = Event(msg("Secret roll for the party"), tone="heading")
    return campaign.commit(title.message, {}, [e._replace(secret=True) for e in (title, *events)])


def downtime(
    table: Table, action: Action, ids: Sequence[str], options: Mapping[str, FieldValue]
) -> Done:
    """Has several take an action such as a rest, as one step. Any who can't are left out."""
    outcome, refused, took = Outcome(table.fight), None, []
    context = table.campaign.context(table.campaign.game, table.dice)
    for combatant_id in ids:
        request = Request(combatant_id, action.id, combatant_id, options=options)
        if objection := acting.objection(outcome.fight, request, context.system):
            refused = objection.rule
        else:
            outcome = outcome.then(acting.perform(outcome.fight, request, context))
            took.append(combatant_id)
    if not outcome.events:
        raise UserError(refused or msg("Select who takes it first."))
    lapse = passing.of_action(action, request, took)
    return table.commit(labelled(msg("Party"), action.label), outcome, lapse=lapse)


def roll_scores(
    campaign: Campaign, system: AnySystem, wanted: Sequence[tuple[str, Choice]]
) -> Done:
    """Rolls the scores that nobody typed, never with real dice. One event for each, in order."""
    assert system.party
    dice, expression = RandomDice(campaign.chance), system.party.score_dice()
    events = [
        check_event(name, Working(score.label, dice.roll(expression))) for name, score in wanted
    ]
    return campaign.commit(msg("Roll the scores"), {}, events)


def create(
    campaign: Campaign,
    dice: Dice,
    system: AnySystem,
    recruits: Sequence[Recruit],
    *,
    with_gold: bool = False,
) -> Done:
    rules, dice = system.party, campaign.context(system, dice).rolled_by("party").dice
    assert rules
    characters = [
        Character(
            id=new_id(),
            name=clean_name(recruit.name),
            sheet=rules.create(
                recruit.class_id,
                recruit.scores,
                _NamedDice(dice, recruit.name),
                with_gold=with_gold,
            ),
            is_player=True,
            player=recruit.player.strip(),
            gender=recruit.gender,
            tags=tuple(
                render(d.label) for d in rules.duties(recruit.class_id) if d.id == recruit.duty
            ),
        )
        for recruit in recruits
    ]
    return library.add(campaign, characters)


class _NamedDice(NamedTuple):
    """Asks for each roll in the name of a character whose sheet is still being made."""

    dice: DiceSource
    name: str

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        return self.dice.roll(
            expression, purpose._replace(label=labelled(self.name, purpose.label))
        )

    def waive_rest(self) -> None:
        self.dice.waive_rest()
