"""`qconvert batch`: a manifest's jobs, run on this machine or on Ray."""
