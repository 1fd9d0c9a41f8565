"""A GPU that cannot be used, from the start or from some call on, behind a mock of its driver."""

import ctypes
import itertools
import json
import re
import threading

import numpy as np
import pytest
from models import load_tensors, make_model

import qconvert
from qconvert import _native
from qconvert.packing import gpu, nvrtc
from qconvert.packing.gpu_relay import Relay
from qconvert.verifier import gemm

driver = pytest.importorskip("cuda.bindings.driver")
Status = driver.CUresult
NAME = "Mock GPU"


class MockDriver:
    """Its device memory is host memory, and its kernels are the CPU's."""

    def __init__(self):
        self.start_status, self.version, self.capability = 0, 99_000, (9, 0)
        self.failures, self._memory = {}, {}

    def fail(self, function, status, after=0):
        self.failures[function] = itertools.chain([None] * after, itertools.repeat(status))

    def install(self, monkeypatch):
        def copy(to, origin, size, stream):
            ctypes.memmove(to, origin, size)

        def ignore(*arguments):
            return 0

        functions = {
            "cuDeviceGetName": lambda *_: NAME.encode(),
            "cuDeviceGetAttribute": lambda key, _: self.capability["MINOR" in key.name],
            "cuDriverGetVersion": lambda: self.version,
            "cuMemAlloc": self._allocate,
            "cuMemsetD8Async": lambda to, byte, size, _: ctypes.memset(to, byte, size),
            "cuMemAllocHost": self._allocate,
            "cuMemFree": self._memory.pop,
            "cuMemcpyHtoDAsync": copy,
            "cuMemcpyDtoHAsync": copy,
        }
        others = (
            *("cuDeviceGet", "cuDevicePrimaryCtxRetain", "cuCtxPushCurrent", "cuCtxPopCurrent"),
            *("cuModuleLoadData", "cuModuleGetFunction", "cuLaunchKernel"),
            *("cuStreamCreate", "cuStreamSynchronize", "cuStreamDestroy"),
            *("cuMemHostRegister", "cuMemHostUnregister"),
        )
        for name, function in (dict.fromkeys(others, ignore) | functions).items():
            monkeypatch.setattr(driver, name, self._with_status(name, function))
        monkeypatch.setattr(gpu, "_start_driver", lambda: (self.start_status, 1))
        monkeypatch.setattr(nvrtc, "cubin", lambda *_: b"")
        start = gpu.Gpu.start

        def start_twin(device, job, addresses, stream):
            start(device, job, addresses, stream)
            source, _, function = job.kernels[0]
            rows, (inputs, outputs, *_) = job.grid[2] * gemm.GPU_ROWS, job.sizes
            x = view(addresses[-2], np.float16, (rows, inputs)).astype(np.float32)
            y = view(addresses[-1], np.float64, (rows, outputs))
            kernel = function if source == "rows" else source
            _native.gemm(kernel, job.operands(addresses[:-2]), x, y)

        monkeypatch.setattr(gpu.Gpu, "start", start_twin)

    def _allocate(self, size):
        block = ctypes.create_string_buffer(size)
        self._memory[ctypes.addressof(block)] = block
        return ctypes.addressof(block)

    def _with_status(self, name, function):
        def call(*arguments):
            failure = next(self.failures.get(name, iter(())), None)
            if isinstance(failure, Exception):
                raise failure
            return (failure, None) if failure else (Status.CUDA_SUCCESS, function(*arguments))

        return call


def view(address, dtype, shape):
    data = (ctypes.c_uint8 * (np.dtype(dtype).itemsize * shape[0] * shape[1])).from_address(address)
    return np.frombuffer(data, dtype).reshape(shape)


@pytest.fixture
def mock(monkeypatch):
    mock = MockDriver()
    mock.install(monkeypatch)
    gpu.open_gpu.cache_clear()
    yield mock
    gpu.open_gpu.cache_clear()


@pytest.fixture
def source(tmp_path, monkeypatch):
    """Its layers go one by one, and the later ones need more memory than the first."""
    monkeypatch.setattr("qconvert.writer.units._LONGEST_RUN", 1)
    return make_model(tmp_path / "source", blocks=2, intermediate=512)


def cause(warnings):
    (message,) = (warning.message for warning in warnings if warning.code == "gpu-unusable")
    return message


def old_driver(mock):
    mock.version = 11_080
    mock.fail("cuModuleLoadData", Status.CUDA_ERROR_INVALID_IMAGE)


CAUSES = {
    "too old: it runs CUDA 11.8": old_driver,
    "(sm_990) is too new for NVRTC": lambda mock: setattr(mock, "capability", (99, 0)),
    "below 8.0": lambda mock: setattr(mock, "capability", (7, 5)),
    "differ in version": lambda mock: setattr(mock, "start_status", 803),
    "out of memory (cuDevicePrimaryCtxRetain": lambda mock: mock.fail(
        "cuDevicePrimaryCtxRetain", Status.CUDA_ERROR_OUT_OF_MEMORY
    ),
    "out of memory (cuMemAlloc ": lambda mock: mock.fail(
        "cuMemAlloc", Status.CUDA_ERROR_OUT_OF_MEMORY
    ),
    "no such function": lambda mock: mock.fail("cuStreamCreate", RuntimeError("no such function")),
}


def test_a_gpu_that_works_is_used_without_a_word(mock, source):
    result = qconvert.convert(source, "awq")
    assert (result.verification.device, result.plan.warnings) == (NAME, ())


