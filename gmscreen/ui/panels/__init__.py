"""The docked panels. They don't import each other, and meet only in the session."""
