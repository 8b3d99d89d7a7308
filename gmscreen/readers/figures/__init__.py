"""The GM's own figures, from SVG files and Iconify sets. Only their geometry is kept."""

from gmscreen.readers.figures.importing import FigureImport, read_figures

__all__ = ["FigureImport", "read_figures"]
