"""The public functions, a file each. `qconvert/__init__.py` exports them."""
