"""Runs a plan and publishes its output, so that nothing half-written ever looks whole."""
