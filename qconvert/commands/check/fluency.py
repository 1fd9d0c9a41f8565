"""`check --text`: whether a model predicts a text better than its token frequencies do."""

from qconvert.checkpoint.drafts import without_drafts
from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import InputError
from qconvert.reports import Fluency
from qconvert.support.findings import Findings
from qconvert.support.text import count, figure
from qconvert.support.threads import Progress
from qconvert.verifier.quality import Trial

NO_LANGUAGE = "no-language"
# A shorter text has so few distinct tokens that their frequencies can beat a sound model,
_ENOUGH_TOKENS = 128
_HOPELESS = 10_000  # though not one whose perplexity is over this.


def run_text(
    trial: Trial, checkpoint: Checkpoint, findings: Findings, progress: Progress | None
) -> Fluency:
    found = trial.fluency(without_drafts(checkpoint), findings, progress)
    if found.perplexity is not None and found.perplexity < found.baseline:
        return found
    if found.tokens < _ENOUGH_TOKENS and found.perplexity and found.perplexity < _HOPELESS:
        raise InputError(
            f"{trial.file} has {count(found.tokens, 'token')}, too few to judge a model by. "
            "Give a page or more."
        )
    message = (
        f"its perplexity is {figure(found.perplexity)}, and the text's own token frequencies give "
        f"{figure(found.baseline)}. `qconvert diff ORIGINAL MODEL` looks for the cause"
    )
    findings.add(NO_LANGUAGE, message)
    return found
