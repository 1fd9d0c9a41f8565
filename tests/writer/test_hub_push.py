# ruff: noqa: F811  (fixtures are imported by name)

from pathlib import Path

import pytest
import yaml
from hub_server import CUT, TOKEN, contents, hub, waits  # noqa: F401
from huggingface_hub import ModelCard, snapshot_download
from models import make_model

import qconvert
from qconvert.support.findings import Findings
from qconvert.writer.card import for_the_hub
from qconvert.writer.push import intact_receipt, push

CARD = """---
license: other
license_name: some-licence
base_model: org/dense
tags: [GPTQ, chat]
---
# A model

Use it *kindly*.
"""
PUSH = ("org/model", "--to", "awq", "--push-to", "me/converted")


@pytest.fixture
def source(hub, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", TOKEN)
    folder = make_model(tmp_path / "local")
    (folder / "README.md").write_text(CARD)
    (folder / "LICENSE").write_text("The terms.")
    hub.commit = hub.add("org/model", folder)
    return folder


def pushed_card(hub):
    return ModelCard(hub.repos["me/converted"].files["README.md"].decode())


def test_a_push_is_private_whole_and_credits_its_source(cli, hub, source, tmp_path):
    result = cli(*PUSH, "--json")
    repo = hub.repos["me/converted"]
    assert repo.private
    assert result.json["pushed"] == {"repo": PUSH[-1], "commit": repo.refs["main"], "private": True}
    local = contents(tmp_path / "model-awq")
    assert repo.files == local | {".gitattributes": b"", "README.md": repo.files["README.md"]}
    card = pushed_card(hub)
    assert card.data.to_dict() == {
        "license": "other",
        "license_name": "some-licence",
        "base_model": "org/model",
        "base_model_relation": "quantized",
        "tags": ["chat", "awq", "qconvert"],
    }
    assert card.text.startswith("# A model\n\nUse it *kindly*.\n")
    for said in (hub.commit, "Every weight is unchanged", "Verified: 7 layers"):
        assert said in card.text
    assert cli("verify", source, "me/converted").status == 0


def test_a_lossy_push_of_a_local_model_says_so_once(cli, hub, source, tmp_path):
    local = make_model(tmp_path / "asymmetric", symmetric=False)
    assert cli(local, "--to", "marlin", "--allow-lossy", *PUSH[-2:], "--public").status == 0
    card = pushed_card(hub)
    assert card.text.count("Some weights changed") == 1
    assert card.data.base_model is None
    assert str(tmp_path) not in card.content
    assert not hub.repos["me/converted"].private


def test_a_push_removes_the_earlier_model_in_the_same_commit(cli, hub, source, tmp_path):
    stale = ["model-00001-of-00002.safetensors", "model.safetensors.index.json", "old/model.bin"]
    for name in (*stale, "quantize_config.json", "notes.txt"):
        (tmp_path / "earlier" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "earlier" / name).write_text("earlier")
    hub.add("me/converted", tmp_path / "earlier", private=True)
    assert cli(*PUSH).status == 0
    repo = hub.repos["me/converted"]
    assert set(repo.files) == {*contents(tmp_path / "model-awq"), "notes.txt"}
    assert len(repo.commits) == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([*PUSH, "--verify", "off"], "only a verified output"),
        ([*PUSH, "-o", "one.safetensors"], "only a model folder"),
        ([*PUSH[:-1], "converted"], "org/name"),
        ([*PUSH[:-1], "org/model"], "is the source"),
        ([*PUSH[:-1], "me/open"], "Pass --public"),
        ([*PUSH[:-2], "--public"], "Use them together"),
    ],
)
def test_a_push_that_cannot_be_is_refused_before_any_work(cli, hub, source, arguments, said):
    hub.add("me/open", source)
    result = cli(*arguments)
    assert (result.status, said in result.err) == (2, True)
    assert all(seen.method == "GET" and seen.path.startswith("/api/") for seen in hub.seen)


