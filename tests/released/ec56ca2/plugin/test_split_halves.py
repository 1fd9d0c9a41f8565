from split_halves import SplitHalves

from qconvert.testing import LayoutConformance, random_layer


class TestConformance(LayoutConformance):
    name = "split-halves"


def test_against_a_packer_written_without_the_pattern():
    layer = random_layer(group_size=32)
    blocks = layer.codes.read().T.reshape(256, -1, 32)
    expected = blocks[:, :, :16] | blocks[:, :, 16:] << 4
    assert SplitHalves().pack(layer)["nibbles"].tobytes() == expected.tobytes()
