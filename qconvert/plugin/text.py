"""The words in which a `Text` is stated, for formats that keep a tokenizer in their own way."""

from qconvert.model.text import (
    BYTE_LEVEL,
    BYTE_LEVEL_WITH_REGEX,
    DEFAULT_TEMPLATE,
    DIGITS,
    GPT_4O_SPLIT,
    IGNORE_MERGES,
    LLAMA_3_SPLIT,
    NFC,
    QWEN_2_SPLIT,
    QWEN_3_5_SPLIT,
    SENTENCEPIECE,
    SPACE,
    SPACE_PREFIX,
    TEKKEN_SPLIT,
)
from qconvert.model.text_differences import text_differences

__all__ = [
    "BYTE_LEVEL",
    "BYTE_LEVEL_WITH_REGEX",
    "DEFAULT_TEMPLATE",
    "DIGITS",
    "GPT_4O_SPLIT",
    "IGNORE_MERGES",
    "LLAMA_3_SPLIT",
    "NFC",
    "QWEN_2_SPLIT",
    "QWEN_3_5_SPLIT",
    "SENTENCEPIECE",
    "SPACE",
    "SPACE_PREFIX",
    "TEKKEN_SPLIT",
    "text_differences",
]
