"""The files that teach Tiled the game's classes, and give it commands to play and check a map."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from soapknights.world.classes import PLACEABLE
from soapknights.world.level import File, Link, Property
from soapknights.world.thing import Thing

PROJECT = "soapknights.tiled-project"
# Tiled 1.8 reads classes only from this file, and later versions from the project itself.
OBJECT_TYPES = "objecttypes.xml"
SESSION = "soapknights.tiled-session"

_TYPE_NAMES = {
    int: "int",
    float: "float",
    str: "string",
    Link: "object",
    bool: "bool",
    File: "file",
}
_FOUL, _FAIR = "#b5651d", "#5fcde4"
_FIRST_VIEW = {"x": 1040, "y": 332}  # where the starter map's free ground begins
_COMMANDS = (
    ("Play, and reload on each save", "F5", "play %mapfile --watch"),
    ("Check, and prove that it can be won", "F6", "check %mapfile --prove"),
)


def project_files(launcher: Sequence[str] = ("python", "-m", "soapknights")) -> dict[str, str]:
    """Each file's name and text. The commands start the game with the launcher's words."""
    project = {
        "automappingRulesFile": "",
        "commands": [_command(launcher, *each) for each in _COMMANDS],
        "extensionsPath": "extensions",
        "folders": ["."],
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [_class(n, kind) for n, kind in enumerate(PLACEABLE.values(), 1)],
    }
    return {PROJECT: json.dumps(project, indent=4) + "\n", OBJECT_TYPES: _object_types()}


def merged(name: str, old: bytes, fresh: str) -> str:
    """One of those files afresh, with the maker's own commands and types. Raises ValueError."""
    try:
        return _merged_project(old, fresh) if name == PROJECT else _merged_types(old, fresh)
    except (ElementTree.ParseError, AttributeError, KeyError, TypeError):
        raise ValueError(name) from None


def _merged_project(old: bytes, fresh: str) -> str:
    his, ours = json.loads(old), json.loads(fresh)
    lists = {}
    for key in ("commands", "propertyTypes"):
        names = {each["name"] for each in ours[key]}
        lists[key] = ours[key] + [each for each in his.get(key, []) if each["name"] not in names]
    for number, each in enumerate(lists["propertyTypes"], 1):
        each["id"] = number
    return json.dumps(ours | his | lists, indent=4) + "\n"


def _merged_types(old: bytes, fresh: str) -> str:
    root = ElementTree.fromstring(fresh)
    root.extend(each for each in ElementTree.fromstring(old) if each.get("name") not in PLACEABLE)
    return _as_text(root)


def first_session(map_path: Path) -> str:
    """Has Tiled open the map at a size to work at, ready to paint."""
    layers = ElementTree.parse(map_path).findall("*[@name]")
    terrain = [layer.get("name") for layer in layers].index("Terrain")
    view = {"scale": 1, "selectedLayer": terrain, "viewCenter": _FIRST_VIEW}
    session = {
        "activeFile": map_path.name,
        "expandedProjectPaths": ["."],
        "fileStates": {map_path.name: view},
        "openFiles": [map_path.name],
        "project": PROJECT,
    }
    return json.dumps(session, indent=4) + "\n"


def _command(launcher: Sequence[str], name: str, shortcut: str, arguments: str) -> dict[str, Any]:
    return {
        "arguments": " ".join([*launcher[1:], arguments]),
        "command": launcher[0],
        "enabled": True,
        "name": name,
        "saveBeforeExecute": True,
        "shortcut": shortcut,
        "showOutput": True,
        "workingDirectory": "",
    }


def _class(number: int, kind: type[Thing]) -> dict[str, Any]:
    return {
        "color": _colour(kind),
        "drawFill": True,
        "id": number,
        "members": [_member(each) for each in kind.properties],
        "name": kind.__name__,
        "type": "class",
        "useAs": ["object", "tile"],
    }


def _member(rule: Property) -> dict[str, Any]:
    return {"name": rule.name, "type": _TYPE_NAMES[rule.type], "value": rule.default}


def _colour(kind: type[Thing]) -> str:
    return _FOUL if kind.foul else _FAIR


def _object_types() -> str:
    root = ElementTree.Element("objecttypes")
    for name, kind in PLACEABLE.items():
        entry = ElementTree.SubElement(root, "objecttype", name=name, color=_colour(kind))
        for rule in kind.properties:
            fields = {"name": rule.name, "type": _TYPE_NAMES[rule.type]}
            default = str(rule.default).lower() if rule.type is bool else str(rule.default)
            ElementTree.SubElement(entry, "property", fields, default=default)
    return _as_text(root)


def _as_text(root: ElementTree.Element) -> str:
    ElementTree.indent(root, " ")
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"
