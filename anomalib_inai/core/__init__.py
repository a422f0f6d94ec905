"""The mathematics, in plain torch: no anomalib, no Lightning."""
