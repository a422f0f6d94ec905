"""Inspection that never ends: a hot folder and a server, with one log. torch is needed only for a checkpoint."""
