"""A fight: its actions, their resolution and their odds."""
