"""The pictures and the rooms of burrow."""

from pathlib import Path

from . import creatures, rooms, things


def build(assets: Path) -> None:
    """Writes them all."""
    creatures.build(assets / "sprites")
    things.build(assets / "sprites")
    rooms.build(assets / "rooms")
