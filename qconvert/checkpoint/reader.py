"""Opens a source as a checkpoint: every header, config and small tensor is checked here, once."""

from collections.abc import Container, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from qconvert.checkpoint.completeness import require_complete
from qconvert.checkpoint.configs import (
    labels_in,
    read_configs,
    report_conflicts,
    without_quantization,
)
from qconvert.checkpoint.foreign import naming_foreign_kinds, refuse_strays, refuse_unclaimed
from qconvert.checkpoint.identify import Identity, identify
from qconvert.checkpoint.self_contained import (
    Base,
    documents_of,
    open_self_contained,
    self_contained_layout,
    stated_config,
)
from qconvert.checkpoint.text_from_header import TextFiles, text_files
from qconvert.checkpoint.tokenizer_files import read_text
from qconvert.checkpoint.unknown_keys import account_for_keys
from qconvert.checkpoint.views import ViewedSource, view_source
from qconvert.errors import DamagedError, InputError
from qconvert.model.model import Model
from qconvert.model.settings import Settings
from qconvert.model.text import Text
from qconvert.plugin.dense import Dense
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Layout
from qconvert.plugin.registry import registry
from qconvert.plugin.self_contained import Documents, SelfContained
from qconvert.storage.belongings import Belongings, open_store, sort_belongings
from qconvert.storage.locating import Location
from qconvert.storage.source import MODEL_CONFIG, PARAMS, Source
from qconvert.storage.store import Store
from qconvert.support.arrays import BLOCKS, Array
from qconvert.support.findings import Finding, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch, Module, TensorInfo

NOT_QUANTIZED = (
    "this model is not quantized; its weights are dense. Quantize it first; qconvert only "
    "moves quantized weights between layouts."
)


@dataclass(frozen=True)
class Checkpoint:
    source: Source
    store: ViewedSource  # Its tensors under their logical names.
    configs: Mapping[str, Json]  # By file name, as they were written.
    labels: Labels
    layout: Layout  # The format.
    layouts: Mapping[str, Layout]  # Each quantized layer's encoding.
    model: Model
    claims: Mapping[str, Claim]  # What the labels say of each quantized layer.
    findings: tuple[Finding, ...]
    base: Base | None = None  # Where its config came from, if not from its own header.
    text_files: TextFiles | None = None  # What stands for its header's text in a folder.

    @property
    def documents(self) -> Documents:
        if not self.is_self_contained:
            return documents_of(self.source, {})
        files = self.base.documents.files if self.base else {}
        return Documents(self.source.stem, files, self.store.stored.fields)

    @cached_property
    def text(self) -> Text:
        """Slow, and most conversions only copy the files. Raises Mismatch."""
        documents = self.documents
        if isinstance(self.layout, SelfContained) and (
            own := self.layout.read_text(documents.fields)
        ):
            return own
        return read_text(documents.files, self.model.config)

    @property
    def is_self_contained(self) -> bool:
        return isinstance(self.layout, SelfContained)

    @property
    def own_settings(self) -> Settings:
        """As its own files state them, whatever a base adds."""
        if self.base is None or not isinstance(self.layout, SelfContained):
            return self.model.resolved
        return Settings.of(stated_config(self.layout, self.store.stored, self.model.config))

    @cached_property
    def belongings(self) -> Belongings:
        return sort_belongings(self.store.stored)

    @property
    def size(self) -> int:
        return sum(self.source.files[file] for file in self.store.files)


