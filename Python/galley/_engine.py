"""The calls that a renderer and a template share."""

import abc
import contextlib
import functools
import json
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from typing import IO, Any, Generic, NamedTuple, Optional, TypeVar, Union

from . import _input, _library
from ._errors import ClippedTextWarning, FailedCellWarning, FileError, GalleyError, InvalidValueError, MissingGlyphWarning, warn
from ._input import Path
from ._results import Finding, Format, Image, Layout

Given = TypeVar("Given")
Result = TypeVar("Result")


class Source(NamedTuple):
    """Where a cell came from, so that it can be drawn again.

    `text` is the JSON that holds the cell, `rows_before` counts the rows before that JSON, and `cells_before` counts
    the cells before this one within it.
    """

    text: bytes
    rows_before: int = 0
    cells_before: int = 0


class Engine(abc.ABC, Generic[Given]):
    """What a renderer does with cells, and a template with rows. Any number of threads may share one."""

    _handle: _library.Handle

    def render(self, given: Given, /, *, format: Format = "png", quality: Optional[int] = None, small: bool = False) -> Image:
        """The image of one cell. `quality` is from 1 to 100, and `small` compresses a PNG or a WebP harder."""
        spelling, options = _format(format, quality, small)
        text = self._json(given)
        return self._image(_only(self._call("galley_render", text, options, given), "render_all"), spelling, Source(text))

    def render_all(self, given: Given, /, *, format: Format = "png", quality: Optional[int] = None, small: bool = False) -> list[Image]:
        """The image of each cell, in order.

        A bad cell is a warning, and keeps its place as an image that has an `error`.
        """
        return list(self.render_each(given, format=format, quality=quality, small=small))

    def render_each(self, given: Given, /, *, format: Format = "png", quality: Optional[int] = None, small: bool = False) -> Iterator[Image]:
        """The images of `render_all`, each as it is asked for, so that memory stays flat."""
        spelling, options = _format(format, quality, small)
        for outcome, source in self._outcomes(_library.Batch(self._handle, "render", options), given):
            if isinstance(outcome, GalleyError):
                warn(str(outcome), FailedCellWarning)
                yield Image("", spelling, 0, 0, b"", error=outcome)
            else:
                yield self._image(outcome, spelling, source)

    def write_pdf(self, given: Given, file: Union[Path, IO[bytes]], /) -> list[GalleyError]:
        """Writes one PDF with a page for each cell, to an open file, or to a path whole or not at all.

        A bad cell is a warning and has no page, and the result lists the errors of the bad cells. If there is no page
        at all, an error is raised.
        """
        errors: list[GalleyError] = []
        batch, has_page = _library.Batch(self._handle, "pdf", None), False
        with _draft(file) if isinstance(file, (str, os.PathLike)) else contextlib.nullcontext(file) as output:
            for outcome, _ in self._outcomes(batch, given):
                if isinstance(outcome, GalleyError):
                    warn(str(outcome), FailedCellWarning)
                    errors.append(outcome)
                else:
                    _warn_of(outcome)
                    output.write(outcome.data)
                    has_page = True
            if errors and not has_page:
                raise errors[0]
            output.write(batch.finish().data)
        return errors

    def layout(self, given: Given, /, *, glyphs: bool = False) -> Layout:
        """The size and the lines of one cell. Nothing is drawn."""
        items = self._call("galley_layout", self._json(given), _library.words(*_input.options(glyphs=glyphs)), given)
        layout: Layout = json.loads(_only(items, "layout_all").data.decode())
        return layout

    def layout_all(self, given: Given, /, *, glyphs: bool = False) -> list[Layout]:
        """The size and the lines of each cell."""
        return [json.loads(item.data.decode()) for item in self._all("layout", given, _input.options(glyphs=glyphs))]

    def audit(self, given: Given, /, *, variants: Iterable[str] = (), locales: Iterable[str] = (), widths: Iterable[float] = (),
              rules: Iterable[str] = (), also: Iterable[str] = (), margin: Optional[float] = None) -> list[Finding]:
        """What is cut off, faint or missing in any of the cells. The arguments are the options of `galley audit`."""
        options = _input.options(variants=variants, locales=locales, widths=widths, rules=rules, also=also, margin=margin)
        return [Finding(**json.loads(line)) for item in self._all("audit", given, options) for line in item.data.splitlines()]

    @abc.abstractmethod
    def _items(self, given: Any) -> Iterable[Any]:
        """The cells or the rows of what is not JSON."""

    @abc.abstractmethod
    def _encode(self, item: Any) -> bytes:
        """One cell or row as JSON."""

    @abc.abstractmethod
    def _has_places(self, given: Any) -> bool:
        """Whether an error's line and column are in text that the user has seen."""

    def _json(self, given: Any) -> bytes:
        if _input.is_json(given) or type(given) is dict:
            return self._encode(given)
        return b"\n".join(map(self._encode, self._items(given)))

    def _call(self, function: str, text: bytes, options: Any, given: Any) -> list[_library.Item]:
        return _library.take(getattr(_library.load(), function)(self._handle, text, len(text), options), self._has_places(given))

    def _outcomes(self, batch: _library.Batch, given: Any) -> Iterator[tuple[Union[_library.Item, GalleyError], Source]]:
        """Each call does one cell, so that Python sees Ctrl-C between any two."""
        is_text = _input.is_json(given)
        for index, item in enumerate([given] if is_text else self._items(given)):
            try:
                text = self._encode(item)
            except GalleyError as error:
                if is_text:
                    raise
                # An item that cannot be encoded is sent as broken JSON, so that later rows keep their numbers.
                list(batch.outcomes(b"?", False))
                yield type(error)(error.message, index=index), Source(b"")
                continue
            for number, outcome in enumerate(batch.outcomes(text, self._has_places(given))):
                yield outcome, Source(text, index, number)

    def _all(self, task: str, given: Any, options: list[str]) -> Iterator[_library.Item]:
        for outcome, _ in self._outcomes(_library.Batch(self._handle, task, _library.words(*options)), given):
            if isinstance(outcome, GalleyError):
                raise outcome
            yield outcome

    def _image(self, item: _library.Item, format: Format, source: Source) -> Image:
        _warn_of(item)
        findings = (Finding(item.name, "clipped", "default", item.clipped.decode()),) if item.clipped else ()
        return Image(item.name, format, item.width, item.height, item.data, findings, _redraw=functools.partial(self._redraw, source))

    def _redraw(self, source: Source, format: Format) -> bytes:
        options = _input.options(format=format, rows_before=source.rows_before, skip=source.cells_before)
        outcome = next(_library.Batch(self._handle, "render", _library.words(*options)).outcomes(source.text, False))
        if isinstance(outcome, GalleyError):
            raise outcome
        return outcome.data


