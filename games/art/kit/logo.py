"""Title lettering: strokes on a grid four wide and six tall, thickened, lit and extruded."""

from .canvas import Canvas
from .noise import tone
from .shapes import Shape, box, line, rim, swept

# Each word is one stroke, as pairs of digits.
_STROKES = {
    "A": "060110304146 0444",
    "B": "06003041423303 3344453606",
    "C": "4130100105163645",
    "F": "400006 0333",
    "H": "0006 4046 0343",
    "I": "0020 1016 0626",
    "K": "0006 40412303 234546",
    "L": "000646",
    "N": "0600 0145 4046",
    "O": "100105163645413010",
    "R": "06003041423303 234546",
    "S": "401001021333444536 3606",
    "T": "0040 2026",
    "U": "000516364540",
    "W": "0006 062446 4046",
    "Y": "00022342 4042 2326",
    "И": "0006 0541 4046",
}
# Cyrillic letters that look as Latin ones do.
_STROKES |= {cyrillic: _STROKES[latin] for cyrillic, latin in zip("\u0410\u041a\u0422", "AKT", strict=True)}


def lettering(word: str, unit: tuple[int, int], weight: int, chamfer: int = 0, slant: float = 0) -> Shape:
    """The shape of a word, with room above and to the left for an outline."""
    shape: Shape = set()
    left = 3
    for letter in word:
        for digits in _STROKES[letter].split():
            path = line(*(int(digit) * unit[index % 2] for index, digit in enumerate(digits)))
            shape |= swept(path, box(left, 3, weight, weight, chamfer))
        left = max(x for x, _ in shape) + 4
    bottom = max(y for _, y in shape)
    return {(x + round((bottom - y) * slant), y) for x, y in shape}


def logo(letters: Shape, face: str, side: str, border: str, depth: int = 4) -> Canvas:
    """Letters whose face runs down the ramp `face`, on sides in the two colours of `side`."""
    right, bottom = (max(point[axis] for point in letters) for axis in (0, 1))
    canvas = Canvas(right + 4, bottom + depth + 4)
    canvas.fill(swept(letters, line(0, 0, 0, depth)), side[0]).fill(swept(letters, line(0, 0, 0, depth // 2)), side[1])
    canvas.paint(letters, lambda x, y: tone(face, (y - 3) / (bottom - 2), x, y, 0.5))
    canvas.fill(rim(letters, -1, 0), face[0]).fill(rim(letters, 0, -1), "7")
    return canvas.outline().outline(border).outline()