def test_a_push_needs_a_token(cli, hub, source, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    assert "needs a token" in cli(*PUSH).err
    assert hub.seen == []


@pytest.mark.parametrize("verify", ["off", "cpu"])
def test_an_unverified_or_damaged_output_is_never_uploaded(hub, source, tmp_path, verify):
    qconvert.convert(source, "awq", tmp_path / "out", verify=verify)
    if verify == "cpu":
        data = (weights := tmp_path / "out" / "model.safetensors").read_bytes()
        weights.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    with pytest.raises(qconvert.VerificationError):
        push(tmp_path / "out", "me/converted", public=False, findings=Findings())
    assert hub.seen == []


@pytest.mark.parametrize("fault", [429, 503, CUT])
@pytest.mark.parametrize("step", ["repos/create", "preupload", "objects/batch", "PUT", "/commit/"])
def test_an_upload_survives_passing_faults(cli, hub, source, waits, tmp_path, step, fault):
    hub.fail(step, fault)
    assert (cli(*PUSH).status, hub.faults) == (0, [])
    weights = (tmp_path / "model-awq" / "model.safetensors").read_bytes()
    assert hub.repos["me/converted"].files["model.safetensors"] == weights


@pytest.mark.parametrize(("fault", "status"), [(403, 2), (503, 4)])
def test_a_failed_upload_keeps_the_output_and_commits_nothing(
    cli, hub, source, waits, fault, status
):
    hub.fail("PUT", *[fault] * 99)
    result = cli(*PUSH)
    assert result.status == status
    assert "The verified output is in model-awq" in result.err
    assert list(hub.repos["me/converted"].files) == [".gitattributes"]


@pytest.mark.parametrize(
    "card",
    ["", "Just text.", "---\n---\nText.", "---\n: [\n---\nText.", CARD.replace("\n", "\r\n")],
)
def test_any_card_gets_valid_metadata_and_keeps_its_text(source, tmp_path, card):
    qconvert.convert(source, "awq", tmp_path / "out")
    result = ModelCard(for_the_hub(card, intact_receipt(tmp_path / "out").document, Findings()))
    assert result.data.tags[-2:] == ["awq", "qconvert"]
    assert result.data.license == ("other" if "license" in card else None)
    assert card.rpartition("---")[2].strip() in result.text


RECEIPT = {
    "source": {"name": "org/model", "commit": "a" * 40, "format": "gptq", "size": 1},
    "format": "awq",
    **{"qconvert": "0", "size": 1, "routes": [], "verification": None, "weight_errors": {}},
    "exact": False,
}
CREDIT = "base_model: org/model\nbase_model_relation: quantized\n"


def edited(metadata, findings=None):
    card = for_the_hub(f"---\n{metadata}---\nText.", RECEIPT, findings or Findings())
    return card.split("---\n")[1]


def test_metadata_stays_as_it_was_typed():
    before = "# Ours.\nlanguage:\n  - no  # Norwegian\nversion: 1.10\nid: 007\n"
    after = "\n# When.\ndate: 2024-1-5\nnote: >\n  two\n  lines\nà: 'é'\n"
    assert edited(f"{before}tags: [1.10, on, GPTQ]\n{after}") == (
        f"{before}tags: [1.10, on, awq, qconvert]\n{after}{CREDIT}"
    )


@pytest.mark.parametrize(
    ("metadata", "others"),
    [
        ("tags: chat\n", {}),
        ("tags: old\ntags: chat\nx: 1\nx: 2\n", {"x": 2}),
        ("{tags: [chat], x: '1.10'}\n", {"x": "1.10"}),
        ("  tags: [chat]\n  x: 1\n", {"x": 1}),
        ("tags: &t [chat]\nx: *t\n", {"x": ["chat"]}),
        ("x: &t [chat]\ntags: *t\n", {"x": ["chat"]}),
        ("base_model: &b a/b\nx: *b\ntags:\n- chat\n", {"x": "a/b"}),
        ("x: &x {tags: [chat], y: 1}\n<<: *x\n", {"x": {"tags": ["chat"], "y": 1}, "y": 1}),
    ],
)
def test_an_edit_of_the_metadata_changes_no_other_value(metadata, others):
    expected = {"tags": ["chat", "awq", "qconvert"], **yaml.safe_load(CREDIT), **others}
    assert yaml.safe_load(edited(metadata)) == expected


@pytest.mark.parametrize(
    "metadata",
    [
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(2000)),
        "a0: &a0 {x: 1}\n"
        + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60)),
        "tags: &t [*t]\n",
        "&a {<<: *a}\n",
        "x: " + "[" * 2000 + "\n",
        "x: !!python/name:os.getcwd\n",
        "x: !!bool maybe\n",
        "? [a]\n: b\n",
        "- a list\n",
        "x: y\n" * 300_000,
    ],
    ids=lambda text: text[:12],
)
def test_metadata_that_no_one_could_load_becomes_text_with_a_warning(metadata):
    findings = Findings()
    assert edited(metadata, findings) == CREDIT + "tags:\n- awq\n- qconvert\n"
    assert [finding.code for finding in findings] == ["card-metadata"]


