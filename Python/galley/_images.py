"""Python's images as the `data:` URIs that a cell takes."""

import base64
import importlib
import io
from typing import Any, Optional


def data_uri(value: Any) -> Optional[str]:
    """Bytes, an open file or a Pillow image as a URI. It is None for any other value."""
    if isinstance(value, (bytes, bytearray, memoryview)):
        return "data:;base64," + base64.b64encode(value).decode()
    if hasattr(value, "getbands") and hasattr(value, "save"):
        return data_uri(_png(value))
    return data_uri(_contents(value)) if hasattr(value, "read") else None


def _png(image: Any) -> bytes:
    # A phone's photo is stored on its side, and says so in its EXIF.
    upright = importlib.import_module("PIL.ImageOps").exif_transpose(image)
    if upright.mode not in ("1", "L", "LA", "I;16", "P", "RGB", "RGBA"):
        upright = upright.convert("RGBA" if upright.mode in ("PA", "RGBa") else "RGB")
        # The profile describes the colours as they were before this conversion.
        upright.info.pop("icc_profile", None)
    upright.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _contents(file: Any) -> bytes:
    """Reads a file from its start, and then restores its position.

    That lets one open file serve many rows, even if it has just been written.
    """
    file = getattr(file, "buffer", file)
    position = file.tell() if getattr(file, "seekable", lambda: False)() else None
    if position is not None:
        file.seek(0)
    contents = file.read()
    if position is not None:
        file.seek(position)
    return contents.encode() if isinstance(contents, str) else bytes(contents)
