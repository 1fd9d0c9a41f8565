"""How a model quantizes its KV cache. The scales are ordinary tensors, such as `k_scale`."""

from dataclasses import dataclass

from qconvert.support.json_values import Json


def is_cache_scale(tensor: str) -> bool:
    """By its logical name, which views give it in any format."""
    return tensor.endswith((".k_scale", ".v_scale"))


@dataclass(frozen=True)
class KvCache:
    # In the words that most formats share: num_bits, type, strategy, symmetric and dynamic.
    # It is kept whole, so that a format with the same words loses nothing of it.
    scheme: Json

    @classmethod
    def static_fp8(cls) -> "KvCache":
        """One stored scale for a layer's keys and one for its values."""
        per_tensor = {"strategy": "tensor", "symmetric": True, "dynamic": False}
        return cls({"num_bits": 8, "type": "float", **per_tensor})

    @property
    def is_static_fp8(self) -> bool:
        """Whether a format that can only say "FP8" holds it."""
        usual = self.static_fp8().scheme
        stated = {"type": "int"} | {k: v for k, v in self.scheme.items() if v is not None}
        return all(stated.get(key, value) == value for key, value in usual.items())
