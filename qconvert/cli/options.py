"""Options that several commands share. Their names are the API's arguments."""

from collections.abc import Callable
from typing import Any

import click

Decorator = Callable[[Any], Any]


def _all(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


class _GpuNumber(click.IntRange):
    name = "GPU number; for a name such as H100, use --gpu-model"


def complete_format(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from qconvert.plugin.registry import registry

    return [layout.name for layout in registry().file_formats if layout.name.startswith(start)]


def complete_engine(context: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from qconvert.engines.catalog import engine_names

    return [name for name in engine_names() if name.startswith(start)]


source = click.argument("source", metavar="SRC", type=click.Path(readable=False))
source_format = click.option(
    "--from",
    "source_format",
    metavar="FORMAT",
    shell_complete=complete_format,
    help="The source's format, where its tensors and config leave that open.",
)
ask = click.option(
    "--ask", metavar="PYTHON", help="Also ask the engine that is installed for this interpreter."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
base = click.option(
    "--base",
    metavar="MODEL",
    type=click.Path(readable=False),
    help="An adapter's model, or a GGUF source's original, for its config and tokenizer.",
)
merge = click.option(
    "--merge", metavar="ADAPTER", type=click.Path(readable=False), help="Merge this LoRA into SRC."
)
gpu = click.option(
    "--gpu",
    type=_GpuNumber(0),
    default=0,
    metavar="N",
    help="Which of this machine's GPUs to verify on.  [default: 0]",
)
workers = click.option(
    "--workers",
    type=int,
    metavar="N",
    help="Threads or processes to work with.  [default: by the cores and the container's limits]",
)
text = click.option(
    "--text",
    metavar="FILE",
    type=click.Path(readable=False),
    help="Run both models on this text: KL divergence, top-1 agreement and perplexity.",
)
deployment = _all(
    click.option(
        "--tp",
        type=click.IntRange(1),
        default=1,
        metavar="N",
        help="The engine's tensor-parallel size.",
    ),
    click.option(
        "--compute-capability",
        type=float,
        metavar="X.Y",
        help="Of the GPUs that the engine will run on.",
    ),
    click.option(
        "--gpu-model",
        metavar="NAME",
        help="Those GPUs by name, as in H100, A10G or RTX4090. The weights must then fit them.",
    ),
)
goal = _all(
    click.option(
        "--to",
        metavar="FORMAT",
        shell_complete=complete_format,
        help="The format to write; see `qconvert formats`.",
    ),
    click.option(
        "--for",
        "engine",
        metavar="ENGINE",
        shell_complete=complete_engine,
        help="Choose the format for this engine[@version].",
    ),
    deployment,
    source_format,
    base,
    merge,
    click.option(
        "--allow-lossy", is_flag=True, help="Change the model where no exact route exists."
    ),
    click.option("--bits", type=int, metavar="N", help="Require this bit width."),
    click.option(
        "--group-size", type=int, metavar="N", help="Require this group size; -1 is per channel."
    ),
    click.option(
        "--scheme",
        metavar="NAME",
        help="Require this encoding: fp8-tensor, fp8-channel, fp8-block, mxfp8, nvfp4, mxfp4, "
        "or GGUF's q4_0, q4_1, q5_0, q5_1 or q8_0.",
    ),
    click.option(
        "--embeddings",
        metavar="TYPE",
        help="For GGUF and MLX: also quantize the embedding and the head, as in q8_0. Lossy.",
    ),
    click.option(
        "--weight-only", is_flag=True, help="Drop the quantization of activations and the KV cache."
    ),
    click.option(
        "--drop",
        metavar="NAME",
        multiple=True,
        help="Leave out this config key or file, though it may change the model. Repeatable.",
    ),
    click.option(
        "--draft",
        type=click.Choice(["keep", "strip", "graft"], case_sensitive=False),
        default="keep",
        help="What becomes of draft (MTP) layers; graft takes them from --base.  [default: keep]",
    ),
    click.option(
        "--allow-unknown",
        is_flag=True,
        help="Convert though it is not known whether the engine loads the output.",
    ),
    click.option(
        "--dtype",
        metavar="TYPE",
        help="For --to dense: float32, float16 or bfloat16.  [default: the model's]",
    ),
)
verification = _all(
    click.option(
        "--verify",
        type=click.Choice(["auto", "gpu", "cpu", "off"], case_sensitive=False),
        default="auto",
        help="Where the kernels run.  [default: auto]",
    ),
    click.option(
        "--kernels", metavar="ENGINE", help="Also run an installed engine's kernels (vllm)."
    ),
    gpu,
    click.option(
        "--seed", type=int, default=0, metavar="N", help="For the random inputs.  [default: 0]"
    ),
)
