"""GGUF, for llama.cpp and Ollama.

Every command loads this module, and the `gguf` package is slow to import. So the modules that
need it, `names` and the tokenizer's, are imported where they are used.
"""

from collections import Counter
from dataclasses import replace

import numpy as np

from qconvert.plugin import (
    DROP,
    FLOAT_DTYPES,
    Contents,
    Draft,
    Files,
    Infos,
    Mismatch,
    Model,
    ModelFormat,
    Needs,
    Settings,
    Written,
    architecture_of,
    is_router,
    printable,
    unknown_keys,
)
from qconvert.plugin.container import Field

from .configs import adopted_config, stated_config
from .container import GgufContainer
from .settings import (
    ARCHITECTURE,
    ROPE_DIVISORS,
    header_fields,
    require_stated,
    rope_divisors,
    within_window,
)
from .types import DENSE, Gguf


class GgufFormat(ModelFormat):
    layout: Gguf = Gguf()
    container = GgufContainer()
    engine = "llama.cpp"

    def open(self, files: Files) -> Contents:
        from .names import reading
        from .tokenizer_reading import read_text

        own = stated_config(files)
        config = adopted_config(files.config, own) if files.config else own
        views = reading(Settings.of(config), files.tensors)
        return Contents(
            views,
            config,
            own,
            text=lambda: read_text(files.header),
            constants=files.tensors.keys() & {ROPE_DIVISORS},
            widened=_kept_wide({name: view.info for name, view in views.items()}),
        )

    def needs(self, model: Model) -> Needs:
        routers = (f"{name}.weight" for name in model.layers if is_router(name))
        wide, architecture = [*_kept_wide(model.tensors), *routers], architecture_of(model.resolved)
        addend = architecture.norm_addend if architecture else 0
        needs = Needs(
            within_window(model.config),
            tied_head="left out" if model.resolved.ties_head else None,
            dtypes=dict.fromkeys(wide, "float32"),
            addends={name: addend for name in wide if name.endswith("norm.weight")},
            # Old checkpoints saved rope's frequencies.
            unwanted=[name for name in model.tensors if name.endswith(".rotary_emb.inv_freq")],
        )
        try:
            require_stated(Settings.of(needs.config))
        except Mismatch as mismatch:
            return replace(needs, refusal=str(mismatch))
        return needs

    def write(self, draft: Draft) -> Written:
        from .names import writing
        from .tokenizer import harmless_name, tokenizer_fields

        settings, source, findings = draft.model.resolved, draft.header, draft.findings
        views, keys = writing(settings, draft.tensors), header_fields(settings)
        if unknown := unknown_keys(settings):
            message = "dropped keys of config.json whose effect is not known"
            findings.add("dropped-keys", message, *unknown, needs=DROP)
        header: dict[str, Field] = {ARCHITECTURE: keys[ARCHITECTURE], "general.type": "model"}
        header |= {key: value for key, value in source.items() if key.startswith("general.")}
        header.pop("general.alignment", None)
        header.setdefault("general.name", harmless_name(printable(draft.name)))
        header["general.file_type"] = np.uint32(self._file_type(draft))
        header["general.quantization_version"] = np.uint32(2)
        header |= keys | tokenizer_fields(draft.text(), source, settings["vocab_size"], findings)
        divisors = rope_divisors(settings)
        return Written(views, header, {} if divisors is None else {ROPE_DIVISORS: divisors})

    def _file_type(self, draft: Draft) -> int:
        """That of the commonest type. A mix of K-quants keeps the name that it had."""
        specs, stated = draft.model.layers.values(), draft.header.get("general.file_type")
        if isinstance(stated, np.integer) and any(spec.has_sub_scales for spec in specs):
            return int(stated)
        if not specs:
            return DENSE[draft.tensors["model.layers.0.self_attn.q_proj.weight"].dtype][1]
        return Counter(self.layout.for_spec(spec).file_type for spec in specs).most_common(1)[0][0]


def _kept_wide(tensors: Infos) -> list[str]:
    """llama.cpp takes vectors and routers as float32."""
    floats = {name: info for name, info in tensors.items() if info.dtype in FLOAT_DTYPES}
    return [n for n in floats if len(floats[n].shape) == 1 or is_router(n.removesuffix(".weight"))]
