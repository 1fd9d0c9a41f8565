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
    config_from,
    header_fields,
    llama3_scaling,
    require_stated,
    rope_divisors,
    within_window,
)
from qconvert.plugin import (
    DROP,
    DescribedLayout,
    Findings,
    Json,
    LayerSpec,
    Layout,
    Limits,
    Mismatch,
    Model,
    Module,
    Settings,
    Statement,
    Stored,
    Text,
    TiedHead,
    View,
    architecture_of,
    as_dict,
    differences,
    is_router,
    shown,
    unknown_keys,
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

    def configure(self, model: Model) -> Json:
        return within_window(model.config)

    def refusal(self, model: Model) -> str | None:
        try:
            require_stated(Settings.of(self.configure(model)))
        except Mismatch as mismatch:
            return str(mismatch)
        return None

    def widens(self, tensor: str, rank: int) -> bool:
        return rank == 1 or is_router(tensor.removesuffix(".weight"))

    def addend(self, model: Model, tensor: str) -> float:
        architecture = architecture_of(model.resolved)
        return architecture.norm_addend if architecture and tensor.endswith("norm.weight") else 0

    def unwanted(self, model: Model) -> set[str]:
        """Old checkpoints saved rope's frequencies."""
        return {name for name in model.tensors if name.endswith(".rotary_emb.inv_freq")}

    def tied_head(self, model: Model) -> TiedHead | None:
        return "left out" if model.resolved.ties_head else None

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
            settings = model.resolved
            keys, divisors = header_fields(settings), rope_divisors(settings)
            tokenizer = tokenizer_fields(text, documents.fields, settings["vocab_size"], findings)
        if unknown := unknown_keys(settings):
            message = "dropped keys of config.json whose effect is not known"
            findings.add("dropped-keys", message, *unknown, needs=DROP)
        kinds = Counter(self.for_spec(spec).scheme_of(spec) for spec in model.layers.values())
        fields: dict[str, Field] = {ARCHITECTURE: keys[ARCHITECTURE], "general.type": "model"}
        fields |= {k: v for k, v in documents.fields.items() if k.startswith("general.")}
        fields.pop("general.alignment", None)
        fields.setdefault("general.name", harmless_name(printable(documents.name)))
        fields["general.file_type"] = np.uint32(_FILE_TYPES[str(kinds.most_common(1)[0][0])])
        fields["general.quantization_version"] = np.uint32(2)
        fields |= keys
        return Description(
            fields | tokenizer, {} if divisors is None else {ROPE_DIVISORS: divisors}
        )

    def require_readable(self, description: Description, stored: Infos) -> None:
        _config_without_divisors(description, stored)

    def rebuild_config(self, description: Description, stored: Infos, original: Json) -> Json:
        config = _config_without_divisors(description, stored)
        divisors = description.tensors.get(ROPE_DIVISORS)
        if divisors is None or (divisors == 1).all():
            return config
        theta, count = config["rope_theta"], config["head_dim"] // 2
        if config["model_type"] == "llama" and "rope_scaling" not in config:
            known = llama3_scaling(Settings.of(original))
            if known and rope.are_alike(rope.divisors(known, theta, count), divisors):
                return config | {"rope_scaling": known}
            if divisors.shape == (count,) and (found := rope.recover_scaling(divisors, theta)):
                return config | {"rope_scaling": found}
        raise Mismatch(
            f"no llama3 rope scaling was found that gives its {ROPE_DIVISORS}. If the original "
            "model's does, name that with --base"
        )

    def adopt_config(self, config: Json, description: Description, stored: Infos) -> Json:
        found = self.rebuild_config(description, stored, config)
        if config.get("model_type") == "gemma3":  # GGUF keeps its vision tower in another file.
            outer = {key: config[key] for key in ("dtype", "torch_dtype") if key in config}
            own = {key: found[key] for key in found if key.endswith(("_id", "architectures"))}
            config = own | outer | as_dict(config.get("text_config"))
            config["model_type"] = found["model_type"]
        given, stated = Settings.of(config), Settings.of(found)
        if family_of(given).architecture != (architecture := family_of(stated).architecture):
            raise Mismatch(f"it is {given.model_type}, and the file {architecture}")
        # Converters trim padding from the embedding, and give a tied head weights of its own.
        in_tensors = ("vocab_size", "tie_word_embeddings")
        # They also change the context, and leave out a window that llama.cpp lacks.
        lost = (
            "max_position_embeddings",
            *(() if stated.window else ("sliding_window", "layer_types")),
        )
        for key, ours, theirs in differences(given, stated, known_only=True):
            if key not in (*in_tensors, *lost):
                raise Mismatch(f"its {key} is {shown(ours)}, and the file's {shown(theirs)}")
        return config | {key: found[key] for key in in_tensors if found[key] != given[key]}

    def read_text(self, fields: Fields) -> Text | None:
        from qconvert.layouts.gguf.tokenizer_reading import read_text

        return read_text(fields)


def _config_without_divisors(description: Description, stored: Infos) -> Json:
    from qconvert.layouts.gguf.names import EMBEDDING, HEAD

    config = config_from(
        description.fields, stored[EMBEDDING].shape[0] if EMBEDDING in stored else 1
    )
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
