"""Runs a plan: read, repack, write, verify and journal each unit, then publish."""
