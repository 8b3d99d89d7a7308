"""Stat blocks as GMs type and paste them, into sheets and back."""

from gmscreen.readers.stat_blocks.reading import Reading, read_stat_blocks
from gmscreen.readers.stat_blocks.summary import sheet_json
from gmscreen.readers.stat_blocks.writing import write_stat_block

__all__ = ["Reading", "read_stat_blocks", "sheet_json", "write_stat_block"]
