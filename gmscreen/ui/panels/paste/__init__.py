"""Stat blocks, pasted or dropped, with a preview of what was understood."""
