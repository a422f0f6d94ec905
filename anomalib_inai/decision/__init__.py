"""From raw maps to verdicts. ``calibration``, ``regions`` and ``prior`` need no torch."""

OUTPUTS = ("pred_score", "pred_label", "anomaly_map", "pred_mask")
DETAILS = ("raw_score", "inspectable", "familiar", "region_boxes", "region_probability", "region_suppressed")
"""Inner tensors that keep their names in an export. Format 1 lacks ``familiar``; the last three need a filter."""
