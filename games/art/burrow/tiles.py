"""The cave's tiles: rock that joins up, floors, and what lies in the rock."""

from ..kit.autotile import ALL_JOINS, TILE, Joins, Tileset, footprint
from ..kit.canvas import Canvas, grid
from ..kit.noise import chance, cobbles, smooth, tone
from ..kit.shapes import box, line, rim, shifted, shrunk

FACE = 6
"""How many pixels of a wall's front are seen."""


def rock(joined: Joins, seed: int = 0) -> Canvas:
    """A block of earth, with a lit lip where it ends and a front where it faces down."""
    body = footprint(joined, 0, 2)
    top = body & shifted(body, 0, -FACE)
    canvas = Canvas(TILE, TILE)
    canvas.paint(body, lambda x, y: tone("0Bbn", cobbles(x, y, (4, 8), 16, 3) * 0.9))
    canvas.paint(top, lambda x, y: tone("Bbbn", 0.25 + 0.5 * smooth(x / 4, y / 4, 5, (4, 4)), x, y, 1))
    canvas.speckle(shrunk(top, 3), "B", 0.05, seed).speckle(shrunk(top, 3), "n", 0.03, seed + 9)
    canvas.fill(top - shrunk(top, 2), "n").fill(rim(top, 0, 1) | rim(top, 0, -2), "t")
    return canvas.fill(body - shrunk(body), "0")


def ground(ramp: str, seed: int) -> Canvas:
    """Trodden earth."""
    canvas = Canvas(TILE, TILE, ramp[1])
    canvas.speckle(canvas.area, ramp[0], 0.05, seed)
    for stone in range(seed % 3):
        x, y = (2 + int(chance(stone, axis, seed) * 11) for axis in (0, 1))
        canvas.fill(box(x, y, 2, 1), ramp[2]).fill(box(x, y + 1, 3, 1), ramp[0])
    return canvas


def boards() -> Canvas:
    """The floor of a room that someone has built."""
    canvas = Canvas(TILE, TILE, "n").speckle(box(0, 0, TILE, TILE), "t", 0.06)
    for y in range(0, TILE, 4):
        canvas.fill(line(0, y + 3, TILE, y + 3) | line(y * 5 % 13, y, y * 5 % 13, y + 3), "b")
    return canvas


def tileset() -> Tileset:
    """Every tile, by name."""
    tiles = Tileset()
    tiles.add_terrain("rock", rock)
    tiles.add(("rock", ALL_JOINS[0]), *(rock(ALL_JOINS[0], seed) for seed in (1, 2, 3)))
    tiles.add("earth", *(ground("234", seed) for seed in (0, 3, 1, 2)))
    toadstools = grid(".aC.... aaaa.C. .55.aaa .5...5.")
    tiles.add(
        "earth", ground("234", 6).paste(toadstools, 4, 6), ground("234", 9).paste(grid("g.h.g .ghg. ..f.."), 6, 8)
    )
    tiles.add("boards", boards())
    nugget = Canvas(6, 6).center(grid(".Yy. Y7yo yyoo .on.")).outline("B")
    tiles.add("ore", Canvas(TILE, TILE).paste(nugget, 2, 1).paste(nugget, 8, 3))
    return tiles
