"""The text map: a grid of symbols, then a line for each figure."""

from gmscreen.readers.maps.grid import has_figures, looks_like_map
from gmscreen.readers.maps.reading import MapReading, read_map, read_map_and_warnings
from gmscreen.readers.maps.writing import write_map

__all__ = [
    "MapReading",
    "has_figures",
    "looks_like_map",
    "read_map",
    "read_map_and_warnings",
    "write_map",
]
