"""An order's odds agree with a count of dice, and with its resolutions."""

import random
from collections import Counter
from itertools import product

import pytest

from gmscreen.rules.chronicle.battle import legality, mustering, odds, orders, overruling
from gmscreen.rules.chronicle.battle.fray import Order
from gmscreen.rules.dice import RandomDice
from tests.rules.chronicle.battle.fields import BOWS, FOOT, HORSE, field, give
from tests.rules.sampling import IS_LONG, is_likely

TRIALS = 100_000 if IS_LONG else 500


def test_the_charge_of_example_1_by_counting_every_throw():
    best_three = [sum(sorted(faces)[1:]) for faces in product(range(1, 7), repeat=4)]
    # 8 a degree less 3: 5 damages, 13 disorganises, and 21 is over twice its Health.
    share = {least: sum(total >= least for total in best_three) / 6**4 for least in (5, 10, 15)}
    fray = field([(HORSE, (2, 10))], [(FOOT, (10, 10))])
    found = odds.of_order(fray, Order("charge", "1", "2"))
    assert (found.obeyed, found.hits) == pytest.approx((1, share[5]))
    assert found.results["2"] == pytest.approx(
        {
            "unhurt": 1 - share[5],
            "damaged": share[5] - share[10],
            "disorganised": share[10] - share[15],
            "destroyed": share[15],
        }
    )


@pytest.mark.parametrize(
    "order",
    [
        Order("charge", "1", "6"),
        Order("trample", "1", "5", to=(14, 10)),
        Order("pincer", "2", "5"),
        Order("suppress", "4", "5"),
        Order("withdraw", "2", "5"),
        Order("hammer", "2", "5"),
        Order("surrender", "2"),
    ],
    ids=lambda order: order.kind,
)
def test_odds_agree_with_resolutions(order):
    ours = [(HORSE, (5, 10)), (FOOT, (11, 9)), (FOOT, (11, 11)), (BOWS, (0, 10))]
    theirs = [(FOOT, (11, 10)), (FOOT.evolve(ranks={"fighting": 4}), (5, 16)), (BOWS, (12, 10))]
    sheet = mustering.plain_sheet(5, 1)
    fray = field(ours, theirs, {"hills": [(0, 10)]}, sheet=sheet, advanced=True, facing=True)
    overruling.adjust(fray, "6", facing=0)
    overruling.adjust(fray, "2", facing=2, marks=int(order.kind == "withdraw") * 2)
    overruling.adjust(fray, "3", facing=0)
    give(fray, "set", "6", rolls=[40])
    give(fray, "ready", "3", rolls=[40])
    order = legality.completed(fray, order)
    assert legality.is_possible(fray, order)
    found, chance = odds.of_order(fray, order), random.Random(7)
    context = fray.context._replace(dice=RandomDice(chance), narrates=False)
    obeyed, seen = 0, Counter()
    for _ in range(TRIALS):
        trial = fray.copy(context)
        obeyed += orders.resolve(trial, order)
        seen.update((piece.id, piece.condition) for piece in trial.pieces.values())
    assert is_likely(obeyed, TRIALS, found.obeyed)
    for piece in fray.pieces.values():
        for condition, share in found.results.get(piece.id, {piece.condition: 1}).items():
            assert is_likely(seen[piece.id, condition], TRIALS, share), (piece.id, condition)
