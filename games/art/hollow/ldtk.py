"""Writes typed rooms as an LDtk 1.5 project."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

from ..kit.autotile import TILE
from ..kit.shapes import Point
from . import tiles

Json = dict[str, object]
Value = str | int | bool | Point

SCREEN = (20, 12)
TERRAIN = {
    "#": ("stone", "#4F5878"),
    "-": ("plank", "#C4915A"),
    "H": ("ladder", "#FFCF57"),
    "/": ("slope_right", "#7585A0"),
    "\\": ("slope_left", "#A9B9C9"),
    "^": ("spikes", "#E8503F"),
}
# From front to back.
LAYERS = {"Entities": "Entities", "Terrain": "Tiles", "Ornaments": "Tiles", "Collisions": "IntGrid"}
FIELDS = {
    "theme": "String",
    "darkness": "Int",
    "cutscene": "String",
    "needs": "String",
    "link": "EntityRef",
    "to": "Point",
    "ticks": "Int",
    "solid": "Bool",
}
# Width, height, colour and fields.
CLASSES: dict[str, tuple[int, int, str, list[str]]] = {
    "Player": (16, 16, "#E8503F", []),
    "Beetle": (16, 16, "#B447A8", []),
    "Spitter": (16, 16, "#7FBF52", []),
    "Gem": (16, 16, "#68C9F0", []),
    "Heart": (16, 16, "#F57FB0", []),
    "Torch": (16, 16, "#F78D3F", []),
    "Relic": (16, 16, "#B5F1F5", []),
    "Sconce": (16, 16, "#FFCF57", []),
    "Shrine": (32, 32, "#3CC9A7", []),
    "Door": (24, 32, "#9C6642", ["link", "needs"]),
    "Lift": (48, 16, "#A9B9C9", ["to", "ticks", "solid"]),
    "Keeper": (48, 32, "#DBB072", ["cutscene"]),
    "Beacon": (48, 32, "#FFF3A8", ["cutscene"]),
    "Thought": (48, 64, "#FFFDF4", ["cutscene"]),
}
LEVEL_FIELDS = ["theme", "darkness"]
UIDS = {name: uid for uid, name in enumerate(["tiles", *LAYERS, *CLASSES, *FIELDS], 1)}
FIRST_LEVEL_UID = 1000


@dataclass
class Room:
    """A level. `place` counts screens, and `things` gives the class and fields of each sign that is an entity.

    A `link` is written as the room and the sign of the door that it leads to.
    """

    name: str
    place: Point
    theme: str
    darkness: int
    rows: Sequence[str]
    things: Mapping[str, tuple[str, Mapping[str, Value]]] = field(default_factory=dict)

    def box(self) -> tuple[int, int, int, int]:
        """Its left, top, right and bottom in the world's pixels."""
        left, top = self.place[0] * SCREEN[0] * TILE, self.place[1] * SCREEN[1] * TILE
        return left, top, left + len(self.rows[0]) * TILE, top + len(self.rows) * TILE


def iid(*names: object) -> str:
    """An id that is the same on every run, since saves hold it."""
    return str(uuid5(NAMESPACE_OID, " ".join(map(str, ("hollow", *names)))))


def nulls(names: str) -> Json:
    """Settings that are not used."""
    return dict.fromkeys(names.split())


def falses(names: str) -> Json:
    """Settings that are off."""
    return dict.fromkeys(names.split(), False)


def lists(names: str) -> Json:
    """Lists that are empty."""
    return {name: [] for name in names.split()}


def field_uid(owner: str, name: str) -> int:
    """Each class has definitions of its own."""
    return 100 + 20 * UIDS.get(owner, 0) + list(FIELDS).index(name)


def field_definition(owner: str, name: str) -> Json:
    """A custom field of a class, or of levels."""
    kind = FIELDS[name]
    shown = {"EntityRef": "RefLinkBetweenCenters", "Point": "PointPath"}.get(kind, "NameAndValue")
    return {
        "identifier": name, "__type": kind, "type": f"F_{kind}", "uid": field_uid(owner, name),
        "canBeNull": kind not in ("Bool", "Int"), "editorDisplayMode": shown, "editorDisplayScale": 1,
        "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow", "editorShowInWorld": True,
        "editorCutLongValues": True, "allowOutOfLevelRef": True, "allowedRefs": "OnlySame", "allowedRefTags": [],
        **falses("isArray editorAlwaysShow useForSmartColor exportToToc searchable symmetricalRef autoChainRef"),
        **nulls("doc arrayMinLength arrayMaxLength editorDisplayColor editorTextSuffix editorTextPrefix min max regex"),
        **nulls("acceptFileTypes defaultOverride textLanguageMode allowedRefsEntityUid tilesetUid"),
    }  # fmt: skip


