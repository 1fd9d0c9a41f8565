""".bin and .pt files, through torch's weights-only loader. No code in them is ever run."""

import warnings
import zipfile

from qconvert.errors import InputError
from qconvert.storage.json_files import MOST_TENSORS, refuse_lfs_pointer
from qconvert.storage.source import Source
from qconvert.support.arrays import Array
from qconvert.support.tensors import DTYPES, TensorInfo


def load_pickle(source: Source, file: str) -> dict[str, tuple[TensorInfo, Array]]:
    """Each tensor's description and bytes, mapped from the file where its format allows."""
    where = source.locate(file)
    refuse_lfs_pointer(source.read_bytes(file, 0, 64), where)
    path = source.local_path(file)

    import torch

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            state = torch.load(path, "cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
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

    tensors = {}
    for name, tensor in state.items():
        dtype = str(getattr(tensor, "dtype", "")).removeprefix("torch.")
        plain = isinstance(tensor, torch.Tensor) and tensor.layout == torch.strided
        if not (isinstance(name, str) and plain and dtype in DTYPES and not tensor.is_meta):
            raise InputError(
                f"{where}: {name} is not a plain tensor. Name the model's weight file."
            )
        data = tensor.detach().contiguous().reshape(-1).view(torch.uint8).numpy()
        tensors[name] = TensorInfo(dtype, tuple(tensor.shape)), data
    return tensors
