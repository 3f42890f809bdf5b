"""Skies, ridges, clouds and foliage. Whatever spans a picture wraps from its right edge to its left."""

from random import Random

from .canvas import Canvas
from .noise import chance, cloudy, tone
from .shapes import Shape, box, oval, polar, shifted


def sky(width: int, height: int, ramp: str) -> Canvas:
    """Bands from the top down, stippled where they meet."""
    canvas = Canvas(width, height)
    return canvas.paint(canvas.area, lambda x, y: tone(ramp, y / height, x, y, 0.7))


def ridge(canvas: Canvas, top: int, relief: int, peaks: int, seed: int) -> Shape:
    """The land below a skyline that wanders between `top` and `top + relief`."""
    return {
        (x, y)
        for x in range(canvas.width)
        for y in range(top + int(relief * cloudy(x * peaks / canvas.width, 0, seed, (peaks, 1), 4)), canvas.height)
    }


def wrapped(shape: Shape, width: int) -> Shape:
    """A shape with what sticks out at one side brought in at the other."""
    return {(x % width, y) for x, y in shape}


def cloud(canvas: Canvas, lumps: Shape, ramp: str) -> Canvas:
    """A cloud in three colours, lit along its top."""
    lumps = wrapped(lumps, canvas.width)
    for color, drop in zip(reversed(ramp), (0, 2, 8), strict=True):
        canvas.fill(lumps & wrapped(shifted(lumps, -drop // 2, drop), canvas.width), color)
    return canvas


def cloud_bank(canvas: Canvas, top: int, radius: int, ramp: str, seed: int) -> Canvas:
    """A sea of cloud from about `top` to the bottom."""
    random = Random(seed)
    lumps: Shape = set()
    for x in range(0, canvas.width, radius * 3 // 2):
        y = top + radius * (1.7 - 2.2 * cloudy(x * 5 / canvas.width, 0, seed, (5, 1)))
        size = radius * random.uniform(0.75, 1.3)
        lumps |= oval(x, y, size * 1.1, size) | box(x - radius, int(y), 2 * radius, canvas.height - int(y))
    return cloud(canvas, lumps, ramp)


def foliage(canvas: Canvas, x: float, y: float, radius: float, ramp: str, seed: int = 0) -> Canvas:
    """A crown of leafy clumps, from a ramp of six colours."""
    for clump, shade in ((3, 0), (4, 0), (2, 0), (5, 1), (1, 1), (6, 2), (0, 2)):
        center = polar(x, y, radius * (0.42 + 0.2 * chance(clump, seed)), clump / 7)
        canvas.dome(oval(*center, radius * 0.5, radius * 0.44), ramp[shade : shade + 4], 3, grain=0.3)
    return canvas.dome(oval(x - 1, y, radius * 0.5, radius * 0.4), ramp[1:5], 3, grain=0.3)
