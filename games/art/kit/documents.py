"""XML for the level editors."""

from pathlib import Path
from xml.etree.ElementTree import Element, indent, tostring


def element(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    """A new element, appended to its parent if it has one."""
    child = Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(child)
    return child


def save_xml(path: Path, root: Element) -> None:
    """Writes an indented document."""
    indent(root, " ")
    path.write_bytes(tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")
