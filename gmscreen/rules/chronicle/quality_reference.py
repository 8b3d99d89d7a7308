"""The reference tables of destiny points, benefits and drawbacks."""

from gmscreen.rules.chronicle import destiny
from gmscreen.rules.chronicle.qualities import character_qualities
from gmscreen.rules.chronicle.quality_words import needs_text, summary_lines
from gmscreen.rules.sheets import ReferenceRow, ReferenceTable
from gmscreen.text import Text, labelled, listing, msg


def quality_tables() -> tuple[ReferenceTable, ...]:
    return (
        _destiny(),
        _qualities(msg("Benefits"), drawbacks=False),
        _qualities(msg("Drawbacks"), drawbacks=True),
    )


def _qualities(title: Text, *, drawbacks: bool) -> ReferenceTable:
    rows = []
    for quality in (q for q in character_qualities().values() if q.is_drawback == drawbacks):
        needs = [labelled(msg("Needs"), needs_text(quality.needs))] if quality.needs else []
        lines = (*summary_lines(quality), *needs)
        rows += [ReferenceRow((quality.name, line), "public") for line in lines]
    return ReferenceTable(title, (msg("Name"), msg("Effect")), tuple(rows))


def _destiny() -> ReferenceTable:
    spend, burn = msg("Spend"), msg("Burn, for good")
    on_tests = {
        cost: listing(*(boon.name for boon in destiny.BOONS.values() if boon.cost == cost))
        for cost in destiny.POINTS
    }
    public = (
        (spend, on_tests["spend"]),
        (spend, msg("An extra lesser action, or no armour penalty for a round.")),
        (spend, msg("A step of disposition, a small detail, or cancelling another's spending.")),
        (burn, on_tests["burn"]),
        (burn, msg("Clear damage and injuries, escape death, or choose one's own defeat.")),
        (
            burn,
            msg("Win an intrigue, lose a drawback, a large detail, or cancel another's burning."),
        ),
        (destiny.GLORY.name, msg("A point buys +1B, past the limit.")),
    )
    rulings = (
        (msg("Destiny points"), msg("One for each test, before or after the roll.")),
        (msg("Destiny points"), msg("Those spent return when the story ends.")),
    )
    rows = (
        *(ReferenceRow(cells, "public") for cells in public),
        *(ReferenceRow(cells, "ruling") for cells in rulings),
    )
    return ReferenceTable(msg("Destiny points"), (msg("Name"), msg("Effect")), rows)
