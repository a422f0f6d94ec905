"""Tracing and quantisation."""
