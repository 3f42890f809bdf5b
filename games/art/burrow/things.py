"""What lies about in a cave, the icons, and the title."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.effects import explosion, puff, spark
from ..kit.icons import BOLT, HEART, HEARTS, SHIELD, STAR, icon_clips
from ..kit.logo import lettering, logo
from ..kit.palette import BLUE, GOLD, GREEN, IRON, PURPLE, RED, STEEL, WOOD
from ..kit.shapes import box, line, oval, polar, polygon, stroke
from ..kit.sheet import Clip, save_sheet

SIDE = 16
AMBER = grid(".Yy. Y7yo yyoo .on.")


def blank() -> Canvas:
    """The size of an icon."""
    return Canvas(SIDE, SIDE)


def crate() -> Canvas:
    """A box that can be pushed and broken."""
    canvas = blank().bevel(box(1, 1, 14, 14), "bnt").bevel(box(3, 3, 10, 10), "tbB")
    return canvas.fill(stroke(2, 4, 4, 12, 12) & box(3, 3, 10, 10), "n").outline()


def chest(is_open: bool) -> Canvas:
    """A chest with a gold clasp."""
    canvas = blank().bevel(box(1, 8, 14, 7), "Rre")
    if is_open:
        return canvas.bevel(box(1, 1, 14, 5, 1), "rRR").fill(box(2, 6, 12, 3), "0").outline()
    canvas.dome(box(1, 3, 14, 6, 1), RED, 2).fill(box(3, 3, 1, 12) | box(12, 3, 1, 12), "y")
    return canvas.bevel(box(6, 7, 4, 4), "oyY").outline()


def torch(phase: int) -> Canvas:
    """A flame on a stick."""
    canvas, lean = blank().fill(box(7, 8, 2, 7), "n").outline(), (0, 1, 0, -1)[phase]
    canvas.fill(oval(8, 7, 3) | polygon(5, 7, 8 + lean * 2, phase % 2, 11, 7), "e")
    return canvas.fill(oval(8, 7, 2) | polygon(6, 7, 8 + lean, 2, 10, 7), "y").fill(oval(8, 7.5, 1.2), "7")


def shaft() -> Canvas:
    """A hole with a ladder in it."""
    canvas = (
        Canvas(28, 24).dome(oval(14, 13, 13, 10), WOOD, 3).fill(oval(14, 13, 10, 7), "B").fill(oval(14, 15, 9, 5), "0")
    )
    for y, color in ((3, "s"), (7, "d"), (11, "n"), (15, "b")):
        canvas.fill(box(10, y - 2, 1, 4) | box(17, y - 2, 1, 4) | box(10, y, 8, 1), color)
    return canvas.outline()


def workbench() -> Canvas:
    """A table with an anvil on it."""
    canvas = Canvas(26, 22).bevel(box(3, 14, 3, 6) | box(20, 14, 3, 6), "Bbn").bevel(box(1, 9, 24, 6), "ntd")
    canvas.bevel(polygon(3, 2, 16, 2, 16, 5, 13, 6, 15, 11, 7, 11, 9, 6), "345", "0")
    return canvas.paste(AMBER, 18, 7).outline()


def flask(ramp: str) -> Canvas:
    """A corked bottle."""
    return blank().fill(box(6, 3, 4, 4), "C").fill(box(6, 1, 4, 2), "n").dome(oval(8, 10, 5, 5), ramp)


def charm(ramp: str, sign: Canvas) -> Canvas:
    """A medal on a cord."""
    return blank().fill(line(3, 1, 7, 5) | line(12, 1, 8, 5), "d").dome(oval(8, 9.5, 5.5), ramp, 2).center(sign, 0, 1)


def burr() -> Canvas:
    """A prickly seed."""
    canvas = blank()
    for spike in range(10):
        canvas.fill(line(7.5, 7.5, *polar(7.5, 7.5, 6, spike / 10)), "l")
    return canvas.ball(8, 8, 4, GREEN)


def icons() -> dict[str, Canvas]:
    """Items, cards and upgrades."""
    return {
        "bomb": blank().ball(7.5, 9.5, 5.4, IRON).fill(line(9, 4, 11, 2), "s").paste(grid("Yo oe"), 12, 1),
        "tonic": flask(RED),
        "fang": charm("RRrr", grid("7776 .76. .76. .7..")),
        "feather": charm("FTTa", BOLT),
        "shell": charm("NNuu", SHIELD),
        "glowworm": charm("FFff", STAR),
        "pebble": blank().ball(8, 8, 6, STEEL),
        "volley": blank().ball(4, 10, 3, STEEL).ball(12, 10, 3, STEEL).ball(8, 4.5, 3, STEEL),
        "haste": blank().dome(polygon(10, 1, 3, 9, 7, 9, 5, 15, 13, 6, 9, 6), GOLD, 1),
        "boots": blank().dome(box(3, 2, 6, 10) | box(3, 9, 11, 5, 1), WOOD, 2).fill(box(3, 13, 11, 1), "B"),
        "flint": blank().dome(polygon(14, 1, 11, 12, 4, 14, 2, 11, 4, 5), BLUE, 2),
        "heart": blank().dome(oval(5, 6, 3.6) | oval(11, 6, 3.6) | polygon(2, 8, 14, 8, 8, 14), RED, 2),
        "claw": blank()
        .dome(oval(8, 11, 5, 4), PURPLE, 2)
        .fill({p for x in (4, 8, 12) for p in stroke(2, x, 3, x, 7)}, "7"),
        "burr": burr(),
        "bin": blank().bevel(box(4, 5, 8, 9), "234").bevel(box(3, 2, 10, 2), "345"),
    }


def build(folder: Path) -> None:
    """Writes them all."""
    save_sheet(folder / "icons", **icon_clips(icons(), SIDE))
    sap = grid(".C. C7a .T.")
    save_sheet(folder / "loot", **icon_clips({"amber": AMBER, "sap": sap, "berry": HEART}))
    save_sheet(folder / "hearts", **icon_clips(HEARTS))
    shots = {"pebble": Canvas(5, 5).ball(2.5, 2.5, 2.5, "4567"), "spit": Canvas(7, 7).ball(3.5, 3.5, 3.3, "gGl7")}
    save_sheet(folder / "shots", **icon_clips(shots))
    props = {"crate": Clip([crate()]), "chest": Clip([chest(False)]), "open": Clip([chest(True)])}
    save_sheet(folder / "props", **props, torch=Clip([torch(phase) for phase in range(4)]))
    save_sheet(folder / "shaft", idle=Clip([shaft()]))
    save_sheet(folder / "workbench", (13, 14), idle=Clip([workbench()]))
    save_sheet(folder / "blast", burst=Clip(explosion(80, 4), 3, once=True))
    save_sheet(folder / "puff", dust=Clip(puff(15, "bntd"), 4, once=True), spark=Clip(spark(15), 3, once=True))
    sight = Canvas(11, 11).fill((box(5, 1, 1, 9) | box(1, 5, 9, 1)) - box(4, 4, 3, 3), "7").outline()
    save_sheet(folder / "sight", idle=Clip([sight]))
    logo(lettering("BURROW", (6, 5), 8, 2), "Yyyon", "Bb", "t").save(folder / "logo.png")
