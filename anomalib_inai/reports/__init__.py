"""Verdict tables, the HTML report and figures; no torch."""
