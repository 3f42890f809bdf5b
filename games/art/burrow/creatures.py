"""The moles, their friends and the bugs. All face right."""

from collections.abc import Callable
from pathlib import Path

from ..kit.canvas import Canvas, grid
from ..kit.noise import tone
from ..kit.palette import BLUE, GOLD, GREEN, PURPLE, RED, TEAL
from ..kit.shapes import box, line, oval, polygon
from ..kit.sheet import Clip, save_sheet


def mole(helmet: str, stride: int = 0, bob: int = 0, reach: int = 0) -> Canvas:
    """A mole in a miner's helmet."""
    canvas = Canvas(20, 20).fill(box(6 + stride, 16, 3, 2) | box(11 - stride, 16, 3, 2), "p")
    canvas.dome(oval(9.5, 11 + bob, 5.5, 6) | polygon(12, 7 + bob, 18, 10 + bob, 12, 12 + bob), "2345", 3)
    canvas.fill(box(16, 9 + bob, 2, 2), "p").fill(box(12, 8 + bob, 1, 2), "0")
    canvas.dome(oval(9.5, 7 + bob, 5.5, 5) & box(0, 0, 20, 7 + bob), helmet[1:], 2)
    canvas.fill(line(4, 7 + bob, 15, 7 + bob) - box(11, 0, 3, 20), helmet[0]).paste(grid("Y7 yY"), 13, 3 + bob)
    return canvas.paste(grid("PP7 pp. pP7"), 11 + reach, 12 + bob - reach // 2).outline()


def legs(canvas: Canvas, step: int, xs: range, top: int, color: str) -> Canvas:
    """Legs in mid stride."""
    for leg, x in enumerate(xs):
        canvas.fill(line(x, top, x + (-1, 0, 1, 0)[(step + leg * 2) % 4], top + 3), color)
    return canvas


def grub(step: int) -> Canvas:
    """A fat larva that humps along."""
    canvas, hump = Canvas(14, 12), (0, 1, 2, 1)[step]
    canvas.ball(3.5 + hump / 2, 8, 2.6, "ntsY").ball(6.5, 7.5 - hump, 3, "ntsY7").ball(10, 7.5, 3, "bnoy")
    return canvas.dot(11, 7, "0").outline()


def ant(step: int) -> Canvas:
    """A quick red ant."""
    canvas = legs(Canvas(16, 14), step, range(5, 11, 2), 8, "r")
    canvas.ball(4, 6.5, 3, RED).ball(8, 7.5, 2, RED).ball(11.5, 6 + step % 2, 2.6, RED)
    return canvas.fill(line(12, 3, 14, 1 + step % 2), "o").dot(12, 6, "Y").outline()


def beetle(step: int) -> Canvas:
    """A heavy beetle with a horn."""
    canvas = legs(Canvas(24, 20), step, range(6, 16, 4), 14, "5").dome(oval(17, 12, 3.5, 3), "1234", 2)
    canvas.dome(oval(10, 12 + step % 2, 8, 8) & box(0, 0, 24, 15), BLUE, 4, "0").swap(line(9, 4, 8, 15), BLUE, "NNNuU")
    return canvas.fill(line(19, 11, 22, 7), "s").dot(18, 11, "e").outline()


def spitter(step: int) -> Canvas:
    """A green aphid with a sac of acid."""
    canvas = legs(Canvas(18, 18), step, range(6, 13, 3), 12, "g").ball(7, 8, 5 + step % 2 / 2, GREEN)
    return canvas.ball(13, 11, 3, TEAL).fill(box(15, 11, 2, 1), "l").dot(13, 10, "7").outline()


def queen(step: int) -> Canvas:
    """The mother of them all."""
    canvas, bob = legs(Canvas(48, 40), step, range(20, 38, 4), 32, "m"), step % 2
    belly = oval(16, 23, 14 + bob / 2, 11)
    canvas.dome(belly, "VmpP7", 6, "0")
    for x in (9, 15, 21):
        canvas.swap(line(x, 12, x - 2, 23, x, 34), "mpP7", "Vmpp")
    canvas.dome(oval(30, 25, 7, 8), PURPLE, 4, "0").dome(oval(38, 17 + bob, 7, 6.5), PURPLE, 4, "0")
    canvas.paste(grid("Y..Y..Y y.yYy.o yyyeyyo ooooonn"), 34, 7 + bob).paste(grid("eY.eY re.re"), 38, 15 + bob)
    return canvas.fill(line(42, 22, 45, 25 + bob, 43, 27) | line(38, 23, 39, 27), "s").outline()


def elder(bob: int) -> Canvas:
    """An old badger in a shawl."""
    canvas = Canvas(24, 26).dome(oval(11, 20, 8, 9) & box(0, 0, 24, 24), "VvmP", 3)
    head = oval(12, 9 + bob, 6, 5) | polygon(14, 6 + bob, 21, 11 + bob, 14, 14 + bob)
    canvas.dome(head, "4567", 2, "0").fill(head & polygon(6, 5 + bob, 20, 10 + bob, 6, 9 + bob), "1")
    canvas.dot(14, 8 + bob, "Y").fill(box(19, 10 + bob, 2, 2), "0").fill(box(7, 3 + bob, 2, 2), "5")
    return canvas.fill(line(20, 15, 20, 23), "t").outline()


def elder_portrait() -> Canvas:
    """The badger, close to."""
    face = oval(20, 19, 14, 12) | polygon(9, 24, 31, 24, 20, 36)
    bust = Canvas(40, 40).dome(oval(20, 43, 19, 13), "VvmP", 4).ball(8, 9, 4, "1256").ball(32, 9, 4, "1256")
    bust.dome(face, "4567", 4, "0").fill(
        face & (polygon(8, 6, 16, 6, 18, 31, 13, 27) | polygon(32, 6, 24, 6, 22, 31, 27, 27)), "1"
    )
    bust.paste(grid("Y7 yY"), 13, 18).paste(grid("7Y Yy"), 25, 18).ball(20, 32, 2.8, "0123").outline()
    canvas = Canvas(40, 40)
    return canvas.paint(canvas.area, lambda x, y: tone("Bbn", (x + y) / 90, x, y, 1)).paste(bust)


def trader(bob: int) -> Canvas:
    """A snail whose shell is her shop."""
    canvas = Canvas(28, 24).dome(box(3, 18, 21, 4, 1) | oval(21, 15 + bob, 3.5, 5), TEAL, 2).ball(11, 12, 8, GOLD)
    canvas.fill(line(11, 12, 13, 11, 13, 15, 8, 15, 7, 10, 11, 7, 16, 9), "b")
    for x in (20, 23):
        canvas.fill(line(x, 11 + bob, x, 7 + bob), "a").paste(grid("77 70"), x - 1, 5 + bob)
    return canvas.outline()


def build(folder: Path) -> None:
    """Writes their sheets and the portrait."""
    for name, helmet in (("mole1", GOLD), ("mole2", TEAL)):
        rest = mole(helmet)
        save_sheet(
            folder / name,
            (10, 13),
            idle=Clip([rest, mole(helmet, bob=1)], 30),
            walk=Clip([mole(helmet, 2), mole(helmet, 0, -1), mole(helmet, -2), rest], 5),
            dig=Clip([mole(helmet, 1, 0, 4), mole(helmet, -1, 1, 1)], 4),
            down=Clip([rest.turned().turned()]),
        )
    bugs: dict[Callable[[int], Canvas], tuple[int, int]] = {
        grub: (7, 7),
        ant: (8, 7),
        beetle: (12, 11),
        spitter: (9, 10),
        queen: (24, 24),
    }
    for bug, pivot in bugs.items():
        save_sheet(folder / bug.__name__, pivot, walk=Clip([bug(step) for step in range(4)], 6))
    save_sheet(folder / "elder", (12, 18), idle=Clip([elder(0), elder(1)], 40))
    save_sheet(folder / "trader", (14, 16), idle=Clip([trader(0), trader(1)], 30))
    elder_portrait().save(folder / "elder_portrait.png")
