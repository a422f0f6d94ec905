"""anomalib pre- and post-processors."""
