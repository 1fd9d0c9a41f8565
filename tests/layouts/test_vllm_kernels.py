"""`--kernels vllm`: against stand-ins with each release's schemas, and on a GPU against vLLM."""

import sys
from functools import cache
from importlib.util import find_spec
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from models import DOWN_PROJ, layout, make_model, random_layer

import qconvert
from qconvert.layouts import vllm_kernels
from qconvert.model.spec import LayerSpec
from qconvert.verifier.engine_kernels import SecondOpinion, open_gemms
from qconvert.verifier.layers import Verifier
from qconvert.verifier.products import Packed

AWQ = (
    "Tensor _in_feats, Tensor _kernel, Tensor _scaling_factors, Tensor _zeros, SymInt split_k_iters"
)
MARLIN = (
    "Tensor a, Tensor? c_or_none, Tensor b_q_weight, Tensor? b_bias_or_none, Tensor b_scales, {}"
    "Tensor? global_scale, Tensor? b_zeros_or_none, {}Tensor workspace, int b_type_id, "
    "SymInt size_m, SymInt size_n, SymInt size_k, {}bool use_atomic_add, bool use_fp32_reduce, "
    "bool is_zp_float"
)
GPTQ = (
    "Tensor a, Tensor b_q_weight, Tensor b_gptq_qzeros, Tensor b_gptq_scales, {}"
    "bool use_exllama, bool use_v2_format, int bit"
)
SCHEMAS = {
    "0.26.0": {
        "awq_gemm": AWQ,
        "gptq_gemm": GPTQ.format("Tensor b_g_idx, "),
        "gptq_shuffle": "Tensor(a!) q_weight, Tensor q_perm, int bit",
        "marlin_gemm": MARLIN.format(
            "Tensor? a_scales, ",
            "Tensor? g_idx_or_none, Tensor? perm_or_none, ",
            "bool is_k_full, ",
        ),
    },
    "0.35.0": {
        "awq_gemm": AWQ,
        "gptq_gemm": GPTQ.format(""),
        "gptq_shuffle": "Tensor(a!) q_weight, int bit",
        "marlin_gemm": MARLIN.format("", "", ""),
    },
}
SCHEMAS["0.36.0"] = {name: SCHEMAS["0.35.0"][name] for name in ("awq_gemm", "marlin_gemm")}
SCHEMAS["9.0"] = SCHEMAS["0.35.0"] | {"awq_gemm": f"{AWQ}, int novelty"}
TYPES = {"uint4b8": (4, True), "uint8b128": (8, True), "uint4": (4, False)}

# The format, the layer's settings, and the kernel that takes it in 0.26 and in 0.35.
M, G, A = "marlin_gemm", "gptq_gemm", "awq_gemm"
CASES = [
    ("marlin", {}, M, M),
    ("marlin", {"group_size": -1}, M, M),
    ("awq-marlin", {}, M, M),
    ("marlin-runtime", {"group_size": 32, "symmetric": False}, M, M),
    ("compressed-tensors", {"group_size": 64, "scale_dtype": "bfloat16"}, M, M),
    ("compressed-tensors", {"symmetric": False, "zero_of_0": True}, M, M),
    ("compressed-tensors", {"symmetric": False, "group_size": -1}, M, M),
    ("compressed-tensors", {"bits": 8, "group_size": -1}, M, M),
    ("compressed-tensors", {"bits": 8, "inputs": 192, "group_size": 32}, M, M),
    ("gptq", {}, G, G),
    ("gptq", {"group_size": -1, "outputs": 96, "inputs": 160}, G, G),
    ("gptq", {"bits": 8, "symmetric": False, "scale_dtype": "bfloat16"}, G, G),
    ("gptq", {"bits": 2, "group_size": 64, "symmetric": False}, G, None),
    ("gptq", {"bits": 3}, G, None),
    ("gptq", {"act_order": True, "group_size": 32}, G, None),
    ("gptq-v2", {"symmetric": False, "zero_of_0": True}, G, G),
    ("awq", {"symmetric": False, "zero_of_0": True}, A, A),
    ("awq", {"group_size": 32, "outputs": 64, "inputs": 96}, A, A),
    ("awq", {"group_size": -1}, A, A),
    ("awq", {"outputs": 72}, None, None),
    ("awq-gemv", {}, None, None),
    ("compressed-tensors", {"bits": 3}, None, None),
    ("compressed-tensors", {"bits": 8, "symmetric": False}, None, None),
    ("gptq", {"inputs": 160}, None, None),
]


