"""Lists of army units: typed lines, CSV and xlsx in, and CSV out."""

from gmscreen.readers.unit_lists.listing import UnitList
from gmscreen.readers.unit_lists.reading import (
    is_workbook,
    likeness,
    plain_units,
    read_unit_list,
)
from gmscreen.readers.unit_lists.writing import to_csv

__all__ = ["UnitList", "is_workbook", "likeness", "plain_units", "read_unit_list", "to_csv"]
