"""A frame for text, to be stretched as nine slices."""

from pathlib import Path

from .canvas import Canvas, grid
from .documents import element, save_xml
from .shapes import box


def save_panel(stem: Path, trim: str, inside: str) -> None:
    """Writes a panel 24 pixels square with a border of 8, trimmed in a ramp of three colours."""
    canvas = (
        Canvas(24, 24).bevel(box(1, 1, 22, 22, 1), trim).fill(box(3, 3, 18, 18), "0").fill(box(4, 4, 16, 16), inside)
    )
    stud = grid("7770. 7YYY0 7Yyo0 0Yoo0 .000.").recolored("oyY", trim)
    for left, top in ((1, 1), (18, 1), (1, 18), (18, 18)):
        canvas.paste(stud, left, top)
    canvas.outline().save(stem.with_suffix(".png"))
    root = element(None, "sheet")
    element(root, "slice", name="panel", border=8)
    save_xml(stem.with_suffix(".sheet.xml"), root)
