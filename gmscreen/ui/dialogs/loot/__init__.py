"""The shop, and the sharing of treasure."""
