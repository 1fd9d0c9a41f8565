"""In a checkout, the formats lie in layouts/ at the top. In a wheel they replace this file."""

from pathlib import Path

__path__ = [str(Path(__file__).parents[2] / "layouts")]
