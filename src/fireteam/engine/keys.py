"""Hashing positions to 64-bit keys that are the same in every process, on every machine."""

import json
from hashlib import blake2b
from struct import pack


def config_digest(values: object) -> bytes:
    """A digest of the map, cards and house rules in play, given as JSON values."""
    return blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=16).digest()


def position_key(config: bytes, numbers: list[int]) -> int:
    """The key of a position, from its `config_digest` and all that can change in it.

    Each number fits 64 bits, with its sign. A part whose length varies must include its length.
    """
    digest = blake2b(config + pack(f"<{len(numbers)}q", *numbers), digest_size=8).digest()
    return int.from_bytes(digest, "little")
