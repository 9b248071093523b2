"""No screen escapes the proofreader. Its fixture fails a test that misses one that it names."""

import importlib
import pkgutil
from pathlib import Path

from soapknights import scenes
from soapknights.scenes.scene import Scene


def screens(kind):
    """The classes with no subclass in the game. Any other is read in reading those."""
    children = [e for e in kind.__subclasses__() if e.__module__.startswith("soapknights.")]
    return set().union(*map(screens, children)) if children else {kind.__name__}


def marks_of(test):
    for mark in getattr(test, "pytestmark", ()):
        yield mark
        for case in mark.args[1] if mark.name == "parametrize" else ():
            yield from getattr(case, "marks", ())


def test_some_test_proofreads_each_screen():
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    named = {
        name
        for path in Path(__file__).parent.glob("test_*.py")
        for test in vars(importlib.import_module(f"tests.languages.{path.stem}")).values()
        for mark in marks_of(test)
        if mark.name == "proofreads"
        for name in mark.args
    }
    assert screens(Scene) - named == set()
