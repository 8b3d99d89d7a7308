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
_ROLLS_PER_STEP = 16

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
        self._blows: dict[tuple[str, str], Request] = {}

    def play(self) -> Steps[Ending]:
        fight, context, tactics = self._opening, self.context, self._system.tactics
        standing = {side: list(ids) for side, ids in self._sides.items()}
        if not all(standing.values()):
            return Ending(fight, _victor(standing), 0, 0)
        if not fight.started:
            everyone = fight.tracker.order
            for first in range(0, len(everyone), _ROLLS_PER_STEP):
                some = everyone[first : first + _ROLLS_PER_STEP]
                fight = order.roll_initiative(fight, some, context).fight
                yield
            fight = rounds.start(fight, context).fight
        foes_of = {key: standing[_OTHER[side]] for side, ids in standing.items() for key in ids}
        before, turns = fight.tracker.round - 1, 0
        blows: dict[str, Request] = {}
        while (tracker := fight.tracker).round - before <= MAX_ROUNDS:
            actor = tracker.active.combatant if tracker.active else ""
            if foes := foes_of.get(actor):
                blow = blows.get(actor)
                if blow is None or blow.target not in foes:
                    blow = blows[actor] = self._blow(actor, context.chance.choice(foes))
                aimed = blow.target or ""
                unstruck = fight.combatants[aimed]
                fight = tactics.play_turn(fight, blow, context)
                turns += 1
                target = fight.combatants[aimed]
                if target is not unstruck and not can_act(target, self._system):
                    fight, lost = self._after_losing(fight, target, foes)
                    for key in lost:
                        foes.remove(key)
                        del foes_of[key]
                    if not foes:
                        return Ending(fight, _victor(standing), tracker.round - before, turns)
            fight = rounds.next_turn(fight, context).fight
            yield
        return Ending(fight, None, MAX_ROUNDS, turns)

    def _is_in(self, combatant: Combatant) -> bool:
        return can_act(combatant, self._system) and not self._system.tactics.has_left(combatant)

    def _blow(self, actor_id: str, target_id: str) -> Request:
        if (actor_id, target_id) not in self._blows:
            actor = self._opening.combatants[actor_id]
            blow = Request(actor_id, self._system.tactics.strike(actor), target_id)
            self._blows[actor_id, target_id] = blow._replace(weapon=self._best_weapon(actor, blow))
        return self._blows[actor_id, target_id]

    def _best_weapon(self, actor: Combatant, blow: Request) -> str:
        """By mean damage as things stand at the opening. Fists are for those with nothing else."""
        system, fight = self._system, self._opening.tracking(spent=())

        def mean_damage(weapon_id: str) -> float:
            try:
                odds = system.odds.of(fight, blow._replace(weapon=weapon_id), self.context.rules)
            except DiceError:
                return float("inf")  # too many dice to work out, and so the most
            return odds.mean.value if odds and odds.mean else 0.0

        carried = [w.id for w in system.actions.weapons(actor) if w.id != BARE_HANDS]
        return max(carried, key=mean_damage) if len(carried) > 1 else [*carried, BARE_HANDS][0]

    def _after_losing(
        self, fight: Fight, fallen: Combatant, standing: list[str]
    ) -> tuple[Fight, list[str]]:
        """Also gives those who are now out: the fallen, and any whose morale fails."""
        if not self._morale:
            return fight, [fallen.id]
        strength = sum(c.side == fallen.side for c in fight.combatants.values())
        if len(standing) == strength or len(standing) > strength / 2 >= len(standing) - 1:
            for key in standing:
                check = self._system.tactics.morale_check(fight.combatants[key])
                if check and key != fallen.id:
                    fight = self._system.actions.resolve(fight, check, self.context).fight
        return fight, [key for key in standing if not self._is_in(fight.combatants[key])]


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
