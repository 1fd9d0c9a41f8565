# ruff: noqa: F811  (fixtures are imported by name)
import pytest
from hub_server import CUT, TOKEN, contents, hub, waits  # noqa: F401
from huggingface_hub import ModelCard
from models import make_model

import qconvert
from qconvert.writer.card import for_the_hub
from qconvert.writer.destination import intact_receipt
from qconvert.writer.push import push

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
        push(tmp_path / "out", "me/converted", public=False)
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
    result = ModelCard(for_the_hub(card, intact_receipt(tmp_path / "out").document))
    assert result.data.tags[-2:] == ["awq", "qconvert"]
    assert result.data.license == ("other" if "license" in card else None)
    assert card.rpartition("---")[2].strip() in result.text
