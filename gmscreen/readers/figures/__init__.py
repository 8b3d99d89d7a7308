"""The GM's own figures, from SVG files and Iconify sets. Only their geometry is kept."""
