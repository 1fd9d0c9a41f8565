"""Engines that are not surveyed: only which architectures each has, read from its source.

    python scripts/survey/lists.py ENGINE VERSION FOLDER

FOLDER holds the engine's repository, or its installed package.
"""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

import tables


class Listing(NamedTuple):
    file: str
    names: str  # A pattern whose groups are its names.
    keyed_by: str
    falls_back: str
    modules: str = ""  # A glob beside that file, of modules that are each named for one.
    also: tuple[str, ...] = ()  # Types that qconvert's format for it stores under another name.


_IN_MAP = r'^    "([\w.-]+)": \w+,|MODEL_MAP\["([\w.-]+)"\] ='
_LISTINGS = {
    "autoawq": Listing("awq/models/auto.py", _IN_MAP, "model_type", "never"),
    "autogptq": Listing("auto_gptq/modeling/auto.py", _IN_MAP, "model_type", "never"),
    "gptqmodel": Listing("gptqmodel/models/auto.py", _IN_MAP, "model_type", "always"),
    "tgi": Listing(
        "text_generation_server/models/__init__.py", r'"type": "([\w.-]+)"', "model_type", "always"
    ),
    "exllamav2": Listing(
        "exllamav2/architecture.py",
        r'"(\w+(?:For[A-Z]\w+|LMHeadModel))"',
        "architectures",
        "always",
    ),
    "mlx": Listing(
        "mlx_lm/utils.py",
        r'^    "([\w-]+)": "\w+",',
        "model_type",
        "never",
        "models/*.py",
        ("qwen3_5_text", "qwen3_5_moe_text"),
    ),
    "omniserve": Listing(
        "omniserve/worker/model_runner.py", r'model_type == "(\w+)"', "architectures", "never"
    ),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engine", choices=_LISTINGS)
    parser.add_argument("version")
    parser.add_argument("folder", type=Path)
    options = parser.parse_args()
    listing = _LISTINGS[options.engine]
    (file,) = options.folder.rglob(listing.file)
    found = re.finditer(listing.names, file.read_text(encoding="utf-8"), re.MULTILINE)
    names = {match[match.lastindex] for match in found}
    for module in file.parent.glob(listing.modules) if listing.modules else ():
        if "\nclass Model(" in module.read_text(encoding="utf-8"):
            names.add(module.stem)
    if not names:
        parser.error(f"{file} no longer lists its architectures in the known way")
    names.update(listing.also)
    if listing.keyed_by == "model_type":
        entries = [{"model_type": name} for name in names]
    else:  # With the model type that transformers has for it, for configs that name only that.
        types = tables.model_types()
        entries = [{"architecture": name} | types.get(name, {}) for name in names]
    header = {"keyed_by": listing.keyed_by, "falls_back": listing.falls_back}
    tables.update(options.engine, options.version, f"read from {listing.file}", header, entries)


main()
