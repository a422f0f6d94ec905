"""Running and adjusting a saved model; torch only for a checkpoint."""
