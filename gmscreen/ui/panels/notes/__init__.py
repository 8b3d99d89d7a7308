"""Searchable game notes."""
