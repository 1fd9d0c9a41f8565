"""Whether a model's tokenizer and chat templates can be used. Templates are parsed, never run."""

import re
from collections.abc import Iterator

from qconvert.checkpoint.decoder import find_decoder
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError
from qconvert.model.text import DEFAULT_TEMPLATE, Text, Vocabulary
from qconvert.support.findings import Finding
from qconvert.support.tensors import Mismatch
from qconvert.support.text import listing

BAD_TEXT = frozenset({"bad-tokenizer", "bad-chat-template", "token-beyond-embedding"})

_SENTENCEPIECE = "tokenizer.model"
_TIKTOKEN_LINE = re.compile(rb"[\w+/=]+ \d+\r?\n")  # Llama 3 and GLM-4 use the same file name.
_MOST_SHOWN = 3


def text_findings(checkpoint: Checkpoint) -> Iterator[Finding]:
    try:
        text = checkpoint.text
        _require_usable(text, checkpoint)
    except (Mismatch, InputError) as error:
        yield Finding("bad-tokenizer", str(error).removesuffix("."))
        return
    written: list[str] = []
    variables: set[str] = set()
    for name, template in text.templates.items():
        try:
            constants, names = _parsed(template)
        except Mismatch as error:
            which = "" if name == DEFAULT_TEMPLATE else f" {name!r:.60}"
            yield Finding("bad-chat-template", f"the chat template{which} does not parse: {error}")
        else:
            written += constants
            variables |= names
    if text.vocabulary and (rows := _embedding_rows(checkpoint)):
        used = _used_beyond(text, text.vocabulary, rows, "\0".join(written), variables)
        if lacking := sorted(used - _placeholders(checkpoint)):
            shown = (f"{text.vocabulary.tokens.get(n)!r:.40} ({n})" for n in lacking[:_MOST_SHOWN])
            message = (
                f"the embedding has {rows:,} rows, and the tokenizer or its chat template uses "
                f"{listing(shown, 'and')}. Copy the tokenizer of the original model"
            )
            yield Finding("token-beyond-embedding", message)


def _require_usable(text: Text, checkpoint: Checkpoint) -> None:
    """Raises Mismatch for what is well-formed, and still stops the tokenizers library."""
    if text.vocabulary and not text.in_header:
        ids = text.vocabulary.ids
        for merge in text.vocabulary.merges or ():
            first, _, second = merge.partition(" ")
            if not (first in ids and second in ids) and merge.count(" ") < 2:
                raise Mismatch(f"the tokenizer merges {merge!r:.60}, which are not both tokens")
    elif not text.vocabulary and _SENTENCEPIECE in checkpoint.documents:
        data = checkpoint.documents[_SENTENCEPIECE]()
        if not (_TIKTOKEN_LINE.match(data) or _is_whole_message(data)):
            raise Mismatch(f"{_SENTENCEPIECE} is cut short, or is no tokenizer. Download it again")


def _is_whole_message(data: bytes) -> bool:
    """A SentencePiece model is a protocol buffer whose fields are all messages, pieces first."""
    at = 0

    def number() -> int:
        nonlocal at
        value = 0
        for place, byte in enumerate(data[at : at + 5]):
            value |= (byte & 0x7F) << 7 * place
            at += 1
            if byte < 0x80:
                return value
        return len(data)

    while at < len(data):
        if number() & 7 != 2:
            return False
        length = number()
        at += length
    return at == len(data) and data.startswith(b"\n")


def _parsed(template: str) -> tuple[list[str], set[str]]:
    """The text that it holds, and the variables that it names. Raises Mismatch."""
    from jinja2 import nodes

    from qconvert.model.templates import parse_template

    tree = parse_template(template)
    constants = [node.data for node in tree.find_all(nodes.TemplateData)]
    constants += (str(node.value) for node in tree.find_all(nodes.Const))
    return constants, {node.name for node in tree.find_all(nodes.Name)}


def _embedding_rows(checkpoint: Checkpoint) -> int | None:
    decoder = find_decoder(checkpoint.model)
    shape = decoder.shape(decoder.embedding) if decoder and decoder.embedding else None
    return shape[0] if shape else None


def _used_beyond(
    text: Text, vocabulary: Vocabulary, rows: int, written: str, variables: set[str]
) -> set[int]:
    """Many tokenizers have a few added tokens with no row, which is harmless until one is used."""
    used = {*text.before, *text.after}
    used.update(number for role, number in text.roles.items() if f"{role}_token" in variables)
    used.update(
        number
        for number, token in vocabulary.tokens.items()
        if number >= rows and (number not in vocabulary.added or token in written)
    )
    return {number for number in used if number >= rows}


def _placeholders(checkpoint: Checkpoint) -> set[int]:
    """The tokens that a multimodal model replaces before it looks any up."""
    keys = re.compile(r"(image|video|audio)_token_(id|index)")
    config = checkpoint.model.config
    return {value for key, value in config.items() if keys.fullmatch(key) and type(value) is int}
