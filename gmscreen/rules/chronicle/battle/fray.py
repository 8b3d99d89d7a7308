"""A battle being played. The other modules' functions change it, and add to its `events`."""

import copy
from collections.abc import Mapping
from typing import NamedTuple, Self

from gmscreen.rules.chronicle.abilities import ability_name
from gmscreen.rules.chronicle.battle import ground, tables
from gmscreen.rules.chronicle.battle.ground import Ground
from gmscreen.rules.chronicle.battle.pieces import Person, Piece, stats_of
from gmscreen.rules.chronicle.battle.state import (
    Battle,
    BattleState,
    Command,
    Counter,
    Figure,
    Space,
    Work,
)
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import Purpose, Verdict, judge, parse
from gmscreen.rules.events import Event, Tone, Working
from gmscreen.text import Message, Text, UserError, labelled, msg, render

BARRIER_STRENGTH = tables.FEATURES["wall"].cover
_MARKS = msg("marks")
_ANY_TEST = Purpose("test", "")


class Order(NamedTuple):
    """What a unit is told to do. `kind` is a row of `tables.ORDERS`, which has its `aim`.

    `target` is a unit, a lone character or a work, and `to` a space. `others` are the second unit
    of a Pincer, the anvil with no map, or the further targets of a Split Attack, or of a Blitz with
    no map. `shares` are the dice of each, where dice are split. What is left out is chosen well.
    `engine` is the place of the one that fires, and `at_engine` that of the target's to hit.
    With no map, `aspect` is the side that it strikes, a key of `strikes.ASPECTS`.
    `options` are those of any CHFJR test, for the order's, and `modifier` the GM's, to the attack.
    """

    kind: str
    unit: str
    target: str = ""
    to: Space | None = None
    others: tuple[str, ...] = ()
    shares: tuple[int, ...] = ()
    formation: str = ""
    facing: int | None = None
    trigger: str = ""
    giver: str = ""
    shoots: bool = False
    engine: int | None = None
    at_engine: int | None = None
    aspect: str = "front"
    ignores_terrain: bool = False
    modifier: int = 0
    options: Mapping[str, str | int | bool] | None = None
    force: bool = False


class Test(NamedTuple):
    """A test to roll. `what` words it for the log, and `against` is whom it would harm."""

    id: str
    who: Piece | Person
    attempt: Attempt
    difficulty: int
    what: Text = ""
    working: tuple[Working, ...] = ()
    against: str = ""


