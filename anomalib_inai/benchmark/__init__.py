"""The benchmark runner and its tables."""
