"""Floating rock, and what stands on it."""

from functools import partial
from pathlib import Path

from ..kit.autotile import TILE, Joins, Tileset, footprint
from ..kit.canvas import Canvas, grid
from ..kit.noise import chance, cobbles, smooth, tone
from ..kit.scenery import foliage
from ..kit.shapes import box, cells, oval, polar, polygon, shifted, shrunk, stroke
from ..kit.sheet import Clip, save_sheet


def rock(column: int, row: int, joined: Joins) -> Canvas:
    """Stone under turf. Its pattern repeats every two tiles, and `column` and `row` say which quarter this is."""
    left, top = column * TILE, row * TILE
    shape = footprint(joined, 0, 7) | (footprint(joined, 0, 2) if (0, -1) not in joined else set()) & box(
        -8, -8, 32, 14
    )
    shape -= {
        (x, y) for x, y in shape if (x, y + 1 + int(4 * smooth((x + left) / 2, 0, 1, (16, 1)))) not in shape and y < 20
    }
    underside = shape - shifted(shape, -2, -6)
    canvas = Canvas(TILE, TILE)
    canvas.paint(
        shape, lambda x, y: tone("BVbbn" if (x, y) in underside else "bnntd", cobbles(x + left, y + top, (8, 8)))
    )
    canvas.fill(shape - shrunk(shape), "B")
    if (0, -1) not in joined:
        for x in range(TILE):
            turf = "flGG" + "h" * int(1 + 4 * smooth((x + left) / 2, 0, 2, (16, 1))) + "gB"
            surface = min((y for y in range(TILE) if (x, y) in shape), default=TILE)
            for depth, color in enumerate(turf):
                if (x, surface + depth) in shape:
                    canvas.dot(x, surface + depth, color)
            if chance(x + left, row) < 0.12:
                canvas.dot(x, surface + 2, "7p"[x % 2])
    return canvas


def tileset() -> Tileset:
    """Rock for each quarter of its pattern."""
    tiles = Tileset()
    for column, row in cells(2, 2):
        tiles.add_terrain(f"rock {column} {row}", partial(rock, column, row))
    return tiles


def tree(ramp: str) -> Canvas:
    """A wind-bent tree."""
    canvas = Canvas(32, 32).dome(stroke(3, 17, 31, 17, 24, 15, 16) | box(14, 30, 7, 2), "Bbnt", 1)
    return foliage(canvas, 16, 13, 12.5, ramp).outline(ramp[0])


def windmill(phase: int) -> Canvas:
    """A whitewashed mill."""
    canvas = Canvas(48, 48).dome(polygon(19, 20, 29, 20, 33, 48, 15, 48), "45667", 4, grain=0.15)
    canvas.dome(polygon(24, 10, 32, 22, 16, 22), "Rreo", 2).paste(grid(".bb. bnnb bnyb bnnb bnnb bnnb"), 22, 42)
    canvas.paste(grid("22 yo yo"), 23, 32).outline("2")
    sails = Canvas(48, 48)
    for sail in range(4):
        turns = (sail + phase / 6) / 4
        corners = (polar(24, 20, reach, turns + lead) for reach, lead in ((5, 0), (18, 0), (18, 0.055), (7, 0.1)))
        sails.bevel(polygon(*(value for corner in corners for value in corner)), "dsY")
        sails.fill(stroke(1, 24, 20, *polar(23.5, 19.5, 18, turns)), "n")
    return canvas.paste(sails.outline("b")).fill(oval(24, 20, 2), "r")


def ruin() -> Canvas:
    """Two columns, one broken."""
    canvas = Canvas(32, 32)
    for left, top in ((5, 6), (20, 17)):
        shaft = box(left, top, 7, 32) - polygon(23, 16, 28, 16, 28, 22)
        canvas.paint(shaft, lambda x, _: "6757454"[(x - 5) % 15]).bevel(box(left - 1, 29, 9, 3), "456")
    canvas.bevel(box(2, 3, 15, 4), "467")
    return canvas.speckle(stroke(2, 4, 3, 6, 12, 10, 18, 7, 28), "g", 0.6).outline("2")


def build_scenery(folder: Path) -> None:
    """Writes the harmless things that stand on islands."""
    save_sheet(folder / "tree", (16, 32), idle=Clip([tree("FfghGl")]))
    save_sheet(folder / "blossom", (16, 32), idle=Clip([tree("VvmpP7")]))
    save_sheet(folder / "ruin", (16, 32), idle=Clip([ruin()]))
    save_sheet(folder / "windmill", (24, 48), idle=Clip([windmill(phase) for phase in range(6)], 8))
