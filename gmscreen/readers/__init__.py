"""Text as people type and save it, into values."""
