"""The battlefield's tiles, in four landscapes."""

from dataclasses import dataclass
from functools import partial
from random import Random

from ..kit.autotile import ALL_JOINS, TILE, Joins, Tileset, footprint
from ..kit.canvas import Canvas, grid
from ..kit.noise import chance, smooth
from ..kit.palette import SHADOW
from ..kit.shapes import Shape, box, grown, line, oval, polygon, rim, shifted, shrunk, swept

WHOLE = box(0, 0, TILE, TILE)


@dataclass(frozen=True)
class Landscape:
    """The colours of one kind of place. Ramps are dark to light."""

    ground: str
    patch: str
    road: str
    wall: str
    marks: tuple[str, ...]
    """Small pictures strewn over the ground."""
    litter: tuple[str, ...]
    """Larger ones, for the decoration layer."""


PEBBLES = ".55.... 5543... .33_.54 .....3_"
LANDSCAPES = {
    "meadow": Landscape(
        "ghG",
        "fgh",
        "ntd",
        "23456",
        ("G.G .g.", "g.g .g.", ".G Gg", "g"),
        (
            ".7..... 7y7.... .7g..7. .g..7y7 .....7g",
            ".p.... pYp... .pg... .g..y. ....g.",
            "..l..G. G.G.G.. .GGgG.G .gGgGg. ..fff..",
            "..GG.. .GlGg. GGGggf .gggf_ ..___.",
            PEBBLES,
        ),
    ),
    "desert": Landscape(
        "tds",
        "dsY",
        "ntd",
        "Bbnts",
        (".sss. s...t", "ss.. ..tt", "t", "s"),
        (
            "7...7 67776 .060. .676_ ..6_.",
            "n..n. .n.n.n .nbnn. ..bb__",
            ".ss... sstn.. .nn_.s .....n",
            "n.... .nn.n ...n. ...n.",
        ),
    ),
    "snow": Landscape(
        "567",
        "677",
        "456",
        "23467",
        (".777. 7...5", "77", "7", "55"),
        (PEBBLES, "b...b .b.b. ..b.b .7bb7 ..55.", "..777.. .77765. 7766555", "5... ...5 5... ...5 5..."),
    ),
    "fortress": Landscape(
        "234",
        "",
        "123",
        "12456",
        ("2", "22"),
        ("444444 411114 433334 411114 433334 411114", "..11.. .1121. 111111 .111.1", "2... .22. ...2 ..2.2"),
    ),
}


