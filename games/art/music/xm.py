"""Writes FastTracker 2 modules, which any tracker opens."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

MIDDLE_C = 49
KEY_OFF = 97
ROWS_IN_A_PATTERN = 64
TICKS_IN_A_ROW = 6
BASE_RATE = 8363
"""The samples a second at which an instrument plays middle C, if it is not shifted by octaves."""


@dataclass(frozen=True)
class Instrument:
    """One sample, and how its notes begin and end."""

    name: str
    wave: tuple[float, ...]
    volume: int
    """From 0 to 64."""
    octaves: int = 0
    looped: bool = True
    envelope: tuple[tuple[int, int], ...] = ()
    """Ticks and levels from 0 to 64. A held note waits at the last point but one, unless the instrument is struck."""
    struck: bool = False
    vibrato: int = 0
    pan: float = 0.0


@dataclass(frozen=True)
class Cell:
    """What one channel does on one row."""

    note: int
    instrument: Instrument | None = None
    strength: float = 1.0
    chord: int = 0
    """The `0xy` effect: two intervals that alternate with the note, tick by tick."""


Row = Sequence[Cell | None]


def module(title: str, tempo: int, rows: Sequence[Row]) -> bytes:
    """A module that plays `rows`, four to the beat, and starts again."""
    instruments = list(dict.fromkeys(cell.instrument for row in rows for cell in row if cell and cell.instrument))
    starts = range(0, len(rows), ROWS_IN_A_PATTERN)
    played = [_pattern(rows[start : start + ROWS_IN_A_PATTERN], instruments) for start in starts]
    patterns = list(dict.fromkeys(played))
    order = bytes(patterns.index(pattern) for pattern in played)
    signature = struct.pack("<17s20sB20sH", b"Extended Module: ", title.encode(), 0x1A, b"blitpunk", 0x0104)
    restart, linear_pitch = 0, 1
    counts = (len(order), restart, len(rows[0]), len(patterns), len(instruments))
    header = struct.pack("<I8H256s", 276, *counts, linear_pitch, TICKS_IN_A_ROW, tempo, order)
    return b"".join([signature, header, *patterns, *map(_instrument, instruments)])


def _pattern(rows: Sequence[Row], instruments: list[Instrument]) -> bytes:
    cells = b"".join(_cell(cell, instruments) for row in rows for cell in row)
    return struct.pack("<IBHH", 9, 0, len(rows), len(cells)) + cells


def _cell(cell: Cell | None, instruments: list[Instrument]) -> bytes:
    """A byte whose bits say which of the five columns are set, and then those."""
    columns = [0] * 5
    if cell:
        columns[0], columns[4] = cell.note, cell.chord
    if cell and cell.instrument:
        columns[1] = instruments.index(cell.instrument) + 1
        columns[2] = 0 if cell.strength == 1 else 0x10 + round(cell.instrument.volume * cell.strength)
    return bytes([0x80 | sum(1 << bit for bit, value in enumerate(columns) if value), *filter(None, columns)])


def _instrument(instrument: Instrument) -> bytes:
    name, points, length = instrument.name.encode(), instrument.envelope, len(instrument.wave)
    envelope = b"".join(struct.pack("<HH", *point) for point in points)
    envelope_flags = 0 if not points else 1 if instrument.struck else 3
    vibrato_sweep, vibrato_rate = 24, 28
    levels = [round(level * 127) for level in instrument.wave]
    return b"".join(
        [
            struct.pack("<I22sBHI96x48s48x", 263, name, 0, 1, 40, envelope),
            struct.pack("<BxB5xBx", len(points), max(len(points) - 2, 0), envelope_flags),
            struct.pack("<xBBB24x", vibrato_sweep, instrument.vibrato, vibrato_rate),
            struct.pack("<IIIBxB", length, 0, length * instrument.looped, instrument.volume, instrument.looped),
            struct.pack("<Bbx22s", round(128 + instrument.pan * 127), 12 * instrument.octaves, name),
            bytes((level - before) % 256 for before, level in zip([0, *levels], levels, strict=False)),
        ]
    )
