"""Writes the stages as an Ogmo 3 project."""

import base64
import json
import re
from pathlib import Path

from ..kit.autotile import TILE
from ..kit.canvas import atlas
from ..kit.shapes import Point
from .stages import COLUMNS, SCREEN_HEIGHT, SCREEN_WIDTH, STAGES, Stage, ground, waves

Json = dict[str, object]
VERSION = "3.4.0"
SPACING = {"dart": 14, "spinner": 20, "weaver": 28, "gunship": 70, "carrier": 120}
"""Ticks between one enemy of a wave and the next."""
LAYER_IDS = {
    name: str(10000001 + index)
    for index, name in enumerate(("waves", "clouds", "landmarks", "high", "land", "specks", "gas", "deep"))
}
"""Ogmo lists layers from the top down."""
ENTITY_IDS = {"wave": "20000001", "boss": "20000002"}


def pair(x: int, y: int) -> Json:
    """A point or a size."""
    return {"x": x, "y": y}


def number(name: str, definition: str, default: float) -> Json:
    """The template of a numeric value."""
    return {"name": name, "definition": definition, "defaults": default, "bounded": False, "min": 0, "max": 100}


def entity_template(name: str, color: str, values: list[Json]) -> Json:
    """What the editor knows of a kind of entity."""
    square = [pair(-1, -1), pair(1, -1), pair(-1, 1), pair(1, -1), pair(-1, 1), pair(1, 1)]
    fixed = ("tileX", "tileY", "resizeableX", "resizeableY", "rotatable", "canFlipX", "canFlipY", "canSetColor")
    return {
        "exportID": ENTITY_IDS[name], "name": name, "limit": -1, "size": pair(TILE, TILE), "origin": pair(0, 0),
        "originAnchored": True, "shape": {"label": "Rectangle", "points": square}, "color": color,
        "tileSize": pair(TILE, TILE), **dict.fromkeys(fixed, False), "rotationDegrees": 360,
        "hasNodes": name == "wave", "nodeLimit": 0, "nodeDisplay": 0, "nodeGhost": True, "tags": [], "values": values,
    }  # fmt: skip


def project(tilesets: list[Json]) -> Json:
    """The project file."""
    tiled: Json = {"definition": "tile", "gridSize": pair(TILE, TILE), "exportMode": 0, "arrayMode": 1}
    tiled["defaultTileset"] = STAGES[0].setting
    entities: Json = {"definition": "entity", "gridSize": pair(8, 8), "requiredTags": [], "excludedTags": []}
    title = {"name": "title", "definition": "String", "defaults": "", "maxLength": 0, "trimWhitespace": True}
    formation = [number("count", "Integer", 5), number("spacing", "Integer", 20)]
    enemy: Json = {"name": "enemy", "definition": "Enum", "choices": list(SPACING), "defaults": 0}
    return {
        "name": "starfall", "ogmoVersion": VERSION, "levelPaths": ["."], "backgroundColor": "#0f0b1eff",
        "gridColor": "#343457cc", "anglesRadians": False, "directoryDepth": 1, "layerGridDefaultSize": pair(TILE, TILE),
        "levelDefaultSize": pair(SCREEN_WIDTH, 2720), "levelMinSize": pair(SCREEN_WIDTH, SCREEN_HEIGHT),
        "levelMaxSize": pair(SCREEN_WIDTH, 16384), "levelValues": [title, number("scroll", "Float", 0.6)],
        "defaultExportMode": ".json", "compactExport": False, "entityTags": [],
        "layers": [
            {"name": name, "exportID": export_id} | (entities if name == "waves" else tiled)
            for name, export_id in LAYER_IDS.items()
        ],
        "entities": [
            entity_template("wave", "#e8503fff", [enemy, *formation]),
            entity_template("boss", "#b447a8ff", [number("rank", "Integer", 1)]),
        ],
        "tilesets": tilesets,
    }  # fmt: skip


def level(stage: Stage, rank: int, layers: dict[str, dict[Point, int]]) -> Json:
    """A level file."""

    def layer(name: str, cell: int) -> Json:
        size = {"gridCellsX": SCREEN_WIDTH // cell, "gridCellsY": stage.rows * TILE // cell}
        return {
            "name": name,
            "_eid": LAYER_IDS[name],
            "offsetX": 0,
            "offsetY": 0,
            "gridCellWidth": cell,
            "gridCellHeight": cell,
            **size,
        }

    def entity(name: str, index: int, x: int, y: int, **values: object) -> Json:
        return {
            "name": name,
            "id": index,
            "_eid": ENTITY_IDS[name],
            "x": x,
            "y": y,
            "originX": 0,
            "originY": 0,
            "values": values,
        }

    entities = [entity("boss", 0, SCREEN_WIDTH // 2, 80, rank=rank)]
    for index, wave in enumerate(waves(stage), 1):
        x = max(0, min(SCREEN_WIDTH - TILE, wave.path[0][0]))
        placed = entity("wave", index, x, wave.y, enemy=wave.enemy, count=wave.count, spacing=SPACING[wave.enemy])
        entities.append(placed | {"nodes": [pair(across, wave.y + down) for across, down in wave.path]})
    stack = [layer("waves", 8) | {"entities": entities}]
    for name, tiles in reversed(layers.items()):
        rows = [[tiles.get((x, y), -1) for x in range(COLUMNS)] for y in range(stage.rows)]
        stack.append(layer(name, TILE) | {"tileset": stage.setting, "data2D": rows, "exportMode": 0, "arrayMode": 1})
    size = {"width": SCREEN_WIDTH, "height": stage.rows * TILE, "offsetX": 0, "offsetY": 0}
    return {"ogmoVersion": VERSION, **size, "values": {"title": stage.title, "scroll": stage.scroll}, "layers": stack}


def save_json(path: Path, document: Json) -> None:
    """Writes indented JSON, with each row of numbers and each point on one line."""
    flat = r'\[[-\d,\s]+\]|\{\s+"x": -?\d+,\s+"y": -?\d+\s+\}'
    text = re.sub(flat, lambda found: "".join(found[0].split()), json.dumps(document, indent=1))
    path.write_text(text + "\n", newline="\n")


def build(folder: Path) -> None:
    """Writes the project, its tilesets and its levels."""
    tilesets: list[Json] = []
    for rank, stage in enumerate(STAGES, 1):
        tiles, layers = ground(stage)
        picture = folder / f"{stage.setting}.png"
        atlas(tiles.tiles, 16).save(picture)
        embedded = "data:image/png;base64," + base64.b64encode(picture.read_bytes()).decode()
        cut = {"tileWidth": TILE, "tileHeight": TILE, "tileSeparationX": 0, "tileSeparationY": 0}
        tilesets.append({"label": stage.setting, "path": picture.name, "image": embedded, **cut})
        save_json(folder / f"{rank}.json", level(stage, rank, layers))
    save_json(folder / "starfall.ogmo", project(tilesets))
