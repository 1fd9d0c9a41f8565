"""Surveys a model's layers in shares, on as many cores or connections as pay."""

from collections.abc import Callable, Sequence
from contextlib import closing

from qconvert.checkpoint.survey import Survey
from qconvert.errors import InputError
from qconvert.model.spec import LayerSpec
from qconvert.plugin.module import Module
from qconvert.support.processes import Forks, can_fork, fork_count
from qconvert.support.threads import run_bounded

_WORTH_FORKING = 100  # Runs.
_SHARES_PER_FORK = 2

_Work = Callable[[Sequence[Sequence[Module]]], Survey]


def survey_in_shares(
    survey: _Work, runs: Sequence[Sequence[Module]], parallel_reads: int, may_fork: bool
) -> Survey:
    if parallel_reads > 1:
        found = dict(run_bounded(lambda at: survey([runs[at]]), range(len(runs)), parallel_reads))
        return _joined([found[at] for at in range(len(runs))])
    if may_fork and len(runs) >= _WORTH_FORKING and can_fork():
        return _joined(_in_forks(survey, runs))
    return _joined([survey(runs)])


def _in_forks(survey: _Work, runs: Sequence[Sequence[Module]]) -> list[Survey]:
    def work(start: int) -> Survey | InputError:
        try:
            return survey(runs[start : start + length])
        except InputError as error:  # The first in the model is raised, not the first to be met.
            return error

    surveys = [survey(runs[:1])]  # What its dtypes import, the forks then inherit.
    count = fork_count()
    length = len(runs) // (count * _SHARES_PER_FORK) + 1
    starts = range(1, len(runs), length)
    with closing(Forks(count, lambda _: work)) as forks:
        found = dict(run_bounded(forks, starts, count))
    for result in map(found.__getitem__, starts):
        if isinstance(result, InputError):
            raise result
        surveys.append(result)
    return surveys


def _joined(surveys: list[Survey]) -> Survey:
    """Equal specs become one object, which is compared at once wherever it is a key."""
    whole, distinct = Survey(), dict[LayerSpec, LayerSpec]()
    for survey in surveys:
        whole.layers |= {n: distinct.setdefault(spec, spec) for n, spec in survey.layers.items()}
        whole.unordered |= survey.unordered
        whole.overall_scales |= survey.overall_scales
        whole.findings.extend(survey.findings)
    return whole
