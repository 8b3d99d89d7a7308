"""One fight, played to its end. The tracker and the game decide all but who attacks whom."""

import random
from collections import Counter
from collections.abc import Collection, Generator, Hashable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from gmscreen.rules.combat import (
    AnySystem,
    Combatant,
    Context,
    Fight,
    Request,
    Side,
    Tracker,
    helpless,
    hit_points,
    order,
    rounds,
)
from gmscreen.rules.combat.action_odds import BARE_HANDS
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.dice import DiceError, HouseRules, RandomDice
from gmscreen.rules.forecast.crowd import Crowd
from gmscreen.rules.sheets import Sheet
from gmscreen.text import UserError, msg

MAX_ROUNDS = 100
_ROLLS_PER_STEP = 16

T = TypeVar("T")
# Work that pauses after each small step, so that a window can do it between repaints.
Steps: TypeAlias = Generator[None, None, T]


class Setup(NamedTuple):
    """A fight to forecast. With `morale`, a side checks it at its first loss and at half lost.

    One that `rolls_hit_points` is of monsters yet to come, who roll theirs anew in each fight.
    """

    fight: Fight
    system: AnySystem
    rules: HouseRules
    morale: bool = False
    rolls_hit_points: bool = False


class Ending(NamedTuple):
    """How a fight ended. `winner` is None in a stalemate. `rounds` counts the one in progress."""

    combatants: Mapping[str, Combatant]
    winner: Side | None
    rounds: int
    turns: int


