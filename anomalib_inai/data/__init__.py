"""Datamodules, the split of the good images, and the demo set."""
