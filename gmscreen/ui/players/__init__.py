"""The window for a second monitor. It is given a `PlayersView`, and never the campaign."""
