"""Records what an engine does with each architecture, in qconvert/model/families/.

    PYTHON scripts/survey transformers|vllm|sglang [ARCHITECTURE...]

PYTHON is the interpreter that the engine is installed for; it needs no GPU, and no qconvert. Survey
the newest transformers first: the specimens that it builds are kept, and serve for all the others.
Results are kept too, so Ctrl-C writes the table so far and another run resumes. Naming
architectures does just those again, and changes only their entries.
"""

import argparse
import gc
import json
import logging
import os
import signal
import sys
import traceback
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[2]
SECONDS_EACH = 240


class TookTooLong(BaseException):
    """No Exception, since engines catch those."""


def give_up(*_):
    raise TookTooLong


def cached(path, make, again=False):
    if again or not path.exists():
        text = json.dumps(make())
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return json.loads(path.read_text())


def entry_for(engine, architecture, cache):
    import serving
    import specimens

    entry = {"architecture": architecture}
    signal.alarm(SECONDS_EACH)
    try:
        variants = []
        with suppress(Exception):
            path = cache / "specimens" / f"{architecture}.json"
            variants = cached(path, lambda: specimens.specimen(architecture))
            if architecture in specimens.architectures():
                entry["model_type"] = variants[0]["config"]["model_type"]
        if hasattr(engine, "survey"):
            entry["builds"] = engine.survey(variants or specimens.specimen(architecture))
        else:
            entry |= serving.survey(engine, architecture, variants)
    except (Exception, TookTooLong) as error:
        traceback.print_exception(error, limit=-4, chain=False)
        entry["unreached"] = serving.reason(error)
    signal.alarm(0)
    outcome = entry.get("unreached") or entry.get("absent") or "built"
    print("==", architecture, outcome, file=sys.stderr)
    return entry


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engine", choices=("transformers", "vllm", "sglang"))
    parser.add_argument("architectures", nargs="*")
    parser.add_argument("--cache", type=Path, default=ROOT / "build" / "survey")
    options = parser.parse_args()

    os.environ["HF_HUB_OFFLINE"] = "1"
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    signal.signal(signal.SIGALRM, give_up)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Also in the background.
    gc.set_threshold(200_000)  # The engines' heaps are large, and collecting is slow.
    # The package's own __init__ would import what the engine's environment lacks.
    sys.modules["qconvert"] = ModuleType("qconvert")
    sys.modules["qconvert"].__path__ = [str(ROOT / "qconvert")]
    engine = import_module(f"of_{options.engine}")
    version = engine.start()
    import specimens  # Only now, since transformers notes which packages are there.
    import tables
    import transformers

    results = options.cache / f"{options.engine}-{version}"

    def result(name, again=False):
        return cached(
            results / f"{name}.json", lambda: entry_for(engine, name, options.cache), again
        )

    obtained = f"built on the meta device, with transformers {transformers.__version__}"
    if options.architectures:
        entries = [result(name, again=True) for name in options.architectures]
        tables.update(options.engine, version, obtained, engine.HEADER, entries, is_whole=False)
        return
    own, known = engine.architectures(), specimens.architectures()
    entries = {
        name: {"architecture": name, "unreached": "the survey was stopped before it"}
        for name in sorted(own | known, key=lambda name: (name not in own, name not in known, name))
    }
    with suppress(KeyboardInterrupt):
        for name in sorted(entries, key=lambda name: not (results / f"{name}.json").exists()):
            entries[name] = result(name)
    entries = list(entries.values())
    if hasattr(engine, "other_entries"):
        entries += list(engine.other_entries(entries))
    tables.update(options.engine, version, obtained, engine.HEADER, entries)


main()
