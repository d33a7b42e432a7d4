"""Reading and writing a network's weights: a NumPy `.npz` file of 16-bit whole numbers.

Beside the arrays of `network.weight_shapes`, its `header` is JSON with the format's version, the
game, the names of the inputs, and how the network was trained.
"""

import io
import json
import zipfile
import zlib
from functools import cache, lru_cache

import numpy as np

from fireteam.bots.evaluation.network import MAX_WEIGHT, WEIGHT_SCALE, Network, weight_shapes
from fireteam.engine import limits
from fireteam.engine.errors import refuse_file
from fireteam.engine.events import Json
from fireteam.engine.ruleset import MAIN_WEIGHTS, Ruleset
from fireteam.engine.state import State
from fireteam.files.toml_reading import read_bytes

FORMAT = 1


def weights_bytes(ruleset: Ruleset, network: Network, training: Json) -> bytes:
    header = {
        "format": FORMAT,
        "game": ruleset.id,
        "inputs": ruleset.tactics.input_names(),
        "training": training,
    }
    arrays = {name: (each * WEIGHT_SCALE).astype("<i2") for name, each in network.weights.items()}
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, header=json.dumps(header), **arrays)
    return file.getvalue()


def built_in_network(ruleset: Ruleset, position: State | None = None) -> Network:
    """The one for that position's game, or else the main one."""
    name = MAIN_WEIGHTS if position is None else ruleset.weights_name(position)
    return _network_in_folder(ruleset, name)


@cache
def _network_in_folder(ruleset: Ruleset, name: str) -> Network:
    path = ruleset.folder / name
    return parse_weights(ruleset, read_bytes(path), str(path))


@lru_cache(maxsize=8)
def parse_weights(ruleset: Ruleset, content: bytes, file: str) -> Network:
    """The network in the bytes of that file, or `BadFile`."""
    try:
        arrays = arrays_in(content)
        header = json.loads(str(arrays.pop("header")))
        version, game, inputs = header["format"], header["game"], header["inputs"]
    except DAMAGE:
        cause = "is damaged, or is no file of weights; make one with `fireteam train`"
        raise refuse_file(file, "", cause) from None
    again = f"train it again with `fireteam train {ruleset.id}`"
    if version != FORMAT:
        raise refuse_file(file, "", f"has weights of format {version!r}, not {FORMAT}; {again}")
    if game != ruleset.id:
        raise refuse_file(file, "", f"has weights for {game}, and cannot play {ruleset.id}")
    names = ruleset.tactics.input_names()
    if inputs != names:
        raise refuse_file(file, "", f"was trained on other inputs than this version has; {again}")
    if {name: each.shape for name, each in arrays.items()} != weight_shapes(names) or any(
        each.dtype != "<i2" or np.abs(each / WEIGHT_SCALE).max() > MAX_WEIGHT
        for each in arrays.values()
    ):
        raise refuse_file(file, "", f"has weights of the wrong shape or size; {again}")
    return Network({name: each / WEIGHT_SCALE for name, each in arrays.items()})


DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    MemoryError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)
"""What reading a damaged `.npz` file can raise."""


def arrays_in(content: bytes) -> dict[str, np.ndarray]:
    entries = zipfile.ZipFile(io.BytesIO(content)).infolist()
    if sum(entry.file_size for entry in entries) > limits.FILE_BYTES:
        raise ValueError("too large when unpacked")
    with np.load(io.BytesIO(content)) as archive:
        return {name: np.asarray(archive[name]) for name in archive}
