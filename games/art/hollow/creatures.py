"""Who else lives down there. All face right."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.noise import tone
from ..kit.palette import PURPLE, TEAL
from ..kit.shapes import box, line, oval, polygon, stroke
from ..kit.sheet import Clip, save_sheet


def beetle(step: int, crouch: int = 0, eye: str = "y") -> Canvas:
    """A horned beetle that charges."""
    canvas = Canvas(28, 20)
    for leg, x in enumerate((7, 11, 15)):
        swing = (-2, 0, 2, 0)[(step + leg * 2) % 4]
        canvas.fill(line(x, 14, x + swing, 17 - ((step + leg * 2) % 4 == 1)), "5")
    top = 4 + step % 2 + crouch
    canvas.dome(oval(19, top + 8, 4, 3.6), "3456", 2)
    canvas.dome(oval(11, top + 8, 8, 8) & box(0, 0, 28, top + 10 - crouch), PURPLE, 4, "0")
    canvas.swap(line(8, top, 7, top + 10) | line(13, top, 13, top + 10), PURPLE, "VVvmp")
    canvas.fill(
        stroke(2, 22, top + 8, 24, top + 6 + crouch)
        | line(24, top + 5 + crouch, 24 + crouch // 2, top + 2 + crouch * 2),
        "s",
    )
    return canvas.fill(box(20, top + 7, 2, 2), eye).outline()


def spitter(swell: int, mouth: int, stride: int = 0) -> Canvas:
    """A walking toadstool that spits spores."""
    canvas = Canvas(24, 24).fill(box(8 + stride, 20, 3, 2) | box(13 - stride, 20, 3, 2), "t")
    canvas.dome(box(8, 11, 9, 10, 1), "ntsY", 2).paste(grid("0..0 0..0"), 12, 14).fill(
        box(13, 17, 2 + mouth, 1 + mouth), "B"
    )
    cap = oval(12, 11 + swell / 2, 9 + swell, 8 - swell) & box(0, 0, 24, 13 + swell // 2)
    canvas.dome(cap, "fghGl", 4, "b")
    return canvas.fill(
        (oval(8, 7 + swell, 2) | oval(15, 6 + swell, 1.5) | oval(18, 10, 1.5) | oval(12, 10.5, 1)) & cap, "Y"
    ).outline()


def keeper(bob: int, is_speaking: bool = False) -> Canvas:
    """An old mole with a lantern."""
    canvas = Canvas(32, 32).dome(oval(14, 26, 8, 10) & box(0, 0, 32, 30), "NuUc", 3).fill(line(7, 28, 20, 28), "y")
    canvas.dome(oval(15, 14 + bob, 6, 5.5) | polygon(17, 12 + bob, 24, 15 + bob, 17, 19 + bob), "Bbnt", 2, "0")
    canvas.paste(grid(".yy. yC7y yccy .yy."), 15, 11 + bob).paste(grid("Pp pm"), 22, 14 + bob)
    canvas.paste(grid("00 7R" if is_speaking else "7"), 19, 17 + bob).bevel(oval(14, 9.5 + bob, 5, 2), "Rre")
    canvas.fill(line(19, 22, 26, 20), "n").fill(box(18, 21, 3, 2), "P")
    return canvas.paste(grid("..3.. .444. 3Y7Y3 3yYo3 .333."), 24, 21 + bob).outline()


def keeper_portrait() -> Canvas:
    """The mole, close to."""
    bust = Canvas(40, 40).dome(oval(18, 42, 19, 12), "NuUc", 4).bevel(stroke(2, 8, 33, 20, 38, 30, 33), "oyY")
    bust.dome(oval(19, 20, 14, 13), "Bbnnt", 5, "0", 0.15).dome(oval(24, 26, 9, 6), "ntds", 3)
    for x in (14, 27):
        bust.fill(oval(x, 17, 5.5), "b").fill(oval(x, 17, 5), "y").ball(x, 17, 4, "UcC").paste(
            grid(".000. 0...0"), x - 2, 17
        )
    bust.ball(26, 24, 3.4, "mpP7").fill(line(19, 28, 22, 29, 29, 29), "B").paste(grid("7767 7656"), 23, 30)
    bust.fill(line(17, 25, 9, 24) | line(17, 27, 10, 29) | line(32, 25, 37, 23) | line(32, 27, 37, 28), "6")
    bust.dome(oval(17, 7, 13, 4.5) | oval(16, 2.5, 2), "Rreo", 2, "0").outline()
    canvas = Canvas(40, 40)
    return canvas.paint(canvas.area, lambda x, y: tone("1FT", (x + y) / 70, x, y, 1)).paste(bust)


def build(folder: Path) -> None:
    """Writes their sheets and the portrait."""
    save_sheet(
        folder / "beetle",
        (13, 18),
        walk=Clip([beetle(step) for step in range(4)], 7),
        alert=Clip([beetle(0, 0, "e"), beetle(0, 2, "7")], 4),
        charge=Clip([beetle(step, 2, "e") for step in range(4)], 2),
        hurt=Clip([beetle(1, 2, "0")]),
    )
    rest = spitter(0, 0)
    save_sheet(
        folder / "spitter",
        (12, 22),
        idle=Clip([rest, spitter(1, 0)], 20),
        walk=Clip([spitter(1, 0, -1), rest, spitter(1, 0, 1), rest], 8),
        spit=Clip([spitter(1, 0), spitter(2, 0), spitter(-1, 2), spitter(0, 1)], 8, once=True),
        hurt=Clip([spitter(2, 1)]),
    )
    save_sheet(folder / "spore", fly=Clip([Canvas(8, 8).ball(4, 4, 3, ramp).outline() for ramp in ("hGlY", TEAL)], 4))
    still = keeper(0)
    save_sheet(folder / "keeper", (15, 30), idle=Clip([still, keeper(1)], 30), talk=Clip([still, keeper(0, True)], 8))
    keeper_portrait().save(folder / "keeper_portrait.png")
