"""What was written against a release, or stored with one, keeps working.

Each folder here was made by record.py with that release installed, and never changes.
"""

import json
import shutil
from pathlib import Path

import pytest
import surface
from models import Q_PROJ, edit_tensors, load_tensors
from record import SOURCE_FINGERPRINT

import qconvert
from qconvert.storage.source import LocalSource

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/python.json"))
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


def test_python_names_and_signatures(release):
    today = surface.python_names()
    for name, then in recorded(release, "python").items():
        assert name in today
        if isinstance(then, list):
            now = today[name]
            assert set(then) <= set(now), name
            assert positional(now)[: len(positional(then))] == positional(then), name
            assert all("=" in added for added in set(now) - set(then) - {"*"}), name
        elif then is not None:
            assert today[name] == then, name


@pytest.mark.parametrize("name", ["Setting", "Geometry", "TwoLevel", "Claim"])
def test_tuples_that_are_unpacked_by_position_do_not_grow(name, release):
    name = f"qconvert.plugin.{name}"
    assert surface.python_names()[name] == recorded(release, "python")[name]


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


@pytest.mark.parametrize("output", OUTPUTS)
def test_stored_outputs_verify_against_their_receipts(output, stored):
    source = OUTPUTS[output][0]
    report = qconvert.verify(source, output)
    assert report.hashes_checked == len(load_tensors(stored / output))
    if output != "dense":
        assert qconvert.check(output).hashes_checked == report.hashes_checked


@pytest.mark.parametrize("output", OUTPUTS)
def test_the_same_conversion_writes_the_same_tensors(output, stored):
    source, arguments = OUTPUTS[output]
    again = stored / f"again-{output}"
    qconvert.convert(source, output=again, **arguments)
    then, now = (
        {name: tensor.tobytes() for name, tensor in load_tensors(path).items()}
        for path in (stored / output, again)
    )
    assert now == then


def test_an_interrupted_run_is_finished(stored):
    resumed = qconvert.convert("asymmetric", "awq", "interrupted")
    assert resumed.resumed_layers == resumed.verification.layers == 7
    assert qconvert.verify("asymmetric", "interrupted").exact
    assert not list(stored.glob(".*partial"))


def test_an_interrupted_run_of_another_source_is_not_kept(stored):
    edit_tensors(stored / "asymmetric", lambda tensors: tensors[f"{Q_PROJ}.qweight"].fill(5))
    assert qconvert.convert("asymmetric", "awq", "interrupted").resumed_layers == 0
    assert qconvert.verify("asymmetric", "interrupted").exact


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
