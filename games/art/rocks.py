"""The pictures of rocks."""

import cmath
import math
from pathlib import Path
from random import Random

from .kit.canvas import Canvas, grid
from .kit.effects import explosion, flame, halo, puff, spark
from .kit.icons import STAR, icon_clips
from .kit.logo import lettering, logo
from .kit.noise import cloudy, cobbles, smooth, tone
from .kit.palette import BLUE, CHROME, PLASMA, TEAL
from .kit.shapes import box, oval, shrunk
from .kit.sheet import Clip, save_sheet

WIDTH, HEIGHT = 480, 270
SPIN_FRAMES = 12

SHIP = """
    .......76.......
    .......75.......
    ......7765......
    ......7665......
    .....77Cc54.....
    .....7CcUu4.....
    .....7cUuN4.....
    .6..e7UuuN4r..4.
    .5.oe76NN54rr.3.
    .5oe4766654Rrr3.
    oee6476er5355rrR
    oe66476er5355rrR
    e6654365543544rR
    e54.35433542.43R
    r4..243..242..3R
"""


def ship(thrust: int) -> Canvas:
    """The player's ship, with an exhaust `thrust` pixels long."""
    hull = Canvas(32, 32).paste(grid(SHIP), 8, 7).outline()
    canvas = Canvas(32, 32)
    for x in (13.5, 18.5):
        flame(x, 22, 3.5, thrust, canvas, "uUC7")
    return canvas.paste(hull)


def rock(size: int, ramp: str, seed: int, turns: float) -> Canvas:
    """A cratered lump, turned under a light that stays where it is."""
    random = Random(seed)
    spin = cmath.rect(1, -turns * math.tau)
    count = 2 + size // 8
    craters = [
        (
            cmath.rect(random.uniform(0.25, 0.68), (index + random.random() / 2) / count * math.tau),
            random.uniform(0.1, 0.2) + 2 / size,
        )
        for index in range(count)
    ]
    facets = [
        (cmath.rect(1, (side + random.random() * 0.7) / 9 * math.tau), random.uniform(0.74, 0.98)) for side in range(9)
    ]

    def height(x: float, y: float) -> float | None:
        place = complex(x + 0.5 - size / 2, y + 0.5 - size / 2) / (size / 2 - 1) * spin
        rough = cloudy(place.real * 2.5 + 9, place.imag * 2.5 + 9, seed, octaves=2)
        edge = max(abs(place), *((place / normal).real / reach for normal, reach in facets)) + 0.1 * rough - 0.02
        if edge >= 1:
            return None
        level = 0.7 * math.sqrt(1.08 - edge * edge) + 0.16 * rough
        for center, radius in craters:
            across = abs(place - center) / radius
            level -= radius * 0.55 * max(0, 1 - across * across) - radius * 0.14 * max(0, 1 - abs(across - 1.1) * 3)
        return level

    canvas = Canvas(size, size)
    for x, y in canvas.area:
        if (here := height(x, y)) is not None:
            slope = (here - (height(x - 0.25, y - 0.35) or here - 0.1)) * size
            canvas.dot(x, y, tone(ramp, 0.52 + 0.36 * math.tanh(slope * 0.9) - 0.22 * (x + y - size) / size, x, y, 0.3))
    return canvas.outline()


