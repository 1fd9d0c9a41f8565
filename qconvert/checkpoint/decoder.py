"""Finds the language model in a checkpoint, which may also hold towers and draft layers."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from qconvert.model.architectures import Architecture, architecture_of
from qconvert.model.model import Model
from qconvert.model.names import block_list_of, is_head, last_part
from qconvert.model.projections import stores_transposed
from qconvert.model.settings import Settings

LAYER_COUNTS = ("num_hidden_layers", "n_layer", "num_layers", "n_layers")
EXPERT_COUNTS = ("num_local_experts", "num_experts", "n_routed_experts")
_OTHER_STACKS = re.compile(r"vis|audio|speech|encoder|projector|connector|qformer|mtp")
_TOKEN_EMBEDDINGS = ("embed_tokens", "wte", "tokens_embed", "embed_in", "word_embeddings")


@dataclass(frozen=True)
class Decoder:
    model: Model
    stack: str  # As in `model.layers`.

    @property
    def settings(self) -> Settings:
        return self.model.resolved.language

    @property
    def architecture(self) -> Architecture | None:
        return architecture_of(self.settings)

    def beside_stack(self, module: str) -> str:
        """`model.norm` for `norm`."""
        root, dot, _ = self.stack.rpartition(".")
        return root + dot + module

    def shape(self, module: str) -> tuple[int, ...] | None:
        """Of its weight, however that is stored; for a matrix, outputs and inputs."""
        if spec := self.model.layers.get(module):
            return spec.outputs, spec.inputs
        info = self.model.tensors.get(f"{module}.weight")
        if info is None:
            return None
        return info.shape[::-1] if stores_transposed(self.model, module) else info.shape

    @cached_property
    def blocks(self) -> dict[int, list[str]]:
        """The modules that have a weight, by the index of their block, without its name."""
        found: dict[int, list[str]] = {}
        inside = re.compile(rf"{re.escape(self.stack)}\.(\d{{1,9}})\.(.*)")
        for module in _modules(self.model):
            if match := inside.fullmatch(module):
                found.setdefault(int(match[1]), []).append(match[2])
        return found

    @property
    def block_count(self) -> int | None:
        """As the config says. Any further blocks are draft layers, with parts of their own."""
        return next((n for key in LAYER_COUNTS if type(n := self.model.option(key)) is int), None)

    @property
    def main_blocks(self) -> dict[str, list[str]]:
        count = self.block_count
        return {
            f"{self.stack}.{index}": modules
            for index, modules in sorted(self.blocks.items())
            if count is None or index < count
        }

    @property
    def embedding(self) -> str | None:
        return next(filter(self.shape, map(self.beside_stack, _TOKEN_EMBEDDINGS)), None)

    @cached_property
    def head(self) -> str | None:
        heads = (m for m in _modules(self.model) if is_head(m) and not _OTHER_STACKS.search(m))
        return next((m for m in heads if last_part(m) in ("lm_head", "embed_out")), None)

    @property
    def is_whole(self) -> bool:
        """Meant to generate text alone: no bare set of layers, and no draft model like EAGLE's."""
        is_draft = any(self.shape(module) for module in ("fc", self.beside_stack("fc")))
        return self.model.resolved.is_whole and not is_draft


def find_decoder(model: Model) -> Decoder | None:
    sizes = Counter(filter(None, map(block_list_of, _modules(model))))
    stacks = [stack for stack, _ in sizes.most_common() if not _OTHER_STACKS.search(stack)]
    if not stacks or model.option("is_encoder_decoder"):
        return None
    return Decoder(model, stacks[0])


def _modules(model: Model) -> Iterator[str]:
    yield from model.layers
    yield from (name.removesuffix(".weight") for name in model.tensors if name.endswith(".weight"))
