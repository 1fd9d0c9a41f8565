import time
from pathlib import Path

import pytest

from qconvert import InputError
from qconvert.commands.batch.manifest import load_manifest
from qconvert.storage.hub.ids import HubId

EXAMPLES = Path(__file__).parents[2] / "manifests"
HEAD = "version: 1\njobs:\n"
JOB = HEAD + "  - source: org/a\n    to: awq\n"


@pytest.fixture
def load(tmp_path):
    def jobs_of(text, encoding="utf-8"):
        (tmp_path / "m.yaml").write_bytes(text.encode(encoding))
        return load_manifest(tmp_path / "m.yaml").jobs

    return jobs_of


def test_the_examples_load():
    counts = {file.stem: len(load_manifest(file).jobs) for file in EXAMPLES.glob("*.yaml")}
    assert counts == {"smallest": 1, "serving": 7, "publish": 3, "audit": 5}
    (job,) = load_manifest(EXAMPLES / "smallest.yaml").jobs
    assert job.source == HubId("org/name", "revision")
    assert job.output == EXAMPLES.resolve() / "out" / "name-marlin"
    pushes = [job.push_to for job in load_manifest(EXAMPLES / "publish.yaml").jobs]
    assert pushes[1:] == ["my-org/giant-405b-compressed-tensors", None]


def test_values_stay_text_and_cannot_steer_a_path(load, tmp_path):
    jobs = load(JOB + "    revisions: [1.10, 0123, no, 1e3, refs/pr/1]\n    verify: off\n")
    assert [job.source.revision for job in jobs] == ["1.10", "0123", "no", "1e3", "refs/pr/1"]
    assert jobs[0].options["verify"] == "off"
    assert (jobs[0].output, jobs[-1].output.name) == (tmp_path / "a-1.10-awq", "a-refs-pr-1-awq")


def test_options_reach_the_targets_that_they_apply_to(load):
    jobs = load(
        "version: 1\ndefaults: {tp: 2, dtype: float16, allow-lossy: yes, to: marlin}\njobs:\n"
        "  - &first {source: org/a, to: [AWQ-GEMM, dense], for: vllm, from: gptq}\n"
        "  - {<<: *first, source: org/b, allow_lossy: false}\n"
        "  - {source: org/c, check: true}\n"
    )
    shared = {"allow_lossy": True, "source_format": "gptq"}
    assert [job.options for job in jobs[:3]] == [
        {"to": "awq", **shared},
        {"to": "dense", "dtype": "float16", **shared},
        {"engine": "vllm", "tp": 2, **shared},
    ]
    assert jobs[3].options == jobs[0].options | {"allow_lossy": False}
    assert (jobs[6].options, jobs[6].output) == ({"tp": 2}, None)


def test_a_glob_starts_at_the_manifest_and_skips_the_batchs_own_outputs(load, tmp_path):
    for name in ("a", "b [1]", "a-awq", "more/c-awq"):
        (tmp_path / "models" / name).mkdir(parents=True)
    (tmp_path / "models" / "notes.txt").touch()
    jobs = load(
        HEAD + "  - {source: models/*, to: awq, output: 'models/{name}-awq'}\n"
        "  - {source: org/c, to: awq, output: models/more/c-awq}\n"
    )
    assert [job.name for job in jobs] == ["models/a", "models/b [1]", "org/c"]
    assert jobs[0].source == tmp_path / "models" / "a"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_load(load, encoding):
    assert load(JOB.replace("\n", "\r\n"), encoding) == load(JOB)


def test_text_in_another_encoding_is_named(load):
    with pytest.raises(InputError, match="not plain UTF-8"):
        load(JOB + "# caf\xe9\n", "cp1252")


def test_the_first_merge_wins_and_own_keys_win_over_all(load):
    (job,) = load(HEAD + "  - {bits: 4, <<: [{source: o/a, seed: 1}, {seed: 2, bits: 8, to: awq}]}")
    assert job.options == {"to": "awq", "seed": 1, "bits": 4}


def test_merges_of_merges_are_read_once(load):
    mapping = "{to: awq}"
    for level in range(60):
        mapping = f"{{<<: [&a{level} {mapping}, *a{level}]}}"
    (job,) = load(f"version: 1\ndefaults: {mapping}\njobs: [{{source: org/a}}]")
    assert job.target == "awq"


