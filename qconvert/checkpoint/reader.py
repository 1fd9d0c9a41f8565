"""Opens a source as a checkpoint: every header, config and small tensor is checked here, once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from qconvert.checkpoint.base import Base, documents_of
from qconvert.checkpoint.completeness import require_complete
from qconvert.checkpoint.configs import (
    labels_in,
    read_configs,
    report_conflicts,
    without_quantization,
)
from qconvert.checkpoint.foreign import naming_foreign_kinds, refuse_strays, refuse_unclaimed
from qconvert.checkpoint.identify import KindOf, identify
from qconvert.checkpoint.text_from_header import TextFiles, text_files
from qconvert.checkpoint.tokenizer_files import GENERATION, TOKENIZER, read_text
from qconvert.checkpoint.tokenizer_rebuilding import rebuilt_files
from qconvert.checkpoint.unknown_keys import account_for_keys
from qconvert.checkpoint.views import ViewedSource, view_source
from qconvert.errors import DamagedError, InputError
from qconvert.model.model import Model
from qconvert.model.settings import Settings
from qconvert.model.text import Text
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Layout
from qconvert.plugin.model_format import Contents, Evidence, Files, ModelFormat, OtherModel, Reading
from qconvert.plugin.module import Module
from qconvert.plugin.registry import registry
from qconvert.storage.belongings import Belongings, open_store, sort_belongings
from qconvert.storage.locating import Location
from qconvert.storage.source import MODEL_CONFIG, PARAMS, Source
from qconvert.storage.store import SourceStore, Store
from qconvert.support.arrays import Array, is_block
from qconvert.support.findings import Finding, Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Mismatch, TensorInfo


@dataclass(frozen=True)
class Checkpoint:
    source: Source
    store: ViewedSource  # Its tensors under their logical names.
    configs: Mapping[str, Json]  # By file name, as they were written.
    labels: Labels
    format: ModelFormat
    reading: Reading
    layouts: Mapping[str, Layout]  # Each layer's.
    model: Model
    claims: Mapping[str, Claim]  # What the labels say of each layer.
    findings: tuple[Finding, ...]
    header: Contents | None = None  # Where that holds the config and the tokenizer.
    base: Base | None = None  # The original model, if such a header was opened with it.
    text_files: TextFiles | None = None  # Tokenizer files, made from that header.
    respellings: tuple[str, ...] = ()  # Those that its names have been through.
    drafts: str = "keep"  # Or what --draft has done to its draft layers: "strip" or "graft".

    @property
    def documents(self) -> Mapping[str, Callable[[], bytes]]:
        """The files of its tokenizer and chat templates."""
        if self.header is None:
            return documents_of(self.source)
        files = self.base.files if self.base else {}
        return {name: partial(bytes, data) for name, data in files.items()}

    @property
    def tokenizer_files(self) -> Mapping[str, Callable[[], bytes]]:
        """Its documents, or else what its header gives. Raises Mismatch."""
        has_own = self.header is None or self.documents.keys() - {GENERATION}
        return self.documents if has_own else rebuilt_files(self.text)

    @cached_property
    def text(self) -> Text:
        """Slow, and most conversions only copy the files. Raises Mismatch."""
        return (self.header and self.header.text()) or read_text(self.documents, self.model.config)

    @property
    def own_settings(self) -> Settings:
        """As its own files state them, whatever a base adds."""
        return Settings.of(self.header.own_config) if self.header else self.model.resolved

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
    allow_incomplete: bool = False,
    kind_of: KindOf | None = None,
    base: Base | None = None,
) -> Checkpoint:
    """`stated` is what `--from` says. A `base` is used only by files with a header of settings."""
    findings, header = Findings(), None
    stored = open_store(source, findings)
    formats = registry().formats_in(stored.container)
    if stored.container:
        header = _open_header(formats[0], stored, base)
        configs = {MODEL_CONFIG: header.config}
        store = ViewedSource(stored, header.views, header.constants)
    else:
        configs = read_configs(source, stored.metadata, stored.files)
        store = view_source(stored, configs)
    labels = labels_in(configs, store.metadata)
    report_conflicts(labels, findings)
    try:
        with naming_foreign_kinds(store.infos, labels):
            modules = _quantized_modules(store)
            format, reading, layouts, layers, claims = identify(
                Evidence(labels, modules, findings, config=without_quantization(configs)),
                formats,
                stated,
                store=store,
                parallel_reads=source.parallel_reads,
                may_fork=source.folder is not None,
                kind_of=kind_of,
            )
        reading.losses.extend(header.losses if header else store.losses)
        owned = {f"{m.name}.{part}" for m in modules for part in m.tensors if part != "bias"}
        others = {name: info for name, info in store.infos.items() if name not in owned}
        refuse_unclaimed(others, labels, format)
        refuse_strays(others, layers, store.views, format)
        if labels.methods and not modules:
            raise InputError(
                f"the config says {min(labels.methods)}, but there are no packed weights "
                "that qconvert reads. `qconvert formats` lists those."
            )
        model = Model(
            layers=layers,
            tensors=others,
            config=reading.config,
            kv_cache=reading.kv_cache,
            is_consolidated=PARAMS in configs,
            tensors_beside=stored.beside,
        )
        unknown = account_for_keys(configs, labels, format, model, stated=bool(stated))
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
        format=format,
        reading=reading,
        layouts=layouts,
        model=model,
        claims=claims,
        findings=tuple(findings),
        header=header,
        base=base if header else None,
    )


def _open_header(format: ModelFormat, stored: SourceStore, base: Base | None) -> Contents:
    name = stored.source.name
    try:
        header = format.open(
            Files(stored.infos, base.config if base else {}, stored.fields, stored.read)
        )
        if base and TOKENIZER in base.files:
            base.require_same_tokens(header.text())
    except OtherModel as mismatch:
        message = f"{base and base.name} is not the model that {name} was made from: {mismatch}."
        raise DamagedError(message, "different-config") from None
    except Mismatch as mismatch:
        raise InputError(f"{name} cannot be read: {mismatch}.") from None
    return header


def read_source(source: Source, stated: str | None, base: Location | None) -> Checkpoint:
    """With what `--from` and `--base` say, and with files in place of a header's tokenizer."""
    checkpoint = read_checkpoint(source, stated, base=None if base is None else Base.read(base))
    if checkpoint.header is None:
        if base is not None:
            raise InputError(
                "--base supplies the config and tokenizer that a GGUF file lacks, and "
                f"{source.name} is {checkpoint.format.name}. Leave it out."
            )
        return checkpoint
    model = checkpoint.model
    try:
        found = text_files(
            checkpoint.text, model.config, checkpoint.documents, documents_of(source)
        )
    except Mismatch as mismatch:
        raise InputError(f"{source.name} cannot be read: {mismatch}.") from None
    return replace(checkpoint, model=replace(model, config=found.config), text_files=found)


def _quantized_modules(store: Store) -> list[Module]:
    markers = registry().markers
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
    return "int" in info.dtype or info.dtype.startswith("float8") or is_block(info.dtype)


def _is_scales(part: str, info: TensorInfo) -> bool:
    return (
        part in ("s", "scales", "weight_scale", "weight_scale_inv") and len(info.shape) == 2
    ) or part == "s1_scales"