def add_earlier_model(hub, tmp_path, *names):
    folder = make_model(tmp_path / "earlier", seed=1)
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("*.safetensors")
    hub.add("me/converted", folder, private=True)
    return hub.repos["me/converted"]


def test_what_the_replaced_model_leaves_is_removed_or_named(hub, source, tmp_path):
    applied = ["chat_template.jinja", "additional_chat_templates/a.jinja", "tokenizer.json"]
    repo = add_earlier_model(hub, tmp_path, *applied, "modeling_old.py", ".gitignore")
    qconvert.convert(source, "awq", tmp_path / "out")
    push(tmp_path / "out", "me/converted", public=False, findings=(findings := Findings()))
    said = {finding.code: finding.message for finding in findings}
    assert set(repo.files) == {*contents(tmp_path / "out"), "modeling_old.py", ".gitignore"}
    assert repo.files["model.safetensors"] == (tmp_path / "out/model.safetensors").read_bytes()
    assert all(name in said["repo-files-removed"] for name in applied)
    assert said["repo-files-kept"].endswith(": modeling_old.py")


@pytest.fixture
def many_files(hub, source, tmp_path):
    for number in range(110):
        (source / f"note-{number}.txt").write_text(str(number))
    qconvert.convert(source, "awq", tmp_path / "out", max_shard_size="20kB")
    return tmp_path / "out"


def test_a_large_push_keeps_to_the_advised_commits_and_looks_whole_only_at_the_end(
    hub, many_files, tmp_path
):
    repo = add_earlier_model(hub, tmp_path, *(f"old-{n}.safetensors" for n in range(120)))
    repo.files["config.json"] = (many_files / "config.json").read_bytes()  # It does not change.
    upload = push(many_files, "me/converted", public=False, findings=Findings())
    assert len(hub.commit_sizes) > 3 and max(hub.commit_sizes) < 100
    assert upload.commit == repo.refs["main"]
    assert repo.files == contents(many_files) | {"README.md": repo.files["README.md"]}
    assert "Verified" in pushed_card(hub).text
    for files in list(repo.commits.values())[1:-1]:
        assert not {"config.json", "model.safetensors.index.json", "qconvert.json"} & set(files)
        assert b"incomplete" in files["README.md"]
        assert not ("old-99.safetensors" in files and any("-of-" in name for name in files))


def test_a_large_push_that_fails_to_upload_leaves_the_earlier_model(hub, many_files, tmp_path):
    repo = add_earlier_model(hub, tmp_path)
    hub.fail("PUT", 403)
    with pytest.raises(qconvert.InputError):
        push(many_files, "me/converted", public=False, findings=Findings())
    assert len(repo.commits) == 1


