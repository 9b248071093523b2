"""Animations written as generators, which yield once a tick."""

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

Script = Iterator[None]


def wait(ticks: int) -> Script:
    for _ in range(ticks):
        yield


def after(ticks: int, script: Script) -> Script:
    return chain(wait(ticks), script)


def together(scripts: Iterable[Script]) -> Script:
    for _ in zip_longest(*scripts):
        yield


def step(script: Script) -> bool:
    """Run one tick of it. Returns False once it is over."""
    return next(script, False) is None
