"""Shots, gifts and effects, and the sheets of the ships."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.effects import explosion, halo, spark
from ..kit.icons import BOLT, HEART, HEARTS, SHIELD, STAR, icon_clips
from ..kit.logo import lettering, logo
from ..kit.palette import BLUE, PLASMA, PURPLE, RED, TEAL
from ..kit.shapes import box, oval
from ..kit.sheet import Clip, save_sheet
from . import ships

BOMB = grid("....yY ..55o. .5654. 576543 555433 .4433.")


def orb(radius: float, ramp: str) -> Clip:
    """A bullet with a white heart and a dark edge, which shows on any ground."""
    return Clip(
        [
            Canvas(12, 12)
            .fill(oval(6, 6, radius), ramp[0])
            .fill(oval(6, 6, radius - beat), ramp[1])
            .fill(oval(6, 6, radius - beat - 0.9), "7")
            .outline()
            for beat in (0.8, 1.3)
        ],
        4,
    )


def capsule(icon: Canvas, ramp: str) -> Clip:
    """A power-up, with a blinking case."""
    return Clip(
        [
            Canvas(18, 18).bevel(box(1, 1, 16, 16, 4), case).fill(box(3, 3, 12, 12, 3), "1").center(icon).outline()
            for case in (ramp, ramp[1:] + "7")
        ],
        10,
    )


def title() -> Canvas:
    """Chrome that mirrors a horizon."""
    canvas = logo(lettering("STARFALL", (5, 6), 7, 1, 0.2), "7CcUuNmpP", "Vv", "U", 4)
    return canvas.paste(spark(15, "cC777")[1], 22, 0)


def build(folder: Path) -> None:
    """Writes every sprite."""
    banks = {"hard_left": -2, "left": -1, "fly": 0, "right": 1, "hard_right": 2}
    rolls = {name: Clip([ships.player(phase, bank) for phase in range(3)], 3) for name, bank in banks.items()}
    save_sheet(folder / "ship", (16, 16), **rolls)
    for draw, ticks in ((ships.dart, 3), (ships.spinner, 3), (ships.weaver, 6), (ships.gunship, 6), (ships.carrier, 8)):
        save_sheet(folder / draw.__name__, fly=Clip([draw(phase) for phase in range(4)], ticks))
    for number, (armor, core) in enumerate(((RED, "TaaC"), (TEAL, "vmpP"), (PURPLE, "uUcC")), 1):
        calm, angry = ([ships.boss(phase, armor, glow) for phase in range(4)] for glow in (core, "reoY"))
        save_sheet(folder / f"boss{number}", fly=Clip(calm, 8), angry=Clip(angry, 4))
    needle = Canvas(12, 12).center(grid(".77. p77p p77p pPPp mPPm .pp. .pp. .mm. .mm.")).outline()
    save_sheet(
        folder / "bullets",
        pink=orb(3, "mp"),
        orange=orb(3, "ey"),
        green=orb(3, "hl"),
        big=orb(5, "ep"),
        needle=Clip([needle]),
    )
    bolts = {
        "bolt": ".77. C77C C77C cCCc cCCc UccU .cc. .UU. .UU. .uu. .... .uu.",
        "spread": ".77. a77a aCCa TCCT .aa. .aa. .TT.",
        "heavy": "...77... .cC77Cc. cC7777Cc cC7777Cc UcC77CcU U.cCCc.U u.cCCc.u ..UccU.. ..UccU.. ...UU... ...uu...",
    }
    save_sheet(folder / "shots", **{name: Clip([Canvas(8, 14).center(grid(text))]) for name, text in bolts.items()})
    gifts = {"power": (BOLT, "noy"), "shield": (SHIELD, "uUc"), "bomb": (BOMB, "gGl"), "life": (HEART, "mpP")}
    gleam = Clip([Canvas(18, 18).center(star).outline("b") for star in (STAR, STAR.recolored("Yyo", "7Yy"))], 8)
    save_sheet(folder / "pickups", **{name: capsule(*design) for name, design in gifts.items()}, star=gleam)
    save_sheet(folder / "explosion", burst=Clip(explosion(40, 8), 3, once=True))
    save_sheet(folder / "explosion_big", burst=Clip(explosion(80, 9, count=12), 4, once=True))
    save_sheet(folder / "explosion_ship", burst=Clip(explosion(64, 10, PLASMA, 12), 4, once=True))
    save_sheet(folder / "spark", burst=Clip(spark(13), 2, once=True), blue=Clip(spark(13, BLUE + "7"), 2, once=True))
    save_sheet(folder / "shield", glow=Clip(halo(36, BLUE), 4))
    save_sheet(folder / "icons", **icon_clips(HEARTS | {"power": BOLT, "shield": SHIELD, "bomb": BOMB, "star": STAR}))
    title().save(folder / "logo.png")
