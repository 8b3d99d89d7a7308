"""The reference tables of levels, money, load and ranges."""

from collections.abc import Iterator

from gmscreen.rules import reference_rows
from gmscreen.rules.marca import gear, levels, money, wares
from gmscreen.rules.marca.bands import labelled
from gmscreen.rules.marca.classes import LAST_HIT_DIE, all_classes, growth_of
from gmscreen.rules.marca.loot import using
from gmscreen.rules.marca.scores import LOWEST_SCORE, score_names
from gmscreen.rules.marca.sheet import MarcaSheet
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.rules.sheets.items import with_count
from gmscreen.text import listing, msg, signed

_RULE, _EFFECT, _NAME = msg("Rule"), msg("Effect"), msg("Name")
_LEVELS_A_ROW, _LAST_LISTED = 5, 20


def tables() -> tuple[ReferenceTable, ...]:
    return (
        ReferenceTable(msg("Experience"), (_RULE, _EFFECT), tuple(_experience())),
        ReferenceTable(
            msg("Experience for each level"),
            (msg("Class"), msg("Level"), msg("Experience")),
            tuple(_thresholds()),
        ),
        ReferenceTable(msg("Money and load"), (_RULE, _EFFECT), tuple(_money())),
        ReferenceTable(msg("Prices"), (_NAME, msg("Price"), msg("Weight")), tuple(_prices())),
        ReferenceTable(msg("Missile ranges"), (_NAME, "+1 / 0 / −1"), tuple(_ranges())),
    )


def _experience() -> Iterator[ReferenceRow]:
    prime = msg("Prime score")
    bands = labelled(levels.bonus_table(), LOWEST_SCORE)
    yield reference_rows.public(prime, "; ".join(f"{scores}: {signed(n)}%" for scores, n in bands))
    yield reference_rows.ruling(prime, msg("Of two, the lower counts. The total is rounded down."))
    yield reference_rows.public(
        msg("One level a night"), msg("Experience stops 1 short of the second level.")
    )
    yield reference_rows.public(
        msg("Treasure"), msg("With its house rule, a gold piece shared out is 1 XP.")
    )
    yield reference_rows.public(
        msg("Over 21 hit dice"), msg("Each die adds 250 XP, and 250 to each special.")
    )
    for key, each in all_classes().items():
        row = growth_of(key)
        yield reference_rows.public(
            each.name,
            msg(
                "{scores}. Past level {level}, {n} hit points a level.",
                scores=tuple(score_names()[score] for score in row["primes"]),
                level=LAST_HIT_DIE,
                n=signed(row["hit_points"]),
            )
            if each.reaches(LAST_HIT_DIE + 1)
            else listing(*(score_names()[score] for score in row["primes"])),
        )


def _thresholds() -> Iterator[ReferenceRow]:
    for key, each in all_classes().items():
        sheet, last = MarcaSheet(class_id=key), each.max_level or _LAST_LISTED
        for first in range(2, last + 1, _LEVELS_A_ROW):
            span = range(first, min(first + _LEVELS_A_ROW, last + 1))
            figures = " / ".join(str(levels.threshold(sheet, level)) for level in span)
            yield reference_rows.public(
                each.name, "–".join(map(str, sorted({first, span[-1]}))), figures
            )


def _money() -> Iterator[ReferenceRow]:
    for key, coin in money.COINS.items():
        worth = money.change_for(coin.value) if key != "gold" else {"silver": 10}
        if key != "copper":
            yield reference_rows.public(money.coins_text({key: 1}), money.coins_text(worth))
    yield reference_rows.ruling(msg("Starting gold"), msg("3d8 × 10, or else the class's kit."))
    yield ReferenceRow((msg("Sell"), msg("The shop pays half, and in full for gems.")), "own")
    yield reference_rows.public(
        msg("Load"), msg("Up to 20 kg, full pace; 30, ¾; 40, ½; 80, ¼; over it, none.")
    )
    yield reference_rows.ruling(
        msg("Load"), msg("It counts worn armour, and 1 kg for every 20 coins.")
    )
    rule = msg(
        "For a caster of its list or, at {chance}%, a thief of level {level}.",
        chance=using.DECIPHERING.chances[0],
        level=using.THIEVES_LEVEL,
    )
    yield reference_rows.public(msg("Scroll"), rule)
    yield reference_rows.ruling(
        msg("Potion"), msg("It replaces the attack, and can be given to a neighbour.")
    )


def _prices() -> Iterator[ReferenceRow]:
    arms = (each for kind in gear.kinds() for each in gear.catalogue(kind.slot).values())
    for each in (*arms, *wares.catalogue().values()):
        if isinstance(each, gear.Goods) and (price := wares.price_of(each)):
            cost = money.coins_text(money.change_for(price))
            yield reference_rows.public(
                with_count(each), cost, wares.kilograms(wares.weight_of(each))
            )


def _ranges() -> Iterator[ReferenceRow]:
    goods = gear.catalogue("weapons") | wares.catalogue()
    for key, row in (wares.table("arms") | wares.table("thrown")).items():
        if "ranges" in row:
            yield reference_rows.public(goods[key].name, " / ".join(map(str, row["ranges"])) + " m")
