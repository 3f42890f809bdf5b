"""The pictures of the interface examples: things to carry, and a wooden skin."""

from pathlib import Path

from .kit.canvas import Canvas, atlas, grid
from .kit.documents import element, save_xml
from .kit.palette import BLUE, GOLD, RED
from .kit.shapes import box, oval, polygon

FOLDER = Path(__file__).parents[2] / "crates/blitpunk/examples/assets/interface"
SIDE = 16
SWORD = """
.........767
........7654
.......7654.
......7654..
.y...7654...
.oy.7654....
..oy654.....
...oy4......
..nboy......
.nb..oy.....
yb..........
"""
KEY = """
.yYy........
yo.oy.......
Y...yyYyyyy.
yo.oyoooyoy.
.ooo....y.y.
........o.o.
"""
HEART = ".ee.ee. eoeeeer eeeeeer .eeeer. ..eer.. ...r..."


def items() -> list[Canvas]:
    """A sword, a potion, a key and a shield."""
    potion = Canvas(SIDE, SIDE).fill(box(6, 3, 4, 4), "C").fill(box(6, 1, 4, 2), "n").dome(oval(8, 10, 5, 5), RED)
    shield = Canvas(SIDE, SIDE).dome(polygon(2, 2, 14, 2, 14, 9, 8, 15, 2, 9), BLUE, 2)
    shield.dome(oval(8, 7, 2, 2), GOLD, 1)
    return [Canvas(SIDE, SIDE).center(thing).outline() for thing in (grid(SWORD), potion, grid(KEY), shield)]


def plate(ramp: str, edge: str) -> Canvas:
    """A bevelled square with a line around it, to be stretched."""
    return Canvas(12, 12).bevel(box(1, 1, 10, 10), ramp).outline(edge)


def build(folder: Path) -> None:
    """Writes them all."""
    atlas(items()).save(folder / "items.png")
    save_xml(folder / "items.sheet.xml", element(None, "sheet", frame=f"{SIDE}x{SIDE}"))
    heart = Canvas(9, 8).center(grid(HEART)).outline()
    atlas([heart, heart.recolored("eor", "221")]).save(folder / "hearts.png")
    save_xml(folder / "hearts.sheet.xml", element(None, "sheet", frame="9x8"))
    parts = {
        "panel": plate("bnt", "0").bevel(box(3, 3, 6, 6), "nB0"),
        "button": plate("bnt", "0"),
        "button-pressed": plate("nbB", "0"),
        "button-disabled": plate("Bbb", "0"),
        "tab": plate("Bbn", "0"),
        "tab-open": plate("bnt", "0"),
        "field": plate("b00", "B"),
    }
    atlas(list(parts.values())).save(folder / "skin.png")
    sheet = element(None, "sheet")
    for place, name in enumerate(parts):
        element(sheet, "slice", name=name, at=f"{12 * place},0", size="12x12", border=4)
    save_xml(folder / "skin.sheet.xml", sheet)
