"""Repeatable randomness for textures."""

import math
from functools import cache

from .shapes import Point

_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def chance(x: int, y: int, seed: int = 0) -> float:
    """A number from 0 up to 1 that depends only on the arguments."""
    bits = (x * 0x27D4EB2F + y * 0x165667B1 + seed * 0x9E3779B1 + 0x5BD1E995) & 0xFFFFFFFF
    bits = (bits ^ bits >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 0xC2B2AE35 & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def smooth(x: float, y: float, seed: int = 0, period: tuple[int, int] = (4096, 4096)) -> float:
    """Value noise from 0 to 1, with features one unit across, which repeats after `period` units."""
    left, top = math.floor(x), math.floor(y)
    across, down = (part * part * (3 - 2 * part) for part in (x - left, y - top))
    a, b, c, d = (chance((left + dx) % period[0], (top + dy) % period[1], seed) for dy in (0, 1) for dx in (0, 1))
    return (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down


def cloudy(x: float, y: float, seed: int = 0, period: tuple[int, int] = (4096, 4096), octaves: int = 3) -> float:
    """Smooth noise with finer and finer detail added."""
    scales = [2**octave for octave in range(octaves)]
    total = sum(smooth(x * s, y * s, seed + s, (period[0] * s, period[1] * s)) / s for s in scales)
    return float(total / sum(1 / s for s in scales))


def tone(ramp: str, level: float, x: int = 0, y: int = 0, dither: float = 0) -> str:
    """The colour of a ramp at a level from 0 to 1. `dither` is the share of each band that is stippled."""
    stipple = (_BAYER[y % 4 * 4 + x % 4] + 0.5) / 16 - 0.5
    return ramp[max(0, min(len(ramp) - 1, math.floor(level * len(ramp) + stipple * dither)))]


@cache
def _nearest_stone(x: int, y: int, size: tuple[int, int], repeat: int, seed: int) -> Point:
    def distance(stone: Point) -> float:
        key = stone[0] % (repeat // size[0]), stone[1] % (repeat // size[1])
        return math.hypot(stone[0] + chance(*key, seed) - x / size[0], stone[1] + chance(*key, seed + 1) - y / size[1])

    return min(((x // size[0] + dx, y // size[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)), key=distance)


def cobbles(x: int, y: int, size: tuple[int, int] = (8, 8), repeat: int = 32, seed: int = 0) -> float:
    """The brightness of packed stones, from 0 in the cracks to 1 on their upper edges."""
    here, above, below, right, lower = (
        _nearest_stone(x + dx, y + dy, size, repeat, seed) for dx, dy in ((0, 0), (0, -1), (0, 1), (1, 0), (0, 2))
    )
    if here != below or here != right:
        return 0
    shade = 0.3 * chance(here[0] % (repeat // size[0]), here[1] % (repeat // size[1]), seed + 2)
    return shade + (0.7 if here != above else 0.2 if here != lower else 0.42)
