"""`qconvert check`: is a checkpoint whole, and what will an engine do with it."""
