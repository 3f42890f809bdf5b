"""The six battlefields, laid out in cells."""

from dataclasses import dataclass, field
from functools import cached_property

from ..kit.noise import smooth
from ..kit.shapes import SIDES, Point, Shape, box, cells, line, mirrored, oval, shifted, shrunk, swept


@dataclass
class Plan:
    """What stands where. Things are placed on the corners between cells, so that they sit in the middle of lanes."""

    title: str
    landscape: str
    width: int
    height: int
    things: dict[str, list[Point]]
    """Places by class, or by kind for pickups."""
    walls: Shape = field(default_factory=set)
    growth: Shape = field(default_factory=set)
    bricks: Shape = field(default_factory=set)
    stores: Shape = field(default_factory=set)
    water: Shape = field(default_factory=set)
    bridges: Shape = field(default_factory=set)
    roads: Shape = field(default_factory=set)

    def __post_init__(self) -> None:
        self.walls |= ring(0, 0, self.width, self.height)
        self.water -= self.bridges
        self.growth -= self.walls | self.water | self.roads
        self._check_room()

    @cached_property
    def patches(self) -> Shape:
        """Where the ground changes colour: under woods, and here and there."""
        if self.landscape == "fortress":
            return set()
        seeds = {(x, y) for x, y in cells(self.width, self.height) if smooth(x / 4, y / 3, self.width) > 0.7}
        return swept(seeds | self.growth, box(0, 0, 2, 2)) - self.roads

    def _check_room(self) -> None:
        """Refuses a plan with something in a wall, or that lanes two cells wide do not lead to."""
        fixed = self.walls | self.growth | self.water
        lanes = shifted(box(0, 0, self.width - 1, self.height - 1), 1, 1) - swept(fixed, box(0, 0, 2, 2))
        reached, frontier = set(), {self.things["player"][0]}
        while frontier:
            reached |= frontier
            frontier = swept(frontier, set(SIDES)) & lanes - reached
        for kind, places in self.things.items():
            reach = 2 if kind == "boss" else 1
            for x, y in places:
                room = box(x - reach, y - reach, 2 * reach, 2 * reach)
                if (x, y) not in reached or room & (fixed | self.bricks | self.stores):
                    raise ValueError(f"{self.title}: the {kind} at {x}, {y} is walled in")


def ring(left: int, top: int, width: int, height: int) -> Shape:
    """The walls of a room."""
    room = box(left, top, width, height)
    return room - shrunk(room)


def lane(width: int, *coordinates: int) -> Shape:
    """A band of cells, to the right of and below a line."""
    return swept(line(*coordinates), box(0, 0, width, width))


def clumps(*discs: tuple[float, float, float]) -> Shape:
    """Woods or ponds, each as x, y and radius."""
    return {cell for disc in discs for cell in oval(*disc)}


def farm() -> Plan:
    """Open fields and few enemies: room to learn to drive."""
    return Plan(
        "Home Farm",
        "meadow",
        40,
        30,
        {
            "player": [(6, 26), (9, 26)],
            "bot": [(31, 5), (8, 5), (34, 19)],
            "turret": [(30, 9)],
            "repair": [(20, 14)],
            "rapid": [(14, 21)],
        },
        walls=(ring(25, 2, 12, 10) - box(28, 11, 4, 1) - box(25, 5, 1, 3))
        | lane(1, 4, 9, 12, 9, 12, 6)
        | box(20, 20, 3, 2),
        growth=clumps((2, 16, 3), (19, 2, 3.2), (38, 28, 4), (17, 28, 2), (2, 2, 2)) | {(12, 17), (34, 14), (22, 8)},
        bricks=box(25, 5, 1, 3) | lane(1, 11, 19, 16, 19, 16, 23) | box(23, 20, 1, 2) | box(15, 11, 4, 1),
        stores={(35, 3), (35, 4), (34, 3), (26, 10), (19, 21), (3, 23), (3, 24), (4, 23), (11, 8)},
        water=box(24, 23, 8, 4) | box(26, 21, 5, 3),
        roads=lane(2, 7, 27, 7, 13, 29, 13, 29, 6) | lane(2, 29, 13, 29, 17, 37, 17) | box(28, 4, 6, 4),
    )


