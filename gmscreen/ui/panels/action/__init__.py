"""Who does what to whom, and one key to resolve it."""
