"""Kinds of layer that only some architectures have."""

from qconvert.plugin import FULL, LINEAR, Json, Mismatch, Settings, as_strings

from ..keys import Special, Stated, count, positive


class DerivedHeadSize(Special):
    def read(self, stated: Stated, config: Json) -> None:
        if config["head_dim"] != (width := config["hidden_size"] // config["num_attention_heads"]):
            raise Mismatch(
                f"head_dim is {config['head_dim']}, where llama.cpp has {width} built in"
            )


class LinearAttention(Special):
    """All but every n-th layer are recurrent, with value heads as wide as the key heads."""

    _interval = "full_attention_interval"

    def keys(self, settings: Settings) -> Json:
        heads = positive(settings, "linear_num_value_heads")
        if heads % positive(settings, "linear_num_key_heads"):
            raise Mismatch("linear_num_key_heads does not divide linear_num_value_heads")
        return {
            "ssm.inner_size": heads * positive(settings, "linear_key_head_dim"),
            self._interval: [*as_strings(settings["layer_types"]), FULL].index(FULL) + 1,
        }

    def read(self, stated: Stated, config: Json) -> None:
        interval = positive({self._interval: stated.keys.pop(self._interval, 4)}, self._interval)
        recurrent = [(layer + 1) % interval > 0 for layer in range(config["num_hidden_layers"])]
        listed = stated.keys.pop("attention.recurrent_layers", recurrent)
        if not isinstance(listed, list) or listed[: len(recurrent)] != recurrent:
            raise Mismatch(f"its recurrent layers are not all but one in {interval}")
        config["layer_types"] = [LINEAR if is_so else FULL for is_so in recurrent]
        config[self._interval] = interval
        config["linear_value_head_dim"] = width = config["linear_key_head_dim"]
        stated.implies("ssm.inner_size", config["linear_num_value_heads"] * width)


class SigmoidRouter(Special):
    def keys(self, settings: Settings) -> Json:
        return {"expert_gating_func": 2}

    def read(self, stated: Stated, config: Json) -> None:
        stated.implies("expert_gating_func", 2)


class GlmExperts(Special):
    def keys(self, settings: Settings) -> Json:
        return {
            "leading_dense_block_count": count(settings, "first_k_dense_replace"),
            "expert_weights_norm": bool(settings["norm_topk_prob"]),
        }

    def read(self, stated: Stated, config: Json) -> None:
        config["first_k_dense_replace"] = stated.keys.pop("leading_dense_block_count", 0)
        config["norm_topk_prob"] = bool(stated.keys.pop("expert_weights_norm", False))
        stated.implies("expert_group_count", 1)
        stated.implies("expert_group_used_count", 1)
