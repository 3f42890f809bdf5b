"""The instruments. Pitched ones are sums of a few harmonics, so that high notes stay clean."""

import math
from collections.abc import Callable, Sequence
from random import Random

from .xm import BASE_RATE, Instrument

CYCLE = 64
"""Samples in one cycle of a pitched instrument: middle C, when it is shifted up an octave."""


def _normalised(wave: Sequence[float]) -> tuple[float, ...]:
    peak = max(map(abs, wave))
    return tuple(level / peak for level in wave)


def _sines(*harmonics: float) -> tuple[float, ...]:
    """One cycle with harmonics of these strengths."""
    angles = [math.tau * index / CYCLE for index in range(CYCLE)]
    return _normalised([sum(level * math.sin(n * angle) for n, level in enumerate(harmonics, 1)) for angle in angles])


def _pulse(duty: float, sweep: float = 0.0, cycles: int = 1) -> tuple[float, ...]:
    """A pulse wave whose width swings by `sweep` and back in the course of `cycles`."""

    def level(time: float) -> float:
        width = duty + sweep * math.sin(math.tau * time / cycles)
        return sum(math.sin(math.pi * n * width) * math.cos(math.tau * n * time) * 0.93**n / n for n in range(1, 14))

    return _normalised([level(index / CYCLE) for index in range(CYCLE * cycles)])


def _drum(name: str, seconds: float, volume: int, sound: Callable[[float, float], float], pan: float = 0) -> Instrument:
    """`sound` gives the level at a time, and is handed bright noise to use."""
    random, rate = Random(name), BASE_RATE * 2
    length = round(seconds * rate)
    noise = [random.random() for _ in range(length + 1)]
    wave = [sound(index / rate, noise[index + 1] - noise[index]) * (1 - index / length) for index in range(length)]
    return Instrument(name, _normalised(wave), volume, octaves=1, looped=False, pan=pan)


def _thump(time: float, start: float, end: float) -> float:
    """A sine that drops quickly from one frequency to another."""
    return math.sin(math.tau * (end * time + (start - end) * (1 - math.exp(-45 * time)) / 45))


SUNG = ((0, 64), (4, 54), (24, 44), (29, 0))
BREATHED = ((0, 24), (3, 64), (30, 50), (40, 0))
PUNCHED = ((0, 64), (6, 50), (8, 0))
PLUCKED = ((0, 64), (3, 38), (10, 14), (24, 0))
RUNG = ((0, 64), (5, 42), (28, 20), (90, 0))

BRASS = Instrument("brass", _pulse(0.3, 0.12, 96), 34, 1, envelope=SUNG, vibrato=7, pan=-0.1)
SQUARE = Instrument("square", _pulse(0.5), 25, 1, envelope=SUNG, vibrato=8, pan=-0.1)
REED = Instrument("reed", _pulse(0.25), 34, 1, envelope=SUNG, vibrato=9, pan=-0.1)
SAW = Instrument("saw", _sines(*(0.92**n / n for n in range(1, 14))), 36, 1, envelope=SUNG, vibrato=9, pan=-0.1)
FLUTE = Instrument("flute", _sines(1, 0.25, 0.2, 0.04, 0.05), 29, 1, envelope=BREATHED, vibrato=6, pan=-0.1)
BELL = Instrument("bell", _sines(1, 0.1, 0, 0.3, 0, 0, 0.06), 44, 1, envelope=RUNG, struck=True, vibrato=2, pan=-0.1)

ROUND_BASS = Instrument("round bass", _sines(1, 0.3, -0.16, 0.08, 0.06), 34, 1, envelope=PUNCHED)
BUZZ_BASS = Instrument("buzz bass", _sines(1.3, *(0.9**n / n for n in range(2, 20))), 40, 1, envelope=PUNCHED)

CHIP = Instrument("chip", _pulse(0.18), 26, 1, envelope=PLUCKED, struck=True, pan=-0.5)
HARP = Instrument("harp", _sines(1, 0.45, 0.22, 0.1, 0.04), 20, 1, envelope=RUNG, struck=True, pan=-0.45)

DRUMS = {
    "k": _drum("kick", 0.16, 50, lambda time, _: math.tanh(1.6 * _thump(time, 210, 48))),
    "s": _drum("snare", 0.17, 44, lambda time, noise: (noise + _thump(time, 300, 170) / 2) * math.exp(-11 * time)),
    "t": _drum("tom", 0.22, 32, lambda time, _: _thump(time, 220, 105) * math.exp(-6 * time), pan=-0.25),
    "h": _drum("hat", 0.05, 20, lambda time, noise: noise * math.exp(-40 * time), pan=0.35),
    "o": _drum("open hat", 0.16, 16, lambda time, noise: noise * math.exp(-8 * time), pan=0.35),
}
