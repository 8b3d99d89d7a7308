"""The reference tables of destiny points, benefits and drawbacks."""

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.qualities import character_qualities
from gmscreen.rules.chronicle.quality_words import needs_text, summary
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import listing, msg


def quality_tables() -> tuple[ReferenceTable, ...]:
    rows, name, effect = character_qualities().values(), msg("Name"), msg("Effect")
    benefits = ((q.name, needs_text(q.needs), summary(q)) for q in rows if not q.is_drawback)
    drawbacks = ((q.name, summary(q)) for q in rows if q.is_drawback)
    return (
        _destiny(),
        ReferenceTable(
            msg("Benefits"),
            (name, msg("Needs"), effect),
            tuple(ReferenceRow(cells, "public") for cells in benefits),
        ),
        ReferenceTable(
            msg("Drawbacks"),
            (name, effect),
            tuple(ReferenceRow(cells, "public") for cells in drawbacks),
        ),
    )


def _destiny() -> ReferenceTable:
    spend, burn = msg("Spend"), msg("Burn, for good")
    on_tests = {
        cost: listing(*(boon.name for boon in destiny.BOONS.values() if boon.cost == cost))
        for cost in destiny.POINTS
    }
    spent = msg(
        "An extra lesser action; no armour penalty for a round; a disposition a step; "
        "a small detail; or cancel another's spending."
    )
    burnt = msg(
        "Clear damage and injuries; escape death; choose one's own defeat; win an intrigue; "
        "lose a drawback; a large detail; or cancel another's burning."
    )
    when = msg(
        "Each person has one point for a test, before or after the roll. "
        "Spent points return when the story ends."
    )
    rows = (
        ReferenceRow((spend, on_tests["spend"]), "public"),
        ReferenceRow((spend, spent), "public"),
        ReferenceRow((burn, on_tests["burn"]), "public"),
        ReferenceRow((burn, burnt), "public"),
        ReferenceRow((destiny.GLORY.name, msg("A point buys +1B, past the limit.")), "public"),
        ReferenceRow((msg("Destiny points"), when), "ruling"),
    )
    return ReferenceTable(msg("Destiny points"), (msg("Name"), msg("Effect")), rows)
