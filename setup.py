"""Compile the rules, geometry and search with mypyc, or leave them all interpreted.

FIRETEAM_COMPILE=0 skips the compiler, and FIRETEAM_COMPILE=1 makes its failure an error.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

COMPILED = [
    "engine/steps.py",
    "engine/state.py",
    "engine/game.py",
    "engine/observations.py",
    "engine/input_tables.py",
    "engine/protocols/tactics.py",
    "games/*/position.py",
    "games/*/encoding.py",
    "games/*/rules/**/*.py",
    "games/*/paths/*.py",
    "games/*/tactics/**/*.py",
    "learning/episode.py",
    "bots/random_bot.py",
    "bots/search/values.py",
    "bots/search/rating.py",
    "bots/search/plans.py",
    "bots/evaluation/learned.py",
    "lab/matches/game_loop.py",
]
# Events are dataclasses of an interpreted base class, and are built only when someone asks.
INTERPRETED = {"__init__.py", "events.py", "point_events.py", "support_events.py"}
FLAGS = [
    # Python passes -Wall, whose checks take longer on this much generated C than compiling it does.
    "-Wno-all",
    # No fused multiply-add: every machine must round as the interpreter does.
    "-ffp-contract=off",
    # Lets the compiler inline one rule into another, though they are in a shared library.
    *(["-fno-semantic-interposition"] if sys.platform == "linux" else []),
]
MODE = os.environ.get("FIRETEAM_COMPILE")


class AllOrNothing(build_ext):
    """A build that half fails would install and then not import, so it keeps no extension."""

    def build_extensions(self) -> None:
        if self.compiler.compiler_type != "msvc":
            for extension in self.extensions:
                flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
                extension.extra_compile_args = [*flags, *FLAGS]
        # Each module has a small extension of its own, and these can be built beside the large one.
        self.parallel = True
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if MODE == "1":
                raise
            print(f"Cannot compile ({error}); Fireteam will run, but slower.", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # pip runs this file twice for metadata alone, and mypyc is slow.
    if MODE == "0" or {"egg_info", "dist_info"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    paths = {path for pattern in COMPILED for path in Path("src/fireteam").glob(pattern)}
    return mypycify(
        [
            "--follow-imports=silent",
            "--ignore-missing-imports",
            "--no-warn-return-any",
            *sorted(str(path) for path in paths if path.name not in INTERPRETED),
        ],
        opt_level="2",
        debug_level="0",
        group_name="fireteam.compiled",
    )


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
