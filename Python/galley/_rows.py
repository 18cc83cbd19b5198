"""Rows of data, from whatever holds them in Python, as JSON.

No library such as pandas is imported for that, since each kind of table is recognised by its methods.
"""

import dataclasses
import decimal
import enum
import functools
import json
import math
import numbers
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Optional

from . import _images
from ._errors import InvalidValueError

_string = json.JSONEncoder(ensure_ascii=False).encode

Mentions = Callable[[str], bool]
"""Whether a template has some text, whatever its letter case and spacing."""


def mentions_in(template: bytes) -> Mentions:
    def folded(text: str) -> str:
        return re.sub(r"[\s_-]", "", text.lower())

    whole = folded(template.decode(errors="replace"))
    return lambda text: folded(text) in whole


def fields(value: Any, mentions: Mentions = lambda _: False) -> Optional[Mapping[Any, Any]]:
    """The fields of a row, or None for a value that is no row.

    A row is a mapping, a dataclass, a named tuple, a pydantic model, a Series or a database's row.
    """
    if isinstance(value, Mapping):
        return value
    kind = type(value)
    if dataclasses.is_dataclass(kind):
        # A property may be slow or fail, so only those that the template may name are run.
        names = [name for own in kind.__mro__ for name, member in vars(own).items()
                 if isinstance(member, (property, functools.cached_property)) and mentions(name)]
        return {name: getattr(value, name) for name in [field.name for field in dataclasses.fields(value)] + names}
    for method in "_asdict", "model_dump":
        if hasattr(kind, method):
            return dict(getattr(value, method)())
    if hasattr(kind, "__fields__") and hasattr(kind, "dict"):  # pydantic 1
        return dict(value.dict())
    if hasattr(kind, "keys") and not hasattr(kind, "columns"):
        return dict(value.items()) if hasattr(kind, "items") else {name: value[name] for name in value.keys()}
    return None


def table(given: Any, mentions: Mentions) -> tuple[Optional[list[str]], Iterable[Any]]:
    """The names of the columns, where the rows have a header, and the rows."""
    if fields(given) is not None:
        return None, [given]
    kind = type(given)
    if hasattr(kind, "itertuples"):
        names, columns = _columns_of_pandas(given, mentions)
        return names, (dict(zip(names, values)) for values in zip(*columns))
    if hasattr(kind, "iter_rows") and hasattr(kind, "columns"):  # Polars
        # Widened as it is, 19.9 in 32 bits would be 19.899999618530273.
        widened = [given[name].cast(str).cast(float) for name in given.columns if str(given[name].dtype) == "Float32"]
        return list(given.columns), given.with_columns(widened).iter_rows(named=True)
    if hasattr(kind, "fieldnames"):  # csv.DictReader, which has none for an empty file
        return given.fieldnames and list(given.fieldnames), given
    if not isinstance(given, Iterable):
        raise InvalidValueError(f"a value of type {kind.__name__} is neither a row nor rows")
    return None, given


def _columns_of_pandas(frame: Any, mentions: Mentions) -> tuple[list[str], list[Iterator[Any]]]:
    named_levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    if named_levels:
        frame = frame.reset_index(named_levels)
    columns = []
    for index in range(frame.shape[1]):
        column = frame.iloc[:, index]
        # pandas keeps days as their midnights. They are days again, unless the template asks for their time.
        if column.dtype.kind == "M" and not mentions(f"{column.name}|time") and (column.isna() | (column == column.dt.normalize())).all():
            column = column.dt.date
        columns.append(iter(column.array))
    return [str(name) for name in frame.columns], columns


def as_json(row: Any, mentions: Mentions) -> bytes:
    own = fields(row, mentions)
    if own is None:
        raise InvalidValueError(f"a row has fields with names, and a value of type {type(row).__name__} has none")
    if any(own.get(None, ())):
        raise InvalidValueError("the row has more fields than the header; put a field with a separator in quotes")
    try:
        return _object(own, mentions).encode()
    except (ArithmeticError, ValueError, OSError, RecursionError) as error:
        raise InvalidValueError(str(error)) from None


def _object(own: Mapping[Any, Any], mentions: Mentions) -> str:
    return "{" + ",".join([f"{_string(str(name))}:{_value(value, mentions)}" for name, value in own.items()]) + "}"


def _value(value: Any, mentions: Mentions) -> str:
    if isinstance(value, enum.Enum):
        return _value(value.value, mentions)
    if isinstance(value, str):
        return _string(value)
    if value is None or type(value).__name__ in ("NAType", "NaTType", "MaskedConstant"):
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
        return _value(value.item(), mentions)
    if (uri := _images.data_uri(value)) is not None:
        return f'"{uri}"'
    if isinstance(value, os.PathLike):
        return _string(os.fsdecode(value))
    # As a value, a Series is its items.
    if (own := None if hasattr(value, "tolist") else fields(value, mentions)) is not None:
        return _object(own, mentions)
    if isinstance(value, Iterable):
        items = [_value(item, mentions) for item in value]
        return "[" + ",".join(sorted(items) if isinstance(value, (set, frozenset)) else items) + "]"
    # Dates, UUIDs and URLs have a text. Any other object is an error only where the template shows it.
    has_text = any("__str__" in vars(own) for own in type(value).__mro__ if own is not object)
    return _string(str(value)) if has_text else "{}"


def _number(value: Any) -> str:
    """A number as JSON.

    A Decimal keeps its digits. A float has the fewest digits that mean it, so that a count in a column with gaps is not
    written as 3.0.
    """
    if isinstance(value, decimal.Decimal) and value.is_finite():
        return format(value, "f") if abs(value.adjusted()) < 100 else str(value)
    if (isinstance(value, decimal.Decimal) and value.is_nan()) or math.isnan(value):
        return "null"
    if math.isinf(value):
        return '"∞"' if value > 0 else '"-∞"'
    digits = str(float(value) if isinstance(value, numbers.Rational) else value)
    return _number(decimal.Decimal(digits)).removesuffix(".0") if "e" in digits else digits.removesuffix(".0")
