"""Runs a model on a text, or two to compare what they predict. torch is imported only to run."""

import codecs
import os
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError, failing_as, unknown_name
from qconvert.reports import Fluency, Quality
from qconvert.support.findings import Findings
from qconvert.support.text import size
from qconvert.support.threads import Progress

Processor = Literal["auto", "gpu", "cpu"]

_MOST_BYTES = 16_000_000


@dataclass(frozen=True)
class Trial:
    file: Path
    text: str
    processor: Processor
    gpu: int

    @classmethod
    def on(cls, file: str | os.PathLike[str], processor: Processor, gpu: int) -> "Trial":
        """Refuses what it can before any model is opened."""
        if processor not in get_args(Processor):
            raise unknown_name("device", processor, get_args(Processor))
        text = read_sample(Path(file))
        for package in ("transformers", "torch"):
            if find_spec(package) is None:
                raise InputError(
                    f"--text needs {package}. Run `pip install 'qconvert[quality]'`, "
                    "in Python 3.11 or newer."
                )
        return cls(Path(file), text, processor, gpu)

    def require_runnable(self, checkpoint: Checkpoint) -> None:
        """So that a long conversion does not end in a refusal."""
        from qconvert.verifier.quality.scoring import prepare

        prepare(self, [checkpoint], Findings())

    def compare(
        self, a: Checkpoint, b: Checkpoint, findings: Findings, progress: Progress | None = None
    ) -> Quality:
        from qconvert.verifier.quality.scoring import score

        _report_activations((a, b), findings)
        return score(self, a, b, findings, progress)

    def fluency(
        self, checkpoint: Checkpoint, findings: Findings, progress: Progress | None = None
    ) -> Fluency:
        from qconvert.verifier.quality.scoring import score_alone

        _report_activations((checkpoint,), findings)
        return score_alone(self, checkpoint, findings, progress)


def _report_activations(checkpoints: Iterable[Checkpoint], findings: Findings) -> None:
    if any(spec.activations for each in checkpoints for spec in each.model.layers.values()):
        findings.add("weights-only", "the text measures weights only: activations ran unquantized")


def require_text_usable(text: object, max_kl: float | None, low_disk: bool) -> None:
    """For a conversion."""
    if max_kl is not None and not max_kl >= 0:
        raise InputError(f"--max-kl must be 0 or more, not {max_kl}.")
    if max_kl is not None and text is None:
        raise InputError("--max-kl is a limit on the result of --text. Use them together.")
    if text is not None and low_disk:
        raise InputError("--text runs the source, which --low-disk deletes. Leave one out.")


def read_sample(file: Path) -> str:
    """UTF-8, or UTF-16 with its byte-order mark, and with any system's line ends."""
    with failing_as(InputError, f"read {file}"), file.open("rb") as opened:
        data = opened.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise InputError(f"{file} is over {size(_MOST_BYTES)}. A few pages of it are enough.")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            f"{file} is not UTF-8 text, at byte {error.start:,}. Save it as UTF-8."
        ) from None
    if "\0" in text:
        raise InputError(f"{file} holds NUL bytes, so it is not text. Save it as UTF-8.")
    if not text.strip():
        raise InputError(f"{file} is empty. Give a few pages like those that the model will see.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
