"""The docs are true, and the code keeps its shape."""

import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import reference_pages
from adapter_files import write_peft
from gguf_sources import write_chat_model
from hub_server import hub  # noqa: F401

import qconvert

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def without_timings(text):
    """And without a terminal's line breaks, which a page may show."""
    text = re.sub(r"\n {10}", " ", text)
    return re.sub(r"in [\d.]+ s|(?<=kernels on ).*|(?<=kernel on ).*", "", text).strip()


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if re.search("```(console|python)", p.read_text())],
    ids=lambda p: p.name,
)
def test_examples_run_and_print_what_is_shown(page, cli, hub, tmp_path):  # noqa: F811
    runpy.run_path(str(ROOT / "examples/make_model.py"))["main"](Path("tiny-gptq"))
    for repo in ("org/chat-gptq", "org/coder-gptq"):
        hub.add(repo, write_chat_model(tmp_path / "on-the-hub" / repo))
    write_peft(Path("my-lora"), write_chat_model(Path("base")))
    names = {}
    blocks = re.findall(r"```(console|python|yaml)\n(.*?)```", page.read_text(), re.S)
    for language, block in blocks:
        if language == "python":
            exec(block, names)
            continue
        if file := re.match(r"# (\S+\.yaml)\n", block):
            Path(file[1]).write_text(block)
        for command, shown in re.findall(r"^\$ qconvert (.*)\n((?:[^$].*\n)*)", block, re.M):
            run = cli(*shlex.split(command))
            if shown:
                assert without_timings(run.out + run.err) == without_timings(shown)
            else:
                assert run.status == 0, run.err


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [
                re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings
            ]


@pytest.mark.parametrize("page", reference_pages.PAGES)
def test_the_reference_pages_are_generated_from_the_code(page):
    assert reference_pages.text_of(page) == (ROOT / page).read_text()


def test_layouts_import_only_the_plugin_interface():
    sources = "".join(path.read_text() for path in ROOT.glob("layouts/**/*.py"))
    imported = re.findall(r"^ *(?:from|import) (qconvert\S*)", sources, re.M)
    assert set(imported) == {f"qconvert.plugin{part}" for part in ("", ".container", ".text")}


def test_the_install_adds_nothing_around_the_package(tmp_path):
    """Whatever lies in the clone or beside it must not become importable as part of qconvert."""
    script = "import qconvert, sys; print(*qconvert.__path__, *sys.path, sep='\\n')"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert str(ROOT.parent) not in found.splitlines()
    assert str(ROOT) not in qconvert.__path__


def test_every_public_name_exists_and_is_documented():
    page = (ROOT / "docs/python-api.md").read_text()
    for name in qconvert.__all__:
        assert getattr(qconvert, name).__doc__ and f"`{name}" in page
