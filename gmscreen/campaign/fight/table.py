"""The operations of a fight. Each is one undo step."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from gmscreen.campaign.core.campaign import Campaign, Dice, Done
from gmscreen.campaign.core.labels import names_label
from gmscreen.campaign.fight import passing
from gmscreen.campaign.fight.arrivals import unique_called, welcomed
from gmscreen.campaign.fight.sightings import witnessed
from gmscreen.model.character import Character
from gmscreen.model.kind import Changes, Key
from gmscreen.model.records import BATTLE_STATE, CHARACTER, COMBATANT, ONLY, SCENE, TRACKER, new_id
from gmscreen.rules.combat import (
    AnySystem,
    Combatant,
    Context,
    Counter,
    Fight,
    Objection,
    Outcome,
    Request,
    Side,
    acting,
    conditions,
    health,
    hit_points,
    order,
    roster,
    rounds,
)
from gmscreen.rules.combat.board_rules import CAUGHT
from gmscreen.rules.combat.scenes import Scene
from gmscreen.rules.dice import DiceSource, TypedDice, parse
from gmscreen.rules.events import Event
from gmscreen.rules.fields import FieldValue
from gmscreen.rules.real_dice import RealDice
from gmscreen.rules.registry import SYSTEMS
from gmscreen.rules.values import Value
from gmscreen.text import Gender, Message, Text, UserError, fold, labelled, listing, msg

MAX_AMOUNT = 99_999
END = Scene.end


def fight_changes(before: Fight, after: Fight) -> dict[Key, Value | None]:
    changes: dict[Key, Value | None] = {
        (COMBATANT, key): combatant
        for key, combatant in after.combatants.items()
        if before.combatants.get(key) is not combatant
    }
    changes |= {(COMBATANT, key): None for key in before.combatants if key not in after.combatants}
    if after.tracker != before.tracker:
        changes[TRACKER, ONLY] = after.tracker
    return changes


def objection(campaign: Campaign, request: Request) -> Objection | None:
    """The rule that an action would break, whether the game's or the board's."""
    from gmscreen.rules.board import areas, striking  # kept off the start

    found = acting.objection(campaign.fight, request, campaign.system)
    board = None if found else campaign.board
    rule = board and (striking.objection(board, request) or areas.objection(board, request))
    return Objection(rule, mild=True) if rule else found


def newcomers(fight: Fight, wanted: Sequence[tuple[Character, int]]) -> list[Combatant]:
    """So many combatants from each character, with names that nobody at the table has."""
    roster.require_room(fight, sum(count for _, count in wanted))
    here = list(fight.in_order())
    for character, count in wanted:
        if character.is_player and (count > 1 or any(c.character_id == character.id for c in here)):
            raise UserError(
                msg(
                    "A player character can be at the table only once: {name}.", name=character.name
                )
            )
        names = roster.free_names(character.name_of_one, count, (c.name for c in here))
        if character.comes_in_person(count, here):
            here.append(character.in_person(new_id(), names[0]))
            continue
        given = character.hit_points_left(here)
        here += [character.combatant(new_id(), name, next(given, None)) for name in names]
    return here[len(fight.combatants) :]


@dataclass(frozen=True)
class Acting:
    """An action as an operation that can be played again."""

    act: Callable[[Request], Done]
    request: Request

    def __call__(self, campaign: Campaign, dice: Dice) -> Done:
        return self.act(self.request)


class Table:
    """A campaign's fight, with the dice that its next operation will use.

    `rolls` have been made for that operation's amounts, and are logged with it.
    """

    def __init__(
        self, campaign: Campaign, dice: DiceSource | None = None, rolls: tuple[Event, ...] = ()
    ) -> None:
        self.campaign = campaign
        self.dice = dice
        self.rolls = rolls

    def after(self, *rolls: Event) -> "Table":
        return Table(self.campaign, self.dice, (*self.rolls, *rolls))

    @property
    def fight(self) -> Fight:
        return self.campaign.fight

    @property
    def context(self) -> Context:
        return self.campaign.context(self.campaign.system, self.dice)

    @property
    def scene(self) -> Scene:
        return self.campaign.system.scene

    def rolls_real_dice(self, side: Side) -> bool:
        return side in self.dice.sides if isinstance(self.dice, RealDice) else self.dice is not None

    def dice_for(self, side: str) -> DiceSource:
        return self.context.rolled_by(side).dice

    def add_quick(
        self,
        name: str,
        count: int,
        system: AnySystem,
        values: Mapping[str, FieldValue],
        side: Side = "enemy",
        gender: Gender = "masculine",
    ) -> Done:
        """If the value of `health` is dice, they are rolled for each.

        A unique NPC's name, with no values, brings them from the library.
        """
        if not values and (npc := unique_called(self.campaign, name, system.id)):
            return self._join([c.evolve(side=side) for c in newcomers(self.fight, [(npc, count)])])
        own_dice = parse(typed) if isinstance(typed := values.get("health"), str) else None
        sheet = system.sheets.quick(
            {k: v for k, v in values.items() if k != "health" or not own_dice}
        )
        names = roster.free_names(roster.clean_name(name), count, self._names())
        made = [
            Combatant(id=new_id(), name=n, sheet=sheet, side=side, gender=gender) for n in names
        ]
        if own_dice is None:
            return self._join(made)
        wanted, context = (
            hit_points.of_any_dice(sheet, own_dice),
            self.campaign.context(system, self.dice),
        )
        rolled, rolls = zip(
            *(hit_points.rolled(each, wanted, context) for each in made), strict=True
        )
        return self.after(*rolls)._join(rolled)

    def add_characters(self, wanted: Sequence[tuple[Character, int]]) -> Done:
        """Those who are not in the library yet are saved there too."""
        records: Changes = {(CHARACTER, character.id): character for character, _ in wanted}
        return self._join(newcomers(self.fight, wanted), records)

    def add_groups(self, characters: Sequence[Character]) -> Done:
        """All the copies that each stands for, or one more of any that is at the table already."""
        here = {combatant.character_id for combatant in self.fight.in_order()}
        return self.add_characters([(c, 1 if c.id in here else c.copies) for c in characters])

    def remove(self, ids: Collection[str]) -> Done:
        """Whoever leaves a scene that does no bodily harm takes none of its marks with them."""
        outcome, eased = roster.leave(self.fight, ids, self.context), {}
        for combatant in (
            () if self.scene.is_bodily else map(self.fight.combatants.__getitem__, ids)
        ):
            if person := self.campaign.person_behind(combatant):
                sheet = self.campaign.system.health.after_fight(combatant.sheet)
                eased[CHARACTER, person.id] = person.evolve(sheet=sheet)
        return self.commit(msg("Remove {names}", names=self._label(ids)), outcome, dict(eased))

    def roll_initiative(self, ids: Collection[str], *, together: bool = False) -> Done:
        living = (
            k for k in ids if not health.is_dead(self.fight.combatants[k], self.campaign.system)
        )
        outcome = order.roll_initiative(self.fight, living, self.context, together=together)
        return self.commit(msg("Initiative of {names}", names=self._label(ids)), outcome)

    def type_initiative(self, ids: Sequence[str], total: int, mark: str | None = None) -> Done:
        outcome = order.type_initiative(self.fight, ids, total, mark, self.context)
        return self.commit(msg("Initiative of {names}", names=self._label(ids)), outcome)

    def move(self, combatant_id: str, before_id: str | None) -> Done:
        outcome = order.move(self.fight, combatant_id, before_id)
        return self.commit(msg("Move {names}", names=self._label([combatant_id])), outcome)

    def start(self) -> Done:
        return self.commit(self.scene.start, rounds.start(self.fight, self.context))

    def next_turn(self) -> Done:
        return self.commit(msg("Next turn"), rounds.next_turn(self.fight, self.context))

    def end(self) -> Done:
        outcome = rounds.end(self.fight, self.context)
        if not (lender := self._lender()):
            return self.commit(self.scene.end, outcome)
        from gmscreen.campaign.fight.skirmish_end import concluded  # kept off the start

        return self.commit(self.scene.end, *concluded(self.campaign, self.dice, lender, outcome))

    def reset(self) -> Done:
        outcome = rounds.reset(self.fight, self.campaign.system)
        # A battle goes on waiting, since the hero's fight is yet to be fought.
        scene = self.campaign.all(SCENE).get(ONLY)
        waiting: Changes = {(SCENE, ONLY): scene} if scene and scene.waits else {}
        return self.commit(self.scene.reset, outcome, waiting, lapse=passing.NO_TIME)

    def _lender(self) -> str:
        """The battle whose hero is fighting here, even if the GM has looked at it meanwhile."""
        scene = self.campaign.all(SCENE).get(ONLY)
        if scene and scene.waits:
            return scene.battle
        for key, state in self.campaign.all(BATTLE_STATE).items():
            if state.skirmish and not self.fight.combatants.keys().isdisjoint(state.skirmish.men):
                return key
        return ""

    def act(self, request: Request) -> Done:
        is_priced = bool(acting.action_of(request.action, self.campaign.system).price)
        return self.campaign.taping(Acting(self._act, request), self.dice, is_kept=is_priced)

    def _act(self, request: Request) -> Done:
        from gmscreen.rules.board import areas, striking  # kept off the start

        action = acting.action_of(request.action, self.campaign.system)
        label = labelled(self._label([request.actor]), action.label)
        board = self.campaign.board
        if board and areas.spread_of(board, request):
            refusal = acting.objection(self.fight, request, self.campaign.system)
            if request.force or not refusal or refusal.mild:
                board = board.overruling(
                    areas.objection(board, request), request.force, [request.actor]
                )
            request = request if CAUGHT in request.options else areas.aimed(board, request)
        before = striking.before_acting(board, request) if board else Outcome(self.fight)
        outcome = before.then(acting.perform(before.fight, request, self.context))
        lapse = passing.of_action(action, request, [request.actor]) if action.minutes else None
        return self.commit(label, outcome, lapse=lapse)

    def damage(self, ids: Collection[str], amount: int) -> Done:
        """The amount is final: armour is not subtracted."""
        label = msg("{amount} damage to {names}", amount=amount, names=self._label(ids))
        if not self.scene.is_bodily:
            label = labelled(self.scene.harm, self._label(ids))
        return self.commit(
            label, health.for_each(self.fight, health.hit, ids, amount, self.context)
        )

    def heal(self, ids: Collection[str], amount: int) -> Done:
        label = msg("Heal {names} by {amount}", amount=amount, names=self._label(ids))
        return self.commit(
            label, health.for_each(self.fight, health.heal, ids, amount, self.context)
        )

    def set_temporary(self, ids: Collection[str], amount: int, *, is_added: bool = False) -> Done:
        """Temporary hit points replace any that they have, unless the amount `is_added`."""
        label = msg("Temporary hit points of {names}", names=self._label(ids))
        change = health.add_temporary if is_added else health.set_temporary
        return self.commit(label, health.for_each(self.fight, change, ids, amount, self.context))

    def set_health(self, combatant_id: str, value: int, maximum: int | None = None) -> Done:
        combatant = self.fight.combatants[combatant_id]
        full = self.scene.glance(self.campaign.system.sheets, combatant.sheet)[0]
        if maximum not in (None, full.value):
            combatant = combatant.evolve(sheet=combatant.sheet.overridden(full.id, maximum))
        outcome = health.set_health(
            self.fight.replacing(combatant), combatant_id, value, self.context
        )
        return self.commit(msg("Edit {names}", names=self._label([combatant_id])), outcome)

    def impose(
        self,
        ids: Collection[str],
        text: str,
        duration: int | None = None,
        *,
        until: int | None = None,
    ) -> Done:
        """It lasts for a `duration` in rounds, or `until` a moment of the calendar."""
        outcome = Outcome(self.fight)
        span = None if until is None else (self.campaign.calendar.now, until)
        for bearer in ids:
            imposed = conditions.impose(
                outcome.fight, bearer, text, duration, self.campaign.system, span
            )
            outcome = outcome.then(imposed)
        return self.commit(msg("Condition on {names}", names=self._label(ids)), outcome)

    def lift(self, combatant_id: str, condition_id: str) -> Done:
        outcome = conditions.lift(self.fight, combatant_id, condition_id, self.campaign.system)
        label = msg("Clear a condition of {names}", names=self._label([combatant_id]))
        return self.commit(label, outcome)

    def set_hidden(self, ids: Collection[str], hidden: bool) -> Done:
        names = self._label(ids)
        label = msg("Hide {names}", names=names) if hidden else msg("Reveal {names}", names=names)
        return self._edit(label, ids, hidden=hidden)

    def set_side(self, ids: Collection[str], side: Side) -> Done:
        return self._edit(
            msg("Change the side of {names}", names=self._label(ids)),
            ids,
            side=side,
            is_neutral=False,
        )

    def set_neutral(self, ids: Collection[str], is_neutral: bool) -> Done:
        """Whoever becomes neutral leaves the party."""
        label = msg("Change the side of {names}", names=self._label(ids))
        return self._edit(label, ids, side="enemy", is_neutral=is_neutral)

    def set_gender(self, ids: Collection[str], gender: Gender) -> Done:
        return self._edit(msg("Edit {names}", names=self._label(ids)), ids, gender=gender)

    def rename(self, combatant_id: str, name: str) -> Done:
        name = roster.clean_name(name)
        if any(fold(c.name) == fold(name) for c in self.fight.in_order() if c.id != combatant_id):
            raise UserError(msg("Someone at the table is already called {name}.", name=name))
        label = msg("Rename {names}", names=self._label([combatant_id]))
        return self._edit(label, [combatant_id], name=name)

    def set_notes(self, combatant_id: str, notes: str) -> Done:
        combatant = self.fight.combatants[combatant_id]
        changes: Changes = {(COMBATANT, combatant_id): combatant.evolve(notes=notes)}
        label = msg("Notes on {names}", names=combatant.name)
        return self.campaign.commit(label, changes, merge_key=("notes", combatant_id))

    def override(self, combatant_id: str, derived_id: str, value: int | None) -> Done:
        sheet = self.fight.combatants[combatant_id].sheet.overridden(derived_id, value)
        label = msg("Edit {names}", names=self._label([combatant_id]))
        return self._edit(label, [combatant_id], sheet=sheet)

    def set_counter(self, combatant_id: str, name: str, value: int | None) -> Done:
        """Adds or changes a named counter, or takes it away when `value` is None."""
        combatant = self.fight.combatants[combatant_id]
        name = roster.clean_name(name)
        counters = {fold(counter.name): counter for counter in combatant.counters}
        counter = counters.get(fold(name)) or Counter(name=name)
        if value is None:
            counters.pop(fold(name), None)
            message = msg(
                "{name} no longer counts {counter}", name=combatant.name, counter=counter.name
            )
        else:
            counters[fold(name)] = counter.evolve(value=value)
            message = labelled(listing(combatant.name, counter.name), value)
        fight = self.fight.replacing(combatant.evolve(counters=tuple(counters.values())))
        return self.commit(message, Outcome(fight, (Event(message, about=(combatant_id,)),)))

    def commit(
        self,
        label: Message,
        outcome: Outcome,
        also: Changes | None = None,
        *,
        lapse: passing.Lapse | None = None,
        moments: Sequence[int] = (),
    ) -> Done:
        """Saves a step. With no `lapse`, it moves the calendar only if it ends the fight."""
        if isinstance(self.dice, TypedDice):
            self.dice.finish()
        lapse = lapse or passing.of_ending(self.campaign, outcome.fight)
        if lapse.minutes:
            passage = passing.PassageOfTime(self.campaign, outcome.fight)
            passage.spend(lapse)
            outcome, also = outcome.then(passage.outcome), {**(also or {}), **passage.changes}
        outcome = witnessed(self.campaign, outcome, also or {})
        also, notices = welcomed(self.campaign, outcome.fight, also or {})
        unmended = passing.left_unmended(self.campaign, outcome.fight)
        changes = fight_changes(self.fight, outcome.fight) | dict(also)
        done = self.campaign.commit(
            label, changes, self.rolls + outcome.events, always_a_step=True, moments=moments
        )
        return done._replace(warnings=(*notices, *unmended, *outcome.warnings, *done.warnings))

    def _join(self, arriving: Sequence[Combatant], also: Changes | None = None) -> Done:
        system = SYSTEMS[self.fight.tracker.system or arriving[0].sheet.system]
        outcome = roster.muster(self.fight, arriving, self.campaign.context(system, self.dice))
        names = names_label([combatant.name for combatant in arriving])
        return self.commit(msg("Add {names}", names=names), outcome, also)

    def _edit(self, label: Message, ids: Collection[str], **changes: object) -> Done:
        edited = (self.fight.combatants[key].evolve(**changes) for key in ids)
        return self.commit(label, Outcome(self.fight.replacing(*edited)))

    def _names(self) -> list[str]:
        return [combatant.name for combatant in self.fight.combatants.values()]

    def _label(self, ids: Collection[str]) -> Text:
        return names_label([self.fight.combatants[key].name for key in ids])
