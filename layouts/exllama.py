"""GPTQ v1 tensors within the limits of the ExLlama kernels."""

from collections.abc import Iterator
from dataclasses import replace

from qconvert.plugin import PER_CHANNEL, LayerSpec

from .gptq_v1 import GptqV1


class ExLlama(GptqV1):
    name = "exllama"
    aliases = ()
    summary = "GPTQ v1 that the ExLlama v1 and v2 kernels run"
    other_limits = ("groups a power of two from 32, equally full",)
    recognisable = False
    limits = replace(
        GptqV1.limits,
        bits=(4,),
        short_last_group=False,
        inputs_multiple=32,
        outputs_multiple=32,
        scale_dtypes=("float16",),
    )

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        # The loader guesses the group size from the shapes, and sorts rows into equal groups.
        if spec.group_size != PER_CHANNEL and (
            spec.group_size.bit_count() > 1 or spec.group_size < 32
        ):
            yield f"its group size must be a power of two from 32, not {spec.group_size}"
        if spec.uneven_groups:
            yield "its groups must be equally full"
