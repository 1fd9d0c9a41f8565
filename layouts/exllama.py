"""GPTQ v1 tensors within the limits of the ExLlama kernels."""

from collections.abc import Iterator
from dataclasses import replace

from qconvert.plugin import PER_CHANNEL, LayerSpec

from .gptq_v1 import GptqV1, GptqV1Format


class ExLlama(GptqV1):
    name = "exllama"
    summary = "GPTQ v1 that the ExLlama v1 and v2 kernels run"
    limits = replace(
        GptqV1.limits,
        bits=(4,),
        short_last_group=False,
        inputs_multiple=32,
        outputs_multiple=32,
        scale_dtypes=("float16",),
        others=("groups a power of two from 32, equally full",),
    )

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        yield from super().objections(spec)
        # The loader guesses the group size from the shapes, and sorts rows into equal groups.
        if spec.group_size != PER_CHANNEL and (
            spec.group_size.bit_count() > 1 or spec.group_size < 32
        ):
            yield f"its group size must be a power of two from 32, not {spec.group_size}"
        if spec.facts.uneven_groups:
            yield "its groups must be equally full"


class ExLlamaFormat(GptqV1Format):
    layout = ExLlama()
    aliases = ()
    recognisable = False
