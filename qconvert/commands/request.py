"""What `plan` and `convert` are asked for, checked before any file is opened."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, fields, replace
from typing import Any, get_args

from qconvert.adapters.formats import is_only_for_adapters
from qconvert.adapters.opening import StoredAdapter, open_adapter
from qconvert.checkpoint.drafts import DraftAction, with_drafts_of
from qconvert.checkpoint.reader import Checkpoint, read_checkpoint, read_source
from qconvert.engines.catalog import engine_names, get_engine
from qconvert.engines.gpus import deployment_of
from qconvert.engines.sharding import Deployment
from qconvert.errors import InputError, NoRouteError, unknown_name
from qconvert.model.schemes import spelled_scheme
from qconvert.planner.embeddings import EMBEDDING_BITS
from qconvert.plugin.registry import registry
from qconvert.storage.locating import Location, open_source
from qconvert.storage.source import Source
from qconvert.support.arrays import FLOAT_DTYPES
from qconvert.support.text import listing

_K_TYPE = re.compile(r"q\d[-_]k|iq\d", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    to: str | None = None
    engine: str | None = None
    tp: int = 1
    compute_capability: float | None = None
    allow_lossy: bool = False
    bits: int | None = None
    group_size: int | None = None
    dtype: str | None = None
    scheme: str | None = None
    weight_only: bool = False
    allow_unknown: bool = False
    drop: Sequence[str] = ()
    gpu_model: str | None = None
    draft: DraftAction = "keep"
    embeddings: str | None = None
    adapter: StoredAdapter | None = None  # The one to merge, once it is open.

    @classmethod
    def of(cls, arguments: Mapping[str, Any]) -> "Request":
        """From those of a command's arguments that are about its plan."""
        return cls(**{f.name: arguments[f.name] for f in fields(cls) if f.name in arguments})

    def __post_init__(self) -> None:
        names = (self.drop,) if isinstance(self.drop, str) else self.drop
        if not (isinstance(names, Collection) and all(isinstance(name, str) for name in names)):
            raise InputError(f"drop is a name or a list of names, not {self.drop!r}.")
        object.__setattr__(self, "drop", tuple(names))
        if (self.to is None) == (self.engine is None):
            raise InputError("give either a format (--to) or an engine (--for).")
        if self.deployment != Deployment() and self.to is not None:
            raise InputError(
                "--tp, --gpu-model and --compute-capability describe an engine. "
                "Use them with --for."
            )
        if self.draft not in get_args(DraftAction):
            raise unknown_name("--draft", self.draft, get_args(DraftAction))
        if self.bits is not None and not 2 <= self.bits <= 8:
            raise InputError(f"--bits must be from 2 to 8, not {self.bits}.")
        if self.group_size is not None and self.group_size < 1 and self.group_size != -1:
            raise InputError(
                f"--group-size must be positive, or -1 for per channel, not {self.group_size}."
            )
        if self.dtype not in (None, *FLOAT_DTYPES):
            raise unknown_name("dtype", str(self.dtype), FLOAT_DTYPES)
        self._require_known_goal()
        if is_only_for_adapters(self.to):
            return
        to_dense = self.to is not None and not registry().get(self.to).is_quantized
        if to_dense and (self.bits or self.group_size or self.scheme):
            raise InputError("dense weights have no --bits, --group-size or --scheme. Use --dtype.")
        if self.dtype and not to_dense:
            raise InputError("--dtype is the type of dense weights. Use it with --to dense.")
        if self.to is not None and not registry().get(self.to).writable:
            raise InputError(f"{self.to} is read-only. `qconvert formats` lists what is written.")
        if self.scheme is not None:
            object.__setattr__(self, "scheme", spelled_scheme(self.scheme))
            self._require_scheme(self.scheme)
        if self.embeddings is not None:
            object.__setattr__(self, "embeddings", spelled_scheme(str(self.embeddings)))
            self._require_embeddings(self.embeddings)

    def _require_known_goal(self) -> None:
        """Formats and engines are easily given to each other's option."""
        formats, engines = set(registry().formats), set(engine_names())
        if self.to in engines - formats:
            raise InputError(f"{self.to} is an engine, not a format. Use --for {self.to}.")
        if self.engine in formats - engines:
            raise InputError(f"{self.engine} is a format, not an engine. Use --to {self.engine}.")
        if self.engine is not None:
            get_engine(self.engine)
        for name in filter(None, (self.to, self.scheme)):
            if _K_TYPE.match(name):
                raise InputError(
                    f"qconvert does not quantize to {name}. --to gguf keeps the weights as they "
                    "are, and with --bits 4 gives Q4_0. llama-quantize makes the other types."
                )

    def _require_embeddings(self, scheme: str) -> None:
        if scheme not in EMBEDDING_BITS:
            raise unknown_name("type of embeddings", scheme, EMBEDDING_BITS)
        format = registry().get(self.to) if self.to else get_engine(self.engine or "").own_format
        if not format.limits.runs_as_stored:
            having = (each.name for each in registry().file_formats if each.limits.runs_as_stored)
            raise InputError(
                f"only {listing(having, 'and')} hold a quantized embedding. Leave out --embeddings."
            )

    def _require_scheme(self, scheme: str) -> None:
        having = registry().formats_with(scheme)
        if not having:
            known = {name: None for schemes in registry().schemes.values() for name in schemes}
            raise unknown_name("scheme", scheme, known)
        if self.to is not None and (name := registry().get(self.to).name) not in having:
            raise NoRouteError(f"{name} has no {scheme} scheme. Use --to {listing(having)}.")

    @property
    def deployment(self) -> Deployment:
        return deployment_of(self.tp, self.compute_capability, self.gpu_model)

    @contextmanager
    def merging(self, location: Location | None, in_full: bool) -> Iterator["Request"]:
        """With the adapter that `--merge` names, if it names one."""
        with open_adapter(location, in_full) as adapter:
            yield replace(self, adapter=adapter)

    @contextmanager
    def reading(
        self, source: Source, stated: str | None, base: Location | None
    ) -> Iterator[Checkpoint]:
        """The source as `--from`, `--base` and `--draft graft` have it."""
        if self.draft != "graft":
            yield read_source(source, stated, base)
            return
        if base is None:
            raise InputError("--draft graft takes the layers from --base. Name the original model.")
        with closing(open_source(base, in_full=True)) as original:
            yield with_drafts_of(read_checkpoint(source, stated), read_checkpoint(original), stated)

    @property
    def reshapes(self) -> bool:
        """Whether it asks for particular weights, and not only for ones that load."""
        setting = self.bits or self.group_size or self.scheme or self.embeddings
        return bool(setting or self.weight_only or self.drop)
