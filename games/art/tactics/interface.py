"""Cursor, markers, shots, icons and the title."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.effects import explosion, puff, spark
from ..kit.icons import HEARTS, SHIELD, SKULL, STAR, icon_clips
from ..kit.logo import lettering, logo
from ..kit.panel import save_panel
from ..kit.shapes import box, mirrored, oval, polygon, shrunk
from ..kit.sheet import Clip, save_sheet
from .ground import SIDE

ICONS = {
    "attack": ".....77 ....775 .y.775. .oy75.. ..ny... .n.oy.. n......",
    "move": ".tnn... .tnb... .tnb... .tnnn.. .tnnnnb .BBBBBB",
    "range": "..tt... .5..t.. .5...t. sssss77 .5...n. .5..n.. ..nn...",
    "wait": "yyyyo .6C5. ..y.. ..6.. .6y5. yyyoo",
    "height": "...7... ..765.. ..5443. .54433. Ghh4ggf",
    "next": "7YYYyyo .Yyyyo. ..yyo.. ...o...",
}


def cursor(inset: int) -> Canvas:
    """Four brackets."""
    corner = box(inset, inset, 7, 2) | box(inset, inset, 2, 7)
    return Canvas(28, 28).bevel(mirrored(corner | {(x, 27 - y) for x, y in corner}, 28), "yY7").outline()


def marker(ramp: str, phase: int) -> Canvas:
    """A hatched square, through which the ground's height still shows."""
    square = box(1, 1, SIDE - 2, SIDE - 2, 1)
    canvas = Canvas(SIDE, SIDE).fill({(x, y) for x, y in square if (x + y - phase) % 4 == 0}, ramp[1])
    return canvas.fill(square - shrunk(square, 2), ramp[0]).fill(square - shrunk(square), ramp[2])


def title(word: str) -> Canvas:
    """Gilt letters over a sword."""
    letters = logo(lettering(word, (5, 5), 8, 1), "7YYyyon", "NN", "u", 4)
    canvas = Canvas(letters.width + 24, 72)
    end = canvas.width - 2
    blade = polygon(34, 55, end - 14, 55, end, 59, end - 14, 63, 34, 63)
    canvas.bevel(blade, "467").swap(box(0, 59, end, 4), "6", "5").paint(
        box(9, 57, 22, 4), lambda x, y: "Nuu"[(x + y) % 3]
    )
    canvas.dome(box(29, 48, 6, 22, 2), "noyY", 2).ball(7, 59, 4.5, "noyY").ball(32, 59, 3, "RreP")
    return canvas.outline().paste(letters, 12, 0)


def build(folder: Path) -> None:
    """Writes them all."""
    save_sheet(folder / "cursor", idle=Clip([cursor(1), cursor(2)], 20))
    ranges = {"move": "UcC", "attack": "reP", "target": "oyY"}
    markers = {name: Clip([marker(ramp, phase) for phase in range(4)], 10) for name, ramp in ranges.items()}
    step = Canvas(SIDE, SIDE).ball(12, 12, 3, "yY7").outline()
    rings = {
        name: Clip([Canvas(SIDE, SIDE).fill(oval(12, 18, 10, 5) - oval(12, 18, 8.5, 3.6), color)])
        for name, color in (("friend", "C"), ("foe", "e"))
    }
    save_sheet(folder / "markers", **markers, step=Clip([step]), **rings)
    arrow = Canvas(14, 14).center(grid(".7. 765 .t. .t. .t. .t. .t. .t. ete e.e")).outline()
    bolts = {
        name: Clip([Canvas(14, 14).center(star).ball(6.5, 6.5, 3.5, ramp) for star in spark(13, ramp + "7")[:3]], 3)
        for name, ramp in (("bolt", "UcC7"), ("curse", "vmp7"))
    }
    save_sheet(folder / "shots", arrow=Clip([arrow]), **bolts)
    blasts = {"bolt": explosion(36, 11, "NuUccC7"), "curse": explosion(36, 12, "VvmmpP7")}
    save_sheet(folder / "blast", **{name: Clip(frames, 3, once=True) for name, frames in blasts.items()})
    save_sheet(folder / "spark", hit=Clip(spark(21), 3, once=True), heal=Clip(spark(21, "ghGl7"), 5, once=True))
    save_sheet(folder / "dust", puff=Clip(puff(8, "tds7"), 4, once=True))
    icons = (
        HEARTS | {"defence": SHIELD, "skull": SKULL, "star": STAR} | {name: grid(text) for name, text in ICONS.items()}
    )
    save_sheet(folder / "icons", **icon_clips(icons))
    save_panel(folder / "panel", "nyY", "N")
    title("TACTICS").save(folder / "logo.png")
    title("ТАКТИКА").save(folder / "logo-ru.png")
