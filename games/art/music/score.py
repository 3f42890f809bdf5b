"""Turns a melody, chords and a few figures into the rows of a module. A row is a sixteenth note."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .band import DRUMS
from .xm import KEY_OFF, MIDDLE_C, Cell, Instrument, module

BAR = 16
ECHO_ROWS = 3
LOWEST_BASS = "A1"
LOWEST_ARPEGGIO = "F3"
VOICES = ("lead", "echo", "second", "bass", "arpeggio", "drums", "hats")

Track = list[Cell | None]


@dataclass(frozen=True)
class Section:
    """Some bars. A figure has a character a row, and repeats; `.` holds and `-` ends a note."""

    chords: str
    """One a bar: `Dm Bb C`."""
    melody: str
    """`D5:3 F#5:1 r:4 | …`: notes or rests, each with its rows if they differ from those of the one before."""
    bass: str
    """A figure of chord tones: `1`, `3`, `5`, and the same an octave up, `8`, `a`, `b`."""
    arpeggio: str
    """The same, or `x` for the whole chord as a fast trill."""
    drums: str
    """A figure of `k`ick, `s`nare and `t`om."""
    hats: str
    """A figure of `h` and `o`pen."""
    fill: str = ""
    """The drums that end the last bar."""
    harmony: bool = False
    """Whether a second voice sings under the melody."""


@dataclass(frozen=True)
class Tune:
    """Sections in order, and who plays them."""

    title: str
    tempo: int
    lead: Instrument
    bass: Instrument
    arpeggio: Instrument
    sections: tuple[Section, ...]
    voices: tuple[str, ...] = VOICES
    """Those that play. A stem is the same tune with other voices."""


def arrange(tune: Tune) -> bytes:
    """The tune as a module."""
    parts = zip(*(_tracks(tune, section) for section in tune.sections), strict=True)
    lead, *others = ([cell for track in part for cell in track] for part in parts)
    far_lead = replace(tune.lead, name="echo", pan=0.7)
    echo = [Cell(cell.note, far_lead, 0.28) if cell and cell.instrument else cell for cell in lead]
    tracks = [lead, echo[-ECHO_ROWS:] + echo[:-ECHO_ROWS], *others]
    tracks = [track for voice, track in zip(VOICES, tracks, strict=True) if voice in tune.voices]
    # Trackers expect an even number of channels.
    tracks += [[None] * len(lead)] * (len(tracks) % 2)
    return module(tune.title, tune.tempo, list(zip(*tracks, strict=True)))


def _tracks(tune: Tune, section: Section) -> list[Track]:
    chords = [chord for chord in section.chords.split() for _ in range(BAR)]
    lead = list(_melody(section.melody, tune.lead))
    second = [_under(cell, chord) for cell, chord in zip(lead, chords, strict=True)]
    drums = _repeated(section.drums, len(chords) - len(section.fill)) + section.fill
    return [
        lead,
        second if section.harmony else [Cell(KEY_OFF), *[None] * (len(chords) - 1)],
        list(_figure(section.bass, chords, tune.bass, LOWEST_BASS)),
        list(_figure(section.arpeggio, chords, tune.arpeggio, LOWEST_ARPEGGIO)),
        _beat(drums),
        _beat(_repeated(section.hats, len(chords))),
    ]


def _note(name: str) -> int:
    letter, accidental, octave = name[0], name[1:-1], int(name[-1])
    return MIDDLE_C + 12 * (octave - 4) + "C.D.EF.G.A.B".index(letter) + {"": 0, "#": 1, "b": -1}[accidental]


def _triad(chord: str, lowest: str) -> tuple[int, int, int]:
    """The chord's root, third and fifth, with the root in the octave that starts at `lowest`."""
    root = _note(lowest) + (_note(chord.removesuffix("m") + "4") - _note(lowest)) % 12
    return root, root + (3 if chord.endswith("m") else 4), root + 7


def _repeated(figure: str, rows: int) -> str:
    return (figure * rows)[:rows]


def _melody(melody: str, lead: Instrument) -> Iterator[Cell | None]:
    rows = 1
    for bar in melody.split("|"):
        cells: Track = []
        for word in bar.split():
            name, _, length = word.partition(":")
            rows = int(length or rows)
            cells += [Cell(KEY_OFF) if name == "r" else Cell(_note(name), lead), *[None] * (rows - 1)]
        if len(cells) != BAR:
            raise ValueError(f"the bar `{bar.strip()}` has {len(cells)} rows, not {BAR}")
        yield from cells


def _under(cell: Cell | None, chord: str) -> Cell | None:
    """The nearest chord tone that is a third or more below."""
    if not cell or not cell.instrument:
        return cell
    note = max(cell.note - 3 - (cell.note - 3 - tone) % 12 for tone in _triad(chord, "C4"))
    return replace(cell, note=note, strength=0.45)


def _figure(figure: str, chords: list[str], instrument: Instrument, lowest: str) -> Iterator[Cell | None]:
    trill = 0
    for row, (sign, chord) in enumerate(zip(_repeated(figure, len(chords)), chords, strict=True)):
        root, third, _ = triad = _triad(chord, lowest)
        if sign == ".":
            yield Cell(0, chord=trill) if trill else None
            continue
        trill = (third - root) << 4 | 7 if sign == "x" else 0
        if sign == "-":
            yield Cell(KEY_OFF)
        else:
            octave, tone = divmod("1358ab".index("8" if trill else sign), 3)
            yield Cell(triad[tone] + 12 * octave, instrument, _accent(row), trill)


def _beat(figure: str) -> Track:
    return [None if sign == "." else Cell(MIDDLE_C, DRUMS[sign], _accent(row)) for row, sign in enumerate(figure)]


def _accent(row: int) -> float:
    """Notes on the beat are the strongest, and those between eighths the weakest."""
    return (1.0, 0.7, 0.88, 0.7)[row % 4]
