"""`--text` against loading both models whole in transformers."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from gguf_sources import write_source
from models import DOWN_PROJ, codes_of, edit_tensors, load_tensors, make_model, read_config
from planting import quantized

import qconvert
from qconvert.testing import write_model

transformers = pytest.importorskip("transformers")
tokenizers = pytest.importorskip("tokenizers")

WORDS = 100
SMALL = {
    "vocab_size": 128,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "initializer_range": 0.1,
}
GROUPED = SMALL | {"num_key_value_heads": 2, "head_dim": 16}
EXPERTS = GROUPED | {"num_local_experts": 4, "num_experts_per_tok": 2}
FAMILIES = {
    "llama": GROUPED | {"tie_word_embeddings": True},
    "gemma2": GROUPED | {"final_logit_softcapping": 2.0},  # It scales its embeddings too.
    "gpt2": {"vocab_size": 128, "n_embd": 64, "n_layer": 2, "n_head": 4, "initializer_range": 0.1},
    "gpt_neox": SMALL,
    "mixtral": EXPERTS,  # Renamed, and gathered into stacks.
    "gpt_oss": EXPERTS,  # Saved as stacks.
}


def undecided_model(folder, **settings):
    """The usual test model is certain of every token, which hides any change."""
    name = "model.embed_tokens.weight"
    edit_tensors(
        make_model(folder, **settings), lambda found: found.update({name: found[name] / 16})
    )
    return folder


def add_tokenizer(folder, bos=False):
    vocabulary = {str(number): number for number in range(WORDS)} | {"<s>": WORDS}
    words = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, "0"))
    words.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    if bos:
        template = tokenizers.processors.TemplateProcessing
        words.post_processor = template(single="<s> $A", special_tokens=[("<s>", WORDS)])
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, bos_token="<s>").save_pretrained(
        folder
    )
    return folder


def test_check_fails_a_model_that_the_texts_own_frequencies_beat(cli, tmp_path):
    """The test model is certain that each token comes again, which is right of one text only."""
    folder, text = add_tokenizer(make_model(tmp_path / "model")), tmp_path / "text.txt"
    name = "model.embed_tokens.weight"
    edit_tensors(folder, lambda found: found.update({name: found[name] / 2}))
    words = np.arange(WORDS).repeat(40)[:800]
    text.write_text(" ".join(map(str, words)))
    report = qconvert.check(folder, text=text, verify="cpu")
    qconvert.convert(folder, "dense", tmp_path / "dense", dtype="float32")
    ids = torch.tensor(words)[None]
    loss = transformers.AutoModelForCausalLM.from_pretrained(tmp_path / "dense")(
        ids, labels=ids
    ).loss
    assert report.passed and report.text.perplexity == pytest.approx(loss.exp().item(), rel=1e-3)
    assert report.text.baseline == pytest.approx(20, rel=1e-3)

    text.write_text(" ".join(map(str, np.random.default_rng(0).permutation(words))))
    run = cli("check", folder, "--text", text, "--verify", "cpu")
    assert run.status == 1 and "no-language" in run.out and "perplexity" in run.out


@pytest.fixture
def tokens():
    return np.random.default_rng(0).integers(WORDS, size=50).tolist()


@pytest.fixture
def text(tokens, tmp_path):
    (tmp_path / "text.txt").write_text(" ".join(map(str, tokens)))
    return tmp_path / "text.txt"


@pytest.fixture
def source(tmp_path):
    return add_tokenizer(undecided_model(tmp_path / "source", act_order=True))


def whole(folder, windows, scratch):
    """Log-probabilities and losses, from transformers' own loader and its own loss."""
    if qconvert.inspect(folder).layers:
        folder = qconvert.convert(folder, "dense", scratch, dtype="float32", force=True).output
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    with torch.no_grad():
        runs = [model(ids, labels=ids) for ids in map(torch.tensor, ([w] for w in windows))]
    loss = np.average([run.loss.item() for run in runs], weights=[len(w) - 1 for w in windows])
    return torch.cat([run.logits[0] for run in runs]).log_softmax(-1), np.exp(loss)


