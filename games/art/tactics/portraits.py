"""A face for everyone who speaks, turned a little to the right."""

from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.noise import smooth, tone
from ..kit.palette import CHROME
from ..kit.shapes import Shape, box, line, oval, polygon, rim, shifted, stroke

SIZE = 48
FAIR, BROWN = "ndPP7", "bnttd"
FACE = oval(25, 21, 11, 12) | polygon(14, 22, 36, 22, 35, 30, 29, 37, 25, 37, 17, 31)
SHOULDERS = oval(24, 50, 21, 13)
EYES = {
    "keen": "00000. 07iI0. .7ii6. .6II..",
    "wide": ".0000. 007i00 .7ii7. .7II6.",
    "narrow": "000... .0000. .7iI0. ..00..",
    "shut": "...... ...... 0...0. .000..",
}


def face(canvas: Canvas, skin: str, eyes: str, iris: str, mouth: str) -> Canvas:
    """Neck, head and features. `skin` has five colours and `iris` two."""
    canvas.fill(box(20, 32, 9, 8, 1), skin[1]).fill(box(20, 32, 9, 5), skin[0]).dome(
        oval(14, 25, 2.5, 3.5), skin[:3], 1
    )
    canvas.fill(FACE, skin[2]).fill(rim(FACE, -3, 2), skin[1]).fill(rim(FACE, 0, 1) | rim(FACE, 1, 0), skin[0])
    eye = grid(EYES[eyes].replace("i", iris[0]).replace("I", iris[1]))
    canvas.paste(eye, 18, 21).paste(eye.flipped() if eyes == "narrow" else eye, 28 if eyes == "narrow" else 29, 21)
    canvas.fill(line(27, 26, 28, 28) | {(27, 29)}, skin[1]).dot(28, 29, skin[0]).dot(26, 27, skin[4])
    return canvas.paste(grid(mouth), 23, 31)


def hair(canvas: Canvas, shape: Shape, ramp: str) -> Canvas:
    """Locks in four colours, with strands that fan out from the crown."""
    canvas.swap(shifted(shape, 0, 2) - shape, "Pt", "dn").dome(shape, ramp, 3, ramp[0])
    strands = {(x, y) for x, y in shape if smooth((x - 24) * 14 / (y + 8) + 40, y / 12, 2) < 0.32}
    return canvas.swap(strands, ramp[1:], ramp[:-1])


def knight(canvas: Canvas) -> None:
    """Steady, in a plumed helm."""
    hair(canvas, stroke(6, 22, 5, 14, 4, 8, 9, 5, 20), "Rreo")
    canvas.dome(SHOULDERS, "NuUc", 4).paste(grid("..y.. yyYyy ..y.. ..o.."), 23, 43)
    face(canvas, FAIR, "keen", "uc", "n....n .nnnn.")
    hair(canvas, polygon(15, 14, 36, 14, 36, 21, 32, 17, 28, 20, 26, 17, 21, 19, 17, 23), "Bbnt")
    canvas.dome(
        oval(24, 17, 14, 13) & box(0, 0, SIZE, 15) | polygon(10, 14, 17, 14, 17, 27, 20, 34, 11, 31), CHROME, 4, "2"
    )
    canvas.bevel(box(10, 13, 29, 3), "oyY").bevel(box(26, 4, 3, 12), "oyY")
    for x in (7, 41):
        canvas.dome(oval(x, 45, 9, 8), CHROME, 4, "1")


def archer(canvas: Canvas) -> None:
    """Freckled and amused."""
    hair(canvas, oval(23, 23, 15, 14) | stroke(6, 12, 28, 8, 40), "bnoy")
    canvas.dome(SHOULDERS, "FTTa", 4).bevel(stroke(3, 15, 39, 30, 48), "Bbn")
    face(canvas, FAIR, "wide", "fG", "r.....r .r777r. ..rrr..").fill(
        {(19, 27), (21, 28), (22, 26), (32, 27), (33, 28)}, "t"
    )
    hair(canvas, polygon(12, 12, 38, 12, 38, 24, 34, 17, 30, 19, 28, 15, 22, 19, 19, 18, 15, 29, 12, 24), "nooy")
    canvas.dome(polygon(9, 15, 14, 5, 25, 2, 34, 7, 45, 14, 28, 13), "FTTaC", 3, "F").fill(
        line(11, 14, 28, 11, 42, 13), "F"
    )
    canvas.dome(polygon(17, 13, 8, 9, 3, 1, 13, 4), "reP7", 1, "R")


def mage(canvas: Canvas) -> None:
    """Silver-haired under a wide hat."""
    hair(canvas, oval(24, 28, 16, 17), "4567")
    canvas.dome(SHOULDERS, "NuUc", 4).bevel(stroke(2, 17, 39, 25, 46, 32, 39), "oyY")
    face(canvas, BROWN, "wide", "vp", "...... .Rrrr. ..ee..").ball(25, 45, 2.5, "TaC7")
    hair(canvas, polygon(11, 14, 38, 14, 39, 34, 35, 20, 27, 17, 18, 20, 15, 39, 11, 34), "5677")
    canvas.dome(oval(24, 13, 22, 4), "NuUc", 2, "1").dome(
        polygon(13, 12, 17, 2, 10, 0, 27, 0, 35, 12, 24, 13), "NuUc", 4, "N"
    )
    canvas.bevel(polygon(14, 8, 33, 8, 35, 12, 13, 12), "oyY")


