"""What the players may see. It is built up from nothing, never cut down from the GM's view."""
