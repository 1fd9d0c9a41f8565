"""Finds how to take each layer to a goal. It reads no codes and writes nothing."""
