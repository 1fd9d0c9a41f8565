"""Checkpoints as five tools wrote them, against each tool's own decoding."""

import hashlib
import json
import shutil

import numpy as np
import pytest
from models import (
    REAL,
    REAL_NAMES,
    codes_of,
    dense_weights,
    load_tensors,
    needs_real,
    open_checkpoint,
)

import qconvert

# Whether GGUF holds a model depends on its tokenizer too, and has tests of its own.
PACKED = {found.name for found in qconvert.formats()} - {"dense", "gguf"}
WITH_ORDER = {"gptq", "gptq-v2", "compressed-tensors"}
ANY_WIDTH = WITH_ORDER | {"mlx"}
FOUR_BIT = ANY_WIDTH | {"exllama", "awq", "awq-gemv", "awq-gemv-fast"}
MARLIN = {"marlin", "awq-marlin"}


def formats_that_hold(name):
    """Worked out from each checkpoint's settings, not from the planner."""
    if "actorder" in name:
        return WITH_ORDER | {"exllama"}
    if any(word in name for word in ("8b", "w8", "dynamic")):
        return ANY_WIDTH
    if "channel" in name:
        return FOUR_BIT | MARLIN | {"qserve"}
    narrow = any(word in name for word in ("qwen", "mixtral"))
    return FOUR_BIT | (MARLIN if name.endswith("g128-sym") and not narrow else set())


def assert_decodes_as_expected(path, name):
    weights = dense_weights(path)
    for module, expected in json.loads((REAL / f"{name}.expected.json").read_text())[
        "modules"
    ].items():
        canonical = np.ascontiguousarray(weights[module] + 0.0, "<f4")
        assert hashlib.sha256(canonical).hexdigest() == expected["sha256"], module


@pytest.mark.parametrize("name", REAL_NAMES)
def test_every_exact_conversion(name, tmp_path):
    source = REAL / name
    others = {
        n: t for n, t in load_tensors(source).items() if n in open_checkpoint(source).model.tensors
    }
    for target in sorted(PACKED - formats_that_hold(name)):
        with pytest.raises(qconvert.NoRouteError):
            qconvert.convert(source, target, tmp_path / target)
    assert not any(tmp_path.iterdir())

    for target in sorted(formats_that_hold(name) | {"dense"}):
        output, dtype = tmp_path / target, "float32" if target == "dense" else None
        adds_activations = target == "qserve"
        plan = qconvert.convert(
            source, target, output, dtype=dtype, allow_lossy=adds_activations
        ).plan
        rounds_zeros = (
            target in ("awq-gemv-fast", "qserve") and "asymmetric" in plan.routes[0].target
        )
        assert plan.fidelity == ("rounded-once" if rounds_zeros else "exact")
        assert_decodes_as_expected(output, name)
        assert qconvert.verify(source, output).exact == plan.exact
        written = load_tensors(output)
        for tensor, values in others.items():
            if tensor.endswith(".bias") and "autogptq-4b" in name:
                assert tensor not in written and not values.any()
            elif tensor == "lm_head.weight" and target == "mlx" and tensor not in written:
                assert written["model.embed_tokens.weight"].tobytes() == values.tobytes()
            else:
                assert written[tensor].tobytes() == values.tobytes()
        if target != "dense":
            assert not qconvert.inspect(output).warnings


@needs_real
def test_the_main_job(cli, tmp_path):
    source = REAL / "gptqmodel-v1-4b-g128-sym" / "model.safetensors"
    run = cli(source, "--to", "marlin", "-o", tmp_path / "out")
    assert run.status == 0
    assert "gptq -> marlin (exact)" in run.out and "7 of 7 layers" in run.out
    assert (tmp_path / "out/tokenizer.json").read_bytes() == source.with_name(
        "tokenizer.json"
    ).read_bytes()


@needs_real
def test_zero_points_of_0_are_read_as_their_producer_meant():
    borrowed = qconvert.inspect(REAL / "gptqmodel-v1-4b-g128-asym-zero0").warnings
    assert codes_of(borrowed) == {"zero-of-0"} and "gptq:borrow" in borrowed[0].message
    assert "damaged-zeros" in codes_of(
        qconvert.inspect(REAL / "autogptq-4b-g128-asym-zero0").warnings
    )


@pytest.mark.parametrize("name", REAL_NAMES)
def test_weights_alone_are_read_rightly_or_not_at_all(name, tmp_path):
    for file in (REAL / name).glob("*.safetensors"):
        shutil.copy(file, tmp_path)
    if "gptqmodel" in name and "asym" in name:  # AutoGPTQ names itself in the file.
        with pytest.raises(qconvert.InputError, match="--from gptq or --from gptq-v2"):
            qconvert.inspect(tmp_path)
    else:
        assert_decodes_as_expected(tmp_path, name)
