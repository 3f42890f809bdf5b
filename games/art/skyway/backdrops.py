"""Four layers of an evening sky, each of which repeats sideways."""

from pathlib import Path

from ..kit.canvas import Canvas
from ..kit.noise import smooth
from ..kit.scenery import cloud, cloud_bank, sky
from ..kit.shapes import box, oval, polygon, rim

WIDTH, HEIGHT = 480, 270


def heavens() -> Canvas:
    """The gradient, the sun and high streaks of cloud."""
    canvas = sky(WIDTH, HEIGHT, "uUUUcccC6PPP")
    canvas.fill({(x, y) for x, y in oval(350, 160, 44) if x % 2 == 0 and y % 2 == 0}, "Y")
    canvas.fill({(x, y) for x, y in oval(350, 160, 37) if (x + y) % 2 == 0}, "Y")
    canvas.fill(oval(350, 160, 31), "Y").fill(oval(350, 160, 27), "7")
    for x, y, length, color in (
        (70, 38, 44, "c"),
        (250, 22, 30, "c"),
        (400, 62, 50, "c"),
        (170, 104, 46, "C"),
        (340, 170, 56, "P"),
    ):
        canvas.fill(
            oval(x, y, length, 2) | oval(x + 16, y - 3, length / 2, 2) | oval(x - 20, y + 4, length / 2, 1), color
        )
    return canvas


def far() -> Canvas:
    """Snowy peaks and islands, pale with distance."""
    canvas = Canvas(WIDTH, HEIGHT)
    for x, top in ((130, 176), (62, 158), (215, 168), (425, 180), (275, 192)):
        for y in range(top, 250):
            reach = (y - top) * 0.75
            left, spine, right = (x + side * reach + 7 * smooth(y / 5, side + 1, x) - 3 for side in (-1, 0.2, 1))
            for column in range(int(left), int(right) + 1):
                snowy = y - top < 12 + 16 * smooth(column / 3, 0, x)
                canvas.dot(column % WIDTH, y, ("67" if snowy else "45")[column > spine])
    for x, y, size in ((150, 128, 17), (262, 132, 10), (440, 118, 13), (28, 120, 8)):
        rock = polygon(
            x - size, y, x + size, y, x + size / 2, y + size * 0.7, x + 1, y + size * 1.4, x - size / 2, y + size / 2
        )
        crags = {(across, down + int(6 * smooth(across / 2, 0)) - 3) for across, down in rock} & box(0, y, WIDTH, 40)
        canvas.fill(crags | rock & box(0, y, WIDTH, 4), "U").fill(rim(crags, 3, 2), "c").fill(rim(crags, 1, 0), "C")
        canvas.dome(oval(x, y, size + 1, 2) | oval(x - 4, y - 3, size / 3) | oval(x + 3, y - 2, size / 4), "UCC7", 1)
    return cloud_bank(cloud_bank(canvas, 220, 9, "667", 1), 234, 11, "P67", 4)


def middle() -> Canvas:
    """Drifting clouds over a rosy bank."""
    canvas = Canvas(WIDTH + 160, HEIGHT)
    for x, y, size in ((90, 74, 13), (330, 140, 10), (520, 52, 9)):
        for layer in (
            ((0, 0.7, 1), (1.3, 0.3, 0.8), (-1.3, 0.2, 0.7)),
            ((2.4, 0, 0.5), (-2.3, 0, 0.4), (0.4, -0.1, 0.6)),
        ):
            lumps = [
                oval(x + across * size, y - lift * size, 1.3 * size * share, size * share)
                for across, lift, share in layer
            ]
            cloud(canvas, set().union(*lumps) - box(x - 60, y + 3, 120, 20), "C67")
    return cloud_bank(canvas, 249, 14, "PP7", 2)


def near() -> Canvas:
    """The tops of the closest clouds."""
    return cloud_bank(Canvas(WIDTH, HEIGHT), 266, 16, "ppP", 3)


def build(folder: Path) -> None:
    """Writes the layers."""
    for name, layer in {"sky": heavens, "far": far, "middle": middle, "near": near}.items():
        layer().save(folder / f"{name}.png")