def product(x, format, spec, **tensors):
    assert all(t.is_contiguous() and t.dtype in (x.dtype, torch.int32) for t in tensors.values())
    arrays = {
        name: (t.float() if t.is_floating_point() else t).numpy() for name, t in tensors.items()
    }
    weights = layout(format).unpack(arrays, spec).weights()
    return (x.float() @ torch.from_numpy(weights)).to(x.dtype)


def spec_of(x, scales, bits, **facts):
    groups, outputs = scales.shape
    return LayerSpec(
        x.shape[1], outputs, bits, x.shape[1] // groups, scale_dtype="float32", **facts
    )


def marlin_gemm(a, b_q_weight, b_scales, b_zeros_or_none, b_type_id, workspace, **rest):
    bits, symmetric = list(TYPES.values())[b_type_id]
    spec = spec_of(a, b_scales, bits, symmetric=symmetric)
    assert (rest["size_m"], rest["size_k"], rest["size_n"]) == (len(a), *spec.shape)
    assert workspace.numel() and not workspace.any() and not rest["is_zp_float"]
    assert (b_zeros_or_none is None) == symmetric
    zeros = {} if symmetric else {"zp": b_zeros_or_none}
    return product(a, "marlin-runtime", spec, B=b_q_weight, s=b_scales, **zeros)


def gptq_shuffle(q_weight, **rest):
    q_weight.bitwise_not_()  # Any change will do that only the GEMM undoes.


