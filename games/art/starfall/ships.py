"""The ships, built from mirrored plates. The player and the dart point up; the rest face down the screen."""

from ..kit.canvas import Canvas, grid
from ..kit.effects import flame
from ..kit.palette import BLUE, CHROME, GOLD, PURPLE, RED, STEEL
from ..kit.shapes import Shape, box, line, mirrored, oval, polar, polygon, shifted, stroke


class Ship(Canvas):
    """A canvas on which the left half of a part is enough."""

    def plate(self, half: Shape, ramp: str, depth: int = 1, seam: str = "1") -> None:
        """Adds a part and its twin, over what is there."""
        self.dome(mirrored(half, self.width), ramp, depth, seam)

    def mark(self, half: Shape, color: str) -> None:
        """Paints a detail and its twin."""
        self.fill(mirrored(half, self.width), color)

    def eye(self, x: float, y: float, radius: float, ramp: str) -> None:
        """Sets a lamp in a dark socket."""
        self.fill(oval(x, y, radius + 1), "0").ball(x, y, radius, ramp)


def player(phase: int, bank: int) -> Canvas:
    """The fighter, rolled to the right by 0, 1 or 2 steps, or to the left by as many."""
    ship = Ship(32, 36)
    ship.plate(box(4, 12, 2, 11), "3467")
    ship.plate(polygon(14, 12, 3, 21, 3, 26, 9, 23, 14, 24), "45677", 2)
    ship.swap(mirrored(polygon(7, 17, 2, 21, 2, 27, 5, 25), 32), "4567", "uUcC")
    ship.plate(box(10, 15, 4, 12, 1), BLUE)
    ship.plate(polygon(16, 2, 14, 6, 12.6, 15, 13, 24, 16, 27), "45677", 2, "2")
    ship.dome(oval(16, 14, 2, 4.5), "reoyY", 1, "2").dot(15, 12, "7")
    ship.mark({(15, 21), (15, 23)}, "U")
    ship.mark({(4, 11), (5, 11)}, "e")
    squeeze = 1 + 0.17 * abs(bank)
    rolled = ship.warped(lambda x, y: (int(16 + (x - 15.5) * squeeze), y - round((x - 15.5) * bank * 0.06)))
    if bank:
        rolled.swap(box(19 if bank > 0 else 0, 0, 13, 36), "7654CcU", "5443UUu")
    canvas = Canvas(32, 36)
    for side in (-1, 1):
        flame(16 + side * 4 / squeeze, 27, 3, (7, 10, 8)[phase], canvas, "uUC7")
    return canvas.paste(rolled.outline())


def dart(phase: int) -> Canvas:
    """Small and quick, with swept-forward wings."""
    ship = Ship(20, 20)
    ship.plate(polygon(9, 10, 5, 9, 3, 3, 1, 10, 4, 15, 9, 15), RED)
    ship.plate(polygon(10, 1, 8, 5, 7, 14, 10, 16), CHROME)
    ship.fill(box(9, 7, 2, 4), "1").fill(box(9, 8, 2, 2), "l").outline()
    return flame(10, 16, 3, 3 + phase % 2 * 2, ship)


def spinner(phase: int) -> Canvas:
    """A whirl of blades."""
    ship = Ship(24, 24)
    for blade in range(4):
        corners = ((3, -0.12), (9, -0.06), (11.4, 0.09), (7, 0.06), (3, 0.15))
        points = (polar(12, 12, reach, lead + (blade + phase / 4) / 4) for reach, lead in corners)
        ship.dome(polygon(*(value for point in points for value in point)), GOLD, 1)
    ship.ball(12, 12, 5.5, STEEL)
    ship.eye(12, 12, 2.6, "reP7")
    return ship.outline()


def weaver(phase: int) -> Canvas:
    """A moth of a machine, which flexes its wings."""
    flex = (0, 1, 2, 1)[phase]
    ship = Ship(30, 26)
    ship.plate(polygon(13, 12, 5 + flex, 14, 6 + flex, 23, 13, 17), "Vvmp", 2)
    ship.plate(polygon(13, 8, 3 + flex, 1 + flex, 1 + flex, 9, 6, 15, 13, 14), PURPLE, 2)
    ship.mark(oval(6.5 + flex, 8.5, 2.5), "V")
    ship.mark(box(6 + flex, 8, 1, 2), "y")
    ship.plate(line(13, 18, 11, 21, 13, 24), "567")
    ship.plate(oval(15, 11, 3, 8), STEEL, 2)
    ship.mark({(13, 7), (14, 7), (13, 10), (14, 10)}, "2")
    ship.eye(15, 17, 2.2, "TaC7")
    return ship.outline()


