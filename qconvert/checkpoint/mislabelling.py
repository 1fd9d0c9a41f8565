"""Where a checkpoint's labels and its tensors disagree."""

from qconvert.checkpoint.reader import Checkpoint
from qconvert.model.names import is_head, is_router

# Findings of wrong labels, which matter to the engines that believe them.
MISLABELLING = frozenset(
    {
        "config-conflict",
        "hidden-act-order",
        "wrong-bits",
        "wrong-format-label",
        "wrong-group-size",
        "wrong-module-list",
        "wrong-sym",
    }
)


def unlisted_dense_layers(checkpoint: Checkpoint) -> list[str]:
    """Engines build these as quantized, since the config does not say that they are dense."""
    if not checkpoint.labels.configs or checkpoint.format.limits.runs_as_stored:
        return []
    return [
        name
        for name in checkpoint.model.dense_linears
        if checkpoint.format.claim(checkpoint.labels, name).quantized is not False
        and not (is_head(name) or is_router(name))
    ]
