"""The exact odds of an order, found by playing it once for each way that its tests can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.chronicle.battle import command, deeds, legality, orders, strikes, tables
from gmscreen.rules.chronicle.battle.fray import Fray, Order, Test
from gmscreen.rules.chronicle.battle.pieces import Person, Piece
from gmscreen.rules.chronicle.rolls import Attempt
from gmscreen.rules.combat.chances import NEVER, live
from gmscreen.rules.dice import Verdict
from gmscreen.rules.events import total_of
from gmscreen.text import Text

_GRADES = (
    Verdict(False, -5, critical=True),
    Verdict(False, -1),
    *(Verdict(True, 0, degrees=degrees) for degrees in range(1, 5)),
)


class OrderOdds(NamedTuple):
    """`obeyed` is the chance of that, and `hits` that of its first test succeeding once it is.

    `results` has, for each unit that may change, the chance of each `Piece.condition`, counting
    the chance that the order fails. What a leader's fall would then do is left out. `damage` is
    the mean Health that the target loses.
    """

    obeyed: float
    hits: float | None
    results: dict[str, dict[str, float]]
    damage: float = 0.0


class _Branch(Fray):
    """A copy whose tests fall as `script` says. Past its end they fall the first way they can."""

    script: list[int]
    forks: list[list[int]]
    chance: float
    focus: str
    acting: str
    is_graded: bool
    is_obeyed: bool
    hit: bool | None

    def _pick(self, chances: Sequence[float]) -> int:
        possible = [n for n, chance in enumerate(chances) if chance > NEVER]
        if len(self.forks) == len(self.script):
            self.script.append(possible[0])
        picked = self.script[len(self.forks)]
        self.forks.append(possible)
        self.chance *= chances[picked]
        return picked

    def test(self, test: Test) -> Verdict:
        is_aside = self.focus and test.against and self.focus not in (test.against, test.who.id)
        if test.id == "will" or is_aside:
            return _GRADES[2 if test.id == "will" else 1]
        chances = list(strikes.grades(test.attempt.expression, test.difficulty, self.context.rules))
        if test.id != "order":
            chances[:2] = 0, sum(chances[:2])
        elif not self.is_graded:
            chances[2:] = [sum(chances[2:])]
        verdict = _GRADES[self._pick(chances)]
        if test.id == "attack" and self.hit is None and test.who.side == self.acting:
            self.hit = verdict.success
        return verdict

    def wins(self, piece: Piece, foe: Piece, ability: str, what: Text) -> bool:
        ours, theirs = (
            list(live(self.attempt(p, ability).expression).items()) for p in (piece, foe)
        )
        chance = sum(p * q for total, p in ours for other, q in theirs if total > other)
        self.hit = bool(self._pick((1 - chance, chance)))
        return self.hit

    def total(self, purpose: str, who: Piece | Person, attempt: Attempt, what: Text) -> int:
        return 0

    def amount(self, notation: str, what: Text) -> int:
        return 0


def _branches(
    fray: Fray, side: str, play: Callable[[Fray], bool], focus: str, is_graded: bool
) -> Iterator[_Branch]:
    root = _Branch.__new__(_Branch)
    vars(root).update(vars(fray))
    root.context = fray.context._replace(narrates=False)
    root.focus, root.is_graded, root.acting, root.hit, root.chance = (
        focus,
        is_graded,
        side,
        None,
        1.0,
    )
    scripts: list[list[int]] = [[]]
    while scripts:
        branch = root.copy()
        branch.script, branch.forks = scripts.pop(), []
        given = len(branch.script)
        branch.is_obeyed = play(branch)
        for depth in range(given, len(branch.forks)):
            scripts += [[*branch.script[:depth], other] for other in branch.forks[depth][1:]]
        yield branch


def of_play(
    fray: Fray,
    side: str,
    play: Callable[[Fray], bool],
    target: str = "",
    focus: str = "",
    is_graded: bool = False,
) -> OrderOdds:
    """The odds of anything that a side does. `play` returns whether it came to be tried."""
    obeyed = hits = tried = damage = whole = 0.0
    changed: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for branch in _branches(fray, side, play, focus, is_graded):
        chance = branch.chance
        whole += chance
        obeyed += chance * branch.is_obeyed
        tried += chance * (branch.hit is not None)
        hits += chance * bool(branch.hit)
        for key, before in fray.pieces.items():
            after = branch.pieces[key]
            if after.now is not before.now and after.condition != before.condition:
                changed[key][after.condition] += chance
        if target in fray.pieces:
            damage += chance * max(fray.pieces[target].health - branch.pieces[target].health, 0)
        elif target in fray.people:
            damage += chance * (
                fray.people[target].sheet.health_left - branch.people[target].sheet.health_left
            )
    results = {}
    for key in dict.fromkeys([target] * (target in fray.pieces) + list(changed)):
        chances = changed[key]
        chances[fray.pieces[key].condition] = whole - sum(chances.values())
        results[key] = {c: chances[c] / whole for c in tables.CONDITIONS if chances[c] > NEVER}
    return OrderOdds(obeyed / whole, hits / obeyed if tried else None, results, damage / whole)


def of_order(fray: Fray, order: Order) -> OrderOdds:
    """It raises `UserError` for an order that makes no sense, and `DiceError` for too many dice."""
    order = legality.completed(fray, order)
    legality.require_sense(fray, order)
    order, piece, does = (
        order._replace(force=True),
        fray.pieces[order.unit],
        tables.ORDERS[order.kind].does,
    )
    if does == "surrender":
        return _of_surrender(fray, order)
    foes = [""]
    if does == "split":
        foes = [order.target, *order.others]
    elif does == "blitz":
        foes = [foe.id for foe, _ in deeds.passed(fray, piece, order)[1]] or foes

    def play(branch: Fray) -> bool:
        return orders.resolve(branch, order)

    # Blows at different enemies don't bear on each other, so each is followed alone.
    each = {
        foe: of_play(fray, piece.side, play, foe or order.target, foe, does == "regroup")
        for foe in foes
    }
    first = each.get(order.target, each[foes[0]])
    return first._replace(
        results=first.results | {foe: o.results[foe] for foe, o in each.items() if foe}
    )


def _of_surrender(fray: Fray, order: Order) -> OrderOdds:
    """`obeyed` is the chance that all do. Any unit that does not is routed."""
    expression, obeyed, results = command.attempt(fray, order).expression, 1.0, {}
    for piece in fray.armies[fray.pieces[order.unit].side]:
        if piece.is_in_play:
            difficulty = total_of(command.difficulty(fray, order, piece))
            chance = sum(strikes.grades(expression, difficulty, fray.context.rules)[2:])
            obeyed *= chance
            if piece.now.state != "routed" and chance < 1 - NEVER:
                results[piece.id] = {piece.condition: chance, "routed": 1 - chance}
    return OrderOdds(obeyed, None, results)
