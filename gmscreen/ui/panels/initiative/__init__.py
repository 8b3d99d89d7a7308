"""Round, order and whose turn it is."""
