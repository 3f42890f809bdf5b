"""The tiles of the caves and the ruins, and which of them a typed room calls for."""

from collections.abc import Sequence
from functools import cache, partial

from ..kit.autotile import TILE, Joins, Tileset, footprint, joins
from ..kit.canvas import Canvas, grid
from ..kit.noise import chance, cobbles, smooth, tone
from ..kit.shapes import Point, Shape, box, cells, oval, polygon, rim, shrunk

COLUMNS = 24
WHOLE = box(0, 0, TILE, TILE)
STONE = {"cave": "012345", "ruin": "0Bbntd"}
MOSS = {"cave": "CaTF", "ruin": "lGgF"}


def masonry(x: int, y: int) -> float:
    """The brightness of dressed blocks, from 0 in the joints to 1 on their upper edges."""
    across, down = x + y // 8 % 2 * 8, y % 8
    if across % 16 == 0 or down == 7:
        return 0
    shade = 0.25 * chance(across // 16 % 2, y // 8 % 4) - 0.2 * (chance(x % 32, y % 32, 3) < 0.08)
    return shade + (0.75 if down == 0 else 0.25 if down == 6 or across % 16 == 15 else 0.45)


def texture(theme: str, x: int, y: int) -> float:
    """A theme's stone, which repeats every two tiles."""
    return masonry(x, y) if theme == "ruin" else cobbles(x, y, (8, 8), seed=7)


def solid(theme: str, column: int, row: int, shape: Shape) -> Canvas:
    """Stone that is lit near the air, fades inwards, and has moss on top."""
    left, top = column * TILE, row * TILE
    canvas = Canvas(TILE, TILE).fill(shape, "0")
    inside = shape
    for depth in range(13):
        inside = shrunk(inside)
        light = min(1, 1.35 - depth * 0.08)
        for x, y in inside & WHOLE:
            canvas.dot(x, y, tone(STONE[theme], (0.2 + 0.8 * texture(theme, x + left, y + top)) * light))
    surface = rim(shape, 0, -1) & box(-4, -4, 24, 24)
    for x, y in shape & WHOLE:
        depth = min((y - sy + abs(x - sx) for sx, sy in surface if sy <= y), default=TILE)
        moss = MOSS[theme][:2] + MOSS[theme][2] * int(4 * smooth((x + left) / 2, 0, 2, (16, 1))) + MOSS[theme][3]
        if depth < len(moss):
            canvas.dot(x, y, moss[depth])
    return canvas


def block(theme: str, column: int, row: int, joined: Joins) -> Canvas:
    """A square of stone."""
    return solid(theme, column, row, footprint(joined, 0, 2 if theme == "cave" else 1))


def slope(theme: str, column: int, row: int, sign: str) -> Canvas:
    """A ramp that rises to the right, `/`, or to the left."""
    return solid(theme, column, row, {(x, y) for x, y in box(-16, -16, 48, 48) if y >= (15 - x if sign == "/" else x)})


def plank(has_left: bool, has_right: bool) -> Canvas:
    """A one-way platform, braced where it ends."""
    canvas = (
        Canvas(TILE, TILE)
        .paint(box(0, 0, TILE, 5), lambda x, y: "B" if x == 15 else "sdnb0"[y])
        .fill({(2, 2), (12, 2)}, "B")
    )
    for x in [1] * (not has_left) + [11] * (not has_right):
        canvas.paste(grid("0nb0 0nb0 0bB0 .00."), x, 4)
    return canvas


def ladder() -> Canvas:
    """Rails and rungs."""
    canvas = Canvas(TILE, TILE).paint(box(3, 0, 10, TILE), lambda _, y: "tb.."[y % 4])
    return canvas.paint(WHOLE, lambda x, _: ".0tn0......0tn0."[x])


def spikes() -> Canvas:
    """Points in the lower half of the tile."""
    spike = grid(".7.. .7.. .e.. .6r. .64. 7643 6543 5432")
    canvas = Canvas(TILE, TILE)
    for x, y in ((1, 8), (6, 6), (11, 8)):
        canvas.paste(spike, x, y)
    return canvas.bevel(box(0, 14, TILE, 2), "224").outline()


def crystals(ramp: str) -> Canvas:
    """A cluster that catches the light."""
    canvas = Canvas(TILE, TILE)
    for x, lean, top in ((5, -3, 8), (11, 3, 9), (8, 0, 3)):
        canvas.dome(
            polygon(x - 2, 16, x + lean - 2, top + 3, x + lean, top, x + lean + 2, top + 3, x + 2, 16), ramp, 2, ramp[0]
        )
    return canvas


def ornaments(theme: str) -> tuple[list[Canvas], list[Canvas]]:
    """What stands on a floor, and what hangs from a roof."""

    def standing(text: str) -> Canvas:
        picture = grid(text).recolored(MOSS["cave"], MOSS[theme])
        return Canvas(TILE, TILE).paste(picture, (TILE - picture.width) // 2, TILE - picture.height)

    grass = standing("...a........ .a.a.....a.. .T.T.a...T.a ..TT.T..TT.T")
    toadstools = standing("..cCCc..... .cC7ccU.... UccccUUu... ...65...cC. ...65..UccU ...54...5.. ..654...4..")
    vine = Canvas(TILE, TILE)
    for x, length in ((3, 9), (8, 15), (12, 6)):
        vine.fill({(x + y // 3 % 2, y) for y in range(length)}, MOSS[theme][2])
        vine.fill({(x + 1 - y // 3 % 2, y) for y in range(1, length, 3)}, MOSS[theme][1])
    if theme == "cave":
        drip = Canvas(TILE, TILE).dome(polygon(1, -4, 10, -4, 6, 14) | polygon(8, -4, 15, -4, 12, 8), "1234", 2)
        return [grass, grass.flipped(), toadstools, grass, crystals("VVvmp"), crystals("NNuUc")], [
            vine,
            drip,
            drip.flipped(),
        ]
    urn = (
        Canvas(TILE, TILE)
        .dome(oval(8, 11.5, 4.5) | box(6, 5, 4, 3) | box(5, 4, 6, 2), "FTTa", 2)
        .fill(box(4, 10, 8, 1), "y")
        .outline()
    )
    stump = Canvas(TILE, TILE).paint(polygon(3, 16, 3, 4, 7, 7, 9, 5, 13, 9, 13, 16), lambda x, _: "3423323211"[x - 3])
    chain = Canvas(TILE, TILE).paste(grid(".3. 4.3 3.2 " * 4 + ".3."), 6, 0)
    return [grass, grass.flipped(), urn, stump, standing(".665..... 60605.... .554.6556")], [
        vine,
        vine.flipped(),
        chain,
    ]


@cache
def tileset() -> Tileset:
    """Every tile."""
    tiles = Tileset()
    tiles.add("H", ladder())
    tiles.add("^", spikes())
    tiles.add("v", spikes().turned().turned())
    for has_left, has_right in cells(2, 2):
        tiles.add(("-", has_left, has_right), plank(bool(has_left), bool(has_right)))
    for theme in STONE:
        floor, roof = ornaments(theme)
        tiles.add((theme, "floor"), *floor)
        tiles.add((theme, "roof"), *roof)
        for column, row in cells(2, 2):
            tiles.add_terrain(f"{theme} {column} {row}", partial(block, theme, column, row))
            for sign in "/\\":
                tiles.add((theme, column, row, sign), slope(theme, column, row, sign))
    return tiles


def dress(rows: Sequence[str], theme: str) -> dict[str, dict[Point, int]]:
    """The tile layers of a room, back to front.

    `#` is stone, `/` and `\\` are slopes, `-` a one-way platform, `H` a ladder, `^` and `v` spikes. Any other
    sign is air. Beyond its edges the room is taken to go on as it ends.
    """
    tiles, width, height = tileset(), len(rows[0]), len(rows)
    around = box(-1, -1, width + 2, height + 2)
    signs = {(x, y): rows[max(0, min(height - 1, y))][max(0, min(width - 1, x))] for x, y in around}
    stone = {cell for cell, sign in signs.items() if sign in "#/\\"}
    layers: dict[str, dict[Point, int]] = {"ornaments": {}, "terrain": {}}
    for x, y in cells(width, height):
        cell, sign = (x, y), signs[x, y]
        if sign == "#":
            layers["terrain"][cell] = tiles.pick((f"{theme} {x % 2} {y % 2}", joins(stone, cell)))
        elif sign in "/\\":
            layers["terrain"][cell] = tiles.pick((theme, x % 2, y % 2, sign))
        elif sign == "-":
            layers["terrain"][cell] = tiles.pick(("-", signs[x - 1, y] == "-", signs[x + 1, y] == "-"))
        elif sign in "H^v":
            layers["terrain"][cell] = tiles.pick(sign)
        elif "#" in (signs[x, y + 1], signs[x, y - 1]) and chance(x, y, width) < 0.4:
            layers["ornaments"][cell] = tiles.pick(
                (theme, "floor" if signs[x, y + 1] == "#" else "roof"), chance(x, y, 1)
            )
    return layers
