"""A house's family: editing it, its weddings and deaths, and its tree."""
