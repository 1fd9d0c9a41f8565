"""One model in SGLang's model runner, on a GPU. Its benchmark drives that without a server."""

import os
import tempfile
from argparse import ArgumentParser
from types import SimpleNamespace

SERVES_AGAIN = False  # Its settings and process groups are globals.
ENVIRONMENT = {
    "SGLANG_HOST_IP": "127.0.0.1",
    "SGLANG_ENABLE_JIT_DEEPGEMM": "0",
    "SGLANG_IS_FLASHINFER_AVAILABLE": "false",
    "TORCHDYNAMO_DISABLE": "1",
}
OPTIONS = {
    "device": "cuda",
    "attention-backend": "triton",
    "mm-attention-backend": "sdpa",
    "sampling-backend": "pytorch",
    "grammar-backend": "none",
    "cuda-graph-backend-prefill": "disabled",
    "cuda-graph-backend-decode": "disabled",
    "max-total-tokens": 2048,
    "max-running-requests": 16,
    "mem-fraction-static": 0.8,
}
REQUESTS = 12  # Every step has as many rows, and so needs the same few of Marlin's kernels.


def log_probabilities(folder, prompt):
    """After each token but the last, which are fed one by one."""
    from sglang.benchmark import model_batch

    # Its usual store would listen on every address.
    os.environ["SGLANG_DISTRIBUTED_INIT_METHOD_OVERRIDE"] = f"file://{tempfile.mkdtemp()}/store"
    model_batch.get_tokenizer = lambda *_, **__: None
    parser = ArgumentParser()
    model_batch.ServerArgs.add_cli_args(parser)
    words = [f"--{name}={value}" for name, value in (OPTIONS | {"model-path": folder}).items()]
    arguments = model_batch.ServerArgs.from_cli_args(
        parser.parse_args([*words, "--skip-tokenizer-init", "--disable-radix-cache"])
    )
    arguments.resolve_once()
    ports = SimpleNamespace(nccl_port=1)
    runner, *_ = model_batch._load_rank_model(arguments, ports, 0, 0, set_cpu_affinity=False)

    starts = [prompt[:1] for _ in range(REQUESTS)]
    requests = model_batch.prepare_synthetic_inputs_for_latency_test(REQUESTS, 0, starts)
    tokens, logits, batch = runner.extend(requests)
    rows = [logits[0].float().log_softmax(-1).tolist()]
    for token in prompt[1:-1]:
        logits = runner.decode(tokens.new_full((REQUESTS,), token), batch)[1]
        rows.append(logits[0].float().log_softmax(-1).tolist())
    return rows
