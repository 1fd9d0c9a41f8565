"""Bit patterns, packed codes, and the drivers of csrc/."""
