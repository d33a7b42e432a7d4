"""Which form of the engine is running."""

from importlib.util import find_spec


def is_compiled() -> bool:
    """Whether mypyc compiled the rules at install. Without it they play the same, but slower."""
    spec = find_spec("fireteam.engine.steps")
    return spec is not None and not (spec.origin or "").endswith(".py")
