"""One simulated attack of the demo's encounters, against `d20` rolling its two expressions.

An attack's time is the whole forecast's, with its initiative, turns and tactics, over its attacks.
Then a fight of 400 is set against one of 40.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean

from d20_peer import d20_timer, seconds_for
from harness import Row

from gmscreen.campaign.core.campaign import Campaign
from gmscreen.campaign.demo.contents import fill_demo
from gmscreen.campaign.encounters import encounters, forecasts
from gmscreen.rules.combat import AnySystem, Combatant, Fight, Tracker
from gmscreen.rules.combat.fight import FIGHT
from gmscreen.rules.dice import DiceSource, Expression, Pool, Purpose, RankTest, Roll, TargetDie
from gmscreen.rules.dice.expression import Term
from gmscreen.rules.dice.sources import FREE_ROLL
from gmscreen.rules.forecast.playing import Setup
from gmscreen.rules.forecast.tally import USUAL_FIGHTS, Forecast
from gmscreen.rules.npcs import generate

FIGHTS_AT_A_TIME = 40
FEW, MANY, CROWDED_FIGHTS = 40, 400, 20
# CHFJR rolls no damage, so its second expression is the sum that gives it.
FIXED_DAMAGE = "4*2-3"


class _CountedDice:
    def __init__(self, dice: DiceSource) -> None:
        self._dice = dice
        self.rolls: dict[str, Counter[Expression]] = {}

    def roll(self, expression: Expression, purpose: Purpose = FREE_ROLL) -> Roll:
        self.rolls.setdefault(purpose.id, Counter())[expression] += 1
        return self._dice.roll(expression, purpose)

    def waive_rest(self) -> None:
        pass


def measure(folder: Path) -> Iterator[Row]:
    with Campaign(folder / "forecast.gmscreen", create=True) as campaign:
        fill_demo(campaign)
        fights = (each for each in encounters.prepared(campaign) if each.scene == FIGHT)
        setups = [forecasts.of_encounter(campaign, each) for each in fights]
    with d20_timer() as d20:
        for setup in setups:
            attacks, expressions = _attacks_in(setup)
            whole, other = _seconds(setup, partial(d20, " ".join(expressions)))
            own, rolls = whole / attacks, "` and `".join(expressions)
            yield (
                f"One simulated attack, {setup.system.short_name}",
                f"{own * 1e6:.0f} µs; `d20` on `{rolls}` {other * 1e6:.0f} µs; {own / other:.2f}×",
                "≤ 2×",
            )
    for setup in setups:
        (few, few_turns), (many, many_turns) = (_crowded(setup.system, n) for n in (FEW, MANY))
        yield (
            f"One simulated fight of {MANY} different NPCs, {setup.system.short_name}",
            f"{many * 1e3:.0f} ms; of {FEW} {few * 1e3:.0f} ms; {many / few:.1f}×, "
            f"for {many_turns / few_turns:.1f}× the turns",
            f"About {MANY // FEW}×",
        )


def _crowded(system: AnySystem, count: int) -> tuple[float, float]:
    """The seconds and the turns of one fight between two equal sides, on average."""
    everyone = {
        str(n): Combatant(id=str(n), name=str(n), sheet=npc.sheet, side=("party", "enemy")[n % 2])
        for n, npc in enumerate(generate(system, "secondary", None, count, random.Random(1)))
    }
    fight = Fight(Tracker(system=system.id, order=tuple(everyone)), everyone)
    forecast = Forecast(Setup(fight, system, frozenset()), 1, CROWDED_FIGHTS)
    return seconds_for(forecast.complete) / CROWDED_FIGHTS, forecast.turns / CROWDED_FIGHTS


def _seconds(setup: Setup, reference: Callable[[], float]) -> tuple[float, float]:
    """The forecast's time and the reference's mean, by turns, so that a slow spell hits both."""
    forecast = Forecast(setup, 1, USUAL_FIGHTS)
    steps = forecast.run()

    def play_to(fights: int) -> None:
        for _ in steps:
            if forecast.fights >= fights:
                return

    marks = range(FIGHTS_AT_A_TIME, USUAL_FIGHTS + 1, FIGHTS_AT_A_TIME)
    times = [(seconds_for(partial(play_to, mark)), reference()) for mark in marks]
    return sum(own for own, _ in times), fmean(other for _, other in times)


def _attacks_in(setup: Setup) -> tuple[int, list[str]]:
    """How many the timed forecast makes, and their commonest attack and damage rolls."""
    forecast = Forecast(setup, 1, USUAL_FIGHTS)
    dice = _CountedDice(forecast.arena.context.dice)
    forecast.arena.context = forecast.arena.context._replace(dice=dice)
    forecast.complete()
    attack, damage = (dice.rolls.get(purpose) for purpose in ("attack", "damage"))
    assert attack
    return attack.total(), [_commonest(attack), _commonest(damage) if damage else FIXED_DAMAGE]


def _commonest(rolls: Counter[Expression]) -> str:
    ((expression, _),) = rolls.most_common(1)
    modifier = f"{expression.modifier:+d}" if expression.modifier else ""
    return "+".join(map(_in_d20, expression.terms)) + modifier


def _in_d20(term: Term) -> str:
    if isinstance(term, TargetDie):
        # `d20` can't explode three dice as one, so it is spared the explosion.
        return ("3d10kl1", "3d10pl1ph1", "3d10kh1")[term.position]
    pool = term.pool if isinstance(term, RankTest) else term
    assert isinstance(pool, Pool)
    keep = f"kh{pool.keep}" if pool.keep not in (None, pool.number) else ""
    return f"{pool.number}d{pool.sides}{f'e{pool.sides}' if pool.explodes else ''}{keep}"
