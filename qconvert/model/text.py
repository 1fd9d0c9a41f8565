"""How a model turns text into tokens and where it stops, whether files or a header said so."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

SPACE = "▁"  # How SentencePiece spells one.
DEFAULT_TEMPLATE = "default"

# Steps that both a tokenizer.json and a header can state. Any other is given as its own JSON.
BYTE_LEVEL = "ByteLevel"
BYTE_LEVEL_WITH_REGEX = "ByteLevel with its regex"
DIGITS = "Digits"
IGNORE_MERGES = "ignore_merges"
SENTENCEPIECE = "SentencePiece BPE"
SPACE_PREFIX = "a space before the text"
NFC = "the NFC normalizer"  # Among a text's details, since older headers cannot state it.


def split_by(regex: object) -> str:
    return f"Split {regex}"


_CONTRACTIONS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|"
_WORD = r"[^\r\n\p{L}\p{N}]?\p{L}+|"
_SPACES = r"|\s*[\r\n]+|\s+(?!\S)|\s+"
_SIGNS = r"| ?[^\s\p{L}\p{N}]+[\r\n]*" + _SPACES
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
_LEAD = r"[^\r\n\p{L}\p{N}]?"
LLAMA_3_SPLIT = split_by(_CONTRACTIONS + _WORD + r"\p{N}{1,3}" + _SIGNS)
QWEN_2_SPLIT = split_by(_CONTRACTIONS + _WORD + r"\p{N}" + _SIGNS)
QWEN_3_5_SPLIT = split_by(
    _CONTRACTIONS + _LEAD + r"[\p{L}\p{M}]+|\p{N}| ?[^\s\p{L}\p{M}\p{N}]+[\r\n]*" + _SPACES
)
_ENDING = f"{_CONTRACTIONS[:-1]}?|"
GPT_4O_SPLIT = split_by(
    f"{_LEAD}{_UPPER}*{_LOWER}+{_ENDING}{_LEAD}{_UPPER}+{_LOWER}*{_ENDING}"
    r"\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*" + _SPACES
)
TEKKEN_SPLIT = split_by(
    f"{_LEAD}{_UPPER}*{_LOWER}+|{_LEAD}{_UPPER}+{_LOWER}*|"
    r"\p{N}| ?[^\s\p{L}\p{N}]+[\r\n/]*" + _SPACES
)


@dataclass(frozen=True)
class Vocabulary:
    tokens: Mapping[int, str]
    steps: tuple[str, ...]  # All that is done to the text between added tokens, in words.
    # Those that are found in a text before any step, each with the switches that take effect:
    # lstrip, rstrip, single_word and normalized.
    added: Mapping[int, frozenset[str]]
    special: frozenset[int]  # The added tokens that decoding skips.
    merges: Sequence[str] | None = None  # Pairs with a space between, in order of priority.
    scores: Mapping[int, float] | None = None  # Where there are no merges.
    size: int | None = None  # A header has one token for each row of the embedding.
    padding: frozenset[int] = frozenset()  # Names that a header made up for spare rows.

    @cached_property
    def ids(self) -> dict[str, int]:
        return {token: number for number, token in self.tokens.items()}

    @cached_property
    def priorities(self) -> Mapping[int, float]:
        """Of the tokens that joining two others may give. The highest is made first."""
        if self.merges is None:
            return self.scores or {}
        made = (self.ids.get(pair.replace(" ", "", 1)) for pair in reversed(self.merges))
        ranks = enumerate(made, 1 - len(self.merges))
        return {number: rank for rank, number in ranks if number is not None}


@dataclass(frozen=True)
class Text:
    vocabulary: Vocabulary | None = None
    # Digests of the files that a vocabulary can be built from, which qconvert does not parse.
    other_vocabularies: Mapping[str, str] = field(default_factory=dict)
    roles: Mapping[str, int] = field(default_factory=dict)  # bos, eos, unk, pad and any others.
    # Roles that only the config fills. A chat template gets no token for them.
    unnamed_roles: frozenset[str] = frozenset()
    before: tuple[int, ...] = ()  # The tokens that are added around every text.
    after: tuple[int, ...] = ()
    stops: tuple[int, ...] = ()  # Where generation ends.
    # What a header's engine takes for a marker, or also stops at, by its spelling alone.
    implied_markers: frozenset[int] = frozenset()
    implied_stops: frozenset[int] = frozenset()
    templates: Mapping[str, str] = field(default_factory=dict)
    # Understood settings that not every source states. They are compared where two do.
    details: Mapping[str, object] = field(default_factory=dict)
    unknown: Mapping[str, object] = field(default_factory=dict)  # Settings that are not understood.
    in_header: bool = False
    # Defaults such as `temperature`. Each request may set them, so they are not compared.
    sampling: Mapping[str, float] = field(default_factory=dict, compare=False)

    @property
    def has_tokenizer(self) -> bool:
        return bool(self.vocabulary or self.other_vocabularies)

    @property
    def stops_of_chat(self) -> tuple[int, ...]:
        """A template may end a turn with a token that a header leaves to its engine to know."""
        tokens, templates = (
            self.vocabulary.tokens if self.vocabulary else {},
            "".join(self.templates.values()),
        )
        ends = (number for number in sorted(self.implied_stops) if tokens[number] in templates)
        return tuple(dict.fromkeys([*self.stops, *ends]))

    @property
    def all_stops(self) -> tuple[int, ...]:
        """With the tokenizer's own, at which every engine but transformers stops too."""
        own = [self.roles["eos"]] if "eos" in self.roles else []
        return tuple(dict.fromkeys([*own, *self.stops]))
