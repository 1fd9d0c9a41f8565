"""An installed vLLM's GEMMs, called on stored tensors as vLLM's own layers call them."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import numpy as np
import torch

from qconvert.plugin import Array, LayerSpec, Layout, Tensors, objections_of

from .awq import Awq
from .compressed_integers import CompressedTensors
from .gptq import Gptq, GptqV2
from .marlin import MarlinTiles
from .marlin_runtime import MarlinRuntime

_RUNTIME = MarlinRuntime()
_MARLIN_TYPES = {(4, True): "uint4b8", (8, True): "uint8b128", (4, False): "uint4"}
_AWQ_SPLITS = 8


class VllmKernels:
    """Raises if vLLM cannot be imported, or if its kernels do not run on this GPU."""

    def __init__(self, gpu: int) -> None:
        self.name = f"vLLM {import_module('vllm').__version__}"
        self._device = _cuda_device(gpu)
        import_module("vllm._C_stable_libtorch")  # Registers the operators.
        self._types = import_module("vllm.scalar_type").scalar_types
        self._has_exllama = hasattr(torch.ops._C, "gptq_gemm")  # It is gone from 0.36 on.
        # 0.26 still has act-order, and with it the kernels for 2 and 3 bits.
        self._takes_g_idx = self._has_exllama and "b_g_idx" in _parameters("gptq_gemm")
        self._try_out()

    def kernel_for(self, layout: Layout, spec: LayerSpec) -> str | None:
        (inputs, outputs), rows = spec.shape, spec.group_rows
        if inputs % rows or rows % 32 or spec.facts.uneven_groups:
            return None
        if isinstance(layout, MarlinTiles) or self._is_repacked(layout):
            tiles = inputs % 64 == outputs % 64 == 0 and 0 in (inputs % 128, outputs % 128)
            return "marlin_gemm" if tiles and not any(objections_of(_RUNTIME, spec)) else None
        if isinstance(layout, Awq):
            return "awq_gemm" if outputs % 64 == 0 else None
        if isinstance(layout, Gptq) and layout.word_dtype == "int32" and outputs % 32 == 0:
            known = self._takes_g_idx or (spec.bits in (4, 8) and not spec.act_order)
            # It adds 1 to a v1 field without wrapping, so no spelling of 0 survives.
            return (
                "gptq_gemm" if known and not (spec.facts.zero_of_0 and layout.zero_offset) else None
            )
        return None

    def multiply(self, layout: Layout, tensors: Tensors, spec: LayerSpec, x: Array) -> Array:
        """For a layer that `kernel_for` has named a kernel for."""
        if self._is_repacked(layout):
            layout, tensors = _RUNTIME, _RUNTIME.pack(layout.unpack(tensors, spec))
        if isinstance(layout, MarlinTiles):
            y = self._marlin(layout, tensors, spec, x)
        elif isinstance(layout, Gptq):
            y = self._gptq(layout, tensors, spec, x)
        else:
            y = self._awq(tensors, x)
        product: Array = y.float().cpu().numpy()
        return product

    def _is_repacked(self, layout: Layout) -> bool:
        """Whether vLLM would run it only on Marlin."""
        is_gptq_on_marlin = isinstance(layout, Gptq) and not self._has_exllama
        return is_gptq_on_marlin or isinstance(layout, CompressedTensors)

    def _marlin(self, layout: MarlinTiles, tensors: Tensors, spec: LayerSpec, x: Array) -> Any:
        dtype = getattr(torch, spec.scale_dtype)
        return _call(
            "marlin_gemm",
            a=self._floats(x, dtype),
            b_q_weight=self._words(tensors[layout.codes_name]),
            b_scales=self._floats(tensors[layout.scales_name], dtype),
            b_zeros_or_none=None if spec.symmetric else self._words(tensors["zp"]),
            workspace=self._words(np.zeros(_multiprocessors(self._device), np.int32)),
            b_type_id=getattr(self._types, _MARLIN_TYPES[spec.bits, spec.symmetric]).id,
            size_m=len(x),
            size_n=spec.outputs,
            size_k=spec.inputs,
            is_k_full=True,
            use_atomic_add=False,
            use_fp32_reduce=True,
            is_zp_float=False,
        )

    def _gptq(self, layout: Gptq, tensors: Tensors, spec: LayerSpec, x: Array) -> Any:
        rows = np.argsort(tensors["g_idx"], kind="stable") if spec.act_order else np.empty(0)
        codes, order = self._words(tensors["qweight"]), self._words(rows)
        _call("gptq_shuffle", q_weight=codes, q_perm=order, bit=spec.bits)
        return _call(
            "gptq_gemm",
            a=self._floats(x),
            b_q_weight=codes,
            b_gptq_qzeros=self._words(tensors["qzeros"]),
            b_gptq_scales=self._floats(tensors["scales"]),
            b_g_idx=order,
            use_exllama=True,
            use_v2_format=not layout.zero_offset,
            bit=spec.bits,
        )

    def _awq(self, tensors: Tensors, x: Array) -> Any:
        return _call(
            "awq_gemm",
            _in_feats=self._floats(x),
            _kernel=self._words(tensors["qweight"]),
            _scaling_factors=self._floats(tensors["scales"]),
            _zeros=self._words(tensors["qzeros"]),
            split_k_iters=_AWQ_SPLITS,
        )

    def _try_out(self) -> None:
        """A driver that is too old, or a changed signature, shows only in a call."""
        spec = LayerSpec(256, 256, 4, 128, symmetric=True)
        for layout in (_RUNTIME, Awq(), *([GptqV2()] if self._has_exllama else [])):
            tensors = {name: np.zeros(s.shape, s.dtype) for name, s in layout.stored(spec).items()}
            self.multiply(layout, tensors, spec, np.ones((1, spec.inputs)))

    def _words(self, values: Array) -> torch.Tensor:
        """Always a copy, since gptq_shuffle works in place."""
        return torch.from_numpy(np.array(values, np.int32, order="C")).to(self._device)

    def _floats(self, values: Array, dtype: torch.dtype = torch.float16) -> torch.Tensor:
        return torch.from_numpy(np.array(values, np.float32, order="C")).to(self._device, dtype)


def _cuda_device(index: int) -> torch.device:
    if index >= torch.cuda.device_count():
        raise RuntimeError(f"its kernels need an NVIDIA GPU, and torch finds no GPU {index}")
    return torch.device("cuda", index)


def _multiprocessors(device: torch.device) -> int:
    return int(torch.cuda.get_device_properties(device).multi_processor_count)


def _parameters(operator: str) -> Mapping[str, Any]:
    return {p.name: p.type for p in getattr(torch.ops._C, operator).default._schema.arguments}


def _call(operator: str, **known: Any) -> Any:
    """Releases differ in their parameters, so each gets those that its own schema names."""
    parameters = _parameters(operator)
    for name, kind in parameters.items():
        if name not in known and not isinstance(kind, torch.OptionalType):
            raise RuntimeError(f"its {operator} has a parameter, {name}, that is new to qconvert")
    return getattr(torch.ops._C, operator)(*map(known.get, parameters))