def river() -> Plan:
    """Three bridges under guns that fire across the water."""
    return Plan(
        "Three Bridges",
        "meadow",
        52,
        32,
        {
            "player": [(4, 17), (7, 17)],
            "bot": [(36, 5), (44, 27), (46, 15), (14, 4), (36, 22)],
            "turret": [(33, 12), (32, 23), (46, 7)],
            "repair": [(17, 28), (48, 3)],
            "shield": [(13, 11)],
            "rapid": [(41, 19)],
        },
        walls=lane(1, 10, 13, 10, 8, 16, 8)
        | lane(1, 10, 20, 10, 24, 14, 24)
        | lane(1, 42, 1, 42, 9)
        | box(38, 11, 4, 2)
        | lane(1, 38, 21, 44, 21, 44, 19),
        growth=clumps((3, 3, 4), (3, 29, 3.5), (50, 30, 3), (19, 20, 1.6), (33, 30, 2), (33, 1, 2), (50, 21, 2)),
        bricks=box(18, 10, 1, 4) | box(35, 10, 1, 4) | box(43, 9, 8, 1) | box(15, 24, 4, 1) | box(38, 18, 1, 3),
        stores={(11, 9), (12, 9), (11, 23), (43, 20), (43, 1), (43, 2), (39, 13), (36, 29), (37, 29)},
        water=box(22, 1, 5, 11) | box(23, 10, 6, 12) | box(22, 20, 5, 11) | box(20, 1, 4, 2) | box(25, 29, 5, 2),
        bridges=box(22, 4, 5, 3) | box(23, 15, 6, 3) | box(22, 25, 5, 3),
        roads=lane(3, 2, 15, 46, 15) | lane(3, 12, 4, 36, 4) | lane(3, 15, 25, 44, 25),
    )


def town() -> Plan:
    """Streets and blind corners, and the first boss in the square."""
    houses = [(5, 5, 7, 5), (16, 5, 6, 4), (5, 14, 5, 6), (14, 27, 7, 4), (5, 24, 5, 4), (26, 28, 6, 3), (40, 15, 4, 6)]
    return Plan(
        "Dust Town",
        "desert",
        48,
        36,
        {
            "player": [(4, 33), (7, 33)],
            "bot": [(3, 3), (24, 3), (45, 12), (44, 33), (14, 12), (35, 24)],
            "turret": [(16, 16), (32, 12), (39, 28)],
            "boss": [(37, 7)],
            "repair": [(3, 12), (39, 31)],
            "rapid": [(12, 23)],
            "shield": [(24, 23)],
        },
        walls={cell for house in houses for cell in box(*house)}
        | lane(1, 28, 1, 28, 8)
        | (ring(36, 25, 7, 9) - box(36, 28, 1, 3) - box(38, 25, 3, 1)),
        growth={
            (19, 16),
            (20, 22),
            (28, 16),
            (29, 21),
            (11, 34),
            (45, 2),
            (46, 3),
            (1, 22),
            (33, 34),
            (46, 23),
            (22, 34),
        },
        bricks=box(12, 6, 4, 1)
        | box(1, 16, 4, 1)
        | box(21, 29, 5, 1)
        | box(36, 28, 1, 3)
        | box(44, 18, 3, 1)
        | lane(1, 14, 18, 18, 18)
        | box(7, 20, 1, 4),
        stores={
            (10, 26),
            (10, 27),
            (22, 7),
            (22, 8),
            (39, 15),
            (39, 16),
            (29, 1),
            (30, 1),
            (29, 2),
            (17, 26),
            (41, 32),
        },
        water=box(21, 16, 7, 5) | box(22, 15, 4, 2),
        roads=lane(2, 2, 32, 11, 32, 11, 11, 34, 11, 34, 32, 11, 32) | lane(2, 11, 23, 34, 23) | box(32, 4, 10, 8),
    )


