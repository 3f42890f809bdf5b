"""The biplane, which faces right, and the things that fly at it, which face left."""

import math
from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.effects import explosion, halo, puff, spark
from ..kit.icons import BOLT, HEART, HEARTS, STAR, icon_clips
from ..kit.logo import lettering, logo
from ..kit.palette import PURPLE, RED, TEAL
from ..kit.shapes import box, line, oval, polar, polygon, rim, shifted, stroke
from ..kit.sheet import Clip, save_sheet

PLANE = """
    ..............YY777YYYYy.....
    ..............oyyyyyyyoo.....
    .oe.......nnb...b....b.......
    oeee.....ntCc...b....b.......
    o77er....bPPP.C.b....b.......
    e77eer...777bbCoboooobo654...
    eeeeeoooooeeeeeebeeeebe6543..
    YYyyoeeeeeee77eebeeeebe5432y.
    .rrrrreeeee7uu7ebeeeebr5432o.
    ...2.RRrrrrr77YY777YYYYy432..
    ........RRRRRRoyyyyyyyoo32...
    ..................3..3.......
    ...................121.......
    ...................252.......
    ...................121.......
"""


def wave(phase: float) -> float:
    """From -1 to 1 and back over six frames."""
    return math.sin(phase / 6 * math.tau)


