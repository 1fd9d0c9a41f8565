"""Serves models in a whole vLLM, several at once on one GPU, and keeps their log-probabilities.

Importing vLLM takes longer than serving a tiny model, so each process serves one after another.
It ends at its first failure, which may have spoiled its GPU context, and that model is tried once
more by a new process.
"""

import json
import os
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Timer

import numpy as np

PROMPT = np.random.default_rng(0).integers(3, 96, 24).tolist()
SECONDS_A_MODEL = 240  # The first also compiles kernels.
RESULT, LOG = "log-probabilities.npy", "vllm.log"
# No network beyond loopback, and no kernels that are compiled on first use, apart from Triton's.
ENVIRONMENT = {
    "HF_HUB_OFFLINE": "1",
    "VLLM_NO_USAGE_STATS": "1",
    "DO_NOT_TRACK": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "GLOO_SOCKET_IFNAME": "lo",
    "NCCL_SOCKET_IFNAME": "lo",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_USE_FLASHINFER_SAMPLER": "0",
    "VLLM_USE_DEEP_GEMM": "0",
    "VLLM_MLA_DISABLE": "1",  # Triton's attention has no latent form.
    "CUDA_CACHE_MAXSIZE": str(4 << 30),
    "OMP_NUM_THREADS": "1",
}


def serve_all(folders, when_served, processes):
    """Leaves RESULT or LOG in each folder, as they come, and then calls `when_served`."""
    waiting = SimpleQueue()

    def work():
        server = Server()
        for folder in iter(waiting.get, None):
            for _ in range(2 if server.used else 1):
                if not (folder / RESULT).exists() and not server.serve(folder):
                    server = Server()
            when_served()
        server.close()

    with ThreadPoolExecutor(processes) as pool:
        workers = [pool.submit(work) for _ in range(processes)]
        try:
            for folder in folders:
                waiting.put(folder)
        finally:
            for _ in workers:
                waiting.put(None)
        for worker in workers:
            worker.result()


class Server:
    """A process that takes a folder a line, and answers with a line once it has served it."""

    def __init__(self):
        self.used = False
        self.process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | ENVIRONMENT,
        )

    def serve(self, folder):
        """Whether the process lives on."""
        self.used = True
        limit = Timer(SECONDS_A_MODEL, self.process.kill)
        limit.start()
        with suppress(BrokenPipeError):
            os.write(self.process.stdin.fileno(), f"{folder}\n".encode())
        served = self.process.stdout.readline() == "served\n"
        limit.cancel()
        if not served:
            self.close()
        return served

    def close(self):
        self.process.kill()
        self.process.communicate()


def distance(found, expected):
    """By norm, with each position's mean taken out. Losing an MLP makes it 0.2 or more."""
    found, expected = (rows - rows.mean(axis=1, keepdims=True) for rows in (found, expected))
    return float(np.linalg.norm(found - expected) / np.linalg.norm(expected))


def serve(folder):
    import vllm.v1.worker.gpu_worker
    from vllm import LLM, SamplingParams
    from vllm.model_executor.models import registry

    # These only save time in a long-lived server, and cost it here.
    vllm.v1.worker.gpu_worker.kernel_warmup = lambda worker: None
    registry._run_in_subprocess = lambda function: function()
    # A tower needs a processor's files, which these models lack.
    has_tower = "vision_config" in json.loads((folder / "config.json").read_text())
    engine = LLM(
        str(folder),
        skip_tokenizer_init=True,
        enforce_eager=True,
        attention_backend="TRITON_ATTN",
        kv_cache_memory_bytes=64 << 20,
        gpu_memory_utilization=0.02,
        max_model_len=64,
        max_num_seqs=1,
        max_num_batched_tokens=64,
        max_logprobs=-1,
        enable_prefix_caching=False,
        gdn_prefill_backend="triton",
        **({"language_model_only": True} if has_tower else {}),
    )
    wanted = SamplingParams(max_tokens=1, temperature=0, prompt_logprobs=-1, detokenize=False)
    (answer,) = engine.generate({"prompt_token_ids": PROMPT}, wanted, use_tqdm=False)
    rows = [[row[token].logprob for token in sorted(row)] for row in answer.prompt_logprobs[1:]]
    np.save(folder / "partial.npy", rows)
    (folder / "partial.npy").rename(folder / RESULT)
    engine.llm_engine.engine_core.shutdown()


def main():
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    for line in sys.stdin:
        folder = Path(line.rstrip("\n"))
        with (folder / LOG).open("a") as log:
            os.dup2(log.fileno(), sys.stdout.fileno())
            os.dup2(log.fileno(), sys.stderr.fileno())
        try:
            serve(folder)
        except Exception:
            traceback.print_exc()
            sys.stderr.flush()
            os._exit(1)  # vLLM's threads would keep the process alive.
        print("served", file=answers, flush=True)


if __name__ == "__main__":
    main()
