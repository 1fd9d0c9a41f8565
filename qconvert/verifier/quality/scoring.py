"""Cuts a text into windows, and sums up how two models' predictions differ on them."""

import json
import math
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
import transformers
from torch.nn.functional import cross_entropy

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import GpuError, InputError, QConvertError
from qconvert.reports import Fluency, Quality
from qconvert.storage.json_files import parse_json
from qconvert.storage.source import MODEL_CONFIG
from qconvert.support.findings import Findings
from qconvert.support.threads import Progress
from qconvert.verifier.quality.streamed import plain_config, streamed_model

if TYPE_CHECKING:
    from qconvert.verifier.quality import Trial

_LONGEST_WINDOW = 2048
_MOST_LOGITS = 1 << 28  # Of one window and one model: 1 GB.
_SCORED_AT_ONCE = 1 << 22
_SETTINGS = "tokenizer_config.json"
_VOCABULARY = re.compile(r"tokenizer\.(json|model)|vocab\.(json|txt)")


def prepare(
    trial: "Trial", checkpoints: Sequence[Checkpoint], findings: Findings
) -> tuple[list[Any], list[torch.Tensor]]:
    """The models, and the windows of tokens to run them on."""
    device, models = _device(trial), []
    for checkpoint in checkpoints:
        with _in_transformers(f"build {checkpoint.source.name}"):
            models.append(streamed_model(checkpoint, device, findings))
    tokenizer = _tokenizer(checkpoints)
    tokens = tokenizer(trial.text, verbose=False).input_ids
    configs = [model.config.get_text_config() for model in models]
    sizes = [config.vocab_size for config in configs]
    if len(tokens) < 2:
        raise InputError(f"{trial.file} is a single token. Give a few pages of text.")
    if max(tokens) >= min(sizes):
        raise InputError(
            f"{trial.file} has token {max(tokens):,}, and the model has only {min(sizes):,}. "
            "Its tokenizer belongs to another model."
        )

    contexts = (getattr(config, "max_position_embeddings", None) for config in configs)
    affordable = 1 << (_MOST_LOGITS // max(sizes)).bit_length() - 1
    length = max(2, min(_LONGEST_WINDOW, affordable, *filter(None, contexts)))
    # Some models, such as Gemma, are lost without their first token, so each window gets it.
    first = tokens[:1] if tokens[0] == tokenizer.bos_token_id else []
    step = length - len(first)
    starts = range(len(first), len(tokens), step)
    return models, [torch.tensor(first + tokens[s : s + step], device=device) for s in starts]


def score(
    trial: "Trial", a: Checkpoint, b: Checkpoint, findings: Findings, progress: Progress | None
) -> Quality:
    models, windows = prepare(trial, (a, b), findings)
    tokens, done = sum(map(len, windows)), 0
    sums = torch.zeros(4, dtype=torch.float64)
    for window in windows:
        if progress:
            progress(done, tokens)
        # In one expression, so that a window's logits are gone before the next are made.
        sums += _sums(window, _logits(models[0], window, a), _logits(models[1], window, b))
        done += len(window)
    kl, top1 = (sums[:2] / tokens).tolist()
    perplexities = (sums[2:] / (tokens - len(windows))).exp().tolist()
    if not all(map(math.isfinite, (kl, *perplexities))):
        findings.add("non-finite-logits", "a model's predictions are NaN or infinite on this text")
    return Quality(
        kl=_reported(abs(kl)),  # Rounding can leave it just under 0.
        top1=round(top1, 6),
        perplexity_a=_reported(perplexities[0]),
        perplexity_b=_reported(perplexities[1]),
        tokens=tokens,
        window=len(windows[0]),
        device=_device_name(windows[0].device),
        weights_only=any(s.activations for side in (a, b) for s in side.model.layers.values()),
    )


def score_alone(
    trial: "Trial", checkpoint: Checkpoint, findings: Findings, progress: Progress | None
) -> Fluency:
    (model,), windows = prepare(trial, (checkpoint,), findings)
    tokens, done, loss = sum(map(len, windows)), 0, 0.0
    for window in windows:
        if progress:
            progress(done, tokens)
        loss += _loss(window, _logits(model, window, checkpoint))
        done += len(window)
    predicted = torch.cat([window[1:] for window in windows])
    shares = predicted.bincount().double() / len(predicted)
    return Fluency(
        perplexity=_reported(torch.tensor(loss / len(predicted), dtype=torch.float64).exp().item()),
        baseline=round(math.exp(-shares.xlogy(shares).sum().item()), 3),
        tokens=tokens,
        window=len(windows[0]),
        device=_device_name(windows[0].device),
    )


def _loss(window: torch.Tensor, logits: torch.Tensor) -> float:
    step = max(1, _SCORED_AT_ONCE // logits.shape[1])
    pieces = zip(torch.split(logits[:-1], step), torch.split(window[1:], step), strict=True)
    return sum(cross_entropy(part, following, reduction="sum").item() for part, following in pieces)


def _device_name(device: torch.device) -> str:
    return torch.cuda.get_device_name(device) if device.type == "cuda" else "cpu"


def _reported(value: float) -> float | None:
    return float(f"{value:.6g}") if math.isfinite(value) else None


def _logits(model: Any, window: torch.Tensor, checkpoint: Checkpoint) -> torch.Tensor:
    with _in_transformers(f"run {checkpoint.source.name}"), torch.no_grad():
        logits: torch.Tensor = model(input_ids=window[None], use_cache=False).logits[0]
    return logits


def _sums(window: torch.Tensor, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
    """Of KL(A || B), of equal first choices, and of each model's loss on the next token."""
    shared = min(a.shape[1], b.shape[1])  # One vocabulary may be padded.
    sums, step = torch.zeros(4, dtype=torch.float64), max(1, _SCORED_AT_ONCE // shared)
    for top in range(0, len(window), step):
        ours, theirs = (side[top : top + step, :shared].double().log_softmax(1) for side in (a, b))
        following = window[top + 1 : top + step + 1, None]
        sums += torch.stack(
            [
                torch.where(ours.isneginf(), 0, ours.exp() * (ours - theirs)).sum(),
                (ours.argmax(1) == theirs.argmax(1)).sum(),
                -ours.gather(1, following).sum(),
                -theirs.gather(1, following).sum(),
            ]
        ).cpu()
    return sums


def _device(trial: "Trial") -> torch.device:
    if trial.processor != "cpu" and trial.gpu < torch.cuda.device_count():
        return torch.device("cuda", trial.gpu)
    if trial.processor == "gpu":
        raise GpuError(f"torch finds no GPU {trial.gpu} to run the text on. Choose cpu or auto.")
    return torch.device("cpu")


def _tokenizer(checkpoints: Sequence[Checkpoint]) -> Any:
    """The first that has one, from a copy whose settings name no code."""
    for checkpoint in checkpoints:
        base = checkpoint.base
        documents, origin = (
            checkpoint.tokenizer_files,
            base.name if base else checkpoint.source.stem,
        )
        if not any(map(_VOCABULARY.fullmatch, documents)):
            continue
        files = {name: read() for name, read in documents.items() if "/" not in name}
        settings = parse_json(files.get(_SETTINGS, "{}"), f"{origin}/{_SETTINGS}")
        for name, document in ((_SETTINGS, settings), (MODEL_CONFIG, checkpoint.model.config)):
            files[name] = json.dumps(plain_config(document)).encode()
        with tempfile.TemporaryDirectory() as folder:
            for name, data in files.items():
                Path(folder, name).write_bytes(data)
            with _in_transformers(f"load the tokenizer of {origin}"):
                return transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    remedy = "Copy them from the original model."
    if checkpoints[0].header:
        remedy = "Name the original model with --base."
    name = checkpoints[0].source.name
    raise InputError(f"{name} has no tokenizer files, which --text needs. {remedy}")


@contextmanager
def _in_transformers(doing: str) -> Iterator[None]:
    """It raises anything at all for a config that it dislikes, and logs advice about training."""
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    except (QConvertError, MemoryError):
        raise
    except (torch.OutOfMemoryError, torch.AcceleratorError) as error:
        raise GpuError(f"the GPU failed to {doing}: {error!s:.200}. Choose cpu.") from error
    except Exception as error:
        raise InputError(
            f"transformers cannot {doing}: {error!r:.300}. Fix that, or leave out --text."
        ) from error
    finally:
        transformers.logging.set_verbosity(verbosity)
