""".bin and .pt files, through torch's weights-only loader. No code in them is ever run."""

import re
import struct
import warnings
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from qconvert.errors import InputError
from qconvert.storage.json_files import MOST_TENSORS, refuse_lfs_pointer
from qconvert.storage.source import Source
from qconvert.support.arrays import Array
from qconvert.support.tensors import DTYPES, TensorInfo

if TYPE_CHECKING:
    import torch

_GLIMPSE_BYTES = 1 << 20
_MEMBER_HEADER = struct.Struct("<26xHH")
_ALIGNMENT = 64


class Pickled(NamedTuple):
    tensors: dict[str, TensorInfo]
    offsets: dict[str, int]  # Of the tensors that can be read from the file as they lie.
    loaded: dict[str, Array]  # The bytes of the others.


def modules_named_in(source: Source, file: str) -> set[str]:
    """A glimpse that needs no torch: a state dict's keys are plain text, ahead of its data."""
    start = source.read_bytes(file, 0, _GLIMPSE_BYTES)
    keys = (word.decode() for word in re.findall(rb"[\w.]{8,}", start))
    return {key.rpartition(".")[0] for key in keys} - {""}


def load_pickle(source: Source, file: str) -> Pickled:
    """Nothing is mapped: reading a map of a file that has shrunk would kill the process."""
    where = source.locate(file)
    refuse_lfs_pointer(source.read_bytes(file, 0, 64), where)
    if find_spec("torch") is None:
        raise InputError(
            f"{where} is a pickle, and reading one needs torch. Run `pip install torch`, "
            "or get the model as safetensors."
        )
    path = source.local_path(file)

    import torch

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            device = "meta" if _is_as_torch_wrote_it(path) else "cpu"
            state = torch.load(path, device, weights_only=True)
    except Exception as error:  # The unpickler fails in many ways, and its advice is unsafe.
        raise InputError(
            f"{where} is damaged, or holds more than tensors ({type(error).__name__}). "
            "qconvert never runs a pickle's code; get the model as safetensors."
        ) from error
    for wrapper in ("state_dict", "model"):
        if isinstance(state, dict) and isinstance(state.get(wrapper), dict):
            state = state[wrapper]
    if not isinstance(state, dict) or len(state) > MOST_TENSORS:
        raise InputError(f"{where} is not a model's state dict. Name the model's weight file.")

    found = Pickled({}, {}, {})
    for name, tensor in state.items():
        dtype = str(getattr(tensor, "dtype", "")).removeprefix("torch.")
        plain = isinstance(tensor, torch.Tensor) and tensor.layout == torch.strided
        # torch notes where the bytes are of each tensor that it did not load.
        storage_at = getattr(plain and tensor.untyped_storage(), "_checkpoint_offset", None)
        has_data = plain and (storage_at is not None or not tensor.is_meta)
        if not (isinstance(name, str) and has_data and dtype in DTYPES):
            raise InputError(
                f"{where}: {name} is not a plain tensor. Name the model's weight file."
            )
        found.tensors[name] = TensorInfo(dtype, tuple(tensor.shape))
        if storage_at is None:
            found.loaded[name] = _bytes_of(tensor)
        elif tensor.is_contiguous():
            found.offsets[name] = storage_at + tensor.storage_offset() * tensor.itemsize
        else:
            storage = np.empty(tensor.untyped_storage().nbytes(), np.uint8)
            source.read_into(file, storage_at, storage)
            view = tensor.shape, tensor.stride(), tensor.storage_offset()
            values = torch.from_numpy(storage).view(tensor.dtype)
            found.loaded[name] = _bytes_of(values.as_strided(*view))
    return found


def _is_as_torch_wrote_it(path: Path) -> bool:
    """torch works offsets out by its own writer's padding, which a repacked archive has lost."""
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive, path.open("rb") as file:
        for member in archive.infolist():
            file.seek(member.header_offset)
            name_and_padding = sum(_MEMBER_HEADER.unpack(file.read(_MEMBER_HEADER.size)))
            start = member.header_offset + _MEMBER_HEADER.size + name_and_padding
            if start % _ALIGNMENT or member.compress_type != zipfile.ZIP_STORED:
                return False
    return True


def _bytes_of(tensor: "torch.Tensor") -> Array:
    import torch

    return tensor.detach().contiguous().reshape(-1).view(torch.uint8).numpy()