def test_aliases_that_multiply_are_refused_quickly(load):
    def repeated(anchor, value):
        return f"[&{anchor} {value}{f', *{anchor}' * 1000}]"

    job = f"{{source: {repeated('s', 'org/a')}, for: {repeated('e', 'vllm')}, check: true}}"
    started = time.monotonic()
    with pytest.raises(InputError, match="more than 100,000 jobs"):
        load(f"version: 1\njobs: {repeated('j', job)}")
    assert time.monotonic() - started < 5


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is empty"),
        ("- a\n", "line 1: expected `key: value`"),
        ("jobs: []\n", "needs `version: 1`"),
        (JOB.replace("1", "2"), "line 1: this qconvert reads version 1, not 2"),
        (HEAD, "line 2: jobs is empty"),
        (JOB + "\toutput: x\n", "line 5: this is not valid YAML"),
        (JOB.replace("to: ", "to:\xa0"), "no-break spaces"),
        (JOB + "    kernels: nothing\n", "line 5: unknown engine for kernels"),
        (JOB + "    outptu: x\n", "line 5: unknown key 'outptu'. Did you mean output?"),
        (JOB + "    to: marlin\n", "line 5: to is given twice, also on line 4"),
        (JOB + "jobs: []\n", "line 5: jobs is given twice"),
        (JOB + "defaults: {seed: x}\n", "line 5: seed is a whole number"),
        (JOB.replace("awq", "marlni"), "line 4: unknown format 'marlni'. Did you mean marlin?"),
        (JOB + "    for: vlm\n", "line 5: unknown engine"),
        (JOB + "    from: gtpq\n", "line 5: unknown format"),
        (JOB + "    verify: maybe\n", "line 5: unknown verification mode"),
        (JOB + "    allow_lossy: 2\n", "line 5: allow_lossy is true or false"),
        (JOB + "    max_error: nan\n", "line 5: max_error is a number"),
        (JOB + "    max_shard_size: big\n", "line 5: 'big' is not a size"),
        (JOB + "    bits: 9\n", "line 3: --bits must be from 2 to 8"),
        (JOB + "    tp: 2\n", "line 5: tp applies to nothing"),
        (JOB + "    check: true\n", "line 4: a check writes nothing"),
        (HEAD + "  - source: org/a\n", "line 3: this job has nothing to do"),
        (HEAD + "  - to: awq\n", "line 3: this job has no source"),
        (HEAD + "  - &a {<<: *a}\n", "nested without end"),
        (HEAD + "  - {<<: [[{to: awq}]]}\n", "line 3: << takes a mapping"),
        pytest.param(JOB + f"    output: {'x' * 5000}\n", "over 4,096 characters", id="long"),
        (JOB.replace("org/a", "x/*"), "line 3: x/* matches no folder"),
        (JOB.replace("org/a", "./a") + "    revisions: v1\n", "line 5: revisions go with"),
        (JOB + "    output: {name}\n", "line 5: output starts with a brace"),
        (JOB + "    output: x/{nmae}\n", "unknown field 'nmae'. Did you mean name?"),
        (JOB + "    output: x/{name\n", "line 5: output has a stray {"),
        (JOB + '    output: "x\\e[2J"\n', "line 5: output holds an invisible character"),
        (JOB.replace("org/a", "./a") + "    output: x/{org}\n", "a local source has no {org}"),
        (JOB + "    output: ../x\n", "is not inside the output folder"),
        (JOB + "    output: /elsewhere\n", "is not inside the output folder"),
        (JOB + "    output: link/x\n", "is not inside the output folder"),
        (JOB + "    output: .\n", "is not inside the output folder"),
        (JOB + "    output: m.yaml\n", "would replace the manifest"),
        (JOB + "  - {source: other/a, to: awq}\n", "is also that of org/a to awq (line 3)"),
        (JOB + "  - {source: org/b, to: awq, output: a-awq/b}\n", "is inside that of org/a"),
        (JOB + "  - {source: ./a-awq, to: marlin}\n", "overlaps a source"),
        (JOB + "    push_to: a\n", "line 5: 'a' is not a repo"),
        (JOB + "    push_to: me/a\n    verify: off\n", "only a verified output"),
        (JOB + "    for: vllm\n    push_to: me/a\n", "me/a is also the repo of"),
        (JOB + "  - {source: org/b, to: awq, push_to: org/a}\n", "org/a is a source here"),
    ],
)
def test_a_mistake_is_refused_with_its_place(load, tmp_path, text, said):
    (tmp_path / "link").symlink_to(tmp_path.parent)
    with pytest.raises(InputError) as refusal:
        load(text)
    assert said in str(refusal.value)
    assert str(refusal.value).count("m.yaml") == 1 + ("output: m.yaml" in text)
