"""The tunes, by game and file name. Most are a theme, a contrast, and the theme again in two voices."""

from dataclasses import replace

from .band import BELL, BRASS, BUZZ_BASS, CHIP, FLUTE, HARP, REED, ROUND_BASS, SAW, SQUARE
from .score import Section, Tune


def _tanks() -> Tune:
    """A march in D minor."""
    theme = Section(
        chords="Dm Dm Bb C Dm Dm Gm A",
        melody="""D5:3 D5:1 A4:2 D5 F5:4 E5:2 D5 | A5:6 G5:2 F5 E5 D5:4 | F5:3 F5:1 D5:2 F5 Bb5:4 A5:2 F5 |
            G5:6 E5:2 C5:4 r | D5:3 D5:1 A4:2 D5 F5:4 E5:2 D5 | A5:6 G5:2 F5 G5 A5:4 |
            Bb5:3 A5:1 G5:2 F5 G5:4 D5 | E5:6 C#5:2 A4:4 r""",
        bass="1-111-1-1-115-8-",
        arpeggio="..x.",
        drums="k...s..sk.k.s.ss",
        hats="h.",
        fill="s.sss.ss",
    )
    contrast = Section(
        chords="F C Gm Dm Bb F Gm A",
        melody="""A5:8 C6:4 A5 | G5:6 E5:2 G5:8 | Bb5:6 A5:2 G5:4 Bb5 | A5:6 F5:2 D5:8 | F5:4 Bb5 D6:6 C6:2 |
            C6:4 A5 F5:6 A5:2 | G5:3 G5:1 Bb5:2 G5 D6:4 Bb5 | A5:4 E5:2 G5 F5 E5 C#5:4""",
        bass="1..-1.5.8..-5.1.",
        arpeggio="1358a853",
        drums="k.....k.s.....k.",
        hats="h.h.h.o.",
        fill="ssttsstt",
    )
    return Tune("Iron Column", 132, BRASS, BUZZ_BASS, CHIP, (theme, contrast, replace(theme, harmony=True)))


def _rocks() -> Tune:
    """Drifting, in E minor, over a heartbeat."""
    theme = Section(
        chords="Em Em C D Em Em Am Bm",
        melody="""B4:3 E5 G5:2 F#5:6 E5:2 | B5:10 r:2 A5 G5 | E5:3 G5 B5:2 A5:6 G5:2 | F#5:6 D5:2 A4:6 r:2 |
            B4:3 E5 G5:2 F#5:6 E5:2 | B5:6 D6:2 B5:4 A5:2 G5 | A5:3 E5 C5:2 E5:4 G5 | F#5:12 r:4""",
        bass="1.-1.-1-",
        arpeggio="158158a8",
        drums="k..k....s.......",
        hats="..h.",
        fill="t.tt",
    )
    contrast = Section(
        chords="C G D Em C G Am B",
        melody="""G5:2 E5 G5 C6:6 B5:2 G5 | B5:6 G5:2 D5:8 | F#5:2 D5 F#5 A5:6 G5:2 F#5 | G5:6 E5:2 B4:8 |
            G5:2 E5 G5 C6:6 B5:2 C6 | D6:6 B5:2 G5:8 | C6:3 B5 A5:2 E5:4 A5 | B5:6 F#5:2 D#5:4 r""",
        bass="1-8-",
        arpeggio="x..x..x.",
        drums="k...s...",
        hats="h.o.h.hh",
        fill="s.ss",
    )
    again = replace(theme, drums="k..ks...k.k.s...", hats="h.hh", harmony=True)
    return Tune("Slow Orbit", 116, SQUARE, ROUND_BASS, CHIP, (theme, contrast, again))


def _skyway() -> Tune:
    """Bright and syncopated, in D major."""
    theme = Section(
        chords="D A Bm G D A G A",
        melody="""F#5:2 A5 D6:3 C#6 A5:2 F#5:4 | E5:2 A5 C#6:3 B5 A5:2 E5:4 | D5:2 F#5 B5:3 A5 F#5:2 D5 F#5 |
            G5:6 A5:2 B5:6 r:2 | F#5:2 A5 D6:3 C#6 A5:2 F#5:4 | E5:2 A5 C#6:3 D6 E6:2 C#6:4 |
            D6:3 B5 G5:2 B5:3 D6 B5:2 | A5:12 r:4""",
        bass="1.-18-1.-1.-8-5-",
        arpeggio="..x...x..x..x.x.",
        drums="k...s..k..k.s...",
        hats="h.h.h.hh",
        fill="s.ss",
    )
    contrast = Section(
        chords="G A F#m Bm Em F#m G A",
        melody="""B5:6 A5:2 G5:4 D5 | C#6:6 B5:2 A5:4 E5 | A5:3 A5 B5:2 C#6:4 A5 | D6:6 C#6:2 B5:8 |
            G5:3 G5 A5:2 B5:4 G5 | A5:3 A5 B5:2 C#6:4 A5 | B5:3 B5 C#6:2 D6:4 B5 | E6:6 C#6:2 A5 G5 F#5 E5""",
        bass="1-8-",
        arpeggio="1358",
        drums="k...s...",
        hats="h.o.",
        fill="s.s.sstt",
    )
    return Tune("Tailwind", 144, REED, ROUND_BASS, CHIP, (theme, contrast, replace(theme, harmony=True)))


