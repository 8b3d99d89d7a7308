"""Arms and their blazon. The names in `__all__` are public; every module below is internal."""

from gmscreen.heraldry.arms import Arms
from gmscreen.heraldry.blazon.cursor import BlazonError
from gmscreen.heraldry.blazon.reading import read_blazon
from gmscreen.heraldry.blazon.writing import write_blazon
from gmscreen.heraldry.generator.rolling import random_arms
from gmscreen.heraldry.tincture_rule import tincture_warnings

__all__ = ["Arms", "BlazonError", "random_arms", "read_blazon", "tincture_warnings", "write_blazon"]
