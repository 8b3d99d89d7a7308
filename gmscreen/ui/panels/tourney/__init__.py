"""The Tourney panel."""