def _starfall() -> Tune:
    """Driving, in A minor."""
    theme = Section(
        chords="Am Am F G Am Am F E",
        melody="""A4:2 C5 E5 A5:4 G5:2 E5 G5 | A5:3 B5 C6:2 B5 A5 E5:4 | F5:3 A5 C6:4 A5:2 F5 A5 | B5:3 G5 D5:6 r:4 |
            A4:2 C5 E5 A5:4 G5:2 E5 G5 | A5:3 B5 C6:2 D6 E6:6 | D6:3 C6 A5:2 F5:3 A5 C6:2 | B5:8 G#5:4 E5""",
        bass="1-118-11",
        arpeggio="858a",
        drums="k...s...k.k.s...",
        hats="h.hh",
        fill="ssss",
    )
    contrast = Section(
        chords="F G Em Am Dm G C E",
        melody="""C6:6 A5:6 C6:4 | D6:6 B5:6 G5:4 | B5:6 G5:6 B5:4 | C6:4 B5:2 A5:10 | F5:3 A5 D6:6 C6:2 A5 |
            G5:3 B5 D6:6 C6:2 D6 | E6:6 C6:6 G5:4 | G#5:2 A5 B5 D6 B5:1 A5 G#5 F5 E5:4""",
        bass="1-8-",
        arpeggio="x..x..x.",
        drums="k...s..k",
        hats="h.o.",
        fill="ssttsstt",
    )
    sections = (theme, contrast, replace(theme, harmony=True), replace(contrast, arpeggio="1358ab85", harmony=True))
    return Tune("Meteor Run", 156, BRASS, BUZZ_BASS, CHIP, sections)


def _boss() -> Tune:
    """In C minor, leaning on the semitone above."""
    theme = Section(
        chords="Cm Cm Db Cm Cm Cm Ab G",
        melody="""C5:2 C5 G5 C5 F#5 G5 Eb5 C5 | Eb5:3 D5 C5:2 G4:6 r:2 | Db5:2 Db5 Ab5 Db5 G5 Ab5 F5 Db5 |
            Eb5:3 D5 C5:8 r:2 | C5:2 C5 G5 C5 F#5 G5 C6 G5 | Eb6:3 D6 C6:2 G5:6 r:2 | Ab5:3 C6 Eb6:2 C6:3 Ab5 Eb5:2 |
            D5:2 G5 B5 D6 B5:1 Ab5 G5 F5 Eb5:2 D5""",
        bass="11811811",
        arpeggio="x..x..x.",
        drums="k.k.s..kk.k.s.k.",
        hats="h.",
        fill="sstt",
    )
    contrast = Section(
        chords="Fm Fm Cm Cm Db Db G G",
        melody="""C6:12 Ab5:2 Bb5 | C6:4 Db6 C6 Ab5 | G5:12 Eb5:2 F5 | G5:4 Ab5 G5 Eb5 | F5:6 Ab5 Db6:4 |
            F6:6 Eb6 Db6:4 | D6:3 B5 G5:2 D6:3 B5 G5:2 | G5:1 Ab5 G5 Ab5 G5 Ab5 G5 Ab5 B5:4 r""",
        bass="1-11",
        arpeggio="b8a585a8",
        drums="k.s.",
        hats="hho.",
        fill="ssssttss",
    )
    return Tune("Dreadnought", 172, SAW, BUZZ_BASS, CHIP, (theme, contrast, replace(theme, harmony=True)))


