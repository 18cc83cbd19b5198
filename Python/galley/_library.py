"""The calls of galley.h. ctypes releases the GIL for each."""

import ctypes
import functools
import os
from collections.abc import Iterator
from ctypes import POINTER, c_char, c_char_p, c_int64, c_size_t, c_void_p
from typing import Any, NamedTuple, Optional, Union

from . import _errors


class _Item(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("bytes", POINTER(c_char)), ("length", c_size_t), ("width", c_int64), ("height", c_int64), ("warning", c_char_p),
                ("clipped", c_char_p)]


class _Failure(ctypes.Structure):
    _fields_ = [("kind", c_char_p), ("key", c_char_p), ("message", c_char_p), ("line", c_int64), ("column", c_int64), ("index", c_int64)]


class _Answer(ctypes.Structure):
    _fields_ = [("failure", POINTER(_Failure)), ("items", POINTER(_Item)), ("count", c_size_t), ("waiting", c_size_t)]


class Item(NamedTuple):
    name: str
    data: bytes
    width: int
    height: int
    warning: Optional[bytes]
    clipped: Optional[bytes]


# The options whose arguments in Python are spelt otherwise than by their name.
_ARGUMENTS = {"--font": "fonts", "--dictionaries": "dictionaries", "--language-font": "language_fonts"}


@functools.cache
def load() -> ctypes.CDLL:
    """Loads libgalley. That waits for the first use, since pytest imports this package wherever it is installed."""
    library = ctypes.CDLL(os.path.join(os.path.dirname(__file__), "lib", "libgalley.so"))
    options, renderer = POINTER(c_char_p), POINTER(c_void_p)
    call = [c_void_p, c_char_p, c_size_t, options]
    answering: dict[str, list[Any]] = {
        "open": [options, renderer], "open_template": [*call, renderer], "check_columns": [c_void_p, options],
        "open_batch": [c_void_p, c_char_p, options, renderer], "next": call[:3], "finish": call[:1]}
    for name, arguments in (answering | dict.fromkeys(("render", "layout", "audit", "check"), call)).items():
        function = getattr(library, "galley_" + name)
        function.argtypes, function.restype = arguments, POINTER(_Answer)
    for function in library.galley_free_answer, library.galley_close, library.galley_close_batch:
        function.argtypes, function.restype = [c_void_p], None
    return library


def words(*words: str) -> Any:
    """A list for C, or NULL if it is empty."""
    for word in words:
        if "\0" in word:
            raise _errors.InvalidValueError(f"{word!r} has a null character")
    return (c_char_p * (len(words) + 1))(*map(os.fsencode, words)) if words else None


def take(pointer: Any, has_places: bool = True) -> list[Item]:
    """Copies an answer's items and frees it, or raises its failure.

    Without `has_places` an error has no line or column, since those would be in JSON that the user never saw.
    """
    try:
        answer = pointer[0]
        if answer.failure:
            failure = answer.failure[0]
            key = failure.key and failure.key.decode()
            if key and key.startswith("--"):
                key = _ARGUMENTS.get(key, key[2:].replace("-", "_"))
            line, column = (failure.line, failure.column) if has_places and failure.line else (None, None)
            kind = _errors.BY_KIND.get(failure.kind.decode(), _errors.GalleyError)
            raise kind(failure.message.decode(), key, line, column, failure.index if failure.index >= 0 else None)
        return [Item(item.name.decode(), item.bytes[:item.length], item.width, item.height, item.warning, item.clipped)
                for item in answer.items[:answer.count]]
    finally:
        load().galley_free_answer(pointer)


class Handle:
    """Owns a GalleyRenderer. A call holds a reference, so nothing is closed under it."""

    def __init__(self, function: str, *arguments: Any, has_places: bool = True, owner: object = None):
        self._close, self._as_parameter_ = load().galley_close, c_void_p()
        # The owner is kept only so that it lives as long as the renderer does.
        self._owner = owner
        answer = getattr(load(), function)(*arguments, ctypes.byref(self._as_parameter_))
        self.files = [item.name for item in take(answer, has_places)]

    def __del__(self) -> None:
        if hasattr(self, "_close"):
            self._close(self._as_parameter_)


class Batch:
    """Owns a GalleyBatch."""

    def __init__(self, renderer: Handle, task: str, options: Any):
        self._close, self._as_parameter_, self._renderer = load().galley_close_batch, c_void_p(), renderer
        take(load().galley_open_batch(renderer, task.encode(), options, ctypes.byref(self._as_parameter_)))

    def outcomes(self, text: bytes, has_places: bool) -> Iterator[Union[Item, _errors.GalleyError]]:
        """What comes of each cell of some JSON."""
        is_waiting = True
        while is_waiting:
            answer = load().galley_next(self, text, len(text))
            text, is_waiting = b"", answer[0].waiting > 0
            try:
                outcomes: list[Union[Item, _errors.GalleyError]] = [*take(answer, has_places)]
            except _errors.GalleyError as error:
                outcomes = [error.with_traceback(None)]
            yield from outcomes

    def finish(self) -> Item:
        return take(load().galley_finish(self))[0]

    def __del__(self) -> None:
        if hasattr(self, "_close"):
            self._close(self._as_parameter_)
