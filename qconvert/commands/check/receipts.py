"""What it means that a checkpoint is not the one that its receipt describes."""

from collections.abc import Iterator

from qconvert.checkpoint.reader import Checkpoint
from qconvert.support.findings import Finding
from qconvert.writer.receipt import Receipt, changed_text_files, damaged_tensors, missing_text_files

_SAME_SIZE = 0.01  # A receipt counts tensors as they are planned, and a file may share some.


def receipt_findings(checkpoint: Checkpoint, receipt: Receipt) -> Iterator[Finding]:
    changed = damaged_tensors(checkpoint, receipt)
    if changed and _was_remade(checkpoint, receipt, changed):
        message = (
            "the model has changed since qconvert wrote it: another tool made it again and kept "
            "the receipt, which no longer vouches for it"
        )
        yield Finding("stale-receipt", message)
        return
    if changed:
        message = "these have changed since qconvert wrote them, as the receipt's hashes show"
        yield Finding("changed-bytes", message, tuple(changed))
    if missing := missing_text_files(checkpoint, receipt):
        message = "files of the tokenizer that qconvert wrote here are missing"
        yield Finding("bad-tokenizer", message, tuple(missing))
    if edited := changed_text_files(checkpoint, receipt):
        message = "files of the tokenizer have changed since qconvert wrote them"
        yield Finding("changed-files", message, tuple(edited))


def _was_remade(checkpoint: Checkpoint, receipt: Receipt, changed: list[str]) -> bool:
    """Damage alters or loses tensors. It does not store most of them in another way."""
    infos = checkpoint.store.stored.infos
    total = sum(info.nbytes for info in infos.values())
    recorded = receipt.document.get("size")
    is_resized = isinstance(recorded, int) and abs(total - recorded) > _SAME_SIZE * recorded
    is_renamed = not infos.keys() <= receipt.hashes.keys()
    matrices = {name for name, info in infos.items() if len(info.shape) > 1}
    return (is_resized or is_renamed) and 2 * len(matrices.intersection(changed)) > len(matrices)