def elder(canvas: Canvas) -> None:
    """All beard and eyebrows."""
    hair(canvas, oval(24, 26, 15, 10), "4567")
    canvas.dome(SHOULDERS, "Bbnt", 4)
    face(canvas, FAIR, "shut", "00", ".").fill(line(21, 14, 31, 14) | line(23, 16, 29, 16), "d").fill(
        oval(22, 11.5, 3, 1), "7"
    )
    hair(canvas, polygon(15, 26, 22, 30, 32, 30, 37, 26, 36, 38, 27, 48, 17, 39), "5677")
    canvas.fill(box(25, 33, 5, 2), "b").dome(stroke(3, 19, 34, 24, 31, 30, 31, 35, 34), "5677", 1)
    canvas.dome(oval(27.5, 27.5, 3, 2.5), "ndP7", 1).bevel(stroke(2, 17, 22, 23, 20) | stroke(2, 30, 20, 36, 22), "577")


def goblin(canvas: Canvas) -> None:
    """Mostly ears and teeth."""
    canvas.dome(SHOULDERS, "Bbnt", 4).dome(
        polygon(1, 12, 16, 20, 16, 30, 7, 25) | polygon(47, 13, 34, 20, 35, 29, 42, 24), "ghGl", 2
    )
    canvas.fill(polygon(5, 17, 14, 23, 13, 27), "n")
    face(canvas, "ghGGl", "narrow", "ey", ".").paste(
        grid("0...........0 .07007007070. ..0R7RR7R70.. ....00000...."), 20, 30
    )
    canvas.dome(polygon(25, 23, 34, 29, 26, 30), "ghGl", 1)
    canvas.dome(oval(25, 18, 13, 11) & box(0, 0, SIZE, 18) | stroke(3, 13, 14, 6, 7), "Rreo", 3, "R").ball(
        7, 27, 2, "oyY"
    )


def ogre(canvas: Canvas) -> None:
    """Horns, tusks and a heavy jaw."""
    canvas.dome(oval(24, 47, 25, 18), "Rreo", 5).dome(oval(5, 40, 10, 9), "23456", 4, "0")
    face(canvas, "Rreeo", "narrow", "0y", ".").dome(box(14, 29, 25, 12, 4), "Rreeo", 3)
    canvas.fill(line(19, 34, 34, 34), "0").bevel(stroke(3, 17, 18, 24, 20) | stroke(3, 29, 20, 35, 18), "Rro")
    for x in (18, 32):
        canvas.dome(polygon(x, 35, x + 1, 27, x + 4, 35), "567", 1, "R")
    canvas.dome(
        polygon(14, 16, 9, 9, 11, 1, 14, 8, 20, 11) | polygon(35, 16, 40, 9, 38, 1, 35, 8, 30, 11), "tds7", 2, "R"
    )


def skeleton(canvas: Canvas) -> None:
    """A skull in a hood."""
    canvas.dome(SHOULDERS | oval(24, 22, 17, 19), "RRreo", 4).fill(oval(26, 24, 13, 15), "0")
    canvas.dome(oval(26, 21, 11, 10) | box(20, 27, 13, 11, 2), "45677", 3).fill(line(27, 12, 25, 15, 27, 17), "4")
    for x in (21.5, 31.5):
        canvas.fill(oval(x, 23, 3.5), "0").paste(grid("eY re"), int(x), 22)
    canvas.paste(grid(".0. 000 0.0"), 25, 27).paste(grid("3.3.3.3.3.3 00000000000 .3.3.3.3.3."), 21, 32)


def warlock(canvas: Canvas) -> None:
    """Pale, crowned and pleased with himself."""
    canvas.dome(polygon(1, 22, 16, 34, 34, 34, 47, 22, 42, 46, 6, 46), "RRre", 3)
    hair(canvas, oval(24, 24, 15, 18), "0123")
    canvas.dome(SHOULDERS, "1Vvm", 4).bevel(stroke(2, 14, 40, 25, 46, 35, 40), "noy")
    face(canvas, "34556", "narrow", "re", "......1 111111. ..7.7..").fill(
        line(18, 18, 24, 21) | line(28, 21, 34, 18), "1"
    )
    hair(canvas, polygon(12, 10, 38, 10, 37, 22, 33, 15, 26, 19, 18, 15, 15, 32, 11, 26), "0123")
    crown = polygon(12, 15, 8, 1, 17, 9, 20, 4, 23, 9, 26, 0, 29, 9, 32, 4, 34, 9, 42, 1, 38, 15, 26, 13)
    canvas.dome(crown, "bnoyY", 2, "0").ball(26, 10.5, 2.4, "vmp7").ball(25, 45, 3, "vmp7")


def build(folder: Path) -> None:
    """Writes each portrait on a ground of its own colour."""
    grounds = {
        knight: "Nuu",
        archer: "Bbn",
        mage: "Vvm",
        elder: "Ffg",
        goblin: "1BR",
        ogre: "123",
        skeleton: "1VV",
        warlock: "0Vv",
    }
    for draw, ramp in grounds.items():
        bust, canvas = Canvas(SIZE, SIZE), Canvas(SIZE, SIZE)
        draw(bust)
        for x, y in canvas.area:
            canvas.dot(x, y, tone(ramp, y / 40, x, y, 1))
        canvas.paste(bust.outline()).save(folder / f"{draw.__name__}.png")
