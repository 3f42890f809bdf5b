"""The pictures and the world of hollow."""

from pathlib import Path

from ..kit.canvas import atlas
from . import backdrops, creatures, hero, ldtk, things, tiles, world


def build(assets: Path) -> None:
    """Writes them all."""
    hero.build(assets / "sprites")
    creatures.build(assets / "sprites")
    things.build(assets / "sprites")
    backdrops.build(assets / "backdrops")
    atlas(tiles.tileset().tiles, tiles.COLUMNS).save(assets / "levels" / "tiles.png")
    ldtk.save(assets / "levels" / "world.ldtk", world.ROOMS)
