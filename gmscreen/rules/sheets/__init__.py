"""What every game's character sheet has in common."""

from gmscreen.rules.sheets.form import (
    Derived,
    GearKind,
    Purchase,
    ReferenceRow,
    ReferenceTable,
    Row,
    Section,
)
from gmscreen.rules.sheets.sheet import TIERS, AnySheet, Gear, Harm, Item, Sheet

__all__ = [
    "TIERS",
    "AnySheet",
    "Derived",
    "Gear",
    "GearKind",
    "Harm",
    "Item",
    "Purchase",
    "ReferenceRow",
    "ReferenceTable",
    "Row",
    "Section",
    "Sheet",
]
