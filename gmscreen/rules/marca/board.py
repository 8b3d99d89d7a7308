"""What the board needs to know of a sheet."""
