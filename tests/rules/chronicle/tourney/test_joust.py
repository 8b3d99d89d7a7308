import random
from collections import Counter

import pytest

from gmscreen.rules.chronicle.gear import Armour
from gmscreen.rules.chronicle.settings import JOUSTS_BY_THE_BOOK
from gmscreen.rules.chronicle.sheet import ChronicleSheet
from gmscreen.rules.chronicle.tourney import draw, odds
from gmscreen.rules.chronicle.tourney.joust import INJURY, WOUND, Lists
from gmscreen.rules.chronicle.tourney.state import Joust, Tactic
from gmscreen.rules.combat import Combatant, Context
from gmscreen.rules.dice import RandomDice, TypedDice
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.registry import SYSTEMS
from gmscreen.text import Bilingual, UserError
from tests.rules.sampling import IS_LONG, is_likely

PLAIN = Tactic()
MISS = (1, 1, 1, 1, 1)
# 17 and 12, of a test that keeps three dice.
TWO_DEGREES, ONE_DEGREE = (6, 6, 5, 2, 1), (4, 4, 4, 1, 1)


def knight(protection=9, abilities=(), specialties=(), **changes):
    """That of the rules' example: Fighting 4 (Spears 2B) and Animal Handling 3."""
    return ChronicleSheet(
        abilities={"fighting": 4, "animal_handling": 3, "endurance": 3, **dict(abilities)},
        specialties={"fighting": {"spears": 2}, **dict(specialties)},
        armour=(Armour(name=Bilingual("Plate", "Placas"), rating=protection),),
        **changes,
    )


def lists_of(first, second, rules=()):
    pair = [Combatant(id=n, name=n, sheet=s) for n, s in zip("AB", (first, second), strict=True)]
    return Lists(Joust(match=1), pair, frozenset(rules))


def context(dice=None, rules=(), seed=0):
    chance = random.Random(seed)
    return Context(SYSTEMS["chronicle"], dice or RandomDice(chance), frozenset(rules), chance)


def ride(lists, *faces, tactics=(PLAIN, PLAIN)):
    dice = TypedDice(faces)
    lists.ride(tactics, context(dice))
    dice.finish()
    return lists


def health(lists):
    return [sheet.health_left for sheet in lists.sheets]


def told(lists):
    return "\n".join(line for event in lists.events for line in event.lines("en"))


def test_worked_example_4():
    lists = lists_of(knight(), knight())
    blow = lists.lance(0, (PLAIN, PLAIN))
    assert (blow.attempt.notation, blow.base.total, blow.passive.total) == ("4D+1B−1D", 8, 12)
    assert blow.damage(2, fell=False).total == 0
    ride(lists, *TWO_DEGREES, *MISS, 4, 4, 3)
    assert "A strikes B: 17 against 12 · success, 2 degrees" in told(lists)
    assert "B falls from the horse: 11 against 12" in told(lists)
    assert (health(lists), lists.decision) == ([9, 1], (0, "unhorsed"))


def test_a_critical_failure_misses_and_any_other_breaks_the_lance():
    lists = ride(lists_of(knight(), knight()), 3, 2, 2, 1, 1, 3, 3, 2, 1, 1)
    assert "A misses B: 7 against 12" in told(lists)
    assert "B breaks a lance on the shield of A: 8 against 12" in told(lists)
    assert lists.decision is None


@pytest.mark.parametrize(
    ("stance", "to_hit", "passive", "saddle"),
    [
        ("aggressive", 2, 10, 0),
        ("defensive", -2, 14, 0),
        ("high", 2, 12, -2),
        ("braced", -2, 12, 2),
    ],
)
def test_each_stance_trades_one_number_for_another(stance, to_hit, passive, saddle):
    lists, tactics = lists_of(knight(), knight()), (Tactic(stance=stance, amount=2), PLAIN)
    own, foes = lists.lance(0, tactics), lists.lance(1, tactics)
    assert own.attempt.expression.modifier == to_hit
    assert (foes.passive.total, foes.saddle.expression.modifier) == (passive, saddle)


