"""Level 3 laid ten times side by side."""

import copy
from pathlib import Path
from xml.etree import ElementTree

from soapknights import paths

COPIES = 10
NORMAL = paths.LEVELS / "campaign" / "level3.tmx"
_ONLY_ONE = ("Entrance", "Exit")


def write_large_map(folder: Path) -> Path:
    tree = ElementTree.parse(NORMAL)
    root = tree.getroot()
    columns = int(root.attrib["width"])
    for element in root.iterfind(".//*[@source]"):
        element.set("source", str((NORMAL.parent / element.attrib["source"]).resolve()))
    for element in (root, *root.iter("layer")):
        element.set("width", str(columns * COPIES))
    for data in root.iter("data"):
        rows = [row.rstrip(",") for row in (data.text or "").split()]
        data.text = ",\n".join(",".join([row] * COPIES) for row in rows)
    for group in root.iter("objectgroup"):
        _repeat_objects(group, columns * int(root.attrib["tilewidth"]))
    for number, element in enumerate(root.iter("object"), 1):
        element.set("id", str(number))
    path = folder / "large.tmx"
    tree.write(path, encoding="utf-8")
    return path


def _repeat_objects(group: ElementTree.Element, width: int) -> None:
    originals = [each for each in group.iter("object") if each.get("type") not in _ONLY_ONE]
    for number in range(1, COPIES):
        for original in originals:
            twin = copy.deepcopy(original)
            twin.set("x", str(float(original.attrib["x"]) + number * width))
            group.append(twin)
