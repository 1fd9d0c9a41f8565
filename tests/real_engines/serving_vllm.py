"""One model in a whole vLLM, on a GPU."""

import json

SERVES_AGAIN = True
# No kernels that are compiled on first use, apart from Triton's.
ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_ENABLE_V1_MULTIPROCESSING": "0",
    "VLLM_USE_FLASHINFER_SAMPLER": "0",
    "VLLM_USE_DEEP_GEMM": "0",
    "VLLM_MLA_DISABLE": "1",  # Triton's attention has no latent form.
}


def log_probabilities(folder, prompt):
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
    (answer,) = engine.generate({"prompt_token_ids": prompt}, wanted, use_tqdm=False)
    rows = [[row[token].logprob for token in sorted(row)] for row in answer.prompt_logprobs[1:]]
    engine.llm_engine.engine_core.shutdown()
    return rows
