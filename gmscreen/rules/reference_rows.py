"""A row of the rules reference, for each place that a rule can come from."""

from gmscreen.rules.sheets import ReferenceRow
from gmscreen.text import Text


def public(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "public")


def ruling(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "ruling")


def own(*cells: Text) -> ReferenceRow:
    return ReferenceRow(cells, "own")
