"""Marlin's tensors under AWQ's names and config, as AutoAWQ saves them."""

from dataclasses import replace

from .awq import AwqFamily
from .marlin import MarlinTiles


class AwqMarlin(MarlinTiles):
    name = "awq-marlin"
    summary = "Marlin tiles under AWQ's names, for AutoAWQ"
    markers = ("qweight",)
    codes_name = "qweight"
    scales_name = "scales"
    limits = replace(MarlinTiles.limits, group_sizes=(128,))


class AwqMarlinFormat(AwqFamily):
    layout = AwqMarlin()
    engine = "autoawq"
    note = "only AutoAWQ loads this; vLLM's awq_marlin kernel takes plain awq (try --for vllm)"
    version = "marlin"
