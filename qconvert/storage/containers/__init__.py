"""The kinds of file that hold named tensors."""

from qconvert.plugin.layout import Layout
from qconvert.plugin.self_contained import SelfContained
from qconvert.storage.containers.container import Container
from qconvert.storage.containers.safetensors import Safetensors
from qconvert.storage.files import GGUF


def container_of(suffix: str) -> Container:
    if suffix == GGUF:
        from qconvert.storage.containers.gguf import Gguf  # Its package is slow to import.

        return Gguf()
    return Safetensors()


def container_for(layout: Layout) -> Container:
    return container_of(layout.suffix) if isinstance(layout, SelfContained) else Safetensors()