class Setup:
    """What is worked out once for a prepared battle, and shared by all that play it."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.sides = {side.id: side for side in battle.sides}
        self.stats = [stats_of(troop, self.sides[troop.side]) for troop in battle.troops]
        self._grounds: dict[frozenset[Space], Ground] = {}

    def ground(self, wear: Mapping[str, int]) -> Ground:
        fallen = (ground.space_of(key) for key, lost in wear.items() if lost >= BARRIER_STRENGTH)
        breached = frozenset(filter(None, fallen))
        if breached not in self._grounds:
            if len(self._grounds) > 32:
                self._grounds.clear()
            self._grounds[breached] = Ground(self.battle, breached)
        return self._grounds[breached]


_last_setups: list[Setup] = []


def _setup_of(battle: Battle) -> Setup:
    for setup in _last_setups:
        if setup.battle is battle:
            return setup
    _last_setups[:] = [Setup(battle), *_last_setups[:2]]
    return _last_setups[0]


class Fray:
    """`sheets` are those of the leaders who are there in person, by the leader's id.

    `losses` is what houses have to pay for what was done, as a house, a resource and an amount.
    """

    def __init__(
        self,
        battle: Battle,
        state: BattleState | None,
        context: Context,
        sheets: Mapping[str, ChronicleSheet] | None = None,
    ) -> None:
        self.battle, self.context, self._setup = battle, context, _setup_of(battle)
        self.sides, self.has_map = self._setup.sides, battle.has_map
        self.now = state = state or BattleState(id=battle.id)
        self.ground = self._setup.ground(state.wear)
        self.events: list[Event] = []
        self.losses: list[tuple[str, str, int]] = []
        self.commands = {side: state.commands.get(side) or Command() for side in self.sides}
        fresh = Counter()
        self.pieces: dict[str, Piece] = {}
        for stats in self._setup.stats:
            now = state.counters.get(stats.troop.id)
            now = now or fresh.evolve(damage=sum(stats.troop.unit.damage))
            if now.at and now.at not in self.ground.spaces:
                now = now.evolve(at=None)
            self.pieces[stats.troop.id] = Piece(stats, now)
        self.people: dict[str, Person] = {}
        for leader in battle.leaders:
            figure = state.figures.get(leader.id) or Figure(attached=leader.joins)
            sheet = (sheets or {}).get(leader.id)
            own = leader.sheet
            assert isinstance(own, ChronicleSheet)
            if figure.harm or figure.destiny_spent:
                spent = own.destiny_spent + figure.destiny_spent
                own = own.evolve(harm=figure.harm or own.harm, destiny_spent=spent)
            if figure.attached not in self.pieces:
                figure = figure.evolve(attached="")
            if figure.at and figure.at not in self.ground.spaces:
                figure = figure.evolve(at=None)
            self.people[leader.id] = Person(leader, figure, sheet or own, sheet is not None)
        self._index()

    def _index(self) -> None:
        pieces = self.pieces.values()
        self.armies = {side: [p for p in pieces if p.side == side] for side in self.sides}
        self.occupied = {p.now.at: p for p in pieces if p.now.at and p.is_in_play}
        # Those that have had a Ready order, so that a move need not look at every unit.
        self.watchers = {p.id: p for p in pieces if p.now.standing == "ready"}

    def copy(self, context: Context | None = None) -> Self:
        """Another that can be played on, with other dice if given, leaving this one as it is."""
        other = copy.copy(self)
        other.context, other.events, other.losses = context or self.context, [], []
        other.commands = dict(self.commands)
        other.pieces = {key: Piece(p.stats, p.now) for key, p in self.pieces.items()}
        other.people = {
            key: Person(p.leader, p.now, p.sheet, p.in_person) for key, p in self.people.items()
        }
        other._index()
        return other

    @property
    def state(self) -> BattleState:
        """What to save."""
        return self.now.evolve(
            counters={key: piece.now for key, piece in self.pieces.items()},
            figures={key: person.now for key, person in self.people.items()},
            commands=dict(self.commands),
        )

    def set(self, **changes: object) -> None:
        self.now = self.now.evolve(**changes)
        if "wear" in changes:
            self.ground = self._setup.ground(self.now.wear)

    def command(self, side: str, **changes: object) -> None:
        self.commands[side] = self.commands[side].evolve(**changes)

    def piece(self, troop_id: str) -> Piece:
        if troop_id not in self.pieces:
            raise UserError(msg("That unit is not in the battle."))
        return self.pieces[troop_id]

    def person(self, leader_id: str) -> Person:
        if leader_id not in self.people:
            raise UserError(msg("That character is not in the battle."))
        return self.people[leader_id]

    def put(self, piece: Piece, space: Space | None, **changes: object) -> None:
        """Sets a unit on a space, or takes it off the field, whatever the rules say."""
        if piece.now.at and self.occupied.get(piece.now.at) is piece:
            del self.occupied[piece.now.at]
        piece.set(at=space, **changes)
        if space and piece.is_in_play:
            self.occupied[space] = piece

    def where(self, who: Piece | Person) -> Space | None:
        """Its space, which for those aboard or attached is that of whoever carries them."""
        carrier = who.now.aboard if isinstance(who, Piece) else who.now.attached
        found = self.pieces.get(carrier) if carrier else None
        if found and isinstance(who, Person):
            return self.where(found)
        return (found or who).now.at

    def is_present(self, piece: Piece) -> bool:
        """Whether it can be reached: in play, not aboard, and on the map if there is one."""
        return piece.is_in_play and bool(piece.now.at if self.has_map else not piece.now.aboard)

    def adjacent(self, piece: Piece) -> list[Piece]:
        if not self.has_map:
            near = (self.pieces.get(key) for key in piece.now.near)
            return [each for each in near if each and each.is_in_play]
        spaces = ground.around(piece.now.at) if piece.now.at else ()
        return [self.occupied[space] for space in spaces if space in self.occupied]

    def foes(self, side: str) -> list[Piece]:
        """The enemy units that a side can see."""
        there = (
            self.occupied.values()
            if self.has_map
            else filter(self.is_present, self.pieces.values())
        )
        return [p for p in there if p.side != side and not p.now.is_hidden]

    def nearest_foe(self, piece: Piece, *, fighting: bool = False) -> Piece | None:
        """With no map, one that is next to it, or else its last target."""
        side, start = piece.side, self.where(piece)
        if start is None:
            known = [*self.adjacent(piece), self.pieces.get(piece.now.target)]
            foes = (p for p in known if p and p.side != side and self.is_present(p))
            return next((p for p in foes if p.is_fighting or not fighting), None)
        (x, y), best, found = start, 1 << 30, None
        for (across, down), other in self.occupied.items():
            is_nearer = other.side != side and (gap := abs(across - x) + abs(down - y)) < best
            if is_nearer and not (
                other.now.is_hidden or (fighting and other.now.state == "routed")
            ):
                best, found = gap, other
        return found

    def attached(self, piece: Piece) -> list[Person]:
        return [p for p in self.people.values() if p.now.attached == piece.id]

    def commander(self, side: str) -> Person | None:
        own = (p for p in self.people.values() if p.side == side and p.leads)
        return next((person for person in own if person.role == "commander"), None)

    def formation(self, piece: Piece) -> tables.Formation:
        if not self.battle.formations:
            return tables.NO_FORMATION
        return tables.FORMATIONS.get(piece.now.formation, tables.NO_FORMATION)

    def terrain(self, piece: Piece) -> tables.Terrain:
        now = piece.now
        return self.ground.spaces[now.at] if now.at else self.ground.of(now.land, now.feature)

    def work(self, work_id: str) -> Work | None:
        known = (each for each in self.battle.field.works if each.kind in tables.WORKS)
        return next((each for each in known if each.id == work_id), None)

    def strength(self, key: str) -> int:
        """What is left of a work, by its id, or of a wall or gate, by its space's key."""
        work = self.work(key)
        whole = tables.WORKS[work.kind].defence if work else BARRIER_STRENGTH
        return max(whole - self.now.wear.get(key, 0), 0)

    def attempt(self, piece: Piece, ability: str) -> Attempt:
        """A unit's test, with its marks, the light and the weather."""
        attempt = Attempt(ability_name(ability), piece.stats.ranks[ability])
        return self.under_the_sky(attempt.with_penalty(_MARKS, piece.now.marks), ability)

    def under_the_sky(self, attempt: Attempt, ability: str) -> Attempt:
        light, weather = self.ground.light, self.ground.weather
        attempt = attempt.with_penalty(light.name, -light.dice.get(ability, 0))
        return attempt.plus(weather.name, weather.result.get(ability, 0))

    def say(
        self,
        told: Message,
        *working: Working,
        tone: Tone = "plain",
        by: Piece | Person | None = None,
    ) -> None:
        """Adds an event. A roll is `by` whoever made it."""
        if self.context.narrates:
            self.events.append(Event(told, working, tone, (self.key_of(by),) if by else ()))

    def key_of(self, who: Piece | Person) -> str:
        """What the log knows a unit or a leader by."""
        return f"{self.battle.id}:{who.id}"

    def hush(self, piece: Piece, since: int) -> None:
        """Keeps the latest events from the players, if the unit is still hidden after them."""
        if piece.now.is_hidden:
            self.events[since:] = [event._replace(secret=True) for event in self.events[since:]]

    def roll(self, purpose: str, who: Piece | Person, attempt: Attempt) -> Working:
        if isinstance(who, Piece):
            return attempt.roll(render(who.name), self.context.rolled_by(who.stats.holder), purpose)
        is_ours = who.leader.is_player or self.sides[who.side].is_players
        return attempt.roll(
            who.name, self.context.rolled_by("party" if is_ours else "enemy"), purpose
        )

    def test(self, test: Test) -> Verdict:
        """Rolls, judges and tells a test. All dice go through this or the next three."""
        if not self.context.narrates:
            expression = test.attempt.expression
            roll = self.context.dice.roll(expression, _ANY_TEST)
            return judge(expression, roll, test.difficulty, self.context.rules)
        rolled = self.roll(test.id, test.who, test.attempt)
        verdict = test.attempt.verdict(rolled, test.difficulty, self.context)
        told = msg(
            "{what}: {total} against {difficulty} · {result}",
            what=test.what,
            total=rolled.total,
            difficulty=test.difficulty,
            result=verdict.label,
        )
        self.say(
            told, rolled, *(each for each in test.working if len(each.modifiers) > 1), by=test.who
        )
        return verdict

    def total(self, purpose: str, who: Piece | Person, attempt: Attempt, what: Text) -> int:
        """A test that has no difficulty."""
        if not self.context.narrates:
            return self.context.dice.roll(attempt.expression, _ANY_TEST).total
        rolled = self.roll(purpose, who, attempt)
        self.say(labelled(what, rolled.total), rolled, by=who)
        return rolled.total

    def wins(self, piece: Piece, foe: Piece, ability: str, what: Text) -> bool:
        """An opposed test, which the foe wins on a tie."""
        resists = msg("{name} resists", name=foe.name)
        theirs = self.total("resist", foe, self.attempt(foe, ability), resists)
        return self.total("attack", piece, self.attempt(piece, ability), what) > theirs

    def amount(self, notation: str, what: Text) -> int:
        """Dice that are the GM's own."""
        roll = self.context.dice.roll(parse(notation), Purpose("amount", what))
        self.say(labelled(what, roll.total), Working(notation, roll))
        return roll.total
