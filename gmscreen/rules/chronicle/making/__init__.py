"""Making a character by age, with its budgets."""
