"""Spreads work on a checkpoint over the cores: in forks where that pays, and else in threads."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from threading import Event

from qconvert.checkpoint.reader import Checkpoint
from qconvert.errors import GpuError
from qconvert.packing.gpu import Step
from qconvert.packing.gpu_relay import Relay
from qconvert.support.processes import Ask, Forks, can_fork
from qconvert.support.system import core_count
from qconvert.support.threads import MEMORY_BUDGET, Item, Result, run_bounded, worker_count
from qconvert.verifier.layers import Verifier
from qconvert.verifier.tally import Check, Tally

_WORTH_FORKING = 128 << 20  # Bytes. Less is done before the forks have warmed up.
_PYTHON_PER_LAYER = 256 << 10  # The bytes that could be converted in that time.
_MOST_FORKS = 16
_MEMORY_PER_FORK = 128 << 20

_Counted = tuple[Result, dict[str, list[Check]]]  # With what ran to get it.


def run_on_all_cores(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    memory: Callable[[Item], int],
    source: Checkpoint,
    verifier: Verifier | None,
    *,
    cancel: Event | None = None,
    may_fork: bool = True,
) -> Generator[tuple[Item, Result], None, None]:
    """As `run_bounded`. All that `work` may change, beside files, is the verifier's tally."""
    if not (may_fork and _should_fork(source, verifier)):
        yield from run_bounded(work, items, worker_count(), memory, cancel)
        return

    count = min(core_count() + 1, _MOST_FORKS)
    relay = Relay(verifier.gpu, count) if verifier and verifier.gpu else None

    def start(number: int, ask: Ask) -> Callable[[Item], _Counted[Result]]:
        if verifier and relay:
            verifier.gpu = relay.gpu_for_child(number, ask)

        def counted(item: Item) -> _Counted[Result]:
            tally = Tally()
            if verifier:
                verifier.tally = tally
            return work(item), tally.checks

        return counted

    def answer(number: int, step: Step) -> GpuError | None:
        """The child falls back to the CPU by itself, but only this process can report that."""
        assert relay and verifier
        try:
            relay.execute(number, step)
        except GpuError as error:
            if verifier.on_gpu_failure:
                verifier.on_gpu_failure(error)
                verifier.gpu = None
            return error
        return None

    budget = max(MEMORY_BUDGET, count * _MEMORY_PER_FORK)
    try:
        with (
            closing(Forks(count, start, answer)) as forks,
            closing(run_bounded(forks, items, count, memory, cancel, budget)) as results,
        ):
            for item, (result, checks) in results:
                if verifier:
                    verifier.tally.merge(checks)
                yield item, result
    finally:
        if relay:
            relay.close()


def _should_fork(source: Checkpoint, verifier: Verifier | None) -> bool:
    if source.source.folder is None:  # Downloads are this process's, and are the limit anyway.
        return False
    if verifier and verifier.engine_kernels:  # These use the GPU by themselves.
        return False
    size = source.size + _PYTHON_PER_LAYER * len(source.model.layers)
    return size >= _WORTH_FORKING and core_count() > 1 and can_fork()
