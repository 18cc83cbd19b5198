"""Galley draws attributed-text cells to PNG, JPEG, WebP, SVG or PDF.

A cell is a dictionary with the keys of a cell document, or its JSON:

    galley.render({"markdown": "Hello, **world**"}).save("hello.png")
"""

from ._errors import (
    ClippedTextWarning,
    CorruptDataError,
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

__all__ = [
    "ClippedTextWarning", "CorruptDataError", "FileError", "Finding", "Format", "GalleyError", "Glyph", "Image", "Input", "InvalidValueError",
    "Label", "Layout", "LimitExceededError", "Line", "Link", "MissingGlyphWarning", "Rect", "Renderer", "Ruby", "Template",
    "UnavailableError", "UnknownNameError", "ViewFrame", "audit", "layout", "layout_all", "render", "render_all",
]

render = Renderer.shared.render
render_all = Renderer.shared.render_all
layout = Renderer.shared.layout
layout_all = Renderer.shared.layout_all
audit = Renderer.shared.audit