def assert_agrees(quality, a, b, windows, scratch):
    (p, perplexity_a), (q, perplexity_b) = (whole(side, windows, scratch) for side in (a, b))
    kl = torch.nn.functional.kl_div(q, p, log_target=True, reduction="batchmean").item()
    assert kl > 1e-4 and quality.kl == pytest.approx(kl, rel=2e-3)
    assert quality.top1 == pytest.approx((p.argmax(1) == q.argmax(1)).numpy().mean(), abs=1e-6)
    found = quality.perplexity_a, quality.perplexity_b
    assert found == pytest.approx((perplexity_a, perplexity_b), rel=1e-3)
    assert quality.tokens == len(p)


def quantize(dense, folder):
    tensors, config, layers = load_tensors(dense), read_config(dense), {}
    for name in [n for n, t in tensors.items() if t.ndim == 2 and min(t.shape) >= 32]:
        if any(word.isdigit() for word in name.split(".")) and name.endswith(".weight"):
            weight = tensors.pop(name)
            weight = weight.T if config["model_type"] == "gpt2" else weight
            layers[name.removesuffix(".weight")] = quantized(weight, group_size=32)
    return write_model(folder, "gptq-v2", layers, tensors, config)


@pytest.mark.parametrize("device", ["cpu", pytest.param("gpu", marks=pytest.mark.gpu, id="cuda")])
@pytest.mark.parametrize("family", FAMILIES)
def test_each_family_runs_as_it_does_whole(family, device, tokens, text, tmp_path):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **FAMILIES[family])
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(tmp_path / "dense")
    dense = add_tokenizer(tmp_path / "dense")
    packed = add_tokenizer(quantize(dense, tmp_path / "packed"))
    report = qconvert.diff(dense, packed, text=text, device=device)
    assert not report.warnings and (report.quality.device == "cpu") == (device == "cpu")
    assert_agrees(report.quality, dense, packed, [tokens], tmp_path / "whole")


def test_a_long_text_runs_in_windows_that_each_start_as_a_text_does(tokens, text, tmp_path):
    config = {"max_position_embeddings": 21}
    a = add_tokenizer(undecided_model(tmp_path / "a", config=config), bos=True)
    b = qconvert.convert(a, "gptq", tmp_path / "b", bits=3, allow_lossy=True).output
    quality = qconvert.diff(a, b, text=text).quality
    windows = [[WORDS, *tokens[start : start + 20]] for start in (0, 20, 40)]
    assert_agrees(quality, a, b, windows, tmp_path / "whole")
    assert quality.window == 21


def test_a_format_that_transformers_cannot_load(text, tmp_path):
    source = add_tokenizer(undecided_model(tmp_path / "source"))
    marlin = qconvert.convert(source, "marlin", tmp_path / "marlin.safetensors").output
    report = qconvert.diff(marlin, source, text=text)
    assert report.same and (report.quality.kl, report.quality.top1) == (0, 1)


def test_gguf_takes_its_tokenizer_from_the_other_side_the_base_or_its_header(text, tmp_path):
    source = write_source(tmp_path / "source")
    done = qconvert.convert(source, "gguf", tmp_path / "a.gguf")
    assert qconvert.diff(done.output, source, text=text).quality.kl < 1e-9
    assert qconvert.diff(done.output, done.output, text=text).quality.kl == 0
    assert qconvert.diff(done.output, done.output, base=source, text=text).quality.kl == 0
    asymmetric = write_source(tmp_path / "asymmetric", symmetric=False)
    lossy = qconvert.convert(asymmetric, "gguf", scheme="q4_0", allow_lossy=True, text=text)
    assert lossy.quality == qconvert.diff(asymmetric, lossy.output, text=text).quality


@pytest.mark.parametrize("name", ["out", "out.safetensors"])
def test_convert_records_the_cost(name, source, text, tmp_path, cli):
    output = tmp_path / name
    run = cli(source, "--to", "awq", "--allow-lossy", "--text", text, "-o", output, "--json")
    quality = run.json["quality"]
    assert quality["kl"] > 0 and quality == vars(qconvert.diff(source, output, text=text).quality)
    assert qconvert.verify(source, output).hashes_checked
    if output.is_dir():
        assert json.loads((output / "qconvert.json").read_text())["quality"] == quality
        assert f"KL divergence {quality['kl']:.4g}" in (output / "README.md").read_text()
    else:
        assert f'\\"kl\\": {quality["kl"]}'.encode() in output.read_bytes()


