"""The rules of creation as tables for the GM's screen."""

from gmscreen.rules.chronicle.making import budgets
from gmscreen.rules.chronicle.making.ages import ages
from gmscreen.rules.chronicle.making.draft import stags_a_dragon
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import msg


def making_tables() -> tuple[ReferenceTable, ...]:
    return _ages(), _costs()


def _ages() -> ReferenceTable:
    rows, lowest = [], 3
    for age in ages():
        dice = f"{lowest}–{age.up_to}" if lowest < age.up_to else str(lowest)
        gives = msg(
            "{abilities} + {specialties} XP; rank {rank}, destiny {destiny}, benefits {benefits}, "
            "drawbacks {drawbacks}, flaws {flaws}",
            abilities=age.ability_experience,
            specialties=age.specialty_experience,
            rank=age.top_rank,
            destiny=age.destiny,
            benefits=age.benefits,
            drawbacks=age.drawbacks,
            flaws=age.flaws,
        )
        rows.append(ReferenceRow((dice, age.label, gives), "public"))
        lowest = age.up_to + 1
    return ReferenceTable(msg("Creation by age"), ("3d6", msg("Age"), msg("Effect")), tuple(rows))


def _costs() -> ReferenceTable:
    costs = ", ".join(str(budgets.cost_of(ranks)) for ranks in range(1, 6))
    rows = (
        ReferenceRow((msg("Ranks 3 to 7"), costs), "public"),
        ReferenceRow((msg("One ability at 1"), f"−{budgets.GAIN_FOR_A_RANK_OF_ONE}"), "ruling"),
        ReferenceRow((msg("A new language, at ranks 1 to 5"), costs), "ruling"),
        ReferenceRow((msg("A specialty die"), str(budgets.SPECIALTY_COST)), "public"),
        ReferenceRow(
            (
                msg("Weapons and armour"),
                msg("Our own prices, at {n} stags to the dragon", n=stags_a_dragon()),
            ),
            "own",
        ),
    )
    return ReferenceTable(msg("Costs at creation"), (msg("Name"), msg("Cost")), rows)
