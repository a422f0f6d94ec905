"""Encoders, members, and the one forward from an image to its verdict."""
