"""Runs jobs in this process. Threads will do: the heavy work is native, and none is orphaned."""

from collections.abc import Generator, Mapping
from pathlib import Path
from queue import SimpleQueue
from threading import Event

from qconvert.commands.batch.job import Job
from qconvert.commands.batch.work import run_job
from qconvert.errors import QConvertError
from qconvert.packing.gpu import gpu_count
from qconvert.reports import JobResult
from qconvert.support.threads import run_bounded

Results = Generator[tuple[int, JobResult], None, None]  # By the job's number, as they finish.


def default_jobs() -> int:
    """One conversion already uses every core, but only one GPU."""
    return max(1, gpu_count())


def run_locally(jobs: Mapping[int, Job], state: Path, at_once: int) -> Results:
    if at_once == 1:  # In the main thread, an interrupt takes effect at once.
        yield from ((number, run_job(job, state)) for number, job in jobs.items())
        return
    gpus = max(1, gpu_count())
    interrupted = Event()
    free: SimpleQueue[int] = SimpleQueue()
    for slot in range(at_once):
        free.put(slot % gpus)

    def stop_if_interrupted(done: int, total: int) -> None:
        if interrupted.is_set():
            raise QConvertError("interrupted")

    def work(number: int) -> JobResult:
        gpu = free.get()
        try:
            return run_job(jobs[number], state, gpu, stop_if_interrupted)
        finally:
            free.put(gpu)

    yield from run_bounded(work, jobs, at_once, cancel=interrupted)
