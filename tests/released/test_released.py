"""What was written against a release, or stored with one, keeps working.

Each folder here was made by record.py with that release installed, and never changes.
"""

import json
import re
import shutil
from pathlib import Path

import gguf
import pytest
import surface
from models import load_tensors
from record import OTHER_OUTPUTS, SOURCE_FINGERPRINT

import qconvert
from qconvert.storage.source import LocalSource

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))
ROOT = Path(__file__).parents[2]
FIRST_RELEASE = Path(__file__).with_name("ec56ca2")
# Each stored output, with its source and the arguments that made it.
OUTPUTS = {
    "sharded": ("source", {"to": "gptq-v2", "max_shard_size": "8kB"}),
    "lossy": ("source", {"to": "awq", "allow_lossy": True}),
    "single.safetensors": ("asymmetric", {"to": "compressed-tensors"}),
    "dense": ("asymmetric", {"to": "dense"}),
    "scaled-zeros": ("asymmetric", {"to": "awq-gemv-fast"}),
    "folded": ("foldable", {"to": "awq"}),
}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def stored(release, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(release / "stored", tmp_path / "stored"))
    return tmp_path / "stored"


def recorded(release, part):
    return json.loads((release / f"{part}.json").read_text())


def positional(parameters):
    return parameters[: parameters.index("*")] if "*" in parameters else parameters


def still_fits(then, now):
    if not isinstance(then, list):
        return then in (None, now)
    is_in_order = positional(now)[: len(positional(then))] == positional(then)
    added = set(now) - set(then) - {"*"}
    return set(then) <= set(now) and is_in_order and all("=" in each for each in added)


def test_python_names_and_signatures(release):
    """Only the plugin interface has changed, and each change there has its upgrade step."""
    today, changelog = surface.python_names(), (ROOT / "CHANGELOG.md").read_text()
    for name, then in recorded(release, "python").items():
        if not (name in today and still_fits(then, today[name])):
            _, module, *owner, member = name.split(".")
            assert module in ("plugin", "testing"), name
            is_whole_class = owner and f"qconvert.{module}.{owner[0]}" not in today
            assert re.search(rf"[`.]{owner[0] if is_whole_class else member}[`(]", changelog), name


def test_commands_and_flags(release):
    today = surface.command_options()
    for command, then in recorded(release, "options").items():
        assert today[command]["arguments"] == then["arguments"]
        assert then["flags"].items() <= today[command]["flags"].items()


def test_exit_statuses_and_json_keys(release, stored, cli):
    for command, then in recorded(release, "runs").items():
        run = cli(*command.split(), "--json")
        assert run.status == then["status"], command
        assert set(then["keys"]) <= surface.key_paths(run.json), command


@pytest.fixture(params=OUTPUTS | OTHER_OUTPUTS)
def conversion(request, stored):
    """A stored output, its source, and the arguments that made it."""
    if not (stored / request.param).exists():
        pytest.skip("that release could not write it")
    return request.param, *(OUTPUTS | OTHER_OUTPUTS)[request.param]


def stored_bytes(path):
    if path.suffix == ".gguf":
        return {tensor.name: tensor.data.tobytes() for tensor in gguf.GGUFReader(path).tensors}
    return {name: tensor.tobytes() for name, tensor in load_tensors(path).items()}


def test_stored_outputs_verify_against_their_receipts(conversion, stored):
    output, source, _ = conversion
    report = qconvert.verify(source, output)
    assert report.hashes_checked == len(stored_bytes(stored / output))
    assert qconvert.check(output).hashes_checked == report.hashes_checked


def test_the_same_conversion_writes_the_same_tensors(conversion, stored):
    output, source, arguments = conversion
    qconvert.convert(source, output=f"again-{output}", **arguments)
    assert stored_bytes(stored / f"again-{output}") == stored_bytes(stored / output)


def test_a_journal_of_another_version_is_discarded_and_the_work_redone(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FIRST_RELEASE / "stored", tmp_path / "stored"))
    assert qconvert.convert("asymmetric", "awq", "interrupted").resumed_layers == 0
    assert qconvert.verify("asymmetric", "interrupted").exact
    assert not list(Path().glob(".*partial"))


def test_a_batch_skips_its_stored_output(stored, monkeypatch):
    monkeypatch.setattr(LocalSource, "fingerprint", lambda _: SOURCE_FINGERPRINT)
    then = json.loads((stored / "batch/jobs.report.json").read_text())
    report = qconvert.batch("jobs.yaml")
    conversion = report.jobs[0]
    assert (conversion.status, conversion.verified_layers) == ("skipped", 7)
    assert not report.failed
    assert surface.key_paths(then) <= surface.key_paths(json.loads(json.dumps(report.to_dict())))


def test_a_batch_replaces_its_stored_output_once_the_source_changes(stored):
    assert [job.status for job in qconvert.batch("jobs.yaml").jobs] == ["converted", "checked"]


def test_a_file_added_to_a_stored_output_stays(stored, monkeypatch):
    added = stored / "batch/asymmetric-awq/README.md"
    added.write_text("mine")
    with monkeypatch.context() as patch:
        patch.setattr(LocalSource, "fingerprint", lambda _: SOURCE_FINGERPRINT)
        assert qconvert.batch("jobs.yaml").jobs[0].status == "skipped"
    assert qconvert.batch("jobs.yaml").jobs[0].status == "converted"
    assert added.read_text() == "mine"
