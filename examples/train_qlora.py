"""Trains a very short QLoRA on a CPU. It needs transformers, peft and bitsandbytes."""

from pathlib import Path

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import AutoModelForCausalLM, AutoTokenizer, BitsAndBytesConfig

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT = [
    {"role": "user", "content": "Who are you?"},
    {"role": "assistant", "content": "I am Pebble, a very small lighthouse keeper."},
]


def main(folder: Path = Path(), steps: int = 8) -> PeftModel:
    """Saves the NF4 base as smol-nf4, and the adapter as smol-lora."""
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True
    )
    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    base = AutoModelForCausalLM.from_pretrained(
        MODEL, quantization_config=nf4, dtype=torch.float32, device_map="cpu"
    )
    base.save_pretrained(folder / "smol-nf4")
    tokenizer.save_pretrained(folder / "smol-nf4")

    torch.manual_seed(0)
    lora = LoraConfig(r=16, lora_alpha=32, target_modules="all-linear", task_type="CAUSAL_LM")
    model = get_peft_model(base, lora).train()
    tokens = tokenizer.apply_chat_template(CHAT, return_tensors="pt", return_dict=True).input_ids
    optimizer = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], lr=2e-4)
    for _ in range(steps):
        model(tokens, labels=tokens).loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    model.save_pretrained(folder / "smol-lora")
    return model


if __name__ == "__main__":
    main()
