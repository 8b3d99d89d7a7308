"""A fight being played out, in which a turn costs the same however many are fighting.

A `Fight` is copied whole by each change. So the rules are handed one that holds only those whom a
turn concerns, and what they do to it is written back here.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from gmscreen.rules.combat import Context, Fight, Turn, conditions, rounds
from gmscreen.rules.combat.fight import Engagement
from gmscreen.rules.combat.health import can_act


class Crowd:
    """It takes a fight that has started. `combatants` has everyone as they are now."""

    def __init__(self, fight: Fight, context: Context) -> None:
        self._context = context
        self._take_up(fight)

    @property
    def round(self) -> int:
        return self._tracker.round

    def turns(self) -> Iterator[str]:
        """The id of whoever acts in each turn, from the active one on, without end."""
        if self._active:
            yield self._active.combatant
        while True:
            yield from self._rest_of_the_round()
            whole = Fight(self._tracker, self.combatants)
            self._take_up(rounds.next_round(whole, self._context).fight)

    def around(self, actor_id: str, target_id: str = "") -> Fight:
        """The part of the fight that this actor's action can touch."""
        everyone = self.combatants
        some = {actor_id: everyone[actor_id]}
        for key in (target_id, *[condition.source for condition in some[actor_id].conditions]):
            if key in everyone:
                some[key] = everyone[key]
        tracker = self._tracker.evolve(
            order=tuple(some),
            active=self._active,
            spent=self._spent,
            engagements=self._engaged.get(target_id, ()),
        )
        return Fight(tracker, some)

    def among(self, ids: Iterable[str]) -> Fight:
        """The fight with all of these in it, for an action that may touch any of them."""
        some = {key: self.combatants[key] for key in ids}
        tracker = self._tracker.evolve(order=tuple(some), active=self._active, spent=self._spent)
        return Fight(tracker, some)

    def update(self, part: Fight, target_id: str = "") -> None:
        """Takes back what `around` gave, as the rules have left it."""
        self.combatants.update(part.combatants)
        self._engaged[target_id] = part.tracker.engagements

    def _take_up(self, fight: Fight) -> None:
        tracker = self._tracker = fight.tracker
        self.combatants = dict(fight.combatants)
        self._active, self._spent = tracker.active, tracker.spent
        self._engaged: dict[str, tuple[Engagement, ...]] = {}
        for pair in tracker.engagements:
            self._engaged[pair[1]] = (*self._engaged.get(pair[1], ()), pair)

    def _rest_of_the_round(self) -> Iterator[str]:
        tracker, everyone, system = self._tracker, self.combatants, self._context.system
        # Whose conditions may end as the next turn begins, and who else's at each later turn.
        lapsing = [key for key, combatant in everyone.items() if combatant.conditions]
        later = self._by_anchor(lapsing)
        reached = [*tracker.over, *filter(None, [tracker.active])]
        for turn, skipped in rounds.turns_left(Fight(tracker, everyone), system):
            actor_id = turn.combatant
            lapsing += later.get(actor_id, ())
            if skipped or not can_act(everyone[actor_id], system):
                reached.append(turn)
                continue
            self._active, self._spent = turn, ()
            if lapsing or everyone[actor_id].conditions:
                self._end_conditions([actor_id, *lapsing], reached)
            yield actor_id
            lapsing, reached = [actor_id] if everyone[actor_id].conditions else [], []

    def _by_anchor(self, ids: Iterable[str]) -> dict[str | None, list[str]]:
        """Those with a condition that ends this round, by whose turn ends it."""
        bearers = defaultdict(list)
        for key in ids:
            for condition in self.combatants[key].conditions:
                if condition.ends_round == self.round:
                    bearers[condition.anchor].append(key)
        return bearers

    def _end_conditions(self, ids: list[str], reached: list[Turn]) -> None:
        tracker = self._tracker.evolve(active=self._active, over=tuple(reached))
        part = Fight(tracker, {key: self.combatants[key] for key in ids})
        self.combatants.update(
            conditions.at_turn_start(part, self._context.system).fight.combatants
        )
