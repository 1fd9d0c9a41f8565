"""Describes formats to people: their tensors, limits, bit order and exact conversions."""
