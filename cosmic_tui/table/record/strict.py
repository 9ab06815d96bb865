"""Plain data with every field written out, so that reading it never falls back on a default."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

Plain = Any  # dicts with text keys, lists, text, numbers, bytes and None
T = TypeVar("T")

_AS_THEY_ARE = frozenset({str, int, float, bool, bytes, type(None)})


def spelled_out(value: object) -> Plain:
    """Unlike msgspec's own encoders, it ignores `omit_defaults`."""
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, Struct):
        fields = zip(value.__struct_encode_fields__, msgspec.structs.astuple(value), strict=True)
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | {name: spelled_out(field) for name, field in fields}
    if isinstance(value, list | tuple):
        return [spelled_out(item) for item in value]
    if isinstance(value, dict):
        return {str(key): spelled_out(item) for key, item in value.items()}
    return msgspec.to_builtins(value, order="deterministic")


def strictly(data: Plain, kind: type[T]) -> T:
    """Raises `ValueError` for a field that is unknown, missing or of the wrong type."""
    value = msgspec.convert(data, kind, str_keys=True)
    if (whole := spelled_out(value)) != data:
        raise ValueError(f"{kind.__name__}{_first_difference(data, whole)}")
    return value


def _first_difference(data: Plain, whole: Plain) -> str:
    if isinstance(data, dict) and isinstance(whole, dict):
        name = next(n for n in data | whole if data.get(n, ...) != whole.get(n, ...))
        if name in data and name in whole:
            return f".{name}{_first_difference(data[name], whole[name])}"
        return f".{name} is {'unknown' if name in data else 'missing'}"
    if isinstance(data, list) and isinstance(whole, list):
        for place, (given, read) in enumerate(zip(data, whole, strict=False)):
            if given != read:
                return f"[{place}]{_first_difference(given, read)}"
    return " is not as it would be written"