def test_a_hit_does_base_damage_once_but_a_cheat_multiplies_it_and_may_be_seen():
    honest = ride(lists_of(knight(), knight(protection=5)), *TWO_DEGREES, *MISS, 6, 6, 6)
    assert health(honest) == [9, 9 - (8 - 5)]
    cheating = (Tactic(cheats=True), PLAIN)
    for notice, is_seen in (((4, 4), True), ((4, 3), False)):  # against passive Deception 8
        lists = lists_of(knight(), knight())
        ride(lists, *TWO_DEGREES, *MISS, 6, 6, 6, *notice, tactics=cheating)
        assert (health(lists), lists.riders[0].was_caught) == ([9, 9 - (16 - 9)], is_seen)
        assert lists.events[-1].secret


def test_if_both_fall_they_catch_breath_and_ride_again():
    lists = ride(lists_of(knight(), knight()), *ONE_DEGREE, *ONE_DEGREE, 1, 1, 1, 1, 1, 1)
    assert (health(lists), lists.decision) == ([1, 1], None)
    # Endurance against 0: a 15 is four degrees.
    ride(lists, 5, 5, 5, *MISS, *MISS, tactics=(PLAIN, Tactic(breathes=False)))
    assert health(lists) == [5, 1]


def test_defeat_loses_even_in_the_saddle_unless_an_injury_or_a_wound_absorbs_it():
    def struck():
        frail = knight(protection=0, abilities={"endurance": 2})
        return ride(lists_of(knight(), frail), *ONE_DEGREE, *MISS, 6, 6, 6)

    lists = struck()
    assert (health(lists), lists.decision) == ([9, 0], (0, "defeated"))
    assert list(lists.remedies(1)) == [(INJURY, 2, 6 - (8 - 2 * 2)), (WOUND, 1, 6)]
    with pytest.raises(UserError, match="decided"):
        ride(lists)
    with pytest.raises(UserError, match="Endurance"):
        lists.absorb(1, INJURY, 3, context())
    lists.absorb(1, WOUND, 1, context())
    assert (health(lists), lists.decision) == ([9, 6], None)
    assert lists.lance(1, (PLAIN, PLAIN)).attempt.notation == "4D+1B−2D"


def test_tourney_knight_adds_tournaments_by_name():
    sheet = knight(specialties={"status": {"tournaments": 2}}, qualities=("Caballero de torneos",))
    lists = ride(lists_of(sheet, knight()), *MISS, *MISS)
    assert "A misses B: 5 against 12" in told(lists)
    assert "B misses A: 3 against 14" in told(lists)
    assert told(lists).count("+2 Tourney Knight") == 2


def test_the_judges_end_a_joust_that_nobody_can_win():
    seated = {"animal_handling": 9}
    lists = lists_of(knight(abilities=seated), knight(abilities=seated))
    assert odds.of_joust(lists, (PLAIN, PLAIN), frozenset()).joust == pytest.approx((0.5, 0.5))
    while not lists.decision:
        lists.ride((PLAIN, PLAIN), context())
    assert (lists.passes, lists.decision.ending) == (10, "judged")


def test_the_saddle_gets_harder_to_keep_with_each_pass():
    lists = ride(ride(lists_of(knight(), knight()), *MISS, *MISS), *MISS, *MISS)
    ride(lists, *ONE_DEGREE, *MISS, 6, 4, 4)
    assert "B falls from the horse: 8 against 9" in told(lists)
    assert "−6 weariness" in told(lists)


def test_two_champions_decide_it_in_a_few_passes():
    champion = knight(10, {"fighting": 6, "animal_handling": 4}, {"animal_handling": {"ride": 3}})
    jousts, played = [lists_of(champion, champion) for _ in range(30)], context()
    for lists in jousts:
        while not lists.decision:
            lists.ride((PLAIN, PLAIN), played)
    assert sum(lists.passes for lists in jousts) < 6 * len(jousts)
    assert sum(lists.decision.ending == "judged" for lists in jousts) <= 1