def gunship(phase: int) -> Canvas:
    """An armoured hull between two cannon."""
    ship = Ship(36, 32)
    ship.plate(box(5, 16, 3, 13), STEEL)
    ship.plate(polygon(16, 5, 4, 9, 4, 16, 16, 20), STEEL)
    ship.plate(box(2, 4, 8, 18, 2), "bntds", 2)
    ship.mark(box(3, 15, 6, 1) | box(3, 17, 6, 1), "r")
    ship.mark(box(4, 2, 4, 2), "oYye"[phase])
    ship.plate(polygon(18, 3, 13, 3, 11, 9, 12, 21, 16, 28, 18, 28), "bntds", 3)
    ship.mark(box(14, 7, 3, 1) | box(14, 9, 3, 1) | box(14, 11, 3, 1), "B")
    ship.eye(18, 19, 3.2, "reoY" if phase < 2 else "eoY7")
    return ship.outline()


def carrier(phase: int) -> Canvas:
    """A slow freighter, worth breaking open."""
    ship = Ship(52, 48)
    ship.plate(box(14, 3, 8, 10, 1), STEEL, 2)
    ship.mark(box(15, 1, 6, 2), "cC7C"[phase])
    ship.plate(box(6, 14, 20, 5) | box(6, 27, 20, 5), "1234")
    for top in (9, 24):
        ship.plate(box(2, top, 12, 14, 2), "Rreoy", 2)
        ship.mark({(x, y) for x, y in box(4, top + 3, 8, 8) if x % 3 != 1 and y % 3 == 0}, "R")
    ship.plate(polygon(26, 6, 19, 8, 15, 16, 15, 34, 19, 46, 22, 46, 22, 38, 26, 38), "234567", 3)
    ship.plate(box(21, 10, 5, 9, 1), "1234")
    ship.mark({(22, 12 + phase), (24, 15 - phase)}, "y")
    ship.mark(line(17, 31, 19, 33) | line(17, 34, 19, 36), "e")
    ship.eye(26, 27, 4.6, "TaC7" if phase < 2 else "aaC7")
    return ship.outline()


def boss(phase: int, armor: str, core: str) -> Canvas:
    """The flagship: wings, claws, four guns and a core that beats."""
    swing = (0, 1, 2, 1)[phase]
    ship = Ship(144, 100)
    for x, y in ((34, 8), (50, 4)):
        ship.plate(box(x, y, 11, 22, 2), STEEL, 3)
        ship.mark(box(x + 2, y - 2, 7, 2), core[1 + swing])
    ship.plate(polygon(64, 22, 26, 18, 10, 34, 14, 52, 40, 58, 64, 52), "11234", 2)
    for rib in range(5):
        ship.plate(stroke(2, 22 + rib * 7, 40, 20 + rib * 7, 54), "2345")
    for x, y in ((29, 50), (45, 56)):
        ship.plate(box(x, y, 4, 22), STEEL)
        ship.plate(box(x - 1, y + 18, 6, 5), CHROME)
        ship.plate(box(x - 3, y - 4, 10, 14, 2), armor, 2)
        ship.mark(box(x + 1, y + 1, 2, 4), core[2])
    ship.plate(shifted(polygon(8, 48, 4, 66, 9, 84, 20, 95, 16, 76, 19, 50), swing, 0), "234567", 3)
    for feather in range(4):
        x, y = 2 + feather * 14, 8 + feather * 2
        ship.plate(
            polygon(x, y - 6, x + 14, y + 8, x + 21, y + 22, x + 18, 47 - feather, x + 3, 58 - feather * 5),
            armor,
            3,
            "0",
        )
        ship.swap(
            mirrored(polygon(x + 9, y + 24, x + 21, y + 18, x + 18, 47 - feather, x + 3, 58 - feather * 5), 144),
            armor,
            "0" + armor[:4],
        )
        ship.mark(line(x + 6, y + 12, x + 7, y + 28), armor[0])
        ship.mark(box(x + 11, y + 21, 2, 5), core[3 if feather == phase else 1])
    ship.plate(polygon(60, 62, 56, 78, 66, 96, 65, 78, 70, 66), "noyY7", 2)
    ship.plate(polygon(72, 8, 62, 11, 53, 30, 53, 58, 63, 76, 72, 80), STEEL, 5, "0")
    ship.plate(polygon(72, 12, 65, 14, 59, 28, 66, 33, 72, 30), armor, 2)
    for row in range(3):
        ship.mark(box(64 + row, 66 + row * 3, 7 - row, 1), "1")
    ship.mark(line(63, 24, 68, 27) | line(63, 25, 68, 28), core[3])
    ship.plate(oval(72, 49, 14), "bnoyY", 2, "0")
    ship.eye(72, 49, 9 + swing / 2, core + "7")
    return ship.paste(grid(".77 77. 7.."), 66, 43).outline()
