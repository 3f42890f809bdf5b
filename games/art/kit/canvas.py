"""A picture in palette letters, and the ways of shading a shape on it. Light comes from the top left."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from .noise import chance, tone
from .palette import CLEAR, RGBA, SHADOW
from .shapes import Point, Shape, box, cells, grown, rim, shifted


class Canvas:
    """Painting methods change the canvas and return it; those named in the past tense return a copy."""

    def __init__(self, width: int, height: int, color: str = CLEAR) -> None:
        self.width = width
        self.height = height
        self.pixels: dict[Point, str] = {} if color == CLEAR else dict.fromkeys(cells(width, height), color)

    @property
    def area(self) -> Shape:
        """Every pixel, painted or not."""
        return box(0, 0, self.width, self.height)

    @property
    def shape(self) -> Shape:
        """The opaque pixels."""
        return {point for point, color in self.pixels.items() if color != SHADOW}

    def dot(self, x: int, y: int, color: str) -> Canvas:
        """Paints one pixel. `CLEAR` paints nothing."""
        if color != CLEAR and 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = color
        return self

    def paint(self, shape: Shape, color_at: Callable[[int, int], str]) -> Canvas:
        """Paints each pixel in a colour of its own."""
        for x, y in shape:
            self.dot(x, y, color_at(x, y))
        return self

    def fill(self, shape: Shape, color: str) -> Canvas:
        """Paints a shape flat."""
        return self.paint(shape, lambda _x, _y: color)

    def erase(self, shape: Shape) -> Canvas:
        """Makes a shape transparent."""
        for point in shape:
            self.pixels.pop(point, None)
        return self

    def speckle(self, shape: Shape, color: str, share: float, seed: int = 0) -> Canvas:
        """Paints a random share of a shape's pixels."""
        return self.fill({(x, y) for x, y in shape if chance(x, y, seed) < share}, color)

    def bevel(self, shape: Shape, ramp: str, seam: str = CLEAR) -> Canvas:
        """A flat plate in three colours, dark to light. `seam` parts it from what is already painted."""
        dark, body, light = list(ramp)
        self.fill(grown(shape) & self.shape, seam).fill(shape, body)
        self.fill(rim(shape, -1, 0), light).fill(rim(shape, 1, 0), dark)
        return self.fill(rim(shape, 0, -1), light).fill(rim(shape, 0, 1), dark)

    def dome(self, shape: Shape, ramp: str, depth: int = 3, seam: str = CLEAR, grain: float = 0) -> Canvas:
        """A rounded body whose edge curves away over `depth` pixels. `grain` roughens it."""
        reach = box(-depth, -depth, 2 * depth + 1, 2 * depth + 1) - {(0, 0)}
        weights = [
            (x, y, -(0.65 * x + y) / (x * x + y * y)) for x, y in sorted(reach) if math.hypot(x, y) < depth + 0.5
        ]
        full = sum(weight for _, _, weight in weights if weight > 0)

        def color_at(x: int, y: int) -> str:
            facing = sum(weight for dx, dy, weight in weights if (x + dx, y + dy) not in shape) / full
            return tone(ramp, 0.5 + 0.56 * facing + grain * (chance(x, y) - 0.5))

        return self.fill(grown(shape) & self.shape, seam).paint(shape, color_at)

    def ball(self, x: float, y: float, radius: float, ramp: str, dither: float = 0) -> Canvas:
        """A lit sphere."""
        for px, py in box(math.floor(x - radius), math.floor(y - radius), int(2 * radius) + 2, int(2 * radius) + 2):
            across, down = (px + 0.5 - x) / radius, (py + 0.5 - y) / radius
            if (depth := 1 - across * across - down * down) >= 0:
                light = 0.62 * math.sqrt(depth) - 0.5 * across - 0.6 * down
                self.dot(px, py, tone(ramp, 0.2 + 0.52 * light + 0.2 * max(0, light) ** 5, px, py, dither))
        return self

    def paste(self, other: Canvas, left: int = 0, top: int = 0) -> Canvas:
        """Lays another picture over this one."""
        for (x, y), color in other.pixels.items():
            if color != SHADOW or (left + x, top + y) not in self.pixels:
                self.dot(left + x, top + y, color)
        return self

    def center(self, other: Canvas, dx: int = 0, dy: int = 0) -> Canvas:
        """Lays another picture over the middle of this one."""
        return self.paste(other, (self.width - other.width) // 2 + dx, (self.height - other.height) // 2 + dy)

    def outline(self, color: str = "0") -> Canvas:
        """Draws a line around everything painted."""
        shape = self.shape
        return self.fill(grown(shape) - shape, color)

    def shadow(self, dx: int = 1, dy: int = 2) -> Canvas:
        """Casts a translucent shadow of everything painted."""
        shape = self.shape
        return self.fill(shifted(shape, dx, dy) - shape, SHADOW)

    def swap(self, shape: Shape, old: str, new: str) -> Canvas:
        """Within a shape, replaces each colour of `old` by the one at the same place in `new`."""
        table = dict(zip(old, new, strict=True))
        return self.paint(shape, lambda x, y: table.get(self.pixels.get((x, y), CLEAR), CLEAR))

    def recolored(self, old: str, new: str) -> Canvas:
        """A copy with its colours swapped."""
        return self.cropped(0, 0, self.width, self.height).swap(set(self.pixels), old, new)

    def cropped(self, left: int, top: int, width: int, height: int) -> Canvas:
        """A copy of a part, which may reach outside."""
        return Canvas(width, height).paste(self, -left, -top)

    def warped(self, source_of: Callable[[int, int], Point]) -> Canvas:
        """A copy in which each pixel is fetched from somewhere else."""
        return Canvas(self.width, self.height).paint(self.area, lambda x, y: self.pixels.get(source_of(x, y), CLEAR))

    def flipped(self) -> Canvas:
        """A copy that faces the other way."""
        return self.warped(lambda x, y: (self.width - 1 - x, y))

    def turned(self) -> Canvas:
        """A copy of a square picture, a quarter turn clockwise."""
        return self.warped(lambda x, y: (y, self.width - 1 - x))

    def image(self) -> Image.Image:
        """The picture in RGBA."""
        data = b"".join(RGBA[self.pixels.get(point, CLEAR)] for point in cells(self.width, self.height))
        return Image.frombytes("RGBA", (self.width, self.height), data)

    def save(self, path: Path) -> None:
        """Writes a PNG file, unless it has these pixels already: compressors differ from one machine to the next."""
        image = self.image()
        if path.exists():
            with Image.open(path) as old:
                if (old.size, old.tobytes()) == (image.size, image.tobytes()):
                    return
        path.parent.mkdir(parents=True, exist_ok=True)
        image.save(path, optimize=True)


def grid(text: str) -> Canvas:
    """A picture typed as rows of palette letters, parted by white space."""
    rows = text.split()
    canvas = Canvas(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, color in enumerate(row):
            canvas.dot(x, y, color)
    return canvas


def atlas(frames: Sequence[Canvas], columns: int = 0, margin: int = 0, spacing: int = 0) -> Canvas:
    """Pictures of one size in rows of `columns`, or in one strip."""
    columns = columns or len(frames)
    step_x, step_y = frames[0].width + spacing, frames[0].height + spacing
    border = 2 * margin - spacing
    sheet = Canvas(columns * step_x + border, math.ceil(len(frames) / columns) * step_y + border)
    for index, frame in enumerate(frames):
        sheet.paste(frame, margin + index % columns * step_x, margin + index // columns * step_y)
    return sheet
