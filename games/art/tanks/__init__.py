"""The pictures and levels of tanks."""

from pathlib import Path

from . import sprites, tiled


def build(assets: Path) -> None:
    """Writes them all."""
    sprites.build(assets / "sprites")
    tiled.build(assets / "levels")
