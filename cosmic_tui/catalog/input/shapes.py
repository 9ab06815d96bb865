"""Fits what a person wrote to a type, forgiving the spelling of keys and of fixed words."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from cosmic_tui.catalog.errors import BadInput, quoted
from cosmic_tui.catalog.names import find_word
from cosmic_tui.catalog.refusals import refusal, worded

T = TypeVar("T")
Keys = tuple[str, ...]

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TABLES = (inspect.StructType, inspect.DictType)
_WORDS = (inspect.StrType, inspect.LiteralType, inspect.EnumType)
_NATIVE: dict[type, type | tuple[type, ...]] = {
    dict: _TABLES,
    list: (inspect.CollectionType, inspect.TupleType),
    str: _WORDS,
    bool: inspect.BoolType,
    int: (inspect.IntType, inspect.FloatType),
    float: inspect.FloatType,
}


class Mistake(BadInput):
    """A mistake at a key. Whoever knows the file adds its name and the line."""

    def __init__(self, keys: Keys, cause: str) -> None:
        super().__init__(cause)
        self.keys = keys


@contextmanager
def at(*keys: str) -> Iterator[None]:
    """Places a BadInput raised inside at these keys, before any that it has already."""
    try:
        yield
    except BadInput as error:
        inner = error.keys if isinstance(error, Mistake) else ()
        raise Mistake((*keys, *inner), str(error)) from error


def fit(value: object, shape: type[T]) -> T:
    fitted = _fit(value, _type_info(shape), "value", whole=True)
    try:
        return msgspec.convert(fitted, shape)
    except msgspec.ValidationError as error:
        raise Mistake((), str(error)) from error


def fit_part(value: object, shape: type) -> dict[str, Any]:
    """Some of the keys of a Struct, as plain data in their own spelling."""
    fitted: dict[str, Any] = _fit(value, _type_info(shape), "value", whole=False)
    return fitted


def _fit(value: Any, shape: inspect.Type, what: str, whole: bool) -> Any:
    match shape:
        case inspect.Metadata():
            return _fit(value, shape.type, what, whole)
        case inspect.UnionType():
            options = [one for one in shape.types if not isinstance(one, inspect.NoneType)]
            native = [one for one in options if isinstance(one, _NATIVE.get(type(value), ()))]
            return _fit(value, (native or options)[0], what, whole)
        case inspect.StructType():
            return _struct(value, shape, whole)
        case inspect.DictType():
            return _mapping(value, shape, whole)
        case inspect.CollectionType():
            items = value if isinstance(value, list) else [value]
            if shape.max_length is not None and len(items) > shape.max_length:
                raise refusal("input.too-many-items", n=shape.max_length)
            return [_fit(item, shape.item_type, what, whole) for item in items]
        case inspect.LiteralType():
            return _choice(value, shape.values, what)
        case inspect.EnumType():
            return _choice(value, tuple(member.value for member in shape.cls), what)
        case inspect.BoolType():
            if (word := str(value).strip().lower()) not in _TRUTH:
                raise _expected(worded("input.truth"), value)
            return _TRUTH[word]
        case inspect.IntType():
            return _whole_number(value, shape)
        case inspect.StrType() if not isinstance(value, str):
            raise _expected(worded("input.text"), value)
    return value


def _struct(table: object, shape: inspect.StructType, whole: bool) -> dict[str, Any]:
    fields = {field.encode_name: field for field in shape.fields}
    if not isinstance(table, dict):
        raise _expected(worded("input.table-of", keys=list(fields)[:3]), table)
    fitted: dict[str, Any] = {}
    for written, value in table.items():
        with at(written):
            key = _once(find_word(written, fields, "key"), fitted)
            fitted[key] = _fit(value, fields[key].type, key, whole)
    for key, field in fields.items():
        if whole and field.required and key not in fitted:
            raise refusal("input.missing-key", key=quoted(key))
    return fitted


def _mapping(table: object, shape: inspect.DictType, whole: bool) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise _expected(worded("input.table"), table)
    fitted: dict[str, Any] = {}
    for written, value in table.items():
        with at(written):
            key = _once(_fit(written, shape.key_type, "key", whole), fitted)
            fitted[key] = _fit(value, shape.value_type, "value", whole)
    return fitted


def _once(key: str, seen: dict[str, Any]) -> str:
    if key in seen:
        raise refusal("input.twice", key=quoted(key))
    return key


def _choice(value: object, choices: tuple[object, ...], what: str) -> object:
    by_word = {str(choice): choice for choice in choices}
    if isinstance(value, bool):  # `hazards = true` means "on".
        value = next((word for word in by_word if _TRUTH.get(word) is value), value)
    if isinstance(value, dict | list):
        raise _expected(worded("input.one-of", choices=list(by_word)), value)
    return by_word[find_word(str(value), by_word, what)]


def _whole_number(value: object, shape: inspect.IntType) -> int:
    try:
        number = int(value) if isinstance(value, str | int | float) else None
    except (ValueError, OverflowError):
        number = None
    if number is None or isinstance(value, bool) or (isinstance(value, float) and value != number):
        raise _expected(worded("input.whole-number"), value)
    if number.bit_length() > 64:
        raise refusal("input.huge-number")
    if shape.ge is not None and number < shape.ge:
        raise _expected(worded("input.at-least", n=shape.ge), number)
    if shape.le is not None and number > shape.le:
        raise _expected(worded("input.at-most", n=shape.le), number)
    return number


def _expected(wanted: str, value: object) -> BadInput:
    if isinstance(value, dict | list):
        found = worded("input.table" if isinstance(value, dict) else "input.list")
    else:
        found = quoted(value) if isinstance(value, str) else str(value).lower()
    return refusal("input.expected", wanted=wanted, found=found)
