"""The pictures of tactics."""

from pathlib import Path

from . import ground, interface, portraits, units


def build(assets: Path) -> None:
    """Writes them all."""
    ground.build(assets)
    units.build(assets / "sprites")
    interface.build(assets / "sprites")
    portraits.build(assets / "portraits")