def _tactics() -> Tune:
    """Stately, in G Dorian."""
    theme = Section(
        chords="Gm F Gm Dm Bb C Dm D",
        melody="""G4:2 A4 Bb4:3 C5:1 D5:4 G5 | F5:3 E5:1 F5:2 C5 A4:6 C5:2 | D5:4 G5:3 A5:1 Bb5:4 A5:2 G5 |
            A5:6 F5:2 D5:6 r:2 | F5:4 Bb5:3 A5:1 F5:4 D5 | E5:4 G5:3 F5:1 E5:4 C5 | D5:3 E5:1 F5:2 G5 A5:4 F5:2 E5 |
            F#5:4 A5:2 F#5 D5:6 r:2""",
        bass="1....-1-5....-5-",
        arpeggio="1.5.8.5.a.5.8.5.",
        drums="k.....t.k...t.tt",
        hats="....h...",
        fill="s.ss",
    )
    contrast = Section(
        chords="Eb Bb F Gm Eb Bb Cm D",
        melody="""G5:6 Bb5:2 Bb5:4 G5 | F5:6 D5:2 F5:8 | A5:6 C6:2 C6:4 A5 | Bb5:3 A5:1 G5:2 F5 G5:8 |
            G5:4 Bb5 Eb6:6 D6:2 | D6:4 Bb5 F5:6 G5:2 | Eb5:4 G5 C6:3 Bb5:1 A5:2 G5 | A5:8 F#5:4 D5:2 r""",
        bass="1..-1.5.",
        arpeggio="1358a853",
        drums="k...s.ssk.k.s...",
        hats="h.",
        fill="s.tt",
        harmony=True,
    )
    return Tune("The Ford", 100, FLUTE, ROUND_BASS, HARP, (theme, contrast))


def _hollow() -> Tune:
    """Quiet, in B minor, like water dripping."""
    theme = Section(
        chords="Bm G D A Bm G Em F#",
        melody="""F#5:4 B5 C#6:2 D6:6 | B5:6 A5:2 F#5:8 | A5:4 F#5 E5:2 D5:6 | E5:12 C#5:4 | F#5:4 B5 C#6:2 D6:6 |
            E6:4 D6:2 B5:10 | G5:4 B5 A5:2 G5 E5:4 | F#5:16""",
        bass="1..........-5..-",
        arpeggio="1.5.8.5.a...8.5.",
        drums="k.........t.....",
        hats="....h.......h..h",
    )
    contrast = Section(
        chords="G A F#m Bm G D Em F#",
        melody="""D6:6 B5:2 G5:4 B5 | C#6:6 A5:2 E5:8 | F#5:2 A5 C#6:4 E6 C#6 | D6:6 C#6:2 B5:8 |
            B5:2 D6 F#6:6 E6:2 D6:4 | A5:6 F#5:2 D6:8 | B5:4 G5 E5 G5:2 B5 | A#5:8 C#6:4 A#5""",
        bass="1....-1.5....-8.",
        arpeggio="1.58.5a.",
        drums="k.....k.t.......",
        hats="..h.",
        harmony=True,
    )
    return Tune("Under the Roots", 84, BELL, replace(ROUND_BASS, volume=24), HARP, (theme, contrast))


def _burrow(*voices: str) -> Tune:
    """Creeping, in F minor. At this tempo a row is a whole number of samples at the usual rates."""
    theme = Section(
        chords="Fm Fm Db Eb Fm Fm Bbm C",
        melody="""F5:2 r C5 F5 Ab5:3 G5:1 F5:4 | C6:6 Bb5:2 Ab5 G5 F5:4 | F5:2 r Db5 F5 Ab5:3 Bb5:1 Ab5:4 |
            G5:6 Eb5:2 Bb4:6 r:2 | F5:2 r C5 F5 Ab5:3 G5:1 F5:4 | C6:4 Eb6 C6:2 Bb5 Ab5:4 |
            Bb5:3 Db6 F5:2 Bb5:4 Ab5 | G5:6 E5:2 C5:6 r:2""",
        bass="1..1.-5.1..1.-8-",
        arpeggio="1.5.3.8.5.3.a.8.",
        drums="k..k..s.k.k...s.",
        hats="h.hh",
        fill="tstt",
    )
    contrast = Section(
        chords="Db Ab Eb Fm Db Ab Bbm C",
        melody="""Ab5:6 F5:2 Db6:8 | C6:6 Ab5:2 Eb5:8 | G5:3 Bb5 Eb6:2 Db6:4 Bb5 | C6:4 Ab5 F5:6 r:2 |
            F5:3 Ab5 Db6:2 F6:6 Eb6:2 | Eb6:4 C6 Ab5:6 C6:2 | Db6:3 C6 Bb5:2 F5:4 Bb5 | C6:4 G5:2 Bb5 Ab5 G5 E5:4""",
        bass="1.-1.-5-",
        arpeggio="1358a853",
        drums="k.k.s..kk...s.k.",
        hats="h.o.",
        fill="ssttsstt",
        harmony=True,
    )
    return Tune("Down and Down", 125, REED, ROUND_BASS, HARP, (theme, contrast), voices)


TUNES = {
    ("tanks", "music"): _tanks(),
    ("rocks", "music"): _rocks(),
    ("skyway", "music"): _skyway(),
    ("starfall", "music"): _starfall(),
    ("starfall", "boss"): _boss(),
    ("tactics", "music"): _tactics(),
    ("hollow", "music"): _hollow(),
    ("burrow", "music"): _burrow("bass", "arpeggio"),
    ("burrow", "stems/drums"): _burrow("drums", "hats"),
    ("burrow", "stems/lead"): _burrow("lead", "echo", "second"),
}
