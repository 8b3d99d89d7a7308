"""A battle played to its end by the tactics, once or many times."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from gmscreen.rules.chronicle.army.tables import WARSHIPS
from gmscreen.rules.chronicle.army.unit import Unit
from gmscreen.rules.chronicle.battle import (
    aftermath,
    command,
    deploying,
    ground,
    mustering,
    orders,
    steps,
)
from gmscreen.rules.chronicle.battle.fray import Fray
from gmscreen.rules.chronicle.battle.state import Battle, Battlefield
from gmscreen.rules.chronicle.battle.tactics import Staff, is_garrison
from gmscreen.rules.combat import Context
from gmscreen.rules.dice import RandomDice
from gmscreen.rules.forecast.tally import wilson
from gmscreen.text import UserError, msg

USUAL_BATTLES, MOST_BATTLES = 1000, 1_000_000
# Unless a number of battles is asked for, huge ones stop after so many orders and rounds in all.
USUAL_WORK, FEWEST_BATTLES = 100_000, 20
# A battle is given up after so many rounds and one more for each unit, or after a lull in which
# nothing changes. A garrison that still holds has then won; otherwise it is a stalemate.
MOST_ROUNDS, LULL = 100, 12


def play_out(fray: Fray, staff: Staff | None = None) -> Iterator[None]:
    """Plays every side until the battle is over, pausing after each order and step."""
    staff, last = staff or Staff(), fray.now.round + MOST_ROUNDS + len(fray.pieces)
    checked, stood, worst, quiet = fray.now.round, _standing(fray), 0, 0
    while fray.now.step != "over":
        if (side := command.whose_turn(fray)) is None:
            steps.advance(fray)
        elif order := staff.propose(fray, side):
            orders.resolve(fray, order)
        else:
            steps.pass_turn(fray)
        if fray.now.round > checked and fray.now.step == "initiative":
            checked, before, stood = fray.now.round, stood, _standing(fray)
            damage = sum(piece.now.damage for piece in fray.pieces.values())
            is_quiet = before == stood and damage <= worst
            quiet, worst = (quiet + 1, worst) if is_quiet else (0, damage)
            is_lifted = is_quiet and all(staff.is_hopeless(fray, s) for s in _besiegers(fray))
            if is_lifted or quiet >= LULL or checked >= last:
                holders = {p.side for p in fray.pieces.values() if is_garrison(fray, p)}
                orders.end(fray, holders.pop() if len(holders) == 1 else "")
        yield


def _besiegers(fray: Fray) -> set[str]:
    """The sides that are still fighting outside a stronghold."""
    return {p.side for p in fray.pieces.values() if p.is_fighting and not is_garrison(fray, p)}


def _standing(fray: Fray) -> object:
    """All but damage, which a garrison can mend as fast as it comes."""
    return [(p.now.at, p.now.marks, p.now.state) for p in fray.pieces.values()], fray.now.wear


def ready(fray: Fray) -> Fray:
    """Deploys whatever is still off the field. It raises `UserError` if there can be no battle."""
    if fray.now.step == "placement":
        deploying.deploy(fray)
    steps.advancing_objection(fray)
    return fray


def on_open_field(context: Context, *armies: tuple[str, Sequence[Unit]]) -> Fray:
    """Named armies under commanders of Warfare 3, on a plain that has a shore if any has ships."""
    battle = Battle(id="open", name="-")
    for name, units in armies:
        if not units:
            raise UserError(msg("{name} has no units.", name=name))
        battle = mustering.with_side(battle, name)
        own = [unit.evolve(house="", id="") for unit in units]
        battle = mustering.with_units(battle, battle.sides[-1].id, own)
    largest = max(Counter(troop.side for troop in battle.troops).values())
    field = Battlefield(width=deploying.GAP + 19, height=min(max(largest + 4, 24), 100))
    ships = [WARSHIPS in troop.unit.types for troop in battle.troops]
    sea = range(field.height if all(ships) else any(ships))
    field = ground.painted(field, ((x, y) for y in sea for x in range(field.width)), "coast")
    battle = battle.evolve(field=field, sides=tuple(s.evolve(defends=False) for s in battle.sides))
    return Fray(battle, None, context)


class Forecast:
    """Many plays of a battle from where it stands. It can be read at any moment of `run`.

    `winners` counts by side, with "" for none. `beaten` counts the times that each unit ended
    routed or destroyed, and `lost` adds up its chance of then being lost for good.
    """

    def __init__(
        self, fray: Fray, seed: int, battles: int | None = None, usual: int = USUAL_BATTLES
    ) -> None:
        chance = Random(seed)
        quiet = fray.context._replace(narrates=False, dice=RandomDice(chance), chance=chance)
        self.start, self.seed, self._asked = ready(fray.copy(quiet)), seed, battles
        self._usual = usual
        self.battles = self.rounds = self._work = 0
        self.winners: Counter[str] = Counter()
        self.beaten: Counter[str] = Counter()
        self.lost = dict.fromkeys(fray.pieces, 0.0)
        self._staff = Staff()

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        by_work = 0 if self._asked else min(self._work / USUAL_WORK, self.battles / FEWEST_BATTLES)
        return min(max(self.battles / (self._asked or self._usual), by_work), 1.0)

    def share(self, count: float) -> float:
        return count / max(self.battles, 1)

    def wins(self, side: str) -> float:
        return self.share(self.winners[side])

    def interval(self, side: str) -> tuple[float, float]:
        return wilson(self.winners[side], self.battles)

    def run(self) -> Iterator[None]:
        while self.progress < 1:
            fray = self.start.copy()
            for _ in play_out(fray, self._staff):
                self._work += 1
                yield
            self.battles += 1
            self.rounds += fray.now.round - max(self.start.now.round - 1, 0)
            self.winners[fray.now.winner] += 1
            for piece in fray.pieces.values():
                self.beaten[piece.id] += piece.now.state in ("routed", "destroyed")
                if aftermath.took_part(fray, piece):
                    self.lost[piece.id] += aftermath.chance_of_loss(piece)

    def complete(self) -> "Forecast":
        for _ in self.run():
            pass
        return self
