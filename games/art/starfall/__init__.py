"""The pictures and levels of starfall."""

from pathlib import Path

from . import ogmo, sprites


def build(assets: Path) -> None:
    """Writes them all."""
    sprites.build(assets / "sprites")
    ogmo.build(assets / "levels")