def propeller(canvas: Canvas, x: int, y: int, phase: int) -> Canvas:
    """A blur of blades, seen edge on."""
    reach = (6, 3, 5)[phase % 3]
    return canvas.fill(line(x, y - reach, x, y + reach), "6").fill(line(x, y - reach // 2, x, y + reach // 2), "7")


def plane(phase: int, pitch: float) -> Canvas:
    """The player, with a scarf in the wind."""
    canvas = Canvas(34, 24).paste(grid(PLANE), 2, 4).outline()
    canvas.fill({(10 - step, 8 + round(wave(phase * 2 + step) * step / 5)) for step in range(4)}, "7")
    return propeller(canvas, 31, 11, phase).warped(lambda x, y: (x, y + round((x - 19) * pitch)))


def gull(phase: int) -> Canvas:
    """A bad-tempered gull."""
    tip = 10 + 8 * wave(phase + 0.5)
    canvas = Canvas(24, 22).fill(polygon(8, 11, 7, (tip + 10) / 2, 11, tip, 13, 11), "4")
    canvas.dome(oval(12, 12, 7, 3) | oval(6, 10, 3) | polygon(16, 10, 23, 9, 21, 13, 16, 14), "45677", 2)
    wing = polygon(9, 11, 10, (tip + 10) / 2, 18, tip + (tip - 10) / 5, 16, 11) | line(10, 11, 16, 11)
    canvas.bevel(wing, "456").fill(wing & oval(18, tip, 3.5), "2")
    return canvas.paste(grid("...10 yyo.. .oo.."), 1, 9).outline()


def wasp(phase: int) -> Canvas:
    """A wasp with its sting out."""
    canvas = Canvas(22, 20).dome(oval(14, 12, 5, 3.6), "noyY", 2).fill(line(18, 14, 20, 16), "6")
    canvas.swap({(x, y) for x, y in canvas.area if (x + y // 3) % 4 < 2}, "noyY", "BBbb")
    canvas.ball(8.5, 10, 3, "Bbnt").ball(4.5, 10, 3.2, "noyY").paste(grid("Pe er rR"), 2, 9)
    canvas.fill(line(7, 13, 6, 15) | line(9, 13, 9, 15), "B")
    for lean in (0, 4):
        canvas.bevel(stroke(3, 9, 6, 9 + lean + phase % 2 * 3, 2 + phase % 2 * 2 + lean // 4), "cC7", "U")
    return canvas.outline().fill(line(3, 6, 1, 3), "0")


def jelly(phase: int) -> Canvas:
    """A jellyfish that swims in air."""
    squeeze = wave(phase)
    canvas = Canvas(22, 28)
    for index, x in enumerate((6, 9, 12, 15)):
        length = 11 + 3 * (index in (1, 2))
        canvas.fill(
            {(x + round(wave(phase - y * 0.7 + index) * y / 9), 12 + y) for y in range(length)}, "pP"[index % 2]
        )
    canvas.dome(oval(11, 11, 8.5 + squeeze, 9 - squeeze) & box(0, 0, 22, 13), "vmppP7", 4)
    canvas.fill({(x, 12 + x // 2 % 2) for x in range(3, 19)}, "P").paste(grid("70..70 00..00 ..VV.."), 6, 8)
    return canvas.outline("V")


def mine(phase: int) -> Canvas:
    """A spiked bomb under a balloon."""
    x = 10 + round(wave(phase))
    canvas = Canvas(20, 32).fill(line(10, 14, x, 20), "s").dome(oval(10, 8, 7) | polygon(6, 12, 14, 12, 10, 17), RED, 4)
    canvas.swap(oval(10, 8, 4.5, 9) - oval(10, 8, 1.8, 9), RED, "45677")
    for spike in range(8):
        canvas.fill(line(x - 0.5, 23.5, *polar(x - 0.5, 23.5, 6, spike / 8)), "5")
    return canvas.ball(x, 24, 4.6, "12345").fill(box(x - 1, 23, 2, 2), "eYeRRR"[phase]).outline()


def ray(phase: int) -> Canvas:
    """A manta that glides on the wind."""
    beat = wave(phase + 0.5)
    canvas = Canvas(38, 28).fill({(25 + x, 14 + round(wave(phase - x / 2) * x / 5)) for x in range(12)}, "T")
    canvas.dome(polygon(8, 13, 17, 7 - 6 * beat, 22, 13), "FfT", 2)
    canvas.dome(oval(15, 14.5, 12, 4) | box(1, 15, 5, 2), TEAL, 2).fill(rim(oval(15, 14.5, 12, 4), 0, 1), "C")
    canvas.dome(
        polygon(9, 13, 13, 13 - 6 * beat, 24, 15 - 12 * beat, 21, 14 - 3 * beat, 23, 16, 11, 16), "TTaaC", 2, "F"
    )
    return canvas.swap({(14, 13), (17, 12), (19, 14)}, "Ta", "CC").paste(grid("Y0 yo"), 6, 13).outline()


def blimp(phase: int) -> Canvas:
    """A pirate airship with a bow gun."""
    canvas = Canvas(56, 40).bevel(polygon(40, 12, 47, 2, 54, 2, 51, 12, 54, 23, 47, 23), "Rre")
    for x in (16, 25, 34):
        canvas.fill(line(x, 20, x, 29), "t")
    canvas.dome(oval(25, 12.5, 24, 11), "1" + PURPLE, 6, "0")
    for radius in (4, 8.3):
        canvas.swap(oval(25, 12.5, 24, radius) - oval(25, 12.5, 24, radius - 1), PURPLE, "1Vvmp")
    canvas.swap(box(0, 0, 6, 24), "1" + PURPLE, "bbnoyY").paste(
        grid(".77776. 7777776 7007006 7007006 .77066. .7.7.6."), 19, 9
    )
    canvas.bevel(box(5, 29, 10, 3), "235").bevel(polygon(11, 28, 40, 27, 37, 37, 17, 37), "bnd").fill(
        line(16, 34, 36, 34), "b"
    )
    for x in (19, 25, 31):
        canvas.paste(grid("Yy yo"), x, 30)
    return propeller(canvas.fill(line(39, 31, 41, 31), "4").outline(), 43, 31, phase)


def coin(phase: int) -> Canvas:
    """A spinning coin."""
    half = max(1, 5 * abs(math.cos(phase / 6 * math.pi)))
    canvas = Canvas(16, 16).dome(oval(8, 8, half, 5), "oyyY7", 2)
    return canvas.fill(oval(8, 8, half - 2, 3) - shifted(oval(8, 8, half - 2, 3), 1, 1), "o").outline("b")


def bubble(icon: Canvas) -> Clip:
    """A gift in a bubble."""
    return Clip([Canvas(16, 16).ball(8, 8, 7, "NuU").paste(frame).center(icon) for frame in halo(16, "UCC77")])


def title() -> Canvas:
    """Swept lettering on a cloud-white border."""
    return logo(lettering("SKYWAY", (6, 6), 9, 3, 0.25), "7Yyyoe", "Rr", "7", 5)


def build(folder: Path) -> None:
    """Writes every sprite."""
    pitches = {"fly": 0, "climb": 0.16, "dive": -0.16}
    save_sheet(
        folder / "plane",
        **{name: Clip([plane(phase, pitch) for phase in range(3)], 3) for name, pitch in pitches.items()},
    )
    for draw, count, ticks in ((gull, 6, 5), (wasp, 2, 2), (jelly, 6, 8), (mine, 6, 10), (ray, 6, 8), (blimp, 3, 3)):
        save_sheet(folder / draw.__name__, fly=Clip([draw(phase) for phase in range(count)], ticks))
    tracers = ("....oyY7. eeoyYY777 ....oyY7.", "...eoyY7. .eoyyY777 ...eoyY7.")
    save_sheet(folder / "shot", fly=Clip([Canvas(12, 5).center(grid(text)).outline("r") for text in tracers], 3))
    save_sheet(
        folder / "enemy_shot", fly=Clip([Canvas(8, 8).ball(4, 4, 3, ramp).outline() for ramp in ("vmp7", "reY7")], 4)
    )
    save_sheet(
        folder / "pickups", coin=Clip([coin(phase) for phase in range(6)], 5), heart=bubble(HEART), power=bubble(BOLT)
    )
    save_sheet(folder / "explosion", burst=Clip(explosion(36, 6), 3, once=True))
    save_sheet(folder / "explosion_big", burst=Clip(explosion(68, 7, count=12), 4, once=True))
    save_sheet(folder / "spark", burst=Clip(spark(13), 3, once=True))
    save_sheet(folder / "puff", trail=Clip(puff(8, "5677"), 5, once=True), smoke=Clip(puff(8, "1234"), 6, once=True))
    save_sheet(folder / "icons", **icon_clips(HEARTS | {"star": STAR, "power": BOLT}))
    title().save(folder / "logo.png")
