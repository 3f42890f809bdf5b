"""What can be touched, taken or opened; effects; and the interface."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.effects import explosion, flame, halo, puff, spark
from ..kit.icons import HEART, HEARTS, STAR, icon_clips
from ..kit.logo import lettering, logo
from ..kit.noise import chance, smooth, tone
from ..kit.panel import save_panel
from ..kit.shapes import box, line, oval, polygon, rim, shrunk
from ..kit.sheet import Clip, save_sheet
from .tiles import masonry

GEM = grid("..7Y.. .7YYy. 7YYyyo Yyyyoo .yyoo. ..oo..")
FEATHER = grid(".....C7 ...cC7C ..cC7Cc .Uc7Cc. .U7cU.. .7UU... 7......")
BRAND = grid("..y.. .yYo. .o7o. ..e.. ..t.. ..n.. ..b..")
MAP_ICONS = {
    "hero": "oeeee. eerrre erP0P0 erP0P0 .rPPP.",
    "shrine": "..C.. .C7a. .CaT. ..T.. 55443",
    "door": ".554. 5nnb3 5nnb3 5nyb3 4nnb3",
    "keeper": ".eer. nnnbb nCnCb nnpbb .n7b.",
    "unknown": ".776. 6...6 ..66. ..... ..6..",
}


def fire(phase: int, ramp: str = "eoY7") -> Canvas:
    """A flame, 10 by 12, that licks from side to side."""
    canvas = flame(5, 1, 5.5, (10, 12, 9, 11)[phase], Canvas(10, 12), ramp).erase(box(0, 1, 3, 1) | box(7, 1, 3, 1))
    return canvas.warped(lambda x, y: (x + ((0, 1, 0, -1)[(phase + y // 3) % 4] if y < 7 else 0), 11 - y))


def torch(phase: int) -> Canvas:
    """A brand in a bracket."""
    return (
        Canvas(16, 24)
        .paste(grid("554433 .4332. ..tn.. ..nb.. .4433. ..nb.. ..nb.. ...b.."), 5, 12)
        .outline()
        .paste(fire(phase), 3, 1)
    )


def shrine(phase: int, is_lit: bool) -> Canvas:
    """A crystal over a carved pedestal."""
    canvas = (
        Canvas(24, 32).dome(box(8, 21, 8, 9), "2345", 2).bevel(box(4, 28, 16, 4), "245").bevel(box(5, 19, 14, 3), "356")
    )
    canvas.fill(line(11, 23, 12, 24, 11, 25, 12, 26), "a" if is_lit else "2")
    top = 2 + (0, 1, 2, 1)[phase] if is_lit else 6
    crystal = polygon(12, top, 16.5, top + 5, 12, top + 14, 7.5, top + 5)
    ramp = "TaC7" if is_lit else "2345"
    canvas.paint(crystal, lambda x, y: ramp[(x < 12) + (y < top + 5) + ((x, y - top) in ((10, 3), (10, 4)))]).outline()
    return canvas.fill({(3, 15 - phase * 3), (20, 13 - (phase + 2) % 4 * 3)} if is_lit else set(), "C")


def door(lift: int) -> Canvas:
    """An arch whose gate rises."""
    arch = oval(16, 15, 15, 14) | box(1, 15, 30, 17)
    way = oval(16, 15, 9) | box(7, 15, 18, 17)
    canvas = (
        Canvas(32, 32)
        .paint(arch, lambda x, y: tone("23456", masonry(x, y)))
        .paint(way, lambda x, y: tone("001", y / 30, x, y, 1))
    )
    gate = way & box(0, 0, 32, 32 - lift)
    canvas.paint(gate, lambda x, y: "43"[(y + lift) % 12 - 2] if (y + lift) % 12 in (2, 3) else "tnnB"[x % 4])
    return (
        canvas.fill(way - shrunk(way | box(7, 30, 18, 4)), "0")
        .bevel(box(13, 1, 6, 6), "356")
        .fill(box(15, 3, 2, 2), "a")
        .outline()
    )


def platform(phase: int) -> Canvas:
    """A slab that a rune keeps up. Its top row is the surface."""
    canvas = Canvas(48, 12).dome(polygon(6, 4, 42, 4, 33, 11, 15, 11), "1234", 2)
    for left in range(0, 48, 12):
        canvas.bevel(box(left, 0, 12, 5), "356")
    return canvas.fill(line(16, 7, 19, 7, 21, 8, 26, 8, 28, 7, 31, 7), "TaCa"[phase]).outline()


def floating(icon: Canvas) -> Clip:
    """A pickup that bobs."""
    return Clip([Canvas(16, 16).center(icon, 0, lift).outline() for lift in (0, -1, -2, -1)], 9)


def title() -> Canvas:
    """Old stone, with moss on it."""
    letters = lettering("HOLLOW", (5, 5), 7, 2)
    canvas = logo(letters, "766544", "12", "T", 4).speckle(shrunk(letters), "4", 0.03)
    for x, y in sorted(rim(letters, 0, -1)):
        drape = "Caaaa"[: int(6 * smooth(x / 3, y, 2))] + "T" * (1 + 3 * (chance(x, y) < 0.15))
        for depth, color in enumerate(drape):
            canvas.fill({(x, y + depth)} & letters, color)
    return canvas


def build(folder: Path) -> None:
    """Writes them all."""
    save_sheet(folder / "torch", (8, 9), burn=Clip([torch(phase) for phase in range(4)], 6))
    lit = Clip([shrine(phase, True) for phase in range(4)], 10)
    save_sheet(folder / "shrine", (12, 32), dark=Clip([shrine(0, False)]), lit=lit)
    gates = [door(lift) for lift in (0, 5, 12, 19, 26)]
    save_sheet(
        folder / "door", (16, 32), shut=Clip(gates[:1]), opening=Clip(gates, 5, once=True), open=Clip(gates[-1:])
    )
    save_sheet(folder / "platform", (0, 0), idle=Clip([platform(phase) for phase in range(4)], 10))
    relic = [Canvas(20, 20).ball(10, 10, 8, "1Nu").paste(frame).center(FEATHER) for frame in halo(20, "oyY7")]
    save_sheet(folder / "relic", glow=Clip(relic))
    save_sheet(folder / "pickups", gem=floating(GEM), heart=floating(HEART), torch=floating(BRAND))
    save_sheet(folder / "spark", hit=Clip(spark(17), 2, once=True), glint=Clip(spark(17, "TaCC7"), 4, once=True))
    save_sheet(folder / "dust", puff=Clip(puff(8), 4, once=True))
    save_sheet(folder / "poof", burst=Clip(explosion(32, 13, "VvmmpP7", 8), 3, once=True))
    icons = HEARTS | {
        "gem": GEM,
        "dash": FEATHER,
        "torch": BRAND,
        "star": STAR,
        "up": grid("..7.. .776. 77665 ..5.. ..5.."),
    }
    save_sheet(folder / "icons", **icon_clips(icons | {name: grid(text) for name, text in MAP_ICONS.items()}))
    save_panel(folder / "panel", "345", "1")
    title().save(folder / "logo.png")