def layer_definition(name: str, kind: str) -> Json:
    """What a layer is in every level. The collision grid is hidden behind the tiles that dress it."""
    values = [
        {"value": value, "identifier": identifier, "color": color, "tile": None, "groupUid": 0}
        for value, (identifier, color) in enumerate(TERRAIN.values(), 1)
    ]
    return {
        "__type": kind, "type": kind, "identifier": name, "uid": UIDS[name], "gridSize": TILE,
        "intGridValues": values if kind == "IntGrid" else [],
        "tilesetDefUid": UIDS["tiles"] if kind == "Tiles" else None, "displayOpacity": 1, "inactiveOpacity": 1,
        "canSelectWhenInactive": True, "renderInWorldView": True, "parallaxScaling": True,
        **dict.fromkeys(["guideGridWid", "guideGridHei", "pxOffsetX", "pxOffsetY", "tilePivotX", "tilePivotY"], 0),
        "parallaxFactorX": 0, "parallaxFactorY": 0, **falses("hideInList hideFieldsWhenInactive useAsyncRender"),
        **lists("requiredTags excludedTags uiFilterTags intGridValuesGroups autoRuleGroups"),
        **nulls("doc uiColor autoTilesKilledByOtherLayerUid autoSourceLayerDefUid biomeFieldUid"),
    }  # fmt: skip


def class_definition(name: str) -> Json:
    """A kind of entity, which is held by the middle of its foot."""
    width, height, color, fields = CLASSES[name]
    return {
        "identifier": name, "uid": UIDS[name], "width": width, "height": height, "color": color, "pivotX": 0.5,
        "pivotY": 1, "fieldDefs": [field_definition(name, one) for one in fields], "tileOpacity": 1,
        "fillOpacity": 0.3, "lineOpacity": 1, "renderMode": "Rectangle", "showName": True,
        "tileRenderMode": "FitInside", "maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne",
        **falses("exportToToc allowOutOfBounds resizableX resizableY keepAspectRatio hollow"),
        **nulls("doc minWidth maxWidth minHeight maxHeight tilesetId tileRect uiTileRect"),
        **lists("tags nineSliceBorders"),
    }  # fmt: skip


def field_instance(owner: str, name: str, value: Value | None) -> Json:
    """A field's value, once for games and once for the editor."""
    kind, for_editor = FIELDS[name], value
    for_games: object = value
    if isinstance(value, tuple):
        for_games, for_editor = {"cx": value[0], "cy": value[1]}, f"{value[0]},{value[1]}"
    elif kind == "EntityRef":
        room, sign = str(value).split()
        for_editor = iid(room, sign, 0)
        places = {"layerIid": iid(room, "Entities"), "levelIid": iid(room), "worldIid": iid("world")}
        for_games = {"entityIid": for_editor, **places}
    wrapper = f"V_{kind if kind in ('Int', 'Bool') else 'String'}"
    return {
        "__identifier": name, "__type": kind, "__value": for_games, "__tile": None, "defUid": field_uid(owner, name),
        "realEditorValues": [] if value is None else [{"id": wrapper, "params": [for_editor]}],
    }  # fmt: skip


