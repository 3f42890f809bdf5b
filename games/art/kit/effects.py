"""Explosions, sparks and smoke."""

from random import Random

from .canvas import Canvas
from .palette import FIRE
from .shapes import line, oval, polar, polygon


def explosion(size: int, seed: int = 0, fire: str = FIRE, count: int = 10) -> list[Canvas]:
    """A flash, then billows that swell, cool to smoke and are eaten away from below."""
    random = Random(seed)
    half = size / 2
    billows = [(index / 8 + random.random() / 10, random.uniform(0.4, 0.62), random.random()) for index in range(8)]
    billows += [(index / 3 + random.random() / 5, 0.2, -random.random()) for index in range(3)]
    embers = [(random.random(), random.uniform(0.7, 1)) for _ in range(size // 3)]
    heat = "1223" + fire + fire[-1]
    frames = [
        Canvas(size, size).fill(oval(half, half, half * 0.42), fire[-2]).fill(oval(half, half, half * 0.32), fire[-1])
    ]
    for ray in range(8):
        frames[0].fill(line(half, half, *polar(half, half, half * (0.55 if ray % 2 else 0.85), ray / 8)), fire[-1])
    for index in range(1, count):
        age = index / count
        spread = 1 - (1 - age) ** 3
        frame = Canvas(size, size)
        for turns, distance, haste in billows:
            x, y = polar(half, half, half * distance * (0.3 + 0.75 * spread), turns)
            radius = half * (0.22 + 0.14 * spread - 0.02 * haste) * min(1, 2.1 - 1.7 * age)
            coolest = max(0, min(len(heat) - 4, round(9 - 10.5 * age - 1.1 * haste)))
            billow = Canvas(size, size).ball(x, y, radius, heat[coolest : coolest + 4] if coolest else "2334")
            billow.erase(oval(x + (half - x) * 0.25, y + (half - y) * 0.25 + 1, radius * (age - 0.55) * 3.2))
            frame.paste(billow)
        for turns, speed in embers:
            if age < speed - 0.1:
                ends = (polar(half, half, half * speed * reach, turns) for reach in (spread, spread + 0.1 * (1 - age)))
                frame.fill(line(*(value for end in ends for value in end)), fire[-2 - int(age * 4)])
        frames.append(frame)
    return frames


def spark(size: int, ramp: str = FIRE) -> list[Canvas]:
    """Four frames of a star that bursts into flying points."""
    middle = size // 2
    frames = []
    for index, (inner, outer) in enumerate(((0, 0.55), (0.2, 0.85), (0.65, 0.95), (0.95, 0.95))):
        frame = Canvas(size, size)
        for ray in range(8):
            length = middle * (0.7 if ray % 2 else 1)
            start, end = (polar(middle, middle, length * share, ray / 8) for share in (inner, outer))
            frame.fill(line(*start, *end), ramp[-2 - index])
        frames.append(frame.fill(oval(middle + 0.5, middle + 0.5, (0.22 - 0.09 * index) * size), ramp[-1]))
    return frames


def puff(size: int, ramp: str = "3456") -> list[Canvas]:
    """Five frames of smoke or dust that swells and thins."""
    half = size / 2
    return [
        Canvas(size, size).ball(half, half, half * swell, ramp).erase(oval(half * 1.2, half * 1.3, half * hole))
        for swell, hole in ((0.45, 0), (0.7, 0), (0.9, 0.35), (1, 0.8), (1, 1.15))
    ]


def halo(size: int, ramp: str) -> list[Canvas]:
    """Four frames of a bubble with glints running round it."""
    half = size / 2
    ring = oval(half, half, half) - oval(half, half, half - 1)
    inner = oval(half, half, half - 1) - oval(half, half, half - 2.5)
    frames = []
    for index in range(4):
        frame = Canvas(size, size).fill(ring, ramp[-3]).fill({p for p in inner if (sum(p) + index) % 2}, ramp[-4])
        for glint in range(3):
            x, y = polar(half, half, half - 1, (glint + index / 4) / 3)
            frame.fill(oval(x, y, size / 5) & ring, ramp[-2]).fill(oval(x, y, size / 9) & (ring | inner), ramp[-1])
        frames.append(frame)
    return frames


def flame(x: float, top: float, width: float, length: float, canvas: Canvas, ramp: str = "eoY7") -> Canvas:
    """Paints an exhaust that points down from `x`, `top`."""
    for index, color in enumerate(ramp):
        share = 1 - index / (len(ramp) + 0.5)
        half, reach = width / 2 * share + 0.3, length * share
        canvas.fill(
            polygon(x - half, top, x + half, top, x + half, top + reach / 3, x, top + reach, x - half, top + reach / 3),
            color,
        )
    return canvas
