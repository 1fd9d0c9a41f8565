"""A format describes the files of a whole model, over one or more layouts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar, Literal

from qconvert.model.differences import Difference
from qconvert.model.kv_cache import KvCache
from qconvert.model.model import Model
from qconvert.model.names import is_embedding
from qconvert.model.text import Text
from qconvert.plugin.config_keys import ConfigKeys
from qconvert.plugin.container import Container, Fields
from qconvert.plugin.labels import Claim, Labels
from qconvert.plugin.layout import Layout
from qconvert.plugin.limits import Limits
from qconvert.plugin.module import Module
from qconvert.plugin.stacking import Stacking, stacked, unstacked
from qconvert.plugin.usual_keys import USUAL_KEYS
from qconvert.plugin.views import ValueMap, View
from qconvert.support.arrays import Array
from qconvert.support.findings import Findings
from qconvert.support.json_values import Json
from qconvert.support.tensors import Infos, Mismatch


@dataclass(frozen=True)
class Files:
    """A source as it is stored, before its format is known."""

    tensors: Infos
    config: Json  # Its config.json. Beside a header it is that of `--base`, or empty.
    header: Fields
    read: Callable[[str], Array]


@dataclass(frozen=True)
class Contents:
    """What a format finds in those files. Only a container of its own gives a config or text."""

    views: Mapping[str, View]  # Of the tensors that are not stored under their usual names.
    config: Json = field(
        default_factory=dict
    )  # That of `--base`, adjusted to this file, or else `own_config`.
    own_config: Json = field(default_factory=dict)  # What the header alone states.
    text: Callable[[], Text | None] = lambda: None  # The tokenizer, which is slow to parse.
    constants: Collection[str] = ()  # Tensors that stand for settings, or that `losses` names.
    widened: Collection[str] = ()  # Those that it stores as float32, whatever the model's dtype.
    losses: Findings = field(default_factory=Findings)  # As in `Reading`.


class OtherModel(Mismatch):
    """The config that a header was opened with describes another model."""


class Support(IntEnum):
    """How strongly a checkpoint points to one of several formats that fit its shapes."""

    NONE = 0
    IMPLIED = 1  # By a label's default.
    STATED = 2  # By a label.
    PROVEN = 3  # By the tensors' values.


@dataclass(frozen=True)
class Evidence:
    labels: Labels
    modules: Sequence[Module] = ()  # The quantized ones. None are shown to ask about labels alone.
    findings: Findings = field(default_factory=Findings)
    reading: str | None = None  # What follows the colon in `--from FORMAT:READING`.
    config: Json = field(default_factory=dict)  # The model's own, without its quantization.


@dataclass(frozen=True)
class Reading:
    """How one checkpoint is to be read."""

    layout: Layout
    config: Json  # With what it leaves to its engine's defaults spelled out.
    name: str | None = None  # Which of the format's `readings` this is.
    kv_cache: KvCache | None = None
    locked_by: str | None = None  # Why no other format can take this model.
    losses: Findings = field(default_factory=Findings)  # What no output keeps of it.


@dataclass(frozen=True)
class Needs:
    """What must be true of a model before a format can hold it."""

    config: Json  # The model's own, as near as the format's engine can follow it.
    refusal: str | None = None  # Why nothing would do.
    dense: Mapping[str, str] = field(default_factory=dict)  # Layers that must be, with the reason.
    tied_head: Literal["stored", "left out"] | None = None  # None: it stays as it is.
    dtypes: Mapping[str, str] = field(default_factory=dict)  # Wider ones, for some dense tensors.
    value_maps: Mapping[str, ValueMap] = field(default_factory=dict)  # Those of their views.
    unwanted: Collection[str] = ()  # Tensors that change nothing, and that have no place.
    # For layers whose global and input scales it stores once, a name that they have in common.
    stacks: Mapping[str, str] = field(default_factory=dict)
    keeps_kv_cache: bool = False  # Whether its config can state this model's.
    respellings: tuple[str, ...] = ()  # Of model/respellings.py, which give the names it expects.


@dataclass(frozen=True)
class Original:
    """The source, for what a format takes from it beside the planned tensors."""

    model: Model
    read: Callable[[str], Array]
    document: Callable[[str], str]  # One of its files, such as README.md. Empty if it has none.


@dataclass(frozen=True)
class PlannedOutput:
    """An output that is planned, and not yet written."""

    model: Model
    tensors: Infos  # All of them, under their usual names.
    name: str
    text: Callable[[], Text]  # Slow, and may raise Mismatch.
    header: Fields  # The source's, if that has this format.
    findings: Findings  # What the user should know before relying on it.
    original: Original
    dropped: Collection[str] = ()  # What --drop names.


@dataclass(frozen=True)
class Sidecar:
    """A second file of the format's container, for dense tensors that are in `Needs.unwanted`."""

    header: Fields
    tensors: Infos
    read: Callable[[str], Array]
    sources: Collection[str]  # The original's tensors that it holds.


