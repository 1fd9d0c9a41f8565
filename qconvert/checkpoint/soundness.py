"""What is wrong with a checkpoint, as far as its headers and configs show."""

from collections.abc import Iterator

from qconvert.checkpoint.completeness import missing_part_findings, wrapper_findings
from qconvert.checkpoint.decoder import find_decoder
from qconvert.checkpoint.drafts import draft_findings
from qconvert.checkpoint.mislabelling import unlisted_dense_layers
from qconvert.checkpoint.reader import Checkpoint
from qconvert.checkpoint.sizes import size_findings
from qconvert.model.drafts import draft_names
from qconvert.support.findings import UNCALIBRATED, Finding, Findings

# The weights themselves are wrong, under any engine.
DAMAGE = frozenset(
    {
        "damaged-zeros",
        "missing-projection",
        "missing-tensor",
        "wrong-size",
        "wrapper-prefix",
        "non-finite",
        "bad-tensor",
        "kernel-mismatch",
        "changed-bytes",
        "blank-stretch",
        "signed-codes",
        "outsized-layer",
        "zero-norm",
        UNCALIBRATED,
    }
)


def label_findings(checkpoint: Checkpoint) -> Iterator[Finding]:
    """What reading found, and what only matters to a deployment."""
    yield from wrapper_findings(checkpoint.model)  # First, since it can cause the others.
    yield from checkpoint.findings
    findings, model = Findings(), checkpoint.model
    for name, spec in model.layers.items():
        if checkpoint.claims[name].act_order and not spec.act_order and spec.groups > 1:
            findings.add(
                "needless-act-order", "the config says act-order, but g_idx is in order", name
            )
    unlisted = unlisted_dense_layers(checkpoint)
    drafts = {name.rpartition(".")[0] for name in draft_names(model)} if unlisted else set()
    if unlisted := [name for name in unlisted if name not in drafts]:
        findings.add("unlisted-dense-layer", "the config does not list these as dense", *unlisted)
    yield from findings
    yield from draft_findings(checkpoint)
    if decoder := find_decoder(model):
        yield from size_findings(decoder)
        yield from missing_part_findings(decoder)
