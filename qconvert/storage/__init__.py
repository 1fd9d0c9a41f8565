"""Opens files, here or on the Hub, and reads tensors' bytes."""