@dataclass(frozen=True)
class Written:
    views: Mapping[str, View]  # Of the tensors that are not stored under their usual names.
    header: Fields = field(default_factory=dict)
    constants: Mapping[str, Array] = field(default_factory=dict)  # As in `Contents`.
    sidecars: Mapping[str, Sidecar] = field(default_factory=dict)  # By how their names start.


class ModelFormat:
    """Subclass this, and name the class in the entry-point group `qconvert.layouts`."""

    layout: Layout  # It gives the name and the limits, and may choose another for each layer.
    aliases: ClassVar[tuple[str, ...]] = ()
    note: ClassVar[str] = ""  # Shown after each conversion to this format.
    engine: ClassVar[str] = ""  # If only one reads it: nothing is written that this would misread.
    # None for a folder of safetensors. A file of any other kind holds the config and tokenizer too.
    container: ClassVar[Container | None] = None
    writable: ClassVar[bool] = True
    recognisable: ClassVar[bool] = True  # False: its files cannot be told from another format's.
    is_quantized: ClassVar[bool] = True  # False only for `dense`.
    readings: ClassVar[tuple[str, ...]] = ()  # What may follow the colon, as in --from gptq:wrap.
    # The keys of a quantization config that it understands or that have no effect, besides those
    # that `config` writes. The core carries or refuses every other.
    config_keys: ClassVar[ConfigKeys] = USUAL_KEYS
    config_copy: ClassVar[str | None] = None  # A file that repeats the quantization config.
    stackings: ClassVar[tuple[Stacking, ...]] = ()  # The ways in which it stores experts as one.
    # Name endings of tensors that its loaders divide activations by, such as AWQ's `act.scales`.
    companions: ClassVar[tuple[str, ...]] = ()
    leftover_files: ClassVar[tuple[str, ...]] = ()  # Globs of weight files that are only caches.
    # Globs of tensors outside its layers that look quantized, and that are rightly copied.
    carried_tensors: ClassVar[tuple[str, ...]] = ()

    def __init__(self, layout: Layout | None = None) -> None:
        self.layout = layout or self.layout
        self.name: str = self.layout.name
        self.limits: Limits = self.layout.limits

    def open(self, files: Files) -> Contents:
        """Every format of a container is asked, so its views must go by names and shapes."""
        return Contents(unstacked(self.stackings, files.tensors, files.config))

    def recognise(self, evidence: Evidence) -> Support:
        """Decides between formats that fit the same shapes."""
        return Support.STATED if self.name in evidence.labels.methods else Support.NONE

    def claim(self, labels: Labels, layer: str) -> Claim:
        """What the config says of one layer."""
        return labels.claim(layer)

    def read(self, evidence: Evidence) -> Reading:
        """For a checkpoint that is known to be in this format. It may raise InputError."""
        return Reading(self.layout, evidence.config)

    def needs(self, model: Model) -> Needs:
        embeddings = filter(is_embedding, model.layers)
        return Needs(model.config, dense=dict.fromkeys(embeddings, "it quantizes no embedding"))

    def config(self, model: Model) -> Json | None:
        """The `quantization_config` to write."""
        return self.layout.config(model)

    def documents(self, model: Model, quantization: Json) -> dict[str, Json]:
        """The files that state it, by name. `config.json` holds only the keys to add there."""
        copies = {self.config_copy: quantization} if self.config_copy else {}
        return {"config.json": {"quantization_config": quantization}, **copies}

    def stored_config(self, config: Json) -> Json:
        """The model's own config as its file states it. `read` must undo any change."""
        return config

    def write(self, planned: PlannedOutput) -> Written:
        """Raises Mismatch if the model has no place in its files after all."""
        return Written(stacked(self.stackings, planned.tensors, planned.model.config))

    def misread_settings(self, model: Model) -> list[Difference]:
        """What the format's own engine would compute otherwise than this config says.

        Raises Mismatch if that engine could not build the model from it.
        """
        return []


def labelled(format: ModelFormat, labels: Labels) -> Support:
    """Whether a config names this format."""
    return format.recognise(Evidence(labels))


def is_variant(format: ModelFormat, other: ModelFormat) -> bool:
    """Whether it is the other, or the same files within narrower limits, as ExLlama is GPTQ."""
    return isinstance(format.layout, type(other.layout))
