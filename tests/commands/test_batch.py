# ruff: noqa: F811  (fixtures are imported by name)
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest
from hub_server import TOKEN, contents, hub, stall  # noqa: F401
from models import edit_tensors, make_model, relabel

import qconvert
from qconvert.commands.batch import local, records


@pytest.fixture
def manifest(tmp_path):
    def write(*jobs):
        lines = ["version: 1", "output_folder: out", "jobs:", *(f"  - {{{job}}}" for job in jobs)]
        (tmp_path / "m.yaml").write_text("\n".join(lines))
        return tmp_path / "m.yaml"

    return write


def statuses(report):
    return [job.status for job in report.jobs]


def flip_last_bit(path):
    data = path.read_bytes()
    path.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))


def test_200_jobs_with_3_broken(cli, manifest, tmp_path, monkeypatch):
    for number in range(199):
        make_model(tmp_path / "models" / f"{number:03}", seed=number, symmetric=number != 7)
    (tmp_path / "models/100/model.safetensors").write_bytes(b"not a model")
    file = manifest("source: models/*, to: marlin", "source: models/gone, to: marlin")

    started = time.monotonic()
    result = cli("batch", file, "--jobs", 2)
    assert time.monotonic() - started < 60
    assert result.status == 1
    assert "200 jobs: 197 converted, 3 failed" in result.out
    jobs = json.loads((tmp_path / "out/m.report.json").read_text())["jobs"]
    failures = {job["source"]: job["error"] for job in jobs if job["error"]}
    assert {source: error["kind"] for source, error in failures.items()} == {
        "models/007": "no-route",
        "models/100": "input",
        "models/gone": "input",
    }
    assert all(error["message"].splitlines()[0] in result.out for error in failures.values())
    assert (tmp_path / "out/m.report.md").read_text().count("| converted |") == 197
    receipts = [json.loads(path.read_text()) for path in tmp_path.glob("out/*/qconvert.json")]
    assert [receipt["verification"]["layers"] for receipt in receipts] == [7] * 197

    def written():
        return {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/*-marlin/*")}

    before = written()
    assert Counter(statuses(qconvert.batch(file))) == {"skipped": 197, "failed": 3}
    assert written() == before


@pytest.mark.parametrize(
    "change",
    [
        lambda root: flip_last_bit(root / "out/a-awq/model.safetensors"),
        lambda root: flip_last_bit(root / "out/a-awq/config.json"),
        lambda root: (root / "out/a-awq/tokenizer.json").unlink(),
        lambda root: (root / "out/a-awq/qconvert.json").write_text("{"),
        lambda root: shutil.rmtree(root / "out/a-awq"),
        lambda root: make_model(root / "a", seed=5),
        lambda root: (m := root / "m.yaml").write_text(m.read_text().replace("seed: 1", "seed: 2")),
    ],
    ids=["weights", "config", "tokenizer", "receipt", "output", "source", "options"],
)
def test_a_rerun_redoes_only_what_changed(manifest, tmp_path, change):
    for name in "ab":
        (make_model(tmp_path / name) / "tokenizer.json").write_text("{}")
    file = manifest("source: a, to: awq, seed: 1", "source: b, to: awq")
    qconvert.batch(file)
    change(tmp_path)
    assert statuses(qconvert.batch(file, dry_run=True)) == ["planned", "skipped"]
    assert statuses(qconvert.batch(file)) == ["converted", "skipped"]
    assert qconvert.verify(tmp_path / "a", tmp_path / "out/a-awq").exact


def test_a_model_that_no_batch_wrote_is_kept_unless_forced(manifest, tmp_path):
    make_model(tmp_path / "a")
    theirs = contents(make_model(tmp_path / "out/a-awq", seed=1))
    for _ in range(2):
        (job,) = qconvert.batch(manifest("source: a, to: awq")).jobs
        assert "this batch did not write it" in job.error.message
    assert contents(tmp_path / "out/a-awq") == theirs
    assert statuses(qconvert.batch(manifest("source: a, to: awq, force: true"))) == ["converted"]


@pytest.mark.parametrize("output", ["a-awq", "a.safetensors"])
@pytest.mark.parametrize("with_receipt", [True, False])
def test_a_model_put_in_an_outputs_place_is_kept(output, with_receipt, manifest, tmp_path):
    make_model(tmp_path / "a")
    file, path = manifest(f"source: a, to: awq, output: {output}"), tmp_path / "out" / output
    qconvert.batch(file)
    theirs = make_model(tmp_path / "theirs", "awq", seed=1)
    if with_receipt:
        qconvert.convert(theirs, "awq", path, force=True)
    else:
        shutil.copy(theirs / "model.safetensors", path)
    before = contents(tmp_path / "out")
    for dry_run in (True, False):
        (job,) = qconvert.batch(file, dry_run=dry_run).jobs
        assert "this batch did not write it" in job.error.message
    after = contents(tmp_path / "out")
    assert all(after[name] == data for name, data in before.items() if "report" not in name)


@pytest.mark.parametrize("force", ["false", "true"])
def test_added_files_cause_no_redo_and_survive_one(force, manifest, tmp_path):
    (make_model(tmp_path / "a") / "chat_template.jinja").write_text("the first source's")
    file, output = manifest(f"source: a, to: awq, force: {force}"), tmp_path / "out/a-awq"
    qconvert.batch(file)
    added = ["README.md", "eval/scores.json", "gguf/model.gguf", "lora.safetensors", ".git/HEAD"]
    for name in added:
        (output / name).parent.mkdir(exist_ok=True)
        (output / name).write_text(name)
    assert statuses(qconvert.batch(file)) == ["skipped"]

    (tmp_path / "a/chat_template.jinja").unlink()
    (output / "qconvert.json").write_text("{")
    for status in ("converted", "skipped"):
        assert statuses(qconvert.batch(file)) == [status]
        assert [(output / name).read_text() for name in added] == added
    assert not (output / "chat_template.jinja").exists()


def test_edits_are_replaced_only_with_force(manifest, tmp_path):
    (make_model(tmp_path / "a") / "generation_config.json").write_text("{}")
    file, output = manifest("source: a, to: awq"), tmp_path / "out/a-awq"
    qconvert.batch(file)
    (output / "generation_config.json").write_text('{"top_k": 5}')
    (job,) = qconvert.batch(file).jobs
    assert job.status == "skipped" and "generation_config.json" in job.warnings[0]

    relabel(output, bits=8)
    edited = contents(output)
    (job,) = qconvert.batch(file).jobs
    assert "edited there: config.json, generation_config.json" in job.error.message
    assert contents(output) == edited
    assert statuses(qconvert.batch(manifest("source: a, to: awq, force: true"))) == ["converted"]
    assert qconvert.check(output).passed


@pytest.mark.parametrize("name", ["LICENSE", "LICENSE/mine.txt"])
def test_an_added_file_does_not_give_way_to_a_new_one(name, manifest, tmp_path):
    make_model(tmp_path / "a")
    file, mine = manifest("source: a, to: awq"), tmp_path / "out/a-awq" / name
    qconvert.batch(file)
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    (tmp_path / "a/LICENSE").write_text("the source's")
    (job,) = qconvert.batch(file).jobs
    assert f"did not write: {name}" in job.error.message and mine.read_text() == "mine"
    qconvert.batch(manifest("source: a, to: awq, force: true"))
    assert (tmp_path / "out/a-awq/LICENSE").read_text() == "the source's"


def test_a_model_that_appears_during_the_conversion_is_kept(manifest, tmp_path, monkeypatch):
    convert = qconvert.convert

    def overtaken(source, output, **options):
        make_model(output, "gptq-v2")
        return convert(source, output=output, **options)

    make_model(tmp_path / "a")
    monkeypatch.setattr(qconvert, "convert", overtaken)
    assert statuses(qconvert.batch(manifest("source: a, to: awq"))) == ["failed"]
    assert qconvert.inspect(tmp_path / "out/a-awq").format == "gptq-v2"


@pytest.mark.parametrize("output", ["a-awq", "a.safetensors"])
def test_an_output_cut_short_is_redone(output, manifest, tmp_path):
    make_model(tmp_path / "a")
    file = manifest(f"source: a, to: awq, output: {output}")
    qconvert.batch(file)
    os.truncate(next(tmp_path.glob("out/**/*.safetensors")), 100_000)
    assert [statuses(qconvert.batch(file))[0] for _ in range(2)] == ["converted", "skipped"]


def test_the_reports_are_an_audit(cli, manifest, tmp_path):
    make_model(tmp_path / "sound", "awq")
    make_model(tmp_path / "refused", symmetric=False)
    relabel(make_model(tmp_path / "misread", symmetric=False), sym=True)
    relabel(make_model(tmp_path / "warned"), desc_act=True)
    (make_model(tmp_path / "unread") / "model.safetensors").write_bytes(b"not a model")
    edit_tensors(make_model(tmp_path / "damaged"), lambda found: found.pop("model.norm.weight"))
    file = manifest(
        "source: [sound, refused, misread, unread], check: true, for: vllm",
        "source: [warned, misread, damaged], check: true",
    )
    for _ in range(2):  # The second time, those that passed come from their records.
        assert "gptq: misreads" in cli("batch", file).out
        jobs = json.loads((tmp_path / "out/m.report.json").read_text())["jobs"]
        assert [(job["format"], job["verdict"], bool(job["fix"])) for job in jobs[:-1]] == [
            ("awq", "loads", False),
            ("gptq", "refuses", True),
            ("gptq", "misreads", True),
            (None, "cannot-open", False),
            ("gptq", "sound", True),
            ("gptq", "mislabelled", True),
        ]
        assert (jobs[-1]["verdict"], jobs[-2]["engines"]["vllm"]) == ("damaged", "misreads")
        assert jobs[4]["warnings"][0].startswith("needless-act-order")
        summary = (tmp_path / "out/m.report.md").read_text()
        assert "| `misread` | gptq | `vllm` |" in summary
        assert f" kB | will misread | `{jobs[2]['fix']}` |" in summary
        assert "| cannot open |" in summary and "needless-act-order" in summary
    assert jobs[4]["status"] == "skipped" and jobs[2]["fix"].endswith("--for vllm")


def test_a_mistake_in_the_last_job_stops_the_first(cli, manifest, tmp_path):
    make_model(tmp_path / "a")
    result = cli("batch", manifest("source: a, to: awq", "source: a, to: nothing"), "--json")
    assert (result.status, result.json["ok"]) == (2, False)
    assert not (tmp_path / "out").exists()


def test_checks_and_engines(manifest, tmp_path):
    make_model(tmp_path / "a")
    relabel(make_model(tmp_path / "b"), bits=8)
    file = manifest("source: [a, b], check: true", "source: a, for: vllm")
    report = qconvert.batch(file)
    assert statuses(report) == ["checked", "failed", "converted"]
    assert "8 bits" in report.jobs[1].error.message
    assert qconvert.check(report.jobs[2].output, engine="vllm").passed
    assert statuses(qconvert.batch(file)) == ["skipped", "failed", "skipped"]


def test_a_dry_run_gives_routes_and_disk_and_writes_nothing(cli, hub, manifest, tmp_path):
    hub.add("org/a", source := make_model(tmp_path / "a"))
    file = manifest("source: org/a, to: [awq, marlin]")
    shown = cli("batch", file, "--dry-run").out
    assert "gptq -> marlin (exact)" in shown
    assert "609.0 kB for outputs, and 3" in shown
    planned = qconvert.batch(file, dry_run=True)
    assert (hub.downloads(), (tmp_path / "out").exists()) == ([], False)
    assert planned.download_size == (source / "model.safetensors").stat().st_size
    qconvert.batch(file)
    written = sum(path.stat().st_size for path in tmp_path.glob("out/*/*.safetensors"))
    assert planned.output_size == pytest.approx(written, rel=0.02)


def test_a_source_is_downloaded_once_and_a_moved_branch_is_redone(hub, manifest, tmp_path):
    hub.add("org/a", make_model(tmp_path / "a"))
    tagged = hub.add("org/a", make_model(tmp_path / "a", seed=1), "1.10")
    file = manifest(
        "source: org/a, revisions: [main, 1.10], to: [awq, marlin]", "source: org/gone, to: awq"
    )
    report = qconvert.batch(file, jobs=4)
    assert statuses(report) == ["converted"] * 4 + ["failed"]
    assert (report.jobs[2].commit, len(hub.downloads())) == (tagged, 2)
    hub.add("org/a", make_model(tmp_path / "a", seed=2))
    assert statuses(qconvert.batch(file))[:4] == ["converted"] * 2 + ["skipped"] * 2


def test_a_failed_push_is_retried_without_converting_again(hub, manifest, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    make_model(tmp_path / "a")
    file = manifest("source: a, to: awq, push_to: 'me/{name}-{target}'")
    hub.fail("/commit/", 403)
    assert statuses(qconvert.batch(file)) == ["failed"]
    (tmp_path / "out/a-awq/notes.txt").write_text("not for the Hub")
    assert [statuses(qconvert.batch(file))[0] for _ in range(2)] == ["pushed", "skipped"]
    repo = hub.repos["me/a-awq"]
    assert "notes.txt" not in repo.files
    assert (repo.private, len(repo.commits)) == (True, 2)
    assert repo.files["model.safetensors"] == contents(tmp_path / "out/a-awq")["model.safetensors"]


def test_a_link_out_of_the_model_is_not_pushed(hub, manifest, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    file = manifest("source: a, to: awq, push_to: me/a")
    (make_model(tmp_path / "a") / "LICENSE").symlink_to(file)
    (job,) = qconvert.batch(file).jobs
    assert "LICENSE is a link" in job.error.message and not hub.repos


def test_a_killed_batch_resumes(hub, manifest, tmp_path):
    make_model(tmp_path / "a")
    hub.add("org/b", make_model(tmp_path / "b", seed=1))
    file = manifest("source: [a, org/b], to: [awq, marlin]")
    begun, go_on = stall(hub, "model.safetensors")
    with subprocess.Popen([sys.executable, "-m", "qconvert", "batch", file, "--jobs=1"]) as first:
        reached = begun.wait(60)
        first.kill()
    go_on.set()
    assert reached
    assert not any(tmp_path.glob("out/b-*"))
    assert statuses(qconvert.batch(file)) == ["skipped"] * 2 + ["converted"] * 2
    assert qconvert.verify(tmp_path / "b", tmp_path / "out/b-awq").exact
    assert not any(tmp_path.glob("out/.*partial"))


def test_a_stop_between_publishing_and_recording_needs_no_force(manifest, tmp_path, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    make_model(tmp_path / "a")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(records.Record, "finish", interrupt)
        qconvert.batch(manifest("source: a, to: awq"), jobs=1)
    assert statuses(qconvert.batch(tmp_path / "m.yaml")) == ["converted"]


def test_jobs_are_spread_over_the_gpus_and_survive_a_bug(manifest, tmp_path, monkeypatch):
    together, used = threading.Barrier(4), []

    def convert(source, gpu, **options):
        used.append(gpu)
        together.wait(10)
        raise KeyError("a bug")

    monkeypatch.setattr(local, "gpu_count", lambda: 2)
    monkeypatch.setattr(qconvert, "convert", convert)
    make_model(tmp_path / "a")
    report = qconvert.batch(manifest("source: a, to: [awq, marlin, dense, gptq]"), jobs=4)
    assert sorted(used) == [0, 0, 1, 1]
    assert ["a bug" in job.error.message for job in report.jobs] == [True] * 4


def test_names_stay_text_in_the_table_and_the_summary(cli, manifest, tmp_path):
    (tmp_path / "models" / "x`|<img src=y>\n\x1b[2J").mkdir(parents=True)
    result = cli("batch", manifest("source: models/*, to: awq"))
    summary = (tmp_path / "out/m.report.md").read_text()
    assert (result.status, "\x1b" in result.out + summary, "<img" in summary) == (1, False, False)
    assert summary.splitlines()[-1].count("|") == 7


def test_another_manifests_model_is_not_replaced(tmp_path):
    def run(manifest, source):
        job = f"{{source: {source}/m, to: awq}}"
        (tmp_path / manifest).write_text(f"version: 1\noutput_folder: out\njobs: [{job}]")
        return qconvert.batch(tmp_path / manifest).jobs[0].status

    for seed, name in enumerate("xy"):
        make_model(tmp_path / name / "m", seed=seed)
    assert run("first.yaml", "x") == "converted"
    assert run("second.yaml", "y") == "failed"
    assert run("renamed.yaml", "x") == "skipped"
    assert run("first.yaml", "y") == "converted"


def test_a_glob_does_not_pass_over_a_link_that_leads_nowhere(tmp_path):
    make_model(tmp_path / "fleet/whole")
    (tmp_path / "fleet/gone").symlink_to("nowhere")
    (tmp_path / "jobs.yaml").write_text("version: 1\njobs: [{source: fleet/*, check: true}]")
    jobs = qconvert.batch(tmp_path / "jobs.yaml").jobs
    assert [job.verdict for job in jobs] == ["cannot-open", "sound"]
