"""Writes checkpoints, so that nothing half-written ever looks whole."""