def saucer(phase: int) -> Canvas:
    """A saucer with running lights, and its pilot."""
    canvas = Canvas(30, 20).dome(oval(15, 14, 7, 4), "12vmp", 2).ball(15, 8, 6, TEAL)
    canvas.paste(grid(".llG. lGGGh 0lG0h .Ghg."), 12 + phase // 3, 4).dot(11, 4, "7").dot(12, 3, "7")
    canvas.dome(oval(15, 12, 14, 4) - oval(15, 7, 6, 2.6), CHROME, 2, "1")
    canvas.fill(box(2, 12, 26, 2) & canvas.shape, "V")
    for x in range(phase - 4, 30, 6):
        canvas.swap(box(x, 12, 2, 1), "V", "Y").swap(box(x, 13, 2, 1), "V", "p")
    return canvas.outline()


def missile(phase: int) -> Canvas:
    """A dart on a flickering flame."""
    canvas = flame(5, 7, 3, (7, 5, 8, 6)[phase], Canvas(10, 16))
    return canvas.paste(grid(".Pe. .er. .76. .75. e65r e..r"), 3, 2)


def plasma(phase: int) -> Canvas:
    """The saucer's shot."""
    return (
        Canvas(10, 10).fill(oval(5, 5, (4, 4.6, 5, 4.6)[phase]), "f").fill(oval(5, 5, 3.4), "G").ball(5, 5, 2.5, "Gl77")
    )


def planet() -> Canvas:
    """A ringed giant, dim enough not to be taken for a rock."""
    canvas = Canvas(170, 100)
    rings = Canvas(170, 100)
    for x, y in canvas.area:
        across, down = x - 85, y - 50
        if (depth := 1 - (across * across + down * down) / 42**2) > 0:
            bands = smooth(across / 40 + 9, (down + 0.3 * across - 9 * math.sqrt(depth)) / 3.5 + 30, 3)
            light = 0.25 * math.sqrt(depth) - (across + down) / 110
            canvas.dot(x, y, tone("011NNuuU", 0.2 + light * 0.8 + 0.22 * bands, x, y, 0.8))
        radius = math.hypot((across - 0.3 * down) / 86, (down + 0.3 * across) / 17)
        if 0.66 < radius < 1 and not 0.84 < radius < 0.88 and (depth <= 0 or down + 0.3 * across > 0):
            rings.dot(x, y, tone("1223", 0.55 - across / 220 + 0.2 * math.sin(radius * 50), x, y, 0.6))
    return canvas.paste(rings)


def backdrop() -> Canvas:
    """A nebula, stars and a planet. It wraps both ways."""
    canvas = Canvas(WIDTH, HEIGHT)
    for x, y in canvas.area:
        u, v = x / WIDTH, y / HEIGHT
        swirl = cloudy(u * 5, v * 3, 5, (5, 3), 4)
        band = math.sin((u + v + 0.5 * swirl) * math.tau + 0.2)
        density = cloudy(u * 8 + 2 * swirl, v * 5, 11, (8, 5)) * (0.3 + 0.7 * abs(band) ** 1.5)
        canvas.dot(x, y, tone("01VVv" if band > 0 else "001NN", density * 1.2 - 0.02, x, y, 0.9))
    random = Random(3)
    for _ in range(420):
        canvas.dot(random.randrange(WIDTH), random.randrange(HEIGHT), random.choice("2233334uUm5"))
    for star in ("..u.. ..c.. uc7cu ..c.. ..u..", ".3. 363 .3.", ".v. vPv .v.", ".b. bYb .b.") * 5:
        canvas.paste(grid(star), random.randrange(WIDTH - 5), random.randrange(HEIGHT - 5))
    return canvas.paste(planet(), 296, 158)


def title() -> Canvas:
    """Letters hewn from stone."""
    letters = lettering("ROCKS", (7, 6), 11, 3, 0.12)
    canvas = logo(letters, "76554", "12", "v", 6)
    cracks = {(x, y) for x, y in shrunk(letters) if cobbles(x, y, (16, 16), 256) == 0}
    return canvas.swap({(x, y + 1) for x, y in cracks} & letters, "654", "765").paint(
        cracks, lambda _, y: tone("43reoy", y / 50)
    )


def build(assets: Path) -> None:
    """Writes them all."""
    folder = assets / "sprites"
    save_sheet(folder / "ship", idle=Clip([ship(0)]), thrust=Clip([ship(length) for length in (8, 11, 9, 12)], 3))
    for name, size in {"large": 52, "medium": 30, "small": 16}.items():
        spins = {
            clip: Clip([rock(size, ramp, size + seed, step / SPIN_FRAMES) for step in range(SPIN_FRAMES)], 4)
            for seed, (clip, ramp) in enumerate({"spin": "1BBbntds", "spin_ice": "1234567"}.items())
        }
        save_sheet(folder / f"rock_{name}", **spins)
    save_sheet(folder / "saucer", fly=Clip([saucer(phase) for phase in range(6)], 4))
    save_sheet(folder / "missile", (5, 5), fly=Clip([missile(phase) for phase in range(4)], 3))
    save_sheet(folder / "plasma", fly=Clip([plasma(phase) for phase in range(4)], 3))
    save_sheet(folder / "explosion_small", burst=Clip(explosion(28, 3, count=8), 3, once=True))
    save_sheet(folder / "explosion", burst=Clip(explosion(56, 4), 3, once=True))
    save_sheet(folder / "explosion_ship", burst=Clip(explosion(64, 5, PLASMA, 12), 4, once=True))
    save_sheet(folder / "spark", burst=Clip(spark(13), 3, once=True), twinkle=Clip(spark(13, BLUE), 6, once=True))
    save_sheet(folder / "dust", puff=Clip(puff(10, "Bbnt"), 5, once=True))
    save_sheet(folder / "shield", glow=Clip(halo(28, BLUE), 4))
    life = grid("...7... ..765.. ..7c5.. .e7U5r. e66554r e.4.3.r")
    save_sheet(folder / "icons", **icon_clips({"life": life, "star": STAR}))
    title().save(folder / "logo.png")
    backdrop().save(assets / "backdrop.png")
