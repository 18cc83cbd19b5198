"""What a renderer gives back."""

import base64
import dataclasses
import os
from pathlib import Path
from typing import Any, Literal, Optional, TypedDict, Union

Format = Literal["png", "jpeg", "webp", "svg", "pdf"]


@dataclasses.dataclass(frozen=True)
class Image:
    """An image file in memory. Its size is in pixels. `findings` names any text that its edge cuts off."""

    name: str
    format: Format
    width: int
    height: int
    data: bytes = dataclasses.field(repr=False)
    findings: tuple["Finding", ...] = ()

    @property
    def media_type(self) -> str:
        """For a Content-Type header."""
        return {"svg": "image/svg+xml", "pdf": "application/pdf"}.get(self.format, "image/" + self.format)

    def save(self, path: Union[str, "os.PathLike[str]"]) -> None:
        """Writes `data` as it is, whatever the path's extension."""
        Path(path).write_bytes(self.data)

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
