"""QtGui only: one painter feeds the screen, the printer and files."""
