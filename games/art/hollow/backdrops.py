"""The depths behind the rooms. Each layer repeats sideways."""

from pathlib import Path

from ..kit.canvas import Canvas
from ..kit.noise import chance, smooth, tone
from ..kit.scenery import ridge, sky, wrapped
from ..kit.shapes import Shape, box, oval, polygon, rim, shifted

WIDTH, HEIGHT = 320, 180


def dripstone(canvas: Canvas, count: int, girth: float, seed: int) -> Shape:
    """A roof and a floor, with spikes and columns between them."""
    shape = ridge(canvas, 140, 36, 6, seed) | {(x, HEIGHT - 1 - y) for x, y in ridge(canvas, 146, 36, 7, seed + 1)}
    for index in range(count):
        x = (index + 0.7 * chance(index, seed)) * WIDTH / count
        waist, gap = 70 + 50 * chance(index, seed, 1), 0.9 * chance(index, seed, 2) - 0.3
        for y in range(HEIGHT):
            half = girth * ((abs(y - waist) / 80) ** 1.5 - gap) + 3 * smooth(y / 5, index, seed)
            shape |= box(int(x - half), y, int(2 * half), 1)
    return wrapped(shape, WIDTH)


def arcade(span: int, pier: int, top: int) -> Shape:
    """A row of arches, partly fallen."""
    shape = {
        (x, y) for x in range(WIDTH) for y in range(top + int(5 * smooth(x // 8 / 2, top, 0, (20, 999))) * 4, HEIGHT)
    }
    radius = (span - pier) // 2
    for left in range(0, WIDTH, span):
        spring = top + 20 + radius
        shape -= oval(left + span / 2, spring, radius) | box(left + pier // 2, spring, 2 * radius, HEIGHT - 22 - spring)
        shape |= box(left - pier // 2 - 2, spring, pier + 4, 3)
    return wrapped(shape, WIDTH)


def silhouette(canvas: Canvas, shape: Shape, body: str, edge: str) -> Canvas:
    """A flat shape with light down its left side."""
    return canvas.fill(shape, body).fill(shape - wrapped(shifted(shape, 2, 0), WIDTH), edge)


def cave_far() -> Canvas:
    """Glowing mist behind distant columns."""
    canvas = sky(WIDTH, HEIGHT, "11NNNuuNN")
    canvas.fill(dripstone(canvas, 9, 13, 3), "N")
    return canvas.speckle(box(0, 30, WIDTH, 120), "T", 0.002).speckle(box(0, 30, WIDTH, 120), "a", 0.0005, 1)


def cave_near() -> Canvas:
    """Dark columns."""
    canvas = Canvas(WIDTH, HEIGHT)
    return silhouette(canvas, dripstone(canvas, 4, 20, 8), "1", "2")


def ruin_far() -> Canvas:
    """A drowned city at dusk, under shafts of light."""
    canvas = sky(WIDTH, HEIGHT, "1VVVvvvV")
    for x in (40, 170, 230):
        canvas.swap({p for p in polygon(x, 0, x + 14, 0, x + 80, HEIGHT, x + 44, HEIGHT) if sum(p) % 2}, "1V", "Vv")
    towers = arcade(32, 8, 112)
    for x, top in ((30, 70), (112, 52), (140, 86), (250, 64)):
        towers |= (box(x - 8, top, 16, HEIGHT) | polygon(x - 11, top, x, top - 20, x + 11, top)) - box(
            x - 2, top + 8, 4, 10, 1
        )
    return canvas.fill(towers, "V")


def ruin_near() -> Canvas:
    """Great arches hung with creeper."""
    canvas, arches = Canvas(WIDTH, HEIGHT), arcade(160, 22, -22)
    silhouette(canvas, arches, "1", "2").paint(
        arches, lambda x, y: tone(".0", float(y % 10 == 0 and chance(x // 6, y) < 0.4))
    )
    for x, y in rim(arches, 0, 1):
        if y < 60 and chance(x, 0) < 0.2:
            canvas.fill({(x + drop // 3 % 2, y + drop) for drop in range(int(30 * chance(x, 1)))}, "1")
    return canvas


def build(folder: Path) -> None:
    """Writes the layers."""
    for draw in (cave_far, cave_near, ruin_far, ruin_near):
        draw().save(folder / f"{draw.__name__}.png")
