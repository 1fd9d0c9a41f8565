"""The plugin interface: for the built-in layouts, for a separate package, and for broken ones."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from models import assert_same_weights, dense_weights, make_model

from qconvert.plugin.registry import registry
from qconvert.testing import LayoutConformance

EXAMPLE = Path(__file__).parents[2] / "examples" / "plugin"
RELEASED_EXAMPLES = sorted(Path(__file__).parents[1].glob("released/*/plugin"))


class TestBuiltInLayouts(LayoutConformance):
    @pytest.fixture(autouse=True, params=sorted(registry().formats.keys() - {"dense"}))
    def each_layout(self, request):
        self.name = request.param


def python(site, *arguments):
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True
    )


@pytest.mark.parametrize("example", [EXAMPLE, *RELEASED_EXAMPLES], ids=lambda p: p.parent.name)
def test_a_separate_package_adds_a_layout(example, tmp_path):
    site, package = tmp_path / "site", shutil.copytree(example, tmp_path / "package")
    install = python(
        "", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, package
    )
    assert install.returncode == 0, install.stderr
    conformance = python(
        site, "pytest", "-q", "-p", "no:cacheprovider", package / "test_split_halves.py"
    )
    assert "6 passed" in conformance.stdout, conformance.stdout

    source = make_model(tmp_path / "in", bits=3, symmetric=False)
    there = python(
        site, "qconvert", source, "--to", "split-halves", "-o", tmp_path / "halves"
    ).stdout
    assert "widen to 4 bits" in there and "regroup to 32" in there and "by unpacking" in there
    assert (
        python(
            site, "qconvert", tmp_path / "halves", "--to", "marlin", "-o", tmp_path / "back"
        ).returncode
        == 0
    )
    assert_same_weights(dense_weights(tmp_path / "back"), dense_weights(source))
    assert "0,0   16,0  1,0   17,0" in python(site, "qconvert", "formats", "split-halves").stdout


def test_broken_and_duplicate_plugins_are_reported_and_the_rest_work(tmp_path):
    (tmp_path / "bad-1.0.dist-info").mkdir()
    (tmp_path / "bad-1.0.dist-info/METADATA").write_text("Name: bad\nVersion: 1.0\n")
    entries = "absent = nowhere:X\nmarlin = bad:Twin\nplain = builtins:object\nmute = bad:Mute"
    entries += "\nmixed = bad:Mixed"
    (tmp_path / "bad-1.0.dist-info/entry_points.txt").write_text(f"[qconvert.layouts]\n{entries}\n")
    (tmp_path / "bad.py").write_text(
        "from qconvert.layouts.marlin import Marlin\n"
        "class Twin(Marlin): pass\n"
        "from qconvert.plugin import ModelFormat\n"
        "class Mute(ModelFormat):\n"
        "    layout = type('Mute', (Marlin,), {'name': 'mute'})()\n"
        "    def recognise(self, evidence): raise RuntimeError('no answer')\n"
        "class Mixed(Marlin):\n"
        "    name, config_keys = 'mixed', {}\n"
    )
    listing = json.loads(python(tmp_path, "qconvert", "formats", "--json").stdout)
    messages = " ".join(warning["message"] for warning in listing["warnings"])
    causes = "nowhere", "marlin is taken", "not a subclass", "no answer", "config_keys belongs"
    assert all(cause in messages for cause in causes)
    source = make_model(tmp_path / "in")
    assert python(tmp_path, "qconvert", source, "--to", "marlin").returncode == 0
    asked = python(tmp_path, "qconvert", source, "--to", "absent")
    assert asked.returncode == 2 and "No module named 'nowhere'" in asked.stderr
