"""What a renderer gives back."""

import base64
import dataclasses
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Optional, TypedDict, Union

from ._errors import GalleyError, InvalidValueError

Format = Literal["png", "jpeg", "webp", "svg", "pdf"]

_FORMATS: dict[str, Format] = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".webp": "webp", ".svg": "svg", ".pdf": "pdf"}
_OTHER_IMAGES = {".avif", ".bmp", ".eps", ".gif", ".heic", ".ico", ".jxl", ".tif", ".tiff"}


@dataclasses.dataclass(frozen=True)
class Image:
    """An image file in memory. Its size is in pixels. `findings` names any text that its edge cuts off.

    Among the images of many cells, that of a bad cell has an `error`, which its `data` and `save` raise.
    """

    name: str
    format: Format
    width: int
    height: int
    _data: bytes = dataclasses.field(repr=False)
    findings: tuple["Finding", ...] = ()
    error: Optional[GalleyError] = dataclasses.field(default=None, compare=False)
    _redraw: Optional[Callable[[Format], bytes]] = dataclasses.field(default=None, compare=False, repr=False)

    @property
    def data(self) -> bytes:
        """The file's bytes."""
        if self.error:
            raise self.error
        return self._data

    @property
    def media_type(self) -> str:
        """For a Content-Type header."""
        return {"svg": "image/svg+xml", "pdf": "application/pdf"}.get(self.format, "image/" + self.format)

    def save(self, path: Union[str, "os.PathLike[str]"]) -> None:
        """Writes the image in the format that the path's extension names, for which it may be drawn again."""
        data, extension = self.data, Path(path).suffix.lower()
        format = _FORMATS.get(extension, self.format)
        if extension in _OTHER_IMAGES:
            raise InvalidValueError(f"Galley does not write {extension}; it writes {', '.join(_FORMATS)}")
        if format != self.format:
            if not self._redraw:
                raise InvalidValueError(f"the image is {self.format}, and has been pickled without its cell; render it with format={format!r}")
            data = self._redraw(format)
        Path(path).write_bytes(data)

    def __getstate__(self) -> dict[str, Any]:
        # A worker that returns an image should not send its fonts back with it.
        return self.__dict__ | {"_redraw": None}

    def __bytes__(self) -> bytes:
        return self.data

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]:
        if self.format == "svg":
            return {self.media_type: self.data.decode()}
        digits = base64.b64encode(self.data).decode()
        # Not every notebook knows WebP, but every browser does.
        return {"text/html": f'<img src="data:image/webp;base64,{digits}">'} if self.format == "webp" else {self.media_type: digits}


@dataclasses.dataclass(frozen=True)
class Finding:
    """A fault that the audit found in one variant of a cell. `label` is an index, where the cell has several."""

    name: str
    rule: str
    variant: str
    message: str
    label: Optional[int] = None

    def __str__(self) -> str:
        return f"{self.name} [{self.variant}] {self.rule}: {self.message}"


class Rect(TypedDict):
    x: float
    y: float
    width: float
    height: float


class ViewFrame(Rect):
    id: str


class Ruby(Rect):
    text: str
    start: int
    end: int


class Link(TypedDict):
    url: str
    start: int
    end: int
    rects: list[Rect]


class Glyph(TypedDict, total=False):
    id: int
    font: str
    cluster: int
    x: float
    y: float
    advance: float
    sideways: bool


class Line(TypedDict, total=False):
    start: int
    end: int
    text: str
    x: float
    width: float
    top: float
    height: float
    baseline: float
    direction: Literal["ltr", "rtl"]
    glyphs: list[Glyph]


class Label(TypedDict, total=False):
    truncated: bool
    fontScale: float
    text: str
    links: list[Link]
    ruby: list[Ruby]
    lines: list[Line]


class Layout(Label, total=False):
    """What `galley layout` prints. Lengths are in points, and offsets count bytes of UTF-8."""

    name: str
    width: float
    height: float
    views: list[ViewFrame]
    labels: list[Label]
