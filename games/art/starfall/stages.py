"""What each level holds: its ground, and its waves in the order they are met."""

from dataclasses import dataclass

from ..kit.autotile import TILE, Tileset
from ..kit.noise import chance, cloudy
from ..kit.shapes import Point, Shape, box, cells, mirrored, shifted, shrunk, swept
from .terrain import SETTINGS, terrain_tile

COLUMNS = 20
SCREEN_WIDTH, SCREEN_HEIGHT = COLUMNS * TILE, 360

PATHS: dict[str, list[Point]] = {
    "dive": [(80, -24), (80, 160), (96, 392)],
    "middle": [(160, -32), (160, 120), (160, 392)],
    "cross": [(24, -24), (96, 104), (232, 208), (352, 256)],
    "hook": [(56, -24), (56, 152), (128, 216), (208, 152), (224, -32)],
    "snake": [(64, -24), (240, 64), (80, 152), (240, 240), (96, 392)],
    "loop": [(-24, 48), (136, 80), (216, 152), (160, 216), (104, 152), (184, 80), (352, 48)],
    "sweep": [(-24, 136), (80, 72), (240, 72), (352, 136)],
    "strafe": [(48, -24), (64, 64), (160, 96), (256, 64), (272, -32)],
    "flank": [(32, -24), (32, 120), (72, 216), (-32, 296)],
}
"""In screen pixels. Each starts and ends out of sight."""


@dataclass(frozen=True)
class Stage:
    """One level. `waves` holds beats parted by commas; a beat is `enemy count path`, where a path that ends
    in `'` is mirrored and one that ends in `+` is flown on both sides at once."""

    title: str
    setting: str
    rows: int
    scroll: float
    waves: str


STAGES = [
    Stage(
        "Midnight Reef",
        "reef",
        170,
        0.6,
        """dart 4 dive, dart 4 dive', dart 6 cross, dart 6 cross', spinner 5 hook, spinner 5 hook', carrier 1 middle,
        dart 8 snake, weaver 4 sweep, weaver 4 sweep', gunship 1 strafe, dart 5 cross+, spinner 7 loop,
        carrier 1 dive, weaver 5 snake', gunship 1 flank+, dart 6 hook+, spinner 5 dive+""",
    ),
    Stage(
        "Ember Wastes",
        "ember",
        210,
        0.7,
        """dart 5 cross+, spinner 6 snake, weaver 5 loop, carrier 1 dive', gunship 2 strafe, dart 7 hook+,
        spinner 6 sweep', weaver 3 flank+, gunship 1 dive+, dart 10 snake', carrier 1 middle, spinner 6 loop+,
        weaver 6 hook, gunship 2 sweep, dart 8 dive+, spinner 5 cross+, carrier 1 dive, weaver 6 snake,
        gunship 2 flank+, dart 8 loop+, spinner 6 hook+""",
    ),
    Stage(
        "The Dreadnought",
        "dreadnought",
        260,
        0.8,
        """dart 8 hook+, weaver 4 cross+, carrier 1 middle, spinner 8 loop, gunship 2 flank+, dart 8 snake+,
        weaver 5 sweep+, gunship 3 strafe', spinner 6 dive+, carrier 1 dive+, dart 10 loop+, weaver 7 snake,
        gunship 2 cross+, spinner 7 hook+, dart 10 cross+, carrier 1 middle, weaver 5 loop+, gunship 3 sweep,
        spinner 7 snake+, dart 10 flank+, carrier 1 flank+, gunship 2 dive+, weaver 6 hook+, dart 12 loop+""",
    ),
]


@dataclass(frozen=True)
class Wave:
    """Enemies that set off along a path when the top of the view reaches `y`."""

    y: int
    enemy: str
    count: int
    path: list[Point]


