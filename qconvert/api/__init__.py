"""The public functions, a file each, and what they share. `qconvert/__init__.py` exports them."""
