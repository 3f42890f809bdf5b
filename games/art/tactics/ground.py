"""The tiles: a column for each elevation, and rows of plain ground and of the edges that higher ground shows."""

from pathlib import Path
from random import Random

from ..kit.canvas import Canvas, atlas, grid
from ..kit.documents import element, save_xml
from ..kit.noise import cobbles, smooth, tone
from ..kit.palette import SHADOW
from ..kit.scenery import foliage
from ..kit.shapes import Point, box, line, oval, polygon, rim
from ..kit.sheet import Clip, save_sheet

SIDE = 24
SURFACES = ("NuU", "tds", "hGl", "ghG", "fgh", "456")
"""Water, sand, meadow, hill, heath and paving: shade, body and light."""
MARKS = (
    (),
    (".sss. s...t", "ss.. ..tt", "t", ".67 n5."),
    ("l.l .h.", "h.h .h.", ".l lh", ".7. 7y7 .7h"),
    ("G.G .g.", "g.g .g.", ".G Gg", ".y. yoy .yg"),
    ("h.h .f.", "f.f .f.", ".p. m.p .f.", ".55. 5443 .ff."),
    ("g.h .g.", "4.. .44", "6", "h"),
)


def surface(elevation: int, variant: int) -> Canvas:
    """Level ground, faintly ruled. The variants of water are frames of its ripple."""
    shade, body, light = list(SURFACES[elevation])
    canvas = Canvas(SIDE, SIDE, body)
    if elevation == 0:
        for index, (x, y) in enumerate(((2, 4), (14, 9), (5, 15), (16, 20))):
            length = (1, 3, 5, 3)[(variant + index) % 4]
            canvas.fill(line(x, y, x + length, y) | {(x + length + 1, y + 1)}, light).fill(
                box(x + 2, y, length - 3, 1), "c"
            )
        return canvas
    if elevation == 5:
        canvas.paint(canvas.area, lambda x, y: tone("45556", cobbles(x, y, (12, 8), SIDE, 4)))
    random = Random(elevation * 4 + variant)
    for mark in [*random.choices(MARKS[elevation][:3], k=5), *MARKS[elevation][3:] * (variant == 3)]:
        canvas.paste(grid(mark), random.randrange(1, 19), random.randrange(1, 20))
    return canvas.fill({point for point in rim(canvas.area, 1, 0) | rim(canvas.area, 0, 1) if sum(point) % 2}, shade)


def edge(elevation: int, side: str, is_cliff: bool) -> Canvas:
    """What ground of this elevation shows on the lower cell beside it: a bank of earth, or a cliff of rock."""
    canvas = Canvas(SIDE, SIDE)
    if elevation == 0:
        return canvas
    shade, body, light = list(SURFACES[elevation])
    rock = "12345" if is_cliff or elevation == 5 else "bbnnt"
    face = {"north": (5, 11), "west": (1, 3), "east": (1, 3), "south": (0, 2)}[side][is_cliff]
    for along in range(SIDE):
        fringe = min(along, SIDE - 1 - along, int(2.4 * smooth(along / 3, elevation, 1, (8, 9))))
        lip = body * fringe + (light if side in ("south", "east") else shade)
        wall = "".join(
            tone(rock, cobbles(along, depth, (4, 8), SIDE) - 0.3 * depth / face + 0.1)
            for depth in range(face - fringe // 2)
        )
        foot = (
            "CcU"
            if elevation == 1
            else rock[0].replace("b", "B") + SHADOW * (2 + is_cliff) * (side in ("north", "west"))
        )
        for depth, color in enumerate(lip + wall + foot):
            places: dict[str, Point] = {
                "north": (along, depth),
                "south": (along, SIDE - 1 - depth),
                "west": (depth, along),
                "east": (SIDE - 1 - depth, along),
            }
            canvas.dot(*places[side], color)
    return canvas


def grounded(canvas: Canvas) -> Canvas:
    """Outlines a standing thing and puts its shadow under it."""
    return canvas.outline("1").fill(oval(17, 35, 10, 3) - canvas.shape, SHADOW)


def banner(phase: int) -> Canvas:
    """A standard in the wind."""
    flag = Canvas(32, 40).bevel(box(17, 9, 12, 9), "Rre").paste(grid(".y. yYy .y."), 21, 12)
    canvas = flag.warped(lambda x, y: (x, y + ((x - phase * 2) // 4 % 2 if x > 18 else 0)))
    return grounded(canvas.bevel(box(15, 8, 2, 28), "bnt").ball(16, 7, 2, "oyY"))


def props() -> dict[str, Clip]:
    """Things to stand about a battlefield."""
    tree = foliage(Canvas(32, 40).dome(box(14, 22, 4, 14) | box(12, 34, 8, 2), "Bbnt", 1), 16, 16, 12, "FfghGl")
    pine = Canvas(32, 40).bevel(box(14, 30, 4, 6), "Bbn")
    for top, reach in ((15, 12), (8, 9.5), (2, 6.5)):
        pine.dome(
            polygon(16, top, 16 + reach, top + reach + 4, 16, top + reach + 6, 16 - reach, top + reach + 4),
            "FFfTa",
            3,
            "F",
            0.3,
        )
    stone = Canvas(32, 40).dome(polygon(6, 34, 8, 25, 14, 20, 22, 22, 26, 30, 24, 36, 11, 37), "23456", 4, grain=0.15)
    tent = Canvas(32, 40).dome(polygon(16, 13, 27, 24, 29, 36, 3, 36, 5, 24), "45677", 3)
    tent.swap({(x, y) for x, y in tent.shape if int((x - 15.5) * 7 / (y - 11) + 9.5) % 3 == 0}, "4567", "NuUc")
    stills = {
        "tree": tree,
        "pine": pine,
        "rock": stone.fill(line(17, 24, 15, 29, 19, 33), "3"),
        "tent": tent.fill(polygon(16, 24, 20, 36, 12, 36), "1"),
    }
    return {name: Clip([grounded(canvas)]) for name, canvas in stills.items()} | {
        "banner": Clip([banner(phase) for phase in range(4)], 9)
    }


def build(assets: Path) -> None:
    """Writes the tileset and the props."""
    elevations = range(len(SURFACES))
    tiles = [surface(elevation, variant) for variant in range(4) for elevation in elevations]
    for side in ("south", "west", "east", "north"):
        tiles += [edge(elevation, side, is_cliff) for is_cliff in (False, True) for elevation in elevations]
    atlas(tiles, len(SURFACES)).save(assets / "tiles.png")
    save_xml(assets / "tiles.sheet.xml", element(None, "sheet", frame=f"{tiles[0].width}x{tiles[0].height}"))
    save_sheet(assets / "sprites" / "props", (16, 35), **props())
