"""XML in the style that Tiled writes it."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

Value = str | int | float
VERSION = "1.8"


def element(tag: str, parent: Element | None = None, /, **attributes: Value | None) -> Element:
    """A new element, appended to `parent` if there is one. Attributes of None are left out."""
    made = Element(
        tag, {key: _text(value) for key, value in attributes.items() if value is not None}
    )
    if parent is not None:
        parent.append(made)
    return made


def write(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n', encoding="utf-8", newline="\n"
    )


def _text(value: Value) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)
