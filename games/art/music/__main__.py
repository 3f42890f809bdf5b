"""Writes every game's music: `python3 -m games.art.music`, from the repository's root."""

from pathlib import Path

from .score import arrange
from .tunes import TUNES


def main() -> None:
    """Writes each tune into its game's assets."""
    for (game, name), tune in TUNES.items():
        path = Path(__file__).parents[2] / "src" / game / "assets" / f"{name}.xm"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(arrange(tune))


if __name__ == "__main__":
    main()