def entities(room: Room) -> Iterator[Json]:
    """The things of a room, each standing in the cell of its sign."""
    for sign, (name, values) in room.things.items():
        width, height, color, fields = CLASSES[name]
        places = [(x, y) for y, row in enumerate(room.rows) for x, found in enumerate(row) if found == sign]
        for number, (x, y) in enumerate(places):
            foot = [x * TILE + TILE // 2, (y + 1) * TILE]
            yield {
                "__identifier": name, "__grid": [x, y], "__pivot": [0.5, 1], "__tags": [], "__tile": None,
                "__smartColor": color, "iid": iid(room.name, sign, number), "width": width, "height": height,
                "defUid": UIDS[name], "px": foot, "__worldX": room.box()[0] + foot[0],
                "__worldY": room.box()[1] + foot[1],
                "fieldInstances": [field_instance(name, one, values.get(one)) for one in fields],
            }  # fmt: skip


def layer(room: Room, uid: int, name: str) -> Json:
    """One layer of a room."""
    kind, width = LAYERS[name], len(room.rows[0])
    dressed = tiles.dress(room.rows, room.theme).get(name.lower(), {})
    placed = [
        {"px": [x * TILE, y * TILE], "src": [tile % tiles.COLUMNS * TILE, tile // tiles.COLUMNS * TILE], "f": 0,
         "t": tile, "d": [y * width + x], "a": 1}
        for (x, y), tile in sorted(dressed.items())
        if room.rows[y][x] not in room.things
    ]  # fmt: skip
    values = ["".join(TERRAIN).find(sign) + 1 for row in room.rows for sign in row]
    return {
        "__identifier": name, "__type": kind, "__cWid": width, "__cHei": len(room.rows), "__gridSize": TILE,
        "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
        "__tilesetDefUid": UIDS["tiles"] if kind == "Tiles" else None,
        "__tilesetRelPath": "tiles.png" if kind == "Tiles" else None, "iid": iid(room.name, name), "levelId": uid,
        "layerDefUid": UIDS[name], "pxOffsetX": 0, "pxOffsetY": 0, "visible": True, "seed": uid,
        "overrideTilesetUid": None, "intGridCsv": values if kind == "IntGrid" else [], "gridTiles": placed,
        "entityInstances": list(entities(room)) if kind == "Entities" else [], **lists("optionalRules autoLayerTiles"),
    }  # fmt: skip


def neighbours(room: Room, rooms: Sequence[Room]) -> Iterator[Json]:
    """The rooms that touch this one, with the side that each is on."""
    left, top, right, bottom = room.box()
    for other in rooms:
        west, north, east, south = other.box()
        if other is not room and west <= right and left <= east and north <= bottom and top <= south:
            side = "n" * (south == top) + "s" * (north == bottom) + "w" * (east == left) + "e" * (west == right)
            yield {"levelIid": iid(other.name), "dir": side}


def level(room: Room, uid: int, rooms: Sequence[Room]) -> Json:
    """A room, with its layers."""
    left, top, right, bottom = room.box()
    return {
        "identifier": room.name, "iid": iid(room.name), "uid": uid, "worldX": left, "worldY": top, "worldDepth": 0,
        "pxWid": right - left, "pxHei": bottom - top, "__bgColor": "#1F1B38", "__smartColor": "#84828F",
        "useAutoIdentifier": False, "bgPivotX": 0.5, "bgPivotY": 0.5,
        **nulls("bgColor bgRelPath bgPos __bgPos externalRelPath"),
        "fieldInstances": [field_instance("level", name, getattr(room, name)) for name in LEVEL_FIELDS],
        "layerInstances": [layer(room, uid, name) for name in LAYERS], "__neighbours": list(neighbours(room, rooms)),
    }  # fmt: skip


def save(path: Path, rooms: Sequence[Room]) -> None:
    """Writes the project, which finds its tileset beside it."""
    rows = -(-len(tiles.tileset().tiles) // tiles.COLUMNS)
    tileset = {
        "__cWid": tiles.COLUMNS, "__cHei": rows, "identifier": "Tiles", "uid": UIDS["tiles"], "relPath": "tiles.png",
        "pxWid": tiles.COLUMNS * TILE, "pxHei": rows * TILE, "tileGridSize": TILE, "spacing": 0, "padding": 0,
        **nulls("embedAtlas tagsSourceEnumUid cachedPixelData"), **lists("tags enumTags customData savedSelections"),
    }  # fmt: skip
    definitions = {
        "layers": [layer_definition(name, kind) for name, kind in LAYERS.items()],
        "entities": [class_definition(name) for name in CLASSES], "tilesets": [tileset],
        "levelFields": [field_definition("level", name) for name in LEVEL_FIELDS], **lists("enums externalEnums"),
    }  # fmt: skip
    width, height = SCREEN[0] * TILE, SCREEN[1] * TILE
    project = {
        "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"},
        "iid": iid("project"), "dummyWorldIid": iid("world"), "jsonVersion": "1.5.3", "appBuildId": 473702,
        "nextUid": FIRST_LEVEL_UID + len(rooms), "identifierStyle": "Capitalize", "worldLayout": "GridVania",
        "worldGridWidth": width, "worldGridHeight": height, "defaultLevelWidth": width, "defaultLevelHeight": height,
        "defaultPivotX": 0.5, "defaultPivotY": 1, "defaultGridSize": TILE, "defaultEntityWidth": TILE,
        "defaultEntityHeight": TILE, "bgColor": "#0F0B1E", "defaultLevelBgColor": "#1F1B38", "minifyJson": True,
        "imageExportMode": "None", "exportLevelBg": True, "backupLimit": 10, "levelNamePattern": "Room_%idx",
        **falses("externalLevels exportTiled simplifiedExport backupOnSave"),
        **nulls("pngFilePattern backupRelPath tutorialDesc"), **lists("toc customCommands flags worlds"),
        "defs": definitions, "levels": [level(room, uid, rooms) for uid, room in enumerate(rooms, FIRST_LEVEL_UID)],
    }  # fmt: skip
    path.write_text(json.dumps(project, separators=(",", ":")) + "\n", encoding="utf-8")
