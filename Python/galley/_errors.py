"""What Galley raises, and what it warns of."""

import sys
import warnings
from typing import Optional


class GalleyError(Exception):
    """Bad input.

    `key` is the document's key or the argument at fault. `line` and `column` count from 1, where the document was given
    as JSON. `index` counts from 0, where there were several cells or rows.
    """

    def __init__(self, message: str, key: Optional[str] = None, line: Optional[int] = None, column: Optional[int] = None,
                 index: Optional[int] = None):
        super().__init__(message, key, line, column, index)
        self.message, self.key, self.line, self.column, self.index = message, key, line, column, index

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}" if self.line else None
        item = None if self.index is None else f"item {self.index}"
        return ": ".join(part for part in (item, place, self.key, self.message) if part)


class InvalidValueError(GalleyError, ValueError):
    """A value of the wrong type or form, or out of range."""


class UnknownNameError(GalleyError, LookupError):
    """A key, a font, a colour, an icon or a field that does not exist."""


class LimitExceededError(GalleyError, ValueError):
    """Input past a stated limit."""


class CorruptDataError(GalleyError, ValueError):
    """A font, an image or a catalog that cannot be decoded."""


class FileError(GalleyError):
    """A file that cannot be read or written."""


class UnavailableError(GalleyError):
    """Something that the machine lacks, such as a language's hyphenation dictionary."""


class ClippedTextWarning(UserWarning):
    """Some text of a cell of views is cut off by its edge. The image's `findings` say so too."""


class FailedCellWarning(UserWarning):
    """One of many cells or rows is bad, and the others are still done."""


class MissingGlyphWarning(UserWarning):
    """No font has some of an image's characters, which are drawn as boxes."""


def warn(message: str, category: type[Warning]) -> None:
    """Warns at the line that called Galley.

    `warnings.warn` would remember every distinct message for good, so a server's visitors could make it use ever more
    memory.
    """
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    warnings.warn_explicit(message, category, frame.f_code.co_filename, frame.f_lineno, frame.f_globals.get("__name__"))


BY_KIND: dict[str, type[GalleyError]] = {
    "invalidValue": InvalidValueError,
    "unknownName": UnknownNameError,
    "limitExceeded": LimitExceededError,
    "corruptData": CorruptDataError,
    "file": FileError,
    "unavailable": UnavailableError,
}
