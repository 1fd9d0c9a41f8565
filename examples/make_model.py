"""python examples/make_model.py FOLDER: a small random Llama, quantized to GPTQ with numpy."""

import json
import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

HIDDEN, WIDTH, BLOCKS, VOCABULARY, GROUP = 512, 1024, 2, 1024, 128


def quantize(weight: np.ndarray) -> dict[str, np.ndarray]:
    """Rounds [inputs, outputs] to symmetric 4-bit, and packs it as GPTQ v1."""
    inputs, outputs = weight.shape
    groups = weight.reshape(-1, GROUP, outputs)
    scales = (np.abs(groups).max(axis=1) / 7.5).astype(np.float16)
    codes = (np.rint(groups / scales[:, None]) + 8).clip(0, 15).astype(np.uint32)
    shifts = np.arange(0, 32, 4, dtype=np.uint32)[:, None]
    return {
        "qweight": (codes.reshape(-1, 8, outputs) << shifts).sum(1, np.uint32).view(np.int32),
        "qzeros": np.full((inputs // GROUP, outputs // 8), 0x77777777, np.int32),
        "scales": scales,
        "g_idx": np.arange(inputs, dtype=np.int32) // GROUP,
    }


def main(folder: Path) -> None:
    rng, ones = np.random.default_rng(0), np.ones(HIDDEN, np.float16)
    embedding = rng.normal(0, 0.02, (VOCABULARY, HIDDEN)).astype(np.float16)
    tensors = {"model.embed_tokens.weight": embedding, "model.norm.weight": ones}
    shapes = {f"self_attn.{name}_proj": (HIDDEN, HIDDEN) for name in "qkvo"}
    shapes |= {f"mlp.{name}_proj": (HIDDEN, WIDTH) for name in ("gate", "up")}
    shapes["mlp.down_proj"] = (WIDTH, HIDDEN)
    for block in (f"model.layers.{index}" for index in range(BLOCKS)):
        tensors |= {f"{block}.{n}_layernorm.weight": ones for n in ("input", "post_attention")}
        for name, shape in shapes.items():
            packed = quantize(rng.normal(0, 0.02, shape))
            tensors |= {f"{block}.{name}.{part}": tensor for part, tensor in packed.items()}

    gptq = {"quant_method": "gptq", "bits": 4, "group_size": GROUP, "sym": True, "desc_act": False}
    config = {
        "architectures": ["LlamaForCausalLM"],
        "model_type": "llama",
        "dtype": "float16",
        "hidden_size": HIDDEN,
        "intermediate_size": WIDTH,
        "num_attention_heads": HIDDEN // 128,
        "num_hidden_layers": BLOCKS,
        "tie_word_embeddings": True,
        "vocab_size": VOCABULARY,
        "quantization_config": gptq,
    }
    folder.mkdir(parents=True, exist_ok=True)
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config, indent=2))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
