"""A layer without its g_idx reads as if in order, so any sign that it is not is an error."""

from collections.abc import Mapping

from qconvert.errors import DamagedError
from qconvert.model.spec import LayerSpec
from qconvert.plugin.labels import Labels
from qconvert.plugin.model_format import ModelFormat


def require_no_lost_order(
    unordered: Mapping[str, str],
    layers: Mapping[str, LayerSpec],
    format: ModelFormat,
    labels: Labels,
) -> None:
    """`unordered` says, of each layer with several groups and no order, what its g_idx is."""
    alone = {place: Labels({place: config}) for place, config in labels.configs.items()}
    shuffled = [name for name, spec in layers.items() if spec.act_order]
    # A config may exempt some layers, but only one that is right about the others is believed.
    unexplained = next((n for n in shuffled if not format.claim(labels, n).act_order), None)
    for layer, fault in unordered.items():
        said = {place: format.claim(one, layer).act_order for place, one in alone.items()}
        if place := next((place for place in said if said[place]), None):
            raise DamagedError(
                f"{fault}, but the config says act-order ({place}), so the order is lost. "
                "If the config is wrong, correct it.",
                "lost-act-order",
            )
        if shuffled and (unexplained or False not in said.values()):
            raise DamagedError(
                f"{fault}, but {unexplained or shuffled[0]} has act-order, so the order is "
                "probably lost. Download the model again, or add a config that says which "
                "layers have it.",
                "lost-act-order",
            )