def _warn_of(item: _library.Item) -> None:
    if item.warning:
        warn(f"{item.name}: {item.warning.decode()}", MissingGlyphWarning)
    if item.clipped:
        warn(f"{item.name}: {item.clipped.decode()}", ClippedTextWarning)


@contextlib.contextmanager
def _draft(path: Path) -> Iterator[IO[bytes]]:
    """A file that takes the place and the mode of `path` once all of it is written.

    A pipe or a device is written directly.
    """
    target = os.path.realpath(path)
    is_special = os.path.exists(target) and not os.path.isfile(target)
    draft = target if is_special else os.path.join(os.path.dirname(target), f".galley-{secrets.token_hex(8)}.pdf")
    try:
        file = open(draft, "wb")
    except OSError as error:
        raise FileError(f"cannot write {path}: {error.strerror}") from None
    try:
        with file:
            if os.path.isfile(target):
                shutil.copymode(target, draft)
            yield file
        if not is_special:
            os.replace(draft, target)
    except BaseException:
        if not is_special:
            os.unlink(draft)
        raise


@functools.lru_cache(maxsize=64)
def _format(format: str, quality: Optional[int], small: bool) -> tuple[Any, Any]:
    spelling = str(format).lower().replace("jpg", "jpeg")
    return spelling, _library.words(*_input.options(format=None if spelling == "png" else spelling, quality=quality, small=small))


def _only(results: list[Result], other: str) -> Result:
    if len(results) != 1:
        raise InvalidValueError(f"there are {len(results)} cells, not one; {other} takes any number")
    return results[0]
