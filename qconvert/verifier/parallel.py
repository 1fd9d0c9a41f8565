"""Spreads work on a checkpoint over the cores: in forks where that pays, and else in threads."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing, nullcontext
from threading import Event

from qconvert.checkpoint.reader import Checkpoint
from qconvert.packing.gpu_relay import Relay
from qconvert.support.processes import MEMORY_PER_FORK, Forks, can_fork, fork_count
from qconvert.support.threads import MEMORY_BUDGET, Item, Result, run_bounded, worker_count
from qconvert.verifier.layers import Verifier
from qconvert.verifier.tally import Check, Tally

_WORTH_FORKING = 128 << 20  # Bytes. Less is done before the forks have warmed up.
_PYTHON_PER_LAYER = 256 << 10  # The bytes that could be converted in that time.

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
        if verifier:
            verifier.open_gpu()
        yield from run_bounded(work, items, worker_count(), memory, cancel)
        return

    count = fork_count()
    relay = (
        Relay(verifier.open_gpu, count) if verifier and (verifier.gpu or verifier.opener) else None
    )
    must_wait = bool(verifier and verifier.gpu)

    def start(number: int) -> Callable[[Item], _Counted[Result]]:
        is_using_gpu = False

        def work_in_child(item: Item) -> _Counted[Result]:
            """The CPU verifies whatever is ready before the GPU is."""
            nonlocal is_using_gpu
            if verifier and relay and not is_using_gpu:
                verifier.gpu = relay.gpu_for_child(number, must_wait)
                is_using_gpu = verifier.gpu is not None
            return _counted(work, verifier, item)

        return work_in_child

    budget = max(MEMORY_BUDGET, count * MEMORY_PER_FORK)
    with (
        closing(Forks(count, start)) as forks,
        relay.serving() if relay else nullcontext(),
        closing(run_bounded(forks, items, count, memory, cancel, budget)) as results,
    ):
        for item, (result, checks) in results:
            if verifier:
                verifier.tally.merge(checks)
                # Each fork falls back to the CPU by itself, but only this process can say so.
                if verifier.gpu and relay and relay.failure:
                    verifier.give_up_gpu(relay.failure)
            yield item, result


def _counted(
    work: Callable[[Item], Result], verifier: Verifier | None, item: Item
) -> _Counted[Result]:
    tally = Tally()
    if verifier:
        verifier.tally = tally
    return work(item), tally.checks


def _should_fork(source: Checkpoint, verifier: Verifier | None) -> bool:
    if source.source.folder is None:  # Downloads are this process's, and are the limit anyway.
        return False
    if verifier and verifier.engine_kernels:  # These use the GPU by themselves.
        return False
    size = source.size + _PYTHON_PER_LAYER * len(source.model.layers)
    return size >= _WORTH_FORKING and can_fork()
