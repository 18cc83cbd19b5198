"""Galley draws attributed-text cells to PNG, JPEG, WebP, SVG or PDF.

A cell is a dictionary with the keys of a cell document, or its JSON:

    galley.render({"markdown": "Hello, **world**"}).save("hello.png")
"""

from ._errors import (
    ClippedTextWarning,
    CorruptDataError,
    FailedCellWarning,
    FileError,
    GalleyError,
    InvalidValueError,
    LimitExceededError,
    MissingGlyphWarning,
    UnavailableError,
    UnknownNameError,
)
from ._input import Input
from ._renderer import Renderer, Template
from ._results import Finding, Format, Glyph, Image, Label, Layout, Line, Link, Rect, Ruby, ViewFrame
from .types import Cell, Run, View

__all__ = [
    "Cell", "ClippedTextWarning", "CorruptDataError", "FailedCellWarning", "FileError", "Finding", "Format", "GalleyError", "Glyph", "Image",
    "Input", "InvalidValueError", "Label", "Layout", "LimitExceededError", "Line", "Link", "MissingGlyphWarning", "Rect", "Renderer", "Ruby",
    "Run", "Template", "UnavailableError", "UnknownNameError", "View", "ViewFrame", "audit", "layout", "layout_all", "render", "render_all",
    "render_each", "write_pdf",
]

render = Renderer.shared.render
render_all = Renderer.shared.render_all
render_each = Renderer.shared.render_each
write_pdf = Renderer.shared.write_pdf
layout = Renderer.shared.layout
layout_all = Renderer.shared.layout_all
audit = Renderer.shared.audit
