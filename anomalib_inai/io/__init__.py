"""Pictures and files on disk; no torch."""
