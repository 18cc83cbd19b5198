"""The pytest fixture `golden`, which pytest finds wherever Galley is installed."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Optional, Union

import pytest

from . import _input, _library
from ._renderer import Renderer, Template


class Golden:
    """Compares cells with PNGs in `folder`, which is __Goldens__/<the test's file> beside that file."""

    def __init__(self, folder: Path, test: str):
        self.folder, self._test, self._unnamed = folder, test, 0
        self.problems: list[str] = []

    def __call__(self, given: object, /, *, using: Union[Renderer, Template] = Renderer.shared, name: Optional[str] = None,
                 variants: Iterable[str] = (), locales: Iterable[str] = (), widths: Iterable[float] = (),
                 tolerance: int = 0, tolerated_share: float = 0) -> None:
        """Fails the test at its end unless each cell matches. `given` is rows where `using` is a template.

        A channel may be off by `tolerance` out of 255, and `tolerated_share` per cent of the pixels by more.
        """
        __tracebackhide__ = True
        if name is None:
            self._unnamed += 1
            name = self._test if self._unnamed == 1 else f"{self._test}.{self._unnamed}"
        options = _input.options(goldens=str(self.folder), name=name, variants=variants, locales=locales, widths=widths,
                                 tolerance=tolerance, tolerated_share=tolerated_share)
        items = using._call("galley_check", using._json(given), _library.words(*options), given)
        self.problems += [item.data.decode() for item in items if item.data]


def _file_name(test: str) -> str:
    """Parameters may be any text, so a name that had to change gets a hash, to stay apart from its like."""
    plain = re.sub(r"[^A-Za-z0-9_.\[\]-]", "_", test)[:100]
    return plain if plain == test else f"{plain}-{hashlib.sha256(test.encode()).hexdigest()[:8]}"


_GOLDEN = pytest.StashKey[Golden]()


def pytest_runtest_call(item: pytest.Item) -> None:
    """Runs after a test's own code, so that one run records or compares all of its goldens."""
    if _GOLDEN in item.stash:
        _report(item.stash[_GOLDEN])


pytest.hookimpl(trylast=True)(pytest_runtest_call)


def _report(golden: Golden) -> None:
    problems, golden.problems = golden.problems, []
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture
def golden(request: pytest.FixtureRequest) -> Iterator[Golden]:
    """A function that compares a cell with its golden.

    A missing golden is recorded, and fails once. GALLEY_RECORD=failed records those that differ.
    """
    classes = [node.name for node in request.node.listchain() if isinstance(node, pytest.Class)]
    own = request.node.stash[_GOLDEN] = Golden(request.path.parent / "__Goldens__" / request.path.stem, _file_name(".".join([*classes, request.node.name])))
    yield own
    # What is left is of a test that has ended early, or of another fixture's teardown.
    _report(own)
