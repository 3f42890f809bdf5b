"""The hooded explorer, facing right: a typed head on a cloak and limbs that are posed."""

import math
from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.noise import tone
from ..kit.shapes import Point, box, line, oval, polygon, shifted, stroke
from ..kit.sheet import Clip, save_sheet

SIZE = 32
FOOT = (16, 28)
HEAD = """
    .oo........
    oeeoooooe..
    r.eoeeeeee.
    ..oeerRRRre
    ..eerbbnbb.
    ..eeRbP0PP0
    ..erRdP0PP0
    ..rrRRdPPd.
"""
BACK_OF_HEAD = ".....o.... ...ooee... ..ooeeer.. .ooeeeerr. .oeeeeerr. .oeeeerrr. .eeerrrrR. ..rrrRRR.."


def posed(
    feet: tuple[Point, Point] = ((-2, 0), (1, 0)),
    bob: int = 0,
    lean: int = 0,
    hem: Point = (0, 0),
    hand: Point = (3, 4),
    blade: Point | None = None,
    is_blinking: bool = False,
) -> Canvas:
    """One frame. Feet count from the ground, the hand and the blade's tip from the neck, and the hem from at rest."""
    x, ground = FOOT
    neck_x, neck = x + lean, ground - 10 + bob
    canvas = Canvas(SIZE, SIZE)
    for hip, (across, up), colors in zip((-1, 0), feet, ("4n", "5t"), strict=True):
        canvas.fill(stroke(2, x + hip * 2 + 1, neck + 6, x + across + 1, ground - 2 - up), colors[0])
        canvas.fill(box(x + across, ground - 2 - up, 3, 2), colors[1])
    tail = (x - 5 + hem[0], neck + 7 + hem[1])
    canvas.dome(polygon(neck_x - 3, neck, neck_x + 3, neck, x + 4, neck + 6, x - 1, neck + 7, *tail), "Rreeo", 2)
    canvas.fill(line(neck_x + 1, neck + 2, x + 2, neck + 5), "s")
    canvas.fill(line(neck_x - 3, neck, neck_x + 3, neck), "a").fill(
        line(neck_x - 3, neck + 1, tail[0] - 1, tail[1] - 4), "a"
    )
    head = grid(HEAD)
    if is_blinking:
        head.swap(box(0, 5, 11, 1), "0", "P")
    canvas.paste(head, neck_x - 6, neck - 8)
    if blade:
        canvas.fill(line(neck_x + hand[0], neck + hand[1], neck_x + blade[0], neck + blade[1]), "7")
    return canvas.fill(box(neck_x + hand[0] - 1, neck + hand[1] - 1, 2, 2), "P").outline()


def running(step: int) -> Canvas:
    """One of six frames of a run."""
    cycle = ((4, 1), (1, 0), (-3, 0), (-6, 2), (-3, 3), (2, 3))
    swing = round(2 * math.cos(step / 6 * math.tau))
    return posed((cycle[(step + 3) % 6], cycle[step]), (0, 1, -1)[step % 3], 1, (-3, -1 - step % 3), (2 - swing, 4))


def climbing(step: int) -> Canvas:
    """Seen from behind, hand over hand."""
    reach = (2, 0, -2, 0)[step]
    canvas = Canvas(SIZE, SIZE)
    for side in (-1, 1):
        canvas.bevel(box(15 + side * 2, 23, 2, 4 + side * reach // 2), "nnt").fill(
            box(15 + side * 5, 15 + side * reach, 2, 3), "P"
        )
    canvas.dome(polygon(12, 17, 20, 17, 21 + reach / 2, 24, 11 + reach / 2, 24), "Rreeo", 2)
    return (
        canvas.paste(grid(BACK_OF_HEAD), 11, 10)
        .fill(line(13, 18, 18, 18) | line(15, 18, 15 - reach / 2, 21), "a")
        .outline()
    )


def slash(age: int) -> Canvas:
    """The arc of the blade, thinning."""
    sweep = oval(6, 12, 19, 10)
    arc = (sweep - shifted(sweep, (-9, -6, -2)[age], -2)) & box(age * 4, age * 4, 28, 24)
    return Canvas(28, 24).paint(arc, lambda x, _: tone("UcC77", x / 22 - age * 0.2))


def build(folder: Path) -> None:
    """Writes the hero and the slash."""
    wide = ((-4, 0), (3, 0))
    rest, breath = posed(), posed(bob=1, hem=(-1, -1))
    swings = [
        posed(wide, 0, -1, (1, 0), (-3, 1), (-9, -5)),
        posed(wide, 1, 2, (-3, -3), (5, 2), (12, 1)),
        posed(wide, 1, 2, (-2, -1), (4, 4), (10, 8)),
        posed(wide, 0, 1, (-1, 0), (3, 4), (6, 8)),
    ]
    save_sheet(
        folder / "hero",
        FOOT,
        idle=Clip([rest, rest, breath, breath, rest, posed(is_blinking=True), breath, breath], 12),
        run=Clip([running(step) for step in range(6)], 5),
        jump=Clip([posed(((-3, 0), (2, 3)), -1, 0, (0, 2), (5, 1))]),
        fall=Clip([posed(((-3, 2), (2, 0)), -1, 0, (-3, lift), (5, 0)) for lift in (-5, -7)], 5),
        dash=Clip([posed(((-8, 3), (-4, 1)), 2, 4, (-6, lift), (-2, 4)) for lift in (-4, -6)], 3),
        attack=Clip(swings, 4, once=True),
        climb=Clip([climbing(step) for step in range(4)], 7),
        hurt=Clip([posed(((1, 1), (4, 3)), 0, -3, (1, -1), (6, 1), is_blinking=True)]),
    )
    save_sheet(folder / "slash", (4, 12), swing=Clip([slash(age) for age in range(3)], 3, once=True))