class Arena:
    """Plays the same fight again and again, with other dice each time."""

    def __init__(self, setup: Setup, seed: int) -> None:
        require_two_sides(setup)
        chance = random.Random(seed)
        self.context = Context(
            setup.system, RandomDice(chance), setup.rules, chance, narrates=False
        )
        self._system, self._morale = setup.system, setup.morale
        self._opening = setup.system.tactics.settle(setup.fight, self.context)
        if not setup.fight.started:
            unrolled = (c.evolve(initiative=None) for c in self._opening.in_order())
            self._opening = self._opening.replacing(*unrolled)
        scene = setup.system.scene
        self._side_of = {c.id: scene.side_of(c) for c in self._opening.in_order() if self._is_in(c)}
        # Everyone whom each side has against it.
        self._foes = {
            side: [key for key, theirs in self._side_of.items() if theirs != side]
            for side in dict.fromkeys(self._side_of.values())
        }
        self._most_rounds = most_rounds(setup)
        self._armed = {c.id: self._choices(c) for c in self._opening.in_order()}
        self._blows: dict[tuple[str, str], Request] = {}
        self._means: dict[Hashable, float] = {}
        due = ((c.id, hit_points.due(c, self.context)) for c in self._opening.in_order())
        self._hit_rolls = {key: wanted for key, wanted in due if wanted and setup.rolls_hit_points}
        # Kept by their total, as a sheet remembers what has been worked out from it.
        self._rolled_sheets: dict[tuple[str, int], Sheet] = {}
        self._has_powers = any(map(setup.system.has_powers, self._opening.in_order()))
        self._strengths = Counter(c.side for c in self._opening.in_order() if not c.stands_aside)

    def play(self) -> Steps[Ending]:
        fight, context, tactics = self._opening, self.context, self._system.tactics
        against = {side: list(ids) for side, ids in self._foes.items()}
        if len(against) < 2 or "party" not in against:
            return Ending(fight.combatants, _victor(against), 0, 0)
        if not fight.started:
            fight = yield from self._started()
        foes_of = {key: against[side] for key, side in self._side_of.items()}
        party = {key for key, side in self._side_of.items() if side == "party"}
        crowd, before, turns = Crowd(fight, context), fight.tracker.round - 1, 0
        blows: dict[str, Request] = {}
        for actor in crowd.turns():
            if crowd.round - before > self._most_rounds:
                break
            foes = foes_of.get(actor)
            lost = self._power_turn(actor, foes_of, crowd) if foes and self._has_powers else None
            if foes and lost is None and not helpless.cause(crowd.combatants[actor]):
                blow = blows.get(actor)
                if blow is None or blow.target not in foes_of:
                    blow = blows[actor] = self._blow(actor, context.chance.choice(foes))
                aimed = blow.target or ""
                unstruck = crowd.combatants[aimed]
                crowd.update(tactics.play_turn(crowd.around(actor, aimed), blow, context), aimed)
                target = crowd.combatants[aimed]
                if target is not unstruck and (
                    not can_act(target, self._system)
                    or (target.conditions and not self._is_in(target))
                ):
                    lost = self._lost_with(target, foes, crowd)
            for key in lost or ():
                for side, others in against.items():
                    if side != self._side_of[key]:
                        others.remove(key)
                del foes_of[key]
                party.discard(key)
            turns += foes is not None
            if not party or (lost and len(party) == len(foes_of)):
                winner: Side = "party" if party else "enemy"
                return Ending(crowd.combatants, winner, crowd.round - before, turns)
            yield
        return Ending(crowd.combatants, None, self._most_rounds, turns)

    def _power_turn(
        self, actor_id: str, still_in: Collection[str], crowd: Crowd
    ) -> list[str] | None:
        """Plays what their conditions do, and then any spell. If that took their turn, it gives
        those who are now out."""
        system, context = self._system, self.context
        if not (system.board and system.has_powers(crowd.combatants[actor_id])):
            return None
        crowd.update(system.at_turn_start(crowd.around(actor_id), context).fight)
        if self._is_in(crowd.combatants[actor_id]):
            fight = crowd.among(still_in)
            request = system.board.best_power(fight, actor_id, None)
            if request is None or system.actions.objection(fight, request):
                return None
            crowd.update(system.actions.resolve(fight, request, context).fight)
        return self._put_out(still_in, crowd)

    def _put_out(self, still_in: Collection[str], crowd: Crowd) -> list[str]:
        """Those whom a spell has just put out of the fight, and any whose morale then fails."""
        lost: dict[str, None] = {}
        for key in still_in:
            if key not in lost and not self._is_in(fallen := crowd.combatants[key]):
                side = (k for k in still_in if self._side_of[k] == self._side_of[key])
                standing = [k for k in side if k not in lost]
                lost |= dict.fromkeys(self._lost_with(fallen, standing, crowd))
        return list(lost)

    def _started(self) -> Steps[Fight]:
        """The opening with a new initiative for everyone, rolled a few at a time."""
        tracker, everyone = self._opening.tracker, dict(self._opening.combatants)
        for first in range(0, len(everyone), _ROLLS_PER_STEP):
            some = tracker.order[first : first + _ROLLS_PER_STEP]
            part = Fight(Tracker(order=some), {key: self._fielded(everyone[key]) for key in some})
            everyone.update(order.roll_initiative(part, some, self.context).fight.combatants)
            yield
        placed = order.by_initiative(Fight(tracker, everyone), self._system)
        return rounds.start(placed, self.context).fight

    def _fielded(self, combatant: Combatant) -> Combatant:
        """With newly rolled hit points, if they are due."""
        wanted = self._hit_rolls.get(combatant.id)
        if wanted is None:
            return combatant
        roll = self.context.dice.roll(wanted.dice)
        key = combatant.id, roll.total
        if key not in self._rolled_sheets:
            self._rolled_sheets[key] = wanted.sheet_for(roll)
        return combatant.evolve(sheet=self._rolled_sheets[key])

    def _is_in(self, combatant: Combatant) -> bool:
        has_left = combatant.stands_aside or self._system.tactics.has_left(combatant)
        return can_act(combatant, self._system) and not has_left and not _has_yielded(combatant)

    def _choices(self, actor: Combatant) -> tuple[str, list[str]]:
        """Their usual attack, and their weapons. Fists are for those with nothing else."""
        carried = [w.id for w in self._system.actions.weapons(actor) if w.id != BARE_HANDS]
        return self._system.tactics.strike(actor), carried or [BARE_HANDS]

    def _blow(self, actor_id: str, target_id: str) -> Request:
        """An attack with the weapon of the highest mean damage, as things stand at the opening."""
        strike, weapons = self._armed[actor_id]
        if len(weapons) == 1:
            return Request(actor_id, strike, target_id, weapons[0])
        if (actor_id, target_id) not in self._blows:
            blows = (Request(actor_id, strike, target_id, weapon) for weapon in weapons)
            self._blows[actor_id, target_id] = max(blows, key=self._mean_damage)
        return self._blows[actor_id, target_id]

    def _mean_damage(self, blow: Request) -> float:
        everyone = self._opening.combatants
        matchup = self._system.tactics.matchup(
            everyone[blow.actor], everyone[blow.target or ""], blow
        )
        if matchup not in self._means:
            try:
                odds = self._system.odds.of(
                    self._opening.tracking(spent=()), blow, self.context.rules
                )
                self._means[matchup] = odds.mean.value + odds.hampers if odds and odds.mean else 0.0
            except DiceError:
                self._means[matchup] = float("inf")  # too many dice to work out, and so the most
        return self._means[matchup]

    def _lost_with(self, fallen: Combatant, standing: list[str], crowd: Crowd) -> list[str]:
        """Those who are now out: the fallen, and any of their side whose morale fails."""
        strength, left = self._strengths[fallen.side], len(standing)
        if not (self._morale and (left == strength or left > strength / 2 >= left - 1)):
            return [fallen.id]
        for key in standing:
            combatant = crowd.combatants[key]
            check = self._system.tactics.morale_check(combatant)
            if check and key != fallen.id and not helpless.cause(combatant):
                crowd.update(
                    self._system.actions.resolve(crowd.around(key), check, self.context).fight
                )
        return [key for key in standing if not self._is_in(crowd.combatants[key])]


def most_rounds(setup: Setup) -> int:
    """After so many, it is a stalemate."""
    return setup.system.scene.most_rounds(setup.fight) or MAX_ROUNDS


def require_two_sides(setup: Setup) -> None:
    sides = set(map(setup.system.scene.side_of, setup.fight.combatants.values()))
    if not sides:
        raise UserError(msg("There is nobody to fight. Add a combatant first."))
    if "party" not in sides:
        raise UserError(msg("A forecast needs someone on the party's side."))
    if len(sides) < 2:
        raise UserError(msg("A forecast needs at least one enemy."))


def _victor(sides_left: Collection[str]) -> Side | None:
    return "party" if "party" in sides_left else "enemy" if sides_left else None


def _has_yielded(combatant: Combatant) -> bool:
    """Whether they have surrendered for good."""
    lasting = tuple(c for c in combatant.conditions if c.ends_round is None)
    return bool(lasting) and helpless.is_under(
        combatant.evolve(conditions=lasting), helpless.SURRENDERED
    )
