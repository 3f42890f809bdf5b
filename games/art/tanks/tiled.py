"""Writes the tileset and the plans as Tiled's files."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from ..kit.autotile import ALL_JOINS, TILE, Tileset, joins
from ..kit.canvas import atlas
from ..kit.documents import element, save_xml
from ..kit.noise import chance
from ..kit.shapes import Point, cells
from .levels import PLANS, Plan
from .tiles import tileset

COLUMNS = 24
PICKUPS = ("repair", "rapid", "shield")


def tiles_at(plan: Plan, tiles: Tileset, cell: Point) -> tuple[int | None, int | None, int | None]:
    """A cell's tile in each of the three layers."""
    x, y = cell
    land, roll = plan.landscape, chance(x, y, plan.width)
    ground = tiles.pick((f"{land} road", joins(plan.roads, cell)) if cell in plan.roads else land, roll)
    if cell in plan.patches:
        ground = tiles.pick((f"{land} patch", joins(plan.patches, cell)), roll)
    if cell in plan.bridges:
        ground = tiles.pick(("bridge", (x, y - 1) not in plan.bridges, (x, y + 1) not in plan.bridges))

    obstacle = None
    if cell in plan.walls:
        obstacle = tiles.pick((f"{land} wall", joins(plan.walls, cell)))
    elif cell in plan.water:
        joined = joins(plan.water | plan.bridges, cell)
        obstacle = tiles.pick("waves" if joined == ALL_JOINS[0] else ("water", joined), roll)
    for name, shape in ((f"{land} growth", plan.growth), ("bricks", plan.bricks), ("stores", plan.stores)):
        if cell in shape:
            obstacle = tiles.pick(name, roll)

    decoration = None
    shaded = [near in plan.walls for near in ((x - 1, y), (x, y - 1), (x - 1, y - 1))]
    if any(shaded) and cell not in plan.walls:
        decoration = tiles.pick(("shade", *shaded))
    elif obstacle is None and cell not in plan.roads and chance(x, y, 7) < 0.11:
        decoration = tiles.pick(f"{land} litter", roll)
    return ground, decoration, obstacle


def add_property(parent: Element, name: str, value: str) -> None:
    """Gives a map or an object its one custom property."""
    SubElement(SubElement(parent, "properties"), "property", name=name, value=value)


def level(plan: Plan, tiles: Tileset) -> Element:
    """A plan as a map."""
    size = {"width": plan.width, "height": plan.height}
    things = [(kind, place) for kind, places in plan.things.items() for place in places]
    root = element(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "nextlayerid": "5"}
    root.set("nextobjectid", str(len(things) + 1))
    add_property(root, "title", plan.title)
    element(root, "tileset", firstgid=1, source="tiles.tsx")
    stacks = {cell: tiles_at(plan, tiles, cell) for cell in cells(plan.width, plan.height)}
    for index, name in enumerate(("ground", "decoration", "walls")):
        rows = ([stacks[x, y][index] for x in range(plan.width)] for y in range(plan.height))
        text = ",\n".join(",".join("0" if tile is None else str(tile + 1) for tile in row) for row in rows)
        element(element(root, "layer", id=index + 1, name=name, **size), "data", encoding="csv").text = f"\n{text}\n"
    group = element(root, "objectgroup", id=4, name="objects")
    for number, (kind, (x, y)) in enumerate(things, 1):
        side = 2 * TILE if kind == "boss" else TILE
        bounds = {"x": x * TILE - side // 2, "y": y * TILE - side // 2, "width": side, "height": side}
        thing = element(group, "object", id=number, type="pickup" if kind in PICKUPS else kind, **bounds)
        if kind in PICKUPS:
            add_property(thing, "kind", kind)
    return root


def build(folder: Path) -> None:
    """Writes the tileset and every level."""
    tiles, classes, waves = tileset()
    picture = atlas(tiles.tiles, COLUMNS, margin=1, spacing=2)
    picture.save(folder / "tiles.png")
    count = -(-len(tiles.tiles) // COLUMNS) * COLUMNS
    layout = {"tilewidth": TILE, "tileheight": TILE, "spacing": 2, "margin": 1, "tilecount": count, "columns": COLUMNS}
    root = element(None, "tileset", version="1.8", name="battlefield", **layout)
    element(root, "image", source="tiles.png", width=picture.width, height=picture.height)
    for number, name in sorted(classes.items()):
        tile = element(root, "tile", id=number, type=name)
        if number in waves:
            animation = element(tile, "animation")
            for step in range(len(waves)):
                element(animation, "frame", tileid=waves[(waves.index(number) + step) % len(waves)], duration=250)
    save_xml(folder / "tiles.tsx", root)
    for name, plan in PLANS.items():
        save_xml(folder / f"{name}.tmx", level(plan(), tiles))