def mountains() -> Plan:
    """A road that winds north through forest, with short cuts for those who shoot through."""
    return Plan(
        "Frozen Pass",
        "snow",
        44,
        40,
        {
            "player": [(4, 37), (7, 37)],
            "bot": [(36, 34), (38, 22), (20, 24), (5, 22), (6, 10), (22, 13), (38, 12)],
            "turret": [(30, 32), (13, 21), (14, 7), (29, 8)],
            "boss": [(36, 5)],
            "repair": [(41, 37), (3, 14), (24, 3)],
            "rapid": [(25, 32)],
            "shield": [(41, 20)],
        },
        walls=(box(1, 28, 32, 2) - box(12, 28, 3, 2)) | (box(10, 16, 33, 2) - box(30, 16, 3, 2)) | box(19, 1, 2, 7),
        growth=clumps((2, 31, 2.6), (20, 31, 2.4), (42, 28, 2.6), (16, 39, 2.4), (22, 19, 2), (1, 2, 4), (1, 26, 2))
        | clumps((34, 39, 2), (43, 15, 2), (15, 15, 1.6), (10, 1, 2)),
        bricks=box(12, 28, 3, 2) | box(30, 16, 3, 2) | box(27, 31, 1, 3) | box(15, 19, 1, 3) | box(26, 6, 1, 4),
        stores={(21, 1), (21, 2), (42, 1), (41, 1), (42, 2), (10, 31), (35, 18), (36, 18), (18, 6)},
        water=box(25, 25, 7, 3) | box(6, 4, 6, 3) | box(8, 6, 4, 2) | box(31, 12, 4, 3),
        roads=lane(2, 3, 35, 36, 35, 36, 22, 5, 22, 5, 10, 36, 10, 36, 4),
    )


def citadel() -> Plan:
    """A moat, a curtain wall and two bosses in the keep."""

    def both(shape: Shape) -> Shape:
        return mirrored(shape, 60)

    def pairs(*places: Point) -> list[Point]:
        return [place for x, y in places for place in ((x, y), (60 - x, y))]

    gates = box(28, 23, 4, 1) | both(box(13, 11, 1, 4))
    return Plan(
        "The Citadel",
        "fortress",
        60,
        40,
        {
            "player": pairs((28, 37)),
            "bot": pairs((4, 4), (4, 24), (17, 19), (17, 4)),
            "turret": pairs((25, 21), (11, 22), (22, 12)),
            "boss": pairs((26, 6)),
            "repair": pairs((3, 37), (16, 8)),
            "rapid": pairs((17, 34)),
            "shield": [(30, 17)],
        },
        walls=(ring(13, 0, 34, 24) - gates)
        | both(
            box(13, 21, 3, 3)
            | box(19, 1, 1, 9)
            | box(22, 15, 3, 2)
            | lane(1, 14, 36, 14, 31, 20, 31)
            | box(5, 31, 4, 3)
        ),
        bricks=gates | both(box(20, 9, 4, 1) | box(24, 32, 3, 1) | box(1, 18, 5, 1)),
        stores=both({(14, 1), (14, 2), (15, 32), (9, 32), (9, 33), (20, 1), (21, 1), (16, 22), (1, 8), (1, 9)}),
        water=both(box(6, 1, 3, 27) | box(6, 25, 22, 3)),
        bridges=both(box(6, 11, 3, 4)),
        roads=box(28, 9, 4, 30) | box(2, 11, 56, 4) | box(22, 3, 16, 6),
    )


def arena() -> Plan:
    """The same in all four quarters, so that no start is better than another."""

    def quartered(shape: Shape) -> Shape:
        return mirrored(shape | {(x, 33 - y) for x, y in shape}, 44)

    return Plan(
        "The Arena",
        "meadow",
        44,
        34,
        {
            "player": [(4, 4), (40, 30), (40, 4), (4, 30), (22, 3), (22, 31), (3, 17), (41, 17)],
            "repair": [(11, 10), (33, 24)],
            "rapid": [(33, 10), (11, 24)],
            "shield": [(22, 17)],
        },
        walls=quartered(lane(1, 7, 11, 7, 7, 12, 7) | lane(1, 17, 14, 17, 12, 19, 12) | box(16, 1, 2, 3)),
        growth=quartered({(1, 1), (1, 10), (1, 11), (2, 11), (1, 12), (15, 1), (14, 1), (15, 2)}),
        bricks=quartered(box(13, 7, 3, 1) | box(20, 12, 2, 1) | box(7, 12, 1, 2)),
        stores=quartered({(8, 8), (18, 1), (21, 7)}),
        water=quartered(box(11, 14, 3, 3)),
        roads=quartered(lane(2, 3, 16, 3, 4, 21, 4) | box(18, 14, 4, 3) | box(21, 4, 1, 12)),
    )


PLANS = {"1": farm, "2": river, "3": town, "4": mountains, "5": citadel, "arena": arena}
