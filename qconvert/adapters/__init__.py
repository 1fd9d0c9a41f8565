"""LoRA adapters: opening one, fitting it to a base, and seeing the base with it merged in."""
