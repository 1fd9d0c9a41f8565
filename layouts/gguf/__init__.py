"""GGUF, for llama.cpp and Ollama.

Every command loads this module, and the `gguf` package is slow to import. So the modules that
need it, `names` and `tokenizer`, are imported where they are used.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from qconvert.errors import NoRouteError
from qconvert.layouts.gguf import rope
from qconvert.layouts.gguf.blocks import Q4_0, Q4_1, Q5_0, Q8_0, Mxfp4
from qconvert.layouts.gguf.families import family_of
from qconvert.layouts.gguf.k_quants import Q2_K, Q3_K, Q4_K, Q5_K, Q6_K
from qconvert.layouts.gguf.settings import (
    ARCHITECTURE,
    ROPE_DIVISORS,
    Settings,
    config_from,
    require_agreement,
)
from qconvert.plugin import (
    DescribedLayout,
    Findings,
    Json,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Model,
    Module,
    Statement,
    Stored,
    Text,
    TiedHead,
    View,
    as_dict,
    is_router,
)
from qconvert.plugin.self_contained import Description, Documents, Field, Fields, SelfContained
from qconvert.plugin.stacking import Infos
from qconvert.support.text import printable

_TYPES = {
    encoding.kind: encoding()
    for encoding in (Q4_0, Q4_1, Q5_0, Q8_0, Mxfp4, Q2_K, Q3_K, Q4_K, Q5_K, Q6_K)
}
_FILE_TYPES = {"q4_0": 2, "q4_1": 3, "q8_0": 7, "q5_0": 8, "mxfp4": 38}
_SPECIAL_TOKENS = {"bos": "bos", "eos": "eos", "pad": "padding"}


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except Mismatch as mismatch:
        raise NoRouteError(str(mismatch)) from None


class Gguf(SelfContained, DescribedLayout):
    name = "gguf"
    summary = "llama.cpp's and Ollama's blocks, with the tokenizer"
    suffix = ".gguf"
    markers = ("weight",)
    setting_tensors = (ROPE_DIVISORS,)
    limits = Limits(
        bits=(4, 5, 8),
        group_sizes=(32,),
        asymmetric=False,
        inputs_multiple=32,
        per_layer_settings=True,
        schemes=("mxfp4",),
        offsets=True,
        runs_as_stored=True,
    )
    other_limits = ("only Llama, Mistral, Qwen2, Qwen3, Qwen3-MoE and Gemma 3 text",)
    integer_schemes = ("q4_0", "q4_1", "q5_0", "q8_0")

    def for_module(self, module: Module) -> Layout:
        info = module.tensors.get("weight")
        return _TYPES.get(info.dtype, self) if info else self

    def describe(self, module: Module, stated: Statement) -> LayerSpec:
        raise Mismatch(f"weight is {module.info('weight')}, and not blocks")

    def for_spec(self, spec: LayerSpec) -> Layout:
        if spec.element.is_float:
            return _TYPES["mxfp4"]
        if spec.offsets:
            return _TYPES["q4_1"]
        return _TYPES["q4_0" if spec.bits <= 4 else "q5_0" if spec.bits == 5 else "q8_0"]

    def stored(self, spec: LayerSpec) -> dict[str, Stored]:
        return self.for_spec(spec).stored(spec)

    def objections(self, spec: LayerSpec) -> Iterator[str]:
        return self.for_spec(spec).objections(spec)

    def holds(self, layer: str) -> bool:
        return True

    def config(self, model: Model) -> None:
        """Each tensor states its own type."""

    def refusal(self, model: Model) -> str | None:
        try:
            Settings.of(model.config).rope_divisors()
        except Mismatch as mismatch:
            return str(mismatch)
        return None

    def widens(self, tensor: str, rank: int) -> bool:
        return rank == 1 or is_router(tensor.removesuffix(".weight"))

    def addend(self, model: Model, tensor: str) -> float:
        return family_of(model.config).norm_addend if tensor.endswith("norm.weight") else 0

    def unwanted(self, model: Model) -> set[str]:
        """Old checkpoints saved rope's frequencies."""
        return {name for name in model.tensors if name.endswith(".rotary_emb.inv_freq")}

    def tied_head(self, model: Model) -> TiedHead | None:
        return "left out" if Settings.of(model.config).values.get("tie_word_embeddings") else None

    def views_for_writing(self, logical: Infos, config: Json) -> dict[str, View]:
        from qconvert.layouts.gguf.names import writing

        with _writing():
            return writing(Settings.of(config), logical)

    def views_for_reading(self, stored: Infos, config: Json) -> dict[str, View]:
        from qconvert.layouts.gguf.names import reading

        return reading(Settings.of(config), stored)

    def describe_model(
        self, model: Model, documents: Documents, text: Text, findings: Findings
    ) -> Description:
        from qconvert.layouts.gguf.tokenizer import harmless_name, tokenizer_fields

        with _writing():
            settings = Settings.of(model.config)
            keys, divisors = settings.keys(), settings.rope_divisors()
            tokenizer = tokenizer_fields(text, documents.fields, settings["vocab_size"], findings)
        if window := settings.ignored_window:
            message = (
                f"llama.cpp has no sliding window for this family, so the context is {window:,} "
                f"tokens and not {settings.context:,}"
            )
            findings.add("context-shortened", message)
        kinds = Counter(self.for_spec(spec).scheme_of(spec) for spec in model.layers.values())
        architecture = settings.family.architecture
        fields: dict[str, Field] = {ARCHITECTURE: architecture, "general.type": "model"}
        fields |= {k: v for k, v in documents.fields.items() if k.startswith("general.")}
        fields.pop("general.alignment", None)
        fields.setdefault("general.name", harmless_name(printable(documents.name)))
        fields["general.file_type"] = np.uint32(_FILE_TYPES[str(kinds.most_common(1)[0][0])])
        fields["general.quantization_version"] = np.uint32(2)
        fields |= {f"{architecture}.{key}": value for key, value in keys.items()}
        return Description(
            fields | tokenizer, {} if divisors is None else {ROPE_DIVISORS: divisors}
        )

    def require_readable(self, description: Description, stored: Infos) -> None:
        _config_without_divisors(description, stored)

    def rebuild_config(self, description: Description, stored: Infos) -> Json:
        config = _config_without_divisors(description, stored)
        divisors = description.tensors.get(ROPE_DIVISORS)
        if divisors is not None and (divisors != 1).any():
            is_llama = config["model_type"] == "llama" and "rope_scaling" not in config
            fits = is_llama and divisors.shape == (config["head_dim"] // 2,)
            scaling = rope.recover_scaling(divisors, config["rope_theta"]) if fits else None
            if scaling is None:
                raise Mismatch(
                    f"no llama3 rope scaling was found that gives its {ROPE_DIVISORS}. If the "
                    "original model's does, name that with --base"
                )
            config["rope_scaling"] = scaling
        return config

    def adopt_config(self, config: Json, description: Description, stored: Infos) -> Json:
        found = _config_without_divisors(description, stored)
        if config.get("model_type") == "gemma3":  # GGUF keeps its vision tower in another file.
            outer = {key: config[key] for key in ("dtype", "torch_dtype") if key in config}
            own = {key: found[key] for key in found if key.endswith(("_id", "architectures"))}
            config = own | outer | as_dict(config.get("text_config"))
            config["model_type"] = found["model_type"]
        given = Settings.of(config)
        require_agreement(given, Settings.of(found), description.tensors.get(ROPE_DIVISORS))
        # Converters trim padding from the embedding, and give a tied head weights of its own.
        shown = ("vocab_size", "tie_word_embeddings")
        return config | {k: found[k] for k in shown if found[k] != given.values.get(k, False)}

    def read_text(self, fields: Fields) -> Text | None:
        from qconvert.layouts.gguf.tokenizer_reading import read_text

        return read_text(fields)


def _config_without_divisors(description: Description, stored: Infos) -> Json:
    from qconvert.layouts.gguf.names import EMBEDDING, HEAD

    config = config_from(description, stored[EMBEDDING].shape[0] if EMBEDDING in stored else 1)
    config["tie_word_embeddings"] = HEAD not in stored
    if config["model_type"] == "llama":
        config["attention_bias"] = "blk.0.attn_q.bias" in stored
        config["mlp_bias"] = "blk.0.ffn_up.bias" in stored
    # The blocks' scales are float16, but Gemma's activations overflow it.
    dtypes = {info.dtype for info in stored.values()}
    needs_range = config["model_type"] == "gemma3_text" or "bfloat16" in dtypes
    config["torch_dtype"] = "bfloat16" if needs_range else "float16"
    for role, name in _SPECIAL_TOKENS.items():
        number = description.fields.get(f"tokenizer.ggml.{name}_token_id")
        is_token = isinstance(number, np.integer) and 0 <= int(number) < config["vocab_size"]
        config[f"{role}_token_id"] = int(np.asarray(number)) if is_token else None
    return config
