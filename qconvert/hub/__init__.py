"""Hub repos as sources and destinations. Only `names` is quick to import."""
