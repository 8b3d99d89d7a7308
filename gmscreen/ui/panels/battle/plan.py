"""The order, or the character's action, that the GM is putting together. It has no widgets."""

from collections.abc import Collection
from functools import cached_property, partial
from typing import NamedTuple

from gmscreen.rules.chronicle.battle import (
    characters,
    command,
    deeds,
    ground,
    legality,
    steps,
    tables,
)
from gmscreen.rules.chronicle.battle.characters import Deed
from gmscreen.rules.chronicle.battle.fray import Fray, Order
from gmscreen.rules.chronicle.battle.legality import Offer
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.battle.state import Space
from gmscreen.rules.combat.actions import Objection
from gmscreen.text import Text

NOTHING = Order("", "")
# The orders that may be given a space besides any target.
_MAY_GO = ("move", "retreat", "ready", "withdraw", "blitz")


class Kind(NamedTuple):
    """An order or an action on the list. Its `digit` is its key, whoever is picked."""

    id: str
    name: Text
    hint: Text
    digit: str
    is_open: bool


class Plan:
    """`order.unit` is whoever is picked. For a character, `order.trigger` holds the weapon."""

    def __init__(self, fray: Fray, order: Order = NOTHING) -> None:
        self.fray, self.order = fray, order
        self.piece, self.person = fray.pieces.get(order.unit), fray.people.get(order.unit)

    @property
    def who(self) -> Piece | Person | None:
        return self.piece or self.person

    @property
    def deed(self) -> Deed:
        order = self.order
        options = dict(order.options or {})
        return Deed(order.kind, order.unit, order.target, order.to, order.trigger, options)

    @cached_property
    def offers(self) -> dict[str, Offer]:
        """By kind. A character's have the rule of Move, which only stands in."""
        if not self.fray.now.round or self.fray.now.step == "over":
            return {}
        if self.person:
            found = characters.offers(self.fray, self.person.id).items()
            return {kind: Offer(tables.ORDERS["move"], targets) for kind, targets in found}
        is_there = self.piece and (self.fray.where(self.piece) or not self.fray.has_map)
        return (
            {o.rule.id: o for o in legality.offers(self.fray, self.order.unit)} if is_there else {}
        )

    @cached_property
    def reach(self) -> tuple[Collection[Space], Collection[Space]]:
        """Where it can walk, and where only a sprint takes it."""
        if "move" not in self.offers or not self.fray.has_map:
            return (), ()
        if self.person:
            return characters.reach(self.fray, self.person.id), ()
        found = legality.reach(self.fray, self.order.unit, self.order.ignores_terrain)
        return found.walk | found.ships, found.sprint

    @property
    def kinds(self) -> list[Kind]:
        rules = [(r.id, r.name, r.hint) for r in legality.in_use(self.fray)]
        named = [(k, name, name) for k, name in characters.DEEDS.items()] if self.person else rules
        return [
            Kind(key, name, hint, str(place % 10) * (place <= 10), key in self.offers)
            for place, (key, name, hint) in enumerate(named if self.who else (), 1)
        ]

    @property
    def aim(self) -> str:
        """What the chosen kind takes, as `OrderRule.aim` has it."""
        return self._aim_of(self.order.kind)

    def _aim_of(self, kind: str) -> str:
        if self.person:
            at_units = {"attack": "foe", "fight": "foe", "move": "space"}
            return "friend" if kind in ("attach", "organise", "rally") else at_units.get(kind, "")
        return tables.ORDERS[kind].aim if kind else ""

    @property
    def aims(self) -> list[str | Space]:
        """What the chosen kind can be aimed at, by id or by space."""
        offer = self.offers.get(self.order.kind)
        start = self.space_of(self.order.unit) or (0, 0)
        nearest = partial(ground.distance, start)
        return [*offer.targets, *sorted(offer.spaces, key=nearest)] if offer else []

    @property
    def in_reach(self) -> set[Space | None]:
        """The spaces of all that the chosen kind, or else any attack, can be aimed at."""
        chosen = self.offers.get(self.order.kind) if self.aim in ("foe", "friend", "work") else None
        offers = (
            [chosen]
            if chosen
            else [o for k, o in self.offers.items() if self._aim_of(k) != "friend"]
        )
        spaces = {s for o in offers if o.rule.does != "fire" for s in o.spaces}
        return {self.space_of(key) for o in offers for key in o.targets} | spaces

    def space_of(self, key: str) -> Space | None:
        found = self.fray.pieces.get(key) or self.fray.people.get(key)
        return self.fray.where(found) if found else None

    def objection(self) -> Objection | None:
        """It raises `UserError` while something is missing."""
        if self.person:
            return characters.objection(self.fray, self.deed)
        return legality.objection(self.fray, self.order)

    def choose(self, kind: str) -> None:
        """Keeps the target if it still suits, and else takes the nearest."""
        before = self.order
        self.order = Order(kind, before.unit, to=before.to if self._goes(kind) else None)
        if self.aims:
            self.aim_at(before.target if before.target in self.aims else self.aims[0])
        elif self.aim == "foe":
            self.aim_at(before.target)
        elif self.aim == "formation":
            assert self.piece
            others = (key for key in tables.FORMATIONS if key != self.piece.now.formation)
            self.order = self.order._replace(formation=next(others))
        elif self.piece and self.aim == "facing":
            self.order = self.order._replace(facing=(self.piece.now.facing + 1) % 4)

    def aim_at(self, aim: str | Space) -> None:
        target, to = (aim, None) if isinstance(aim, str) else ("", aim)
        self.order = self.order._replace(target=target, to=to, others=(), shares=(), at_engine=None)

    def next_aim(self) -> None:
        if aims := self.aims:
            now = self.order.target or self.order.to
            self.aim_at(aims[(aims.index(now) + 1) % len(aims) if now and now in aims else 0])

    def takes(self, other: Piece | Person) -> bool:
        """Aims at someone who is clicked, unless the click is rather to pick them."""
        who, fray, space = self.who, self.fray, other.now.at
        if who is None or other is who:
            return False
        offers = self.offers.values()
        is_sheltered = not any(other.id in offer.targets for offer in offers)
        if (
            space
            and (is_sheltered or self.aim == "work")
            and any(space in o.spaces for o in offers)
        ):
            self.go_to(space)  # the wall that they stand on
            return True
        if other.side == who.side:
            if self.piece and self.order.kind == "move" and other.now.at in self.reach[0]:
                self.order = self.order._replace(to=other.now.at)
                return True
            if self.aim != "friend":
                return False
        elif self.aim != "foe" or (self.order.kind in self.offers and other.id not in self.aims):
            fit = next((k for k, offer in self.offers.items() if other.id in offer.targets), None)
            is_acting = self.person or command.whose_turn(fray) == who.side
            if fit and (is_acting or self.aim == "foe"):
                self.choose(fit)
            elif self.aim != "foe":
                return False
        self.aim_at(other.id)
        return True

    def go_to(self, space: Space) -> None:
        """A click on a space with nobody on it: to go there, or to assail what is built there."""
        kind = self.order.kind
        assaults = [key for key, offer in self.offers.items() if space in offer.spaces]
        is_built = deeds.work_key(self.fray, Order("", "", to=space))
        if is_built and (self.aim == "work" or kind == "fire"):
            self.aim_at(space)
        elif assaults:
            self.choose(assaults[0])
            self.aim_at(space)
        else:
            if not self._goes(kind):
                self.choose("move")
            self.order = self.order._replace(to=space)

    def _goes(self, kind: str) -> bool:
        return kind == "move" if self.person else bool(kind) and tables.ORDERS[kind].does in _MAY_GO


def candidates(fray: Fray) -> list[str]:
    """Those who have something to do in this step, for the key that goes through them."""
    step, side = fray.now.step, command.whose_turn(fray)
    if step in ("first", "second"):
        able = [p for p in fray.people.values() if steps.can_act(fray, p)]
        return [p.id for p in sorted(able, key=lambda p: (not p.leader.is_player, p.leads))]
    if side:
        army = (p for p in fray.armies[side] if p.is_in_play)
        return [p.id for p in army if step == "orders" or p.engines]
    waiting = [each.id for each in steps.next_to_place(fray)]
    return list(dict.fromkeys([*waiting, *fray.pieces, *fray.people]))
