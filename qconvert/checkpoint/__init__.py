"""Identifies stored tensors as a model: its layouts, layers and labels."""
