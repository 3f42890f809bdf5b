"""Shapes are sets of pixels, so that `|`, `&` and `-` combine them."""

import math
from collections.abc import Iterator
from itertools import pairwise

Point = tuple[int, int]
Shape = set[Point]

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))


def cells(width: int, height: int) -> Iterator[Point]:
    """Every point of a grid, in reading order."""
    return ((x, y) for y in range(height) for x in range(width))


def box(left: int, top: int, width: int, height: int, chamfer: int = 0) -> Shape:
    """A rectangle with `chamfer` pixels cut from each corner."""
    return {
        (left + x, top + y)
        for x, y in cells(width, height)
        if min(x, width - 1 - x) + min(y, height - 1 - y) >= chamfer
    }


def _around(left: float, top: float, right: float, bottom: float) -> Shape:
    return box(math.floor(left), math.floor(top), math.ceil(right - left) + 1, math.ceil(bottom - top) + 1)


def oval(center_x: float, center_y: float, radius_x: float, radius_y: float | None = None) -> Shape:
    """An ellipse, or with one radius a disc. Whole coordinates lie between pixels."""
    radius_y = radius_y or radius_x
    if radius_x <= 0:
        return set()
    return {
        (x, y)
        for x, y in _around(center_x - radius_x, center_y - radius_y, center_x + radius_x, center_y + radius_y)
        if ((x + 0.5 - center_x) / radius_x) ** 2 + ((y + 0.5 - center_y) / radius_y) ** 2 <= 1
    }


def polygon(*coordinates: float) -> Shape:
    """The inside of the outline through x, y, x, y, ..."""
    xs, ys = coordinates[::2], coordinates[1::2]
    edges = list(pairwise(zip(xs + xs[:1], ys + ys[:1], strict=True)))

    def inside(x: float, y: float) -> bool:
        crossings = sum(
            x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges if (ay > y) != (by > y)
        )
        return crossings % 2 == 1

    return {(x, y) for x, y in _around(min(xs), min(ys), max(xs), max(ys)) if inside(x + 0.5, y + 0.5)}


def line(*coordinates: float) -> Shape:
    """A line one pixel wide through x, y, x, y, ..."""
    shape = set()
    for (ax, ay), (bx, by) in pairwise(zip(coordinates[::2], coordinates[1::2], strict=True)):
        steps = max(1, math.ceil(max(abs(bx - ax), abs(by - ay))))
        for step in range(steps + 1):
            shape.add(
                (math.floor(ax + (bx - ax) * step / steps + 0.5), math.floor(ay + (by - ay) * step / steps + 0.5))
            )
    return shape


def swept(path: Shape, brush: Shape) -> Shape:
    """What a brush covers as it visits every point of a path."""
    return {(x + dx, y + dy) for x, y in path for dx, dy in brush}


def stroke(width: int, *coordinates: float) -> Shape:
    """A thick line with rounded ends."""
    return swept(line(*coordinates), box(-(width // 2), -(width // 2), width, width, width // 3))


def shifted(shape: Shape, dx: int, dy: int) -> Shape:
    """The same shape somewhere else."""
    return {(x + dx, y + dy) for x, y in shape}


def mirrored(shape: Shape, width: int) -> Shape:
    """A shape and its reflection in the middle of a picture of this width."""
    return shape | {(width - 1 - x, y) for x, y in shape}


def grown(shape: Shape) -> Shape:
    """One pixel fatter."""
    return swept(shape, {(0, 0), *SIDES})


def shrunk(shape: Shape, pixels: int = 1) -> Shape:
    """Thinner by some pixels."""
    for _ in range(pixels):
        shape = {(x, y) for x, y in shape if all((x + dx, y + dy) in shape for dx, dy in SIDES)}
    return shape


def rim(shape: Shape, dx: int, dy: int) -> Shape:
    """The edge that faces one way: the pixels from which this step leaves the shape."""
    return shape - shifted(shape, -dx, -dy)


def polar(center_x: float, center_y: float, radius: float, turns: float) -> tuple[float, float]:
    """A point on a circle, clockwise from the top."""
    return center_x + radius * math.sin(turns * math.tau), center_y - radius * math.cos(turns * math.tau)
