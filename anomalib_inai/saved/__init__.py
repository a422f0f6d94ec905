"""Saved models and their migrations. Exports need no torch."""
