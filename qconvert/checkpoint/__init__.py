"""Reads checkpoints: where the bytes are, which tensors they hold, and in what format."""