def test_nothing_is_published_over_the_limit(source, text, tmp_path, cli):
    command = (source, "--to", "awq", "--allow-lossy", "--text", text, "-o", tmp_path / "out")
    run = cli(*command, "--max-kl", 1e-9)
    assert run.status == 1 and "over the 1e-09 of --max-kl" in run.err
    assert not (tmp_path / "out").exists()
    run = cli(*command, "--max-kl", 100)
    assert run.status == 0 and "top-1 agreement" in run.out


def test_an_exact_route_needs_no_run(source, text):
    done = qconvert.convert(source, "gptq-v2", text=text, max_kl=0)
    assert done.quality is None and "the text was not run" in done.plan.notes[-1]


def test_a_batch_measures_again_when_its_text_changes(source, text, tmp_path):
    job = "{source: source, to: awq, allow_lossy: true, text: text.txt, max_kl: 100}"
    (tmp_path / "jobs.yaml").write_text(f"version: 1\njobs:\n- {job}")
    statuses = []
    for content in ("1 2 3", "1 2 3", "1 2 3 4"):
        text.write_text(content)
        (result,) = qconvert.batch(tmp_path / "jobs.yaml").jobs
        statuses.append(result.status)
    assert statuses == ["converted", "skipped", "converted"]
    assert json.loads(Path(result.output, "qconvert.json").read_text())["quality"]["tokens"] == 4


def test_quantized_activations_are_said_to_be_left_out(source, text, tmp_path):
    fp8 = qconvert.convert(source, "fp8", tmp_path / "fp8", allow_lossy=True, text=text)
    assert fp8.quality.weights_only and "weights-only" in codes_of(fp8.plan.warnings)


def test_predictions_that_are_not_finite(source, text, tmp_path):
    broken = shutil.copytree(source, tmp_path / "broken")
    edit_tensors(broken, lambda tensors: tensors["model.norm.weight"].fill(np.nan))
    report = qconvert.diff(source, broken, text=text)
    assert report.quality.kl is None and "non-finite-logits" in codes_of(report.warnings)
    json.dumps(report.to_dict(), allow_nan=False)


def test_a_model_that_lacks_a_layer_is_not_run_with_a_random_one(source, text, tmp_path):
    broken = shutil.copytree(source, tmp_path / "broken")
    edit_tensors(broken, lambda found: [found.pop(n) for n in list(found) if DOWN_PROJ in n])
    report = qconvert.diff(source, broken)
    assert report.only_in_a == (DOWN_PROJ,)
    with pytest.raises(qconvert.InputError, match=f"lacks {DOWN_PROJ}.weight"):
        qconvert.diff(source, broken, text=text)


@pytest.mark.parametrize("model_type", ["llama", "its_own"])
def test_a_checkpoints_code_never_runs(model_type, text, tmp_path):
    names = dict.fromkeys(("AutoConfig", "AutoModelForCausalLM"), "own.Own")
    config = {"model_type": model_type, "auto_map": names, "_attn_implementation": "some/kernel"}
    source = add_tokenizer(undecided_model(tmp_path / "source", config=config, act_order=True))
    (source / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    settings = json.loads((source / "tokenizer_config.json").read_text())
    settings["auto_map"] = {"AutoTokenizer": ["own.Own", None]}
    (source / "tokenizer_config.json").write_text(json.dumps(settings))
    if model_type == "llama":
        assert qconvert.diff(source, source, text=text).quality.kl == 0
    else:
        with pytest.raises(qconvert.InputError, match="never runs"):
            qconvert.convert(source, "awq", tmp_path / "out", allow_lossy=True, text=text)
        assert not list(tmp_path.glob("*out*"))
    assert not (tmp_path / "ran").exists()


@pytest.mark.full
def test_smollm2_agrees_within_one_percent(smollm2, tmp_path):
    from pydoc_data.topics import topics

    original = smollm2
    packed, prose = quantize(original, tmp_path / "packed"), topics["assignment"][:2000]
    (tmp_path / "text.txt").write_text(prose)
    quality = qconvert.diff(original, packed, text=tmp_path / "text.txt").quality
    window = transformers.AutoTokenizer.from_pretrained(original)(prose).input_ids
    assert_agrees(quality, original, packed, [window], tmp_path / "whole")
