"""Rows of data, from whatever holds them in Python, as JSON. No library is imported for that: each is known by its methods."""

import dataclasses
import decimal
import enum
import json
import math
import numbers
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Optional

from . import _images
from ._errors import InvalidValueError

_string = json.JSONEncoder(ensure_ascii=False).encode


def fields(value: Any) -> Optional[Mapping[Any, Any]]:
    """The fields of a mapping, a dataclass, a named tuple, a pydantic model, a Series or a database's row, or else None."""
    if isinstance(value, Mapping):
        return value
    kind = type(value)
    if dataclasses.is_dataclass(kind):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    for method in "_asdict", "model_dump":
        if hasattr(kind, method):
            return dict(getattr(value, method)())
    if hasattr(kind, "__fields__") and hasattr(kind, "dict"):  # pydantic 1
        return dict(value.dict())
    if hasattr(kind, "keys") and not hasattr(kind, "columns"):
        return dict(value.items()) if hasattr(kind, "items") else {name: value[name] for name in value.keys()}
    return None


def table(given: Any) -> tuple[Optional[list[str]], Iterable[Any]]:
    """The names of the columns, where the rows have a header, and the rows."""
    if fields(given) is not None:
        return None, [given]
    kind = type(given)
    if hasattr(kind, "itertuples"):
        names, columns = _columns_of_pandas(given)
        return names, (dict(zip(names, values)) for values in zip(*columns))
    if hasattr(kind, "iter_rows") and hasattr(kind, "columns"):  # Polars
        return list(given.columns), given.iter_rows(named=True)
    if hasattr(kind, "fieldnames"):  # csv.DictReader, which has none for an empty file
        return given.fieldnames and list(given.fieldnames), given
    if not isinstance(given, Iterable):
        raise InvalidValueError(f"a value of type {kind.__name__} is neither a row nor rows")
    return None, given


def _columns_of_pandas(frame: Any) -> tuple[list[str], list[Iterator[Any]]]:
    named_levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if named_levels:
        frame = frame.reset_index(named_levels)
    columns = []
    for index in range(frame.shape[1]):
        column = frame.iloc[:, index]
        # pandas keeps days as their midnights.
        if column.dtype.kind == "M" and (column.isna() | (column == column.dt.normalize())).all():
            column = column.dt.date
        columns.append(iter(column.array))
    return [str(name) for name in frame.columns], columns


def as_json(row: Any) -> bytes:
    own = fields(row)
    if own is None:
        raise InvalidValueError(f"a row has fields with names, and a value of type {type(row).__name__} has none")
    if None in own:
        raise InvalidValueError("the row has more fields than the header; put a field with a separator in quotes")
    try:
        return _object(own).encode()
    except (ValueError, OSError, RecursionError) as error:
        raise InvalidValueError(str(error)) from None


def _object(own: Mapping[Any, Any]) -> str:
    return "{" + ",".join([f"{_string(str(name))}:{_value(value)}" for name, value in own.items()]) + "}"


def _value(value: Any) -> str:
    if isinstance(value, enum.Enum):
        return _value(value.value)
    if isinstance(value, str):
        return _string(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    kind = getattr(getattr(value, "dtype", None), "kind", None) if getattr(value, "ndim", None) == 0 else None
    if kind in ("M", "m"):  # NumPy's dates and spans of time
        return "null" if value != value else _string(str(value))
    if isinstance(value, numbers.Integral):
        return str(int(value))
    if isinstance(value, (numbers.Real, decimal.Decimal)):
        return _number(value)
    if kind:
        return _value(value.item())
    if (uri := _images.data_uri(value)) is not None:
        return f'"{uri}"'
    if isinstance(value, os.PathLike):
        return _string(os.fsdecode(value))
    # As a value, a Series is its items.
    if (own := None if hasattr(value, "tolist") else fields(value)) is not None:
        return _object(own)
    if isinstance(value, Iterable):
        items = map(_value, value)
        return "[" + ",".join(sorted(items) if isinstance(value, (set, frozenset)) else items) + "]"
    # Dates, UUIDs and URLs have a text. Any other object is an error only where the template shows it.
    has_text = any("__str__" in vars(own) for own in type(value).__mro__ if own is not object)
    return _string(str(value)) if has_text else "{}"


def _number(value: Any) -> str:
    """A Decimal keeps its digits. A float has the fewest that mean it, so that a count in a column with gaps is not 3.0."""
    if isinstance(value, decimal.Decimal) and value.is_finite():
        return format(value, "f") if abs(value.adjusted()) < 100 else str(value)
    if (isinstance(value, decimal.Decimal) and value.is_nan()) or math.isnan(value):
        return "null"
    if math.isinf(value):
        return '"∞"' if value > 0 else '"-∞"'
    digits = str(float(value) if isinstance(value, numbers.Rational) else value)
    return _number(decimal.Decimal(digits)).removesuffix(".0") if "e" in digits else digits.removesuffix(".0")
