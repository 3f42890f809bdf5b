"""The ground far below. It is kept dark, so that ships and bullets stand out.

A terrain tile is chosen by which of its four corners are land, and its texture repeats every two tiles.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ..kit.autotile import TILE
from ..kit.canvas import Canvas, grid
from ..kit.noise import chance, cobbles, smooth, tone
from ..kit.palette import CLEAR, SHADOW
from ..kit.scenery import foliage
from ..kit.shapes import box, line, oval, rim

Painter = Callable[[int, int, float, float], str]
"""The colour at x, y, given the height of the land (0 at sea, 1 inland) and how much its slope faces the light."""


def rough(x: int, y: int, seed: int, size: int = 4) -> float:
    """Noise around zero that repeats every two tiles."""
    return smooth(x / size, y / size, seed, (32 // size, 32 // size)) - 0.5


def ocean(x: int, y: int, _height: float, _light: float) -> str:
    """Swell at night."""
    swell = smooth(x / 8, y + 2 * rough(x, y, 1, 8), 2, (4, 32))
    return "u" if swell > 0.86 else "N"


def shore(x: int, y: int, height: float, light: float) -> str:
    """Shallows, surf, sand and grass."""
    height += 0.2 * rough(x, y, 3)
    if height > 0.72:
        return "g" if chance(x, y // 2) < 0.06 else "f"
    beach = "t" if light > 0 else "n"
    return tone("...uuuuTTTa" + beach * 3 + "g", height / 0.72, x, y, 0.6)


def forest(x: int, y: int, height: float, light: float) -> str:
    """Treetops."""
    crown = cobbles(x, y, (4, 4), seed=3)
    if height + 0.25 * rough(x, y, 5) < 0.45:
        return SHADOW if light < 0 and height > 0.2 else CLEAR
    return tone("FFfgh", crown + 0.1 * light)


def mist(color: str, lit: str) -> Painter:
    """Cloud or smoke that the ground shows through."""

    def paint(x: int, y: int, height: float, light: float) -> str:
        cover = tone(".xx", height + 0.3 * rough(x, y, 6, 8) - 0.1, x, y, 1) == "x" and (x + y) % 2 == 0
        return (lit if light > 0 else color) if cover else CLEAR

    return paint


def magma(x: int, y: int, _height: float, _light: float) -> str:
    """Crust that glows in its cracks."""
    crust = cobbles(x, y, (8, 8), seed=5)
    return tone("rre", 0.5 + rough(x, y, 2, 8)) if crust == 0 else tone("BRRR", crust)


def basalt(x: int, y: int, height: float, light: float) -> str:
    """Black rock with a hot edge."""
    height += 0.22 * rough(x, y, 7)
    if height > 0.62:
        return "2" if chance(x // 2, y, 1) < 0.05 else "0" if chance(x, y, 2) < 0.04 else "1"
    return tone("...rreo0" + ("bB2" if light > 0 else "R00"), height / 0.62)


def mesa(x: int, y: int, height: float, light: float) -> str:
    """Raised slabs with cliffs."""
    height += 0.2 * rough(x, y, 8)
    if height > 0.62:
        return tone("12223", cobbles(x, y, (16, 8), seed=2))
    if height > 0.35:
        return tone("0123" if height < 0.56 else "2334", 0.5 + 0.35 * light + 0.7 * rough(x, y, 9, 2))
    return SHADOW if light < 0 and height > 0.12 else CLEAR


def space(x: int, y: int, _height: float, _light: float) -> str:
    """The dark between the stars, which are strewn as details."""
    return "1" if chance(x, y, 4) < 0.01 else "0"


def nebula(x: int, y: int, height: float, _light: float) -> str:
    """A veil of gas."""
    return tone(".11VV", height + 0.3 * height * rough(x, y, 3, 8), x, y, 1)


def hull(ramp: str, panel: int) -> Painter:
    """Riveted plating in four colours, with a lit edge."""

    def paint(x: int, y: int, height: float, light: float) -> str:
        if height < 0.5:
            return SHADOW if light < 0 and height > 0.2 else CLEAR
        if height < 0.68:
            return "0" if height < 0.55 else ramp[3] if light > 0 else ramp[0]
        across, down = (x + y // 16 * 8) % panel, y % 16
        if across == 0 or down == 0:
            return ramp[0]
        if (down == 1 and across < panel // 2) or (across, down) in ((3, 13), (panel - 3, 13)):
            return ramp[2]
        return ramp[1]

    return paint


def crater(ramp: str, pool: str) -> Canvas:
    """A cone with something bright in it."""
    canvas = Canvas(32, 32).dome(oval(15, 15, 13, 12), ramp, 5, grain=0.35)
    return (
        canvas.fill(oval(15, 14, 7, 6), ramp[0])
        .paint(oval(15.5, 15, 5, 4), lambda x, y: tone(pool, cobbles(x, y, (4, 4))))
        .shadow(2, 2)
    )


def outpost() -> Canvas:
    """A dome on a landing pad."""
    canvas = Canvas(32, 32).bevel(box(2, 2, 26, 26, 5), "123").fill(oval(16, 17, 9), "1").ball(15, 15, 9, "12234")
    canvas.fill(line(15, 6, 15, 23) | line(6, 15, 23, 15), "2").ball(15.5, 15.5, 3, "NuU")
    return canvas.fill({(6, 6), (23, 6), (6, 23), (23, 23)}, "o").shadow(2, 2)


def vent() -> Canvas:
    """A grille over a reactor's glow."""
    canvas = Canvas(32, 32).bevel(box(3, 1, 26, 30, 2), "134").fill(box(6, 4, 20, 24), "0")
    return canvas.paint(
        box(7, 5, 18, 22), lambda x, y: tone("FTTa", 1 - abs(x - 15.5) / 9, x, y, 1) if y % 4 < 2 else "1"
    )


