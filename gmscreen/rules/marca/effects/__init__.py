"""What spells, special attacks, potions and scrolls do, as data over a few typed effects."""