def ground(name: str, variant: int) -> Canvas:
    """Open ground: calm, so that tanks and shells stand out."""
    land, random = LANDSCAPES[name], Random(variant)
    canvas = Canvas(TILE, TILE, land.ground[1])
    if name == "fortress":
        canvas.fill(rim(WHOLE, 1, 0) | rim(WHOLE, 0, 1), "2").fill(line(0, 2, 0, 0, 2 + variant, 0), "4")
        if variant % 4 == 3:
            canvas.paint(box(2, 2, 11, 11), lambda x, y: "2" if (x + 2 * (y // 2)) % 4 == 0 and y % 2 else ".")
    for _ in range(variant % 4 + 1):
        canvas.paste(grid(random.choice(land.marks)), random.randrange(12), random.randrange(14))
    return canvas


def ragged(shape: Shape, seed: int) -> Shape:
    """A shape with its edge nibbled alike in every tile."""
    return shrunk(shape) | {(x, y) for x, y in shape if smooth(x / 2, y / 2, seed, (8, 8)) > 0.5}


def patch(name: str, joined: Joins, variant: int = 0) -> Canvas:
    """Long grass, a dune or a drift, fraying into the ground around it."""
    cover = {
        (x, y)
        for depth in range(5)
        for x, y in footprint(joined, depth, 3) & WHOLE
        if smooth(x, y / 2, 9, (16, 8)) < 0.22 + 0.2 * depth
    }
    land = LANDSCAPES[name]
    return ground(name, 0).paste(ground(name, variant + 2).recolored(land.ground, land.patch).erase(WHOLE - cover))


def road(name: str, joined: Joins, variant: int = 0) -> Canvas:
    """A track worn into the ground, or in the fortress a lane with painted edges."""
    dark, body, light = list(LANDSCAPES[name].road)
    canvas = ground(name, 0)
    if name == "fortress":
        lane = footprint(joined)
        canvas.fill(lane, body).speckle(WHOLE, dark, 0.03, variant)
        return canvas.paint(shrunk(lane) - shrunk(lane, 3), lambda x, y: "tttt1111"[(x + y) % 8])
    track = ragged(footprint(joined, 1, 4), 3)
    canvas.fill(grown(track), LANDSCAPES[name].ground[0]).fill(track, body).fill(rim(track, 0, -1), dark)
    for x, y in sorted(shrunk(track, 2) & box(0, 0, 14, 15)):
        if chance(x, y, variant + len(joined)) < 0.02:
            canvas.paste(grid(f"{light}{light} .{dark}" if x % 2 else light), x, y)
    return canvas


def water(joined: Joins, phase: int = 0) -> Canvas:
    """Water under a bank, with foam along the shore."""
    bank = footprint(joined, 0, 4)
    pool = ragged(footprint(joined, 1, 4), 5)
    surface = pool & shifted(pool, 0, 2)
    canvas = Canvas(TILE, TILE).fill(bank, SHADOW).fill(pool, "b").fill(surface, "U")
    canvas.fill(ragged(shrunk(surface, 3), 6), "u").fill(surface - shrunk(surface), "c")
    canvas.speckle(surface - shrunk(surface), "C", 0.4).fill(rim(surface, 0, -1), "N")
    for index, (x, y) in enumerate(((2, 3), (9, 8), (4, 13))):
        length = (1, 3, 4, 2)[(phase + index) % 4]
        canvas.swap(line(x, y, x + length, y) | {(x + length + 1, y + 1)}, "u", "U")
        if length == 4:
            canvas.swap(box(x + 1, y, 2, 1), "U", "c")
    return canvas


def wall(name: str, joined: Joins) -> Canvas:
    """A parapet seen from above, with a face of masonry to the south."""
    mortar, face, body, light, shine = list(LANDSCAPES[name].wall)
    block = footprint(joined, 0, 1)
    inside = shrunk(block)
    top = inside & shifted(inside, 0, -5)
    canvas = Canvas(TILE, TILE).fill(block, "1")
    canvas.paint(inside, lambda x, y: mortar if y % 3 == 0 or (x + y // 3 * 4) % 8 == 0 else face)
    canvas.bevel(top, body + light + shine)
    roof = shrunk(top, 3)
    if name == "snow":
        canvas.fill(rim(top, 0, 1) | {(x, y + 1) for x, y in rim(top, 0, 1) if x % 5 < 2}, "5")
        canvas.paint(shrunk(top, 2), lambda x, y: "3" if y % 4 == 3 or (x + y // 4 * 4) % 8 == 0 else "4")
        return canvas.fill(shrunk(top) - ragged(shrunk(top, 2), 2), "7")
    if name == "desert":
        canvas.paint(shrunk(top, 2), lambda x, y: "F" if y % 4 == 3 else "aTTf"[(x + y // 4 * 2 + y % 4 // 2) % 4])
        return canvas.fill(rim(shrunk(top, 2), 0, -1) | rim(shrunk(top, 2), -1, 0), "F")
    canvas.paint(shrunk(top) - roof, lambda x, y: body if x % 8 == 7 or y % 8 == 7 else ".")
    canvas.fill(roof, body).fill(rim(roof, 0, -1) | rim(roof, -1, 0), face).speckle(shrunk(roof), face, 0.05)
    if name == "fortress":
        canvas.fill(shrunk(roof), "1").paint(shrunk(roof), lambda x, y: "r" if (x + y) % 4 == 0 else "R")
        canvas.swap(box(6, 13, 4, 1) - top, "12", "eo")
    return canvas


def bricks(variant: int) -> Canvas:
    """Brickwork, which shells knock down."""
    canvas = Canvas(TILE, TILE, "R")
    for row in range(4):
        for column in range(-1, 2):
            ramp = "Rrr" if row == 3 else "reo" if chance(column, row, variant) < 0.7 else "rot"
            canvas.bevel(box(column * 8 + row % 2 * 4, row * 4, 7, 3), ramp)
    return canvas.speckle(box(0, 0, TILE, 11), "r", 0.05, variant).fill(rim(WHOLE, 0, 1) | rim(WHOLE, 1, 0), "B")


def crate() -> Canvas:
    """A braced wooden box."""
    canvas = Canvas(TILE, TILE).bevel(box(1, 1, 14, 14), "Bbn").bevel(box(1, 1, 14, 11), "nds")
    canvas.paint(box(3, 3, 10, 7), lambda x, y: "b" if x % 3 == 0 or y == 3 else "n")
    return canvas.fill(line(3, 9, 12, 3), "s").fill(line(4, 9, 12, 4), "t").outline("B")


def barrel() -> Canvas:
    """An oil drum."""
    canvas = Canvas(TILE, TILE).paint(box(2, 4, 11, 11, 2), lambda x, _: "..TaaTTTTfFFF"[x])
    canvas.fill(rim(oval(7.5, 8, 5.5, 4), 0, 1), "y").bevel(oval(7.5, 5, 5.5, 4), "aaC").fill(oval(7.5, 5, 4, 2.6), "T")
    return canvas.dot(9, 4, "0").outline().shadow(2, 1)


def tree(seed: int) -> Canvas:
    """A crown of leafy clumps."""
    canvas = Canvas(TILE, TILE).bevel(box(6, 11, 4, 4), "Bbn")
    ramp = ("FfghGl", "FfghGl", "FffghG", "RbnoyY")[seed]
    for x, y, radius, shade in ((11.5, 9, 3.5, 0), (4.5, 9, 3.5, 1), (10.5, 5, 3.4, 1), (6.5, 5, 4, 2)):
        canvas.dome(oval(x, y + chance(seed, int(x)) - 0.5, radius), ramp[shade : shade + 4], 2, ramp[shade], 0.35)
    return canvas.outline("F").shadow()


def fir() -> Canvas:
    """A fir under snow."""
    canvas = Canvas(TILE, TILE).fill(box(7, 13, 2, 2), "b")
    for top, reach in ((5, 7.5), (2, 5.8), (0, 4)):
        tier = polygon(8, top, 8 + reach, top + reach + 2, 8 - reach, top + reach + 2)
        canvas.dome(tier, "FfT", 2).fill(rim(tier, -1, -1) | rim(tier, 0, -1), "7").swap(
            tier & box(9, 0, 7, 16), "7", "5"
        )
    return canvas.outline("1").shadow(2, 1)


def cactus() -> Canvas:
    """A cactus in flower."""
    plant = box(6, 1, 4, 14, 1) | swept(line(2, 4, 2, 8, 12, 9, 12, 5), box(0, 0, 2, 2))
    return Canvas(TILE, TILE).dome(plant, "fghG", 2).speckle(plant, "l", 0.08).dot(7, 1, "p").outline("F").shadow(2, 1)


def boulder(ramp: str) -> Canvas:
    """A cracked rock."""
    canvas = Canvas(TILE, TILE).dome(polygon(1, 12, 2, 5, 6, 1, 12, 2, 15, 8, 14, 14, 5, 15), ramp, 4, grain=0.12)
    return canvas.fill(line(9, 4, 8, 8, 11, 11), ramp[1]).outline("1").shadow()


def rubble() -> Canvas:
    """Broken brick, flat enough to drive over."""
    canvas = Canvas(TILE, TILE).speckle(oval(8, 8, 8), SHADOW, 0.55)
    for x, y in ((1, 2), (9, 1), (6, 6), (12, 8), (2, 10), (8, 12)):
        canvas.paste(grid("oe. rrR" if x % 2 else "tn bB"), x, y)
    return canvas


def bridge(north: bool, south: bool) -> Canvas:
    """Planks that run north to south, with a rail on the sides that are asked for."""
    canvas = Canvas(TILE, TILE).paint(WHOLE, lambda x, y: "b" if x % 4 == 3 else "nt"[chance(x, y // 4, 2) < 0.75])
    for top in [0] * north + [13] * south:
        canvas.paint(box(0, top, TILE, 3), lambda _, y: "dnB"[y % 13]).bevel(box(6, top, 3, 3), "Bns")
    return canvas


def tileset() -> tuple[Tileset, dict[int, str], list[int]]:
    """The tiles, the class of each that has one, and the frames of open water."""
    tiles = Tileset()
    solid: list[int] = []
    for name, land in LANDSCAPES.items():
        tiles.add(name, *(ground(name, variant) for variant in range(8)))
        tiles.add(f"{name} litter", *(Canvas(TILE, TILE).center(grid(text), len(text) % 7 - 3) for text in land.litter))
        tiles.add_terrain(f"{name} road", partial(road, name))
        tiles.add((f"{name} road", ALL_JOINS[0]), *(road(name, ALL_JOINS[0], variant) for variant in (1, 2, 3)))
        if land.patch:
            tiles.add_terrain(f"{name} patch", partial(patch, name))
            tiles.add((f"{name} patch", ALL_JOINS[0]), *(patch(name, ALL_JOINS[0], variant) for variant in (1, 2, 3)))
        solid += tiles.add_terrain(f"{name} wall", partial(wall, name))
    solid += tiles.add("meadow growth", *map(tree, range(4))) + tiles.add("snow growth", fir())
    solid += tiles.add("desert growth", cactus(), boulder("bntds")) + tiles.add("fortress growth", boulder("12345"))
    breakable = tiles.add("bricks", *map(bricks, range(3))) + tiles.add("stores", crate(), crate().flipped(), barrel())
    waves = tiles.add("waves", *(water(ALL_JOINS[0], phase) for phase in range(4)))
    wet = waves + tiles.add_terrain("water", water)
    for north in (False, True):
        for south in (False, True):
            tiles.add(("bridge", north, south), bridge(north, south))
    for west, north, corner in [(bool(bits & 1), bool(bits & 2), bool(bits & 4)) for bits in range(1, 8)]:
        shade = box(0, 0 if corner else 2, 3 * west, TILE) | box(0 if corner else 2, 0, TILE, 3 * north)
        tiles.add(("shade", west, north, corner), Canvas(TILE, TILE).fill(shade | box(0, 0, 3, 3 * corner), SHADOW))
    classes = dict.fromkeys(solid, "wall") | dict.fromkeys(breakable, "breakable") | dict.fromkeys(wet, "water")
    return tiles, classes | dict.fromkeys(tiles.add("rubble", rubble()), "rubble"), waves
