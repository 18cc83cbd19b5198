"""Python's cells as JSON, and its arguments as the command's options."""

import dataclasses
import datetime
import decimal
import json
import os
import uuid
from collections.abc import Iterable, Mapping
from typing import Any, Union

from . import _images
from ._errors import InvalidValueError
from .types import Cell

Input = Union[Cell, Iterable[Cell], str, bytes]
"""A cell, several of them, or the same as JSON or JSON Lines."""

Path = Union[str, "os.PathLike[str]"]
Paths = Union[Path, Iterable[Path]]


def _plain(value: Any) -> Any:
    if (uri := _images.data_uri(value)) is not None:
        return uri
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, (decimal.Decimal, uuid.UUID, datetime.date, datetime.time)):
        return str(value)
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(type(value)):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays
        return value.tolist()
    raise TypeError(f"a value of type {type(value).__name__} has no form in JSON")


# The check for cycles is off, since it slows every value. A value that holds itself ends in a RecursionError instead.
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, allow_nan=False, separators=(",", ":"), default=_plain).encode


def is_json(given: Any) -> bool:
    return isinstance(given, (str, bytes))


def as_json(given: Any) -> bytes:
    if isinstance(given, str) and given.endswith((".csv", ".json", ".jsonl", ".tsv")):
        raise InvalidValueError(f"a string is read as JSON, and not as a path; read {given[:200]!r} first, as with csv.DictReader or Template.load")
    try:
        return given if isinstance(given, bytes) else (given if isinstance(given, str) else _encode(given)).encode()
    except (TypeError, ValueError, OSError, RecursionError) as error:
        raise InvalidValueError(str(error)) from None


def absolute(paths: Paths) -> tuple[str, ...]:
    """The absolute form of one path or of several. A lone string is one path, and not a list of its letters."""
    return tuple(os.path.abspath(path) for path in ([paths] if isinstance(paths, (str, os.PathLike)) else paths))


def options(**values: Any) -> list[str]:
    """The command's options for keyword arguments. None, False and an empty list are left out."""
    words = []
    for name, value in values.items():
        if isinstance(value, Iterable) and not isinstance(value, str):
            value = ",".join(map(str, value)) or None
        if value is not None and value is not False:
            words.append("--" + name.replace("_", "-") + ("" if value is True else f"={value}"))
    return words
