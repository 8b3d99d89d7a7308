"""The page of a house's family and household."""
