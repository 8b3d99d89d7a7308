"""What can be printed. `catalogue` lists it, and `job` typesets it."""
