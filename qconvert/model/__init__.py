"""What a layer and a model are, in no particular layout."""
