"""The one action table, and the menus that are made from it."""
