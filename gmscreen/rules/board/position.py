"""The board at one moment: the map, what play has done to it, and who stands where."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from gmscreen.rules.board.delve import Delve, Entry
from gmscreen.rules.board.dungeon import (
    CLOSED_DOOR,
    OPEN_DOOR,
    SECRET_DOOR,
    WALL,
    Dungeon,
    Figure,
    Square,
)
from gmscreen.rules.board.rooms import Rooms, rooms_of
from gmscreen.rules.board.sight import Sight, Terrain, terrain_of
from gmscreen.rules.board.squares import DOORS, Area, steps_between
from gmscreen.rules.combat import (
    AnySystem,
    Combatant,
    Context,
    Fight,
    Outcome,
    RuleBreach,
    Side,
    Token,
    helpless,
)
from gmscreen.rules.combat.board_rules import Profile, Sought
from gmscreen.rules.combat.combatant import footprint
from gmscreen.rules.combat.health import can_act, is_dead
from gmscreen.rules.combat.system import BoardRules
from gmscreen.rules.events import Event
from gmscreen.text import Message, UserError, msg

SOLID = WALL + CLOSED_DOOR + SECRET_DOOR


class Means(NamedTuple):
    """All that play takes from outside: each side's dice, the figures' sheets, and the tables."""

    contexts: Mapping[Side, Context]
    recruit: Callable[[Sequence[Figure], "Board"], list[Combatant]]
    table: Callable[[Sought], Sequence[Entry]]


@dataclass(frozen=True)
class Board:
    """The state of play. A rule takes one and returns the next, with `events` for the log."""

    dungeon: Dungeon
    delve: Delve
    fight: Fight
    system: AnySystem
    events: tuple[Event, ...] = ()
    warnings: tuple[Message, ...] = ()

    @property
    def rules(self) -> BoardRules:
        if self.system.board is None:
            raise UserError(msg("{game} uses the board as a plain map.", game=self.system.name))
        return self.system.board

    @property
    def is_plain(self) -> bool:
        return self.system.board is None

    @cached_property
    def found(self) -> frozenset[Square]:
        return frozenset(f.at for f in self.delve.finds if self.dungeon.at(f.at) == f.symbol)

    @cached_property
    def doors(self) -> dict[Square, str]:
        """The doors that are no longer as the map has them, with their present symbols."""
        doors = {s: CLOSED_DOOR for s in self.found if self.dungeon.at(s) == SECRET_DOOR}
        doors |= dict.fromkeys(self.delve.opened, OPEN_DOOR)
        doors |= dict.fromkeys(self.delve.closed, CLOSED_DOOR)
        return {s: symbol for s, symbol in doors.items() if self.dungeon.at(s) in DOORS}

    def at(self, square: Square) -> str:
        """The square as the GM sees it. A secret door that has been found is a door."""
        return self.doors.get(square) or self.dungeon.at(square)

    @cached_property
    def _rooms(self) -> Rooms:
        return rooms_of(self.dungeon)

    def room(self, square: Square) -> Area:
        return self._rooms.at(square)

    @cached_property
    def terrain(self) -> Terrain:
        known = {square: self.dungeon.at(square) for square in self.found} | self.doors
        return terrain_of(self.dungeon.rows, frozenset(known.items()))

    @cached_property
    def watchers(self) -> list[Square]:
        """Where the heroes who can see stand. One whom the GM hides shows the players nothing."""
        heroes = ((at, c) for at, c in self.occupants.items() if c.side == "party" and not c.hidden)
        awake = ((at, c) for at, c in heroes if not helpless.is_under(c, helpless.ASLEEP))
        return [at for at, c in awake if can_act(c, self.system)]

    @cached_property
    def sight(self) -> Sight:
        return self.terrain.seen_from(*self.watchers)

    def is_in_sight(self, square: Square) -> bool:
        """Whether the heroes see a square. One laid open by an edit waits until they look."""
        return square in self.sight and square in self.delve.chart

    @cached_property
    def seen(self) -> frozenset[str]:
        """The ids of the party and of those whom it has in sight, except anyone hidden."""
        visible = {
            key for key, token in self.tokens.items() if any(map(self.is_in_sight, token.squares))
        }
        shown = (c for c in self.fight.combatants.values() if not c.hidden)
        return frozenset(c.id for c in shown if c.side == "party" or c.id in visible)

    def is_pinched(self, one: Square, other: Square) -> bool:
        """Whether a diagonal is barred by a wall or closed door on both of its sides."""
        (x, y), (to_x, to_y) = one, other
        return x != to_x and y != to_y and {self.at((x, to_y)), self.at((to_x, y))} <= set(SOLID)

    @cached_property
    def tokens(self) -> dict[str, Token]:
        """The tokens by combatant, in order of play, but for any left off the map by an edit."""
        placed = ((c.id, c.token) for c in self.fight.in_order())
        return {key: token for key, token in placed if token and self.dungeon.contains(token.at)}

    @property
    def unplaced(self) -> list[Combatant]:
        """The living who are at the table but have no square."""
        off = (c for c in self.fight.in_order() if c.id not in self.tokens)
        return [c for c in off if not (is_dead(c, self.system) or self.is_gone(c))]

    @cached_property
    def occupants(self) -> dict[Square, Combatant]:
        """The living, on each square that they cover. The dead are in nobody's way."""
        everyone = ((token, self.fight.combatants[key]) for key, token in self.tokens.items())
        return {s: c for token, c in everyone if not is_dead(c, self.system) for s in token.squares}

    @cached_property
    def standing(self) -> dict[Square, Combatant]:
        return {s: c for s, c in self.occupants.items() if can_act(c, self.system)}

    @cached_property
    def threats(self) -> dict[Square, Combatant]:
        return {square: c for square, c in self.standing.items() if self.is_a_threat(c)}

    def is_a_threat(self, combatant: Combatant) -> bool:
        """Whether they are an enemy who is able and willing to fight."""
        if combatant.side != "enemy" or combatant.is_neutral or not can_act(combatant, self.system):
            return False
        return not (helpless.cause(combatant) or self.is_beaten(combatant))

    def is_gone(self, combatant: Combatant) -> bool:
        return bool(
            combatant.conditions and not self.is_plain and self.rules.profile(combatant).is_gone
        )

    def overlooks(self, enemy: Combatant, hero: Combatant) -> bool:
        return bool(hero.conditions) and not self.is_plain and self.rules.overlooks(enemy, hero)

    def is_beaten(self, combatant: Combatant) -> bool:
        """Whether they have fled or surrendered, or will not attack."""
        if not combatant.conditions:
            return False
        profile = None if self.is_plain else self.rules.profile(combatant)
        is_out = profile is not None and (profile.flees or profile.holds_back)
        return is_out or helpless.is_under(combatant, helpless.SURRENDERED)

    @cached_property
    def waiting(self) -> dict[Square, Figure]:
        """The map's figures that have yet to come to the table, or to come back to it."""
        if self.delve.state == "backdrop":
            return {}
        arrived, survivors = set(self.delve.arrived), self.delve.survivors_by_figure
        strays = (
            Figure(id=c.id, name=c.name, at=c.token.at, facing=c.token.facing)
            for c in self.delve.survivors
            if c.token and not c.token.figure_id and self.at(c.token.at) not in SOLID
            if c.sheet.system == self.system.id
        )
        return {
            f.at: f.evolve(name=survivors[f.id].name) if f.id in survivors else f
            for f in (*strays, *self.dungeon.fitted_figures())
            if f.id not in arrived
        }

    @cached_property
    def lurking(self) -> dict[Square, Figure]:
        """Those who are `waiting`, on each square that they cover."""
        return {square: figure for figure in self.waiting.values() for square in figure.squares}

    def under(self, combatant_id: str, at: Square) -> tuple[Square, ...]:
        """The squares that a figure would cover if it stood there."""
        token = self.fight.combatants[combatant_id].token
        return footprint(at, bool(token and token.is_large))

    def stances(self, combatant_id: str, square: Square) -> list[Square]:
        """Each place at which a figure would cover this square."""
        return [(square[0] - x, square[1] - y) for x, y in self.under(combatant_id, (0, 0))]

    def is_taken(self, combatant_id: str, at: Square) -> bool:
        """Whether anyone else stands or waits where this figure would."""
        mover = self.fight.combatants[combatant_id]
        under = self.under(combatant_id, at)
        return any(s in self.lurking or self.occupants.get(s, mover) is not mover for s in under)

    def lines_between(self, one_id: str, other_id: str) -> list[tuple[Square, Square]]:
        """Each square of one figure with each of the other's, the nearest pair first."""
        pairs = product(self.token(one_id).squares, self.token(other_id).squares)
        return sorted(pairs, key=lambda pair: steps_between(*pair))

    def name_at(self, square: Square) -> str:
        """The name of whoever stands or waits on the square, or "" if it is free."""
        holder = self.occupants.get(square) or self.lurking.get(square)
        return holder.name if holder else ""

    def token(self, combatant_id: str) -> Token:
        if combatant_id not in self.tokens:
            name = self.fight.combatants[combatant_id].name
            raise UserError(msg("{name} is not on the board. Click a square for them.", name=name))
        return self.tokens[combatant_id]

    def foes_of(self, combatant_id: str) -> dict[Square, Combatant]:
        side = self.fight.combatants[combatant_id].side
        return {s: c for s, c in self.standing.items() if c.side != side and not c.stands_aside}

    def profile(self, combatant_id: str) -> Profile:
        """How a figure moves and fights: as its sheet says, unless its token says otherwise."""
        own = self.rules.profile(self.fight.combatants[combatant_id])
        token = self.token(combatant_id)
        movement = own.movement if token.movement is None else token.movement
        return own._replace(
            movement=max(movement * own.pace // 100, min(movement, own.pace, 1)),
            intelligent=own.intelligent if token.intelligent is None else token.intelligent,
        )

    def is_unseen(self, combatant_id: str) -> bool:
        return combatant_id in self.fight.combatants and combatant_id not in self.seen

    def delving(self, **changes: object) -> "Board":
        return replace(self, delve=self.delve.evolve(**changes))

    def fighting(self, fight: Fight) -> "Board":
        return replace(self, fight=fight)

    def with_token(self, combatant_id: str, **changes: object) -> "Board":
        token = self.token(combatant_id).evolve(**changes)
        combatant = self.fight.combatants[combatant_id]
        if token == combatant.token:
            return self
        return self.fighting(self.fight.replacing(combatant.evolve(token=token)))

    def after(self, outcome: Outcome) -> "Board":
        board = replace(self, fight=outcome.fight, warnings=self.warnings + outcome.warnings)
        return board.telling(*outcome.events)

    def telling(self, *events: Event) -> "Board":
        """Adds events. One that names a figure that the players can't see is made secret."""
        told = (e._replace(secret=e.secret or any(map(self.is_unseen, e.about))) for e in events)
        return replace(self, events=(*self.events, *told))

    def warning(self, message: Message) -> "Board":
        return replace(self, warnings=(*self.warnings, message))

    def overruling(self, rule: Message | None, force: bool, about: Iterable[str] = ()) -> "Board":
        """Refuses if there is a rule against it, unless the GM insists."""
        if rule is None:
            return self
        if not force:
            raise RuleBreach(rule)
        overruled = msg("The GM overrules: {rule}", rule=rule)
        return self.telling(Event(overruled, about=tuple(about), secret=True))
