"""Battles between armies: the field, orders, harm, characters and odds."""