JOUSTS = {
    "the example": (knight(), knight(), PLAIN, PLAIN, ()),
    "both often defeated": (
        knight(0, {"endurance": 1, "fighting": 5}),
        knight(2, {"endurance": 2, "fighting": 5}),
        Tactic(stance="high", amount=2),
        Tactic(stance="aggressive", breathes=False),
        (TIES_FAIL,),
    ),
    "qualities and a cheat": (
        knight(6, specialties={"status": {"tournaments": 2}}, qualities=("Tourney Knight",)),
        knight(5, {"endurance": 5}, {"animal_handling": {"ride": 2}}, flaws={"endurance": 1}),
        Tactic(stance="braced"),
        Tactic(stance="aggressive", amount=2, cheats=True),
        (),
    ),
    "qualities by the book": (
        knight(6, specialties={"status": {"tournaments": 2}}, qualities=("Tourney Knight",)),
        knight(5, {"fighting": 5}, qualities=("Blood of the First Men",)),
        PLAIN,
        Tactic(stance="aggressive", amount=2),
        (JOUSTS_BY_THE_BOOK,),
    ),
}


def test_by_the_book_nobody_tires_and_no_judge_decides():
    lists = lists_of(knight(), knight(), [JOUSTS_BY_THE_BOOK])
    for _ in range(12):
        ride(lists, *ONE_DEGREE, *MISS, 3, 3, 3)
    assert (lists.decision, lists.riders[1].saddle.total) == (None, 9)


def test_by_the_book_unhurt_riders_win_in_the_proportion_of_one_pass():
    lists = lists_of(knight(), knight(9, {"animal_handling": 4}), [JOUSTS_BY_THE_BOOK])
    found = odds.of_joust(lists, (PLAIN, PLAIN), frozenset())
    # Only a pass in which both fall leaves any damage behind, and that is rare.
    assert found.joust[0] == pytest.approx(found.this_pass[0] / sum(found.this_pass), abs=0.002)


def test_by_the_book_those_who_cannot_strike_each_other_never_win():
    rider = knight(9, {"animal_handling": 6})
    lists = lists_of(rider, rider, [JOUSTS_BY_THE_BOOK])
    assert odds.of_joust(lists, (PLAIN, PLAIN), frozenset()).joust == (0, 0)


@pytest.mark.parametrize("name", JOUSTS)
def test_the_odds_agree_with_resolutions(name):
    first, second, *tactics, rules = JOUSTS[name]
    trials, seen, played = 100_000 if IS_LONG else 300, Counter(), context(rules=rules, seed=7)
    start = lists_of(first, second, rules)
    for _ in range(trials):
        lists = Lists(start.joust, start.knights, played.rules)
        lists.ride(tactics, played)
        seen.update(hits=bool(lists.riders[0].degrees), unhorses=lists.riders[1].fell)
        seen["at once", lists.decision and lists.decision.side] += 1
        while not lists.decision:
            lists.ride(tactics, played)
        seen["wins", lists.decision.side] += 1
    exact = odds.of_joust(start, tactics, played.rules)
    chances = odds.of_lance(start.lance(0, tactics), played.rules)._asdict()
    for side in (0, 1):
        chances |= {("at once", side): exact.this_pass[side], ("wins", side): exact.joust[side]}
    assert sum(exact.joust) == pytest.approx(1, abs=1e-6)
    assert [
        key for key, chance in chances.items() if not is_likely(seen[key], trials, chance)
    ] == []


@pytest.mark.parametrize("count", [2, 3, 5, 6, 8, 13, 65, 128])
def test_the_byes_go_to_the_highest_status(count):
    places = draw.drawn({str(n): n for n in range(count)}, random.Random(count))
    size = next(2**n for n in range(8) if 2**n >= count)
    pairs = list(zip(places[::2], places[1::2], strict=True))
    assert (len(places), sorted(map(int, filter(None, places)))) == (size, list(range(count)))
    resting = sorted(int(first) for first, second in pairs if not second)
    assert resting == list(range(2 * count - size, count))
    if len(resting) > 1:  # the first two can meet only in the final
        assert places.index(str(count - 1)) < size / 2 <= places.index(str(count - 2))
