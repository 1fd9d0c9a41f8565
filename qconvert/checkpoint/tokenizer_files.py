"""A model's text from the files that transformers saves, with the precedence that it gives them."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from qconvert.checkpoint.tokenizer_steps import Pipeline, flattened, read_pipeline
from qconvert.model.text import DEFAULT_TEMPLATE, Text, Vocabulary
from qconvert.storage.encodings import as_plain_utf8
from qconvert.storage.files import TOKENIZER_FILES
from qconvert.storage.json_files import parse_json
from qconvert.support.json_values import Json, as_dict
from qconvert.support.tensors import Mismatch

TOKENIZER, OPTIONS = "tokenizer.json", "tokenizer_config.json"
SPECIAL_TOKENS, GENERATION = "special_tokens_map.json", "generation_config.json"
TEMPLATE, NAMED_TEMPLATES = "chat_template.jinja", "additional_chat_templates"
PROCESSOR_TEMPLATE = "chat_template.json"
# What tokenizer.json is built from, and stands in for.
VOCABULARIES = ("tokenizer.model", "tekken.json", "tiktoken.model", "vocab.json", "merges.txt")
TEXT_FILES = (*TOKENIZER_FILES, *VOCABULARIES, GENERATION)

Documents = Mapping[str, Callable[[], bytes]]

# In the order in which transformers gives ids to those that the vocabulary lacks.
_ROLES = ("bos", "eos", "unk", "sep", "pad", "cls", "mask")
_TOKEN_LISTS = (
    "additional_special_tokens",
    "extra_special_tokens",
    "model_specific_special_tokens",
)
_SWITCHES = ("lstrip", "rstrip", "single_word", "normalized")
_OPTIONS_READ = {
    *("added_tokens_decoder", "chat_template", "tokenizer_class", "add_prefix_space", "legacy"),
    *("split_special_tokens", "add_bos_token", "add_eos_token", *_TOKEN_LISTS),
}
_OPTIONS_WITHOUT_EFFECT = {
    # Batches: transformers pads and truncates only when a call asks it to.
    *("model_max_length", "max_length", "max_len", "stride", "padding", "padding_side"),
    *("pad_to_multiple_of", "pad_token_type_id", "truncation", "truncation_side"),
    *("truncation_strategy", "model_input_names", "return_token_type_ids"),
    # How tokens are shown or parsed afterwards.
    *("clean_up_tokenization_spaces", "spaces_between_special_tokens", "errors", "trim_offsets"),
    *("decode_with_prefix_space", "response_schema", "response_template", "tool_parser_type"),
    # Read only by the slow tokenizers, or by templates that are no longer built in.
    *("sp_model_kwargs", "use_default_system_prompt", "vocab_size"),
    # How the tokenizer was once loaded. transformers reads the patch for Mistral from its caller.
    *("backend", "is_local", "local_files_only", "name_or_path", "from_slow", "use_fast", "fast"),
    *("tokenizer_file", "vocab_file", "merges_file", "special_tokens_map_file", "processor_class"),
    *("trust_remote_code", "device_map", "revision", "cache_dir", "torch_dtype", "dtype"),
    *("transformers_version", "unsloth_fixed", "fix_mistral_regex"),
}
_TOKENIZER_KEYS = {
    *("version", "truncation", "padding", "added_tokens", "normalizer", "pre_tokenizer"),
    *("post_processor", "decoder", "model"),
}
_GENERATION_KEYS = {
    *("bos_token_id", "eos_token_id", "pad_token_id", "transformers_version", "chat_format"),
    *("cache_implementation", "cache_config", "attn_implementation", "compile_config"),
}


def read_text(files: Documents, config: Json) -> Text:
    """Raises Mismatch for files that transformers would not load."""
    try:
        return _read_text(files, config)
    except (KeyError, TypeError, ValueError, AttributeError, IndexError) as error:
        raise Mismatch(f"its tokenizer is not as transformers saves one: {error!r:.80}") from None


def document(files: Documents, file: str) -> Json:
    return parse_json(files[file](), file) if file in files else {}


def _read_text(files: Documents, config: Json) -> Text:
    options, generation = document(files, OPTIONS), document(files, GENERATION)
    if "added_tokens_decoder" not in options:
        options |= document(files, SPECIAL_TOKENS)
    in_config = _stated_ids(config, "eos", config)
    stops = _stated_ids(generation, "eos", config) or in_config
    first = _stated_ids(generation, "bos", config) or _stated_ids(config, "bos", config)
    details: Json = {
        key: options[key] for key in ("add_bos_token", "add_eos_token") if key in options
    }
    if in_config:  # SGLang stops at those of both files.
        details["eos_token_id of both configs"] = sorted({*in_config, *stops})
    if first:
        details["bos_token_id"] = first[0]
    templates = _templates(files, options)
    if for_processor := _listed_templates(document(files, PROCESSOR_TEMPLATE)):
        templates = templates or for_processor
        details[PROCESSOR_TEMPLATE] = for_processor
    text = Text(
        other_vocabularies={f: _digest(files, f) for f in VOCABULARIES if f in files},
        roles={"bos": first[0]} if first else {},
        stops=stops,
        templates=templates,
        details=details,
        unknown=dict(_unknown_settings(options, generation)),
        sampling={key: value for key, value in generation.items() if type(value) in (int, float)},
    )
    if TOKENIZER in files:
        return _with_tokenizer(text, files, options, config)
    names = {
        f"the {key}": _content(options[key]) for key in ("bos_token", "eos_token") if key in options
    }
    return replace(text, details=details | names)


def _digest(files: Documents, file: str) -> str:
    data = files[file]()
    if file.endswith(".json"):
        data = json.dumps(parse_json(data, file), sort_keys=True).encode()
    elif file.endswith(".txt"):
        data = data.replace(b"\r\n", b"\n")
    return hashlib.sha256(data).hexdigest()


def _stated_ids(settings: Json, role: str, config: Json) -> tuple[int, ...]:
    """Without those that the model cannot give, having no row for them."""

    def option(document: Json, key: str) -> Any:
        value = document.get(key)
        return as_dict(document.get("text_config")).get(key) if value is None else value

    value, rows = option(settings, f"{role}_token_id"), option(config, "vocab_size")
    numbers = [n for n in (value if isinstance(value, list) else [value]) if type(n) is int]
    return tuple(
        dict.fromkeys(n for n in numbers if n >= 0 and (type(rows) is not int or n < rows))
    )


def _unknown_settings(options: Json, generation: Json) -> Iterator[tuple[str, object]]:
    for key, value in options.items():
        is_known = key in _OPTIONS_READ or key in _OPTIONS_WITHOUT_EFFECT or key.startswith("_")
        if value and not (is_known or _names_a_token(key, value)):
            yield key, value
    for key, value in generation.items():
        # Numbers and switches are defaults for sampling, which each request may set.
        is_sampling = isinstance(value, int | float) and not key.endswith("_id")
        if value and not (is_sampling or key in _GENERATION_KEYS or key.startswith("_")):
            yield key, value


def _names_a_token(key: str, value: object) -> bool:
    return key.endswith("_token") and isinstance(_content(value), str)


def _content(token: Any) -> Any:
    return token.get("content") if isinstance(token, dict) else token


def _with_tokenizer(text: Text, files: Documents, options: Json, config: Json) -> Text:
    tokenizer = document(files, TOKENIZER)
    pipeline = read_pipeline(tokenizer, options, config.get("model_type"))
    model, scores, merges = tokenizer["model"], None, None
    if isinstance(model["vocab"], list):  # Unigram's.
        tokens = {number: token for number, (token, _) in enumerate(model["vocab"])}
        scores = {number: score for number, (_, score) in enumerate(model["vocab"])}
    else:
        tokens = {number: token for token, number in model["vocab"].items()}
    if "merges" in model:  # Older versions of the library write each pair as one string.
        merges = [pair if isinstance(pair, str) else " ".join(pair) for pair in model["merges"]]

    unknown = {key: v for key, v in tokenizer.items() if v and key not in _TOKENIZER_KEYS}
    added = _AddedTokens(tokens, pipeline)
    for entry in tokenizer.get("added_tokens") or []:
        added.add(entry["id"], entry)
    for number, entry in _added_beside(files, options):
        if tokens.get(number, entry["content"]) == entry["content"]:
            added.add(number, entry)
        else:
            unknown["added_tokens_decoder"] = f"token {number} is {entry['content']}"
    roles = added.name(options)
    if not all(type(number) is int and number >= 0 for number in tokens):
        raise Mismatch("its tokenizer has a token whose id is no whole number from 0")
    "".join(tokens.values()).encode()  # Fails now, if they are not all text.

    before, after = _around(tokenizer.get("post_processor"))
    special = frozenset(added.special)
    return replace(
        text,
        vocabulary=Vocabulary(tokens, pipeline.steps, added.switches, special, merges, scores),
        roles={**text.roles, **roles},
        unnamed_roles=frozenset(text.roles.keys() - roles.keys()),
        before=before,
        after=after,
        details={**text.details, **pipeline.details},
        unknown={**text.unknown, **pipeline.unknown, **unknown},
    )


def _added_beside(files: Documents, options: Json) -> list[tuple[int, Json]]:
    if "added_tokens_decoder" in options:
        return [(int(n), entry) for n, entry in as_dict(options["added_tokens_decoder"]).items()]
    older = document(files, "added_tokens.json")
    return [(number, {"content": content}) for content, number in older.items()]


class _AddedTokens:
    """Adds to `tokens`. Readers differ in which file they believe, so a switch in any counts."""

    def __init__(self, tokens: dict[int, str], pipeline: Pipeline) -> None:
        self.tokens, self.pipeline = tokens, pipeline
        self.switches: dict[int, frozenset[str]] = {}
        self.special: set[int] = set()

    def add(self, number: int, entry: Json) -> None:
        self.tokens[number] = entry["content"]
        switches = {switch for switch in _SWITCHES if entry.get(switch)}
        if not self.pipeline.changes(entry["content"]):
            switches.discard("normalized")
        self.switches[number] = self.switches.get(number, frozenset()) | switches
        if entry.get("special"):
            self.special.add(number)

    def name(self, options: Json) -> dict[str, int]:
        """The ids by role. A token that the options name becomes an added one, if it was not."""
        named = {f"{role}_token": options.get(f"{role}_token") for role in _ROLES} | options
        listed = []
        for group in map(options.get, _TOKEN_LISTS):
            named |= as_dict(group)
            listed += group if isinstance(group, list) else []
        named = {key: token for key, token in named.items() if _names_a_token(key, token)}
        ids = {token: number for number, token in self.tokens.items()}
        end = max(self.tokens, default=-1) + 1
        for token in filter(_content, (*named.values(), *listed)):
            number = ids.setdefault(_content(token), end)
            end += number == end
            if number not in self.switches:
                self.add(number, as_dict(token) | {"content": _content(token)})
            self.special.add(number)
        contents = {key.removesuffix("_token"): _content(token) for key, token in named.items()}
        return {role: ids[content] for role, content in contents.items() if content}


def _around(processor: object) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """With a tokenizer.json, transformers ignores add_bos_token and add_eos_token."""
    before: list[int] = []
    after: list[int] = []
    for step in flattened(processor):
        if step["type"] == "TemplateProcessing":
            names = [piece.get("SpecialToken", {}).get("id") for piece in step["single"]]
            at = names.index(None)
            first, last = (
                [int(number) for name in part for number in step["special_tokens"][name]["ids"]]
                for part in (names[:at], names[at + 1 :])
            )
            before, after = first + before, after + last
        elif step["type"] != "ByteLevel":  # That only adjusts offsets. The others are BERT's.
            before, after = [int(step["cls"][1]), *before], [*after, int(step["sep"][1])]
    return tuple(before), tuple(after)


def _listed_templates(options: Json) -> dict[str, str]:
    stated = options.get("chat_template") or {}
    if isinstance(stated, str):
        stated = {DEFAULT_TEMPLATE: stated}
    elif isinstance(stated, list):
        stated = {entry["name"]: entry["template"] for entry in stated}
    "".join([*stated, *stated.values()]).encode()  # Fails now, if they are not all text.
    return dict(stated)


def _templates(files: Documents, options: Json) -> dict[str, str]:
    """Documents of their own replace all of those in the tokenizer's config."""
    templates = {}
    for file, read in files.items():
        folder, _, name = file.removesuffix(".jinja").rpartition("/")
        if file == TEMPLATE or (folder == NAMED_TEMPLATES and file.endswith(".jinja")):
            templates[name if folder else DEFAULT_TEMPLATE] = as_plain_utf8(read()).decode()
    return templates or _listed_templates(options)
