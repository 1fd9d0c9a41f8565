"""Proves that output bytes compute what the source computes."""
