"""The edges of the search that do not belong to one format."""
