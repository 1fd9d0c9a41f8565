"""GGUF, for llama.cpp and Ollama.

Every command loads this module, and the `gguf` package is slow to import. So the modules that
need it, `metadata` and the tokenizer's, are imported where they are used.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from qconvert.plugin import (
    DROP,
    FLOAT_DTYPES,
    Contents,
    Files,
    Infos,
    Mismatch,
    Model,
    ModelFormat,
    Needs,
    PlannedOutput,
    Settings,
    Sidecar,
    Written,
    is_embedding,
    is_head,
    language_config,
    unknown_keys,
)
from qconvert.plugin.container import Field, Fields

from .. import text_model
from . import rope
from .configs import adopted_config, stated_config
from .container import GgufContainer
from .families import is_harmless
from .names import reading, writing
from .places import Place, places
from .settings import ARCHITECTURE, constants_of, header_fields, nearest_config, require_stated
from .types import DENSE, Gguf


class GgufFormat(ModelFormat):
    layout: Gguf = Gguf()
    container = GgufContainer()
    engine = "llama.cpp"

    def open(self, files: Files) -> Contents:
        from .tokenizer_reading import read_text

        own = stated_config(files)
        config = adopted_config(files.config, own) if files.config else own
        settings = Settings.of(config)
        has_drafts = f"{files.header[ARCHITECTURE]}.nextn_predict_layers" in files.header
        unread = text_model.unread(files.tensors, settings, has_drafts)
        # On a CPU, llama.cpp loads the input scales of NVFP4 and has no use for them.
        hidden = {n for n in files.tensors if n in rope.CONSTANTS or n.endswith(".input_scale")}
        hidden |= unread.keys()
        views = reading(settings, {n: i for n, i in files.tensors.items() if n not in hidden})
        return Contents(
            views,
            config,
            own,
            text=lambda: read_text(files.header),
            constants=hidden,
            widened=_kept_wide(settings, {name: view.info for name, view in views.items()}).keys(),
            losses=text_model.losses_of(unread.values()),
        )

    def needs(self, model: Model) -> Needs:
        left_out = text_model.left_out(model)
        needs = Needs(
            nearest_config(language_config(model.config)),
            refusal=text_model.refusal(model),
            tied_head="left out" if model.resolved.ties_head else None,
            # Old checkpoints saved rope's frequencies.
            unwanted=[*left_out, *(n for n in model.tensors if n.endswith(".rotary_emb.inv_freq"))],
            respellings=text_model.respellings_for(model),
        )
        try:
            require_stated(settings := Settings.of(needs.config))
            wide = _kept_wide(settings, model.tensors, [f"{name}.weight" for name in model.layers])
        except Mismatch as mismatch:
            return replace(needs, refusal=str(mismatch))
        dense = {
            name: "llama.cpp takes no NVFP4 there, and no blocks for a gate of one output"
            for name, spec in model.layers.items()
            if spec.outputs == 1
            or (spec.scheme == "nvfp4" and (is_embedding(name) or is_head(name)))
        }
        value_maps = {name: place.value_map for name, place in wide.items() if place.value_map}
        dtypes = dict.fromkeys(wide, "float32")
        return replace(needs, dense=dense, dtypes=dtypes, value_maps=value_maps)

    def write(self, planned: PlannedOutput) -> Written:
        from .metadata import general_fields, sampling_fields
        from .tokenizer import tokenizer_fields

        settings, source, findings = planned.model.resolved, planned.header, planned.findings
        views, keys, text = (
            writing(settings, planned.tensors),
            header_fields(settings),
            planned.text(),
        )
        if unknown := [key for key in unknown_keys(settings) if not is_harmless(key, settings)]:
            message = "dropped keys of config.json whose effect is not known"
            findings.add("dropped-keys", message, *unknown, needs=DROP)
        header: dict[str, Field] = {ARCHITECTURE: keys[ARCHITECTURE], "general.type": "model"}
        header |= {} if source else general_fields(planned) | sampling_fields(text.sampling)
        header |= {key: value for key, value in source.items() if key.startswith("general.")}
        header.pop("general.alignment", None)
        header["general.file_type"] = np.uint32(self._file_type(planned))
        header["general.quantization_version"] = np.uint32(2)
        header |= keys
        header |= tokenizer_fields(text, {**header, **source}, settings["vocab_size"], findings)
        return Written(views, header, constants_of(settings), _sidecars(planned, header))

    def _file_type(self, planned: PlannedOutput) -> int:
        """That of the commonest type. A mix of K-quants keeps the name that it had."""
        specs, stated = planned.model.layers.values(), planned.header.get("general.file_type")
        if isinstance(stated, np.integer) and any(spec.has_sub_scales for spec in specs):
            return int(stated)
        if not specs:
            return DENSE[planned.tensors["model.embed_tokens.weight"].dtype][1]
        return Counter(self.layout.for_spec(spec).file_type for spec in specs).most_common(1)[0][0]


def _sidecars(planned: PlannedOutput, header: Fields) -> dict[str, Sidecar]:
    """Names the parts of the original that no file will hold."""
    from .projector import projector

    parts, sidecars = text_model.left_out(planned.original.model), {}
    tower = [name for name, part in parts.items() if part == text_model.VISION]
    if tower and text_model.VISION not in planned.dropped:
        try:
            sidecars["mmproj-"] = projector(planned.original, tower, header)
            parts = {name: part for name, part in parts.items() if part != text_model.VISION}
        except Mismatch as mismatch:
            message = f"no mmproj file is written, since {mismatch}"
            planned.findings.add("no-mmproj", message, text_model.VISION, needs=DROP)
    planned.findings.extend(text_model.losses_of(parts.values()))
    return sidecars


def _kept_wide(settings: Settings, tensors: Infos, others: Iterable[str] = ()) -> dict[str, Place]:
    """Of the dense tensors and the `others`, those that are float32 unless they are blocks."""
    names = {*others, *(name for name, info in tensors.items() if info.dtype in FLOAT_DTYPES)}
    return {p.logical: p for p in places(settings, only_wide=True) if p.logical in names}
