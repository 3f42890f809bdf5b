"""The den, and the rooms that are stamped into a cave, as Tiled's files."""

from pathlib import Path
from xml.etree.ElementTree import Element

from ..kit.autotile import ALL_JOINS, TILE, Tileset, joins
from ..kit.canvas import Canvas, atlas
from ..kit.documents import element, save_xml
from ..kit.noise import chance, smooth
from ..kit.shapes import Point, box, cells
from .tiles import tileset

COLUMNS = 12
CLOCKWISE = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""The order of the places in one of Tiled's `wangid`s."""
EARTH_CHANCES = (1, 1, 0.5, 0.3, 0.04, 0.06)
CLASSES = {
    "m": "start",
    "v": "shaft",
    "E": "elder",
    "W": "workbench",
    "S": "trader",
    "C": "chest",
    "Q": "queen",
    "x": "crate",
    "i": "torch",
}
"""In a plan `#` is rock, `$` is rock with ore, `.` is earth and `=` is boards. An object has the floor to its left."""

PLANS = {
    "den": """
        ##############################
        ##############################
        ##############################
        ###########$####$#############
        #######==i=====###..i...######
        ######====E=====#........#####
        #####===========.....v...$####
        ####$=============.......#####
        #####=W======m==.........#####
        #####===========#..i.....#####
        ######=i=====i=###.....x######
        #######=======####.xx..#######
        ##########$###################
        ##############################
        ##############################
        ##############################
        ##############################""",
    "camp": """
        ##...##
        #.i...#
        .......
        ...m...
        .......
        #...x.#
        ##...##""",
    "shop": """
        #########
        #=i===i=#
        #===S===#
        .=======.
        #=x====x#
        ####.####""",
    "hoard": """
        #$#...#$#
        $..xxx..$
        ..x...x..
        ....C....
        ..x...x..
        $..x.x.i$
        #$#...#$#""",
    "exit": """
        ##...##
        #i...i#
        ...v...
        .......
        #.....#
        ##...##""",
    "lair": """
        ####.......####
        ##...........##
        #..i.......i..#
        ...............
        ...$.......$...
        .......Q.......
        ...............
        ...$.......$...
        #.............#
        ##..i.....i..##
        ####.......####""",
}


def room(plan: str, tiles: Tileset) -> Element:
    """A plan as a map. All that is beyond it counts as rock."""
    rows = plan.split()
    width, height = len(rows[0]), len(rows)
    rock = box(-1, -1, width + 2, height + 2) - {(x, y) for x, y in cells(width, height) if rows[y][x] not in "#$"}

    def stack(cell: Point) -> dict[str, int | None]:
        x, y = cell
        floor = rows[y][: x + 1].rstrip("".join(CLASSES))[-1]
        return {
            "floor": tiles.pick("boards") if floor == "=" else tiles.pick("earth", chance(x, y) * 0.66),
            "rock": tiles.pick(("rock", joins(rock, cell)), chance(x, y)) if cell in rock else None,
            "ore": tiles.pick("ore") if rows[y][x] == "$" else None,
        }

    size = {"width": width, "height": height}
    root = element(None, "map", version="1.8", orientation="orthogonal", **size, tilewidth=TILE, tileheight=TILE)
    element(root, "tileset", firstgid=1, source="cave.tsx")
    for number, name in enumerate(stack((0, 0)), 1):
        numbers = ([stack((x, y))[name] for x in range(width)] for y in range(height))
        text = ",\n".join(",".join("0" if tile is None else str(tile + 1) for tile in row) for row in numbers)
        element(element(root, "layer", id=number, name=name, **size), "data", encoding="csv").text = f"\n{text}\n"
    group = element(root, "objectgroup", id=4, name="things")
    things = [(CLASSES[rows[y][x]], x, y) for x, y in cells(width, height) if rows[y][x] in CLASSES]
    for number, (kind, x, y) in enumerate(things, 1):
        element(group, "object", id=number, type=kind, x=x * TILE, y=y * TILE, width=TILE, height=TILE)
    return root


def tunnel(tiles: Tileset) -> Canvas:
    """What is behind the title: a tunnel across the screen."""
    rock = {(x, y) for x, y in box(-1, -1, 32, 19) if not 6 + 3 * smooth(x / 3, 0) < y < 12 + 2 * smooth(x / 2, 9)}
    canvas = Canvas(30 * TILE, 17 * TILE)
    for x, y in cells(30, 17):
        names = ["earth", *[("rock", joins(rock, (x, y)))] * ((x, y) in rock)]
        for name in names + ["ore"] * ((x, y) in rock and chance(x, y, 1) < 0.03):
            canvas.paste(tiles.tiles[tiles.pick(name, chance(x, y) ** 2)], x * TILE, y * TILE)
    return canvas


def add_terrain(parent: Element, name: str, picture: int, wang_ids: dict[int, list[bool]]) -> None:
    """Adds a mixed terrain set of one terrain, which each tile has in these places.

    Tiled cannot mark a tile that joins nothing, so that one must be the terrain's `picture`.
    """
    terrains = element(parent, "wangset", name=name, type="mixed", tile=-1)
    element(terrains, "wangcolor", name=name, color="#ff0000", tile=picture, probability=1)
    for number, places in wang_ids.items():
        element(terrains, "wangtile", tileid=number, wangid=",".join(str(int(place)) for place in places))


def build(folder: Path) -> None:
    """Writes the tileset and every room."""
    tiles = tileset()
    picture = atlas(tiles.tiles, COLUMNS)
    picture.save(folder / "cave.png")
    layout = {"tilewidth": TILE, "tileheight": TILE, "tilecount": picture.height // TILE * COLUMNS, "columns": COLUMNS}
    root = element(None, "tileset", version="1.8", name="cave", **layout)
    element(root, "image", source="cave.png", width=picture.width, height=picture.height)
    for number, probability in zip(tiles.variants("earth"), EARTH_CHANCES, strict=True):
        element(root, "tile", id=number, probability=probability)
    element(root, "tile", id=tiles.pick("ore"), type="ore")
    sets = element(root, "wangsets")
    rocks = ((number, joined) for joined in ALL_JOINS if joined for number in tiles.variants(("rock", joined)))
    alone = tiles.pick(("rock", frozenset()))
    add_terrain(sets, "rock", alone, {number: [place in joined for place in CLOCKWISE] for number, joined in rocks})
    add_terrain(sets, "earth", tiles.pick("earth"), {number: [True] * 8 for number in tiles.variants("earth")})
    save_xml(folder / "cave.tsx", root)
    tunnel(tiles).save(folder.parent / "sprites" / "tunnel.png")
    for name, plan in PLANS.items():
        save_xml(folder / f"{name}.tmx", room(plan, tiles))