def waves(stage: Stage) -> list[Wave]:
    """The beats, evenly spread, with a calm before the first and before the boss."""
    beats = [beat.split() for beat in stage.waves.split(",")]
    first, last = stage.rows * TILE - SCREEN_HEIGHT - 64, 240
    found = []
    for index, (enemy, count, route) in enumerate(beats):
        y = (first + (last - first) * index // (len(beats) - 1)) // 8 * 8
        path = PATHS[route.rstrip("'+")]
        reflection = [(SCREEN_WIDTH - across, down) for across, down in path]
        sides = {"'": [reflection], "+": [path, reflection]}.get(route[-1], [path])
        found += [Wave(y, enemy, int(count), side) for side in sides]
    return found


def landforms(stage: Stage) -> dict[str, Shape]:
    """For each layer, the corners between cells that it covers."""
    corners = box(-2, -2, COLUMNS + 5, stage.rows + 5)

    def above(level: float, scale: float, seed: int) -> Shape:
        return {(x, y) for x, y in corners if cloudy(x / scale + 9, y / scale + 9, stage.rows + seed) > level}

    if not SETTINGS[stage.setting].is_built:
        land = above(0.5 if stage.setting == "reef" else 0.42, 7, 0)
        return {
            "deep": corners,
            "land": land,
            "high": shrunk(land) & above(0.53, 4, 1),
            "veil": swept(shrunk(above(0.66, 6, 2)), box(-1, -1, 4, 3, 1)),
        }
    land, high = box(8, -2, 3, stage.rows - 30), box(5, -2, 6, 14, 2)
    for top in range(-4, stage.rows - 44, 11):
        left = int(7 * chance(top, 1)) - 1 if top > 10 else -2
        land |= box(left, top, 14 - left, 9 + int(6 * chance(top, 2)), 2) & box(-2, -2, 13, stage.rows)
        high |= box(left + 2, top + 2, 3, 5) if chance(top, 3) < 0.5 else box(8, top + 1, 5, 7, 1)
    land, high = mirrored(land, COLUMNS + 1), mirrored(high, COLUMNS + 1)
    return {"deep": corners, "veil": above(0.52, 6, 2), "land": land, "high": high & shrunk(land)}


def ground(stage: Stage) -> tuple[Tileset, dict[str, dict[Point, int]]]:
    """A level's tiles, and its layers from the bottom up."""
    setting, forms, tiles = SETTINGS[stage.setting], landforms(stage), Tileset()
    layers: dict[str, dict[Point, int]] = {
        name: {} for name in ("deep", "gas", "specks", "land", "high", "landmarks", "clouds")
    }
    veil = "gas" if setting.is_built else "clouds"
    painters = {"deep": setting.deep, "land": setting.land, "high": setting.high, "veil": setting.veil}
    for name, paint in painters.items():
        for bits in range(15, 14 if name == "deep" else 0, -1):
            case = tuple(bool(bits >> bit & 1) for bit in range(4))
            for column, row in cells(2, 2):
                tiles.add((name, case, column, row), terrain_tile(paint, case, column, row))
        for x, y in cells(COLUMNS, stage.rows):
            if any(case := tuple((x + dx, y + dy) in forms[name] for dx, dy in cells(2, 2))):
                layers[veil if name == "veil" else name][x, y] = tiles.pick((name, case, x % 2, y % 2))
    tiles.add("speck", *setting.specks)
    for dx, dy in cells(2, 2):
        tiles.add((dx, dy), *(mark.cropped(dx * TILE, dy * TILE, TILE, TILE) for mark in setting.landmarks))
    for x, y in cells(COLUMNS, stage.rows):
        if (x, y) not in layers["land"] and chance(x, y, 1) < (0.5 if setting.is_built else 0.08):
            layers["specks"][x, y] = tiles.pick("speck", chance(x, y, 2))
        site = shifted(box(0, 0, 3, 3), x, y)
        is_flat = site <= forms["land"] and (site <= forms["high"] if site & forms["high"] else True)
        is_free = x < COLUMNS - 1 and y < stage.rows - 1 and not box(x - 1, y - 1, 4, 4) & layers["landmarks"].keys()
        if is_flat and is_free and chance(x, y, 3) < (0.12 if setting.is_built else 0.06):
            layers["landmarks"] |= {(x + dx, y + dy): tiles.pick((dx, dy), chance(x, y, 4)) for dx, dy in cells(2, 2)}
    return tiles, layers
