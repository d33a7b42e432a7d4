"""A user's own bot, in forms that can be sent to a worker on any machine."""

import pickle
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from fireteam.engine.errors import FireteamError, unknown

_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class BotFile:
    """A class in a file, with the source as it was when the bot was named."""

    path: str
    name: str
    source: bytes

    def load(self) -> Any:
        """Run the file, once in each process, and return the class."""
        names = vars(_run_as_module(self.path, self.source))
        bots = [name for name, found in names.items() if _is_bot_class(found)]
        if self.name in bots:
            return names[self.name]
        if self.name in names:
            raise FireteamError(f"{self.path}: {self.name} must be a class with choose(game)")
        raise FireteamError(f"{self.path}: {unknown('class', self.name, bots)}")


@dataclass(frozen=True)
class PickledBot:
    """A class or an object from a script or a notebook."""

    name: str
    source: bytes

    def load(self) -> Any:
        """The class, or a new copy of the object."""
        try:
            return pickle.loads(self.source)
        except Exception as error:
            raise FireteamError(f"{self.name} cannot be loaded: {describe_error(error)}") from None


UserBot = BotFile | PickledBot


def pickled(bot: object, name: str) -> PickledBot:
    import cloudpickle

    try:
        return PickledBot(name, cloudpickle.dumps(bot))
    except Exception as error:
        raise FireteamError(
            f"{name} cannot be sent to a worker ({error}); "
            "pass its class, and open files or connections in start()"
        ) from None


def describe_error(error: BaseException) -> str:
    """An exception in one line, with the last line of the user's code in its traceback."""
    frames = traceback.extract_tb(error.__traceback__)
    last = next((frame for frame in reversed(frames) if not _is_library(frame.filename)), None)
    place = "" if last is None else f" ({Path(last.filename).name}, line {last.lineno})"
    text = " ".join(str(error).split())[:300]
    printable = "".join(letter if letter.isprintable() else "?" for letter in text)
    return f"{type(error).__name__}{': ' if text else ''}{printable}{place}"


def _is_library(file: str) -> bool:
    path = Path(file)
    is_ours = path.is_relative_to(_PACKAGE) or file.startswith(("<frozen", "src/fireteam"))
    return (
        is_ours
        or "site-packages" in path.parts
        or path.is_relative_to(Path(pickle.__file__).parent)
    )


def _is_bot_class(found: object) -> bool:
    return isinstance(found, type) and callable(getattr(found, "choose", None))


@cache
def _run_as_module(path: str, source: bytes) -> ModuleType:
    # Under a name of its own, so that a file called random.py shadows nothing.
    module = ModuleType(f"fireteam_bot_{len(sys.modules)}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    sys.path.append(str(Path(path).parent))
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise FireteamError(f"{path} cannot be loaded: {describe_error(error)}") from None
    return module
