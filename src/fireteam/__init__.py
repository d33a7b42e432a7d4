"""Fireteam: a referee, table and design workshop for Strike Teams and Arena."""

import lazy_loader

__version__ = "0.2.0"

# The public names are listed in __init__.pyi. Each is imported when it is first used, so that
# `fireteam --help` does not wait for pydantic or NumPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
