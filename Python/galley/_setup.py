"""What a renderer is made from, here or on another machine."""

import dataclasses
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from . import _library

# The last component of a path, and the contents of each file at or under it, named relative to the path's folder.
Tree = tuple[str, tuple[tuple[str, bytes], ...]]


@dataclasses.dataclass(frozen=True)
class Setup:
    """The fonts, catalogs and options of a renderer. The paths are absolute."""

    fonts: tuple[str, ...]
    strings: tuple[str, ...]
    assets: tuple[str, ...]
    options: tuple[str, ...]

    def open(self, owner: object = None) -> _library.Handle:
        kinds = ("font", self.fonts), ("strings", self.strings), ("assets", self.assets)
        paths = (f"--{option}={path}" for option, paths in kinds for path in paths)
        return _library.Handle("galley_open", _library.words(*paths, *self.options), owner=owner)


@dataclasses.dataclass(frozen=True)
class Parcel:
    """A setup with the contents of its files."""

    fonts: tuple[Tree, ...]
    strings: tuple[Tree, ...]
    assets: tuple[Tree, ...]
    options: tuple[str, ...]

    @staticmethod
    def of(setup: Setup, files: list[str]) -> "Parcel":
        """`files` are those that were read. An asset catalog's images are read only when they are drawn."""
        def tree(path: str, files: Iterable[str]) -> Tree:
            own = sorted({os.path.normpath(file) for file in files if Path(file).is_relative_to(path)})
            return os.path.basename(path), tuple((os.path.relpath(file, os.path.dirname(path)), Path(file).read_bytes()) for file in own)

        beside = [entry.path for file in files if any(Path(file).is_relative_to(path) for path in setup.assets)
                  for entry in os.scandir(os.path.dirname(file)) if entry.is_file()]
        return Parcel(tuple(tree(path, files) for path in setup.fonts), tuple(tree(path, files) for path in setup.strings),
                      tuple(tree(path, beside) for path in setup.assets), setup.options)

    def open(self) -> _library.Handle:
        folder = _Folder()

        def unpack(trees: tuple[Tree, ...]) -> tuple[str, ...]:
            roots = [Path(tempfile.mkdtemp(dir=folder.path)) for _ in trees]
            for root, (_, files) in zip(roots, trees):
                for name, contents in files:
                    (root / name).parent.mkdir(parents=True, exist_ok=True)
                    (root / name).write_bytes(contents)
            return tuple(str(root / name) for root, (name, _) in zip(roots, trees))

        # Only assets need the folder to last, since fonts and strings are in memory once the renderer is open.
        return Setup(unpack(self.fonts), unpack(self.strings), unpack(self.assets), self.options).open(folder if self.assets else None)


class _Folder:
    """A temporary folder. Unlike tempfile's, it is removed at the end of a worker too, and not at the end of a fork."""

    def __init__(self) -> None:
        from multiprocessing.util import Finalize

        self.path = tempfile.mkdtemp(prefix="galley-")
        Finalize(self, shutil.rmtree, (self.path, True), exitpriority=0)
