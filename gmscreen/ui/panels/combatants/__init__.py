"""Everyone at the table, with their health, conditions and counters."""
