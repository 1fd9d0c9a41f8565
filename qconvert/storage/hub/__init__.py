"""Hub repos as sources. Only `ids` is quick to import."""
