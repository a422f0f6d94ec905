"""Saved models and their migrations. Only ``checkpoints`` needs torch."""
