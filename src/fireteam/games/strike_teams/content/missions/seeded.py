"""Seeded choices that are the same in every version of Python.

Python promises that only of seeding and of `Random.random`, so nothing else is used.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def seeded(seed: int, topic: str) -> Random:
    """Each topic has a sequence of its own, so fixing one part of a mission changes no other."""
    return Random(f"{seed} {topic}")


def below(rng: Random, limit: int) -> int:
    return int(rng.random() * limit)


def pick(rng: Random, items: Sequence[T]) -> T:
    return items[below(rng, len(items))]


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())
