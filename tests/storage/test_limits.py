"""Inputs that are large or change underfoot end quickly, with the right result or one error."""

import os
import random
import re
import resource
import subprocess
import sys
import zipfile

import numpy as np
import pytest
import torch
from models import assert_same_weights, dense_weights, load_tensors, make_model, save_tensors

import qconvert
from qconvert.plugin import matching


@pytest.mark.parametrize(
    "spelling",
    [
        ".*{escaped}.*",
        ".*{name}.*",
        "^.*?{escaped}$",
        r"(?:model\.)*{escaped}",
        ".*{name}$|.*other",
    ],
)
def test_a_name_is_tried_against_few_of_many_rules(spelling, monkeypatch):
    names = [
        f"layers.{block}.experts.{index}.up_proj" for block in range(30) for index in range(30)
    ]
    patterns = matching.Patterns(spelling.format(name=n, escaped=re.escape(n)) for n in names)
    tried = []
    monkeypatch.setattr(matching, "matches", lambda p, name: tried.append(p) or re.match(p, name))
    assert [patterns.first(name) for name in names] == list(range(len(names)))
    assert len(tried) < 25 * len(names)


def test_filing_rules_never_changes_which_one_matches():
    rng = random.Random(0)
    atoms = ["a", "b", "ab", "1", ".", r"\.", r"\d", "[ab]", "[^a]", "(a|1)", "(?:b(a)?)", "|"]
    atoms += [r"\x61", "[]|a]", r"[\]b]", "(?i:A)", "(?!a)", r"\\", "[(]", r"\|"]
    endings = ["", "", "", "", "*", "?", "+", "{0,2}", "{2}", "*?"]
    for _ in range(300):
        rules = [
            "".join(a + rng.choice(endings if a != "|" else [""]) for a in rng.choices(atoms, k=4))
            for _ in range(12)
        ]
        rules = [f"{rule}$" for rule in rules]
        patterns = matching.Patterns(rules)
        for name in ("".join(rng.choices("ab1.", k=rng.randint(1, 6))) for _ in range(20)):
            first = next((i for i, rule in enumerate(rules) if re.match(rule, name)), None)
            assert patterns.first(name) == first, (rules, name)


def test_more_files_than_descriptors(tmp_path):
    """Shards in, shards out, and files that are only carried."""
    source = make_model(tmp_path / "in")
    expected, tensors = dense_weights(source), load_tensors(source)
    (source / "model.safetensors").unlink()
    save_tensors(tensors, source / "model-00001-of-00080.safetensors")
    for number in range(2, 81):
        shard = {f"extra.{number}.weight": np.ones(8, np.float16)}
        save_tensors(shard, source / f"model-{number:05}-of-00080.safetensors")
        (source / f"notes-{number}.txt").write_text("text")
    output = tmp_path / "out"
    subprocess.run(
        [sys.executable, "-m", "qconvert", source, "--to=awq", "-o", output, "--max-shard-size=1"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64)),
        check=True,
    )
    assert len(list(output.glob("*.safetensors"))) > 80 and len(list(output.glob("*.txt"))) == 79
    assert_same_weights(dense_weights(output), expected)


def as_pickle(source, extra=()):
    state = {name: torch.from_numpy(tensor) for name, tensor in load_tensors(source).items()}
    (source / "model.safetensors").unlink()
    torch.save(state | dict(extra), source / "pytorch_model.bin")
    return source / "pytorch_model.bin"


def test_a_pickle_that_is_cut_short_during_a_run(tmp_path):
    large = {f"large.{index}.weight": torch.zeros(1 << 20) for index in range(40)}
    file = as_pickle(make_model(tmp_path / "in"), large)
    with pytest.raises(qconvert.InputError, match=r"shrank|changed while"):
        qconvert.convert(file, "awq", tmp_path / "out", progress=lambda *_: os.truncate(file, 1000))
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("compression", [None, zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_pickled_views_of_one_storage(compression, tmp_path):
    whole = torch.arange(48, dtype=torch.float16).reshape(6, 8)
    views = {"x.rows": whole[2:4], "x.turned": whole[1:].T, "x.one": whole[3, 3], "x.no": whole[:0]}
    file = as_pickle(make_model(tmp_path / "in"), views)
    if compression is not None:  # Packed again by another tool.
        with zipfile.ZipFile(file) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
        with zipfile.ZipFile(file, "w", compression) as archive:
            for name, data in members.items():
                archive.writestr(name, data)
    qconvert.convert(file, "awq", tmp_path / "out")
    written = load_tensors(tmp_path / "out")
    for name, view in views.items():
        assert np.array_equal(written[name], view.numpy()), name
