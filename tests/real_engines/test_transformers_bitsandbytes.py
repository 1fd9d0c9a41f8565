"""Checkpoints that the real bitsandbytes wrote decode as it decodes them."""

import numpy as np
import pytest
from gguf_sources import write_source
from models import dense_weights

import qconvert

bitsandbytes = pytest.importorskip("bitsandbytes")
transformers = pytest.importorskip("transformers")
torch = pytest.importorskip("torch")


def quantized(dense, folder, **settings):
    """Saves the model, and gives the library's own float32 weights."""
    config = transformers.BitsAndBytesConfig(**settings)
    model = transformers.AutoModelForCausalLM.from_pretrained(
        dense, quantization_config=config, device_map="cpu"
    )
    model.save_pretrained(folder)
    weights = {}
    for name, module in model.named_modules():
        if isinstance(module, bitsandbytes.nn.Linear4bit):
            module.weight.quant_state.dtype = torch.float32
            weight = bitsandbytes.functional.dequantize_4bit(
                module.weight.data, module.weight.quant_state
            )
            weights[name] = weight.numpy()
        elif isinstance(module, bitsandbytes.nn.Linear8bitLt):
            weight = bitsandbytes.functional.int8_vectorwise_dequant(
                module.weight.data, module.weight.SCB
            )
            weights[name] = weight.numpy()
    return weights


@pytest.fixture(scope="module")
def dense(tmp_path_factory):
    """Its rows are no whole blocks of 64."""
    folder = tmp_path_factory.mktemp("dense")
    sizes = {"hidden_size": 96, "intermediate_size": 224, "head_dim": 32, "num_hidden_layers": 1}
    source = write_source(folder / "source", config=sizes, bits=8, group_size=32)
    return qconvert.convert(source, "dense", folder / "dense", dtype="bfloat16").output


@pytest.mark.parametrize("kind", ["nf4", "fp4"])
@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"bnb_4bit_use_double_quant": True, "llm_int8_skip_modules": ["k_proj", "lm_head"]},
        {"bnb_4bit_use_double_quant": True, "bnb_4bit_quant_storage": "bfloat16"},
        {"bnb_4bit_quant_storage": "float32"},
    ],
    ids=str,
)
def test_4_bits(kind, settings, dense, tmp_path):
    source = tmp_path / "source"
    expected = quantized(dense, source, load_in_4bit=True, bnb_4bit_quant_type=kind, **settings)
    result = qconvert.convert(source, "dense", tmp_path / "out", dtype="float32")
    found = dense_weights(tmp_path / "out")
    assert result.verification.layers == len(expected) >= 6
    assert all(np.array_equal(found[name], weight) for name, weight in expected.items())


def test_8_bits(dense, tmp_path):
    expected = quantized(dense, tmp_path / "source", load_in_8bit=True)
    assert qconvert.convert(tmp_path / "source", "compressed-tensors", tmp_path / "out").plan.exact
    found = dense_weights(tmp_path / "out")
    assert len(expected) == 7
    for name, weight in expected.items():  # It divides by 127 last, and so rounds otherwise.
        np.testing.assert_allclose(found[name], weight, rtol=2**-22)
