"""Compiles what runs per move with mypyc. With no C compiler the same source installs as it is.

SOBREMESA_COMPILE=none skips compiling. A list of game folders, such as `dudo,cacho`, builds just
those with the engine: quick when tuning one, though the other games cannot then be played.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/sobremesa")
# Modules whose names start so run once a match or less: compiling them gains nothing.
PLAIN = ("__init__", "coach", "errors", "game", "options", "phh", "record", "sheet", "solve")


def compiled_modules(only: list[str]) -> list[str]:
    games = [path for path in (PACKAGE / "games").glob("*/") if not only or path.name in only]
    folders = [PACKAGE / "engine", PACKAGE / "bots", PACKAGE / "games", *games]
    paths = [path for folder in folders for path in folder.glob("*.py")]
    return sorted(path.as_posix() for path in paths if not path.stem.startswith(PLAIN))


def extensions() -> list[Extension]:
    only = [name for name in os.environ.get("SOBREMESA_COMPILE", "").split(",") if name]
    if only == ["none"]:
        return []
    from mypyc.build import mypycify

    # Only compiled modules are checked: the build has none of the other dependencies.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    return mypycify(
        flags + compiled_modules(only),
        opt_level="3",
        debug_level="0",
        group_name="sobremesa._native",
    )


class AllOrNothing(build_ext):
    """Each module's extension is a stub for one shared library, and useless without it."""

    def build_extensions(self) -> None:
        self.parallel = True
        if self.compiler.compiler_type == "unix":
            # The library is one large generated file. Checking its indentation would take longer
            # than compiling it, and only the link step can share it among the cores.
            library = self.extensions[0]
            library.extra_link_args = ["-flto=auto"] if sys.platform == "linux" else []
            flags = ["-w", "-Wno-misleading-indentation", *library.extra_link_args]
            library.extra_compile_args = [*library.extra_compile_args, *flags]
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            self.warn(f"installing uncompiled, which is slower: {error}")


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