def gptq_gemm(a, b_q_weight, b_gptq_qzeros, b_gptq_scales, use_exllama, use_v2_format, bit, **rest):
    assert use_exllama and a.dtype == torch.float16
    tensors = {"qweight": ~b_q_weight, "qzeros": b_gptq_qzeros, "scales": b_gptq_scales}
    order = rest.get("b_g_idx", ())
    spec = spec_of(a, b_gptq_scales, bit, act_order=len(order) > 0)
    if spec.act_order:
        tensors["g_idx"] = (order.argsort() // spec.group_size).int()
    return product(a, "gptq-v2" if use_v2_format else "gptq", spec, **tensors)


def awq_gemm(_in_feats, _kernel, _scaling_factors, _zeros, split_k_iters):
    assert _in_feats.dtype == torch.float16 and split_k_iters > 0
    spec = spec_of(_in_feats, _scaling_factors, 4)
    return product(_in_feats, "awq", spec, qweight=_kernel, qzeros=_zeros, scales=_scaling_factors)


@cache
def operators(version):
    """Registered with torch, which then checks every call against the schema."""
    namespace = f"vllm_{version.replace('.', '_')}"
    library = torch.library.Library(namespace, "DEF")
    for name, parameters in SCHEMAS[version].items():
        library.define(f"{name}({parameters}) -> {'()' if 'shuffle' in name else 'Tensor'}")
        names = [parameter.split()[-1] for parameter in parameters.split(",")]

        def run(*values, name=name, names=names):
            return globals()[name](**dict(zip(names, values, strict=True)))

        library.impl(name, run, "CPU")
    return library, getattr(torch.ops, namespace)


@pytest.fixture
def install(monkeypatch):
    def install(version, gpu=True):
        types = SimpleNamespace(**{name: SimpleNamespace(id=i) for i, name in enumerate(TYPES)})
        module = SimpleNamespace(__version__=version, scalar_types=types)
        for name in ("vllm", "vllm._C_stable_libtorch", "vllm.scalar_type"):
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(torch.ops, "_C", operators(version)[1])
        if gpu:
            monkeypatch.setattr(vllm_kernels, "_cuda_device", lambda _: torch.device("cpu"))
            monkeypatch.setattr(vllm_kernels, "_multiprocessors", lambda _: 132)

    return install


def packed_layer(format, settings):
    layer = random_layer(**settings)
    return Packed(layout(format), layer.spec, layout(format).pack(layer))


def assert_runs_on(kernel, packed):
    before = {name: tensor.tobytes() for name, tensor in packed.tensors.items()}
    opinion = SecondOpinion(open_gemms("vllm", 0))
    verifier = Verifier(engine_kernels=opinion)
    verifier.ask_engine("layer", packed)
    assert (
        f"{kernel} on 1 layer" if kernel else "takes 1 layer [layer]"
    ) in verifier.report().method
    assert before == {name: tensor.tobytes() for name, tensor in packed.tensors.items()}


@pytest.mark.parametrize(
    ("format", "settings", "kernel"),
    [
        ("gptq", {}, M),
        ("gptq-v2", {"symmetric": False, "zero_of_0": True}, M),
        ("gptq", {"bits": 8, "scale_dtype": "bfloat16"}, M),
        ("gptq", {"bits": 3}, None),
        ("gptq", {"act_order": True}, None),
        ("awq", {}, A),
    ],
)
def test_without_exllama_gptq_is_repacked_for_marlin(format, settings, kernel, install):
    install("0.36.0")
    assert_runs_on(kernel, packed_layer(format, settings))


@pytest.mark.parametrize("version", ["0.26.0", "0.35.0"])
@pytest.mark.parametrize(("format", "settings", "old", "new"), CASES)
def test_each_layout_reaches_its_kernel(install, version, format, settings, old, new):
    install(version)
    assert_runs_on(old if version == "0.26.0" else new, packed_layer(format, settings))


def test_all_three_commands_say_which_layers_ran(install, tmp_path):
    install("0.35.0")
    source, output = (
        make_model(tmp_path / "in", overrides={"down_proj": {"bits": 3}}),
        tmp_path / "o",
    )
    said = f"vLLM 0.35.0's marlin_gemm on 6 layers; no vLLM 0.35.0 GEMM takes 1 layer [{DOWN_PROJ}]"
    conversion = qconvert.convert(source, "compressed-tensors", output, kernels="vllm")
    assert qconvert.verify(source, output, kernels="vllm").verification.method.endswith(said)
    assert qconvert.check(output, kernels="vllm").verification.method.endswith(said)
    assert conversion.verification.method.endswith(said)


@pytest.mark.parametrize("factor", [1.02, float("nan")])
def test_a_kernel_that_disagrees_fails_the_run(install, cli, tmp_path, monkeypatch, factor):
    install("0.26.0")
    source, right = make_model(tmp_path / "in"), awq_gemm
    monkeypatch.setitem(globals(), "awq_gemm", lambda **operands: right(**operands) * factor)
    run = cli(source, "--to", "awq", "--kernels", "vllm", "-o", tmp_path / "out")
    assert run.status == 1 and "awq_gemm is" in run.err and not (tmp_path / "out").exists()
    (finding,) = qconvert.check(make_model(tmp_path / "awq", "awq"), kernels="vllm").findings
    assert (finding.code, len(finding.layers)) == ("kernel-mismatch", 7)


@pytest.mark.parametrize(
    "command", [("absent", "--to", "awq"), ("verify", "absent", "absent"), ("check", "absent")]
)
def test_a_missing_or_unusable_vllm_is_reported_first(install, cli, monkeypatch, command):
    def outcome(*options):
        run = cli(*command, *options)
        assert len(run.err.strip().splitlines()) == 1
        return run.status, run.err

    monkeypatch.setitem(sys.modules, "vllm", None)
    status, message = outcome("--kernels", "vllm")
    assert status == 2 and "needs vllm" in message
    install("0.35.0", gpu=False)
    status, message = outcome("--kernels", "vllm", "--gpu", 99)
    assert status == 4 and "need an NVIDIA GPU" in message
    install("9.0")
    status, message = outcome("--kernels", "vllm")
    assert status == 4 and "awq_gemm has a parameter, novelty" in message
    assert "Choose from: vllm" in outcome("--kernels", "sglang")[1]
    assert "--verify off" in outcome("--kernels", "vllm", "--verify", "off")[1]


@pytest.mark.gpu
@pytest.mark.skipif(not find_spec("vllm"), reason="needs vLLM")
class TestRealKernels:
    @pytest.mark.parametrize(("format", "settings", "old", "new"), CASES)
    def test_each_layout(self, format, settings, old, new):
        is_old = open_gemms("vllm", 0).name.startswith("vLLM 0.26")
        assert_runs_on(old if is_old else new, packed_layer(format, settings))

    @pytest.mark.parametrize(
        ("target", "kernel"), [("marlin", M), ("gptq", G), ("awq", A), ("compressed-tensors", M)]
    )
    def test_conversions_at_full_size(self, target, kernel, tmp_path):
        source = make_model(tmp_path / "in", "gptq-v2", hidden=4096, intermediate=14336)
        output = qconvert.convert(source, target, tmp_path / "out", kernels="vllm").output
        report = qconvert.verify(source, output, kernels="vllm")
        assert f"{kernel} on 7 layers" in report.verification.method
        assert qconvert.check(output, engine="vllm", kernels="vllm").findings == ()

    @pytest.mark.parametrize("format", ["marlin", "gptq", "awq"])
    def test_another_word_order_is_caught(self, format):
        """Our kernel sees the true bytes, and vLLM's sees neighbouring words exchanged."""
        packed = packed_layer(format, {})
        assert packed.call is not None
        codes = layout(format).markers[0]
        words = packed.tensors[codes]
        packed.tensors[codes] = np.flip(words.reshape(-1, 2), 1).reshape(words.shape)
        with pytest.raises(qconvert.VerificationError, match="off our kernel's product"):
            SecondOpinion(open_gemms("vllm", 0)).require_agreement("layer", packed, 0, None)