def read_checkpoint(
    source: Source,
    stated: str | None = None,
    *,
    allow_dense: bool = False,
    allow_incomplete: bool = False,
    dense_experts: Container[str] = (),
    alike: Mapping[str, Hashable] | None = None,
    base: Base | None = None,
) -> Checkpoint:
    """`stated` is what `--from` says. Dense stacks of `dense_experts` are seen expert by expert.

    A `base` is held against files that have their config in their header, and ignored otherwise.
    """
    findings = Findings()
    stored = open_store(source, findings)
    if self_contained := self_contained_layout(stored):
        config, store = open_self_contained(self_contained, stored, base)
        configs = {MODEL_CONFIG: config}
    else:
        configs = read_configs(source, stored.metadata, stored.files)
        store = view_source(stored, configs, dense_experts)
    labels = labels_in(configs, store.metadata)
    report_conflicts(labels, findings)
    try:
        with naming_foreign_kinds(store.infos, labels):
            modules = _quantized_modules(store)
            layout, layouts, layers, claims = (
                identify(
                    modules,
                    labels,
                    findings,
                    stated,
                    parallel_reads=source.parallel_reads,
                    may_fork=source.folder is not None,
                    alike=alike,
                )
                if modules
                else Identity(Dense(), {}, {}, {})
            )
        owned = {f"{m.name}.{part}" for m in modules for part in m.tensors if part != "bias"}
        others = {name: info for name, info in store.infos.items() if name not in owned}
        refuse_unclaimed(others, labels, layout)
        refuse_strays(others, layers, store.views, layout)
        if not modules and (labels.methods or not allow_dense):
            raise _not_quantized(labels)
        model = Model(
            layers=layers,
            tensors=others,
            config=layout.with_defaults(without_quantization(configs)),
            kv_cache=layout.read_kv_cache(labels),
            is_consolidated=PARAMS in configs,
            tensors_beside=stored.beside,
        )
        unknown = account_for_keys(configs, labels, layout, model, stated=bool(stated))
        model = replace(model, unknown_keys=unknown)
        try:
            require_complete(model, findings)
        except DamagedError as error:
            if not allow_incomplete:
                raise
            findings.add(error.code, str(error))
    except InputError as error:
        error.args = (f"{source.name}: {error}",)
        raise
    return Checkpoint(
        source=source,
        store=store,
        configs=configs,
        labels=labels,
        layout=layout,
        layouts=layouts,
        model=model,
        claims=claims,
        findings=tuple(findings),
        base=base if self_contained else None,
    )


def read_source(
    source: Source, stated: str | None, base: Location | None, *, allow_dense: bool = False
) -> Checkpoint:
    """With what `--from` and `--base` say."""
    original = None if base is None else Base.read(base)
    checkpoint = read_checkpoint(source, stated, allow_dense=allow_dense, base=original)
    if base is not None and not checkpoint.is_self_contained:
        raise InputError(
            f"--base supplies the config and tokenizer that a GGUF file lacks, and {source.name} "
            f"is {checkpoint.layout.name}. Leave it out."
        )
    return _with_text_files(checkpoint) if checkpoint.is_self_contained else checkpoint


def _with_text_files(checkpoint: Checkpoint) -> Checkpoint:
    model, beside = checkpoint.model, documents_of(checkpoint.source, {}).files
    try:
        found = text_files(checkpoint.text, model.config, checkpoint.documents.files, beside)
    except Mismatch as mismatch:
        raise InputError(f"{checkpoint.source.name} cannot be read: {mismatch}.") from None
    return replace(checkpoint, model=replace(model, config=found.config), text_files=found)


def _quantized_modules(store: Store) -> list[Module]:
    markers = {marker for layout in registry().file_formats for marker in layout.markers}
    by_module: dict[str, dict[str, TensorInfo]] = {}
    for name, info in store.infos.items():
        module, _, part = name.rpartition(".")
        if part != "e_score_correction_bias":  # A router's, and no part of its weight's encoding.
            by_module.setdefault(module, {})[part] = info

    def read(module: str, part: str) -> Array:
        return store.read(f"{module}.{part}")

    modules = []
    for name, parts in by_module.items():
        if any(_holds_codes(parts[marker]) for marker in markers.intersection(parts)):
            if not name:
                raise InputError("the tensors have no module name, as in `layer.qweight`. Add one.")
            modules.append(Module(name, parts, partial(read, name)))
        elif "weight" not in parts and (orphans := [p for p in parts if _is_scales(p, parts[p])]):
            raise DamagedError(
                f"{name}.{orphans[0]} has no packed weights beside it. Download the model again.",
                "bad-tensor",
            )
    return modules


def _holds_codes(info: TensorInfo) -> bool:
    return "int" in info.dtype or info.dtype.startswith("float8") or info.dtype in BLOCKS


def _is_scales(part: str, info: TensorInfo) -> bool:
    return (
        part in ("s", "scales", "weight_scale", "weight_scale_inv") and len(info.shape) == 2
    ) or part == "s1_scales"


def _not_quantized(labels: Labels) -> InputError:
    if labels.methods:
        return InputError(
            f"the config says {min(labels.methods)}, but there are no packed weights "
            "that qconvert reads. `qconvert formats` lists those."
        )
    return InputError(NOT_QUANTIZED)
