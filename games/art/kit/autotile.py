"""Terrain that joins up: the 47 tiles that eight neighbours call for."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import combinations

from .canvas import Canvas
from .shapes import CORNERS, SIDES, Point, Shape, box, shrunk, swept

TILE = 16
Joins = frozenset[Point]


def joins(terrain: Shape, cell: Point) -> Joins:
    """The neighbours that a cell joins. A corner counts only between two sides that do."""
    near = {(dx, dy) for dx, dy in SIDES + CORNERS if (cell[0] + dx, cell[1] + dy) in terrain}
    return frozenset((dx, dy) for dx, dy in near if 0 in (dx, dy) or {(dx, 0), (0, dy)} <= near)


ALL_JOINS = list(
    dict.fromkeys(
        joins(set(near), (0, 0)) for count in range(8, -1, -1) for near in combinations(SIDES + CORNERS, count)
    )
)
"""Every case, starting with the tile that is wholly surrounded."""


@cache
def footprint(joined: Joins, inset: int = 0, rounding: int = 0) -> Shape:
    """The pixels of a tile and of the neighbours it joins, so that edges can be shaded without seams."""
    shape = {point for dx, dy in joined | {(0, 0)} for point in box(dx * TILE, dy * TILE, TILE, TILE)}
    reach = box(-rounding, -rounding, 2 * rounding + 1, 2 * rounding + 1, rounding)
    return swept(shrunk(shape, inset + rounding), reach)


class Tileset:
    """Tiles in the order they were added, found again by name."""

    def __init__(self) -> None:
        self.tiles: list[Canvas] = []
        self._numbers: dict[Hashable, list[int]] = {}

    def add(self, name: Hashable, *variants: Canvas) -> list[int]:
        """Adds interchangeable tiles, and returns their numbers."""
        numbers = list(range(len(self.tiles), len(self.tiles) + len(variants)))
        self._numbers.setdefault(name, []).extend(numbers)
        self.tiles += variants
        return numbers

    def add_terrain(self, name: str, draw: Callable[[Joins], Canvas]) -> list[int]:
        """Adds a tile for every way of joining, each named `(name, joins)`."""
        return [number for joined in ALL_JOINS for number in self.add((name, joined), draw(joined))]

    def variants(self, name: Hashable) -> list[int]:
        """The numbers of all the tiles of a name."""
        return self._numbers[name]

    def pick(self, name: Hashable, roll: float = 0) -> int:
        """The number of one of a name's variants, for a roll from 0 up to 1."""
        numbers = self._numbers[name]
        return numbers[int(roll * len(numbers))]
