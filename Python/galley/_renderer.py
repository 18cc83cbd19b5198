"""Renderers and templates."""

import functools
import os
import pathlib
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, Optional, Union

from . import _input, _library, _rows
from ._engine import Engine
from ._errors import FileError
from ._input import Input, Path, Paths
from ._setup import Parcel, Setup


class Renderer(Engine[Input]):
    """Fonts, catalogs and caches. Make one and keep it.

    `fonts`, `strings` and `assets` are files or folders, and `language_fonts` ties a font's name to a language's tag.
    An image's path starts from the folder `images`, and may not leave it unless that is allowed. Without the
    folder, that is the working directory. `dictionaries` is a folder of your own `hyph_*.dic` files.

    A pickle holds the contents of the fonts, strings and assets, but only the paths of `images` and `dictionaries`.
    """

    shared: ClassVar["Renderer"]
    """It has the bundled fonts alone, and serves `galley.render` and its like."""

    def __init__(self, *, fonts: Paths = (), language_fonts: Mapping[str, str] = {}, strings: Paths = (), assets: Paths = (),
                 images: Optional[Path] = None, allow_outside_images: bool = False, metrics: Optional[Literal["font", "ios"]] = None,
                 dictionaries: Optional[Path] = None):
        folders = {name: None if path is None else os.path.abspath(path) for name, path in (("images", images), ("dictionaries", dictionaries))}
        options = _input.options(**folders, allow_outside_images=allow_outside_images, metrics=metrics)
        options += [f"--language-font={tag}={name}" for tag, name in language_fonts.items()]
        self._source: Union[Setup, Parcel] = Setup(_input.absolute(fonts), _input.absolute(strings), _input.absolute(assets), tuple(options))
        self._handle = self._source.open()

    def _items(self, given: Any) -> Iterable[Any]:
        return given if isinstance(given, Iterable) and not isinstance(given, Mapping) else [given]

    def _encode(self, item: Any) -> bytes:
        return _input.as_json(item)

    def _has_places(self, given: Any) -> bool:
        return _input.is_json(given)

    def __reduce__(self) -> tuple[Any, ...]:
        if isinstance(self._source, Setup):
            self._source = Parcel.of(self._source, self._handle.files)
        return _unpickle_renderer, (self._source,)


class _SharedRenderer(Renderer):
    def __init__(self) -> None:
        pass

    # Before Python 3.12, functools.cached_property holds a lock, which a child that is forked meanwhile would wait for.
    @property
    def _handle(self) -> _library.Handle:  # type: ignore[override]
        known: dict[str, _library.Handle] = self.__dict__
        return known.get("opened") or known.setdefault("opened", Setup((), (), (), ()).open())

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (Renderer, "shared")


Renderer.shared = _SharedRenderer()


class Template(Engine[object]):
    """A cell with {{placeholders}}. Its methods take rows of data where a renderer's take cells.

    A row is a mapping, a dataclass, a named tuple, a pydantic model or a Series. Rows are any iterable of those, a
    DataFrame, or JSON. `data_locale` says how their strings write numbers and dates, where that is ambiguous.

    It shares the fonts and caches of `renderer`. A row may name an image's file only in the folder `images`, which is
    the renderer's unless it is given, or in a folder that the template writes before its placeholder.
    """

    def __init__(self, source: Union[Mapping[str, Any], Iterable[Mapping[str, Any]], str, bytes], *, renderer: Renderer = Renderer.shared,
                 images: Optional[Path] = None, data_locale: Optional[str] = None):
        options = _input.options(images=None if images is None else os.path.abspath(images), data_locale=data_locale)
        self._open(_input.as_json(source), _input.is_json(source), renderer, tuple(options))

    @staticmethod
    def load(path: Path, *, renderer: Renderer = Renderer.shared, images: Optional[Path] = None, data_locale: Optional[str] = None) -> "Template":
        """Reads a template's file. Its images' paths start from `images`, or else from its own folder."""
        try:
            source = pathlib.Path(path).read_bytes()
        except OSError as error:
            raise FileError(f"cannot read {path}: {error.strerror}") from None
        options = _input.options(folder=os.path.dirname(os.path.abspath(path)), images=None if images is None else os.path.abspath(images),
                                 data_locale=data_locale)
        return _open_template(source, True, renderer, tuple(options))

    def _open(self, text: bytes, was_json: bool, renderer: Renderer, options: tuple[str, ...]) -> None:
        self._arguments, self._mentions = (text, was_json, renderer, options), _rows.mentions_in(text)
        self._handle = _library.Handle("galley_open_template", renderer._handle, text, len(text), _library.words("--untyped", *options),
                                       has_places=was_json, owner=renderer._handle)

    def _items(self, given: Any) -> Iterable[Any]:
        columns, rows = _rows.table(given, self._mentions)
        if columns is not None:
            _library.take(_library.load().galley_check_columns(self._handle, _library.words(*columns)))
        return rows

    def _encode(self, item: Any) -> bytes:
        return _input.as_json(item) if _input.is_json(item) else _rows.as_json(item, self._mentions)

    def _has_places(self, given: Any) -> bool:
        return self._arguments[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_template, self._arguments


def _open_template(text: bytes, was_json: bool, renderer: Renderer, options: tuple[str, ...]) -> Template:
    template = Template.__new__(Template)
    template._open(text, was_json, renderer, options)
    return template


# A worker is sent its renderer with every task, and should keep its caches from one to the next.
@functools.lru_cache(maxsize=4)
def _unpickle_renderer(parcel: Parcel) -> Renderer:
    renderer = Renderer.__new__(Renderer)
    renderer._source, renderer._handle = parcel, parcel.open()
    return renderer


@functools.lru_cache(maxsize=16)
def _unpickle_template(text: bytes, was_json: bool, renderer: Renderer, options: tuple[str, ...]) -> Template:
    return _open_template(text, was_json, renderer, options)
