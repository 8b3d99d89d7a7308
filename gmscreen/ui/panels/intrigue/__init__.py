"""The Intrigue panel: its kind, its victory points and the grid of dispositions."""
