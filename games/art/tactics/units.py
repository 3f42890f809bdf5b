"""Poses the figures into their animations."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.palette import SHADOW
from ..kit.shapes import box, line, oval, polar, shifted, stroke
from ..kit.sheet import Clip, save_sheet
from .figures import FIGURES, Figure

SIZE = 48
FOOT = (24, 38)


def weapon(figure: Figure, x: int, y: int, swing: float) -> Canvas:
    """What a figure holds in its hand at x, y. `swing` runs from -1, wound up, through 0 to 1, struck."""
    canvas = Canvas(SIZE, SIZE)
    turns = 0.03 + swing * (0.08 if figure.weapon == "staff" else 0.16 if swing < 0 else 0.24)

    def along(reach: float, aside: float = 0) -> tuple[float, float]:
        return polar(*polar(x, y, reach, turns), aside, turns + 0.25)

    pull = 1 + round(5 * max(0, -swing))
    if figure.weapon == "bow":
        canvas.fill(line(x - 1, y - 7, x + 2, y - 3, x + 2, y + 2, x - 1, y + 6), "t")
        if swing < 0:
            canvas.fill(line(x - pull, y, x + 9 - pull, y), "s").dot(x + 10 - pull, y, "7")
    elif figure.weapon == "sword":
        canvas.fill(line(*along(2, 1), *along(10, 1)), "5").fill(line(*along(0), *along(11)), "7")
        canvas.fill(line(*along(2, -2), *along(2, 3)), "y")
    elif figure.weapon == "axe":
        canvas.fill(line(*along(-1), *along(8)), "n").bevel(stroke(3, *along(5, 2), *along(8, 2)), "457")
    elif figure.weapon == "club":
        canvas.dome(stroke(2, *along(0), *along(8)) | stroke(4, *along(7), *along(12)), "bntd", 1)
        canvas.fill(line(*along(9, 2), *along(9, 3)) | line(*along(12, -3), *along(12, -2)), "6")
    else:
        canvas.fill(line(*along(-6), *along(10)), "t").ball(*along(11, 0.5), 2.3 + abs(swing), figure.glow)
    canvas.fill(box(x - 1, y - 1, 2, 2), figure.hand).outline()
    return canvas.fill(line(x - 1, y - 6, x - pull, y, x - 1, y + 5), "5") if figure.weapon == "bow" else canvas


def posed(
    figure: Figure, bob: int = 0, stride: int = 0, lean: int = 0, swing: float = 0, is_armed: bool = True
) -> Canvas:
    """One frame, without its shadow."""
    head, body = grid(figure.head), grid(figure.body)
    x, ground = FOOT
    canvas = Canvas(SIZE, SIZE)
    thickness = 3 if body.width > 12 else 2
    for hip, step in ((x - 3, stride), (x + 1, -stride)):
        lift = int(step < 0)
        canvas.fill(box(hip + step // 2, ground - 5, thickness, 4 - lift), figure.legs[0])
        canvas.fill(box(hip + step, ground - 2 - lift, thickness + 1, 2), figure.legs[1])
    neck = ground - 3 - body.height + bob + (body.height in (7, 8))
    canvas.paste(body, x - body.width // 2 + lean // 2, neck).paste(head, x - 6 + lean, neck - head.height).outline()
    if swing == 1 and figure.weapon in ("sword", "axe", "club"):
        sweep = oval(x + 6, neck + 2, 13)
        canvas.fill((sweep - shifted(sweep, -3, 1)) & box(x + 5, 0, SIZE, neck + 4), "7")
    return canvas.paste(weapon(figure, x + 7 + lean, neck + 3, swing)) if is_armed else canvas


def animations(figure: Figure) -> dict[str, Clip]:
    """Idle, walk, attack, hurt and fall."""

    def clip(frames: list[Canvas], ticks: int, once: bool = False) -> Clip:
        return Clip([Canvas(SIZE, SIZE).fill(oval(*FOOT, 8, 3), SHADOW).paste(frame) for frame in frames], ticks, once)

    reeling = posed(figure, 0, 1, -2, -0.5)
    kneeling = posed(figure, 2, 2, 1, 0.8)
    lying = posed(figure, is_armed=False).turned().turned().turned()
    strikes = ((0, -1, -0.6), (1, -2, -1), (0, 2, 1), (1, 2, 0.95), (0, 1, 0.4))
    return {
        "idle": clip([posed(figure), posed(figure, 1)], 24),
        "walk": clip([posed(figure, bob, stride) for bob, stride in ((0, 2), (-1, 0), (0, -2), (-1, 0))], 6),
        "attack": clip([posed(figure, bob, -abs(lean), lean, swing) for bob, lean, swing in strikes], 5, True),
        "hurt": clip([reeling, posed(figure, 1, 0, -1)], 8, True),
        "fall": clip([reeling, kneeling, *(lying.cropped(3, -drop, SIZE, SIZE) for drop in (8, 11))], 8, True),
    }


def build(folder: Path) -> None:
    """Writes a sheet for each unit."""
    for name, figure in FIGURES.items():
        save_sheet(folder / name, FOOT, **animations(figure))
