"""Saying how to install an optional part of Fireteam."""

from importlib.util import find_spec

from fireteam.engine.errors import FireteamError


class MissingExtra(FireteamError, ImportError):
    """A feature needs packages that the basic install leaves out."""


def require_extra(extra: str, *modules: str) -> None:
    """Raise `MissingExtra`, with the command that installs it, unless every module is there."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise MissingExtra(
            f"this needs {' and '.join(missing)}, from Fireteam's {extra!r} extra; "
            f'in the Fireteam folder, run: pip install ".[{extra}]"'
        )
