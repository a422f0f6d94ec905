"""From raw maps to verdicts. ``calibration``, ``regions`` and ``prior`` need no torch."""

OUTPUTS = ("pred_score", "pred_label", "anomaly_map", "pred_mask")
DETAILS = ("raw_score", "inspectable", "region_boxes", "region_probability", "region_suppressed")
"""Inner tensors that keep their names in an export; the last three exist with a filter."""
