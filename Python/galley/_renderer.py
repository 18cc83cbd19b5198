"""Renderers and templates."""

import functools
import json
import os
import pathlib
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, Optional, TypeVar, Union

from . import _input, _library
from ._errors import ClippedTextWarning, FileError, InvalidValueError, MissingGlyphWarning
from ._input import Input, Path, Paths
from ._results import Finding, Format, Image, Layout
from ._setup import Parcel, Setup

Result = TypeVar("Result")


class Engine:
    """What a renderer does with cells, and a template with rows. Any number of threads may share one."""

    _handle: _library.Handle

    def render(self, given: Input, /, *, format: Format = "png", quality: Optional[int] = None, small: bool = False) -> Image:
        """The image of one cell. `quality` is from 1 to 100, and `small` compresses a PNG or a WebP harder."""
        return _only(self._images(given, format, quality, small), "render_all")

    def render_all(self, given: Input, /, *, format: Format = "png", quality: Optional[int] = None, small: bool = False) -> list[Image]:
        """The image of each cell."""
        return self._images(given, format, quality, small)

    def layout(self, given: Input, /, *, glyphs: bool = False) -> Layout:
        """The size and the lines of one cell. Nothing is drawn."""
        return _only(self.layout_all(given, glyphs=glyphs), "layout_all")

    def layout_all(self, given: Input, /, *, glyphs: bool = False) -> list[Layout]:
        """The size and the lines of each cell."""
        return [json.loads(item.data.decode()) for item in self._call("galley_layout", given, _library.words("--glyphs") if glyphs else None)]

    def audit(self, given: Input, /, *, variants: Iterable[str] = (), locales: Iterable[str] = (), widths: Iterable[float] = (),
              rules: Iterable[str] = (), also: Iterable[str] = (), margin: Optional[float] = None) -> list[Finding]:
        """What is cut off, faint or missing in any of the cells. The arguments are the options of `galley audit`."""
        options = _input.options(variants=variants, locales=locales, widths=widths, rules=rules, also=also, margin=margin)
        return [Finding(**json.loads(line)) for item in self._call("galley_audit", given, _library.words(*options)) for line in item.data.splitlines()]

    def _images(self, given: Input, format: Format, quality: Optional[int], small: bool) -> list[Image]:
        spelling, options = _format(format, quality, small)
        items = self._call("galley_render", given, options)
        for item in items:
            if item.warning:
                warnings.warn(f"{item.name}: {item.warning.decode()}", MissingGlyphWarning, stacklevel=3)
            if item.clipped:
                warnings.warn(f"{item.name}: {item.clipped.decode()}", ClippedTextWarning, stacklevel=3)
        return [Image(item.name, spelling, item.width, item.height, item.data,
                      (Finding(item.name, "clipped", "default", item.clipped.decode()),) if item.clipped else ()) for item in items]

    def _call(self, function: str, given: Input, options: Any) -> list[_library.Item]:
        text = _input.as_json(given)
        return _library.take(getattr(_library.load(), function)(self._handle, text, len(text), options), self._has_places(given))

    def _has_places(self, given: Input) -> bool:
        return _input.is_json(given)


class Renderer(Engine):
    """Fonts, catalogs and caches. Make one and keep it.

    `fonts`, `strings` and `assets` are files or folders, and `language_fonts` ties a font's name to a language's tag.
    An image's path starts from the folder `images`, and may not leave it unless that is allowed. Without the
    folder, that is the working directory.

    A pickle holds the contents of the fonts, strings and assets, but only the path of `images`.
    """

    shared: ClassVar["Renderer"]
    """It has the bundled fonts alone, and serves `galley.render` and its like."""

    def __init__(self, *, fonts: Paths = (), language_fonts: Mapping[str, str] = {}, strings: Paths = (), assets: Paths = (),
                 images: Optional[Path] = None, allow_outside_images: bool = False, metrics: Optional[Literal["font", "ios"]] = None):
        options = _input.options(images=None if images is None else os.path.abspath(images), allow_outside_images=allow_outside_images, metrics=metrics)
        options += [f"--language-font={tag}={name}" for tag, name in language_fonts.items()]
        self._source: Union[Setup, Parcel] = Setup(_input.absolute(fonts), _input.absolute(strings), _input.absolute(assets), tuple(options))
        self._handle = self._source.open()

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


class Template(Engine):
    """A cell with {{placeholders}}. Its methods take rows of data where a renderer's take cells.

    It shares the fonts and caches of `renderer`, and the folder of images too, unless it is given one.
    """

    def __init__(self, source: Input, *, renderer: Renderer = Renderer.shared, images: Optional[Path] = None):
        text, folder = _input.as_json(source), None if images is None else os.path.abspath(images)
        self._arguments = text, _input.is_json(source), renderer, folder
        self._handle = _library.Handle("galley_open_template", renderer._handle, text, len(text), _library.words(*_input.options(images=folder)),
                                       has_places=_input.is_json(source), owner=renderer._handle)

    @staticmethod
    def load(path: Path, *, renderer: Renderer = Renderer.shared) -> "Template":
        """Reads a template's file. Its images' paths start from its folder."""
        try:
            source = pathlib.Path(path).read_bytes()
        except OSError as error:
            raise FileError(f"cannot read {path}: {error.strerror}") from None
        return Template(source, renderer=renderer, images=pathlib.Path(path).parent)

    def _has_places(self, given: Input) -> bool:
        return self._arguments[1]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_template, self._arguments


# A worker is sent its renderer with every task, and should keep its caches from one to the next.
@functools.lru_cache(maxsize=4)
def _unpickle_renderer(parcel: Parcel) -> Renderer:
    renderer = Renderer.__new__(Renderer)
    renderer._source, renderer._handle = parcel, parcel.open()
    return renderer


@functools.lru_cache(maxsize=16)
def _unpickle_template(text: bytes, was_json: bool, renderer: Renderer, images: Optional[str]) -> Template:
    return Template(text if was_json else json.loads(text), renderer=renderer, images=images)


@functools.lru_cache(maxsize=64)
def _format(format: str, quality: Optional[int], small: bool) -> tuple[Any, Any]:
    spelling = str(format).lower().replace("jpg", "jpeg")
    return spelling, _library.words(*_input.options(format=None if spelling == "png" else spelling, quality=quality, small=small))


def _only(results: list[Result], other: str) -> Result:
    if len(results) != 1:
        raise InvalidValueError(f"there are {len(results)} cells, not one; {other} takes any number")
    return results[0]