@pytest.mark.parametrize("faults", [[CUT], [None, CUT], [None, None, CUT], [None, 403]], ids=str)
def test_a_large_push_survives_lost_answers_or_is_finished_by_the_next(
    hub, many_files, waits, tmp_path, faults
):
    repo = add_earlier_model(hub, tmp_path)
    hub.fail("/commit/", *faults)
    if 403 in faults:
        with pytest.raises(qconvert.InputError):
            push(many_files, "me/converted", public=False, findings=Findings())
        assert "config.json" not in repo.files
    push(many_files, "me/converted", public=False, findings=Findings())
    assert hub.faults == []
    assert repo.files == contents(many_files) | {"README.md": repo.files["README.md"]}


def test_a_link_in_the_output_is_not_followed_out_of_it(hub, source, tmp_path):
    qconvert.convert(source, "awq", tmp_path / "out")
    (tmp_path / "out/NOTICE").symlink_to(source / "LICENSE")
    with pytest.raises(qconvert.InputError, match="NOTICE is a link"):
        push(tmp_path / "out", "me/converted", public=False, findings=Findings())
    assert hub.seen == []


@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("NOTICE", "../private.txt"),
        ("docs/more.md", "../../private.txt"),
        ("README.md", "../private.txt"),
        ("NOTICE", ".git/config"),
        ("NOTICE", ".hop"),
    ],
)
def test_a_link_out_of_the_source_is_refused_before_any_work(
    cli, hub, source, tmp_path, link, target
):
    for private in (tmp_path / "private.txt", source / ".git/config"):
        private.parent.mkdir(exist_ok=True)
        private.write_text("private")
    (source / ".hop").symlink_to(tmp_path / "private.txt")
    (source / link).parent.mkdir(exist_ok=True)
    (source / link).unlink(missing_ok=True)
    (source / link).symlink_to(target)
    result = cli(source, *PUSH[1:])
    assert result.status == 2 and f"{link} is a link to" in result.err
    assert "me/converted" not in hub.repos and not (tmp_path / "local-awq").exists()


def test_links_within_the_model_to_its_weights_and_of_the_hub_cache_are_pushed(
    cli, hub, source, tmp_path
):
    (source / "COPYING").symlink_to("LICENSE")
    (source / "model.safetensors").rename(tmp_path / "elsewhere")
    (source / "model.safetensors").symlink_to(tmp_path / "elsewhere")
    assert cli(source, *PUSH[1:]).status == 0
    assert hub.repos["me/converted"].files["COPYING"] == b"The terms."
    cached = Path(snapshot_download("org/model"))
    assert (cached / "LICENSE").is_symlink()
    assert cli(cached, *PUSH[1:]).status == 0


def test_a_push_keeps_to_the_advised_file_size_or_says_so(cli, hub, source, monkeypatch):
    largest = (source / "model.safetensors").stat().st_size // 2
    monkeypatch.setattr("qconvert.writer.push.LARGEST_FILE", largest)
    assert cli(*PUSH, "--json").json["plan"]["warnings"] == []
    assert max(map(len, hub.repos["me/converted"].files.values())) <= largest
    result = cli(*PUSH, "--json", "--force", "--max-shard-size", "1GB")
    codes = [warning["code"] for warning in result.json["plan"]["warnings"]]
    assert codes == ["large-file", "repo-files-removed"]


def test_a_batch_names_what_its_push_left_in_the_repo(hub, source, tmp_path):
    add_earlier_model(hub, tmp_path, "modeling_old.py")
    manifest = tmp_path / "m.yaml"
    manifest.write_text("version: 1\njobs: [{source: local, to: awq, push_to: me/converted}]")
    (job,) = qconvert.batch(manifest).jobs
    assert any("modeling_old.py" in warning for warning in job.warnings)
