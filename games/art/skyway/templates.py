"""The stretches of sky that a flight is stitched from, written as DAME templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from ..kit.autotile import TILE, Tileset, joins
from ..kit.canvas import atlas
from ..kit.documents import element, save_xml
from ..kit.noise import chance
from ..kit.shapes import Shape, box, swept
from .islands import tileset

ROWS = 17
COLUMNS = 16
SIZES = {
    "Gull": (24, 22),
    "Wasp": (22, 20),
    "Jelly": (22, 28),
    "Mine": (20, 32),
    "Ray": (38, 28),
    "Blimp": (56, 40),
    "Coin": (16, 16),
    "Heart": (16, 16),
    "Power": (16, 16),
    "Tree": (32, 32),
    "Blossom": (32, 32),
    "Ruin": (32, 32),
    "Windmill": (48, 48),
}


@dataclass(frozen=True)
class Spawn:
    """Sprites at a cell, or with an `area` (its size in cells) scattered from there."""

    kind: str
    x: int
    y: int
    amount: int = 1
    area: tuple[int, int] | None = None


def island(left: int, top: int, width: int) -> Shape:
    """Flat on top, tapering below."""
    depths = (min(2 + width // 3, 1 + min(x, width - 1 - x) + (chance(left + x, top) < 0.5)) for x in range(width))
    return {(left + x, top + y) for x, depth in enumerate(depths) for y in range(depth)}


def cliff(left: int, heights: str) -> Shape:
    """Rock that rises from below the screen, each digit the height of two columns."""
    return {cell for x, digit in enumerate(heights) for cell in box(left + 2 * x, ROWS - int(digit), 2, int(digit) + 1)}


def overhang(left: int, depths: str) -> Shape:
    """Rock that hangs from above the screen."""
    return {(x, ROWS - 1 - y) for x, y in cliff(left, depths)}


def coins(x: int, *rows: int) -> list[Spawn]:
    """A trail, one to a column."""
    return [Spawn("Coin", x + step, y) for step, y in enumerate(rows)]


def standing(kind: str, x: int, ground: int) -> Spawn:
    """Scenery with its foot on row `ground`."""
    return Spawn(kind, x, ground - SIZES[kind][1] // TILE)


TEMPLATES: dict[str, tuple[int, Shape, Sequence[Spawn]]] = {
    "meadow": (
        30,
        island(5, 13, 9) | island(20, 12, 6),
        [
            standing("Windmill", 7, 13),
            standing("Tree", 11, 13),
            standing("Blossom", 22, 12),
            Spawn("Gull", 14, 2, 3, (12, 6)),
            *coins(8, 7, 6, 6, 6, 7),
        ],
    ),
    "stepping-stones": (
        32,
        island(3, 11, 5) | island(13, 4, 5) | island(23, 11, 6),
        [
            standing("Tree", 4, 11),
            standing("Ruin", 14, 4),
            standing("Blossom", 25, 11),
            Spawn("Jelly", 10, 10, 2, (10, 5)),
            Spawn("Wasp", 27, 4),
            *coins(12, 9, 10, 10, 10, 10, 10, 9),
        ],
    ),
    "great-island": (
        32,
        island(8, 7, 15),
        [
            standing("Tree", 9, 7),
            standing("Windmill", 13, 7),
            standing("Blossom", 17, 7),
            standing("Tree", 20, 7),
            Spawn("Gull", 22, 1, 3, (8, 4)),
            Spawn("Mine", 26, 12),
            Spawn("Power", 15, 15),
            *coins(12, 2, 2, 2, 2, 2, 2),
        ],
    ),
    "headland": (
        30,
        cliff(4, "2467776532"),
        [
            standing("Ruin", 11, 10),
            standing("Tree", 14, 10),
            standing("Blossom", 8, 11),
            Spawn("Wasp", 17, 2, 3, (10, 6)),
            *coins(9, 6, 5, 4, 4, 4, 5, 6),
        ],
    ),
    "overhang": (
        30,
        overhang(4, "235677532") | island(22, 13, 5),
        [
            standing("Tree", 23, 13),
            Spawn("Jelly", 8, 9, 3, (12, 6)),
            Spawn("Ray", 26, 6),
            *coins(11, 11, 12, 12, 12, 11),
        ],
    ),
    "gorge": (
        36,
        cliff(4, "2344554443332") | overhang(6, "23444554432"),
        [
            standing("Blossom", 13, 12),
            standing("Ruin", 24, 14),
            Spawn("Mine", 16, 7),
            Spawn("Mine", 25, 9),
            Spawn("Gull", 30, 5, 2, (5, 7)),
            *coins(7, 8, 8, 8, 8, 8),
        ],
    ),
    "minefield": (
        30,
        island(11, 14, 7),
        [
            standing("Ruin", 13, 14),
            Spawn("Mine", 4, 1, 7, (23, 10)),
            Spawn("Coin", 4, 2, 6, (23, 9)),
            Spawn("Heart", 28, 8),
        ],
    ),
    "slalom": (
        44,
        cliff(4, "4884") | overhang(18, "4884") | cliff(32, "4773"),
        [
            standing("Tree", 7, 9),
            standing("Blossom", 35, 10),
            Spawn("Wasp", 14, 4),
            Spawn("Wasp", 29, 10),
            Spawn("Ray", 40, 4),
            *coins(6, 4, 4, 4, 4),
            *coins(20, 12, 12, 12, 12),
        ],
    ),
    "pirates": (
        34,
        island(3, 13, 6) | island(24, 14, 7),
        [
            standing("Tree", 5, 13),
            standing("Windmill", 26, 14),
            Spawn("Blimp", 24, 5),
            Spawn("Wasp", 16, 2, 2, (7, 11)),
            Spawn("Power", 11, 7),
        ],
    ),
    "archipelago": (
        40,
        island(3, 4, 4) | island(10, 12, 5) | island(18, 5, 6) | island(27, 13, 4) | island(33, 4, 4),
        [
            standing("Blossom", 4, 4),
            standing("Tree", 11, 12),
            standing("Ruin", 20, 5),
            standing("Tree", 34, 4),
            Spawn("Gull", 25, 1, 3, (7, 9)),
            Spawn("Jelly", 17, 11, 2, (8, 5)),
            *coins(10, 7, 7, 7, 7),
        ],
    ),
    "migration": (
        32,
        cliff(8, "1223321"),
        [
            standing("Tree", 14, 14),
            standing("Blossom", 16, 14),
            Spawn("Ray", 10, 1, 3, (20, 10)),
            Spawn("Gull", 4, 1, 5, (14, 10)),
            *coins(20, 9, 8, 7, 6, 5),
        ],
    ),
    "blockade": (
        40,
        cliff(4, "35542") | overhang(4, "24432") | island(20, 8, 5),
        [
            standing("Ruin", 7, 12),
            standing("Tree", 21, 8),
            Spawn("Blimp", 32, 2),
            Spawn("Blimp", 35, 11),
            Spawn("Heart", 22, 3),
            *coins(20, 14, 14, 14, 14, 14),
        ],
    ),
}


def check(name: str, width: int, rock: Shape, spawns: Sequence[Spawn]) -> None:
    """Refuses a template with no way through that is three cells square, or that spawns something in rock."""
    blocked = swept(rock, box(-1, -1, 3, 3))
    rows = set(range(1, ROWS - 1))
    for x in range(width):
        rows = {y for y in range(1, ROWS - 1) if rows & {y - 1, y, y + 1} and (x, y) not in blocked}
    if not rows or any(x < 3 or x >= width - 3 for x, _ in rock):
        raise ValueError(f"{name} leaves no way through, or no room at its ends")
    for spawn in spawns:
        across, down = spawn.area or [-(-pixels // TILE) for pixels in SIZES[spawn.kind]]
        if box(spawn.x, spawn.y, across, down) & rock:
            raise ValueError(f"{name} spawns a {spawn.kind} in rock")


def add_tiles(parent: Element, rock: Shape, tiles: Tileset) -> None:
    """Lists the tiles that are on the screen."""
    for y, x in sorted((y, x) for x, y in rock if 0 <= y < ROWS):
        row, column = divmod(tiles.pick((f"rock {x % 2} {y % 2}", joins(rock, (x, y)))), COLUMNS)
        element(parent, "tile", tx=column * TILE, ty=row * TILE, x=x * TILE, y=y * TILE)


def build(folder: Path) -> None:
    """Writes the tileset and the templates, which lie side by side in the editor."""
    tiles = tileset()
    atlas(tiles.tiles, COLUMNS).save(folder / "tiles.png")
    root, shapes = Element("level", tileset="tiles.png"), Element("shapes")
    left = 0
    for name, (width, rock, spawns) in TEMPLATES.items():
        check(name, width, rock, spawns)
        layout = {"tileWidth": TILE, "tileHeight": TILE, "widthInTiles": width, "heightInTiles": ROWS}
        add_tiles(
            element(root, "tiles", layer=name, x=left, y=0, width=width * TILE, height=ROWS * TILE, **layout),
            rock,
            tiles,
        )
        sprites = element(root, "sprites", layer=name)
        for index, spawn in enumerate(spawns):
            place = {"x": left + spawn.x * TILE, "y": spawn.y * TILE}
            across, down = SIZES[spawn.kind]
            sprite = element(sprites, "sprite", className=spawn.kind, **place, width=across, height=down)
            if spawn.area:
                guid = f"{name}-{index}"
                sprite.attrib |= {"spawnAmount": str(spawn.amount), "spawnShape": guid}
                element(shapes, "shape", guid=guid, **place, width=spawn.area[0] * TILE, height=spawn.area[1] * TILE)
        left += width * TILE
    root[:] = [*root.findall("tiles"), *root.findall("sprites"), shapes]
    save_xml(folder / "templates.xml", root)