def test_forks_do_not_wait_for_an_optional_gpu(mock, source, forking, monkeypatch):
    """It opens only once the first layers are done, and then takes the rest."""
    halfway, opened, start = threading.Event(), threading.Event(), gpu._start_driver
    monkeypatch.setattr(gpu, "_start_driver", lambda: halfway.wait(30) and start())
    serve = Relay._serve_until
    monkeypatch.setattr(Relay, "_serve_until", lambda *both: opened.set() or serve(*both))

    def progress(done, total):
        if done > total / 3:
            halfway.set()
            opened.wait(30)

    forking()
    result = qconvert.convert(source, "awq", progress=progress, workers=2)
    assert (result.verification.device, result.verification.layers) == (f"{NAME} and cpu", 14)


def test_a_driver_without_a_gpu_is_no_cause_for_a_warning(mock, source, monkeypatch):
    monkeypatch.setattr(gpu, "_start_driver", lambda: (int(Status.CUDA_ERROR_NO_DEVICE), 0))
    result = qconvert.convert(source, "awq")
    assert (result.verification.device, result.plan.warnings) == ("cpu", ())


@pytest.mark.parametrize("said", CAUSES)
def test_auto_falls_back_and_gives_the_cause(cli, mock, source, tmp_path, said):
    CAUSES[said](mock)
    converted = qconvert.convert(source, "awq", tmp_path / "out")
    verified, checked = qconvert.verify(source, tmp_path / "out"), qconvert.check(source)
    for warnings in (converted.plan.warnings, verified.warnings, checked.findings):
        assert said in cause(warnings)
    for report in (converted, verified, checked):
        assert report.verification.device == "cpu" and NAME not in report.verification.method
    assert converted.verification.layers == 14 and checked.passed
    assert said in cli("verify", source, tmp_path / "out").out


@pytest.mark.parametrize("said", CAUSES)
def test_a_gpu_that_was_asked_for_is_not_replaced(cli, mock, source, tmp_path, said):
    CAUSES[said](mock)
    result = cli(source, "--to", "awq", "-o", tmp_path / "out", "--verify", "gpu")
    assert result.status == 4 and said in result.err and "--verify cpu" in result.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("function", "after"), [("cuLaunchKernel", 9), ("cuModuleLoadData", 1), ("cuMemAlloc", 1)]
)
def test_a_failure_in_mid_run_is_reported_with_the_layers_of_each_device(
    mock, source, tmp_path, monkeypatch, function, after
):
    monkeypatch.setattr("qconvert.verifier.parallel.worker_count", lambda: 1)
    mock.fail(function, Status.CUDA_ERROR_OUT_OF_MEMORY, after)
    result = qconvert.convert(source, "awq", tmp_path / "out")
    assert "out of memory" in cause(result.plan.warnings)
    verification = result.verification
    assert (verification.layers, verification.device) == (14, f"{NAME} and cpu")
    if function == "cuLaunchKernel":  # Two products a layer, so the fifth layer has one of each.
        assert re.findall(r"on (.+?) for (\d+) layers", verification.method) in (
            [(NAME, "5"), ("the CPU", "10")],
            [("the CPU", "10"), (NAME, "5")],
        )
    receipt = json.loads((tmp_path / "out/qconvert.json").read_text())
    assert receipt["verification"] == vars(verification) and result.resumed_layers == 0


def test_a_lossy_conversion_falls_back_to_the_same_weights(mock, tmp_path):
    source = make_model(tmp_path / "source", symmetric=False)
    mock.fail("cuLaunchKernel", Status.CUDA_ERROR_LAUNCH_FAILED)
    for mode in ("auto", "cpu"):
        qconvert.convert(source, "marlin", tmp_path / mode, allow_lossy=True, verify=mode)
    np.testing.assert_equal(load_tensors(tmp_path / "auto"), load_tensors(tmp_path / "cpu"))


def test_a_failure_at_any_product_of_a_folded_model_is_survived(mock, tmp_path):
    """The whole MLP is probed after its layers, so the last failures come there."""
    source = make_model(tmp_path / "source", overrides={"down_proj": {"act_order": True}})
    for after in itertools.count(0, 3):
        mock.fail("cuLaunchKernel", Status.CUDA_ERROR_LAUNCH_FAILED, after)
        result = qconvert.convert(source, "awq", tmp_path / f"out-{after}")
        if not any(warning.code == "gpu-unusable" for warning in result.plan.warnings):
            break
    assert result.plan.restructuring and after > 14 + 3


@pytest.mark.parametrize("staging_bytes", [4096, gpu.STAGING_BYTES])
def test_forks_reach_the_gpu_through_their_parent(
    mock, source, monkeypatch, forking, staging_bytes
):
    for module in ("gpu", "gpu_relay"):
        monkeypatch.setattr(f"qconvert.packing.{module}.STAGING_BYTES", staging_bytes)
    forks = forking()
    result = qconvert.convert(source, "awq")
    assert forks and (result.verification.device, result.verification.layers) == (NAME, 14)
    assert not mock._memory


def test_a_failure_under_forks_is_reported_by_their_parent(cli, mock, source, tmp_path, forking):
    forks = forking()
    mock.fail("cuLaunchKernel", Status.CUDA_ERROR_LAUNCH_FAILED, after=9)
    result = qconvert.convert(source, "awq", tmp_path / "out")
    assert forks and "LAUNCH_FAILED" in cause(result.plan.warnings)
    assert (result.verification.layers, result.verification.device) == (14, f"{NAME} and cpu")
    asked = cli(source, "--to", "awq", "-o", tmp_path / "asked", "--verify", "gpu")
    assert asked.status == 4 and "--verify cpu" in asked.err
