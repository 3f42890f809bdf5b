"""The pictures and templates of skyway."""

from pathlib import Path

from . import backdrops, islands, sprites, templates


def build(assets: Path) -> None:
    """Writes them all."""
    sprites.build(assets / "sprites")
    backdrops.build(assets / "backdrops")
    islands.build_scenery(assets / "sprites")
    templates.build(assets / "levels")
