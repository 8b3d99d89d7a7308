"""One fight, played to its end. The tracker and the game decide all but who attacks whom."""

import random
from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

from gmscreen.rules.combat import (
    AnySystem,
    Combatant,
    Context,
    Fight,
    Request,
    Side,
    order,
    rounds,
)
from gmscreen.rules.combat.health import can_act
from gmscreen.rules.combat.prospects import BARE_HANDS
from gmscreen.rules.dice import DiceError, HouseRules, RandomDice
from gmscreen.text import UserError, msg

MAX_ROUNDS = 100

T = TypeVar("T")
# Work that pauses after each small step, so that a window can do it between repaints.
Steps: TypeAlias = Generator[None, None, T]
_OTHER: dict[Side, Side] = {"party": "enemy", "enemy": "party"}


class Setup(NamedTuple):
    """With `morale`, a side checks it at its first loss and again when half of it is lost."""

    fight: Fight
    system: AnySystem
    rules: HouseRules
    morale: bool = False


class Ending(NamedTuple):
    """`winner` is None in a stalemate. `rounds` counts the one in progress as the first."""

    fight: Fight
    winner: Side | None
    rounds: int
    turns: int


class Arena:
    """Plays the same fight again and again, with other dice each time."""

    def __init__(self, setup: Setup, seed: int) -> None:
        require_two_sides(setup.fight)
        chance = random.Random(seed)
        self.context = Context(
            setup.system, RandomDice(chance), setup.rules, chance, narrates=False
        )
        self._system, self._morale = setup.system, setup.morale
        self._opening = setup.system.tactics.settle(setup.fight, self.context)
        if not setup.fight.started:
            unrolled = (c.evolve(initiative=None) for c in self._opening.in_order())
            self._opening = self._opening.replacing(*unrolled)
        self._sides: dict[Side, list[str]] = {
            side: [c.id for c in self._opening.in_order() if c.side == side and self._is_in(c)]
            for side in _OTHER
        }
        self._weapons: dict[tuple[str, str], str] = {}

    def play(self) -> Steps[Ending]:
        fight, context, tactics = self._opening, self.context, self._system.tactics
        standing = {side: list(ids) for side, ids in self._sides.items()}
        if not all(standing.values()):
            return Ending(fight, _victor(standing), 0, 0)
        if not fight.started:
            for combatant_id in fight.tracker.order:
                fight = order.roll_initiative(fight, (combatant_id,), context).fight
                yield
            fight = rounds.start(fight, context).fight
        before, turns = fight.tracker.round - 1, 0
        blows: dict[str, Request] = {}
        while fight.tracker.round - before <= MAX_ROUNDS:
            actor = fight.active
            if actor and actor.id in standing[actor.side]:
                foes = standing[_OTHER[actor.side]]
                blow = blows.get(actor.id)
                if blow is None or blow.target not in foes:
                    blow = blows[actor.id] = self._blow(actor, context.chance.choice(foes))
                fight = tactics.play_turn(fight, blow, context)
                turns += 1
                target = fight.combatants[blow.target or ""]
                if not can_act(target, self._system):
                    fight = self._after_losing(fight, target, foes)
                    if not foes:
                        return Ending(fight, actor.side, fight.tracker.round - before, turns)
            fight = rounds.next_turn(fight, context).fight
            yield
        return Ending(fight, None, MAX_ROUNDS, turns)

    def _is_in(self, combatant: Combatant) -> bool:
        return can_act(combatant, self._system) and not self._system.tactics.has_left(combatant)

    def _blow(self, actor: Combatant, target_id: str) -> Request:
        pair = (actor.id, target_id)
        if pair not in self._weapons:
            self._weapons[pair] = self._best_weapon(self._opening.combatants[actor.id], target_id)
        return Request(actor.id, self._system.tactics.strike(actor), target_id, self._weapons[pair])

    def _best_weapon(self, actor: Combatant, target_id: str) -> str:
        """By mean damage as things stand at the opening. Fists are for those with nothing else."""
        system, fight = self._system, self._opening.tracking(spent=())

        def mean_damage(weapon_id: str) -> float:
            blow = Request(actor.id, system.tactics.strike(actor), target_id, weapon_id)
            try:
                odds = system.odds.of(fight, blow, self.context.rules)
            except DiceError:
                return float("inf")  # too many dice to work out, and so the most
            return odds.mean.value if odds and odds.mean else 0.0

        carried = [w.id for w in system.actions.weapons(actor) if w.id != BARE_HANDS]
        return max(carried, key=mean_damage) if len(carried) > 1 else [*carried, BARE_HANDS][0]

    def _after_losing(self, fight: Fight, fallen: Combatant, standing: list[str]) -> Fight:
        """Takes the fallen out of `standing`, and those whose morale fails."""
        was = len(standing)
        standing.remove(fallen.id)
        if not self._morale:
            return fight
        strength = sum(c.side == fallen.side for c in fight.combatants.values())
        if was == strength or was > strength / 2 >= len(standing):
            for combatant_id in tuple(standing):
                if check := self._system.tactics.morale_check(fight.combatants[combatant_id]):
                    fight = self._system.actions.resolve(fight, check, self.context).fight
            standing[:] = [key for key in standing if self._is_in(fight.combatants[key])]
        return fight


def require_two_sides(fight: Fight) -> None:
    sides = {combatant.side for combatant in fight.combatants.values()}
    if not sides:
        raise UserError(msg("There is nobody to fight. Add a combatant first."))
    if "party" not in sides:
        raise UserError(msg("A forecast needs someone on the party's side."))
    if "enemy" not in sides:
        raise UserError(msg("A forecast needs at least one enemy."))


def _victor(standing: dict[Side, list[str]]) -> Side | None:
    return next((side for side, ids in standing.items() if ids), None)
