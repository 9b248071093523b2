"""Dataclasses to JSON and back, checked against their fields' types on the way in.

A field is stored under its own name, and a subclass under its class name as "kind", so neither
may be renamed. A field that a file lacks takes its default, so fields may be added.
"""

import re
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from soapknights.storage.files import DamagedError, expect

T = TypeVar("T")
LARGEST = 10**9
LONGEST = 200  # letters in a string
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")  # controls and lone surrogates


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, list):
        return [encode(each) for each in value]
    if isinstance(value, dict):
        return {key: encode(each) for key, each in value.items()}
    if not is_dataclass(value):
        return value
    kind = type(value)
    named = {"kind": kind.__name__} if is_dataclass(kind.__base__) else {}
    return named | {
        field.name: encode(getattr(value, field.name))
        for field in fields(value)
        if not field.metadata.get("shared")
    }


def decode(kind: type[T], data: Any, what: str) -> T:
    """Raises DamagedError, which names the faulty part as a path from `what`.

    A field marked "shared" is not stored: it is the field of that name in the object around it.
    A number is from 0 to LARGEST, unless its field is marked "unbounded".
    """
    decoded: T = _object(kind, data, what, {})
    return decoded


def _value(kind: Any, data: Any, what: str, around: dict[str, Any]) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType and NoneType in parts:
        return None if data is None else _value(parts[0], data, what, around)
    if origin is list:
        return [_value(parts[0], each, what, around) for each in expect(data, list, what)]
    if origin is dict:
        return {
            _plain(str, key, what): _value(parts[1], each, what, around)
            for key, each in expect(data, dict, what).items()
        }
    if issubclass(kind, Enum):
        return _named({member.value: member for member in kind}, data, what)
    return _object(kind, data, what, around) if is_dataclass(kind) else _plain(kind, data, what)


def _plain(kind: type, data: Any, what: str) -> Any:
    expect(data, int if kind is float and type(data) is int else kind, what)
    if kind is str and (len(data) > LONGEST or _NOT_TEXT.search(data)):
        raise DamagedError(f"{what} is not plain text")
    if kind in (int, float) and not 0 <= data <= LARGEST:
        raise DamagedError(f"{what} is out of range")
    return kind(data)


def _object(base: Any, data: Any, what: str, around: dict[str, Any]) -> Any:
    kind = _named(_kinds(base), expect(data, dict, what).get("kind", base.__name__), f"{what}.kind")
    values: dict[str, Any] = {}
    for field in fields(kind):
        name, where = field.name, f"{what}.{field.name}"
        if field.metadata.get("shared"):
            values[name] = around[name]
        elif field.metadata.get("unbounded"):
            values[name] = expect(data.get(name), int, where)
        elif name in data or field.default is field.default_factory is MISSING:
            values[name] = _value(_types(kind)[name], data.get(name), where, values)
    return kind(**values)


def _named(known: dict[str, T], name: Any, what: str) -> T:
    if expect(name, str, what) not in known:
        raise DamagedError(f"{what} names something that the game does not have")
    return known[name]


def _kinds(base: type[Any]) -> dict[str, Any]:
    """The game's classes that can stand for it, by name: those with no subclass of their own."""
    kinds: dict[str, Any] = {}
    for child in base.__subclasses__():
        if child.__module__.startswith("soapknights."):
            kinds |= _kinds(child)
    return kinds or {base.__name__: base}


@cache
def _types(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
