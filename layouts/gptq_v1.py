"""GPTQ v1 stores zero - 1, which leaves no room for a zero point of 0.

Writers spell one in three ways, each with a field of all ones:
  wrap    only that field changes (TGI, GPTQModel at 3 bits)
  borrow  the whole word is subtracted from, so the next field drops too (GPTQModel)
  smear   every higher field is overwritten and lost (AutoGPTQ, which reads it back as wrap)
No spelling is right for every reader, so none is ever written.
"""

import math
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from qconvert.plugin import (
    Array,
    Evidence,
    Grid,
    InputError,
    KernelCall,
    Labels,
    LayerSpec,
    Module,
    Reading,
    Support,
    Tensors,
    as_strings,
    lowered,
)

from .gptq import Gptq, GptqFormat, auto_round_packings

_BYTES_WITHOUT_ONES = bytes(byte for byte in range(256) if 15 not in divmod(byte, 16))


@dataclass(frozen=True)
class GptqV1(Gptq):
    borrows: bool = False

    name = "gptq"
    summary = "GPTQ v1, as AutoGPTQ and GPTQModel write it"
    zero_offset = 1
    limits = replace(Gptq.limits, zero_of_0=False)

    def unpack_grid(self, tensors: Tensors, spec: LayerSpec) -> Grid:
        if self._borrows_at(spec.bits):
            return super().unpack_grid(
                {**tensors, "qzeros": _repaid(tensors["qzeros"], spec)}, spec
            )
        grid = super().unpack_grid(tensors, spec)
        return Grid((grid.zeros + 1) & spec.top, grid.scales, grid.g_idx)

    def pack_grid(self, grid: Grid, spec: LayerSpec) -> dict[str, Array]:
        if not grid.zeros.all():
            raise ValueError("a zero point of 0 must be lifted before it is written as GPTQ v1")
        return super().pack_grid(replace(grid, zeros=grid.zeros - 1), spec)

    def kernel(self, tensors: Tensors, spec: LayerSpec) -> KernelCall:
        # The kernel adds 1 to each field, or else to all the fields of a word of this many bits.
        variant = tensors["qzeros"].itemsize * 8 if self._borrows_at(spec.bits) else 1
        return replace(super().kernel(tensors, spec), variant=variant)

    def _borrows_at(self, bits: int) -> bool:
        return self.borrows and bits != 3


class GptqV1Format(GptqFormat):
    layout: GptqV1 = GptqV1()
    aliases: ClassVar[tuple[str, ...]] = ("gptq-v1",)
    checkpoint_format = "gptq"
    readings = ("wrap", "borrow")

    def labelled(self, labels: Labels) -> Support:
        packings = auto_round_packings(labels)
        # QLLM's version says GPTQ either way, and only this key says that it subtracted 1.
        if (
            "gptq" in labels.words("checkpoint_format", "format")
            or any("gptq" in packing and "gptqmodel" not in packing for packing in packings)
            or labels.get("compatible_with_autogptq")
        ):
            return Support.STATED
        early_writer = labels.has("desc_act") or "auto_gptq_version" in labels.metadata
        named = "gptq" in labels.methods | labels.words("version") or "auto-round" in labels.methods
        return Support.IMPLIED if (early_writer or named) and not packings else Support.NONE

    def read(self, evidence: Evidence) -> Reading:
        name = self._spelling_of_0(evidence)
        return Reading(replace(self.layout, borrows=name == "borrow"), evidence.config, name)

    def _spelling_of_0(self, evidence: Evidence) -> str:
        affected, widths, total, disputed, smeared = [], set(), 0, False, True
        for module in filter(_may_have_ones, evidence.modules):
            fields, bits = self.layout.zero_fields(module)
            if fields.max() == (1 << bits) - 1:
                per_word = (
                    32 if bits == 3 else np.dtype(module.info("qzeros").dtype).itemsize * 8 // bits
                )
                ones = (fields == (1 << bits) - 1).reshape(-1, per_word)
                affected.append(module.name)
                widths.add(bits)
                total += int(ones.sum())
                disputed |= bits != 3 and bool(ones[:, :-1].any())
                smeared &= bool((ones[:, 1:] >= ones[:, :-1]).all())
        if not affected:
            return "wrap"

        producer = _producer(evidence.labels)
        if evidence.reading:
            reading, why = evidence.reading, "as --from says"
        elif producer == "GPTQModel":
            reading, why = "borrow", "as GPTQModel wrote them"
        elif producer == "AutoGPTQ" or smeared or not disputed:
            reading, why = "wrap", "as AutoGPTQ reads them"
        else:
            raise InputError(
                f"{affected[0]}.qzeros holds zero points of 0, which GPTQ v1 writers spell "
                "differently, and nothing names the writer. Pass --from gptq:borrow if it was "
                "GPTQModel, or --from gptq:wrap if it was TGI or AutoGPTQ."
            )
        evidence.findings.add(
            "zero-of-0",
            f"{total:,} zero points of 0 were read as gptq:{reading}, {why}; --from can override",
            *affected,
        )
        # At 3 bits, words end within fields, so the damage has no such simple shape.
        if (smeared and disputed and producer != "GPTQModel") or (
            3 in widths and producer == "AutoGPTQ"
        ):
            evidence.findings.add(
                "damaged-zeros",
                "the source is damaged: AutoGPTQ's packer overwrote the zero points that follow "
                "a zero point of 0, and only quantizing again restores them",
                *affected,
            )
        return reading


def _may_have_ones(module: Module) -> bool:
    """A quick look at 4-bit zero points, for a field of all ones."""
    if module.tensors["qzeros"].nbytes * 2 != math.prod(module.tensors["scales"].shape):
        return True
    return bool(module.read("qzeros").tobytes().translate(None, _BYTES_WITHOUT_ONES))


def _repaid(words: Array, spec: LayerSpec) -> Array:
    unsigned = words.view(f"u{words.itemsize}")
    repaid: Array = unsigned + unsigned.dtype.type(np.iinfo(unsigned.dtype).max // spec.top)
    return repaid


def _producer(labels: Labels) -> str | None:
    quantizers = as_strings(lowered(labels.get("meta")).get("quantizer"))
    if any(entry.lower().startswith("gptqmodel") for entry in quantizers):
        return "GPTQModel"
    return "AutoGPTQ" if "auto_gptq_version" in labels.metadata else None