def pipes() -> Canvas:
    """Three tanks side by side."""
    canvas = Canvas(32, 32)
    for left in (2, 11, 20):
        tank = box(left, 2, 8, 26, 2)
        canvas.dome(tank, "12334", 3).fill(box(left, 8, 8, 1) | box(left, 21, 8, 1), "r").fill(rim(tank, 1, 0), "0")
    return canvas.shadow(2, 2)


def grove() -> Canvas:
    """Two tall trees."""
    return foliage(foliage(Canvas(32, 32), 11, 11, 8, "FFfghG"), 20, 20, 7, "FFfghG", 1).shadow(2, 2)


@dataclass(frozen=True)
class Setting:
    """The painters of a level's layers, the landmarks of its land, and the specks on what lies below."""

    deep: Painter
    land: Painter
    high: Painter
    veil: Painter
    landmarks: tuple[Canvas, ...]
    specks: tuple[Canvas, ...]
    is_built: bool = False
    """Straight edges, and the veil lies under the land."""


def speck(text: str) -> Canvas:
    """A tile with a small picture on it."""
    return Canvas(TILE, TILE).center(grid(text), len(text) % 9 - 4, len(text) % 7 - 3)


SETTINGS = {
    "reef": Setting(
        ocean,
        shore,
        forest,
        mist("3", "4"),
        (outpost(), grove(), crater("FFfgg", "NNu"), grove().flipped()),
        tuple(map(speck, (".UU... U..UU.", "..UUU.. UU...Uu", "..43.. .4332. U3221U .UuuU."))),
    ),
    "ember": Setting(
        magma,
        basalt,
        mesa,
        mist("0", "1"),
        (crater("01223", "rRB"), outpost(), crater("01Bb", "rRB"), pipes()),
        tuple(map(speck, (".ee. eooe .ee.", "..22.. .2110. e1100e .eeee."))),
    ),
    "dreadnought": Setting(
        space,
        hull("0123", 16),
        hull("1234", 32),
        nebula,
        (vent(), pipes(), outpost()),
        tuple(map(speck, ("4", "3... ...U", ".u. ucu .u.", "5.... ..... ....3", "m", ".2. 252 .2. ..."))),
        is_built=True,
    ),
}


def terrain_tile(paint: Painter, corners: tuple[bool, ...], column: int, row: int) -> Canvas:
    """One tile, for corners in reading order."""
    top_left, top_right, bottom_left, bottom_right = corners

    def color_at(x: int, y: int) -> str:
        across, down = (x + 0.5) / TILE, (y + 0.5) / TILE
        top, bottom = top_left + (top_right - top_left) * across, bottom_left + (bottom_right - bottom_left) * across
        rise_east = (top_right - top_left) * (1 - down) + (bottom_right - bottom_left) * down
        return paint(x + column * TILE, y + row * TILE, top + (bottom - top) * down, bottom - top + 0.6 * rise_east)

    return Canvas(TILE, TILE).paint(box(0, 0, TILE, TILE), color_at)
